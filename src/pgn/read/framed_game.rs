use alloc::borrow::Cow;
use core::ops::Range;

use super::{encoding::GameEncoding, reader::Options};
use crate::{
    GameResult,
    pgn::{
        frame::Frame,
        lex::{
            Lexeme, next_lexeme,
            tag::{TagForm, TagParts},
        },
        values::Text,
    },
};

/// Why a game is not to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    TooLarge,
    /// It is more of a game that is too large.
    Remainder,
    TooManyTokens,
    /// The whole input is in this format.
    Compressed(&'static str),
}

/// A game's bytes and where its parts lie: all of a `RawGame` but the type of its positions.
#[derive(Clone, Debug)]
pub(super) struct FramedGame<'a> {
    pub(super) bytes: Cow<'a, [u8]>,
    pub(super) frame: Frame,
    pub(super) encoding: GameEncoding,
    /// With the origin of `bytes`.
    pub(super) options: Options,
    pub(super) refusal: Option<Refusal>,
}

impl FramedGame<'_> {
    pub(super) fn into_owned(self) -> FramedGame<'static> {
        FramedGame {
            bytes: Cow::Owned(self.bytes.into_owned()),
            ..self
        }
    }

    pub(super) fn borrowed(&self) -> FramedGame<'_> {
        FramedGame {
            bytes: Cow::Borrowed(&self.bytes),
            frame: self.frame.clone(),
            options: self.options.clone(),
            ..*self
        }
    }

    pub(super) fn tag(&self, name: &str) -> Option<Text<'_>> {
        self.find_tag(name).map(|tag| self.tag_value(&tag))
    }

    #[inline]
    pub(super) fn text_at(&self, span: Range<usize>) -> Text<'_> {
        Text::new(&self.bytes[span], self.encoding.of_bytes())
    }

    /// The text of `span`. Text outside the game may have come from elsewhere, in another encoding.
    pub(super) fn decode(&self, span: Range<usize>) -> Cow<'_, str> {
        let (own, bytes) = (self.frame.own_bytes(), &self.bytes[span.clone()]);
        let encoding =
            if own.contains(&span.start) || matches!(self.encoding, GameEncoding::Decoded(_)) {
                self.encoding
            } else {
                GameEncoding::of(bytes, self.options.charset)
            };
        Text::new(bytes, encoding.of_bytes()).to_str()
    }

    #[inline]
    pub(super) fn tag_value(&self, tag: &TagParts) -> Text<'_> {
        self.text_at(tag.value.clone())
            .with_escapes(tag.form == TagForm::Escaped)
    }

    pub(super) fn find_tag(&self, name: &str) -> Option<TagParts> {
        let is_wanted =
            |tag: &TagParts| self.bytes[tag.name.clone()].eq_ignore_ascii_case(name.as_bytes());
        self.frame
            .header
            .tags(&self.bytes)
            .find(|tag| is_wanted(tag) && tag.form != TagForm::Malformed)
    }

    /// What the `Result` tag says, if it is there and is a result or `*`.
    pub(super) fn result_tag(&self) -> Option<Option<GameResult>> {
        let value = &self.bytes[self.frame.header.result.clone()?];
        match next_lexeme(value, 0) {
            (Lexeme::Marker(result), span) if value[span.end..].trim_ascii().is_empty() => {
                Some(result)
            }
            _ => None,
        }
    }
}
