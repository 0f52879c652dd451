use super::exchange::victim;
use crate::{
    board::{Board, MoveList},
    types::{Bitboard, Move, PieceKind},
};

/// The legal moves in a check, as [`check_escapes`] groups them. Each is in exactly one group.
#[derive(Clone, Debug)]
pub struct CheckEscapes {
    moves: MoveList,
    checkers: Bitboard,
}

impl CheckEscapes {
    /// The king's moves, other than those that take a checking piece.
    pub fn king_moves(&self) -> impl Iterator<Item = Move> {
        self.evasions()
            .filter(|mv| mv.piece_kind() == PieceKind::King)
    }

    /// The moves that put a piece between the king and the checker.
    pub fn blocks(&self) -> impl Iterator<Item = Move> {
        self.evasions()
            .filter(|mv| mv.piece_kind() != PieceKind::King)
    }

    /// The moves that take a checking piece, the king's and en passant included.
    pub fn captures(&self) -> impl Iterator<Item = Move> {
        self.moves
            .iter()
            .copied()
            .filter(|&mv| self.takes_checker(mv))
    }

    fn evasions(&self) -> impl Iterator<Item = Move> {
        self.moves
            .iter()
            .copied()
            .filter(|&mv| !self.takes_checker(mv))
    }

    fn takes_checker(&self, mv: Move) -> bool {
        self.checkers.contains(victim(mv))
    }
}

/// The three ways out of a check, or `None` if the side to move is not in one. In checkmate all three are empty.
///
/// ```
/// use skaki::{Board, analysis::check_escapes};
///
/// let board: Board = "4r1k1/8/8/1B6/8/8/8/4K3 w - - 0 1".parse()?;
/// let escapes = check_escapes(&board).unwrap();
/// assert_eq!(escapes.king_moves().count(), 4);
/// assert_eq!(Vec::from_iter(escapes.blocks().map(|mv| board.san(mv))), ["Be2"]);
/// assert_eq!(Vec::from_iter(escapes.captures().map(|mv| board.san(mv))), ["Bxe8"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn check_escapes(board: &Board) -> Option<CheckEscapes> {
    board.is_check().then(|| CheckEscapes {
        moves: board.legal_moves(),
        checkers: board.checkers(),
    })
}
