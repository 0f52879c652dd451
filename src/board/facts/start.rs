//! Which starting position a board is.

use crate::{
    board::Board,
    types::{Bitboard, Color, PieceKind},
};

/// The bishops' places are a Chess960 number's remainder by this.
const BISHOP_PLACINGS: usize = 16;

impl Board {
    /// The number under which [`chess960`](Self::chess960) gives the [same position](Self::same_position),
    /// if any does. Standard chess is 518.
    ///
    /// ```
    /// let board: skaki::Board = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1".parse()?;
    /// assert_eq!(board.chess960_number(), Some(0));
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    #[doc(alias("chess960_pos", "scharnagl"))]
    #[must_use]
    pub fn chess960_number(&self) -> Option<u32> {
        if !self.placement().is_chess960_start() {
            return None;
        }
        let bishops = self.pieces(Color::White, PieceKind::Bishop);
        let digit = |squares: Bitboard| Some((bishops & squares).first()?.file() as u32 / 2);
        let first = digit(Bitboard::LIGHT_SQUARES)? + 4 * digit(Bitboard::DARK_SQUARES)?;
        (first..960)
            .step_by(BISHOP_PLACINGS)
            .find(|&number| Self::chess960(number).is_some_and(|start| start.same_position(self)))
    }
}
