//! The whole lexical grammar of movetext, one token at a time.

use core::ops::Range;

use super::{
    boundary::{ends_word, ends_word_or_sentence, is_delimiter, is_separator, word_end},
    comment::{breaks_comment, comment_end},
    ending, tag,
};
use crate::{
    GameResult,
    notation::is_dash,
    pgn::values::{
        Nag,
        chars::{Gap, byte_at, char_at, end_of_line, is_space, line_ahead, skip_chars, skip_text},
        tag_name::{lacks_bracket, opens_tag},
    },
};

/// Scid's glyph for a diagram, which it writes as `D`.
const DIAGRAM: Nag = Nag::new(201);
/// Informator's `RR`.
const EDITORS_REMARK: Nag = Nag::new(145);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pgn) enum Lexeme {
    /// A move number; its dots count as spaces.
    Number(u32),
    /// A move, or nothing that is understood.
    Word,
    NullMove,
    /// `$1` or `!?`.
    Nag(Nag),
    /// An evaluation sign such as `+-` or `±`.
    Sign(Nag),
    BraceComment,
    LineComment,
    UnclosedComment,
    /// A line that starts with `%`.
    EscapeLine,
    Open,
    Close,
    /// A `}` that closes no comment.
    StrayBrace,
    /// `(=)`, as on a scoresheet.
    DrawOffer,
    /// A result, or `*` for none.
    Marker(Option<GameResult>),
    /// A phrase such as `Black resigns`.
    Phrase(Option<GameResult>),
    /// `e.p.` apart from its move.
    EnPassant,
    /// `+` or `#` apart from its move.
    CheckMark,
    /// A comma, an ellipsis, or a space that is not ASCII.
    Separator,
    /// The start of a tag.
    Tag,
    End,
}

/// The first token at or after `from`.
pub(in crate::pgn) fn next_lexeme(bytes: &[u8], from: usize) -> (Lexeme, Range<usize>) {
    let start = skip_chars(bytes, from, |c| {
        c.is_ascii() && is_space(c as u8) || matches!(c, '.' | '\u{feff}')
    });
    let Some((first, next)) = char_at(bytes, start) else {
        return (Lexeme::End, start..start);
    };
    let (lexeme, end) = match first {
        '{' => match comment_end(bytes, start, breaks_comment) {
            Ok(end) => (Lexeme::BraceComment, end),
            Err(unclosed) => (Lexeme::UnclosedComment, unclosed.end),
        },
        ';' => (Lexeme::LineComment, end_of_line(bytes, start)),
        '%' if Gap::before(bytes, start).starts_line() => {
            (Lexeme::EscapeLine, end_of_line(bytes, start))
        }
        '(' if bytes[next..].starts_with(b"=)") => (Lexeme::DrawOffer, next + 2),
        '(' => ["(e.p.)", "(e.p)", "(ep)"]
            .iter()
            .find_map(|mark| skip_text(bytes, start, mark))
            .map_or((Lexeme::Open, next), |end| (Lexeme::EnPassant, end)),
        ')' => (Lexeme::Close, next),
        '}' => (Lexeme::StrayBrace, next),
        '*' => (Lexeme::Marker(None), next),
        '[' if starts_next_game(bytes, start) => (Lexeme::Tag, next),
        _ if lacks_bracket(bytes, start) && Gap::before(bytes, start).starts_line() => {
            (Lexeme::Tag, next)
        }
        '$' => numbered_nag(bytes, start),
        '!' | '?' => suffix_nag(bytes, start),
        _ if is_separator(first) => (Lexeme::Separator, skip_chars(bytes, start, is_separator)),
        _ => symbol(bytes, start, first)
            .unwrap_or_else(|| (Lexeme::Word, move_end(bytes, start, next))),
    };
    (lexeme, start..end)
}

/// The tokens from `from` on.
pub(in crate::pgn) fn lexemes(
    bytes: &[u8],
    mut from: usize,
) -> impl Iterator<Item = (Lexeme, Range<usize>)> {
    core::iter::from_fn(move || {
        let (lexeme, span) = next_lexeme(bytes, from);
        from = span.end;
        (lexeme != Lexeme::End).then_some((lexeme, span))
    })
}

/// The move that the number which ends at `at` announces, if one comes before anything but annotations.
pub(in crate::pgn) fn move_after(bytes: &[u8], at: usize) -> Option<Range<usize>> {
    use Lexeme::{BraceComment, EscapeLine, LineComment, Nag, NullMove, Separator, Sign, Word};
    let is_aside = |lexeme| {
        matches!(
            lexeme,
            BraceComment | LineComment | EscapeLine | Nag(_) | Sign(_) | Separator
        )
    };
    let (lexeme, span) = lexemes(bytes, at).find(|&(lexeme, _)| !is_aside(lexeme))?;
    matches!(lexeme, Word | NullMove).then_some(span)
}

/// Within a line, a bracket that is not clearly a tag's is a fault of this game and not the start of another.
fn starts_next_game(bytes: &[u8], at: usize) -> bool {
    opens_tag(bytes, at) || tag::starts_like_tag(bytes, at) && Gap::before(bytes, at).starts_line()
}

