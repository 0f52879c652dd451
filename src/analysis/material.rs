//! Who is ahead in material.

use super::PieceValues;
use crate::{
    board::Board,
    types::{Color, PieceKind},
};

/// White's pieces less Black's, kind by kind, as [`material_difference`] counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaterialDifference {
    by_kind: [i8; 6],
}

impl MaterialDifference {
    /// How many more pieces of `kind` `color` has than the other side; zero if it has no more.
    #[must_use]
    pub fn surplus(&self, color: Color, kind: PieceKind) -> usize {
        let difference = self.by_kind[kind.index()];
        let lead = match color {
            Color::White => difference,
            Color::Black => -difference,
        };
        lead.try_into().unwrap_or(0)
    }

    /// What White is ahead by, or behind if negative.
    #[must_use]
    pub fn value(&self, values: &PieceValues) -> i32 {
        let value = |kind: PieceKind| i32::from(self.by_kind[kind.index()]) * values.of(kind);
        PieceKind::ALL.into_iter().map(value).sum()
    }
}

/// The difference in material that front ends show beside the board. It counts the pieces that stand
/// there, not those captured, so it stays right after a promotion and in a position that was set up.
///
/// ```
/// use skaki::{Board, Color, PieceKind};
/// use skaki::analysis::{PieceValues, material_difference};
///
/// let board: Board = "4k3/pp6/2n5/8/8/8/P7/R3K3 w - - 0 1".parse()?;
/// let difference = material_difference(&board);
/// assert_eq!(difference.surplus(Color::Black, PieceKind::Pawn), 1);
/// assert_eq!(difference.value(&PieceValues::CLASSIC), 500 - 300 - 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("imbalance", "material_balance"))]
#[must_use]
pub fn material_difference(board: &Board) -> MaterialDifference {
    let count = |color, kind| board.pieces(color, kind).len() as i8;
    MaterialDifference {
        by_kind: PieceKind::ALL.map(|kind| count(Color::White, kind) - count(Color::Black, kind)),
    }
}
