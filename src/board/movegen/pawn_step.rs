use crate::types::{Color, Move, MoveTag, PieceKind, Square};

/// The ways in which a pawn moves, promotion and en passant aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::board) enum PawnStep {
    CaptureWest,
    Single,
    CaptureEast,
    Double,
}

impl PawnStep {
    /// What the step adds to a square's index.
    #[inline(always)]
    pub(super) const fn delta(self, color: Color) -> i8 {
        self.delta_for(color.forward())
    }

    /// The same, given what a single step adds.
    #[inline(always)]
    pub(super) const fn delta_for(self, forward: i8) -> i8 {
        match self {
            Self::Double => 2 * forward,
            _ => forward + self as i8 - 1,
        }
    }

    #[inline(always)]
    pub(super) const fn move_to(self, color: Color, to: Square) -> Move {
        Move::new(
            MoveTag::plain(PieceKind::Pawn),
            to.shifted(-self.delta(color)),
            to,
        )
    }
}
