//! Turning offsets into warnings and errors.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::{
    error::Error,
    framed_game::FramedGame,
    kinds::{ErrorKind, WarningKind},
    place::{Locator, Place},
    reader::Strictness,
    warning::Warning,
};
use crate::pgn::values::{chars::Gap, text::without_cut_character};

/// The most of the input that a warning or an error carries.
const CARRIED_BYTES: usize = 16 << 10;

#[derive(Clone, Debug)]
pub(super) struct Report<'a> {
    pub(super) game: &'a FramedGame<'a>,
    pub(super) strictness: Strictness,
    pub(super) warnings: Vec<Warning>,
    /// Whether warnings are dropped for now; a strict reader's errors never are.
    pub(super) is_muted: bool,
    locator: Locator,
}

impl<'a> Report<'a> {
    #[inline]
    pub(super) fn new(game: &'a FramedGame<'a>, strictness: Strictness) -> Self {
        Self {
            game,
            strictness,
            warnings: Vec::new(),
            is_muted: false,
            locator: Locator::default(),
        }
    }

    fn place(&mut self, span: Range<usize>) -> Place {
        self.locator.place(
            &self.game.bytes,
            self.game.options.origin,
            self.game.encoding,
            span,
        )
    }

    pub(super) fn carried_text(&self, span: Range<usize>) -> String {
        let mut text = &self.game.bytes[span.start..span.end.min(span.start + CARRIED_BYTES)];
        if text.len() < span.len() {
            text = without_cut_character(text);
        }
        self.game
            .decode(span.start..span.start + text.len())
            .into_owned()
    }

    #[cold]
    pub(super) fn error(&mut self, kind: ErrorKind, span: Range<usize>) -> Error {
        Error::new(kind, self.place(span.clone()), self.carried_text(span))
    }

    /// Whether another warning would be listed.
    pub(super) fn has_room(&self) -> bool {
        self.warnings.len() < self.game.options.limits.warnings
    }

    /// Notes a repair, or refuses it if the reader is strict.
    #[cold]
    pub(super) fn warn(&mut self, kind: WarningKind, span: Range<usize>) -> Result<(), Error> {
        if self.strictness == Strictness::Strict && !kind.is_standard() {
            return Err(self.error(ErrorKind::NotStandard(kind), span));
        }
        let room = self
            .game
            .options
            .limits
            .warnings
            .checked_sub(self.warnings.len());
        let Some(room) = room.filter(|_| !self.is_muted) else {
            return Ok(());
        };
        let (kind, span) = if room > 0 {
            (kind, span)
        } else {
            (WarningKind::TooManyWarnings, span.start..span.start)
        };
        let warning = Warning {
            kind,
            place: self.place(span.clone()),
            text: self.carried_text(span),
        };
        self.warnings.push(warning);
        Ok(())
    }

    pub(super) fn trimmed(&self, span: Range<usize>) -> Range<usize> {
        span.start
            ..Gap::before(&self.game.bytes, span.end)
                .start
                .max(span.start)
    }
}
