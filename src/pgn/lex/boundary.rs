//! Where a word of movetext ends, and where a game starts whatever comes before it.

use crate::pgn::values::chars::{Gap, char_at, is_space, is_wide_space, skip_chars};

pub(in crate::pgn) fn is_separator(c: char) -> bool {
    matches!(c, ',' | '…') || is_wide_space(c)
}

pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*' | '!' | '?')
        || c.is_ascii() && is_space(c as u8)
        || is_separator(c)
}

pub(in crate::pgn) fn ends_word(bytes: &[u8], at: usize) -> bool {
    char_at(bytes, at).is_none_or(|(c, _)| is_delimiter(c))
}

pub(super) fn word_end(bytes: &[u8], from: usize) -> usize {
    skip_chars(bytes, from, |c| !is_delimiter(c))
}

/// Whether the word ends at `at`, or does so after a sentence's full stop there.
pub(in crate::pgn) fn ends_word_or_sentence(bytes: &[u8], at: usize) -> bool {
    ends_word(bytes, at) || bytes[at] == b'.' && ends_word(bytes, at + 1)
}

/// What every sync point starts with.
pub(in crate::pgn) const EVENT_TAG: &[u8] = b"[Event \"";

/// Whether `at` is a sync point: `[Event "` after a blank line.
pub(in crate::pgn) fn is_sync_point(bytes: &[u8], at: usize) -> bool {
    bytes[at..].starts_with(EVENT_TAG) && Gap::before(bytes, at).has_blank_line()
}
