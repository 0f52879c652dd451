use core::arch::x86_64::*;

use super::Avx2;
use crate::{
    simd::{Lanes, WideKernels, lanes::lane_operator},
    types::{Bitboard, Move},
};

/// Four lanes. Only an [`Avx2`] token makes one.
#[derive(Clone, Copy)]
pub(crate) struct Four(__m256i);

impl WideKernels for Avx2 {
    type Lanes = Four;
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(self, set: Bitboard) -> Four {
        // SAFETY: the token proves AVX2.
        Four(unsafe { _mm256_set1_epi64x(set.bits() as i64) })
    }

    #[inline(always)]
    fn load_moves(self, moves: &[Move]) -> Four {
        let word = |lane: usize, mv: &Move| u64::from(mv.to_u16()) << (16 * lane);
        let words = match moves.first_chunk::<4>() {
            Some([a, b, c, d]) => word(0, a) | word(1, b) | word(2, c) | word(3, d),
            None => (0..3).fold(0, |words, lane| {
                words | moves.get(lane).map_or(0, |mv| word(lane, mv))
            }),
        };
        // SAFETY: the token proves AVX2.
        Four(unsafe { _mm256_cvtepu16_epi64(_mm_cvtsi64_si128(words as i64)) })
    }
}

lane_operator!(Four, BitAnd bitand, |a, b| _mm256_and_si256(a, b));
lane_operator!(Four, BitOr bitor, |a, b| _mm256_or_si256(a, b));
lane_operator!(Four, BitXor bitxor, |a, b| _mm256_xor_si256(a, b));
lane_operator!(Four, Sub sub, |a, b| _mm256_andnot_si256(b, a));
lane_operator!(Four, Add add, |a, b| _mm256_add_epi64(a, b));

impl Four {
    /// All ones in the lanes that are zero.
    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }
}

impl Lanes for Four {
    #[inline(always)]
    fn shift(self, bits: i32) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let count = _mm_cvtsi32_si128(bits.abs());
            if bits >= 0 {
                _mm256_sll_epi64(self.0, count)
            } else {
                _mm256_srl_epi64(self.0, count)
            }
        })
    }

    #[inline(always)]
    fn bit_at(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sllv_epi64(_mm256_set1_epi64x(1), self.0) })
    }

    #[inline(always)]
    fn subtract_bytes(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sub_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_add_epi64(self.0, _mm256_set1_epi64x(-1)) })
    }

    /// Looks up each half byte's count with a shuffle, then sums the bytes of each lane.
    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let counts = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let nibble = Self(_mm256_set1_epi8(0x0f));
            let low = _mm256_shuffle_epi8(counts, (self & nibble).0);
            let high = _mm256_shuffle_epi8(counts, (self.shift(-4) & nibble).0);
            _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256())
        })
    }

    #[inline(always)]
    fn if_zero(self, test: Self) -> Self {
        self & test.is_zero()
    }

    #[inline(always)]
    fn if_any(self, test: Self) -> Self {
        self - test.is_zero()
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        // SAFETY: `self` proves AVX2.
        0b1111 ^ unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.is_zero().0)) } as u32
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        // SAFETY: the sizes agree, and any bits are valid integers.
        let [a, b, c, d] = unsafe { core::mem::transmute::<__m256i, [u64; 4]>(self.0) };
        a + b + c + d
    }
}
