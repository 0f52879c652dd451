//! The syntax of movetext, with no board.

use core::{iter::FusedIterator, ops::Range};

use super::{RawGame, options::Care, report::Report};
use crate::{
    notation::{San, SanRepairs},
    pgn::{
        CommentKind, Error, ErrorKind, Nag, RawComment, Warning, WarningKind,
        frame::tag_at,
        lex::{Lexeme, Lexer, Plain},
        marker_text,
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

/// One step by the grammar.
pub(super) enum Step<'a> {
    Token(Token<'a>),
    /// A move, with the repairs that its spelling needed, of which nobody has been warned yet.
    Move(San, SanRepairs),
    Number(u32),
    EnPassant,
    /// Nothing to give: look again.
    Again,
    End,
}

/// The tokens of one game's movetext. Made by [`RawGame::tokens`].
///
/// Move numbers and the result are left out. After an error it ends.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tokens<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) report: Report<'a>,
    depth: usize,
    /// Whether the line that is being read has a move yet.
    has_move: bool,
    /// The offset of the outermost `(` that is still open.
    outer_open: usize,
    phase: Phase,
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

impl<'a> Tokens<'a> {
    #[inline]
    pub(super) fn new(game: &'a RawGame<'a>, care: Care) -> Self {
        let lexer = Lexer::new(
            &game.bytes,
            game.frame.movetext.clone(),
            care == Care::Forgiving,
        );
        let report = Report::new(game, care);
        let mut tokens = Self {
            lexer,
            report,
            depth: 0,
            has_move: false,
            outer_open: 0,
            phase: Phase::Moves,
        };
        if !game.reader.language.is_english() {
            tokens.lexer.stop_running_ahead();
        }
        if let Err(error) = tokens.report.check_opening() {
            tokens.fail_at_once(error);
        }
        tokens
    }

    /// The warnings so far. They are complete once the iterator has ended.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.report.warnings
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
        if self.phase != Phase::Done && !self.report.game.is_oversized {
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
    pub(super) fn take_comment(&mut self, text: Range<usize>) -> RawComment<'a> {
        self.lexer.take_comment(&text);
        self.comment(text, CommentKind::Braces)
    }

    #[inline(always)]
    pub(super) fn take_move(&mut self, end: usize) {
        self.lexer.take_word(end);
        self.has_move = true;
    }

    #[inline(always)]
    fn comment(&self, text: Range<usize>, kind: CommentKind) -> RawComment<'a> {
        RawComment {
            text: self.report.game.text(text),
            kind,
        }
    }

    pub(super) fn step(&mut self) -> Result<(Step<'a>, Range<usize>), Error> {
        match &self.phase {
            Phase::Done => return Ok((Step::End, 0..0)),
            Phase::Failed(error) => return Err(error.clone()),
            _ => {}
        }
        let (mut lexeme, span) = self.lexer.next();
        if lexeme == Lexeme::Word && span.start < self.report.game.frame.header.span.end {
            lexeme = Lexeme::Tag;
        }
        Ok((self.interpret(lexeme, span.clone())?, span))
    }

    fn interpret(&mut self, lexeme: Lexeme, span: Range<usize>) -> Result<Step<'a>, Error> {
        let Range { start, end } = span;
        let is_over = self.depth == 0 && self.phase != Phase::Moves;
        let (step, warning) = match lexeme {
            Lexeme::End => return self.end(),
            Lexeme::Word | Lexeme::NullMove if is_over => {
                return Err(self.report.error(ErrorKind::MovesAfterResult, span));
            }
            Lexeme::Word => return self.word(span),
            Lexeme::Open => return self.open(span),
            Lexeme::Close => return self.close(span),
            Lexeme::UnclosedComment => {
                return Err(self
                    .report
                    .error(ErrorKind::UnclosedComment, self.report.trimmed(span)));
            }
            Lexeme::Number(number) => (Step::Number(number), None),
            Lexeme::NullMove => {
                self.has_move = true;
                (Step::Token(Token::NullMove), Some(WarningKind::NullMove))
            }
            Lexeme::Nag(nag) => (Step::Token(Token::Nag(nag)), None),
            Lexeme::Sign(nag) => (Step::Token(Token::Nag(nag)), Some(WarningKind::Sign)),
            Lexeme::BraceComment => {
                if self.report.game.bytes[start + 1..end].contains(&b'{') {
                    self.report
                        .warn(WarningKind::BraceInComment, span.clone())?;
                }
                self.remark(start + 1..end - 1, CommentKind::Braces)
            }
            Lexeme::LineComment => self.remark(start + 1..end, CommentKind::Line),
            Lexeme::Marker(result) if self.depth == 0 => {
                self.enter(Phase::Marked);
                let is_standard =
                    self.report.game.bytes[span.clone()] == *marker_text(result).as_bytes();
                (
                    Step::Again,
                    (!is_standard).then_some(WarningKind::ResultSpelling),
                )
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
            Lexeme::EscapeLine => (Step::Again, Some(WarningKind::EscapeLine)),
            Lexeme::EnPassant => (Step::EnPassant, Some(WarningKind::LooseMark)),
            Lexeme::CheckMark => (Step::Again, Some(WarningKind::LooseMark)),
            Lexeme::Separator => (Step::Again, Some(WarningKind::Separator)),
            // Movetext starts at the first comment, even if more tags follow that.
            Lexeme::Tag => {
                self.lexer
                    .jump_to(tag_at(&self.report.game.bytes, start).span.end);
                (Step::Again, None)
            }
        };
        warning.map_or(Ok(()), |kind| self.report.warn(kind, span))?;
        Ok(step)
    }

    fn remark(&self, text: Range<usize>, kind: CommentKind) -> (Step<'a>, Option<WarningKind>) {
        let warning = (self.phase == Phase::Marked).then_some(WarningKind::CommentAfterResult);
        (
            Step::Token(Token::Comment(self.comment(text, kind))),
            warning,
        )
    }

    /// A move that the fast gear left, such as the one in `Nf3!`, may still be clean.
    pub(super) fn english_word(&self, span: &Range<usize>) -> Option<u64> {
        self.lexer
            .word_at(span.start)
            .filter(|_| self.report.game.reader.language.is_english())
    }

    fn word(&mut self, span: Range<usize>) -> Result<Step<'a>, Error> {
        if let Some(san) = self
            .english_word(&span)
            .and_then(|word| San::parse_plain(word, span.len()))
        {
            self.has_move = true;
            return Ok(Step::Move(san, SanRepairs::empty()));
        }
        let game = self.report.game;
        let (san, repairs) = San::parse_in(&game.text(span.clone()).to_str(), game.reader.language)
            .map_err(|cause| self.report.error(ErrorKind::UnknownToken(cause), span))?;
        self.has_move = true;
        Ok(Step::Move(san, repairs))
    }

    fn open(&mut self, span: Range<usize>) -> Result<Step<'a>, Error> {
        let limit = self.report.game.reader.limits.variation_depth;
        if !self.has_move {
            return Err(self.report.error(ErrorKind::VariationWithoutMove, span));
        } else if self.depth >= limit {
            return Err(self
                .report
                .error(ErrorKind::VariationTooDeep { limit }, span));
        } else if self.depth == 0 {
            self.outer_open = span.start;
        }
        (self.depth, self.has_move) = (self.depth + 1, false);
        Ok(Step::Token(Token::VariationStart))
    }

    fn close(&mut self, span: Range<usize>) -> Result<Step<'a>, Error> {
        if self.depth == 0 {
            return Err(self.report.error(ErrorKind::UnopenedVariation, span));
        } else if !self.has_move {
            self.report.warn(WarningKind::EmptyVariation, span)?;
        }
        (self.depth, self.has_move) = (self.depth - 1, true);
        Ok(Step::Token(Token::VariationEnd))
    }

    fn end(&mut self) -> Result<Step<'a>, Error> {
        if self.depth > 0 {
            return Err(self.report.error(
                ErrorKind::UnclosedVariation,
                self.outer_open..self.outer_open + 1,
            ));
        }
        self.enter(Phase::Done);
        self.report.check_ending().map(|()| Step::End)
    }

    /// Reads to the end of the innermost open variation, minding only the syntax, and gives the
    /// offset after it. What is passed over draws no warnings.
    pub(super) fn skip_variation(&mut self) -> Result<usize, Error> {
        let depth = self.depth;
        self.report.is_muted = true;
        let mut outcome = Ok(());
        while outcome.is_ok() && self.depth >= depth {
            outcome = self.next_unusual().map(drop);
        }
        self.report.is_muted = false;
        outcome.map(|()| self.lexer.offset())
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

    #[inline(always)]
    fn next_plain(&mut self) -> Option<Token<'a>> {
        match self.lexer.peek()? {
            Plain::Comment(text) => Some(Token::Comment(self.take_comment(text))),
            Plain::Word { word, start, len } => {
                let san = San::parse_plain(word, len)?;
                self.take_move(start + len);
                Some(Token::San(san))
            }
        }
    }

    #[inline(never)]
    fn next_unusual(&mut self) -> Result<Option<Token<'a>>, Error> {
        loop {
            self.lexer.refill();
            if let Some(token) = self.next_plain() {
                return Ok(Some(token));
            }
            match self.step()? {
                (Step::Token(token), _) => return Ok(Some(token)),
                (Step::Move(san, repairs), span) => {
                    return self
                        .warn_of_move(repairs, span)
                        .map(|()| Some(Token::San(san)));
                }
                (Step::End, _) => return Ok(None),
                (Step::Number(_) | Step::EnPassant | Step::Again, _) => {}
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self.next_plain() {
            Some(token) => Some(Ok(token)),
            None => self
                .next_unusual()
                .map_err(|error| self.fail(error))
                .transpose(),
        }
    }
}

impl FusedIterator for Tokens<'_> {}
