//! Sync points: where input can be cut without reading it.

use super::encoding::charset_of;
use crate::pgn::{
    frame::first_game,
    lex::boundary::is_sync_point,
    values::{Charset, chars::find},
};

/// The offset of the first sync point of `input` at or after `from`, if there is one.
///
/// A sync point is `[Event "` after a blank line. It starts a game in a sequential read too, even
/// within a comment, which is then reported as unclosed. So if input is cut at sync points, the pieces hold each game exactly once, and
/// read as they would in sequence. The first game's own start is left out, since any text above it
/// belongs to that game. UTF-16 has none.
///
/// ```
/// let text = b"[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. d4 *\n";
/// assert_eq!(skaki::pgn::next_sync_point(text, 5), Some(22));
/// assert_eq!(skaki::pgn::next_sync_point(text, 23), None);
/// ```
#[must_use]
pub fn next_sync_point(input: &[u8], from: usize) -> Option<usize> {
    if charset_of(input, None).is_some_and(Charset::is_utf16) {
        return None;
    }
    after_first_game(input, from)
}

/// As [`next_sync_point`], for text that is known not to be UTF-16.
pub(super) fn after_first_game(text: &[u8], from: usize) -> Option<usize> {
    let found = search(text, from)?;
    if found > first_game(&text[..found]) {
        Some(found)
    } else {
        search(text, found + 1)
    }
}

/// The offset of the first [sync point](next_sync_point) in `window`, which starts at any byte of a
/// file: for a worker that owns a range of bytes and cannot see what precedes it.
///
/// Each worker reads from the sync point found from its range's start (the first worker from 0) up
/// to the one found from its range's end (or to the end of the file). Ranges must be longer than any
/// text above the file's first game, which would otherwise be read as input with no game.
#[must_use]
pub fn sync_point_in(window: &[u8]) -> Option<usize> {
    search(window, 0)
}

fn search(bytes: &[u8], mut at: usize) -> Option<usize> {
    while at < bytes.len() {
        at = find(bytes, at, |byte| byte == b'[');
        if is_sync_point(bytes, at) {
            return Some(at);
        }
        at += 1;
    }
    None
}
