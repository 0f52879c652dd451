//! Where generated moves go: into a list, or only into a count.

use super::{buffer::MoveWriter, kernels::Kernels, movers::Movers, pawn_step::PawnStep};
use crate::types::{Bitboard, Color, Move, MoveTag, PieceKind};

pub(super) trait Sink {
    /// The moves of the first of `pieces`, which is not a pawn.
    fn piece_moves(&mut self, kind: PieceKind, pieces: Bitboard, targets: Bitboard);

    /// Takes all the movers' moves at once and gives true, or takes none.
    fn all_movers(&mut self, movers: &Movers) -> bool;

    /// The pawn moves that do not promote.
    fn pawn_moves(&mut self, color: Color, step: PawnStep, targets: Bitboard);

    /// The promotions that add `step` to their origin, four for each target.
    fn promotions(&mut self, step: i8, targets: Bitboard);

    fn move_if(&mut self, is_legal: bool, mv: Move);
}

pub(super) struct Lister<'a, K> {
    pub(super) kernels: K,
    pub(super) out: MoveWriter<'a>,
}

impl<K: Kernels> Sink for Lister<'_, K> {
    #[inline(always)]
    fn piece_moves(&mut self, kind: PieceKind, pieces: Bitboard, targets: Bitboard) {
        self.kernels
            .push_targets(&mut self.out, kind, pieces, targets);
    }

    #[inline(always)]
    fn all_movers(&mut self, movers: &Movers) -> bool {
        self.kernels.push_movers(&mut self.out, movers)
    }

    #[inline(always)]
    fn pawn_moves(&mut self, color: Color, step: PawnStep, targets: Bitboard) {
        self.kernels
            .push_pawn_targets(&mut self.out, color, step, targets);
    }

    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            for kind in PieceKind::PROMOTIONS {
                self.out
                    .push(Move::new(MoveTag::promotion(kind), to.shifted(-step), to));
            }
        }
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, mv: Move) {
        self.out.push_if(is_legal, mv);
    }
}

pub(super) struct Counter(pub(super) usize);

impl Sink for Counter {
    #[inline(always)]
    fn piece_moves(&mut self, _: PieceKind, _: Bitboard, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn all_movers(&mut self, _: &Movers) -> bool {
        false
    }

    #[inline(always)]
    fn pawn_moves(&mut self, _: Color, _: PawnStep, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i8, targets: Bitboard) {
        self.0 += PieceKind::PROMOTIONS.len() * targets.len();
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, _: Move) {
        self.0 += usize::from(is_legal);
    }
}
