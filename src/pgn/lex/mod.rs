//! The lexer. [`lexeme`] and [`tag`] are the grammar; [`Lexer`] has a fast path through clean text.

pub(super) mod blocks;
pub(super) mod boundary;
pub(super) mod comment;
mod ending;
mod lexeme;
mod lexer;
pub(super) mod number;
pub(super) mod plain_tag;
pub(super) mod tag;
#[cfg(test)]
pub(super) mod tests;

pub(super) use lexeme::{Lexeme, lexemes, move_after, next_lexeme};
pub(super) use lexer::{Lexer, Plain, Word};
