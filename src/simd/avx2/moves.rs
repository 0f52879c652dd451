//! From a set of targets to moves without a branch.
//!
//! A man has at most 27 squares that it could ever reach from where it stands. One comparison
//! tests them all against the targets, and byte shuffles pack the hits, eight at a time.

use core::arch::x86_64::*;

use super::Avx2;
use crate::{
    attacks,
    simd::MoveWriter,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

/// The squares that a man reaches on an empty board, in ascending order.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
struct Reach<const N: usize> {
    /// Which byte of a bitboard holds each square. Spare entries make a shuffle yield zero.
    byte: [u8; N],
    /// Which bit of that byte. Spare entries are not zero, and so never match.
    bit: [u8; N],
    square: [u8; N],
}

static KNIGHT: [Reach<16>; 65] = reach_table(PieceKind::Knight);
static BISHOP: [Reach<16>; 65] = reach_table(PieceKind::Bishop);
static ROOK: [Reach<16>; 65] = reach_table(PieceKind::Rook);
static QUEEN: [Reach<32>; 65] = reach_table(PieceKind::Queen);
static KING: [Reach<16>; 65] = reach_table(PieceKind::King);

/// A shuffle index that yields a zero byte.
const ZERO: u8 = 0x80;

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Shuffle([u8; 16]);

/// For each 8-bit mask, the shuffle that packs the chosen bytes and widens them to 16 bits.
static PACK: [Shuffle; 256] = {
    let mut table = [Shuffle([ZERO; 16]); 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut rest, mut place) = (mask, 0);
        while rest != 0 {
            table[mask].0[2 * place] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            place += 1;
        }
        mask += 1;
    }
    table
};

const fn reach_table<const N: usize>(kind: PieceKind) -> [Reach<N>; 65] {
    let mut table = [Reach {
        byte: [ZERO; N],
        bit: [1; N],
        square: [0; N],
    }; 65];
    let mut index = 0;
    while let Some(from) = Square::from_index(index) {
        let (mut rest, mut place) = (attacks::unobstructed(kind, from).bits(), 0);
        while rest != 0 {
            let square = rest.trailing_zeros() as u8;
            table[index].byte[place] = square / 8;
            table[index].bit[place] = 1 << (square % 8);
            table[index].square[place] = square;
            rest &= rest - 1;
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
    let template = Move::new(MoveTag::plain(kind), men.first_or_a1(), Square::A1);
    match kind {
        PieceKind::Pawn => {}
        PieceKind::Knight => push_reached(token, out, &KNIGHT[slot], 8, template, targets),
        PieceKind::Bishop => push_reached(token, out, &BISHOP[slot], 16, template, targets),
        PieceKind::Rook => push_reached(token, out, &ROOK[slot], 16, template, targets),
        PieceKind::Queen => push_reached(token, out, &QUEEN[slot], 32, template, targets),
        PieceKind::King => push_reached(token, out, &KING[slot], 8, template, targets),
    }
}

/// Appends `template` with each of the `targets` among the first `used` squares of `reach`.
#[inline(always)]
fn push_reached<const N: usize>(
    _: Avx2,
    out: &mut MoveWriter<'_>,
    reach: &Reach<N>,
    used: usize,
    template: Move,
    targets: Bitboard,
) {
    const { assert!(N == 16 || N == 32) };
    let window = out.window().as_mut_ptr();
    // SAFETY: the token proves the features. Each load stays within its array of `N` bytes. There are
    // at most four groups, each storing 8 moves after at most 8 from each earlier group, so within
    // the window's 32. Every stored word contains the template's bits and so is not zero.
    unsafe {
        let hits = if N == 32 {
            let bit = _mm256_loadu_si256(reach.bit.as_ptr().cast());
            let byte = _mm256_loadu_si256(reach.byte.as_ptr().cast());
            let bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x(targets.bits() as i64), byte);
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, bit), bit))
        } else {
            let bit = _mm_loadu_si128(reach.bit.as_ptr().cast());
            let byte = _mm_loadu_si128(reach.byte.as_ptr().cast());
            let bytes = _mm_shuffle_epi8(_mm_cvtsi64_si128(targets.bits() as i64), byte);
            _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(bytes, bit), bit))
        };
        let template = _mm_set1_epi16(template.to_u16() as i16);
        let mut count = 0;
        for (group, squares) in reach.square[..used].as_chunks::<8>().0.iter().enumerate() {
            let chosen = (hits >> (8 * group)) as u8;
            let pack = _mm_loadu_si128(PACK[usize::from(chosen)].0.as_ptr().cast());
            let squares = _mm_shuffle_epi8(_mm_loadl_epi64(squares.as_ptr().cast()), pack);
            _mm_storeu_si128(window.add(count).cast(), _mm_or_si128(squares, template));
            count += chosen.count_ones() as usize;
        }
        out.keep(count);
    }
}
