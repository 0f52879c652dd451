//! Commands within comments: `[%clk 0:05:00]`, `[%eval 0.25]`, `[%cal Ge2e4]`.

mod eval;
pub(in crate::pgn) mod syntax;
mod time;

use alloc::vec::Vec;
use core::{str::FromStr, time::Duration};

pub use crate::types::{Arrow, Highlight, MarkColor};
pub use eval::Eval;
pub(in crate::pgn) use syntax::whole;
pub(in crate::pgn) use time::Time;

use crate::ParseValueError;
use crate::pgn::values::comment::{Comment, RawComment};

pub(in crate::pgn) const CLOCK: &str = "clk";
pub(in crate::pgn) const ELAPSED: &str = "emt";
pub(in crate::pgn) const EVAL: &str = "eval";
pub(in crate::pgn) const HIGHLIGHTS: &str = "csl";
pub(in crate::pgn) const ARROWS: &str = "cal";

/// The commands in a comment, or in all the comments on a move.
///
/// Each method looks for its command in the text. One that is absent is `None` or an empty list;
/// one that is there but cannot be read is an error. [`Annotations`](crate::pgn::Annotations) writes them.
///
/// ```
/// use std::time::Duration;
/// use skaki::{Color, Score, pgn};
///
/// let game = pgn::games(b"1. e4 { [%eval 0.2] [%clk 0:04:59.5] } *").next().unwrap()?;
/// let commands = game.end().annotations().commands();
/// assert_eq!(commands.clock()?, Some(Duration::from_millis(299_500)));
/// assert_eq!(commands.eval()?.map(|eval| eval.score), Some(Score::centipawns(Color::White, 20)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Commands<'a> {
    text: &'a [u8],
    comments: &'a [Comment],
}

impl<'a> RawComment<'a> {
    /// The commands in the comment, such as `[%clk 0:05:00]`.
    #[inline]
    #[must_use]
    pub fn commands(self) -> Commands<'a> {
        Commands {
            text: self.text.as_bytes(),
            comments: &[],
        }
    }
}

impl<'a> Commands<'a> {
    pub(in crate::pgn) fn in_comments(comments: &'a [Comment]) -> Self {
        Self {
            text: &[],
            comments,
        }
    }

    /// The argument of the first command called `name`, as it is written; empty if it has none.
    ///
    /// ```
    /// let game: skaki::pgn::GameTree = "1. e4 { [%wdl 60,930,10] } *".parse()?;
    /// assert_eq!(game.end().annotations().commands().get("wdl")?, Some("60,930,10"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The comment is a [`RawComment`], and the argument is not UTF-8.
    pub fn get(self, name: &str) -> Result<Option<&'a str>, ParseValueError> {
        self.arguments(name).next().transpose()
    }

    /// `[%clk]`: the time left to the player who moved.
    ///
    /// # Errors
    /// The command is not `h:mm:ss`, `m:ss` or seconds, each with an optional fraction.
    pub fn clock(self) -> Result<Option<Duration>, ParseValueError> {
        Ok(self.single(CLOCK)?.map(|Time(time)| time))
    }

    /// `[%emt]`: the time that the move took.
    ///
    /// # Errors
    /// As for [`clock`](Self::clock).
    pub fn elapsed(self) -> Result<Option<Duration>, ParseValueError> {
        Ok(self.single(ELAPSED)?.map(|Time(time)| time))
    }

    /// `[%eval]`: an engine's opinion of the position.
    ///
    /// # Errors
    /// The command is not an [`Eval`].
    pub fn eval(self) -> Result<Option<Eval>, ParseValueError> {
        self.single(EVAL)
    }

    /// `[%csl]`: coloured squares, but for any in a colour that [`MarkColor`] lacks.
    ///
    /// # Errors
    /// An entry is not like `Gd4`, or none has a known colour.
    pub fn highlights(self) -> Result<Vec<Highlight>, ParseValueError> {
        self.list(HIGHLIGHTS)
    }

    /// `[%cal]`: coloured arrows, but for any in a colour that [`MarkColor`] lacks.
    ///
    /// # Errors
    /// An entry is not like `Ge2e4`, or none has a known colour.
    pub fn arrows(self) -> Result<Vec<Arrow>, ParseValueError> {
        self.list(ARROWS)
    }

    fn texts(self) -> impl Iterator<Item = &'a [u8]> {
        let comments = self.comments.iter();
        [self.text]
            .into_iter()
            .chain(comments.map(|comment| comment.as_str().as_bytes()))
    }

    fn arguments(self, name: &str) -> impl Iterator<Item = Result<&'a str, ParseValueError>> {
        self.texts()
            .flat_map(syntax::each)
            .filter(move |command| command.is(name))
            .map(|command| {
                str::from_utf8(command.argument)
                    .map_err(|_| ParseValueError::expected("a command in ASCII"))
            })
    }

    fn single<T: FromStr<Err = ParseValueError>>(
        self,
        name: &str,
    ) -> Result<Option<T>, ParseValueError> {
        self.get(name)?.map(str::parse).transpose()
    }

    /// The entries of all the commands called `name`.
    pub(in crate::pgn) fn entries(
        self,
        name: &str,
    ) -> impl Iterator<Item = Result<&'a str, ParseValueError>> {
        self.arguments(name).flat_map(|argument| {
            let entries = syntax::entries(argument.unwrap_or_default()).map(Ok);
            entries.chain(argument.err().map(Err))
        })
    }

    fn list<T: FromStr<Err = ParseValueError>>(
        self,
        name: &str,
    ) -> Result<Vec<T>, ParseValueError> {
        let (mut list, mut unknown_color) = (Vec::new(), None);
        for entry in self.entries(name) {
            let entry = entry?;
            match entry.parse() {
                Ok(mark) => list.push(mark),
                Err(error) if is_mark_but_for_color::<T>(entry) => unknown_color = Some(error),
                Err(error) => return Err(error),
            }
        }
        unknown_color
            .filter(|_| list.is_empty())
            .map_or(Ok(list), Err)
    }
}

fn is_mark_but_for_color<T: FromStr>(entry: &str) -> bool {
    entry
        .strip_prefix(|c: char| c.is_ascii_alphabetic())
        .is_some_and(|squares| ["G", squares].concat().parse::<T>().is_ok())
}
