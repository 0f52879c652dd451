//! Walking from game to game through input that may not all have arrived.

use alloc::borrow::Cow;

use super::{
    encoding::{GameEncoding, charset_of, compression_of, misleads_lexer},
    framed_game::{FramedGame, Refusal},
    place::Origin,
    reader::Options,
};
use crate::pgn::{
    frame::{Ending, Found, Frame},
    lex::{Lexeme, blocks, boundary::EVENT_TAG, lexemes},
    values::{
        Charset, Text,
        chars::{LOOKAHEAD, find, is_space},
        marker_text,
        tag_name::opens_tag,
        text::without_cut_character,
    },
};

/// How much of a game that is over a limit is searched for its tags.
const SEARCHED_FOR_TAGS: usize = 64 << 10;

/// How much of the input has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Complete,
    Partial,
    /// Not all, but no more will.
    CutOff,
}

/// How the bytes of an input are taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    /// As they are.
    Plain,
    Encoded(Charset),
    /// Not at all.
    Compressed,
}

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    options: Options,
    /// What is wrong with the input from here on, until that has been reported.
    pending: Option<Refusal>,
    /// The offset of the next game in the caller's buffer.
    pub(super) at: usize,
    origin: Origin,
    /// How much input the next game needs before framing it is worth another try.
    retry_len: usize,
    /// While the rest of an oversized game is being passed over, the last byte that was not a space.
    skipping: Option<u8>,
}

