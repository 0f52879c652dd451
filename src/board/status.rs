//! How far a game has come and whether it is over, as far as its position shows.

use super::Board;
use crate::types::{Bitboard, Color, Move, PieceKind, Status};

impl Board {
    /// Whether the position by itself ends the game under FIDE's rules, and how.
    ///
    /// ```
    /// use skaki::{Board, GameResult, Status};
    ///
    /// let board = Board::from_fen("k7/2Q5/1K6/8/8/8/8/8 b - - 0 1")?;
    /// assert_eq!(board.status(), Status::Stalemate);
    /// assert_eq!(board.status().result(), Some(GameResult::Draw));
    /// assert!(!Board::START.status().is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("outcome", "result", "is_game_over"))]
    #[must_use]
    pub fn status(&self) -> Status {
        self.status_without_moves().unwrap_or_else(|| {
            Status::with_moves(self.is_insufficient_material(), self.halfmove_clock())
        })
    }

    /// The status, if there is no legal move.
    #[inline]
    pub(crate) fn status_without_moves(&self) -> Option<Status> {
        if self.has_legal_move() {
            None
        } else if self.is_check() {
            let winner = !self.turn();
            Some(Status::Checkmate { winner })
        } else {
            Some(Status::Stalemate)
        }
    }

    /// The plies played before this position, going by its move number: 0 at the start, 1 after `1. e4`.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["e4", "e5", "Nf3"] {
    ///     board.play_san(san)?;
    /// }
    /// assert_eq!(board.ply(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn ply(&self) -> u32 {
        2 * self.fullmove_number().saturating_sub(1) + self.turn() as u32
    }

    /// Whether this position can never occur again after the legal move `mv`: it captures, moves
    /// a pawn, gives up a castling right, or passes up a legal capture en passant.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")?;
    /// assert!(board.is_irreversible(board.parse_san("Rb1")?), "it gives up a castling right");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn is_irreversible(&self, mv: Move) -> bool {
        mv.piece_kind() == PieceKind::Pawn
            || self.is_capture(mv)
            || self.en_passant().is_some()
            || self.after(mv).castling_rights() != self.castling_rights()
    }
}

impl Board {
    /// Whether the pieces on the board could, by their kinds alone, ever let `color` mate.
    ///
    /// They could not if it has a bare king; a lone knight against nothing but queens; or only
    /// bishops, when all bishops on the board share a square colour and there is no knight or pawn.
    /// The `winnability` module also sees what the pieces' places rule out.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")?;
    /// assert!(board.has_mating_material(Color::White) && !board.has_mating_material(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn has_mating_material(&self, color: Color) -> bool {
        let [pawns, knights, bishops, rooks, queens, kings] = self.placement.kinds;
        let own = self.by_color(color) - kings;
        if own.intersects(pawns | rooks | queens) {
            true
        } else if own.intersects(knights) {
            own.has_many() || !(self.by_color(!color) - kings - queens).is_empty()
        } else {
            let both_colors = bishops.intersects(Bitboard::LIGHT_SQUARES)
                && bishops.intersects(Bitboard::DARK_SQUARES);
            !own.is_empty() && (both_colors || !(pawns | knights).is_empty())
        }
    }

    /// Whether neither side [has mating material](Self::has_mating_material).
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/1B6/8/8/8/4K3 b - - 0 1")?;
    /// assert!(board.is_insufficient_material());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_insufficient_material(&self) -> bool {
        !self.has_mating_material(Color::White) && !self.has_mating_material(Color::Black)
    }
}
