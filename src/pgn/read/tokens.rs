//! The tokens of a game, with no board.

use core::{
    iter::{self, FusedIterator},
    ops::Range,
};

use super::{
    error::Error,
    parser::{Parsed, Parser, Token},
    raw_game::RawGame,
    warning::Warning,
};
use crate::{
    Playable,
    pgn::{
        lex::Lexeme,
        values::{CommentKind, RawComment},
    },
};

/// The tokens of one game's movetext. Made by [`RawGame::tokens`].
///
/// Move numbers and the result are left out. After an error it ends. A token that is not understood
/// ends only the variation that it is in, with a warning.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tokens<'a> {
    parser: Parser<'a>,
}

impl<P: Playable> RawGame<'_, P> {
    /// The movetext as written, with no board: moves are parsed but not checked, unless that is
    /// needed to find the game's [language](super::Reader::language).
    #[inline]
    pub fn tokens(&self) -> Tokens<'_> {
        let game = &self.framed;
        let mut parser = Parser::new(game, game.options.strictness);
        self.settle_language(&mut parser);
        Tokens { parser }
    }

    /// Every comment, whatever else is wrong with the game.
    pub(in crate::pgn) fn comments(&self) -> impl Iterator<Item = RawComment<'_>> {
        let mut parser = self.tokens().parser;
        iter::from_fn(move || {
            loop {
                let (lexeme, Range { start, end }) = parser.lex();
                let (text, kind) = match lexeme {
                    Lexeme::BraceComment => (start + 1..end - 1, CommentKind::Braces),
                    Lexeme::UnclosedComment => (start + 1..end, CommentKind::Braces),
                    Lexeme::LineComment => (start + 1..end, CommentKind::Line),
                    Lexeme::EscapeLine => (start..end, CommentKind::Line),
                    Lexeme::End => return None,
                    _ => continue,
                };
                return Some(parser.comment(text, kind));
            }
        })
    }
}

impl<'a> Tokens<'a> {
    /// The warnings so far. They are complete once the iterator has ended.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.parser.report.warnings
    }

    #[inline(never)]
    fn next_unusual(&mut self) -> Result<Option<Token<'a>>, Error> {
        let parser = &mut self.parser;
        loop {
            if let Some(token) = parser.next_clean() {
                return Ok(Some(token));
            }
            match parser.parse()? {
                (Parsed::Token(token), _) => return Ok(Some(token)),
                (Parsed::Move(san, repairs), span) => {
                    return parser
                        .warn_of_move(repairs, span)
                        .map(|()| Some(Token::San(san)));
                }
                (Parsed::Fault(cause), span) => {
                    parser.drop_variation(cause, span, parser.outer_open)?;
                    return Ok(Some(Token::VariationEnd));
                }
                (Parsed::End, _) => return Ok(None),
                (Parsed::Number(_) | Parsed::EnPassant | Parsed::Again, _) => {}
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self.parser.next_plain() {
            Some(token) => Some(Ok(token)),
            None => self
                .next_unusual()
                .map_err(|error| self.parser.fail(error))
                .transpose(),
        }
    }
}

impl FusedIterator for Tokens<'_> {}