impl Cursor {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            pending: None,
            at: 0,
            origin: options.origin,
            retry_len: 0,
            skipping: None,
        }
    }

    /// Settles how to take input that has this `start`.
    pub(super) fn begin(&mut self, start: &[u8]) -> Format {
        self.options.charset = charset_of(start, self.options.charset);
        self.pending = compression_of(start).map(Refusal::Compressed);
        match self.options.charset {
            _ if self.pending.is_some() => Format::Compressed,
            Some(charset) if !charset.is_utf8() => Format::Encoded(charset),
            _ => Format::Plain,
        }
    }

    /// A cursor for text that starts here and has been cut out, in which games count from 1.
    pub(super) fn branch(&self) -> Self {
        let mut branch = Self {
            at: 0,
            retry_len: 0,
            skipping: None,
            pending: None,
            ..self.clone()
        };
        branch.restart_numbers();
        branch
    }

    pub(super) fn restart_numbers(&mut self) {
        self.origin.forget_games();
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
    pub(super) fn next<'a>(&mut self, buffer: &'a [u8], input: Input) -> Option<FramedGame<'a>> {
        if let Some(refusal) = self.pending.take() {
            return Some(self.refuse(&[], refusal));
        } else if let Some(last_visible) = self.skipping {
            let remainder = self.skip_oversized(&buffer[self.at..], input, last_visible);
            if remainder.is_some() || self.is_skipping() {
                return remainder;
            }
        }
        let rest = &buffer[self.at..];
        if rest.is_empty() || input == Input::Partial && rest.len() < self.retry_len {
            return None;
        }
        let limit = self.options.limits.game_bytes;
        let window = &rest[..rest.len().min(limit.saturating_add(1 + LOOKAHEAD))];
        let mut frame = Frame::new(window);
        let is_last = input != Input::Partial && window.len() == rest.len();
        if frame.seen > limit && (is_last || window.len() > limit.saturating_add(LOOKAHEAD)) {
            if !has_ended(&frame, window) || frame.below.is_empty() || frame.below.start > limit {
                return Some(self.oversized(rest, limit));
            }
            // Only the text after the game is too long.
            frame.below.end = frame.below.start;
            (self.pending, self.skipping) = (Some(Refusal::TooLarge), Some(b' '));
        } else if !is_last && frame.seen + LOOKAHEAD > window.len() {
            // Waiting for half as much again keeps the total work linear, however small the chunks.
            self.retry_len = (rest.len() + rest.len() / 2).min(limit.saturating_add(1 + LOOKAHEAD));
            return None;
        }
        let is_blank = !frame.has_game() && frame.above.is_empty();
        let is_cut =
            input == Input::CutOff && frame.end() == rest.len() && !has_ended(&frame, rest);
        (!is_blank && !is_cut).then(|| self.take(rest, frame))
    }

    #[inline]
    fn take<'a>(&mut self, rest: &'a [u8], frame: Frame) -> FramedGame<'a> {
        let len = frame.end();
        let survey = blocks::survey(rest, 0..len);
        let own = if survey.is_surely_ascii {
            &[]
        } else {
            &rest[frame.own_bytes()]
        };
        let encoding = GameEncoding::of(own, self.options.charset);
        let mut game = self.game(&rest[..len], frame, encoding);
        self.origin
            .advance_lines(rest, 0..len, survey.line_ends, encoding);
        self.origin.count_game();
        (self.at, self.retry_len) = (self.at + len, 0);
        if len > self.options.limits.tokens || encoding != GameEncoding::Utf8 {
            check_limits(&mut game);
            decode_for_lexer(&mut game);
        }
        game
    }

    #[inline]
    fn game<'a>(&self, bytes: &'a [u8], frame: Frame, encoding: GameEncoding) -> FramedGame<'a> {
        FramedGame {
            bytes: Cow::Borrowed(bytes),
            frame,
            encoding,
            options: Options {
                origin: self.origin,
                ..self.options.clone()
            },
            refusal: None,
        }
    }

    #[cold]
    fn oversized<'a>(&mut self, rest: &'a [u8], limit: usize) -> FramedGame<'a> {
        let len = without_cut_character(&rest[..limit]).len().max(1);
        let game = self.refuse(&rest[..len], Refusal::TooLarge);
        self.skip(rest, len, b' ');
        game
    }

    #[cold]
    fn refuse<'a>(&mut self, bytes: &'a [u8], refusal: Refusal) -> FramedGame<'a> {
        let encoding = GameEncoding::of(bytes, self.options.charset);
        let mut game = self.game(bytes, Frame::fragment(bytes.len()), encoding);
        if refusal == Refusal::Remainder {
            game.refusal = Some(refusal);
        } else {
            self.origin.count_game();
            keep_only_tags(&mut game, refusal);
        }
        game
    }

    /// Passes input up to the next `[Event "`, or the next tag that does not follow another, and gives
    /// it to a reader who wants it.
    #[cold]
    fn skip_oversized<'a>(
        &mut self,
        rest: &'a [u8],
        input: Input,
        last_visible: u8,
    ) -> Option<FramedGame<'a>> {
        let end = match input {
            Input::Partial => {
                without_cut_character(&rest[..rest.len().saturating_sub(LOOKAHEAD)]).len()
            }
            _ => rest.len(),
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
        let is_wanted = self.options.gives_remainders && at > 0;
        let remainder = is_wanted.then(|| self.refuse(&rest[..at], Refusal::Remainder));
        self.skip(rest, at, last_visible);
        if at < end {
            self.skipping = None;
        }
        remainder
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
        let encoding = GameEncoding::of(&[], self.options.charset);
        self.origin.advance(rest, 0..len, encoding);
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

/// Whether the game has a result that more input could not make into something else.
#[cold]
fn has_ended(frame: &Frame, bytes: &[u8]) -> bool {
    matches!(&frame.ending, Ending::Marker { result, span, found }
        if *found != Found::Tagged
            && (span.end < bytes.len() && is_space(bytes[span.end])
                || bytes[span.clone()] == *marker_text(*result).as_bytes()))
}

/// Refuses a game that has too many tokens, or would be too large as UTF-8.
#[cold]
fn check_limits(game: &mut FramedGame<'_>) {
    /// The most bytes of UTF-8 that one byte becomes.
    const GROWTH: usize = 3;
    let (bytes, frame, limits) = (&*game.bytes, &game.frame, game.options.limits);
    let decoded_len = || {
        let len = |block| Text::new(block, game.encoding.of_bytes()).to_str().len();
        bytes.chunks(1 << 16).map(len).sum::<usize>()
    };
    let tokens = || {
        let movetext = lexemes(&bytes[..frame.movetext.end], frame.movetext.start);
        let counted = movetext.filter(|(lexeme, _)| !matches!(lexeme, Lexeme::Number(_)));
        frame.header.tags(bytes).map(drop).chain(counted.map(drop))
    };
    let grows = matches!(
        game.encoding,
        GameEncoding::Detected(_) | GameEncoding::DamagedUtf8
    );
    if grows && bytes.len() > limits.game_bytes / GROWTH && decoded_len() > limits.game_bytes {
        keep_only_tags(game, Refusal::TooLarge);
    } else if bytes.len() > limits.tokens && tokens().nth(limits.tokens).is_some() {
        keep_only_tags(game, Refusal::TooManyTokens);
    }
}

fn keep_only_tags(game: &mut FramedGame<'_>, refusal: Refusal) {
    let len = game.bytes.len();
    let start = Frame::new(&game.bytes[..len.min(SEARCHED_FOR_TAGS)]);
    game.frame = Frame {
        above: game.frame.above.clone(),
        below: game.frame.below.clone(),
        ..start
    };
    game.refusal = Some(refusal);
}

/// Turns a game into UTF-8 if its bytes would mislead the lexer.
#[cold]
fn decode_for_lexer(game: &mut FramedGame<'_>) {
    if let (GameEncoding::Detected(charset), None) = (game.encoding, game.refusal)
        && misleads_lexer(charset, &game.bytes[game.frame.own_bytes()])
        && let text = game.text_at(0..game.bytes.len()).to_str().into_owned()
        && let frame = Frame::new(text.as_bytes())
        && frame.end() == text.len()
    {
        (game.bytes, game.frame) = (Cow::Owned(text.into_bytes()), frame);
        game.encoding = GameEncoding::Decoded(charset);
    }
}
