use super::polyglot_numbers::NUMBERS;
use crate::{
    attacks,
    board::Board,
    types::{CastlingSide, Color, Piece, PieceKind},
};

// Where each group of constants begins, after the pieces'.
const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

impl Board {
    /// The key under which a Polyglot [`Book`](crate::binary::Book) files this position.
    ///
    /// As that format demands, a double step counts whenever a pawn stands beside it, even a pinned
    /// one. The key is computed afresh; for a search, use [`position_hash`](Self::position_hash).
    ///
    /// ```
    /// assert_eq!(skaki::Board::default().polyglot_key(), 0x463b_9618_1691_fc9c);
    /// ```
    #[must_use]
    pub fn polyglot_key(&self) -> u64 {
        let mut key = 0;
        for piece in Piece::ALL {
            let row = 2 * piece.kind().index() + usize::from(piece.color() == Color::White);
            for square in self.pieces(piece.color(), piece.kind()) {
                key ^= NUMBERS[64 * row + square.index()];
            }
        }
        for color in Color::ALL {
            for (index, side) in CastlingSide::ALL.into_iter().enumerate() {
                if self.castling_rook(color, side).is_some() {
                    key ^= NUMBERS[CASTLING + 2 * color.index() + index];
                }
            }
        }
        let pawns = self.pieces(self.turn(), PieceKind::Pawn);
        if let Some(skipped) = self.double_step()
            && attacks::pawn(!self.turn(), skipped).intersects(pawns)
        {
            key ^= NUMBERS[EN_PASSANT + skipped.file().index()];
        }
        if self.turn() == Color::White {
            key ^= NUMBERS[WHITE_TO_MOVE];
        }
        key
    }
}
