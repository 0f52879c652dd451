use alloc::borrow::Cow;
use core::{fmt, ops::Range};

use super::{Reader, Replay, Tokens, options::Care, replay::Lines};
use crate::{
    Color, GameResult, ParseValueError,
    pgn::{
        BrokenGame, Date, Encoding, GameTree, Place, Rating, Text,
        frame::{Ending, Frame},
        lex::{
            Lexeme, next_lexeme,
            tag::{TagForm, TagParts},
        },
        read::place::Locator,
    },
};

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
    pub(super) encoding: Encoding,
    /// The options, with the origin of `bytes`.
    pub(super) reader: Reader,
    /// Whether `bytes` is only the start of a game that is over the limit.
    pub(super) is_oversized: bool,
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
            self.encoding,
            0..self.bytes.len(),
        )
    }

    /// The game as it stands in the input, up to the next one: what a filter copies to its output.
    ///
    /// UTF-16 appears here as UTF-8. Of a game over the size limit, only the start is here.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How the game's bytes are read as text.
    #[must_use]
    pub fn encoding(&self) -> Encoding {
        self.encoding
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
            name: self.text(tag.name.clone()),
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

    /// The recorded result; `None` is `*`.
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

    /// Whether the movetext ends with a result or `*`. If not, the game may have been cut short.
    #[must_use]
    pub fn has_result_token(&self) -> bool {
        matches!(self.frame.ending, Ending::Marker { .. })
    }

    /// The movetext as written, with no board: moves are parsed but not checked.
    #[inline]
    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::new(self, self.reader.care)
    }

    /// Replays the main line, with its comments and glyphs. Variations must be well formed, but
    /// their moves are neither checked nor given. It allocates nothing for a clean game.
    #[inline]
    pub fn mainline(&self) -> Replay<'_> {
        Replay::new(self, Lines::Main, self.reader.care)
    }

    /// Replays everything, variations included.
    #[inline]
    pub fn replay(&self) -> Replay<'_> {
        Replay::new(self, Lines::All, self.reader.care)
    }

    /// Reads the game into an editable tree.
    ///
    /// # Errors
    /// The game has an [`Error`](crate::pgn::Error). Its tags and the moves before the fault come with it.
    pub fn to_tree(&self) -> Result<GameTree, BrokenGame> {
        GameTree::build(
            self,
            Replay::new(self, Lines::All, self.reader.care.max(Care::Proofreading)),
        )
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
    pub(super) fn text(&self, span: Range<usize>) -> Text<'_> {
        Text::new(&self.bytes[span], self.encoding)
    }

    #[inline]
    pub(super) fn tag_value(&self, tag: &TagParts) -> Text<'_> {
        self.text(tag.value.clone())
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
        let text = self.text(0..self.bytes.len());
        f.debug_struct("RawGame")
            .field("number", &self.number())
            .field("text", &text)
            .finish_non_exhaustive()
    }
}
