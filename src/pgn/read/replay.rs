//! Tokens checked against the board.

use alloc::{boxed::Box, vec::Vec};
use core::{iter::FusedIterator, ops::Range};

use super::{RawGame, Token, Tokens, options::Care, tokens::Step};
use crate::{
    Board, IllegalMove, Move,
    notation::{San, SanRepairs},
    pgn::{Error, ErrorKind, Nag, RawComment, Warning, WarningKind, lex::Plain, values::setup},
};

/// What happens next in a game that is being replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A legal move has been played.
    Move(Move),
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
    /// As `VariationEnd`, but the variation had an illegal move and does not count. A warning has its text.
    VariationDropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lines {
    Main,
    All,
}

/// Where a line stands.
#[derive(Clone, Copy, Debug)]
struct Line {
    board: Board,
    /// The board before the last move; kept up only if variations are replayed.
    before: Board,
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
pub struct Replay<'a> {
    tokens: Tokens<'a>,
    line: Line,
    lines: Lines,
    /// The lines that the open variations interrupt, each with the offset of the `(`.
    outer: Vec<(Line, usize)>,
    last_move: Option<Move>,
    /// Where the last move or bracket ended, and where the last move number did.
    move_end: usize,
    number_end: usize,
}

impl<'a> Replay<'a> {
    #[inline]
    pub(super) fn new(game: &'a RawGame<'a>, lines: Lines, care: Care) -> Self {
        let line = Line {
            board: Board::START,
            before: Board::START,
        };
        let tokens = Tokens::new(game, care);
        let mut replay = Self {
            tokens,
            line,
            lines,
            outer: Vec::new(),
            last_move: None,
            move_end: 0,
            number_end: 0,
        };
        if game.frame.header.has_setup
            && let Err(error) = replay.set_up()
            && !replay.tokens.has_failed()
        {
            replay.tokens.fail_at_once(error);
        }
        replay
    }

    #[cold]
    fn set_up(&mut self) -> Result<(), Error> {
        let report = &mut self.tokens.report;
        let game = report.game;
        let [fen, variant] = ["FEN", "Variant"].map(|name| game.find_tag(name));
        let [fen_text, variant_text] =
            [&fen, &variant].map(|tag| Some(game.tag_value(tag.as_ref()?).to_str()));
        let (board, repairs) =
            setup::start(fen_text.as_deref(), variant_text.as_deref()).map_err(|kind| {
                let tag = if matches!(kind, ErrorKind::Fen(_)) {
                    &fen
                } else {
                    &variant
                };
                report.error(kind, tag.as_ref().map_or(0..0, |tag| tag.value.clone()))
            })?;
        self.line.board = board;
        let Some(fen) = fen else { return Ok(()) };
        if !repairs.is_empty() {
            report.warn(WarningKind::Fen(repairs), fen.value)?;
        }
        if game.tag("SetUp").is_none_or(|value| value != "1") {
            report.warn(WarningKind::FenWithoutSetUp, fen.span)?;
        }
        Ok(())
    }

    /// The position after the last event; before the first, the game's start.
    #[inline]
    #[must_use]
    pub fn board(&self) -> &Board {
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
        self.tokens.warnings()
    }

    /// Plays the remaining moves, and gives the last position of the main line.
    ///
    /// # Errors
    /// The remaining moves have an error.
    #[inline]
    pub fn finish(mut self) -> Result<Board, Error> {
        self.try_for_each(|event| event.map(drop))?;
        Ok(self.line.board)
    }

    pub(in crate::pgn) fn into_warnings(self) -> Vec<Warning> {
        self.tokens.report.warnings
    }

    /// Whether the next move's number has been read. Only a proofreading replay knows.
    pub(in crate::pgn) fn is_after_number(&self) -> bool {
        self.number_end > self.move_end
    }

    pub(in crate::pgn) fn tree_is_full(&mut self) -> Error {
        self.tokens
            .report
            .error(ErrorKind::TreeFull, self.move_end..self.move_end)
    }

    /// The error for a move that was just played, but that a rule set forbids.
    pub(in crate::pgn) fn forbid_last_move(&mut self, reason: IllegalMove) -> Error {
        let text = &self.tokens.report.game.as_bytes()[..self.move_end];
        let before = text
            .iter()
            .rposition(|byte| byte.is_ascii_whitespace() || b".)}]".contains(byte));
        let span = before.map_or(0, |before| before + 1)..self.move_end;
        self.tokens
            .report
            .error(ErrorKind::IllegalMove(reason.into()), span)
    }

    fn proofreads(&self) -> bool {
        self.tokens.report.care > Care::Forgiving
    }