/// The value of the digits from `start`, saturated, and the offset after them.
fn digits(bytes: &[u8], start: usize) -> (u32, usize) {
    let digits = bytes[start..]
        .iter()
        .take_while(|byte| byte.is_ascii_digit());
    digits.fold((0u32, start), |(value, end), digit| {
        (
            value
                .saturating_mul(10)
                .saturating_add(u32::from(digit - b'0')),
            end + 1,
        )
    })
}

fn numbered_nag(bytes: &[u8], start: usize) -> (Lexeme, usize) {
    let (value, end) = digits(bytes, start + 1);
    let is_complete = ends_word_or_sentence(bytes, end) || starts_move(&bytes[end..]);
    match u8::try_from(value) {
        Ok(number) if end > start + 1 && is_complete => (Lexeme::Nag(Nag::new(number)), end),
        _ => (Lexeme::Word, word_end(bytes, end)),
    }
}

/// The standard has six suffixes; `!!!` is read as the strongest that it starts with.
fn suffix_nag(bytes: &[u8], start: usize) -> (Lexeme, usize) {
    let end = skip_chars(bytes, start, |c| matches!(c, '!' | '?'));
    let nag = match bytes[start..end] {
        [b'!', b'!', ..] => Nag::BRILLIANT,
        [b'?', b'?', ..] => Nag::BLUNDER,
        [b'!', b'?', ..] => Nag::INTERESTING,
        [b'?', b'!', ..] => Nag::DUBIOUS,
        [b'!'] => Nag::GOOD,
        _ => Nag::MISTAKE,
    };
    (
        if end - start <= 2 {
            Lexeme::Nag(nag)
        } else {
            Lexeme::Sign(nag)
        },
        end,
    )
}

/// Whatever else is not a move.
fn symbol(bytes: &[u8], start: usize, first: char) -> Option<(Lexeme, usize)> {
    let whole_word = |words: &[&str]| {
        words
            .iter()
            .filter(|word| {
                !first.is_ascii() || word.as_bytes()[0].eq_ignore_ascii_case(&(first as u8))
            })
            .filter_map(|word| skip_text(bytes, start, word))
            .find(|&end| ends_word_or_sentence(bytes, end))
    };
    if let Some(number @ (_, end)) = number(bytes, start)
        && byte_at(bytes, end) == b'.'
        && !bytes[start..].starts_with(b"0.5")
    {
        return Some(number);
    }
    if starts_move(&bytes[start..]) {
        return None;
    }
    if matches!(first, '0' | '1' | '½' | 'O')
        && let Some((result, end)) = ending::score(bytes, start)
    {
        return Some((Lexeme::Marker(Some(result)), end));
    }
    if matches!(first, '1'..='9') || bytes[start..].starts_with(b"0.") {
        return number(bytes, start);
    }
    // On a line of their own, three dashes are a rule between games.
    let is_rule = |&end: &usize| {
        line_ahead(bytes, end).trim_ascii().is_empty() && Gap::before(bytes, start).starts_line()
    };
    whole_word(&["--", "Z0", "0000", "@@@@", "<>", "null"])
        .or_else(|| whole_word(&["---"]).filter(|end| !is_rule(end)))
        .map(|end| (Lexeme::NullMove, end))
        .or_else(|| en_passant_end(bytes, start).map(|end| (Lexeme::EnPassant, end)))
        .or_else(|| whole_word(&["+", "++", "#"]).map(|end| (Lexeme::CheckMark, end)))
        .or_else(|| sign(bytes, start).map(|(nag, end)| (Lexeme::Sign(nag), end)))
        .or_else(|| ending::phrase(bytes, start).map(|(result, end)| (Lexeme::Phrase(result), end)))
}

/// The offset after the `e.p.` at `start`, and after any check mark on it.
fn en_passant_end(bytes: &[u8], start: usize) -> Option<usize> {
    skip_text(bytes, start, "e")?;
    ["e.p.", "e. p.", "e.p", "ep.", "ep"]
        .iter()
        .find_map(|spelling| {
            let end = skip_text(bytes, start, spelling)?;
            let marked = end + usize::from(matches!(byte_at(bytes, end), b'+' | b'#'));
            let is_complete = |&end: &usize| ends_word(bytes, end) || sign(bytes, end).is_some();
            [end, marked].into_iter().find(is_complete)
        })
}

/// Whether the word castles or has a rank early on, which spares a move the search through all other symbols.
fn starts_move(word: &[u8]) -> bool {
    let letters = word
        .iter()
        .take(5)
        .take_while(|byte| byte.is_ascii_alphabetic())
        .count();
    letters > 0 && matches!(byte_at(word, letters), b'1'..=b'8') || word.starts_with(b"O-O")
}

fn number(bytes: &[u8], start: usize) -> Option<(Lexeme, usize)> {
    let (value, end) = digits(bytes, start);
    (end > start && (byte_at(bytes, end) == b'.' || ends_word(bytes, end)))
        .then_some((Lexeme::Number(value), end))
}

