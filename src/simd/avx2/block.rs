use core::arch::x86_64::*;

use super::Avx2;
use crate::simd::Block;

/// A block in two vectors. Only an [`Avx2`] token makes one.
#[derive(Clone, Copy)]
pub(crate) struct Halves([__m256i; 2]);

impl Halves {
    #[inline(always)]
    pub(super) fn load(_: Avx2, bytes: &[u8; 64]) -> Self {
        // SAFETY: the sizes agree, and any bytes are a valid vector.
        Self(unsafe { core::mem::transmute::<[u8; 64], [__m256i; 2]>(*bytes) })
    }
}

impl Block for Halves {
    #[inline(always)]
    fn equal(self, byte: u8) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ([low, high], byte) = (self.0, _mm256_set1_epi8(byte as i8));
            Self([_mm256_cmpeq_epi8(low, byte), _mm256_cmpeq_epi8(high, byte)]).non_ascii()
        }
    }

    #[inline(always)]
    fn at_most(self, byte: u8) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ([low, high], limit) = (self.0, _mm256_set1_epi8(byte as i8));
            Self([_mm256_max_epu8(low, limit), _mm256_max_epu8(high, limit)]).equal(byte)
        }
    }

    #[inline(always)]
    fn non_ascii(self) -> u64 {
        // SAFETY: `self` proves AVX2.
        let (low, high) = unsafe {
            (
                _mm256_movemask_epi8(self.0[0]),
                _mm256_movemask_epi8(self.0[1]),
            )
        };
        u64::from(low as u32) | u64::from(high as u32) << 32
    }
}
