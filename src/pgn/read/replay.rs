//! Tokens checked against the board.

use alloc::vec::Vec;
use core::{iter::FusedIterator, ops::Range};

use super::{
    error::Error,
    kinds::{ErrorKind, WarningKind},
    options::Care,
    parser::{Parsed, Parser, Token},
    raw_game::RawGame,
    warning::Warning,
};
use crate::{
    Board, Color, IllegalMove, Move, Playable,
    notation::{San, SanRepairs},
    pgn::{
        lex::{Lexeme, Numbers, Plain, next_lexeme, number},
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
    parser: Parser<'a>,
    line: Line<P>,
    lines: Lines,
    /// The lines that the open variations interrupt, each with the offset of the `(`.
    outer: Vec<(Line<P>, usize)>,
    last_move: Option<P::Move>,
    /// Where the last move or bracket ended, and where the last move number did.
    move_end: usize,
    number_end: usize,
    /// The text of the last move, if proofreading found it to be standard SAN.
    proofread_san: Option<San>,
    /// What was passed over of the last variation that had a fault.
    dropped: Option<Range<usize>>,
}

impl RawGame<'_> {
    /// Replays the main line, with its comments and glyphs. Variations must be closed, but what they
    /// hold is neither checked nor given. It allocates nothing for a clean game.
    #[inline]
    pub fn mainline(&self) -> Replay<'_> {
        self.mainline_as()
    }

    /// Replays everything, variations included.
    #[inline]
    pub fn replay(&self) -> Replay<'_> {
        self.replay_as()
    }

    /// As [`mainline`](Self::mainline), on a position of type `P`. A `variant::Position` plays the
    /// variant that the game's tags name, or standard chess, so it reads a file that mixes them.
    ///
    /// ```
    /// # #[cfg(feature = "variant")] {
    /// use skaki::{pgn::Reader, variant::Position};
    ///
    /// let text = "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. @e4 *\n\n1. d4 *";
    /// for game in Reader::new().stream(text) {
    ///     let end = game.mainline_as::<Position>().finish()?;
    ///     println!("{}: {end}", end.variant());
    /// }
    /// # }
    /// # Ok::<(), skaki::pgn::Error>(())
    /// ```
    #[inline]
    pub fn mainline_as<P: Playable>(&self) -> Replay<'_, P> {
        Replay::new(self, Lines::Main, self.reader.care)
    }

    /// As [`replay`](Self::replay), on a position of type `P`: see [`mainline_as`](Self::mainline_as).
    #[inline]
    pub fn replay_as<P: Playable>(&self) -> Replay<'_, P> {
        Replay::new(self, Lines::All, self.reader.care)
    }

    /// Replays everything with all warnings, as a tree has them.
    pub(in crate::pgn) fn proofreading_replay<P: Playable>(&self) -> Replay<'_, P> {
        Replay::new(self, Lines::All, self.reader.care.max(Care::Proofreading))
    }

    /// The same for a [fragment](super::Reader::fragment), whose moves go on from `start`.
    pub(in crate::pgn) fn proofreading_replay_from<P: Playable>(&self, start: P) -> Replay<'_, P> {
        let mut replay = self.proofreading_replay();
        replay.line.board = start;
        replay
    }
}

