//! How far a game has come, as far as its position shows.

use crate::{
    board::Board,
    types::{Move, PieceKind},
};

/// Seventy-five moves by each side.
const LAST_QUIET_PLY: u32 = 150;

/// Whether a position by itself ends the game, as [`Board::status`] tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardStatus {
    /// None of the others.
    Ongoing,
    /// The side to move has lost.
    Checkmate,
    /// A draw: the side to move has no legal move, and is not in check.
    Stalemate,
    /// A draw: neither side [has mating material](Board::has_mating_material).
    InsufficientMaterial,
    /// A draw: 75 moves by each side without a capture or a pawn move.
    SeventyFiveMoves,
}

impl Board {
    /// The first [`BoardStatus`] that applies, by FIDE's rules.
    ///
    /// A board has no history and makes no claim. Repetition, the fifty-move rule, other dead positions
    /// and other rule sets are for `Game`.
    ///
    /// ```
    /// use skaki::{Board, BoardStatus};
    ///
    /// let mut board: Board = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 30".parse()?;
    /// assert_eq!((board.status(), board.ply()), (BoardStatus::Ongoing, 58));
    /// let mate = board.parse_san("Ra8#")?;
    /// assert!(board.is_irreversible(mate), "it gives up a castling right");
    /// board.play(mate)?;
    /// assert_eq!(board.status(), BoardStatus::Checkmate);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("outcome", "is_game_over"))]
    #[must_use]
    pub fn status(&self) -> BoardStatus {
        if !self.has_legal_move() {
            if self.is_check() {
                BoardStatus::Checkmate
            } else {
                BoardStatus::Stalemate
            }
        } else if self.is_insufficient_material() {
            BoardStatus::InsufficientMaterial
        } else if self.halfmove_clock() >= LAST_QUIET_PLY {
            BoardStatus::SeventyFiveMoves
        } else {
            BoardStatus::Ongoing
        }
    }

    /// The plies played before this position, going by its move number: 0 at the start, 1 after `1. e4`.
    #[inline]
    #[must_use]
    pub const fn ply(&self) -> u32 {
        2 * self.fullmove_number().saturating_sub(1) + self.turn() as u32
    }

    /// Whether this position can never occur again after the legal move `mv`: it captures, moves
    /// a pawn, gives up a castling right, or passes up a legal capture en passant.
    #[must_use]
    pub fn is_irreversible(&self, mv: Move) -> bool {
        mv.piece_kind() == PieceKind::Pawn
            || self.is_capture(mv)
            || self.en_passant().is_some()
            || self.after(mv).castling_rights() != self.castling_rights()
    }
}
