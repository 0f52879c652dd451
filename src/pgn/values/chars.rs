//! Characters, spaces and line ends. The lexer runs before a game's encoding is known, so it takes
//! each character as UTF-8 where it can and as Windows-1252 where it cannot.

use core::ops::Range;

use super::charset::windows_1252;
use crate::notation::{is_blank, is_dash};

/// No decision about what starts at an offset looks further past it than this. So a game whose
/// end has this many bytes after it is complete, whatever comes next.
pub(in crate::pgn) const LOOKAHEAD: usize = 128;

pub(in crate::pgn) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// DOS ended its text files with this.
pub(in crate::pgn) const CTRL_Z: u8 = 0x1a;

#[inline(always)]
pub(in crate::pgn) const fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t') | (byte == CTRL_Z)
}

#[inline(always)]
pub(in crate::pgn) fn is_line_end(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

/// Whether `byte` completes a line end, given the two after it. `\r\n` and `\r\r\n` are one each.
#[inline(always)]
pub(in crate::pgn) fn ends_line(byte: u8, next: u8, after_next: u8) -> bool {
    let continued = (next == b'\n') | (next == b'\r') & (after_next == b'\n');
    (byte == b'\n') | (byte == b'\r') & !continued
}

pub(in crate::pgn) fn ends_line_at(bytes: &[u8], at: usize) -> bool {
    ends_line(
        byte_at(bytes, at),
        byte_at(bytes, at + 1),
        byte_at(bytes, at + 2),
    )
}

/// The spaces that word processors and web pages use, the invisible ones included.
pub(in crate::pgn) fn is_wide_space(c: char) -> bool {
    !c.is_ascii() && is_blank(c)
}

/// The byte at `at`, or zero past the end.
#[inline(always)]
pub(in crate::pgn) fn byte_at(bytes: &[u8], at: usize) -> u8 {
    bytes.get(at).copied().unwrap_or(0)
}

/// The character at `at` and the offset after it.
#[inline(always)]
pub(in crate::pgn) fn char_at(bytes: &[u8], at: usize) -> Option<(char, usize)> {
    let first = *bytes.get(at)?;
    Some(if first.is_ascii() {
        (char::from(first), at + 1)
    } else {
        wide_char_at(bytes, at)
    })
}

#[inline(never)]
fn wide_char_at(bytes: &[u8], at: usize) -> (char, usize) {
    let end = at + bytes[at].leading_ones() as usize;
    let utf8 = bytes
        .get(at..end)
        .and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next());
    utf8.map_or_else(|| (windows_1252(bytes[at]), at + 1), |c| (c, end))
}

/// The offset after the run of characters from `at` that `accept` takes.
#[inline]
pub(in crate::pgn) fn skip_chars(
    bytes: &[u8],
    mut at: usize,
    accept: impl Fn(char) -> bool,
) -> usize {
    while let Some((_, next)) = char_at(bytes, at).filter(|&(c, _)| accept(c)) {
        at = next;
    }
    at
}

/// Skips spaces of every kind, line ends included.
#[inline]
pub(in crate::pgn) fn skip_space(bytes: &[u8], at: usize) -> usize {
    skip_chars(bytes, at, |c| {
        if c.is_ascii() {
            is_space(c as u8)
        } else {
            is_wide_space(c)
        }
    })
}

/// Skips spaces within the line.
pub(in crate::pgn) fn skip_blanks(bytes: &[u8], at: usize) -> usize {
    skip_chars(bytes, at, |c| c == ' ' || c == '\t' || is_wide_space(c))
}

/// Skips `text` if it stands at `at`, in any case and with any kind of dash for its hyphens.
pub(in crate::pgn) fn skip_text(bytes: &[u8], at: usize, text: &str) -> Option<usize> {
    text.chars().try_fold(at, |at, expected| {
        let (found, next) = char_at(bytes, at)?;
        (found.eq_ignore_ascii_case(&expected) || expected == '-' && is_dash(found)).then_some(next)
    })
}

/// The offset of the first byte from `from` on that `wanted` accepts, or the length.
#[inline]
pub(in crate::pgn) fn find(bytes: &[u8], from: usize, wanted: impl Fn(u8) -> bool) -> usize {
    // Testing a whole chunk with no early exit compiles to a few vector instructions.
    let (chunks, _) = bytes[from..].as_chunks::<16>();
    let clear = chunks
        .iter()
        .take_while(|chunk| !chunk.iter().fold(false, |any, &byte| any | wanted(byte)));
    let from = from + 16 * clear.count();
    bytes[from..]
        .iter()
        .position(|&byte| wanted(byte))
        .map_or(bytes.len(), |index| from + index)
}

pub(in crate::pgn) fn end_of_line(bytes: &[u8], from: usize) -> usize {
    find(bytes, from, is_line_end)
}

/// As much of the line from `at` as may be looked at.
pub(in crate::pgn) fn line_ahead(bytes: &[u8], at: usize) -> &[u8] {
    let ahead = &bytes[at..bytes.len().min(at + LOOKAHEAD)];
    &ahead[..end_of_line(ahead, 0)]
}

/// Where the text after `from` starts, or the length if there are only spaces. It keeps a wide space
/// at its start, which in its own encoding may be a letter.
#[inline]
pub(in crate::pgn) fn text_start(bytes: &[u8], from: usize) -> usize {
    if skip_space(bytes, from) == bytes.len() {
        return bytes.len();
    }
    skip_chars(bytes, from, |c| {
        c == '\u{feff}' || c.is_ascii() && is_space(c as u8)
    })
}

/// `span` without the spaces and byte order marks at its ends.
pub(in crate::pgn) fn trim_space(bytes: &[u8], span: Range<usize>) -> Range<usize> {
    let start = text_start(&bytes[..span.end], span.start);
    start..Gap::before(bytes, span.end).start.max(start)
}

/// The run of spaces and byte order marks that ends at some offset.
#[derive(Clone, Copy)]
pub(in crate::pgn) struct Gap {
    pub(in crate::pgn) start: usize,
    line_ends: usize,
}

impl Gap {
    pub(in crate::pgn) fn before(bytes: &[u8], end: usize) -> Self {
        let mut gap = Self {
            start: end,
            line_ends: 0,
        };
        loop {
            match bytes[..gap.start] {
                [.., byte] if is_space(byte) => {
                    gap.start -= 1;
                    gap.line_ends += usize::from(ends_line_at(bytes, gap.start));
                }
                ref before if before.ends_with(BYTE_ORDER_MARK) => {
                    gap.start -= BYTE_ORDER_MARK.len()
                }
                _ => return gap,
            }
        }
    }

    /// Whether what follows the gap is the first thing on its line.
    pub(in crate::pgn) fn starts_line(self) -> bool {
        self.line_ends > 0 || self.start == 0
    }

    pub(in crate::pgn) fn has_blank_line(self) -> bool {
        self.line_ends > 1
    }
}
