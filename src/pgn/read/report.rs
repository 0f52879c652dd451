//! Turning offsets into warnings and errors, and the checks on a game that do not concern its moves.

use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::ops::Range;

use super::{RawGame, options::Care};
use crate::pgn::{
    Encoding, Error, ErrorKind, Place, Text, Warning, WarningKind,
    frame::{Ending, is_only_comments},
    lex::{
        chars::{Gap, end_of_line},
        tag::TagForm,
    },
    marker_text,
    read::place::Locator,
    values::text::without_cut_character,
};

/// The most of the input that a warning or an error carries.
const CARRIED_BYTES: usize = 16 << 10;

#[derive(Clone, Debug)]
pub(super) struct Report<'a> {
    pub(super) game: &'a RawGame<'a>,
    pub(super) care: Care,
    pub(super) warnings: Vec<Warning>,
    /// Whether warnings are dropped for now; a strict reader's errors never are.
    pub(super) is_muted: bool,
    locator: Locator,
}

impl<'a> Report<'a> {
    #[inline]
    pub(super) fn new(game: &'a RawGame<'a>, care: Care) -> Self {
        Self {
            game,
            care,
            warnings: Vec::new(),
            is_muted: false,
            locator: Locator::default(),
        }
    }

    fn place(&mut self, span: Range<usize>) -> Place {
        self.locator.place(
            &self.game.bytes,
            self.game.reader.origin,
            self.game.encoding,
            span,
        )
    }

    pub(super) fn carried_text(&self, span: Range<usize>) -> String {
        let mut text = &self.game.bytes[span.start..span.end.min(span.start + CARRIED_BYTES)];
        if text.len() < span.len() {
            text = without_cut_character(text);
        }
        Text::new(text, self.game.encoding).to_str().into_owned()
    }

    #[cold]
    pub(super) fn error(&mut self, kind: ErrorKind, span: Range<usize>) -> Error {
        Error::new(kind, self.place(span.clone()), self.carried_text(span))
    }

    /// Whether another warning would be listed.
    pub(super) fn has_room(&self) -> bool {
        self.warnings.len() < self.game.reader.limits.warnings
    }

