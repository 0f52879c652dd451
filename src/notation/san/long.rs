//! Long algebraic notation.

use core::fmt;

use super::San;
use crate::{
    board::Board,
    simd::ascii_str,
    types::{Move, PieceKind},
};

impl Board {
    /// The legal move `mv` in long algebraic notation: `e2-e4`, `Ng1-f3`, `e7xd8=Q+`, `O-O`.
    /// [`parse_san`](Self::parse_san) reads it back. For an illegal move it means nothing.
    ///
    /// ```
    /// let board = skaki::Board::default();
    /// assert_eq!(board.lan(board.parse_san("Nf3")?).to_string(), "Ng1-f3");
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    #[doc(alias = "long_algebraic")]
    #[must_use]
    pub fn lan(&self, mv: Move) -> impl fmt::Display + use<> {
        LongMove {
            mv,
            captures: self.is_capture(mv),
            san: self.san(mv),
        }
    }
}

struct LongMove {
    mv: Move,
    captures: bool,
    san: San,
}

impl fmt::Display for LongMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let san = self.san.as_str();
        // Only the origin and the link differ from SAN, whose last small letter is the target's file.
        let Some(target) = san.rfind(char::is_lowercase) else {
            return f.pad(san);
        };
        let letter = &san[..usize::from(self.mv.piece_kind() != PieceKind::Pawn)];
        let link = if self.captures { b"x" } else { b"-" };
        let parts = [
            letter.as_bytes(),
            &self.mv.from().to_ascii(),
            link,
            &san.as_bytes()[target..],
        ];
        let (mut text, mut len) = ([0; 16], 0);
        for part in parts {
            text[len..][..part.len()].copy_from_slice(part);
            len += part.len();
        }
        f.pad(ascii_str(&text, len))
    }
}
