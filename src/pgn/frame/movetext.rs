//! Where a game's movetext ends.

use core::ops::Range;

use crate::{
    GameResult,
    pgn::lex::{
        Lexeme, blocks,
        chars::{Gap, byte_at, is_space},
        line_ahead, next_lexeme,
    },
};

/// How a game's movetext ends.
#[derive(Clone, Debug)]
pub(in crate::pgn) enum Ending {
    /// With a result, or `*` for none.
    Marker {
        result: Option<GameResult>,
        span: Range<usize>,
        is_standard: bool,
    },
    /// With no marker, at this offset; maybe after a phrase that tells the result.
    Missing { told: Option<GameResult>, at: usize },
}

/// `has_tags` makes it take more than a line that starts with `1.` to show that another game has begun.
#[inline]
pub(super) fn ending(bytes: &[u8], start: usize, has_tags: bool) -> Ending {
    let after_move_one = start + usize::from(byte_at(bytes, start) == b'1');
    let clean = blocks::skip_moves(bytes, after_move_one)
        .and_then(|stop| standard_marker(bytes, start, stop));
    clean.unwrap_or_else(|| ending_by_grammar(bytes, start, has_tags))
}

/// The standard marker between spaces whose first sign is at `stop`.
#[inline]
fn standard_marker(bytes: &[u8], movetext: usize, stop: usize) -> Option<Ending> {
    let start = stop
        .checked_sub(usize::from(bytes[stop] != b'*'))
        .filter(|&start| start > movetext)?;
    let (result, len) = match bytes[start..] {
        [b'1', b'-', b'0', ..] => (Some(GameResult::WhiteWins), 3),
        [b'0', b'-', b'1', ..] => (Some(GameResult::BlackWins), 3),
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => (Some(GameResult::Draw), 7),
        [b'*', ..] => (None, 1),
        _ => return None,
    };
    let stands_alone = is_space(bytes[start - 1]) && is_space(byte_at(bytes, start + len));
    stands_alone.then_some(Ending::Marker {
        result,
        span: start..start + len,
        is_standard: true,
    })
}

#[cold]
fn ending_by_grammar(bytes: &[u8], mut at: usize, has_tags: bool) -> Ending {
    let (mut depth, mut plies, mut told) = (0isize, 0usize, None);
    let mut previous = Lexeme::End;
    loop {
        let (lexeme, span) = next_lexeme(bytes, at);
        match lexeme {
            Lexeme::End | Lexeme::Tag => {
                return Ending::Missing {
                    told,
                    at: span.start,
                };
            }
            Lexeme::Marker(result) if depth <= 0 => {
                return Ending::Marker {
                    result,
                    span,
                    is_standard: false,
                };
            }
            Lexeme::Number(1) if is_whites_number(bytes, span.end) => {
                let gap = Gap::before(bytes, span.start);
                let restarts = depth <= 0 && plies >= 2 && (gap.has_blank_line() || !has_tags);
                // A result that seemed to lie within a variation shows that this was never closed.
                let is_over = matches!(previous, Lexeme::Marker(_))
                    || depth <= 0 && matches!(previous, Lexeme::Phrase(_));
                if gap.starts_line() && (restarts || is_over) {
                    return Ending::Missing {
                        told,
                        at: span.start,
                    };
                }
            }
            Lexeme::Open => depth += 1,
            Lexeme::Close => depth -= 1,
            Lexeme::Word | Lexeme::NullMove if depth <= 0 => plies += 1,
            Lexeme::Phrase(result) if depth <= 0 => told = result.or(told),
            _ => {}
        }
        (previous, at) = (lexeme, span.end);
    }
}

fn is_whites_number(bytes: &[u8], after_digits: usize) -> bool {
    line_ahead(bytes, after_digits)
        .strip_prefix(b".")
        .is_some_and(|rest| {
            let rest = rest.trim_ascii_start();
            !rest.starts_with(b".") && !rest.starts_with("…".as_bytes())
        })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::pgn::lex::tests::seeded())]

        #[test]
        fn the_short_cut_agrees_with_the_grammar(text in crate::pgn::lex::tests::movetext(), has_tags: bool) {
            let place = |ending| match ending {
                Ending::Marker { result, span, .. } => (result, span),
                Ending::Missing { told, at } => (told, at..at),
            };
            let bytes = text.as_bytes();
            prop_assert_eq!(place(ending(bytes, 0, has_tags)), place(ending_by_grammar(bytes, 0, has_tags)));
        }
    }
}
