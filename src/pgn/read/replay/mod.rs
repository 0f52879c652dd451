//! Tokens checked against the board.

mod language;
mod unusual;

use alloc::vec::Vec;
use core::{iter::FusedIterator, ops::Range};

use super::{
    error::Error, kinds::ErrorKind, parser::Parser, raw_game::RawGame, reader::Strictness,
    warning::Warning,
};
use crate::{
    Board, IllegalMove, Move, Playable,
    notation::San,
    pgn::{
        lex::{Numbers, Plain, Word, number},
        values::{Nag, RawComment, Text},
    },
};

/// What happens next in a game that is being replayed. `M` is the [move](Playable::Move) of the position's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a, M = Move> {
    /// A legal move has been played.
    Move(M),
    /// A player has passed.
    NullMove,
    /// A glyph, however it was written.
    Nag(Nag),
    /// A comment.
    Comment(RawComment<'a>),
    /// The last move has been taken back, and a variation replaces it.
    VariationStart,
    /// The board is again as it was before the variation.
    VariationEnd,
    /// As `VariationEnd`, but the variation ends early, at a fault such as an illegal move. A warning
    /// has the cause, and [`Replay::dropped_text`] the rest of the variation.
    VariationDropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lines {
    Main,
    All,
}

/// Where a line stands.
#[derive(Clone, Copy, Debug)]
struct Line<P> {
    board: P,
    /// The board before the last move; kept up only if variations are replayed.
    before: P,
}

/// The events of one game, with each move checked. Made by [`RawGame::mainline`] and [`RawGame::replay`].
///
/// After an error it ends, with the board and the warnings as they stood.
///
/// ```
/// use skaki::pgn::{Event, Reader};
///
/// let game = Reader::new().stream(b"1. f3 e5 2. g4 (2. e4) Qh4# 0-1").next().unwrap();
/// let mut replay = game.mainline();
/// let mut checks = 0;
/// while let Some(event) = replay.next().transpose()? {
///     checks += u32::from(matches!(event, Event::Move(_)) && replay.board().is_check());
/// }
/// assert_eq!(checks, 1);
/// # Ok::<(), skaki::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Replay<'a, P: Playable = Board> {
    game: &'a RawGame<'a, P>,
    parser: Parser<'a>,
    line: Line<P>,
    lines: Lines,
    /// The lines that the open variations interrupt, each with the offset of the `(`.
    outer: Vec<(Line<P>, usize)>,
    last_move: Option<P::Move>,
    /// Where the last move or bracket ended, and where the last move number did.
    move_end: usize,
    number_end: usize,
    /// By how much the last wrong move number was too high, as in a game that goes on from a diagram.
    number_excess: i64,
    /// The text of the last move, if proofreading found it to be standard SAN.
    proofread_san: Option<San>,
    /// What was passed over of the last variation that had a fault.
    dropped: Option<Range<usize>>,
}

impl<P: Playable> RawGame<'_, P> {
    /// Replays the main line, with its comments and glyphs. Variations must be closed, but what they
    /// hold is not given, and only a strict reader checks it. It allocates nothing for a clean game.
    #[inline]
    pub fn mainline(&self) -> Replay<'_, P> {
        Replay::new(self, Lines::Main, self.framed.options.strictness)
    }

    /// Replays everything, variations included.
    #[inline]
    pub fn replay(&self) -> Replay<'_, P> {
        Replay::new(self, Lines::All, self.framed.options.strictness)
    }

    /// Replays everything with all warnings, as a tree has them.
    pub(in crate::pgn) fn proofreading_replay(&self) -> Replay<'_, P> {
        let strictness = self.framed.options.strictness;
        Replay::new(self, Lines::All, strictness.max(Strictness::Proofreading))
    }

    /// The same for a [fragment](super::Reader::fragment), whose moves go on from `start`.
    pub(in crate::pgn) fn proofreading_replay_from(&self, start: P) -> Replay<'_, P> {
        let mut replay = self.proofreading_replay();
        replay.line.board = start;
        replay
    }
}

impl<'a, P: Playable> Replay<'a, P> {
    #[inline]
    fn new(game: &'a RawGame<'a, P>, lines: Lines, strictness: Strictness) -> Self {
        let mut replay = Self::at_start(game, lines, strictness);
        game.settle_language(&mut replay.parser);
        replay
    }

    #[inline(always)]
    fn at_start(game: &'a RawGame<'a, P>, lines: Lines, strictness: Strictness) -> Self {
        let board = P::default();
        let mut replay = Self {
            parser: Parser::new(&game.framed, strictness, Numbers::Shown),
            line: Line {
                board,
                before: board,
            },
            lines,
            game,
            outer: Vec::new(),
            last_move: None,
            move_end: 0,
            number_end: 0,
            number_excess: 0,
            proofread_san: None,
            dropped: None,
        };
        if game.framed.frame.header.has_setup
            && let Err(error) = replay.parser.report.set_up(&mut replay.line.board)
            && !replay.parser.has_failed()
        {
            replay.parser.fail_at_once(error);
        }
        replay
    }

    /// The position after the last event; before the first, the game's start.
    #[inline]
    #[must_use]
    pub fn board(&self) -> &P {
        &self.line.board
    }

