//! Where a game's movetext ends.

use core::ops::Range;

use super::{
    header::Header,
    outside::{Opening, looks_like_move, opening},
};
use crate::{
    GameResult,
    pgn::{
        lex::{
            Lexeme, blocks,
            boundary::ends_word_or_sentence,
            comment::{breaks_comment, comment_end},
            next_lexeme,
        },
        values::{
            chars::{Gap, byte_at, is_space, line_ahead},
            result::ArbitersScore,
        },
    },
};

/// How the marker that ends a game was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pgn) enum Found {
    /// In its standard spelling between spaces, so that there is nothing more to check.
    Clean,
    /// By the grammar.
    Lexed,
    /// As an arbiter's score that repeats the `Result` tag. The grammar reads it as something else.
    Tagged,
}

/// How a game's movetext ends.
#[derive(Clone, Debug)]
pub(in crate::pgn) enum Ending {
    /// With a result, or `*` for none.
    Marker {
        result: Option<GameResult>,
        span: Range<usize>,
        found: Found,
    },
    /// With no marker, at this offset; maybe after a phrase that tells the result. Any text from
    /// there to the `next` game is outside both.
    Missing {
        told: Option<GameResult>,
        at: usize,
        next: usize,
    },
}

/// `seen` is raised to any offset past the ending that decided it, and `may_branch` is set unless there is surely no variation.
#[inline]
pub(super) fn ending(
    bytes: &[u8],
    start: usize,
    header: &Header,
    seen: &mut usize,
    may_branch: &mut bool,
) -> Ending {
    let after_move_one = start + usize::from(byte_at(bytes, start) == b'1');
    let clean = blocks::skip_moves(bytes, after_move_one, may_branch)
        .and_then(|stop| standard_marker(bytes, start, stop));
    clean.unwrap_or_else(|| {
        *may_branch = true;
        ending_by_grammar(bytes, start, header, seen)
    })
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
        found: Found::Clean,
    })
}

#[cold]
fn ending_by_grammar(bytes: &[u8], mut at: usize, header: &Header, seen: &mut usize) -> Ending {
    let (mut depth, mut plies, mut told) = (0usize, 0usize, None);
    let mut previous = Lexeme::End;
    // Where text with no moves began after a blank line, and what had been told by then.
    let mut prose = None;
    let tagged = (header.result.clone()).and_then(|value| ArbitersScore::filling(&bytes[value]));
    // Where the tag's score stands, while no move has followed it.
    let mut score = None;
    loop {
        let (lexeme, span) = next_lexeme(bytes, at);
        // A number makes `0-0` a move, but for the `1.` that some programs put in any game.
        let may_castle = matches!(previous, Lexeme::Number(number) if number > 1 || plies > 0);
        if let Some(tagged) = tagged
            .filter(|&tagged| depth == 0 && !(may_castle && tagged == ArbitersScore::ZERO_ZERO))
            && let Some(end) = score_end(bytes, span.start, tagged)
        {
            (score, prose) = (Some(span.start..end), None);
            (previous, at) = (Lexeme::Word, end);
            continue;
        }
        let is_move = || lexeme == Lexeme::Word && looks_like_move(&bytes[span.clone()]);
        if depth == 0 && score.is_some() && (lexeme == Lexeme::NullMove || is_move()) {
            score = None;
        }
        if prose.is_some() && is_move() {
            prose = None;
        } else if prose.is_none() && depth == 0 && starts_prose(bytes, lexeme, span.start, plies) {
            prose = Some((span.start, told));
        }
        let mut missing = || {
            *seen = span.start.max(*seen);
            let (at, told) = prose.unwrap_or((span.start, told));
            match score.clone() {
                Some(span) => Ending::Marker {
                    result: None,
                    span,
                    found: Found::Tagged,
                },
                None => Ending::Missing {
                    told,
                    at,
                    next: span.start,
                },
            }
        };
        match lexeme {
            Lexeme::End | Lexeme::Tag => return missing(),
            Lexeme::Marker(result) if depth == 0 => {
                return Ending::Marker {
                    result,
                    span,
                    found: Found::Lexed,
                };
            }
            Lexeme::Number(1) if is_whites_number(bytes, span.end) => {
                let gap = Gap::before(bytes, span.start);
                // After tags, it takes a blank line too to show that another game has begun.
                let is_apart = gap.has_blank_line() || header.span.is_empty();
                let restarts = depth == 0 && (plies >= 2 || score.is_some()) && is_apart;
                // A result that seemed to lie within a variation shows that this was never closed.
                let is_over = matches!(previous, Lexeme::Marker(_))
                    || depth == 0 && matches!(previous, Lexeme::Phrase(_));
                let is_game = || opening(bytes, span.start) != Opening::Text;
                if gap.starts_line() && (restarts || is_over) && is_game() {
                    return missing();
                }
            }
            Lexeme::UnclosedComment => {
                let unclosed = comment_end(bytes, span.start, breaks_comment).err();
                *seen = unclosed.map_or(0, |unclosed| unclosed.seen).max(*seen);
            }
            Lexeme::Open => depth += 1,
            Lexeme::Close => depth = depth.saturating_sub(1),
            Lexeme::Word | Lexeme::NullMove if depth == 0 => plies += 1,
            Lexeme::Phrase(result) if depth == 0 => told = result.or(told),
            _ => {}
        }
        (previous, at) = (lexeme, span.end);
    }
}

/// The offset after `score`, if it is a word of its own at `at`.
fn score_end(bytes: &[u8], at: usize, score: ArbitersScore) -> Option<usize> {
    ArbitersScore::readings(bytes, at)
        .find(|&(found, end)| found == score && ends_word_or_sentence(bytes, end))
        .map(|(_, end)| end)
}

/// Whether this token starts a paragraph that is not movetext. Where no move has been made, any
/// word might be one that is misspelt, so only a rule such as `=====` counts.
fn starts_prose(bytes: &[u8], lexeme: Lexeme, at: usize, plies: usize) -> bool {
    matches!(lexeme, Lexeme::Word | Lexeme::Number(_) | Lexeme::CheckMark)
        && Gap::before(bytes, at).has_blank_line()
        && opening(bytes, at) == Opening::Text
        && (plies > 0
            || line_ahead(bytes, at)
                .iter()
                .all(|byte| byte.is_ascii_punctuation() || is_space(*byte)))
}

fn is_whites_number(bytes: &[u8], after_digits: usize) -> bool {
    let line = line_ahead(bytes, after_digits);
    let rest = line.strip_prefix(b".").or_else(|| line.strip_prefix(b" "));
    rest.map(<[u8]>::trim_ascii_start)
        .is_some_and(|rest| !rest.starts_with(b".") && !rest.starts_with("…".as_bytes()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn the_short_cut_agrees_with_the_grammar(text in crate::pgn::lex::tests::movetext(), has_tags: bool) {
            let place = |ending| match ending {
                Ending::Marker { result, span, .. } => (result, span),
                Ending::Missing { told, at, next } => (told, at..next),
            };
            let bytes = text.as_bytes();
            let mut header = Header::default();
            header.span = 0..usize::from(has_tags);
            prop_assert_eq!(place(ending(bytes, 0, &header, &mut 0, &mut false)), place(ending_by_grammar(bytes, 0, &header, &mut 0)));
        }
    }
}
