//! The squares that a front end offers for a piece that the player has picked up.

use super::Board;
use crate::{
    attacks,
    types::{Bitboard, CastlingSide, Color, PieceKind, Rank, Square},
};

/// Where a player drops the king to castle.
///
/// In Chess960 the king's destination may be its own square or the next, which would mean no move or a
/// plain step. The rook is then offered under every convention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastlingTarget {
    /// On its destination: e1 to g1.
    #[default]
    Destination,
    /// On its rook: e1 to h1.
    Rook,
    /// On either.
    Both,
}

impl CastlingTarget {
    pub(crate) fn squares(self, color: Color, king: Square, rook: Square) -> Bitboard {
        let destination = CastlingSide::of(king, rook).king_destination(color);
        match self {
            _ if king.distance(destination) < 2 => rook.bitboard(),
            Self::Destination => destination.bitboard(),
            Self::Rook => rook.bitboard(),
            Self::Both => destination.bitboard() | rook,
        }
    }
}

impl Board {
    /// The squares to which the piece on `from` can legally go; none unless it belongs to the side to
    /// move. [`find_move`](Self::find_move) turns each into its move.
    ///
    /// ```
    /// use skaki::{Board, CastlingTarget, Square};
    ///
    /// let board: Board = "k5n1/8/8/8/8/8/3PPP2/3QK2R w K - 0 1".parse()?;
    /// let king = board.destinations(Square::E1, CastlingTarget::Both);
    /// assert_eq!(Vec::from_iter(king), [Square::F1, Square::G1, Square::H1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "dests")]
    #[inline]
    #[must_use]
    pub fn destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        let moves = self.legal_moves_between(from.bitboard(), Bitboard::FULL);
        moves.iter().fold(Bitboard::EMPTY, |squares, mv| {
            squares
                | match mv.castling_rook() {
                    Some(rook) => castling.squares(self.turn(), from, rook),
                    None => mv.to().bitboard(),
                }
        })
    }

    /// The squares to offer for a premove of the piece on `from`, whichever side is to move.
    ///
    /// They are where it could go if no other piece mattered: through pieces, onto its own side's
    /// (a recapture), for a pawn diagonally too, and for a king castling while it has the right. So they
    /// include every move that can be legal after the opponent's. Try the premove then, with
    /// [`find_move`](Self::find_move).
    ///
    /// ```
    /// # use skaki::*;
    /// let squares = Board::START.premove_destinations(Square::G8, CastlingTarget::Both);
    /// assert_eq!(Vec::from_iter(squares), [Square::F6, Square::H6, Square::E7]);
    /// ```
    #[must_use]
    pub fn premove_destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        let Some(piece) = self.piece_at(from) else {
            return Bitboard::EMPTY;
        };
        let (color, attacked) = (piece.color(), attacks::piece(piece, from, Bitboard::EMPTY));
        match piece.kind() {
            PieceKind::Pawn => {
                let single = from.bitboard().forward(color);
                attacked | single | (single & Rank::Third.relative_to(color)).forward(color)
            }
            PieceKind::King => (self.castling_rights().of(color).rooks().into_iter())
                .fold(attacked, |squares, rook| {
                    squares | castling.squares(color, from, rook)
                }),
            _ => attacked,
        }
    }
}
