//! Moves in other languages, on a board.

use super::{San, SanError, SanRepairs, finder::MoveFinder};
use crate::{
    board::Board,
    notation::{Language, is_blank},
    types::Move,
};

impl Board {
    /// The legal move that a text in `language` names here. It is as forgiving as [`San::parse_in`].
    ///
    /// ```
    /// use skaki::{Board, notation::Language};
    ///
    /// let board: Board = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(board.parse_san_in("Rd1", Language::FRENCH)?.to_string(), "e1d1");
    /// assert_eq!(board.parse_san_in("Rd1", Language::ENGLISH)?.to_string(), "a1d1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which moves do if several fit.
    pub fn parse_san_in(&self, text: &str, language: Language) -> Result<Move, SanError> {
        if language.is_english() {
            return self.parse_san(text);
        }
        let (san, repairs) = San::parse_in(text, language)?;
        let mv = san.resolve(self)?;
        san.check_small_letter(self, text, language, repairs)
            .map(|()| mv)
    }
}

impl San {
    /// German `de5` is a pawn's capture, unless it is `De5` typed without the shift key. This was read
    /// from `text`, with these `repairs`.
    pub(crate) fn check_small_letter(
        &self,
        finder: &impl MoveFinder,
        text: &str,
        language: Language,
        repairs: SanRepairs,
    ) -> Result<(), SanError> {
        if repairs.contains(SanRepairs::MISSING_CAPTURE_MARK)
            && let (Some(to), None) = (self.target(), self.promotion())
            && let Some((kind, _)) = language.strip_small_piece(text.trim_matches(is_blank))
            && !finder.legal_origins(kind, to).is_empty()
        {
            return Err(SanError::PawnOrPiece { kind, to });
        }
        Ok(())
    }
}
