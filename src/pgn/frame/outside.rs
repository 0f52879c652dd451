//! Text outside games, and the rule that tells it from a game.

use crate::{
    notation::San,
    pgn::{
        lex::{
            Lexeme,
            boundary::is_separator,
            comment::{comment_end, starts_tag_line},
            next_lexeme,
            tag::starts_like_tag,
        },
        values::{
            chars::{
                Gap, byte_at, char_at, end_of_line, find, is_line_end, is_space, line_ahead,
                skip_space,
            },
            tag_name::opens_tag,
        },
    },
};

/// How a line starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Text,
    /// Like the movetext of a game of its own.
    Game,
    /// With a move that has no number.
    BareMove,
    /// With a numbered move that is not White's first.
    LaterMove,
}

pub(super) fn opening(bytes: &[u8], at: usize) -> Opening {
    let line = line_ahead(bytes, at);
    if is_plainly_prose(line) {
        return Opening::Text;
    }
    let mut from = 0;
    let mut tokens = core::iter::repeat_with(|| {
        let (lexeme, span) = next_lexeme(line, from);
        from = span.end;
        (lexeme, &line[span.clone()], &line[span.end..])
    })
    .filter(|&(lexeme, ..)| lexeme != Lexeme::Separator);
    let [first, second, third] =
        core::array::from_fn(|_| tokens.next().unwrap_or((Lexeme::End, &[], &[])));
    let is_move = |(lexeme, word, _)| lexeme == Lexeme::Word && looks_like_move(word);
    match first {
        (Lexeme::Number(number), _, after) => {
            let is_blacks = [&b".."[..], b". ..", "…".as_bytes()]
                .iter()
                .any(|dots| after.starts_with(dots));
            let has_dot = after.starts_with(b".") && !byte_at(after, 1).is_ascii_digit();
            match is_move(second) {
                true if number != 1 || is_blacks => Opening::LaterMove,
                true => Opening::Game,
                false if has_dot || is_blacks || is_move(third) => Opening::Game,
                false => Opening::Text,
            }
        }
        (Lexeme::Marker(_), ..) if second.0 == Lexeme::End => Opening::Game,
        (Lexeme::Nag(_), [b'$', ..], _) if !matches!(second.0, Lexeme::Word) => Opening::Game,
        _ if is_move(first) || first.0 == Lexeme::Word && is_move(second) && is_move(third) => {
            Opening::BareMove
        }
        _ => Opening::Text,
    }
}

/// Whether a glance at the first two words shows that the line is text, which spares most prose the lexer.
fn is_plainly_prose(line: &[u8]) -> bool {
    let mut words = line
        .split(|&byte| is_space(byte))
        .filter(|word| !word.is_empty());
    let is_plain = |word: &[u8]| {
        let is_skipped = char_at(word, 0).is_some_and(|(c, _)| c == '.' || is_separator(c));
        !is_skipped && !may_hold_move(word)
    };
    let may_open = |(c, _)| matches!(c, '0'..='9' | '½' | '*' | '$');
    !char_at(line, 0).is_some_and(may_open)
        && words
            .next()
            .is_none_or(|first| first != b"O" && is_plain(first))
        && words.next().is_none_or(is_plain)
}

/// Whether it has a letter and then a digit, or may castle.
fn may_hold_move(word: &[u8]) -> bool {
    matches!(
        word,
        [
            b'O' | b'o' | b'0',
            b'O' | b'o' | b'0' | b'-' | b':' | 0x80..,
            ..
        ]
    ) || word
        .windows(2)
        .any(|pair| pair[1].is_ascii_digit() && pair[0] >= b'A')
}

