//! The syntax of movetext, with no board.

mod variations;

use core::ops::Range;

use super::{
    error::Error,
    framed_game::FramedGame,
    kinds::{ErrorKind, WarningKind},
    reader::Strictness,
    report::Report,
};
use crate::{
    notation::{Language, San, SanRepairs},
    pgn::{
        frame::{Ending, Found, comment_end, is_kept_as_comment, tag_at},
        lex::{Lexeme, Lexer, Plain, Word, move_after, number::is_numeric_move},
        values::{
            Charset, CommentKind, Nag, RawComment, Text,
            chars::{byte_at, skip_space},
            marker_text,
        },
    },
};

/// A piece of movetext, not checked against any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token<'a> {
    /// A move.
    San(San),
    /// A pass: `--` or `Z0`.
    NullMove,
    /// A glyph, however it was written.
    Nag(Nag),
    /// A comment.
    Comment(RawComment<'a>),
    /// `(`: what follows replaces the last move.
    VariationStart,
    /// `)`
    VariationEnd,
}

/// What the grammar reads next.
pub(super) enum Parsed<'a> {
    Token(Token<'a>),
    /// A move, with the repairs that its spelling needed, of which nobody has been warned yet.
    Move(San, SanRepairs),
    Number(u32),
    EnPassant,
    /// A fault that costs only the variation that it is in, if any.
    Fault(ErrorKind),
    /// Nothing to give: look again.
    Again,
    End,
}

