//! Tests on eight bytes at once. Each marks the top bit of the bytes that pass; a borrow may also
//! mark bytes after the first, so only [`first`] may read the answer.

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = ONES << 7;

#[inline(always)]
pub(super) fn load(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// `bound` is ASCII.
#[inline(always)]
pub(super) fn below(word: u64, bound: u8) -> u64 {
    word.wrapping_sub(ONES * u64::from(bound)) & !word & TOP_BITS
}

#[inline(always)]
pub(super) fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * u64::from(byte)), 1)
}

/// Bytes other than the ASCII letters.
#[inline(always)]
pub(super) fn non_letters(word: u64) -> u64 {
    let small = word | (ONES * 0x20);
    let below_a = small.wrapping_sub(ONES * u64::from(b'a'));
    let above_z = small.wrapping_add(ONES * u64::from(0x7f - b'z'));
    (below_a | above_z | word) & TOP_BITS
}

/// The offset of the first byte from `at` that `test` marks, unless the bytes run out.
#[inline(always)]
pub(super) fn find(bytes: &[u8], mut at: usize, test: impl Fn(u64) -> u64) -> Option<usize> {
    loop {
        match test(load(bytes, at)?) {
            0 => at += 8,
            marks => return Some(at + first(marks)),
        }
    }
}

/// The index of the first marked byte, or eight.
#[inline(always)]
pub(super) fn first(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}