/// The evaluation sign that fills the rest of the word from `at`.
fn sign(bytes: &[u8], at: usize) -> Option<(Nag, usize)> {
    let (first, _) = char_at(bytes, at)?;
    let first = if is_dash(first) { '-' } else { first };
    // In `2. N f3`, the letter is a stray piece and no novelty: what follows it is not a pawn's move.
    if first.is_ascii_lowercase() || matches!(first, 'N' | 'D') && is_move_due(bytes, at) {
        return None;
    }
    Nag::signs()
        .chain([("D", DIAGRAM), ("RR", EDITORS_REMARK)])
        .filter(|(sign, _)| sign.starts_with(first))
        .find_map(|(sign, nag)| {
            let end = skip_text(bytes, at, sign)?;
            // Some programs glue a sign to the number of the move that it announces: `⌓12. Nf3`.
            let announces = || !first.is_ascii_alphabetic() && starts_move_number(bytes, end);
            (ends_word_or_sentence(bytes, end) || announces()).then_some((nag, end))
        })
}

/// Whether `at` starts the text or a variation, or follows a move number.
fn is_move_due(bytes: &[u8], at: usize) -> bool {
    let before = &bytes[..Gap::before(bytes, at).start];
    let digits = before
        .iter()
        .rev()
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    match before[..before.len() - digits] {
        [] => true,
        [.., last] if digits == 0 => matches!(last, b'.' | b'('),
        [.., last] => is_space(last) || b"(){}".contains(&last),
    }
}

/// Whether up to four digits and a dot stand at `at`, and are not a decimal fraction.
fn starts_move_number(bytes: &[u8], at: usize) -> bool {
    let (_, end) = digits(&bytes[..bytes.len().min(at + 4)], at);
    end > at && byte_at(bytes, end) == b'.' && !byte_at(bytes, end + 1).is_ascii_digit()
}

/// Where the move at `start` ends: `e8(Q)` is one token, but `Bg2±` and `Qxe51-0` are two.
fn move_end(bytes: &[u8], start: usize, second: usize) -> usize {
    let mut at = second
        + bytes[second..]
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
    if ends_in_novelty(&bytes[start..at]) && ends_word(bytes, at) {
        return at - 1;
    }
    // In `Qxe51-0`, the letters and digits take in the start of the result.
    if at > second && is_glued_result(bytes, at - 1) {
        return at - 1;
    }
    while let Some((c, next)) = char_at(bytes, at) {
        let previous = bytes[at - 1];
        if c == '(' && matches!(previous, b'1' | b'8' | b'=') {
            let Some(end) = bracketed_letter_end(bytes, next) else {
                break;
            };
            at = end;
        } else if is_delimiter(c) || is_glued_on(bytes, start, at, c) {
            break;
        } else {
            at = next;
        }
    }
    at
}

/// Whether a move has an `N` glued to it that cannot be a promotion.
fn ends_in_novelty(word: &[u8]) -> bool {
    matches!(
        word,
        [.., b'a'..=b'h', b'2'..=b'7', b'N']
            | [
                b'N' | b'B' | b'R' | b'Q' | b'K',
                ..,
                b'a'..=b'h',
                b'1' | b'8',
                b'N'
            ]
    )
}

fn bracketed_letter_end(bytes: &[u8], at: usize) -> Option<usize> {
    let (piece, close) = char_at(bytes, at)?;
    let is_piece = piece.is_alphabetic() || matches!(piece, '♔'..='♟');
    (is_piece && byte_at(bytes, close) == b')').then_some(close + 1)
}

/// Whether a result starts at `at`, right after what can only be the end of a move.
fn is_glued_result(bytes: &[u8], at: usize) -> bool {
    let follows_move = matches!(
        bytes[..at],
        [.., b'+' | b'#']
            | [.., b'a'..=b'h', b'1'..=b'8']
            | [.., b'=' | b'1' | b'8', b'Q' | b'R' | b'B' | b'N' | b'K']
            | [.., b'O', b'-', b'O']
    );
    follows_move && matches!(bytes[at], b'0' | b'1') && ending::score(bytes, at).is_some()
}

/// Whether `c`, at `at`, starts a token of its own although no space parts it from the move at `start`.
fn is_glued_on(bytes: &[u8], start: usize, at: usize, c: char) -> bool {
    let after_check = matches!(bytes[at - 1], b'+' | b'#');
    match c {
        '.' => !matches!(bytes[at - 1], b'e' | b'p') && ends_word(bytes, at + 1),
        'N' => after_check && ends_word(bytes, at + 1),
        '0' | '1' => is_glued_result(bytes, at),
        '½' => ending::score(bytes, at).is_some(),
        '=' if byte_at(bytes, at + 1) == b'(' && bracketed_letter_end(bytes, at + 2).is_some() => {
            false
        }
        _ if c.is_alphanumeric() || matches!(c, '+' | '#') && ends_word(bytes, at + 1) => false,
        _ => {
            at > start + 1
                && !byte_at(bytes, at + 1).is_ascii_alphanumeric()
                && sign(bytes, at).is_some()
        }
    }
}