/// Whether the word is a move, or has the shape of one with a slip of the finger or in another
/// language or variant: `Xf3`, `e9`, `nf3`, `Ιζ3`, `N@f3`.
pub(super) fn looks_like_move(word: &[u8]) -> bool {
    let Ok(word) = str::from_utf8(word) else {
        return false;
    };
    let piece = word
        .strip_suffix(|c: char| c.is_ascii_digit())
        .and_then(|rest| rest.strip_suffix(char::is_lowercase));
    let has_shape = piece.is_some_and(|piece| {
        let piece = piece.strip_suffix(['x', '@']).unwrap_or(piece);
        piece
            .strip_prefix(char::is_alphabetic)
            .unwrap_or(piece)
            .is_empty()
    });
    // `de` and `ab` can be pawns' captures, but are more often words.
    has_shape || may_hold_move(word.as_bytes()) && word.parse::<San>().is_ok()
}

/// The offset after the comment at `at`, if one stands there; an error if it is never closed.
///
/// Out here any tag that starts a line ends a comment, lest a stray brace swallow a game.
pub(super) fn comment_at(bytes: &[u8], at: usize) -> Option<Result<usize, usize>> {
    match bytes.get(at)? {
        b'{' => Some(comment_end(bytes, at, starts_tag_line).map_err(|unclosed| unclosed.end)),
        b';' => Some(Ok(end_of_line(bytes, at))),
        _ => None,
    }
}

/// The next game after some text.
pub(super) struct NextGame {
    /// Where it starts, with the comments above it if it has no tags; or the end of the input.
    pub(super) start: usize,
    /// Where its first tag or move stands.
    pub(super) body: usize,
    pub(super) opening: Opening,
}

/// Passes over text from `from` up to the next game.
pub(super) fn next_game(bytes: &[u8], from: usize) -> NextGame {
    let mut at = from;
    let mut comments = None;
    loop {
        at = skip_space(bytes, at);
        if at == bytes.len() || starts_like_tag(bytes, at) {
            return NextGame {
                start: at,
                body: at,
                opening: Opening::Game,
            };
        }
        (at, comments) = match comment_at(bytes, at) {
            Some(Ok(end)) => (end, comments.or(Some(at))),
            Some(Err(end)) => (end, None),
            None if bytes[at] == b'%' => (end_of_line(bytes, at), None),
            None => match opening(bytes, at) {
                Opening::Text => (text_end(bytes, at), None),
                // A glyph after a result, or a result that merely repeats it.
                Opening::Game
                    if is_marker_or_glyph(bytes, at)
                        && comments.is_none()
                        && follows_closely(bytes, at) =>
                {
                    (text_end(bytes, at), None)
                }
                opening => {
                    return NextGame {
                        start: comments.unwrap_or(at),
                        body: at,
                        opening,
                    };
                }
            },
        };
    }
}

/// Whether something precedes `at`, with no blank line between.
fn follows_closely(bytes: &[u8], at: usize) -> bool {
    let gap = Gap::before(bytes, at);
    gap.start > 0 && !gap.has_blank_line()
}

fn is_marker_or_glyph(bytes: &[u8], at: usize) -> bool {
    matches!(
        next_lexeme(line_ahead(bytes, at), 0).0,
        Lexeme::Marker(_) | Lexeme::Nag(_)
    )
}

/// Text runs to the end of its line, or to a tag on that line.
pub(super) fn text_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start;
    loop {
        at = find(bytes, at + 1, |byte| is_line_end(byte) | (byte == b'['));
        if byte_at(bytes, at) != b'[' || opens_tag(bytes, at) {
            return at;
        }
    }
}

/// Whether text outside games has nothing but comments and escape lines, as the standard allows.
pub(in crate::pgn) fn is_only_comments(text: &[u8]) -> bool {
    let mut at = 0;
    loop {
        match next_lexeme(text, at) {
            (Lexeme::BraceComment | Lexeme::LineComment | Lexeme::EscapeLine, span) => {
                at = span.end
            }
            (lexeme, _) => return lexeme == Lexeme::End && skip_space(text, at) == text.len(),
        }
    }
}
