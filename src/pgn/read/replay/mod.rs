//! Tokens checked against the board.

mod clean;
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
    pgn::values::{Nag, RawComment, Text},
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
    /// The board before the last move; the fast path keeps it up only for variations.
    before: P,
}

/// A line that an open variation interrupts.
#[derive(Clone, Copy, Debug)]
struct Interrupted<P> {
    line: Line<P>,
    number_excess: i64,
    /// The offset of the `(`.
    open: usize,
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
    outer: Vec<Interrupted<P>>,
    last_move: Option<P::Move>,
    /// Where the last move or bracket ended, and where the last move number did.
    move_end: usize,
    number_end: usize,
    /// By how much the last wrong move number was too high, as in a game that goes on from a diagram.
    number_excess: i64,
    /// The last move is so many bytes of this little-endian word; none if it needed the slow path.
    last_word: u64,
    last_len: usize,
    /// The comment after the last move, if that has been read along with it.
    next_comment: Option<&'a [u8]>,
    /// Whether a variation may come, and need the board before a move.
    keeps_before: bool,
    /// What was passed over of the last variation that had a fault.
    dropped: Option<Range<usize>>,
}

impl<P: Playable> RawGame<'_, P> {
    /// Replays the main line, with its comments and glyphs. Variations must be closed, but what they
    /// hold is not given, and only a strict reader checks it. It allocates nothing for a clean game.
    #[inline]
    #[doc(alias = "mainline_moves")]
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
            parser: Parser::new(&game.framed, strictness),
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
            last_word: 0,
            last_len: 0,
            next_comment: None,
            keeps_before: lines == Lines::All && game.framed.frame.may_branch,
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
        match self.last_len {
            0 => self.line.before.san(mv),
            len => San::spelt(self.last_word & !(u64::MAX << (8 * len))),
        }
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
}

impl<'a, P: Playable> Iterator for Replay<'a, P> {
    type Item = Result<Event<'a, P::Move>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(text) = self.next_comment {
            self.next_comment = None;
            return Some(Ok(Event::Comment(self.parser.brace_comment(text))));
        }
        match self.step() {
            Some(mv) => Some(Ok(Event::Move(mv))),
            None => self
                .next_unusual()
                .map_err(|error| self.parser.fail(error))
                .transpose(),
        }
    }
}

impl<P: Playable> FusedIterator for Replay<'_, P> {}
