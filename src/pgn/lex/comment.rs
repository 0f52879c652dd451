//! Where a comment in braces ends, even when its author forgot to say.

use super::boundary::is_sync_point;
use crate::pgn::values::{
    chars::{Gap, byte_at, find},
    tag_name::opens_tag,
};

/// Whether the text at `at`, within a comment, shows that the comment was never closed: it is a
/// sync point, or a tag on the line after a result.
pub(in crate::pgn) fn breaks_comment(bytes: &[u8], at: usize) -> bool {
    opens_tag(bytes, at) && {
        let gap = Gap::before(bytes, at);
        let follows = |marker: &&str| bytes[..gap.start].ends_with(marker.as_bytes());
        is_sync_point(bytes, at)
            || gap.starts_line() && ["1-0", "0-1", "1/2-1/2", "*"].iter().any(follows)
    }
}

/// A comment with no `}` of its own.
pub(in crate::pgn) struct Unclosed {
    /// Where the next game starts, or the length of the input.
    pub(in crate::pgn) end: usize,
    /// Where it became clear.
    pub(in crate::pgn) seen: usize,
}

/// The offset after the `}` of the comment that opens at `open`.
///
/// It is unclosed if, before that, the input ends, `breaks` accepts a `[`, or a line starts with a
/// tag and another `{` follows. It then ends at the first such line.
pub(in crate::pgn) fn comment_end(
    bytes: &[u8],
    open: usize,
    breaks: fn(&[u8], usize) -> bool,
) -> Result<usize, Unclosed> {
    let (mut at, mut first_tag) = (open, None);
    loop {
        at = find(bytes, at + 1, |byte| {
            (byte == b'}') | (byte == b'[') | (byte == b'{')
        });
        match byte_at(bytes, at) {
            b'}' => return Ok(at + 1),
            b'{' if first_tag.is_none() => {}
            b'[' if !breaks(bytes, at) => {
                first_tag = first_tag.or_else(|| starts_tag_line(bytes, at).then_some(at));
            }
            _ => {
                return Err(Unclosed {
                    end: first_tag.unwrap_or(at),
                    seen: at,
                });
            }
        }
    }
}

/// Whether a line starts with a tag at `at`.
pub(in crate::pgn) fn starts_tag_line(bytes: &[u8], at: usize) -> bool {
    opens_tag(bytes, at) && Gap::before(bytes, at).starts_line()
}
