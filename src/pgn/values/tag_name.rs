//! The names of tags, and how a tag opens.

use super::chars::{LOOKAHEAD, byte_at, find, is_line_end, line_ahead, skip_blanks};

const IN_NAME: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric()
            || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-' | b'.');
        byte += 1;
    }
    table
};

/// The offset after the tag name at `start`, which is `start` if there is none.
#[inline]
pub(in crate::pgn) fn name_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start;
    if byte_at(bytes, at).is_ascii_alphanumeric() {
        while IN_NAME[usize::from(byte_at(bytes, at))] {
            at += 1;
        }
    }
    at
}

/// Whether `[Name "` stands at `at`, which leaves no doubt that this is a tag.
pub(in crate::pgn) fn opens_tag(bytes: &[u8], at: usize) -> bool {
    byte_at(bytes, at) == b'[' && byte_at(bytes, at + 1) != b'%' && {
        let line = line_ahead(bytes, at);
        let name = skip_blanks(line, 1);
        let end = name_end(line, name);
        end > name && byte_at(line, skip_blanks(line, end)) == b'"'
    }
}

/// Whether `Name "value"]` stands at `at`: a tag whose `[` was lost, as happens when text is pasted.
#[inline]
pub(in crate::pgn) fn lacks_bracket(bytes: &[u8], at: usize) -> bool {
    let ahead = &bytes[..bytes.len().min(at + LOOKAHEAD)];
    byte_at(bytes, at).is_ascii_alphabetic()
        && byte_at(ahead, skip_blanks(ahead, name_end(ahead, at))) == b'"'
        && {
            let line = line_ahead(bytes, at);
            let may_be_whole = line.len() == LOOKAHEAD || line.trim_ascii_end().ends_with(b"\"");
            line.windows(2).any(|pair| pair == b"\"]") || may_be_whole && affects_play(line, 0)
        }
}

/// Whether a name that the standard does not allow may start with `byte`.
pub(in crate::pgn) fn starts_odd_name(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || !byte.is_ascii()
}

/// Where a name with spaces, accents or other odd characters must end, given its `start`.
pub(in crate::pgn) fn odd_name_limit(bytes: &[u8], start: usize) -> usize {
    find(bytes, start, |byte| {
        matches!(byte, b'"' | b'[' | b']') | is_line_end(byte)
    })
}

/// Whether the tag whose name is at `start` says how the game starts or which rules it has.
pub(in crate::pgn) fn affects_play(bytes: &[u8], start: usize) -> bool {
    let letters = bytes[start..]
        .iter()
        .take_while(|byte| byte.is_ascii_alphabetic());
    let word = &bytes[start..start + letters.count()];
    word.eq_ignore_ascii_case(b"FEN") || word.eq_ignore_ascii_case(b"Variant")
}

/// Whether a tag that is written with this name reads back with it.
#[cfg(feature = "serde")]
pub(in crate::pgn) fn is_readable(name: &str) -> bool {
    let bytes = name.as_bytes();
    let is_standard = !name.is_empty() && name_end(bytes, 0) == name.len();
    is_standard
        || starts_odd_name(byte_at(bytes, 0))
            && odd_name_limit(bytes, 0) == name.len()
            && skip_blanks(bytes, 0) == 0
            && name.trim_ascii_end() == name
            && !affects_play(bytes, 0)
}