impl<'a, P: Playable> Replay<'a, P> {
    #[inline]
    fn new(game: &'a RawGame<'a>, lines: Lines, care: Care) -> Self {
        let board = P::default();
        let mut replay = Self {
            parser: Parser::new(game, care, Numbers::Shown, P::read_san),
            line: Line {
                board,
                before: board,
            },
            lines,
            outer: Vec::new(),
            last_move: None,
            move_end: 0,
            number_end: 0,
            proofread_san: None,
            dropped: None,
        };
        if game.frame.header.has_setup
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

    pub(in crate::pgn) fn game(&self) -> &'a RawGame<'a> {
        self.parser.report.game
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
        let text = &self.parser.report.game.as_bytes()[..self.move_end];
        let before = text
            .iter()
            .rposition(|byte| byte.is_ascii_whitespace() || b".)}]".contains(byte));
        let span = before.map_or(0, |before| before + 1)..self.move_end;
        self.parser
            .report
            .error(ErrorKind::IllegalMove(reason.into()), span)
    }

    fn proofreads(&self) -> bool {
        self.parser.report.care > Care::Forgiving
    }

    #[inline(always)]
    fn next_plain(&mut self) -> Option<Event<'a, P::Move>> {
        let board = &self.line.board;
        let is_due = |word| number::is_plain_number(word, board.fullmove_number(), board.turn());
        match self.parser.lexer.peek(is_due)? {
            Plain::Comment(text, end) => Some(Event::Comment(self.parser.take_comment(text, end))),
            Plain::Word(word) => {
                let len = word.spaced_len()?;
                let mv = self.plain_move(word.bits(), len)?;
                let end = self.parser.take_move(word, len);
                Some(self.play(mv, end))
            }
        }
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

    #[inline(never)]
    fn next_unusual(&mut self) -> Result<Option<Event<'a, P::Move>>, Error> {
        loop {
            if self.parser.lexer.refill()
                && let Some(event) = self.next_plain()
            {
                return Ok(Some(event));
            }
            let (parsed, span) = self.parser.parse()?;
            match parsed {
                Parsed::End => return Ok(None),
                Parsed::Move(san, repairs) => {
                    return self.written_move(san, repairs, span).map(Some);
                }
                Parsed::Token(Token::VariationStart) if self.lines == Lines::Main => {
                    self.parser.skip_variation()?;
                    (self.last_move, self.move_end) = (None, self.parser.lexer.offset());
                }
                Parsed::Token(token) => return self.event(token, span).map(Some),
                Parsed::Number(number) => {
                    if let Some(first) = self.number(number, span)? {
                        return self.refuse(ErrorKind::Continuation, first).map(Some);
                    }
                }
                Parsed::Fault(cause) => return self.refuse(cause, span).map(Some),
                Parsed::EnPassant if !self.last_move.is_some_and(P::is_en_passant) => {
                    return self.refuse(ErrorKind::NotEnPassant, span).map(Some);
                }
                Parsed::EnPassant | Parsed::Again => {}
            }
            if let Some(event) = self.next_plain() {
                return Ok(Some(event));
            }
        }
    }

