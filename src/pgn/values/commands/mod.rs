//! Commands within comments: `[%clk 0:05:00]`, `[%eval 0.25]`, `[%cal Ge2e4]`.

mod eval;
mod time;

use alloc::{string::String, vec::Vec};
use core::{ops::Range, str::FromStr, time::Duration};

pub use crate::types::{Arrow, Highlight, MarkColor};
pub use eval::{Eval, Score};
pub(in crate::pgn) use time::Time;

use crate::ParseValueError;
use crate::pgn::{Comment, lex::chars::find};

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
/// use skaki::pgn::{self, Score};
///
/// let game = pgn::games(b"1. e4 { [%eval 0.2] [%clk 0:04:59.5] } *").next().unwrap()?;
/// let commands = game.end().annotations().commands();
/// assert_eq!(commands.clock()?, Some(Duration::from_millis(299_500)));
/// assert_eq!(commands.eval()?.map(|eval| eval.score), Some(Score::Centipawns(20)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Commands<'a> {
    text: &'a [u8],
    comments: &'a [Comment],
}

impl<'a> Commands<'a> {
    #[inline]
    pub(in crate::pgn) fn in_text(text: &'a [u8]) -> Self {
        Self {
            text,
            comments: &[],
        }
    }

    pub(in crate::pgn) fn in_comments(comments: &'a [Comment]) -> Self {
        Self {
            text: &[],
            comments,
        }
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
    /// The command is not like `0.25`, `#-3` or `0.25,18`.
    pub fn eval(self) -> Result<Option<Eval>, ParseValueError> {
        self.single(EVAL)
    }

    /// `[%csl]`: coloured squares.
    ///
    /// # Errors
    /// An entry is not like `Gd4`.
    pub fn highlights(self) -> Result<Vec<Highlight>, ParseValueError> {
        self.list(HIGHLIGHTS)
    }

    /// `[%cal]`: coloured arrows.
    ///
    /// # Errors
    /// An entry is not like `Ge2e4`.
    pub fn arrows(self) -> Result<Vec<Arrow>, ParseValueError> {
        self.list(ARROWS)
    }

    fn arguments(
        self,
        name: &'static str,
    ) -> impl Iterator<Item = Result<&'a str, ParseValueError>> {
        let texts = [self.text].into_iter().chain(
            self.comments
                .iter()
                .map(|comment| comment.as_str().as_bytes()),
        );
        texts
            .flat_map(each)
            .filter(move |command| command.name == name.as_bytes())
            .map(|command| {
                str::from_utf8(command.argument)
                    .map_err(|_| ParseValueError::expected("a command in ASCII"))
            })
    }

    fn single<T: FromStr<Err = ParseValueError>>(
        self,
        name: &'static str,
    ) -> Result<Option<T>, ParseValueError> {
        self.arguments(name)
            .next()
            .map(|argument| argument?.parse())
            .transpose()
    }

    fn list<T: FromStr<Err = ParseValueError>>(
        self,
        name: &'static str,
    ) -> Result<Vec<T>, ParseValueError> {
        let mut list = Vec::new();
        for argument in self.arguments(name) {
            for entry in argument?
                .split([',', ' ', '\t', '\r', '\n'])
                .filter(|entry| !entry.is_empty())
            {
                list.push(entry.parse()?);
            }
        }
        Ok(list)
    }
}

struct Command<'a> {
    span: Range<usize>,
    name: &'a [u8],
    argument: &'a [u8],
}

fn each(text: &[u8]) -> impl Iterator<Item = Command<'_>> {
    let mut end = 0;
    core::iter::from_fn(move || {
        loop {
            let start = find(text, end, |byte| byte == b'[');
            text.get(start)?;
            end = find(text, start + 1, |byte| (byte == b']') | (byte == b'['));
            if let [b'[', b'%', inner @ .., b']'] = text.get(start..=end)? {
                let (name, argument) =
                    inner.split_at(find(inner, 0, |byte| byte.is_ascii_whitespace()));
                return Some(Command {
                    span: start..end + 1,
                    name,
                    argument: argument.trim_ascii(),
                });
            }
        }
    })
}

pub(in crate::pgn) fn contains(text: &str, name: &str) -> bool {
    each(text.as_bytes()).any(|command| command.name == name.as_bytes())
}

/// `text` without the commands whose names `unwanted` accepts.
pub(in crate::pgn) fn without(text: &str, unwanted: impl Fn(&[u8]) -> bool) -> String {
    let mut parts = Vec::new();
    let mut from = 0;
    for command in each(text.as_bytes()).filter(|command| unwanted(command.name)) {
        parts.push(text[from..command.span.start].trim());
        from = command.span.end;
    }
    parts.push(text[from..].trim());
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// The value of a non-empty run of ASCII digits.
pub(in crate::pgn) fn whole<T: FromStr>(digits: &str) -> Option<T> {
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| digits.parse().ok())?
}

/// The digits after a decimal point, in units of `places` decimal places, rounded down.
fn fraction(digits: &str, places: usize) -> Option<u32> {
    let mut padded = digits
        .bytes()
        .chain(core::iter::repeat(b'0'))
        .take(places.max(digits.len()))
        .enumerate();
    padded.try_fold(0, |value, (place, byte)| {
        let digit = char::from(byte).to_digit(10)?;
        Some(if place < places {
            value * 10 + digit
        } else {
            value
        })
    })
}
