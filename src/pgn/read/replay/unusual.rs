//! The replay of what the fast path declines: variations, glyphs, repairs and faults.

use core::ops::Range;

use super::{Event, Lines, Replay};
use crate::{
    Color, Playable,
    notation::{San, SanRepairs},
    pgn::{
        lex::{Lexeme, next_lexeme, number},
        read::{
            error::Error,
            framed_game::FramedGame,
            kinds::{ErrorKind, WarningKind},
            parser::{Parsed, Token},
        },
    },
};

impl<'a, P: Playable> Replay<'a, P> {
    #[inline(never)]
    pub(super) fn next_unusual(&mut self) -> Result<Option<Event<'a, P::Move>>, Error> {
        loop {
            if let Some(event) = self.next_clean() {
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
        let resolved = match game.options.language {
            language if language.is_english() => san.resolve(board),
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
        let mut repairs = spelling | san.mismatches(&self.line.board, mv);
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
        let FramedGame { bytes, frame, .. } = self.parser.report.game;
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
                    .parse_san_in(&game.text_at(word).to_str(), game.options.language)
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
