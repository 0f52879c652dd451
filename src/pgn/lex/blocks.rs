//! Movetext 64 bytes at a time: a question about every byte of a block is answered as one bit mask.

use core::ops::Range;

use crate::pgn::values::chars::{ends_line, is_space};
use crate::simd::{Kernels, dispatch};

const BLOCK: usize = 64;

/// A block with one byte before it and three after.
type Window = [u8; 1 + BLOCK + 3];

/// A byte and its neighbours.
#[derive(Clone, Copy)]
struct Near {
    before: u8,
    byte: u8,
    after: [u8; 3],
}

/// The window on the block at `at`, with spaces for what lies beyond the input.
#[inline(always)]
fn window<'a>(bytes: &'a [u8], at: usize, spare: &'a mut Option<Window>) -> &'a Window {
    match bytes
        .get(at.wrapping_sub(1)..)
        .and_then(<[u8]>::first_chunk)
    {
        Some(window) => window,
        None => spare.insert(padded_window(bytes, at)),
    }
}

#[cold]
fn padded_window(bytes: &[u8], at: usize) -> Window {
    let mut window = [b' '; size_of::<Window>()];
    let present = &bytes[at.saturating_sub(1)..bytes.len().min(at + size_of::<Window>() - 1)];
    window[usize::from(at == 0)..][..present.len()].copy_from_slice(present);
    window
}

/// A bit for each byte that passes. `test` must not branch, so that the loop compiles to vector code.
#[inline(always)]
fn mask(kernels: impl Kernels, window: &Window, test: impl Fn(Near) -> bool) -> u64 {
    let mut passed = [0; BLOCK];
    for (i, passed) in passed.iter_mut().enumerate() {
        let near = Near {
            before: window[i],
            byte: window[i + 1],
            after: [window[i + 2], window[i + 3], window[i + 4]],
        };
        *passed = if test(near) { u8::MAX } else { 0 };
    }
    kernels.top_bits(&passed)
}

/// The bits for the first `len` bytes of a block, or all of them.
#[inline(always)]
fn first_bits(len: usize) -> u64 {
    if len < BLOCK {
        (1 << len) - 1
    } else {
        u64::MAX
    }
}

#[inline(always)]
fn within(byte: u8, first: u8, last: u8) -> bool {
    byte.wrapping_sub(first) <= last - first
}

/// Follows comments in braces from block to block.
#[derive(Default)]
struct Comments {
    is_open: bool,
}

struct Masks {
    /// Whole comments, braces included.
    comments: u64,
    /// The braces that open and close them, and any `{` within.
    braces: u64,
    /// The bytes that pass the caller's test.
    passed: u64,
}

impl Comments {
    /// Finds the comments of a block, and the bytes that pass `test`, which no brace may.
    #[inline(always)]
    fn next(
        &mut self,
        kernels: impl Kernels,
        window: &Window,
        test: impl Fn(Near) -> bool,
    ) -> Masks {
        // Two masks tell three sorts of byte apart, and the portable back end pays for each.
        let passed_or_open = mask(kernels, window, |near| test(near) | (near.byte == b'{'));
        let any_brace = mask(kernels, window, |near| {
            (near.byte == b'{') | (near.byte == b'}')
        });
        let (opens, closes) = (any_brace & passed_or_open, any_brace & !passed_or_open);
        // In a word of ones with a zero at each `}`, adding a bit at a `{` sends a carry up to the
        // next `}`. The bits that a carry reaches are the comment.
        let sum = u128::from(!closes) + u128::from(opens) + u128::from(self.is_open);
        self.is_open = sum >> BLOCK != 0;
        let after_open = sum as u64 ^ !closes ^ opens;
        Masks {
            comments: after_open | opens,
            braces: opens | closes & after_open,
            passed: passed_or_open & !any_brace,
        }
    }
}

/// Whether, outside a comment, this byte could start a result, a variation or anything unusual.
#[inline(always)]
fn needs_attention(
    Near {
        before,
        byte,
        after,
    }: Near,
) -> bool {
    let is_move_one = (before <= b' ')
        & (byte == b'1')
        & ((after[0] == b'.') | (after[0] == b' '))
        & (after[1] != b'.');
    let is_hyphen = (byte == b'-') & (before != b'O');
    let is_sign = within(byte, b'%', b'*') | (byte == b'/') | within(byte, b':', b';');
    is_move_one | is_hyphen | is_sign | !byte.is_ascii()
}