/// Reads the tokens of one game's movetext, and checks how they fit together.
#[derive(Clone, Debug)]
pub(super) struct Parser<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) report: Report<'a>,
    depth: usize,
    /// Whether the line that is being read has a move yet.
    pub(super) has_move: bool,
    /// The offset of the outermost `(` that is still open.
    pub(super) outer_open: usize,
    phase: Phase,
    /// A comment that holds a `{`, until a `}` is found to go with that.
    pub(super) nested_comment: Option<Range<usize>>,
    pub(super) language: &'a Language,
    /// The game's, at hand for its comments.
    encoding: Charset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
    Moves,
    /// After a phrase such as `Black resigns`.
    Told,
    /// After the result's marker.
    Marked,
    /// With an error that has yet to be given.
    Failed(Error),
    Done,
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn new(game: &'a FramedGame<'a>, strictness: Strictness) -> Self {
        let lexer = Lexer::new(&game.bytes, game.frame.movetext.clone());
        let report = Report::new(game, strictness);
        let mut parser = Self {
            lexer,
            report,
            depth: 0,
            has_move: false,
            outer_open: 0,
            phase: Phase::Moves,
            nested_comment: None,
            language: &Language::ENGLISH,
            encoding: game.encoding.of_bytes(),
        };
        if let Some(language) = &game.options.language {
            parser.set_language(language);
        }
        if let Err(error) = parser.report.check_opening() {
            parser.fail_at_once(error);
        }
        parser
    }

    pub(super) fn set_language(&mut self, language: &'a Language) {
        self.language = language;
        if !language.is_english() {
            self.lexer.stop_running_ahead();
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        matches!(self.phase, Phase::Failed(_))
    }

    /// Makes `error` the first and only item.
    pub(super) fn fail_at_once(&mut self, error: Error) {
        self.enter(Phase::Failed(error));
    }

    /// Ends the game at `error`.
    #[cold]
    pub(super) fn fail(&mut self, error: Error) -> Error {
        if self.phase != Phase::Done && self.report.game.refusal.is_none() {
            // A strict reader's second error is of no interest.
            _ = self.report.check_text_below();
        }
        self.enter(Phase::Done);
        error
    }

    fn enter(&mut self, phase: Phase) {
        self.lexer.stop_running_ahead();
        self.phase = phase;
    }

    #[inline(always)]
    fn take_comment(&mut self, text: &'a [u8], end: usize) -> RawComment<'a> {
        self.lexer.take_comment(end);
        self.brace_comment(text)
    }

    #[inline(always)]
    pub(super) fn brace_comment(&self, text: &'a [u8]) -> RawComment<'a> {
        RawComment {
            text: Text::new(text, self.encoding),
            kind: CommentKind::Braces,
        }
    }

    /// Moves past a move of `len` bytes.
    #[inline(always)]
    fn take_move(&mut self, word: Word<'_>, len: usize) {
        self.has_move = true;
        self.lexer.take_word(word, len);
    }

    #[inline(always)]
    pub(super) fn comment(&self, text: Range<usize>, kind: CommentKind) -> RawComment<'a> {
        RawComment {
            text: self.report.game.text_at(text),
            kind,
        }
    }

    pub(super) fn parse(&mut self) -> Result<(Parsed<'a>, Range<usize>), Error> {
        match &self.phase {
            Phase::Done => return Ok((Parsed::End, 0..0)),
            Phase::Failed(error) => return Err(error.clone()),
            _ if self.lexer.is_at_end() => return Ok((self.end()?, 0..0)),
            _ => {}
        }
        let (lexeme, span) = self.lex();
        if let Ending::Marker {
            span: score,
            found: Found::Tagged,
            ..
        } = &self.report.game.frame.ending
            && score.start == span.start
        {
            self.lexer.jump_to(score.end);
            self.enter(Phase::Marked);
            self.report
                .warn(WarningKind::UnusualResult, score.clone())?;
            return Ok((Parsed::Again, span));
        }
        Ok((self.interpret(lexeme, span.clone())?, span))
    }

    /// The next lexeme of the movetext, which starts at the first comment even if more tags follow that.
    pub(super) fn lex(&mut self) -> (Lexeme, Range<usize>) {
        let FramedGame { bytes, frame, .. } = self.report.game;
        while self.lexer.offset() < frame.header.span.end
            && let at = skip_space(bytes, self.lexer.offset())
            && at < frame.header.span.end
            && comment_end(bytes, at).is_none()
        {
            let tag = tag_at(bytes, at);
            self.lexer.jump_to(tag.span.end);
            if is_kept_as_comment(bytes, &tag) {
                return (Lexeme::Tag, tag.span);
            }
        }
        let (lexeme, span) = self.lexer.next();
        if lexeme == Lexeme::BraceComment && bytes[span.start + 1..span.end].contains(&b'{') {
            self.nested_comment = Some(span.clone());
        }
        (lexeme, span)
    }

    fn interpret(&mut self, lexeme: Lexeme, span: Range<usize>) -> Result<Parsed<'a>, Error> {
        let Range { start, end } = span;
        let bytes = &*self.report.game.bytes;
        let is_over = self.depth == 0 && self.phase != Phase::Moves;
        let (parsed, warning) = match lexeme {
            Lexeme::End => return self.end(),
            Lexeme::Word | Lexeme::NullMove if is_over => {
                return Err(self.report.error(ErrorKind::MovesAfterResult, span));
            }
            Lexeme::Tag if end <= self.report.game.frame.header.span.end => {
                self.remark(span.clone(), CommentKind::Line)
            }
            Lexeme::Word | Lexeme::Tag => return Ok(self.word(span)),
            // In several languages this is the queen, and not Scid's diagram.
            Lexeme::Sign(_) if bytes[start] == b'D' && !self.language.is_english() => {
                return Ok(self.word(span));
            }
            Lexeme::StrayBrace => {
                // In `{ a {b} e5 }`, what looks like a move is part of the comment.
                let nested = self.nested_comment.take();
                if nested.is_some_and(|comment| skip_space(bytes, comment.end) < start) {
                    return Ok(self.word(span));
                }
                (Parsed::Again, Some(WarningKind::StrayBracket))
            }
            Lexeme::DrawOffer => (
                self.remark(span.clone(), CommentKind::Braces).0,
                Some(WarningKind::DrawOffer),
            ),
            Lexeme::Open => return self.open(span),
            Lexeme::Close => return self.close(span),
            Lexeme::UnclosedComment => {
                return Err(self
                    .report
                    .error(ErrorKind::UnclosedComment, self.report.trimmed(span)));
            }
            Lexeme::Number(_)
                if is_numeric_move(&bytes[span.clone()])
                    && self.move_after(end).is_none()
                    && byte_at(bytes, end) != b'.' =>
            {
                (Parsed::Fault(ErrorKind::NumericMove), None)
            }
            Lexeme::Number(number) => (Parsed::Number(number), None),
            Lexeme::NullMove => {
                self.has_move = true;
                (Parsed::Token(Token::NullMove), Some(WarningKind::NullMove))
            }
            Lexeme::Nag(nag) => {
                let warning = match byte_at(bytes, end) {
                    _ if bytes[start] != b'$' => None,
                    b'.' => Some(WarningKind::Separator),
                    next => next
                        .is_ascii_alphabetic()
                        .then_some(WarningKind::MissingSpace),
                };
                (Parsed::Token(Token::Nag(nag)), warning)
            }
            Lexeme::Sign(nag) => (Parsed::Token(Token::Nag(nag)), Some(WarningKind::Sign)),
            Lexeme::BraceComment => {
                if self.nested_comment.as_ref() == Some(&span) {
                    self.report
                        .warn(WarningKind::BraceInComment, span.clone())?;
                }
                self.remark(start + 1..end - 1, CommentKind::Braces)
            }
            Lexeme::LineComment => self.remark(start + 1..end, CommentKind::Line),
            Lexeme::Marker(result) if self.depth == 0 => {
                self.enter(Phase::Marked);
                let warning = if bytes[span.clone()] != *marker_text(result).as_bytes() {
                    Some(WarningKind::ResultSpelling)
                } else {
                    let is_glued = bytes[..start].last().is_some_and(u8::is_ascii_alphanumeric);
                    (is_glued && result.is_some()).then_some(WarningKind::MissingSpace)
                };
                (Parsed::Again, warning)
            }
            Lexeme::Marker(_) | Lexeme::Phrase(_) => {
                if self.depth == 0 {
                    self.enter(Phase::Told);
                }
                (
                    self.remark(span.clone(), CommentKind::Braces).0,
                    Some(WarningKind::ResultAsComment),
                )
            }
            Lexeme::EscapeLine => (
                self.remark(span.clone(), CommentKind::Line).0,
                Some(WarningKind::EscapeLine),
            ),
            Lexeme::EnPassant => (Parsed::EnPassant, Some(WarningKind::LooseMark)),
            Lexeme::CheckMark => (Parsed::Again, Some(WarningKind::LooseMark)),
            Lexeme::Separator => (Parsed::Again, Some(WarningKind::Separator)),
        };
        warning.map_or(Ok(()), |kind| self.report.warn(kind, span))?;
        Ok(parsed)
    }

    /// The move that the number which ends at `at` announces.
    pub(super) fn move_after(&self, at: usize) -> Option<Range<usize>> {
        let FramedGame { bytes, frame, .. } = self.report.game;
        move_after(&bytes[..frame.movetext.end], at)
    }

    fn remark(&self, text: Range<usize>, kind: CommentKind) -> (Parsed<'a>, Option<WarningKind>) {
        let warning = (self.phase == Phase::Marked).then_some(WarningKind::CommentAfterResult);
        (
            Parsed::Token(Token::Comment(self.comment(text, kind))),
            warning,
        )
    }

    /// A move that the fast path left, such as the one in `Nf3$1`, may still be clean.
    pub(super) fn english_word(&self, span: &Range<usize>) -> Option<u64> {
        self.lexer
            .word_at(span.start)
            .filter(|_| self.language.is_english())
    }

    fn word(&mut self, span: Range<usize>) -> Parsed<'a> {
        let game = self.report.game;
        let plain = (self.english_word(&span)).and_then(|word| San::parse_plain(word, span.len()));
        let read = match plain {
            Some(san) => Ok((san, SanRepairs::empty())),
            None => San::parse_in(&game.text_at(span).to_str(), *self.language),
        };
        self.has_move |= read.is_ok();
        match read {
            Ok((san, repairs)) => Parsed::Move(san, repairs),
            Err(cause) => Parsed::Fault(ErrorKind::UnknownToken(cause)),
        }
    }

    fn end(&mut self) -> Result<Parsed<'a>, Error> {
        if self.depth > 0 {
            return Err(self.report.error(
                ErrorKind::UnclosedVariation,
                self.outer_open..self.outer_open + 1,
            ));
        }
        self.enter(Phase::Done);
        self.report.check_ending().map(|()| Parsed::End)
    }

    pub(super) fn warn_of_move(
        &mut self,
        repairs: SanRepairs,
        span: Range<usize>,
    ) -> Result<(), Error> {
        if repairs.is_empty() {
            Ok(())
        } else {
            self.report.warn(WarningKind::Move(repairs), span)
        }
    }

    /// As [`next_plain`](Self::next_plain), but it marks more text if need be, and takes the move in `Nf3!` too.
    pub(super) fn next_clean(&mut self) -> Option<Token<'a>> {
        self.lexer.refill();
        match self.lexer.peek()? {
            Plain::Comment(text, end) => Some(Token::Comment(self.take_comment(text, end))),
            Plain::Word(word) => {
                let len = word.delimited_len()?;
                let san = San::parse_plain(word.bits(), len)?;
                self.take_move(word, len);
                self.lexer.mind_glued_token();
                Some(Token::San(san))
            }
        }
    }

    #[inline(always)]
    pub(super) fn next_plain(&mut self) -> Option<Token<'a>> {
        match self.lexer.peek()? {
            Plain::Comment(text, end) => Some(Token::Comment(self.take_comment(text, end))),
            Plain::Word(word) => {
                let (san, len) = San::parse_spaced(word.bytes)?;
                self.take_move(word, len);
                Some(Token::San(san))
            }
        }
    }
}
