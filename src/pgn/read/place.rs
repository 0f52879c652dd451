//! Places in the input: counted a game at a time, and within a game only when something is reported.

use core::{fmt, ops::Range};

use super::encoding::GameEncoding;
use crate::pgn::{
    lex::blocks,
    values::{
        Charset,
        chars::{BYTE_ORDER_MARK, char_at, ends_line_at},
    },
};

/// How much of a file precedes the bytes that a reader is given. Places count from it.
///
/// The default is the start of a file. See [`Reader::starting_at`](crate::pgn::Reader::starting_at).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    bytes: u64,
    lines: u64,
    columns: u64,
    games: u64,
    /// Whether there are more games before it than `games`, which nothing has counted.
    has_uncounted_games: bool,
}

impl Origin {
    /// The start of a line that has so many bytes, lines and games before it. A count that is given
    /// as zero, because it is not known, starts afresh.
    #[must_use]
    pub const fn new(bytes: u64, lines: u64, games: u64) -> Self {
        Self {
            bytes,
            lines,
            columns: 0,
            games,
            has_uncounted_games: false,
        }
    }

    pub(super) fn bytes(self) -> u64 {
        self.bytes
    }

    pub(super) fn forget_games(&mut self) {
        self.has_uncounted_games |= self.games > 0;
        self.games = 0;
    }

    pub(super) fn count_game(&mut self) {
        self.games = self.games.saturating_add(1);
    }

    pub(super) fn games(self) -> u64 {
        self.games
    }

    pub(super) fn advance(&mut self, bytes: &[u8], range: Range<usize>, encoding: GameEncoding) {
        let line_ends = blocks::survey(bytes, range.clone()).line_ends;
        self.advance_lines(bytes, range, line_ends, encoding);
    }

    /// Moves over `range`, which is known to hold `line_ends` of them.
    #[inline]
    pub(super) fn advance_lines(
        &mut self,
        bytes: &[u8],
        range: Range<usize>,
        line_ends: usize,
        encoding: GameEncoding,
    ) {
        let mut last_line = range.clone();
        if line_ends > 0 {
            last_line.start = range
                .clone()
                .rfind(|&at| ends_line_at(bytes, at))
                .map_or(range.start, |at| at + 1);
            self.lines = self.lines.saturating_add(line_ends as u64);
            self.columns = 0;
        }
        if !last_line.is_empty() {
            self.columns = self
                .columns
                .saturating_add(columns(bytes, last_line, encoding));
        }
        self.bytes = self.bytes.saturating_add(input_len(bytes, range, encoding));
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// The characters in `range` that an editor would show.
fn columns(bytes: &[u8], range: Range<usize>, encoding: GameEncoding) -> u64 {
    if bytes[range.clone()].is_ascii() {
        return range.len() as u64;
    }
    let starts_mark = |at: usize| bytes[at..].starts_with(BYTE_ORDER_MARK);
    let shows = |&at: &usize| match encoding {
        GameEncoding::Detected(_) => {
            !(at.saturating_sub(BYTE_ORDER_MARK.len() - 1)..=at).any(starts_mark)
        }
        _ => !is_continuation(bytes[at]) && !starts_mark(at),
    };
    range.filter(shows).count() as u64
}

/// How many bytes the characters that start in `range` took in the input, before any decoding.
#[inline]
fn input_len(bytes: &[u8], range: Range<usize>, encoding: GameEncoding) -> u64 {
    match encoding {
        GameEncoding::Decoded(charset) => decoded_len(bytes, range, charset),
        _ => range.len() as u64,
    }
}

fn decoded_len(bytes: &[u8], range: Range<usize>, charset: Charset) -> u64 {
    let ascii = bytes[range.clone()]
        .iter()
        .filter(|byte| byte.is_ascii())
        .count();
    let others = range
        .filter(|&at| !bytes[at].is_ascii() && !is_continuation(bytes[at]))
        .filter_map(|at| char_at(bytes, at))
        .map(|(c, _)| charset.width(c) as u64);
    ascii as u64 * charset.width(' ') as u64 + others.sum::<u64>()
}

/// Where in the input something stands. It prints as `game 2, line 19, column 7`, but without
/// the game in a [`Batch`](super::Batch) that is not the first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    start: Origin,
    len: u64,
}

impl Place {
    /// The number of the game, from 1; in a [`Batch`](super::Batch), its number within that.
    #[must_use]
    pub fn game(&self) -> u64 {
        self.start.games.saturating_add(1)
    }

    /// The line, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.start.lines.saturating_add(1)
    }

    /// The column in characters, from 1.
    #[must_use]
    pub fn column(&self) -> u64 {
        self.start.columns.saturating_add(1)
    }

    /// The bytes, as offsets in the input as it was given. In an encoding such as Shift_JIS, a damaged
    /// character counts as one byte whatever its length.
    #[must_use]
    pub fn span(&self) -> Range<u64> {
        self.start.bytes..self.start.bytes.saturating_add(self.len)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.start.has_uncounted_games {
            write!(f, "game {}, ", self.game())?;
        }
        write!(f, "line {}, column {}", self.line(), self.column())
    }
}

/// Finds places within one game. It goes on from the last one, so places in order cost one pass in all.
#[derive(Clone, Debug, Default)]
pub(super) struct Locator {
    last: Option<(usize, Origin)>,
}

impl Locator {
    /// `game` is where `bytes` starts.
    pub(super) fn place(
        &mut self,
        bytes: &[u8],
        game: Origin,
        encoding: GameEncoding,
        span: Range<usize>,
    ) -> Place {
        let (from, mut start) = self
            .last
            .filter(|&(from, _)| from <= span.start)
            .unwrap_or((0, game));
        start.advance(bytes, from..span.start, encoding);
        self.last = Some((span.start, start));
        Place {
            start,
            len: input_len(bytes, span, encoding),
        }
    }
}
