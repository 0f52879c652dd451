use alloc::borrow::Cow;
use core::{fmt, ops::Range};

use super::{
    decode::Source,
    options::Reader,
    place::{Locator, Place},
};
use crate::{
    Color, GameResult, ParseValueError,
    pgn::{
        frame::{Ending, Found, Frame},
        lex::{
            Lexeme, next_lexeme,
            tag::{TagForm, TagParts},
        },
        values::{Date, Encoding, Rating, RecordedResult, Text},
    },
};

/// Why input was not even framed.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    /// The game is over the size limit, and only its start is kept.
    Oversized,
    /// The whole input is in this format.
    Compressed(&'static str),
}

/// A tag as it stands in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RawTag<'a> {
    /// The name.
    pub name: Text<'a>,
    /// The value.
    pub value: Text<'a>,
}

/// A game that has been found in the input but not yet read. Dropping it skips its moves.
///
/// Whatever is wrong with it, in its tags too, comes to light when its moves are read.
///
/// ```
/// use skaki::{Color, pgn::{Event, Rating, Reader}};
///
/// let text = b"[WhiteElo \"2500\"]\n\n1. e4 { [%clk 0:03:00] } *\n\n[WhiteElo \"900\"]\n\n1. h4 *";
/// let mut clocks = Vec::new();
/// for game in Reader::new().stream(text) {
///     if game.rating(Color::White)? < Some(Rating(2400)) {
///         continue;
///     }
///     for event in game.mainline() {
///         if let Event::Comment(comment) = event? {
///             clocks.extend(comment.commands().clock()?);
///         }
///     }
/// }
/// assert_eq!(clocks, [std::time::Duration::from_secs(180)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct RawGame<'a> {
    pub(super) bytes: Cow<'a, [u8]>,
    pub(super) frame: Frame,
    pub(super) source: Source,
    /// The options, with the origin of `bytes`.
    pub(super) reader: Reader,
    pub(super) refusal: Option<Refusal>,
}

impl Reader {
    /// A game of which all of `text` is movetext.
    pub(in crate::pgn) fn fragment<'a>(&self, text: &'a str) -> RawGame<'a> {
        RawGame {
            bytes: Cow::Borrowed(text.as_bytes()),
            frame: Frame::fragment(text.len()),
            source: Source::Utf8,
            reader: Self {
                charset: None,
                ..self.clone()
            },
            refusal: None,
        }
    }
}

impl RawGame<'_> {
    /// The game's number, from 1; in a [`Batch`](super::Batch), its number within that.
    #[must_use]
    pub fn number(&self) -> u64 {
        self.reader.origin.games().saturating_add(1)
    }

    /// Where [`as_bytes`](Self::as_bytes) lies in the input.
    #[must_use]
    pub fn place(&self) -> Place {
        Locator::default().place(
            &self.bytes,
            self.reader.origin,
            self.source,
            0..self.bytes.len(),
        )
    }

    /// The game as it stands in the input, up to the next one: what a filter copies to its output.
    ///
    /// UTF-16 and named encodings appear here as UTF-8. Of a game over the size limit, only the start
    /// is here.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// [`as_bytes`](Self::as_bytes), decoded.
    #[must_use]
    pub fn text(&self) -> Cow<'_, str> {
        let (own, len) = (self.frame.own_bytes(), self.bytes.len());
        if own.len() == len {
            return self.decode(own);
        }
        let parts = [0..own.start, own.clone(), own.end..len];
        Cow::Owned(parts.map(|part| self.decode(part)).concat())
    }

    /// How the game's bytes are read as text.
    #[must_use]
    pub fn encoding(&self) -> Encoding {
        self.source.encoding()
    }

    /// The tags in order, but for any that are too damaged to read.
    #[inline]
    pub fn tags(&self) -> impl Iterator<Item = RawTag<'_>> + Clone {
        let readable = self
            .frame
            .header
            .tags(&self.bytes)
            .filter(|tag| tag.form != TagForm::Malformed);
        readable.map(|tag| RawTag {
            name: self.text_at(tag.name.clone()),
            value: self.tag_value(&tag),
        })
    }

    /// The value of the first tag called `name`, in any case.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<Text<'_>> {
        self.find_tag(name).map(|tag| self.tag_value(&tag))
    }

    /// The `Date` tag; wholly unknown if there is none.
    ///
    /// # Errors
    /// The value is not a [`Date`].
    pub fn date(&self) -> Result<Date, ParseValueError> {
        self.tag("Date")
            .map(Text::to_str)
            .unwrap_or_default()
            .parse()
    }

    /// A player's rating; `None` if the tag is absent, empty, `?`, `-` or `0`.
    ///
    /// # Errors
    /// The value is anything else but a number.
    pub fn rating(&self, player: Color) -> Result<Option<Rating>, ParseValueError> {
        Rating::from_tag(self.tag(Rating::tag(player)).map(Text::to_str).as_deref())
    }

    /// The recorded result; `None` is `*`, or an [arbiter's score](Self::recorded_result).
    ///
    /// It is the token that ends the movetext. Where that is [missing](Self::has_result_token), it
    /// is what a phrase such as `Black resigns` says, or else the `Result` tag.
    #[inline]
    #[must_use]
    pub fn result(&self) -> Option<GameResult> {
        match self.frame.ending {
            Ending::Marker { result, .. } => result,
            Ending::Missing { told, .. } => told.or_else(|| self.result_tag()?),
        }
    }

    /// As [`result`](Self::result), but with an arbiter's score such as `0-0` or `+:-` too.
    #[must_use]
    pub fn recorded_result(&self) -> RecordedResult {
        let from_tag = match self.frame.ending {
            Ending::Marker { found, .. } => found == Found::Tagged,
            Ending::Missing { told, .. } => told.is_none(),
        };
        let value = self.frame.header.result.clone().filter(|_| from_tag);
        value
            .and_then(|value| self.text_at(value).to_str().parse().ok())
            .unwrap_or_else(|| self.result().into())
    }

    /// Whether the movetext ends with a result or `*`. If not, the game may have been cut short.
    #[must_use]
    pub fn has_result_token(&self) -> bool {
        matches!(self.frame.ending, Ending::Marker { .. })
    }

    /// Copies the game out of the input, to keep it or to send it to another thread.
    #[must_use]
    pub fn into_owned(self) -> RawGame<'static> {
        RawGame {
            bytes: Cow::Owned(self.bytes.into_owned()),
            ..self
        }
    }

    pub(super) fn borrowed(&self) -> RawGame<'_> {
        RawGame {
            bytes: Cow::Borrowed(&self.bytes),
            frame: self.frame.clone(),
            reader: self.reader.clone(),
            ..*self
        }
    }

    #[inline]
    pub(super) fn text_at(&self, span: Range<usize>) -> Text<'_> {
        Text::new(&self.bytes[span], self.source.encoding())
    }

    /// The text of `span`. Text outside the game may have come from elsewhere, in another encoding.
    pub(super) fn decode(&self, span: Range<usize>) -> Cow<'_, str> {
        let (own, bytes) = (self.frame.own_bytes(), &self.bytes[span.clone()]);
        let source = if own.contains(&span.start) {
            self.source
        } else {
            Source::of_game(bytes, self.reader.charset)
        };
        Text::new(bytes, source.encoding()).to_str()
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

impl fmt::Debug for RawGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text();
        f.debug_struct("RawGame")
            .field("number", &self.number())
            .field("text", &text)
            .finish_non_exhaustive()
    }
}
