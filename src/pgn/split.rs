//! Cutting input into pieces that can be read independently.

use super::{
    Origin,
    frame::first_game,
    lex::{chars::find, comment::is_sync_point},
    read::Utf16,
};

/// The offset of the first sync point of `input` at or after `from`, if there is one.
///
/// A sync point is `[Event "` after a blank line. It starts a game in a sequential read too, even
/// within a comment. So if input is cut at sync points, the pieces hold each game exactly once, and
/// read as they would in sequence. The first game's own start is left out, since any text above it
/// belongs to that game.
///
/// ```
/// let text = b"[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. d4 *\n";
/// assert_eq!(skaki::pgn::next_sync_point(text, 5), Some(22));
/// assert_eq!(skaki::pgn::next_sync_point(text, 23), None);
/// ```
#[must_use]
pub fn next_sync_point(input: &[u8], from: usize) -> Option<usize> {
    if Utf16::detect(input).is_some() {
        return None;
    }
    search(input, from.max(first_game(input) + 1))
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

/// Cuts `bytes` at sync points into pieces of at least `size` bytes, but for the last, each with
/// its [`Origin`]. Input with no sync point, which includes all UTF-16, is one piece.
///
/// Bytes and lines then count from the start of `bytes`, and games from the start of each piece.
///
/// ```
/// use rayon::prelude::*;
/// use skaki::pgn::{self, Reader};
///
/// let text = "[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(1000);
/// let pieces: Vec<_> = pgn::split(text.as_bytes(), 4096).collect();
/// let count = |&(origin, piece)| Reader::new().starting_at(origin).stream(piece).count();
/// assert_eq!(pieces.par_iter().map(count).sum::<usize>(), 1000);
/// ```
pub fn split(mut bytes: &[u8], size: usize) -> impl Iterator<Item = (Origin, &[u8])> + Clone {
    let mut origin = Origin::default();
    core::iter::from_fn(move || {
        let piece = bytes.split_off(..next_sync_point(bytes, size).unwrap_or(bytes.len()))?;
        let next_origin = origin.after(piece);
        (!piece.is_empty()).then_some((core::mem::replace(&mut origin, next_origin), piece))
    })
}