/// Passes over moves, comments and balanced variations from `from`, and gives the offset of the
/// first other thing, which in a clean game is part of its result.
pub(in crate::pgn) fn skip_moves(bytes: &[u8], from: usize) -> Option<usize> {
    dispatch!(|kernels| {
        let (mut comments, mut spare) = (Comments::default(), None);
        let mut depth = 0usize;
        for at in (from..bytes.len()).step_by(BLOCK) {
            let window = window(bytes, at, &mut spare);
            let tags = mask(kernels, window, |near| {
                (near.byte == b'[') & (near.after[0] != b'%')
            });
            let masks = comments.next(kernels, window, needs_attention);
            let mut stops = tags | masks.passed & !masks.comments;
            while stops != 0 {
                let stop = stops.trailing_zeros() as usize;
                match window[1 + stop] {
                    b'(' => depth += 1,
                    b')' => depth = depth.saturating_sub(1),
                    _ => return (depth == 0).then_some(at + stop),
                }
                stops &= stops - 1;
            }
        }
        None
    })
}

/// What a pass over some text finds.
pub(in crate::pgn) struct Survey {
    pub(in crate::pgn) line_ends: usize,
    /// True only if the text is ASCII.
    pub(in crate::pgn) is_surely_ascii: bool,
}

pub(in crate::pgn) fn survey(bytes: &[u8], range: Range<usize>) -> Survey {
    dispatch!(|kernels| {
        let (mut line_ends, mut odd, mut spare) = (0, [0; BLOCK], None);
        for at in range.clone().step_by(BLOCK) {
            let window = window(bytes, at, &mut spare);
            let feeds = mask(kernels, window, |near| near.byte == b'\n');
            line_ends += (feeds & first_bits(range.end - at)).count_ones() as usize;
            for (odd, &byte) in odd.iter_mut().zip(&window[1..]) {
                *odd |= if byte == b'\r' { u8::MAX } else { byte };
            }
        }
        if kernels.top_bits(&odd) == 0 {
            return Survey {
                line_ends,
                is_surely_ascii: true,
            };
        }
        for at in range.clone().step_by(BLOCK) {
            let is_lone_return =
                |Near { byte, after, .. }| (byte == b'\r') & ends_line(byte, after[0], after[1]);
            let returns = mask(kernels, window(bytes, at, &mut spare), is_lone_return);
            line_ends += (returns & first_bits(range.end - at)).count_ones() as usize;
        }
        Survey {
            line_ends,
            is_surely_ascii: false,
        }
    })
}

/// Whether this is a dot, or one of up to three digits before a dot.
#[inline(always)]
fn is_in_number(
    Near {
        byte,
        after: [a, b, c],
        ..
    }: Near,
) -> bool {
    let is_digit = |byte| within(byte, b'0', b'9');
    (byte == b'.')
        | is_digit(byte) & ((a == b'.') | is_digit(a) & ((b == b'.') | is_digit(b) & (c == b'.')))
}

/// Offsets, from the start of a batch, of the words outside comments and of each comment's braces.
pub(super) type Marks = [u16; 256];

/// So that a mark fits in 16 bits, and a batch that has to be thrown away has cost little.
const BATCH: usize = 64 * BLOCK;

/// Fills `marks` for the start of `range`, which begins between tokens. Gives how many there are,
/// and how far they reach.
pub(super) fn mark_tokens(
    bytes: &[u8],
    range: Range<usize>,
    skip_numbers: bool,
    marks: &mut Marks,
) -> (usize, usize) {
    let end = range.end.min(range.start + BATCH);
    dispatch!(|kernels| {
        let (mut comments, mut spare) = (Comments::default(), None);
        let (mut at, mut count, mut follows_gap) = (range.start, 0, 1);
        while at < end
            && let Some(free) = marks[count..usize::from(u8::MAX)].first_chunk_mut()
        {
            let window = window(bytes, at, &mut spare);
            let masks = if skip_numbers {
                comments.next(kernels, window, |near| {
                    is_space(near.byte) | is_in_number(near)
                })
            } else {
                comments.next(kernels, window, |near| {
                    let follows_number = within(near.before, b'.', b'9');
                    is_space(near.byte) | (near.byte == b'.') & follows_number
                })
            };
            let gaps = masks.comments | masks.passed;
            let words = !gaps & (gaps << 1 | follows_gap);
            follows_gap = gaps >> (BLOCK - 1);
            let starts = (words | masks.braces) & first_bits(end - at);
            kernels.list_bits(starts, (at - range.start) as u16, free);
            count += starts.count_ones() as usize;
            at += BLOCK;
        }
        (count, at)
    })
}