    #[inline(always)]
    fn next_plain(&mut self) -> Option<Event<'a>> {
        match self.tokens.lexer.peek()? {
            Plain::Comment(text) => Some(Event::Comment(self.tokens.take_comment(text))),
            Plain::Word { word, start, len } => {
                let mv = self.plain_move(word, len)?;
                self.tokens.take_move(start + len);
                Some(self.play(mv, start + len))
            }
        }
    }

    #[inline(always)]
    fn plain_move(&self, word: u64, len: usize) -> Option<Move> {
        let mv = self.line.board.resolve_plain_san(word, len)?;
        (!self.proofreads() || self.is_spelt(mv, word, len)).then_some(mv)
    }

    #[inline(never)]
    fn is_spelt(&self, mv: Move, word: u64, len: usize) -> bool {
        self.line.board.san(mv).as_str().as_bytes() == &word.to_le_bytes()[..len]
    }

    #[inline(always)]
    fn play(&mut self, mv: Move, end: usize) -> Event<'a> {
        if self.lines == Lines::All {
            self.line.before = self.line.board;
        }
        self.line.board.play_unchecked(mv);
        (self.last_move, self.move_end) = (Some(mv), end);
        Event::Move(mv)
    }

    #[inline(never)]
    fn next_unusual(&mut self) -> Result<Option<Event<'a>>, Error> {
        loop {
            if self.tokens.lexer.refill()
                && let Some(event) = self.next_plain()
            {
                return Ok(Some(event));
            }
            let (step, span) = self.tokens.step()?;
            match step {
                Step::End => return Ok(None),
                Step::Move(san, repairs) => return self.written_move(san, repairs, span).map(Some),
                Step::Token(Token::VariationStart) if self.lines == Lines::Main => {
                    self.tokens.skip_variation().map(drop)?
                }
                Step::Token(token) => return self.event(token, span).map(Some),
                Step::Number(number) => self.number(number, span)?,
                Step::EnPassant if !self.last_move.is_some_and(Move::is_en_passant) => {
                    return self.refuse(ErrorKind::NotEnPassant, span).map(Some);
                }
                Step::EnPassant | Step::Again => {}
            }
            if let Some(event) = self.next_plain() {
                return Ok(Some(event));
            }
        }
    }

    fn event(&mut self, token: Token<'a>, span: Range<usize>) -> Result<Event<'a>, Error> {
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
    ) -> Result<Event<'a>, Error> {
        if let Some(mv) = self
            .tokens
            .english_word(&span)
            .and_then(|word| self.plain_move(word, span.len()))
        {
            return Ok(self.play(mv, span.end));
        }
        let (game, board) = (self.tokens.report.game, &self.line.board);
        // Whether another language's small letter could be a piece is decided from the text.
        let resolved = match game.reader.language {
            language if language.is_english() => san.resolve(board),
            language => board.parse_san_in(&game.text(span.clone()).to_str(), language),
        };
        let mv = match resolved {
            Ok(mv) => mv,
            Err(cause) => return self.refuse(ErrorKind::IllegalMove(cause), span),
        };
        if spelling.contains(SanRepairs::EN_PASSANT_SUFFIX) && !mv.is_en_passant() {
            return self.refuse(ErrorKind::NotEnPassant, span);
        }
        let mut repairs = spelling | san.mismatches(&self.line.board, mv);
        if !self.proofreads() {
            repairs -= SanRepairs::WRONG_CHECK_MARK | SanRepairs::NEEDLESS_ORIGIN;
        }
        self.tokens.warn_of_move(repairs, span.clone())?;
        Ok(self.play(mv, span.end))
    }

    fn number(&mut self, number: u32, span: Range<usize>) -> Result<(), Error> {
        self.number_end = span.end;
        let expected = self.line.board.fullmove_number();
        // The board's counter stops at its greatest value, and the text's need not.
        let is_right = number == expected || number > expected && expected == u32::from(u16::MAX);
        if is_right || !self.proofreads() {
            return Ok(());
        }
        self.tokens
            .report
            .warn(WarningKind::MoveNumber { expected }, span)
    }

    /// An impossible move costs its variation; on the main line, or for a strict reader, the game.
    #[cold]
    fn refuse(&mut self, cause: ErrorKind, span: Range<usize>) -> Result<Event<'a>, Error> {
        let Some(&(_, open)) = self
            .outer
            .last()
            .filter(|_| self.tokens.report.care != Care::Strict)
        else {
            return Err(self.tokens.report.error(cause, span));
        };
        let end = self.tokens.skip_variation()?;
        let report = &mut self.tokens.report;
        let variation = report.carried_text(if report.has_room() {
            open..end
        } else {
            end..end
        });
        report.warn(
            WarningKind::DroppedVariation {
                cause: Box::new(cause),
                variation,
            },
            span,
        )?;
        self.leave_variation(end);
        Ok(Event::VariationDropped)
    }
}

impl<'a> Iterator for Replay<'a> {
    type Item = Result<Event<'a>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self.next_plain() {
            Some(event) => Some(Ok(event)),
            None => self
                .next_unusual()
                .map_err(|error| self.tokens.fail(error))
                .transpose(),
        }
    }
}

impl FusedIterator for Replay<'_> {}