    /// Notes a repair, or refuses it if the reader is strict.
    #[cold]
    pub(super) fn warn(&mut self, kind: WarningKind, span: Range<usize>) -> Result<(), Error> {
        if self.care == Care::Strict && !kind.is_standard() {
            return Err(self.error(ErrorKind::NotStandard(kind), span));
        }
        let room = self
            .game
            .reader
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

    /// Checks everything before the moves.
    #[inline]
    pub(super) fn check_opening(&mut self) -> Result<(), Error> {
        let RawGame {
            frame,
            encoding,
            is_oversized,
            ..
        } = self.game;
        let is_clean =
            frame.above.is_empty() && !frame.header.span.is_empty() && !frame.header.is_irregular;
        if is_clean && *encoding == Encoding::Utf8 && !is_oversized && self.care == Care::Forgiving
        {
            return Ok(());
        }
        self.check_opening_closely()
    }

    #[cold]
    fn check_opening_closely(&mut self) -> Result<(), Error> {
        let RawGame {
            frame,
            reader,
            is_oversized,
            bytes,
            ..
        } = self.game;
        if *is_oversized {
            return Err(self.error(
                ErrorKind::GameTooLarge {
                    limit: reader.limits.game_bytes,
                },
                0..bytes.len(),
            ));
        }
        if !frame.has_game() {
            return Err(self.error(ErrorKind::NoGame, self.trimmed(frame.above.clone())));
        }
        self.outside(frame.above.clone())?;
        self.check_encoding()?;
        if frame.starts_late {
            let first_line = frame.movetext.start..end_of_line(bytes, frame.movetext.start);
            return Err(self.error(ErrorKind::MissingStart, first_line));
        }
        if frame.header.span.is_empty() {
            return self.warn(
                WarningKind::NoTags,
                frame.movetext.start..frame.movetext.start,
            );
        }
        self.check_tags()
    }

    fn check_encoding(&mut self) -> Result<(), Error> {
        let RawGame { bytes, frame, .. } = self.game;
        match self.game.encoding {
            Encoding::Utf8 => Ok(()),
            Encoding::Utf16 if self.care == Care::Strict => self.warn(WarningKind::Utf16, 0..0),
            Encoding::Utf16 => {
                let text = str::from_utf8(bytes).unwrap_or_default();
                let mut damage = text.match_indices(char::REPLACEMENT_CHARACTER);
                damage.try_for_each(|(at, found)| {
                    self.warn(WarningKind::DamagedCharacter, at..at + found.len())
                })
            }
            Encoding::Windows1252 => {
                let own = frame.own_bytes();
                let valid = bytes[own.clone()]
                    .utf8_chunks()
                    .next()
                    .map_or(0, |chunk| chunk.valid().len());
                self.warn(
                    WarningKind::Windows1252,
                    own.start + valid..own.start + valid + 1,
                )
            }
        }
    }

    fn check_tags(&mut self) -> Result<(), Error> {
        let RawGame { frame, bytes, .. } = self.game;
        let mut names = Names::default();
        for tag in frame.header.tags(bytes) {
            match tag.form {
                TagForm::Plain | TagForm::Escaped => {}
                TagForm::LoneBackslash | TagForm::Repaired => {
                    self.warn(WarningKind::TagSyntax, tag.span.clone())?
                }
                TagForm::Malformed => return Err(self.error(ErrorKind::MalformedTag, tag.span)),
            }
            if self.care > Care::Forgiving && !names.insert(&bytes[tag.name]) {
                self.warn(WarningKind::RepeatedTag, tag.span)?;
            }
        }
        Ok(())
    }

    /// Checks the result and what follows it.
    #[inline]
    pub(super) fn check_ending(&mut self) -> Result<(), Error> {
        let RawGame { frame, bytes, .. } = self.game;
        match frame.ending.clone() {
            Ending::Marker { result, span, .. } => {
                let is_repeated = |tag: Range<usize>| bytes[tag] == *marker_text(result).as_bytes();
                if !frame.header.result.clone().is_none_or(is_repeated)
                    && self.game.result_tag() != Some(result)
                {
                    self.warn(WarningKind::ResultsDisagree, span)?;
                }
            }
            Ending::Missing { at, .. } => {
                let at = Gap::before(bytes, at).start;
                self.warn(WarningKind::MissingResult, at..at)?;
            }
        }
        self.check_text_below()
    }

    #[inline]
    pub(super) fn check_text_below(&mut self) -> Result<(), Error> {
        self.outside(self.game.frame.below.clone())
    }

    #[inline]
    fn outside(&mut self, span: Range<usize>) -> Result<(), Error> {
        if span.is_empty() {
            return Ok(());
        }
        let is_standard = is_only_comments(&self.game.bytes[span.clone()]);
        self.warn(
            if is_standard {
                WarningKind::OutsideComment
            } else {
                WarningKind::OutsideText
            },
            self.trimmed(span),
        )
    }

    pub(super) fn trimmed(&self, span: Range<usize>) -> Range<usize> {
        span.start
            ..Gap::before(&self.game.bytes, span.end)
                .start
                .max(span.start)
    }
}

/// The tag names seen so far: in a list while they are few, which needs no allocation, and then in a set.
#[derive(Default)]
struct Names<'a> {
    few: [&'a [u8]; 32],
    count: usize,
    more: BTreeSet<Vec<u8>>,
}

impl<'a> Names<'a> {
    /// Whether the name is new.
    fn insert(&mut self, name: &'a [u8]) -> bool {
        if self.few[..self.count]
            .iter()
            .any(|seen| seen.eq_ignore_ascii_case(name))
        {
            return false;
        }
        let Some(slot) = self.few.get_mut(self.count) else {
            return self.more.insert(name.to_ascii_lowercase());
        };
        (*slot, self.count) = (name, self.count + 1);
        true
    }
}
