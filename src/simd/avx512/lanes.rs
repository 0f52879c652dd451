use core::arch::x86_64::*;

use super::Avx512;
use crate::{
    simd::{Lanes, WideKernels, lanes::lane_operator},
    types::{Bitboard, Move},
};

/// Eight lanes. Only an [`Avx512`] token makes one.
#[derive(Clone, Copy)]
pub(crate) struct Eight(__m512i);

impl WideKernels for Avx512 {
    type Lanes = Eight;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(self, set: Bitboard) -> Eight {
        Eight(self.spread(set))
    }

    #[inline(always)]
    fn load_moves(self, moves: &[Move]) -> Eight {
        let present = ((1u32 << moves.len().min(8)) - 1) as __mmask8;
        // SAFETY: the token proves AVX-512, and the mask keeps the load within the slice.
        Eight(unsafe {
            _mm512_cvtepu16_epi64(_mm_maskz_loadu_epi16(present, moves.as_ptr().cast()))
        })
    }
}

lane_operator!(Eight, BitAnd bitand, |a, b| _mm512_and_si512(a, b));
lane_operator!(Eight, BitOr bitor, |a, b| _mm512_or_si512(a, b));
lane_operator!(Eight, BitXor bitxor, |a, b| _mm512_xor_si512(a, b));
lane_operator!(Eight, Sub sub, |a, b| _mm512_andnot_si512(b, a));
lane_operator!(Eight, Add add, |a, b| _mm512_add_epi64(a, b));

impl Lanes for Eight {
    #[inline(always)]
    fn shift(self, bits: i32) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe {
            let count = _mm_cvtsi32_si128(bits.abs());
            if bits >= 0 {
                _mm512_sll_epi64(self.0, count)
            } else {
                _mm512_srl_epi64(self.0, count)
            }
        })
    }

    #[inline(always)]
    fn bit_at(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sllv_epi64(_mm512_set1_epi64(1), self.0) })
    }

    #[inline(always)]
    fn subtract_bytes(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sub_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_add_epi64(self.0, _mm512_set1_epi64(-1)) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    fn if_zero(self, test: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(test.0, test.0), self.0) })
    }

    #[inline(always)]
    fn if_any(self, test: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(test.0, test.0), self.0) })
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) }.into()
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_reduce_add_epi64(self.0) as u64 }
    }
}
