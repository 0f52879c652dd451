//! Where a comment in braces ends, even when its author forgot to say.

use super::{
    chars::{Gap, byte_at, find},
    tag,
};

/// What every sync point starts with.
pub(in crate::pgn) const EVENT_TAG: &[u8] = b"[Event \"";

/// Whether `at` is a sync point: `[Event "` after a blank line, which always starts a game.
pub(in crate::pgn) fn is_sync_point(bytes: &[u8], at: usize) -> bool {
    bytes[at..].starts_with(EVENT_TAG) && Gap::before(bytes, at).has_blank_line()
}

/// Whether the text at `at`, within a comment, shows that the comment was never closed: it is a
/// sync point, or a tag on the line after a result.
pub(in crate::pgn) fn breaks_comment(bytes: &[u8], at: usize) -> bool {
    tag::opens_tag(bytes, at) && {
        let gap = Gap::before(bytes, at);
        let follows = |marker: &&str| bytes[..gap.start].ends_with(marker.as_bytes());
        is_sync_point(bytes, at)
            || gap.starts_line() && ["1-0", "0-1", "1/2-1/2", "*"].iter().any(follows)
    }
}

/// The offset after the `}` of the comment that opens at `open`; or, if the input ends or `breaks`
/// accepts a `[` first, that offset as the error.
pub(in crate::pgn) fn comment_end(
    bytes: &[u8],
    open: usize,
    breaks: fn(&[u8], usize) -> bool,
) -> Result<usize, usize> {
    let mut at = open;
    loop {
        at = find(bytes, at + 1, |byte| (byte == b'}') | (byte == b'['));
        match byte_at(bytes, at) {
            b'}' => return Ok(at + 1),
            b'[' if !breaks(bytes, at) => {}
            _ => return Err(at),
        }
    }
}
