//! UCI, with drops.

use super::{Move, Position};
use crate::{
    notation::{UciError, UciMove, is_blank},
    types::PieceKind,
};

impl Position {
    /// The legal move that a UCI text names here, such as `e2e4`, `N@f3` or `e7e8k`. Letters may be of
    /// either case.
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, or why the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        let rest = text.trim_start_matches(is_blank);
        if let [letter, b'@', ..] = *rest.as_bytes()
            && let Some(kind) = PieceKind::from_char(letter.into())
        {
            let offset = text.len() - rest.len() + 2;
            let to = text[offset..].trim_end_matches(is_blank).parse();
            return Ok(self.find_drop(kind, to.map_err(|_| UciError::ExpectedSquare { offset })?)?);
        }
        let mv: UciMove = text.parse()?;
        Ok(self.find_move(mv.origin(), mv.target(), mv.promotion())?)
    }

    /// Plays the move that a UCI text names, and returns it.
    ///
    /// # Errors
    ///
    /// As [`parse_uci`](Self::parse_uci). The position is left as it was.
    #[doc(alias = "push_uci")]
    pub fn play_uci(&mut self, text: &str) -> Result<Move, UciError> {
        self.parse_uci(text).inspect(|&mv| self.play_unchecked(mv))
    }
}
