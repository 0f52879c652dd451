//! What each rule set means by "cannot mate". Only standard chess is ever analysed.

use super::forced_mate;
use crate::{
    Board, Color, PieceKind,
    winnability::{self, Budget, Winnability},
};

/// How it is decided that a side cannot mate: for dead positions, flag falls and other forfeits.
///
/// A variant always goes by its own rule of material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MateTest {
    /// By any sequence of legal moves, as the [`winnability`](crate::winnability) module finds: its
    /// quick test after each move, and its full analysis for a forfeit.
    Analysis,
    /// By [material](crate::Board::has_mating_material) alone.
    Material,
    /// By material, and a lone bishop or knight never suffices, whatever the other side has. Two
    /// knights against a bare king are drawn at once.
    ChessCom,
    /// By analysis, and to win a forfeit a lone bishop or knight needs a forced mate, as do two knights
    /// against no pawns. It is looked for up to twelve moves deep, within the budget.
    UsChess,
}

impl MateTest {
    #[inline]
    pub(super) fn analyzes(self) -> bool {
        matches!(self, Self::Analysis | Self::UsChess)
    }

    /// Whether the material alone draws the game at once.
    #[inline]
    pub(super) fn is_material_draw(self, board: &Board) -> bool {
        let is_drawn = |side| {
            has_at_most_a_minor_piece(board, side) && has_at_most_a_minor_piece(board, !side)
                || has_just_two_knights(board, side) && board.by_color(!side).len() == 1
        };
        board.is_insufficient_material()
            || self == Self::ChessCom && Color::ALL.into_iter().any(is_drawn)
    }

    /// Whether the material alone keeps `side` from winning a forfeit.
    pub(super) fn lacks_material(self, board: &Board, side: Color) -> bool {
        !board.has_mating_material(side)
            || self == Self::ChessCom && has_at_most_a_minor_piece(board, side)
    }

    /// Whether `side` wins a forfeit, unless the budget runs out first.
    pub(super) fn can_win(self, board: &Board, side: Color, budget: Budget) -> Option<bool> {
        if self.lacks_material(board, side) {
            return Some(false);
        }
        if !self.analyzes() {
            return Some(true);
        }
        if self == Self::UsChess && needs_forced_mate(board, side) {
            // The claimant has to show the mate, so one that is not found is none.
            return Some(forced_mate::exists(board, side, budget));
        }
        match winnability::analyze(board, side, budget) {
            Winnability::Winnable(_) => Some(true),
            Winnability::Unwinnable(_) => Some(false),
            Winnability::Unknown => None,
        }
    }
}

/// US Chess's rules 14E2 and 14E3.
fn needs_forced_mate(board: &Board, side: Color) -> bool {
    has_at_most_a_minor_piece(board, side)
        || has_just_two_knights(board, side) && board.pieces(!side, PieceKind::Pawn).is_empty()
}

fn has_at_most_a_minor_piece(board: &Board, side: Color) -> bool {
    let minors = board.pieces(side, PieceKind::Knight) | board.pieces(side, PieceKind::Bishop);
    minors.len() <= 1 && board.by_color(side).len() == 1 + minors.len()
}

fn has_just_two_knights(board: &Board, side: Color) -> bool {
    board.pieces(side, PieceKind::Knight).len() == 2 && board.by_color(side).len() == 3
}
