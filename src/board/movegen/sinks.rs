//! Where generated moves go: into a list, to a closure, or only into a count.

use super::{
    kernels::{Kernels, Movers, PawnStep},
    move_list::MoveWriter,
};
use crate::{
    attacks::RookTable,
    board::Board,
    types::{Bitboard, Color, Move, MoveTag, PieceKind, Square},
};

pub(super) trait Sink {
    const ROOKS: RookTable = RookTable::Magic;

    /// Whether to be given the usual number of each kind of piece, even if there are fewer. That
    /// spares branches, and pays if a piece that is not there costs little.
    const TAKES_ABSENT_PIECES: bool = true;

    /// The moves of the first of `pieces`, which is not a pawn.
    fn piece_moves(&mut self, kind: PieceKind, pieces: Bitboard, targets: Bitboard);

    /// Takes all the movers' moves at once and gives true, or takes none.
    #[inline(always)]
    fn all_movers(&mut self, _: &Movers) -> bool {
        false
    }

    /// The pawn moves that do not promote.
    fn pawn_moves(&mut self, color: Color, step: PawnStep, targets: Bitboard);

    /// The promotions that add `step` to their origin, four for each target.
    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            for kind in PieceKind::PROMOTIONS {
                self.move_if(
                    true,
                    Move::new(MoveTag::promotion(kind), to.shifted(-step), to),
                );
            }
        }
    }

    fn move_if(&mut self, is_legal: bool, mv: Move);
}

pub(super) struct Lister<'a, K> {
    pub(super) kernels: K,
    pub(super) out: MoveWriter<'a>,
}

impl<K: Kernels> Sink for Lister<'_, K> {
    const ROOKS: RookTable = RookTable::Compact;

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
    fn move_if(&mut self, is_legal: bool, mv: Move) {
        self.out.push_if(is_legal, mv);
    }
}

/// Lists captures. A piece seldom has more than one, so vectors would not pay.
pub(super) struct CaptureLister<'a>(pub(super) MoveWriter<'a>);

impl Sink for CaptureLister<'_> {
    const TAKES_ABSENT_PIECES: bool = false;

    #[inline(always)]
    fn piece_moves(&mut self, kind: PieceKind, pieces: Bitboard, targets: Bitboard) {
        let move_to = |slot| {
            Move::new(
                MoveTag::plain(kind),
                pieces.first_or_a1(),
                Square::wrapping(slot),
            )
        };
        match kind {
            PieceKind::Queen => self.0.push_each::<2>(targets.bits(), move_to),
            _ => self.0.push_each::<1>(targets.bits(), move_to),
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, color: Color, step: PawnStep, targets: Bitboard) {
        self.0.push_each::<1>(targets.bits(), |slot| {
            step.move_to(color, Square::wrapping(slot))
        });
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, mv: Move) {
        self.0.push_if(is_legal, mv);
    }
}

/// Passes on tactical moves or, if `EVADES`, the moves out of a check, with their victims.
pub(super) struct Visitor<'a, F, const EVADES: bool> {
    pub(super) board: &'a Board,
    pub(super) visit: F,
}

impl<F: FnMut(Move, Option<PieceKind>), const EVADES: bool> Sink for Visitor<'_, F, EVADES> {
    const TAKES_ABSENT_PIECES: bool = !EVADES;

    #[inline(always)]
    fn piece_moves(&mut self, kind: PieceKind, pieces: Bitboard, targets: Bitboard) {
        for to in targets {
            let mv = Move::new(MoveTag::plain(kind), pieces.first_or_a1(), to);
            let captures = !EVADES || self.board.occupied().contains(to);
            (self.visit)(mv, captures.then(|| self.board.placement.kind_on(to)));
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, color: Color, step: PawnStep, targets: Bitboard) {
        for to in targets {
            let captures = matches!(step, PawnStep::CaptureWest | PawnStep::CaptureEast);
            let victim = captures.then(|| self.board.placement.kind_on(to));
            (self.visit)(step.move_to(color, to), victim);
        }
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, mv: Move) {
        if is_legal {
            (self.visit)(mv, self.board.captured_by(mv));
        }
    }
}

pub(super) struct Counter(pub(super) usize);

impl Sink for Counter {
    #[inline(always)]
    fn piece_moves(&mut self, _: PieceKind, _: Bitboard, targets: Bitboard) {
        self.0 += targets.len();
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
