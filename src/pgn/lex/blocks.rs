//! Text 64 bytes at a time: a question about every byte of a block is answered as one bit mask.

use core::ops::Range;

use crate::{
    pgn::values::chars::CTRL_Z,
    simd::{Block, Simd, dispatch},
};

pub(super) const BLOCK: usize = 64;

/// The `N` bytes from `at`, with spaces for those outside the input. `at` may have wrapped below zero.
#[inline(always)]
pub(super) fn padded<'a, const N: usize>(
    bytes: &'a [u8],
    at: usize,
    spare: &'a mut Option<[u8; N]>,
) -> &'a [u8; N] {
    match bytes
        .get(at..at.wrapping_add(N))
        .and_then(<[u8]>::first_chunk)
    {
        Some(whole) => whole,
        None => spare.insert(pad(bytes, at)),
    }
}

#[cold]
fn pad<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    let mut padded = [b' '; N];
    let missing = usize::from(at == usize::MAX);
    let present = bytes.get(at.wrapping_add(missing)..).unwrap_or_default();
    let len = present.len().min(N - missing);
    padded[missing..][..len].copy_from_slice(&present[..len]);
    padded
}

/// The block that starts `SHIFT` bytes into `window`.
#[inline(always)]
fn shifted<const SHIFT: usize, S: Simd>(simd: S, window: &[u8; BLOCK + 2]) -> S::Block {
    simd.block(window[SHIFT..].first_chunk().unwrap_or(&[0; _]))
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

/// Follows runs of bytes from block to block.
#[derive(Default)]
struct Runs {
    /// One if the last block ended within a run.
    carry: u64,
}

impl Runs {
    /// Each run starts at one of `starts` and goes on through `inside`, which includes those. Gives
    /// the bytes after each start, up to and with the first that is not inside.
    #[inline(always)]
    fn next(&mut self, starts: u64, inside: u64) -> u64 {
        // Adding a bit to a row of ones sends a carry along it. The bits that it reaches are the run.
        let sum = u128::from(inside) + u128::from(starts) + u128::from(self.carry);
        self.carry = (sum >> BLOCK) as u64;
        sum as u64 ^ inside ^ starts
    }
}

/// The comments of a block.
struct Comments {
    /// Whole comments, braces included.
    all: u64,
    /// The braces that open and close them, and any `{` within.
    braces: u64,
}

#[inline(always)]
fn comments(block: impl Block, runs: &mut Runs) -> Comments {
    let (opens, closes) = (block.equals(b'{').top_bits(), block.equals(b'}').top_bits());
    let after_open = runs.next(opens, !closes);
    Comments {
        all: after_open | opens,
        braces: opens | closes & after_open,
    }
}

/// Passes over moves, comments and balanced variations from `from`, and gives the offset of the
/// first other thing, which in a clean game is part of its result. It sets `has_variations` if it meets one.
pub(in crate::pgn) fn skip_moves(
    bytes: &[u8],
    from: usize,
    has_variations: &mut bool,
) -> Option<usize> {
    dispatch!(|simd| {
        let (mut runs, mut spare) = (Runs::default(), None);
        let (mut at, mut depth) = (from, 0usize);
        while at < bytes.len() {
            let window = padded(bytes, at.wrapping_sub(1), &mut spare);
            let before = shifted::<0, _>(simd, window);
            let (block, after) = (shifted::<1, _>(simd, window), shifted::<2, _>(simd, window));
            let tags = block.equals(b'[') - after.equals(b'%');
            let lone_ones = block.equals(b'1') & before.within(0, b' ') & after.within(b' ', b'.');
            let hyphens = block.equals(b'-') - before.equals(b'O');
            let signs = block.within(b'%', b'*') | block.equals(b'/') | block.within(b':', b';');
            // The top bit of the block itself is set beyond ASCII.
            let unusual = (lone_ones | hyphens | signs | block).top_bits();
            let mut stops = tags.top_bits() | unusual & !comments(block, &mut runs).all;
            while stops != 0 {
                let stop = at + stops.trailing_zeros() as usize;
                match bytes[stop..] {
                    [b'(', ..] => (depth, *has_variations) = (depth + 1, true),
                    [b')', ..] => depth = depth.saturating_sub(1),
                    // Black's first move, or a result, whose hyphen is the next stop.
                    [b'1', b'.', b'.', ..] | [b'1', b'-', ..] => {}
                    _ => return (depth == 0).then_some(stop),
                }
                stops &= stops - 1;
            }
            at += BLOCK;
        }
        None
    })
}

/// The first capital outside comments that is not `K`, `R` or `O`, which several languages share, or
/// else the first thing that only the grammar can tell from one.
#[inline]
pub(in crate::pgn) fn first_telling_letter(bytes: &[u8], range: Range<usize>) -> Option<usize> {
    dispatch!(|simd| {
        let (mut runs, mut spare, mut at) = (Runs::default(), None, range.start);
        while at < range.end {
            let block = simd.block(padded(bytes, at, &mut spare));
            let shared = block.equals(b'K') | block.equals(b'R') | block.equals(b'O');
            let others = block.equals(b';') | block.equals(b'%') | block;
            let telling = ((block.within(b'A', b'Z') - shared) | others).top_bits();
            let found = telling & !comments(block, &mut runs).all & first_bits(range.end - at);
            if found != 0 {
                return Some(at + found.trailing_zeros() as usize);
            }
            at += BLOCK;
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
    dispatch!(|simd| {
        let (whole, rest) = bytes[range.clone()].as_chunks();
        let mut spare = None;
        let last = simd.block(padded(bytes, range.end - rest.len(), &mut spare));
        let last_feeds = last.equals(b'\n').top_bits() & first_bits(rest.len());
        let (mut line_ends, mut odd) =
            (last_feeds.count_ones() as usize, last | last.equals(b'\r'));
        for block in whole {
            let block = simd.block(block);
            line_ends += block.equals(b'\n').top_bits().count_ones() as usize;
            odd = odd | block | block.equals(b'\r');
        }
        let is_surely_ascii = odd.top_bits() == 0;
        if !is_surely_ascii {
            line_ends += lone_returns(simd, bytes, range.clone());
        }
        Survey {
            line_ends,
            is_surely_ascii,
        }
    })
}

/// How many `\r` end a line by themselves, as [`ends_line`](crate::pgn::values::chars::ends_line) has it.
#[inline(always)]
fn lone_returns(simd: impl Simd, bytes: &[u8], range: Range<usize>) -> usize {
    let (mut count, mut spare) = (0, None);
    for at in range.clone().step_by(BLOCK) {
        let window = padded(bytes, at, &mut spare);
        let (next, after_next) = (shifted::<1, _>(simd, window), shifted::<2, _>(simd, window));
        let continued = next.equals(b'\n') | next.equals(b'\r') & after_next.equals(b'\n');
        let returns = (shifted::<0, _>(simd, window).equals(b'\r') - continued).top_bits();
        count += (returns & first_bits(range.end - at)).count_ones() as usize;
    }
    count
}

/// Offsets, from the start of a batch, of the words outside comments and of each comment's braces.
pub(super) type Marks = [u16; 256];

/// So that a mark fits in 16 bits, and a batch that has to be thrown away has cost little.
const BATCH: usize = 64 * BLOCK;

/// Fills `marks` for up to `len` bytes at the start of `bytes`, which begins between tokens. Gives
/// how many there are, and how far they reach.
///
/// Dots count as spaces, and so do the digits before them. Other digits at the start of a word end the batch.
pub(super) fn mark_tokens(bytes: &[u8], len: usize, marks: &mut Marks) -> (usize, usize) {
    let end = len.min(BATCH);
    dispatch!(|simd| {
        let (mut comment_runs, mut digit_runs, mut spare) =
            (Runs::default(), Runs::default(), None);
        let (mut at, mut count) = (0, 0);
        // Whether the last block ended in a space, a comment or a dot.
        let mut follows_gap = 1;
        while at < end
            && let Some(free) = marks[..usize::from(u8::MAX)]
                .get_mut(count..)
                .and_then(<[u16]>::first_chunk_mut)
        {
            let block = simd.block(padded(bytes, at, &mut spare));
            let comments = comments(block, &mut comment_runs);
            let spaces = block.equals(b' ') | block.within(b'\t', b'\r') | block.equals(CTRL_Z);
            let dots = block.equals(b'.').top_bits();
            let gaps = comments.all | spaces.top_bits() | dots;
            let words = !gaps & (gaps << 1 | follows_gap);
            follows_gap = gaps >> (BLOCK - 1);
            let digits = block.within(b'0', b'9').top_bits();
            let no_numbers = digit_runs.next(words & digits, digits) & !digits & !dots;
            let wanted = first_bits(end - at) & !no_numbers & no_numbers.wrapping_sub(1);
            let starts = (words & !digits | comments.braces) & wanted;
            simd.list_bits(starts, at as u16, free);
            count += starts.count_ones() as usize;
            if no_numbers != 0 {
                return (count, at + no_numbers.trailing_zeros() as usize - 1);
            }
            at += BLOCK;
        }
        (count, at)
    })
}
