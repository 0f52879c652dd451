//! From a set of targets to moves without a branch.
//!
//! A piece has at most 27 moves that it could ever make from where it stands. One comparison tests
//! them all against the targets, and shuffles pack the hits, eight at a time.

use core::arch::x86_64::*;

use super::Avx2;
use crate::{
    attacks,
    simd::MoveWriter,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

/// The moves that a piece has on an empty board, in ascending order, then fillers.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Reach<const N: usize> {
    /// Which byte of a bitboard holds each target. A filler's makes a shuffle yield zero.
    byte: [u8; N],
    /// Which bit of that byte. A filler's is not zero, and so never matches.
    bit: [u8; N],
    moves: [Move; N],
}

static KNIGHT: [Reach<8>; 65] = reach_table(PieceKind::Knight);
static BISHOP: [Reach<16>; 65] = reach_table(PieceKind::Bishop);
static ROOK: [Reach<16>; 65] = reach_table(PieceKind::Rook);
static QUEEN: [Reach<32>; 65] = reach_table(PieceKind::Queen);
static KING: [Reach<8>; 65] = reach_table(PieceKind::King);

/// A shuffle index that yields a zero byte.
const ZERO: u8 = 0x80;

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Shuffle([[u8; 2]; 8]);

/// For each 8-bit mask, the shuffle that packs the chosen 16-bit words. It only ever moves whole words.
static PACK: [Shuffle; 256] = {
    let mut table = [Shuffle([[0, 1]; 8]); 256];
    let mut mask = 0usize;
    while mask < 256 {
        let (mut rest, mut place) = (mask, 0);
        while rest != 0 {
            let word = rest.trailing_zeros() as u8;
            table[mask].0[place] = [2 * word, 2 * word + 1];
            rest &= rest - 1;
            place += 1;
        }
        mask += 1;
    }
    table
};

const fn reach_table<const N: usize>(kind: PieceKind) -> [Reach<N>; 65] {
    let tag = MoveTag::plain(kind);
    let filler = Move::new(tag, Square::A1, Square::A1);
    let mut table = [Reach {
        byte: [ZERO; N],
        bit: [1; N],
        moves: [filler; N],
    }; 65];
    let mut index = 0;
    while let Some(from) = Square::from_index(index) {
        let (mut rest, mut place) = (attacks::unobstructed(kind, from), 0);
        while let Some(to) = rest.first() {
            table[index].byte[place] = to as u8 / 8;
            table[index].bit[place] = 1 << (to as u8 % 8);
            table[index].moves[place] = Move::new(tag, from, to);
            rest = rest.without_first();
            place += 1;
        }
        index += 1;
    }
    table
}

#[inline(always)]
pub(super) fn push_targets(
    token: Avx2,
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    men: Bitboard,
    targets: Bitboard,
) {
    let slot = men.first_slot();
    match kind {
        PieceKind::Pawn => {}
        PieceKind::Knight => push_reached(token, out, &KNIGHT[slot], targets),
        PieceKind::Bishop => push_reached(token, out, &BISHOP[slot], targets),
        PieceKind::Rook => push_reached(token, out, &ROOK[slot], targets),
        PieceKind::Queen => push_reached(token, out, &QUEEN[slot], targets),
        PieceKind::King => push_reached(token, out, &KING[slot], targets),
    }
}

#[inline(always)]
fn push_reached<const N: usize>(
    token: Avx2,
    out: &mut MoveWriter<'_>,
    reach: &Reach<N>,
    targets: Bitboard,
) {
    let hits = hits(token, reach, targets);
    let window = out.window().as_mut_ptr();
    let mut count = 0;
    for (group, moves) in reach.moves.as_chunks::<8>().0.iter().enumerate() {
        let chosen = usize::from((hits >> (8 * group)) as u8);
        // SAFETY: the token proves the features, and each load covers exactly its array. At most four
        // groups each store 8 words after at most 8 from each earlier one, so within the window's 32.
        unsafe {
            let pack = _mm_loadu_si128(PACK[chosen].0.as_ptr().cast());
            let packed = _mm_shuffle_epi8(_mm_loadu_si128(moves.as_ptr().cast()), pack);
            _mm_storeu_si128(window.add(count).cast(), packed);
        }
        count += chosen.count_ones() as usize;
    }
    // SAFETY: those slots were just filled with copies of the table's moves.
    unsafe { out.keep(count) };
}

/// Bit *n*, for *n* below `N`, tells whether move *n* goes to one of the `targets`.
#[inline(always)]
fn hits<const N: usize>(_: Avx2, reach: &Reach<N>, targets: Bitboard) -> u32 {
    const { assert!(N == 8 || N == 16 || N == 32) };
    let (byte, bit, targets) = (
        reach.byte.as_ptr(),
        reach.bit.as_ptr(),
        targets.bits() as i64,
    );
    // SAFETY: the token proves the features, and each load takes `N` bytes.
    let hits = unsafe {
        if N == 32 {
            let (byte, bit) = (
                _mm256_loadu_si256(byte.cast()),
                _mm256_loadu_si256(bit.cast()),
            );
            let bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x(targets), byte);
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, bit), bit))
        } else {
            let (byte, bit) = match N {
                16 => (_mm_loadu_si128(byte.cast()), _mm_loadu_si128(bit.cast())),
                _ => (_mm_loadl_epi64(byte.cast()), _mm_loadl_epi64(bit.cast())),
            };
            let bytes = _mm_shuffle_epi8(_mm_cvtsi64_si128(targets), byte);
            _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(bytes, bit), bit))
        }
    };
    hits as u32
}
