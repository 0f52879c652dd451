//! Move numbers, and what their dots say.

use crate::{
    Color,
    pgn::values::chars::{Gap, byte_at, char_at, is_space, is_wide_space},
};

/// A number and its dots, as the high bytes of a word.
#[derive(Clone, Copy)]
struct Spelling {
    text: u64,
    /// The number of bits below them.
    shift: u32,
    len: u32,
}

/// For each ply. Later moves are rare enough to be left to the grammar.
static SPELLINGS: [Spelling; 512] = {
    let mut table = [Spelling {
        text: 0,
        shift: 0,
        len: 0,
    }; _];
    let mut ply = 0;
    while ply < table.len() {
        let mut len = if ply % 2 == 0 { 1 } else { 3 };
        let mut text = u64::from_le_bytes([b'.'; 8]) << (64 - 8 * len);
        let mut rest = ply as u64 / 2;
        while rest > 0 {
            len += 1;
            text |= (b'0' as u64 + rest % 10) << (64 - 8 * len);
            rest /= 10;
        }
        table[ply] = Spelling {
            text,
            shift: 64 - 8 * len,
            len,
        };
        ply += 1;
    }
    table
};

/// The length of `number` with one dot for White or three for Black, if the little-endian `word` starts so.
#[inline(always)]
pub(in crate::pgn) fn plain_number_len(word: u64, number: u32, turn: Color) -> Option<usize> {
    let spelling = SPELLINGS.get(2 * number as usize + turn.index())?;
    (word << spelling.shift == spelling.text).then_some(spelling.len as usize)
}

/// The side that the dots after a number give the move to, if there are any, and the offset after them.
pub(in crate::pgn) fn dots_after(bytes: &[u8], mut at: usize) -> (Option<Color>, usize) {
    let (mut side, mut end) = (None, at);
    while let Some((c, next)) = char_at(bytes, at) {
        match c {
            '.' if side.is_none() => (side, end) = (Some(Color::White), next),
            '.' | '…' => (side, end) = (Some(Color::Black), next),
            _ if c.is_ascii() && is_space(c as u8) || is_wide_space(c) => {}
            _ => break,
        }
        at = next;
    }
    (side, end)
}

/// Where Black's dots start, if they stand before the move at `at` and are not glued to another word.
pub(in crate::pgn) fn lone_dots_before(bytes: &[u8], at: usize) -> Option<usize> {
    let before = &bytes[..Gap::before(bytes, at).start];
    let dots = before
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'.')
        .count();
    let rest = match dots {
        0 => before.strip_suffix("…".as_bytes())?,
        1 => return None,
        _ => &before[..before.len() - dots],
    };
    let is_apart = |&byte: &u8| is_space(byte) || b"(){}".contains(&byte);
    rest.last().is_none_or(is_apart).then_some(rest.len())
}

/// Where the move at `at` starts, with the number and dots before it.
pub(in crate::pgn) fn start_with_number(bytes: &[u8], at: usize) -> usize {
    let mut before = bytes[..at].trim_ascii_end();
    let mut start = at;
    while let Some(rest) = (before.strip_suffix(b".")).or(before.strip_suffix("…".as_bytes())) {
        (before, start) = (rest.trim_ascii_end(), rest.len());
    }
    let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit());
    let number = before.len() - digits.count();
    let previous = byte_at(bytes, number.wrapping_sub(1));
    if number < before.len() && (is_space(previous) || b"(){}".contains(&previous)) {
        number
    } else {
        start
    }
}

/// Whether the digits are a move in the ICCF's numeric notation: two squares, and maybe a promotion.
pub(in crate::pgn) fn is_numeric_move(digits: &[u8]) -> bool {
    matches!(digits.len(), 4 | 5) && digits.iter().all(|digit| (b'1'..=b'8').contains(digit))
}