    /// How many variations are open: 0 on the main line.
    #[inline]
    #[must_use]
    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// The warnings so far. They are complete once the iterator has ended.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.parser.report.warnings
    }

    /// What the latest [`Event::VariationDropped`] passed over: the text from the fault, with its move
    /// number, up to the closing bracket.
    ///
    /// ```
    /// let game = skaki::pgn::Reader::new().stream("1. e4 (1. d4 d5 2. Ke3 {why}) e5 *").next().unwrap();
    /// let mut replay = game.replay();
    /// replay.try_for_each(|event| event.map(drop))?;
    /// assert_eq!(replay.dropped_text().unwrap(), "2. Ke3 {why}");
    /// # Ok::<(), skaki::pgn::Error>(())
    /// ```
    #[must_use]
    pub fn dropped_text(&self) -> Option<Text<'a>> {
        Some(self.parser.report.game.text_at(self.dropped.clone()?))
    }

    /// Plays the remaining moves, and gives the last position of the main line.
    ///
    /// # Errors
    /// The remaining moves have an error.
    #[inline]
    pub fn finish(mut self) -> Result<P, Error> {
        self.try_for_each(|event| event.map(drop))?;
        Ok(self.line.board)
    }

    pub(in crate::pgn) fn into_warnings(self) -> Vec<Warning> {
        self.parser.report.warnings
    }

    pub(in crate::pgn) fn game(&self) -> &'a RawGame<'a, P> {
        self.game
    }

    /// Whether a move or a null move has been played.
    pub(in crate::pgn) fn has_begun(&self) -> bool {
        self.move_end > 0
    }

    /// Whether the next move's number has been read.
    pub(in crate::pgn) fn is_after_number(&self) -> bool {
        self.number_end > self.move_end
    }

    /// The standard notation of `mv`, which a [proofreading replay](RawGame::proofreading_replay) has just given.
    #[inline]
    pub(in crate::pgn) fn last_san(&self, mv: P::Move) -> San {
        self.proofread_san
            .unwrap_or_else(|| self.line.before.san(mv))
    }

    pub(in crate::pgn) fn tree_is_full(&mut self) -> Error {
        self.parser
            .report
            .error(ErrorKind::TreeFull, self.move_end..self.move_end)
    }

    /// The error for a move that was just played, but that a rule set forbids.
    pub(in crate::pgn) fn forbid_last_move(&mut self, reason: IllegalMove) -> Error {
        let text = &self.game.as_bytes()[..self.move_end];
        let before = text
            .iter()
            .rposition(|byte| byte.is_ascii_whitespace() || b".)}]".contains(byte));
        let span = before.map_or(0, |before| before + 1)..self.move_end;
        self.parser
            .report
            .error(ErrorKind::IllegalMove(reason.into()), span)
    }

    fn proofreads(&self) -> bool {
        self.parser.report.strictness > Strictness::Forgiving
    }

    #[inline(always)]
    fn peek(&self) -> Option<Plain<'a>> {
        let board = &self.line.board;
        let is_due = |word| number::is_plain_number(word, board.fullmove_number(), board.turn());
        self.parser.lexer.peek(is_due)
    }

    #[inline(always)]
    fn next_plain(&mut self) -> Option<Event<'a, P::Move>> {
        match self.peek()? {
            Plain::Comment(text, end) => Some(Event::Comment(self.parser.take_comment(text, end))),
            Plain::Word(word) => self.play_word(word, word.spaced_len()?),
        }
    }

    /// As [`next_plain`](Self::next_plain), but it marks more text if need be, and takes the move in `Nf3!` too.
    fn next_clean(&mut self) -> Option<Event<'a, P::Move>> {
        self.parser.lexer.refill();
        match self.peek()? {
            Plain::Comment(text, end) => Some(Event::Comment(self.parser.take_comment(text, end))),
            Plain::Word(word) => {
                let event = self.play_word(word, word.delimited_len()?)?;
                self.parser.lexer.mind_glued_token();
                Some(event)
            }
        }
    }

    #[inline(always)]
    fn play_word(&mut self, word: Word<'_>, len: usize) -> Option<Event<'a, P::Move>> {
        let mv = self.plain_move(word.bits(), len)?;
        let end = self.parser.take_move(word, len);
        Some(self.play(mv, end))
    }

    #[inline(always)]
    fn plain_move(&mut self, word: u64, len: usize) -> Option<P::Move> {
        let board = &self.line.board;
        if !self.proofreads() {
            return board.resolve_plain_san(word, len);
        }
        let mv = board.resolve_exact_san(word, len)?;
        self.proofread_san = Some(San::spelt(word & !(u64::MAX << (8 * len))));
        Some(mv)
    }

    #[inline(always)]
    fn play(&mut self, mv: P::Move, end: usize) -> Event<'a, P::Move> {
        if self.lines == Lines::All {
            self.line.before = self.line.board;
        }
        self.line.board.play_unchecked(mv);
        (self.last_move, self.move_end) = (Some(mv), end);
        Event::Move(mv)
    }
}

impl<'a, P: Playable> Iterator for Replay<'a, P> {
    type Item = Result<Event<'a, P::Move>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self.next_plain() {
            Some(event) => Some(Ok(event)),
            None => self
                .next_unusual()
                .map_err(|error| self.parser.fail(error))
                .transpose(),
        }
    }
}

impl<P: Playable> FusedIterator for Replay<'_, P> {}
