//! All slider rays at once: eight directions in one vector, flooded by doubling steps (Kogge-Stone).

use core::arch::x86_64::*;

use super::Avx512;
use crate::{
    simd::{Siege, SliderThreats},
    types::Bitboard,
};

/// Each lane's step in files and ranks. The second half opposes the first, lane for lane.
const DIRECTIONS: [(i32, i32); 8] = [
    (1, 0),
    (0, 1),
    (1, 1),
    (-1, 1),
    (-1, 0),
    (0, -1),
    (-1, -1),
    (1, -1),
];
const DIAGONAL_LANES: __mmask8 = 0b1100_1100;

/// By lane: the left rotation that makes a step, and the squares where a step can land.
const STEPS_AND_LANDINGS: [__m512i; 2] = {
    let mut table = [[0u64; 8]; 2];
    let mut lane = 0;
    while lane < 8 {
        let (files, ranks) = DIRECTIONS[lane];
        table[0][lane] = (8 * ranks + files).rem_euclid(64) as u64;
        table[1][lane] = Bitboard::FULL.offset(files, ranks).bits();
        lane += 1;
    }
    // SAFETY: the sizes agree, and any bits are a valid vector.
    unsafe { core::mem::transmute(table) }
};

/// The rays from `sources` through `empty`, blockers included.
#[inline(always)]
fn rays(_: Avx512, sources: __m512i, empty: __m512i) -> __m512i {
    let [one_step, landings] = STEPS_AND_LANDINGS;
    // SAFETY: the token proves AVX-512.
    unsafe {
        let (mut flood, mut open, mut step) =
            (sources, _mm512_and_si512(empty, landings), one_step);
        for _ in 0..3 {
            flood = _mm512_or_si512(
                flood,
                _mm512_and_si512(open, _mm512_rolv_epi64(flood, step)),
            );
            open = _mm512_and_si512(open, _mm512_rolv_epi64(open, step));
            step = _mm512_add_epi64(step, step);
        }
        _mm512_and_si512(_mm512_rolv_epi64(flood, one_step), landings)
    }
}

#[inline(always)]
pub(super) fn threats(token: Avx512, siege: Siege) -> SliderThreats {
    const SWAP_HALVES: i32 = 0b01_00_11_10;
    let king = siege.king.bitboard();
    let empty = !(siege.own | siege.enemy) | king;
    // SAFETY: the token proves AVX-512.
    unsafe {
        let straight = token.spread(siege.straight);
        let sliders =
            _mm512_mask_set1_epi64(straight, DIAGONAL_LANES, siege.diagonal.bits() as i64);
        let empty = token.spread(empty);
        let attacked = rays(token, sliders, empty);
        let from_king = rays(token, token.spread(king), empty);

        // Opposite rays overlap on the squares of a check, or on the one piece that stops it.
        let overlap = _mm512_and_si512(
            from_king,
            _mm512_shuffle_i64x2::<SWAP_HALVES>(attacked, attacked),
        );
        let overlap = _mm512_andnot_si512(token.spread(siege.enemy), overlap);
        let at_king = _mm512_or_si512(overlap, _mm512_and_si512(from_king, sliders));

        let pairs = _mm512_or_si512(
            _mm512_unpacklo_epi64(attacked, at_king),
            _mm512_unpackhi_epi64(attacked, at_king),
        );
        let pairs = _mm256_or_si256(
            _mm512_castsi512_si256(pairs),
            _mm512_extracti64x4_epi64::<1>(pairs),
        );
        let both = _mm_or_si128(
            _mm256_castsi256_si128(pairs),
            _mm256_extracti128_si256::<1>(pairs),
        );
        SliderThreats {
            attacked: Bitboard::new(_mm_cvtsi128_si64(both) as u64),
            at_king: Bitboard::new(_mm_extract_epi64::<1>(both) as u64),
        }
    }
}
