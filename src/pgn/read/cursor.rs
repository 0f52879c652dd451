//! Walking from game to game through input that may not all have arrived.

use alloc::borrow::Cow;

use super::{
    decode::{Intake, Source, charset_of},
    options::Reader,
    place::Origin,
    raw_game::{RawGame, Refusal},
};
use crate::pgn::{
    frame::Frame,
    lex::{blocks, sync::EVENT_TAG},
    values::{
        chars::{LOOKAHEAD, find, is_space},
        tag_name::opens_tag,
        text::without_cut_character,
    },
};

/// How much of an oversized game is kept, for the sake of its tags.
const OVERSIZED_KEPT: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Complete,
    Partial,
}

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    reader: Reader,
    /// How the input is compressed, until that has been reported.
    compression: Option<&'static str>,
    /// The offset of the next game in the caller's buffer.
    pub(super) at: usize,
    origin: Origin,
    /// How much input the next game needs before framing it is worth another try.
    retry_len: usize,
    /// While the rest of an oversized game is being passed over, the last byte that was not a space.
    skipping: Option<u8>,
}

impl Cursor {
    pub(super) fn new(reader: &Reader) -> Self {
        Self {
            reader: reader.clone(),
            compression: None,
            at: 0,
            origin: reader.origin,
            retry_len: 0,
            skipping: None,
        }
    }

    /// Settles how to take input that has this `start`.
    pub(super) fn begin(&mut self, start: &[u8]) -> Intake {
        self.reader.charset = charset_of(start, self.reader.charset);
        let intake = Intake::new(start, self.reader.charset);
        if let Intake::Compressed(format) = intake {
            self.compression = Some(format);
        }
        intake
    }

    /// A cursor for text that starts here and has been cut out, in which games count from 1.
    pub(super) fn branch(&self) -> Self {
        let mut branch = Self {
            at: 0,
            retry_len: 0,
            skipping: None,
            ..self.clone()
        };
        branch.restart_numbers();
        branch
    }

    pub(super) fn restart_numbers(&mut self) {
        self.origin.forget_games();
    }

    /// Stops waiting for more input before the next try at a game.
    pub(super) fn retry_now(&mut self) {
        self.retry_len = 0;
    }

    /// How many bytes of the input have been passed.
    pub(super) fn offset(&self) -> u64 {
        self.origin.bytes()
    }

    /// Whether it stands within a game, and not before one.
    pub(super) fn is_skipping(&self) -> bool {
        self.skipping.is_some()
    }

    /// The next game in `buffer`, if no further input could change it.
    pub(super) fn next<'a>(&mut self, buffer: &'a [u8], input: Input) -> Option<RawGame<'a>> {
        if let Some(last_visible) = self.skipping {
            self.skip_oversized(buffer, input, last_visible)?;
        }
        let rest = &buffer[self.at..];
        if rest.is_empty() {
            let format = self.compression.take()?;
            return Some(self.refuse(rest, Refusal::Compressed(format)));
        } else if input == Input::Partial && rest.len() < self.retry_len {
            return None;
        }
        let limit = self.reader.limits.game_bytes;
        let window = &rest[..rest.len().min(limit.saturating_add(1 + LOOKAHEAD))];
        let frame = Frame::new(window);
        let is_last = input == Input::Complete && window.len() == rest.len();
        if frame.seen > limit && (is_last || window.len() > limit.saturating_add(LOOKAHEAD)) {
            return Some(self.oversized(rest, limit));
        }
        if !is_last && frame.seen + LOOKAHEAD > window.len() {
            // Waiting for half as much again keeps the total work linear, however small the chunks.
            self.retry_len = (rest.len() + rest.len() / 2).min(limit.saturating_add(1 + LOOKAHEAD));
            return None;
        }
        let is_blank = !frame.has_game() && frame.above.is_empty();
        (!is_blank).then(|| self.take(rest, frame))
    }

    #[inline]
    fn take<'a>(&mut self, rest: &'a [u8], frame: Frame) -> RawGame<'a> {
        let len = frame.end();
        let survey = blocks::survey(rest, 0..len);
        let own = if survey.is_surely_ascii {
            &[]
        } else {
            &rest[frame.own_bytes()]
        };
        let source = Source::of_game(own, self.reader.charset);
        let origin = self.origin;
        self.origin
            .advance_lines(rest, 0..len, survey.line_ends, source);
        self.origin.count_game();
        (self.at, self.retry_len) = (self.at + len, 0);
        let bytes = Cow::Borrowed(&rest[..len]);
        RawGame {
            bytes,
            frame,
            source,
            reader: Reader {
                origin,
                ..self.reader.clone()
            },
            refusal: None,
        }
    }

    #[cold]
    fn oversized<'a>(&mut self, rest: &'a [u8], limit: usize) -> RawGame<'a> {
        let bytes = without_cut_character(&rest[..limit.min(OVERSIZED_KEPT)]);
        let game = self.refuse(bytes, Refusal::Oversized);
        self.skip(rest, limit.max(1), b' ');
        game
    }

    /// A game that starts with `bytes`, and is not to be read.
    #[cold]
    fn refuse<'a>(&mut self, bytes: &'a [u8], refusal: Refusal) -> RawGame<'a> {
        let reader = Reader {
            origin: self.origin,
            ..self.reader.clone()
        };
        self.origin.count_game();
        RawGame {
            bytes: Cow::Borrowed(bytes),
            frame: Frame::new(bytes),
            source: Source::of_game(bytes, reader.charset),
            reader,
            refusal: Some(refusal),
        }
    }

    /// Drops input up to the next `[Event "`, or the next tag that does not follow another.
    #[cold]
    fn skip_oversized(&mut self, buffer: &[u8], input: Input, last_visible: u8) -> Option<()> {
        let rest = &buffer[self.at..];
        let end = if input == Input::Complete {
            rest.len()
        } else {
            rest.len().saturating_sub(LOOKAHEAD)
        };
        let mut at = find(&rest[..end], 0, |byte| byte == b'[');
        let starts_game = |at| {
            opens_tag(rest, at)
                && (rest[at..].starts_with(EVENT_TAG)
                    || visible_before(rest, at, last_visible) != b']')
        };
        while at < end && !starts_game(at) {
            at = find(&rest[..end], at + 1, |byte| byte == b'[');
        }
        self.skip(rest, at, last_visible);
        (at < end).then(|| self.skipping = None)
    }

    fn skip(&mut self, rest: &[u8], len: usize, last_visible: u8) {
        self.pass_over(rest, len);
        self.skipping = Some(visible_before(rest, len, last_visible));
    }

    /// Moves over `text` without finding out how many games it holds.
    pub(super) fn pass_over_games(&mut self, text: &[u8]) {
        self.pass_over(text, text.len());
        self.origin.count_game();
        self.restart_numbers();
    }

    /// Moves over the first `len` bytes of `rest`.
    fn pass_over(&mut self, rest: &[u8], len: usize) {
        let source = Source::of_game(&[], self.reader.charset);
        self.origin.advance(rest, 0..len, source);
        (self.at, self.retry_len) = (self.at + len, 0);
    }
}

fn visible_before(bytes: &[u8], end: usize, otherwise: u8) -> u8 {
    bytes[..end]
        .iter()
        .copied()
        .rfind(|&byte| !is_space(byte))
        .unwrap_or(otherwise)
}
