//! The legal moves as sets of targets, for a caller that has no use for a list.

use super::{
    generator::{Generator, Selection},
    kernels::PawnStep,
    sinks::Sink,
};
use crate::{
    attacks::RookTable,
    board::Board,
    simd::dispatch,
    types::{Bitboard, Color, Move, PieceKind, Square},
};

impl Board {
    /// Calls `visit` with a piece's kind, its square and some of its legal targets, which may be none,
    /// until all have been given. The target of castling is the rook.
    #[inline]
    pub(crate) fn for_each_targets(&self, visit: impl FnMut(PieceKind, Square, Bitboard)) {
        let sink = &mut Targets(visit);
        dispatch!(|kernels| Generator::generate(kernels, self, Selection::ALL, sink));
    }
}

struct Targets<F>(F);

impl<F: FnMut(PieceKind, Square, Bitboard)> Sink for Targets<F> {
    const ROOKS: RookTable = RookTable::Compact;
    const TAKES_ABSENT_PIECES: bool = false;

    #[inline(always)]
    fn piece_moves(&mut self, kind: PieceKind, pieces: Bitboard, targets: Bitboard) {
        self.0(kind, pieces.first_or_a1(), targets);
    }

    #[inline(always)]
    fn pawn_moves(&mut self, color: Color, step: PawnStep, targets: Bitboard) {
        for to in targets {
            self.0(PieceKind::Pawn, to.shifted(-step.delta(color)), to.into());
        }
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, mv: Move) {
        let target = mv.target().bitboard().when(is_legal);
        self.0(mv.piece_kind(), mv.from(), target);
    }
}
