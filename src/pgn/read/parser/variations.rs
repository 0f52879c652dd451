//! Opening, closing and passing over variations.

use alloc::boxed::Box;
use core::ops::Range;

use super::{Parsed, Parser, Token};
use crate::pgn::{
    lex::{Lexeme, number::start_with_number},
    read::{
        error::Error,
        kinds::{ErrorKind, WarningKind},
        reader::Strictness,
    },
};

impl<'a> Parser<'a> {
    pub(super) fn open(&mut self, span: Range<usize>) -> Result<Parsed<'a>, Error> {
        if !self.has_move {
            // Whoever passes over the rest of the variation must see this bracket.
            self.lexer.jump_to(span.start);
            return Ok(Parsed::Fault(ErrorKind::VariationWithoutMove));
        }
        self.descend(span)?;
        self.has_move = false;
        Ok(Parsed::Token(Token::VariationStart))
    }

    fn descend(&mut self, open: Range<usize>) -> Result<(), Error> {
        let limit = self.report.game.options.limits.variation_depth;
        if self.depth >= limit {
            return Err(self
                .report
                .error(ErrorKind::VariationTooDeep { limit }, open));
        } else if self.depth == 0 {
            self.outer_open = open.start;
        }
        self.depth += 1;
        Ok(())
    }

    pub(super) fn close(&mut self, span: Range<usize>) -> Result<Parsed<'a>, Error> {
        if self.depth == 0 && self.report.strictness == Strictness::Strict {
            return Err(self.report.error(ErrorKind::UnopenedVariation, span));
        } else if self.depth == 0 {
            return (self.report.warn(WarningKind::StrayBracket, span)).map(|()| Parsed::Again);
        } else if !self.has_move {
            self.report.warn(WarningKind::EmptyVariation, span)?;
        }
        (self.depth, self.has_move) = (self.depth - 1, true);
        Ok(Parsed::Token(Token::VariationEnd))
    }

    /// Passes over the rest of the innermost open variation, with no warnings. Only a strict reader
    /// minds what it holds.
    pub(in crate::pgn::read) fn skip_variation(&mut self) -> Result<(), Error> {
        let depth = self.depth;
        self.report.is_muted = true;
        let mut outcome = Ok(());
        while outcome.is_ok() && self.depth >= depth {
            outcome = match self.report.strictness {
                Strictness::Strict => self.check_token(),
                _ => self.skip_token(),
            };
        }
        (self.report.is_muted, self.has_move) = (false, true);
        outcome
    }

    fn check_token(&mut self) -> Result<(), Error> {
        match self.parse()? {
            (Parsed::Move(_, repairs), span) => self.warn_of_move(repairs, span),
            (Parsed::Fault(cause), span) => Err(self.report.error(cause, span)),
            _ => Ok(()),
        }
    }

    fn skip_token(&mut self) -> Result<(), Error> {
        if self.next_clean().is_some() {
            return Ok(());
        }
        match self.lex() {
            (Lexeme::Open, span) => return self.descend(span),
            (Lexeme::Close, _) => self.depth -= 1,
            (Lexeme::StrayBrace, _) => self.nested_comment = None,
            (lexeme @ (Lexeme::UnclosedComment | Lexeme::End), span) => {
                return self.interpret(lexeme, span).map(drop);
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives up the variation that opens at `open`, for a fault at `span`, and gives the text that it
    /// passed over. On the main line, or for a strict reader, the fault is an error.
    #[cold]
    pub(in crate::pgn::read) fn drop_variation(
        &mut self,
        cause: ErrorKind,
        span: Range<usize>,
        open: usize,
    ) -> Result<Range<usize>, Error> {
        if self.depth == 0 || self.report.strictness == Strictness::Strict {
            return Err(self.report.error(cause, span));
        }
        self.skip_variation()?;
        let (report, end) = (&mut self.report, self.lexer.offset());
        let variation = report.carried_text(if report.has_room() {
            open..end
        } else {
            end..end
        });
        let start = start_with_number(&report.game.bytes, span.start);
        let cause = Box::new(cause);
        report.warn(WarningKind::DroppedVariation { cause, variation }, span)?;
        Ok(start..end - 1)
    }
}