    fn event(&mut self, token: Token<'a>, span: Range<usize>) -> Result<Event<'a, P::Move>, Error> {
        Ok(match token {
            Token::San(san) => return self.written_move(san, SanRepairs::empty(), span),
            Token::Nag(nag) => Event::Nag(nag),
            Token::Comment(comment) => Event::Comment(comment),
            Token::NullMove => {
                let before = self.line.board;
                if self.line.board.play_null().is_err() {
                    return self.refuse(ErrorKind::NullMoveInCheck, span);
                }
                (self.line.before, self.last_move, self.move_end) = (before, None, span.end);
                Event::NullMove
            }
            Token::VariationStart => {
                self.outer.push((self.line, span.start));
                (self.line.board, self.last_move, self.move_end) =
                    (self.line.before, None, span.end);
                Event::VariationStart
            }
            Token::VariationEnd => {
                self.leave_variation(span.end);
                Event::VariationEnd
            }
        })
    }

    fn leave_variation(&mut self, end: usize) {
        if let Some((line, _)) = self.outer.pop() {
            (self.line, self.last_move, self.move_end) = (line, None, end);
        }
    }

    fn written_move(
        &mut self,
        san: San,
        spelling: SanRepairs,
        span: Range<usize>,
    ) -> Result<Event<'a, P::Move>, Error> {
        if self.line.board.turn() == Color::White
            && !self.is_after_number()
            && let Some(dots) = number::lone_dots_before(&self.parser.report.game.bytes, span.start)
        {
            if self.continues_line(span.clone()) {
                return self.refuse(ErrorKind::Continuation, span);
            }
            self.warn_of_side(dots..span.end)?;
        }
        if let Some(mv) = self
            .parser
            .english_word(&span)
            .and_then(|word| self.plain_move(word, span.len()))
        {
            return Ok(self.play(mv, span.end));
        }
        let (game, board) = (self.parser.report.game, &self.line.board);
        // Whether another language's small letter could be a piece is decided from the text.
        let resolved = match game.reader.language {
            language if language.is_english() => board.resolve_san(san),
            language => board.parse_san_in(&game.text_at(span.clone()).to_str(), language),
        };
        let mv = match resolved {
            Ok(mv) => mv,
            Err(_) if self.continues_line(span.clone()) => {
                return self.refuse(ErrorKind::Continuation, span);
            }
            Err(cause) => return self.refuse(ErrorKind::IllegalMove(cause), span),
        };
        if spelling.contains(SanRepairs::EN_PASSANT_SUFFIX) && !P::is_en_passant(mv) {
            return self.refuse(ErrorKind::NotEnPassant, span);
        }
        let mut repairs = spelling | self.line.board.san_mismatches(san, mv);
        if !self.proofreads() {
            repairs -= SanRepairs::WRONG_CHECK_MARK | SanRepairs::NEEDLESS_ORIGIN;
        }
        self.parser.warn_of_move(repairs, span.clone())?;
        self.proofread_san = None;
        Ok(self.play(mv, span.end))
    }

    /// Checks a move number. If it shows that a variation continues the line, gives that one's first move.
    fn number(&mut self, number: u32, span: Range<usize>) -> Result<Option<Range<usize>>, Error> {
        self.number_end = span.end;
        let RawGame { bytes, frame, .. } = self.parser.report.game;
        let movetext = &bytes[..frame.movetext.end];
        let (side, dots_end) = number::dots_after(movetext, span.end);
        let is_wrong_side = side.is_some_and(|side| side != self.line.board.turn());
        if is_wrong_side
            && let (Lexeme::Word, first) = next_lexeme(movetext, dots_end)
            && self.continues_line(first.clone())
        {
            return Ok(Some(first));
        }
        let expected = self.line.board.fullmove_number();
        // The board's counter stops at its greatest value, and the text's need not.
        let is_right = number == expected || number > expected && expected == u32::from(u16::MAX);
        if !is_right && self.proofreads() {
            let kind = WarningKind::MoveNumber { expected };
            self.parser.report.warn(kind, span.clone())?;
        }
        if is_wrong_side {
            self.warn_of_side(span.start..dots_end)?;
        }
        Ok(None)
    }

    fn warn_of_side(&mut self, span: Range<usize>) -> Result<(), Error> {
        let turn = self.line.board.turn();
        self.parser
            .report
            .warn(WarningKind::WrongSide { turn }, span)
    }

    /// Whether `word` is a variation's first move, and can be played after the move that it should replace.
    fn continues_line(&self, word: Range<usize>) -> bool {
        let game = self.parser.report.game;
        self.outer.last().is_some_and(|(outer, open)| {
            let play = || {
                outer
                    .board
                    .parse_san_in(&game.text_at(word).to_str(), game.reader.language)
            };
            self.move_end == open + 1 && play().is_ok()
        })
    }

    /// A fault costs the rest of its variation; on the main line, or for a strict reader, the game.
    #[cold]
    fn refuse(
        &mut self,
        cause: ErrorKind,
        span: Range<usize>,
    ) -> Result<Event<'a, P::Move>, Error> {
        let open = self.outer.last().map_or(0, |&(_, open)| open);
        self.dropped = Some(self.parser.drop_variation(cause, span, open)?);
        self.leave_variation(self.parser.lexer.offset());
        Ok(Event::VariationDropped)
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
