//! A setup's pieces by colour and by kind, as a board gives them.

use crate::{
    board::Setup,
    types::{Bitboard, Color, PieceKind},
};

impl Setup {
    /// The squares of one side's pieces.
    #[must_use]
    pub const fn by_color(&self, color: Color) -> Bitboard {
        self.placement.color(color)
    }

    /// The squares of both sides' pieces of one kind.
    #[must_use]
    pub const fn by_kind(&self, kind: PieceKind) -> Bitboard {
        self.placement.kind(kind)
    }
}
