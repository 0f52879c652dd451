//! The replay of what the fast path declines: variations, glyphs, repairs and faults.

use core::{mem, ops::Range};

use super::{Event, Interrupted, Lines, Replay};
use crate::{
    Color, Playable, PlayableMove,
    notation::{San, SanRepairs},
    pgn::{
        lex::number,
        read::{
            error::Error,
            framed_game::FramedGame,
            kinds::{ErrorKind, WarningKind},
            parser::{Parsed, Token},
        },
    },
};

/// A cause, and the text at fault.
type Fault = (ErrorKind, Range<usize>);

impl<'a, P: Playable> Replay<'a, P> {
    #[inline(never)]
    pub(super) fn next_unusual(&mut self) -> Result<Option<Event<'a, P::Move>>, Error> {
        // After `…`, even a clean move has to be looked at.
        let mut may_be_clean = true;
        loop {
            if may_be_clean && let Some(event) = self.next_clean() {
                return Ok(Some(event));
            }
            let (parsed, span) = self.parser.parse()?;
            may_be_clean = !matches!(parsed, Parsed::Again);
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
                    if let Some((cause, span)) = self.number(number, span)? {
                        return self.refuse(cause, span).map(Some);
                    }
                }
                Parsed::Fault(cause) => return self.refuse(cause, span).map(Some),
                Parsed::EnPassant if !self.last_move.is_some_and(PlayableMove::is_en_passant) => {
                    return self.refuse(ErrorKind::NotEnPassant, span).map(Some);
                }
                Parsed::EnPassant | Parsed::Again => {}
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
                self.outer.push(Interrupted {
                    line: self.line,
                    number_excess: self.number_excess,
                    open: span.start,
                });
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
        if let Some(outer) = self.outer.pop() {
            (self.line, self.number_excess) = (outer.line, outer.number_excess);
            (self.last_move, self.move_end) = (None, end);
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
            if let Some(cause) = self.fault_of_side(span.clone(), false) {
                return self.refuse(cause, span);
            }
            self.warn_of_side(dots..span.end)?;
        }
        if let Some(mv) = self
            .parser
            .english_word(&span)
            .and_then(|word| self.play_plain(word, span.start, span.len()))
        {
            return Ok(Event::Move(mv));
        }
        let (game, board) = (self.parser.report.game, &self.line.board);
        // Whether another language's small letter could be a piece is decided from the text.
        let resolved = match *self.parser.language {
            language if language.is_english() => san.resolve(board),
            language => board.parse_san_in(&game.text_at(span.clone()).to_str(), language),
        };
        let mv = match resolved {
            Ok(mv) => mv,
            Err(_) if self.continues_line(span.clone()) => {
                return self.refuse(ErrorKind::Continuation, span);
            }
            Err(_) if san.is_drop() && game.tag("Variant").is_none() => {
                return self.refuse(
                    ErrorKind::MissingVariant {
                        variant: "Crazyhouse",
                    },
                    span,
                );
            }
            Err(cause) => return self.refuse(ErrorKind::IllegalMove(cause), span),
        };
        if spelling.contains(SanRepairs::EN_PASSANT_SUFFIX) && !mv.is_en_passant() {
            return self.refuse(ErrorKind::NotEnPassant, span);
        }
        let mut repairs = spelling | san.mismatches(&self.line.board, mv);
        if !self.proofreads() {
            repairs -= SanRepairs::WRONG_CHECK_MARK | SanRepairs::NEEDLESS_ORIGIN;
        }
        self.parser.warn_of_move(repairs, span.clone())?;
        self.line.before = self.line.board;
        self.line.board.play_unchecked(mv);
        self.note_move(mv, span.end);
        self.last_len = 0;
        Ok(Event::Move(mv))
    }

    /// Checks a move number, and gives the fault that it shows, if any.
    fn number(&mut self, number: u32, span: Range<usize>) -> Result<Option<Fault>, Error> {
        self.number_end = span.end;
        let FramedGame { bytes, frame, .. } = self.parser.report.game;
        let (side, dots_end) = number::dots_after(&bytes[..frame.movetext.end], span.end);
        let (turn, expected) = (self.line.board.turn(), self.line.board.fullmove_number());
        // The board's counter stops at its greatest value, and the text's need not.
        let is_right = number == expected || number > expected && expected == u32::from(u16::MAX);
        let is_wrong_side = side.is_some_and(|side| side != turn);
        // Some people write `5. O-O 5. O-O`.
        let is_habit = is_right && turn == Color::Black && self.has_begun();
        if is_wrong_side
            && let Some(word) = self.parser.move_after(dots_end)
            && let Some(cause) = self.fault_of_side(word.clone(), is_habit)
        {
            return Ok(Some((cause, word)));
        }
        if !is_right {
            let excess = i64::from(number) - i64::from(expected);
            let is_in_step = mem::replace(&mut self.number_excess, excess) == excess;
            let is_numbering =
                (is_in_step || !self.has_begun()) && self.parser.move_after(span.end).is_some();
            if side.is_none() && !is_in_step && number::is_numeric_move(&bytes[span.clone()]) {
                return Ok(Some((ErrorKind::NumericMove, span)));
            } else if side.is_none() && !is_numbering {
                return Ok(Some((ErrorKind::StrayNumber { expected }, span)));
            } else if let Some(comment) = self.parser.nested_comment.clone()
                && excess > 0
                && !is_in_step
                && self.has_begun()
            {
                return Ok(Some((ErrorKind::UnclosedComment, comment)));
            } else if self.proofreads() {
                let kind = WarningKind::MoveNumber { expected };
                self.parser.report.warn(kind, span.clone())?;
            }
        }
        if is_wrong_side {
            self.warn_of_side(span.start..dots_end)?;
        }
        Ok(None)
    }

    /// What is wrong with a move whose dots give it to the side that is not to move, unless a warning will do.
    fn fault_of_side(&self, word: Range<usize>, is_habit: bool) -> Option<ErrorKind> {
        let (board, mut passed) = (&self.line.board, self.line.board);
        if self.continues_line(word.clone()) {
            return Some(ErrorKind::Continuation);
        }
        let suits_both = !is_habit
            && passed.play_null().is_ok()
            && self.is_legal_on(&passed, word.clone())
            && self.is_legal_on(board, word);
        suits_both.then(|| ErrorKind::AmbiguousSide { turn: board.turn() })
    }

    fn warn_of_side(&mut self, span: Range<usize>) -> Result<(), Error> {
        let turn = self.line.board.turn();
        self.parser
            .report
            .warn(WarningKind::WrongSide { turn }, span)
    }

    fn is_legal_on(&self, board: &P, word: Range<usize>) -> bool {
        let text = self.parser.report.game.text_at(word).to_str();
        board.parse_san_in(&text, *self.parser.language).is_ok()
    }

    /// Whether `word` is a variation's first move, and can be played after the move that it should replace.
    fn continues_line(&self, word: Range<usize>) -> bool {
        self.outer.last().is_some_and(|outer| {
            self.move_end == outer.open + 1 && self.is_legal_on(&outer.line.board, word)
        })
    }

    /// A fault costs the rest of its variation; on the main line, or for a strict reader, the game.
    #[cold]
    fn refuse(
        &mut self,
        cause: ErrorKind,
        span: Range<usize>,
    ) -> Result<Event<'a, P::Move>, Error> {
        let open = self.outer.last().map_or(0, |outer| outer.open);
        self.dropped = Some(self.parser.drop_variation(cause, span, open)?);
        self.leave_variation(self.parser.lexer.offset());
        Ok(Event::VariationDropped)
    }
}
