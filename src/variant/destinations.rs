//! The squares that a front end offers for a piece that the player has picked up.

use super::Position;
use crate::{
    board::CastlingTarget,
    types::{Bitboard, Color, PieceKind, Rank, Square},
};

impl Position {
    /// The squares to which the piece on `from` can legally go; none unless it belongs to the side to
    /// move. [`find_move`](Self::find_move) turns each into its move.
    #[doc(alias = "dests")]
    #[must_use]
    pub fn destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        let mut moves = self.legal_moves();
        moves.retain(|mv| mv.from() == Some(from));
        let squares = |mv: &super::Move| match mv.castling_rook() {
            Some(rook) => castling.squares(self.turn(), from, rook),
            None => mv.to().bitboard(),
        };
        moves
            .iter()
            .fold(Bitboard::EMPTY, |all, mv| all | squares(mv))
    }

    /// The squares on which the side to move can legally drop a piece of `kind`.
    /// [`find_drop`](Self::find_drop) turns each into its move.
    #[inline(always)]
    #[must_use]
    pub fn drop_destinations(&self, kind: PieceKind) -> Bitboard {
        self.drop_squares() & self.reach_from_pocket(kind)
    }

    /// The squares to offer for a premove of the piece on `from`, as
    /// [`Board::premove_destinations`](crate::Board::premove_destinations) has them.
    #[must_use]
    pub fn premove_destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        let horde = self.pieces(Color::White, PieceKind::Pawn) & Rank::First;
        self.board.premove_destinations(from, castling) | (horde & from).offset(0, 2)
    }
}
