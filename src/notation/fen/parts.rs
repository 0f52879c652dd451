//! The shorter forms of a written FEN.

use super::write::Fen;

impl Fen {
    /// The first field alone: where the pieces stand.
    ///
    /// ```
    /// let fen = skaki::Board::default().fen();
    /// assert_eq!(fen.placement(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
    /// assert_eq!(fen.without_counters(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
    /// ```
    #[doc(alias = "board_fen")]
    #[must_use]
    pub fn placement(&self) -> &str {
        self.first_fields(1)
    }

    /// The first four fields, as EPD has them. In the default dialect, two boards are the
    /// [same position](crate::Board::same_position) exactly if this text is the same.
    #[doc(alias = "epd")]
    #[must_use]
    pub fn without_counters(&self) -> &str {
        self.first_fields(4)
    }

    fn first_fields(&self, count: usize) -> &str {
        let end = self.match_indices(' ').nth(count - 1);
        end.map_or(self, |(end, _)| &self[..end])
    }
}
