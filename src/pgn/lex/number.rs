//! Move numbers, and what their dots say.

use crate::{
    Color,
    pgn::values::chars::{Gap, byte_at, char_at, is_space, is_wide_space},
};

/// A number and two dots, as the high bytes of a word.
#[derive(Clone, Copy)]
struct Spelling {
    text: u64,
    /// The number of bits below them.
    shift: u32,
}

/// Later moves are rare enough to be left to the grammar.
static SPELLINGS: [Spelling; 256] = {
    let mut table = [Spelling { text: 0, shift: 0 }; _];
    let mut number = 0;
    while number < table.len() {
        let (mut text, mut shift) = (u64::from_be_bytes(*b"..\0\0\0\0\0\0"), 48);
        let mut rest = number as u64;
        while rest > 0 {
            shift -= 8;
            text |= (b'0' as u64 + rest % 10) << shift;
            rest /= 10;
        }
        table[number] = Spelling { text, shift };
        number += 1;
    }
    table
};

/// Whether the little-endian `word` starts with `number`, and then one dot for White or more for Black.
#[inline(always)]
pub(in crate::pgn) fn is_plain_number(word: u64, number: u32, turn: Color) -> bool {
    SPELLINGS.get(number as usize).is_some_and(|spelling| {
        // Its top byte is where the second dot would be.
        let difference = word << spelling.shift ^ spelling.text;
        difference << 8 == 0 && (difference == 0) == (turn == Color::Black)
    })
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
