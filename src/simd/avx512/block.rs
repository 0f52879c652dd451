use core::arch::x86_64::*;

use super::Avx512;
use crate::simd::Block;

/// A block in one vector. Only an [`Avx512`] token makes one.
#[derive(Clone, Copy)]
pub(crate) struct Whole(__m512i);

impl Whole {
    #[inline(always)]
    pub(super) fn load(_: Avx512, bytes: &[u8; 64]) -> Self {
        // SAFETY: the sizes agree, and any bytes are a valid vector.
        Self(unsafe { core::mem::transmute::<[u8; 64], __m512i>(*bytes) })
    }
}

impl Block for Whole {
    #[inline(always)]
    fn equal(self, byte: u8) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_cmpeq_epi8_mask(self.0, _mm512_set1_epi8(byte as i8)) }
    }

    #[inline(always)]
    fn at_most(self, byte: u8) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_cmple_epu8_mask(self.0, _mm512_set1_epi8(byte as i8)) }
    }

    #[inline(always)]
    fn non_ascii(self) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_movepi8_mask(self.0) }
    }
}
