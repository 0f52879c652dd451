use alloc::borrow::Cow;
use core::{fmt, marker::PhantomData, ops::Range};

use super::{
    encoding::GameEncoding,
    framed_game::{FramedGame, Refusal},
    place::{Locator, Place},
    reader::{Options, Reader},
};
use crate::{
    Board, Color, GameResult, ParseValueError, Playable,
    pgn::{
        frame::{Ending, Found, Frame},
        lex::tag::TagForm,
        values::{Charset, Date, Rating, RecordedResult, Text, chars::trim_space},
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
#[doc(alias("read_headers", "skip_game"))]
pub struct RawGame<'a, P: Playable = Board> {
    pub(super) framed: FramedGame<'a>,
    position: PhantomData<fn() -> P>,
}

impl<P: Playable> Reader<P> {
    /// A game of which all of `text` is movetext.
    pub(in crate::pgn) fn fragment<'a>(&self, text: &'a str) -> RawGame<'a, P> {
        RawGame::new(FramedGame {
            bytes: Cow::Borrowed(text.as_bytes()),
            frame: Frame::fragment(text.len()),
            encoding: GameEncoding::Utf8,
            options: Options {
                charset: None,
                ..self.options.clone()
            },
            refusal: None,
        })
    }
}

#[cfg(feature = "variant")]
impl RawGame<'_> {
    /// This game as a reader of [variants](Reader::variants) gives it. Standard chess is faster on a
    /// [`Board`], so where variants are rare it pays to turn only the games that a board refuses.
    #[must_use]
    pub fn variants(&self) -> RawGame<'_, crate::variant::Position> {
        RawGame::new(self.framed.borrowed())
    }
}

impl<'a, P: Playable> RawGame<'a, P> {
    #[inline]
    pub(super) fn new(framed: FramedGame<'a>) -> Self {
        let position = PhantomData;
        Self { framed, position }
    }

    /// The game's number, from 1; in a [`Batch`](super::Batch), its number within that.
    #[must_use]
    pub fn number(&self) -> u64 {
        self.framed.options.origin.games().saturating_add(1)
    }

    /// Where [`as_bytes`](Self::as_bytes) lies in the input.
    #[must_use]
    pub fn place(&self) -> Place {
        Locator::default().place(
            &self.framed.bytes,
            self.framed.options.origin,
            self.framed.encoding,
            0..self.framed.bytes.len(),
        )
    }

    /// The game as it stands in the input, with the text around it, up to the next game.
    ///
    /// A named encoding appears here as UTF-8, and so does one in which a letter can look like a brace or a
    /// space, such as Shift_JIS or DOS's Cyrillic. Of a game over [`Limits::game_bytes`](super::Limits::game_bytes),
    /// only so many bytes are here.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.framed.bytes
    }

    /// [`as_bytes`](Self::as_bytes), decoded. The games' texts, one after another, are the input.
    #[must_use]
    pub fn text(&self) -> Cow<'_, str> {
        let game = &self.framed;
        let (own, len) = (game.frame.own_bytes(), game.bytes.len());
        if own.len() == len {
            return game.decode(own);
        }
        let parts = [0..own.start, own.clone(), own.end..len];
        Cow::Owned(parts.map(|part| game.decode(part)).concat())
    }

    /// The text above the first game of the input, which is no part of it. Like [`own_text`](Self::own_text)
    /// and [`text_after`](Self::text_after), it has no white space at either end.
    ///
    /// ```
    /// let text = "Club night\n\n[Round \"1\"]\n\n1. e4 *\n\n% adjourned\n";
    /// let game = skaki::pgn::Reader::new().stream(text).next().unwrap();
    /// assert_eq!(game.text_before(), "Club night");
    /// assert_eq!(game.own_text(), "[Round \"1\"]\n\n1. e4 *");
    /// assert_eq!(game.text_after(), "% adjourned");
    /// ```
    #[must_use]
    pub fn text_before(&self) -> Cow<'_, str> {
        self.trimmed(self.framed.frame.above.clone())
    }

    /// The tags and the movetext as they stand in the input.
    #[must_use]
    pub fn own_text(&self) -> Cow<'_, str> {
        self.trimmed(self.framed.frame.own_bytes())
    }

    /// The prose, comments and `%` lines between this game and the next, or the end of the input.
    #[must_use]
    pub fn text_after(&self) -> Cow<'_, str> {
        self.trimmed(self.framed.frame.below.clone())
    }

    #[inline]
    fn trimmed(&self, span: Range<usize>) -> Cow<'_, str> {
        if span.is_empty() {
            return Cow::Borrowed("");
        }
        self.framed.decode(trim_space(&self.framed.bytes, span))
    }

    /// Whether this is no game, but more [`text`](Self::text) of one that is too large. Only a reader that
    /// asks for [`remainders`](Reader::remainders) gives any.
    #[must_use]
    pub fn is_remainder(&self) -> bool {
        self.framed.refusal == Some(Refusal::Remainder)
    }

    /// The encoding that the game was read in: see [`Reader::charset`].
    #[must_use]
    pub fn encoding(&self) -> Charset {
        self.framed.encoding.of_input()
    }

    /// The tags in order, but for any that are too damaged to read.
    #[inline]
    pub fn tags(&self) -> impl Iterator<Item = RawTag<'_>> + Clone {
        let readable = self
            .framed
            .frame
            .header
            .tags(&self.framed.bytes)
            .filter(|tag| tag.form != TagForm::Malformed);
        readable.map(|tag| RawTag {
            name: self.framed.text_at(tag.name.clone()),
            value: self.framed.tag_value(&tag),
        })
    }

    /// The value of the first tag called `name`, in any case.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<Text<'_>> {
        self.framed.tag(name)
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
        match self.framed.frame.ending {
            Ending::Marker { result, .. } => result,
            Ending::Missing { told, .. } => told.or_else(|| self.framed.result_tag()?),
        }
    }

    /// As [`result`](Self::result), but with an arbiter's score such as `0-0` or `+:-` too.
    #[must_use]
    pub fn recorded_result(&self) -> RecordedResult {
        let from_tag = match self.framed.frame.ending {
            Ending::Marker { found, .. } => found == Found::Tagged,
            Ending::Missing { told, .. } => told.is_none(),
        };
        let value = self.framed.frame.header.result.clone().filter(|_| from_tag);
        value
            .and_then(|value| self.framed.text_at(value).to_str().parse().ok())
            .unwrap_or_else(|| self.result().into())
    }

    /// Whether the movetext ends with a result or `*`. If not, the game may have been cut short.
    #[must_use]
    pub fn has_result_token(&self) -> bool {
        matches!(self.framed.frame.ending, Ending::Marker { .. })
    }

    /// Copies the game out of the input, to keep it or to send it to another thread.
    #[must_use]
    pub fn into_owned(self) -> RawGame<'static, P> {
        RawGame::new(self.framed.into_owned())
    }
}

impl<P: Playable> fmt::Debug for RawGame<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text();
        f.debug_struct("RawGame")
            .field("number", &self.number())
            .field("text", &text)
            .finish_non_exhaustive()
    }
}
