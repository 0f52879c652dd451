//! Attacks through pieces, and the lines of pins.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Square},
};

impl Board {
    /// The pieces of `by` that would attack `square` if only the `occupied` squares blocked sliders.
    ///
    /// A piece that is missing from `occupied` blocks nothing, but still attacks: intersect the answer
    /// with `occupied` to leave it out.
    ///
    /// ```
    /// use skaki::{Bitboard, Board, Color, File, Square};
    ///
    /// let board: Board = "4k3/4n3/8/8/8/8/4R3/K3R3 b - - 0 1".parse()?;
    /// let x_ray = board.attackers_with(Square::E7, Color::White, board.occupied() - Square::E2);
    /// assert_eq!(Vec::from_iter(x_ray), [Square::E1, Square::E2]);
    /// assert_eq!(board.pin_line(Square::E7), Some(Bitboard::file(File::E)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("attacks_to", "xray"))]
    #[inline]
    #[must_use]
    pub fn attackers_with(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.placement().attackers(square, by, occupied)
    }

    /// The whole rank, file or diagonal on which the piece on `square` is [pinned](Self::pinned) to its
    /// king, if it is.
    #[doc(alias = "pin")]
    #[must_use]
    pub fn pin_line(&self, square: Square) -> Option<Bitboard> {
        let color = self.piece_at(square)?.color();
        (self.pinned(color).contains(square)).then(|| attacks::line(self.king(color), square))
    }
}
