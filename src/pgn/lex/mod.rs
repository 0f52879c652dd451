//! The lexer. [`lexeme`] and [`tag`] are the grammar; [`Lexer`] runs ahead of it through clean text.

pub(super) mod blocks;
pub(super) mod chars;
pub(super) mod comment;
mod ending;
mod lexeme;
mod lexer;
pub(super) mod tag;
#[cfg(test)]
pub(super) mod tests;
mod word;

pub(super) use lexeme::{Lexeme, next_lexeme};
pub(super) use lexer::{Lexer, Plain};

/// No decision about what starts at an offset looks further past it than this. So a game whose
/// end has this many bytes after it is complete, whatever comes next.
pub(super) const LOOKAHEAD: usize = 128;

/// As much of the line from `at` as may be looked at.
pub(super) fn line_ahead(bytes: &[u8], at: usize) -> &[u8] {
    let ahead = &bytes[at..bytes.len().min(at + LOOKAHEAD)];
    &ahead[..chars::end_of_line(ahead, 0)]
}
