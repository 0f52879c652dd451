//! The vectors of SSE2, with a byte shuffle and a scalar bit count.

use core::arch::x86_64::*;

use super::sse2::{Sse2, Xmm};
use crate::simd::{
    block::Simd,
    intrinsics::{blocks_of, methods, runner},
    vector::{Lookup, Vector, Vectors},
};

/// Proof that the CPU has SSE4.2, all that comes before it, and POPCNT.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sse4(());

runner!(Sse4);

impl Sse4 {
    /// # Safety
    ///
    /// The CPU must have those features.
    #[inline(always)]
    pub(in crate::simd) unsafe fn new() -> Self {
        Self(())
    }
}

impl Simd for Sse4 {
    blocks_of!(4);
}

impl Vectors for Sse4 {
    type Vector = Xmm;

    #[inline(always)]
    fn splat(self, lane: u64) -> Xmm {
        Sse2.splat(lane)
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Xmm {
        Sse2.load(bytes)
    }

    #[inline(always)]
    fn load_words(self, words: &[u16]) -> Xmm {
        Sse2.load_words(words)
    }

    #[inline(always)]
    fn count_ones(self, lanes: Xmm) -> Xmm {
        count_by_lookup(self, lanes)
    }
}

impl Lookup for Sse4 {
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    methods! { Sse4, Sse4;
        fn lookup(_, table: Xmm, indices: Xmm) -> Xmm {
            Xmm(_mm_shuffle_epi8(table.0, indices.0))
        }
    }
}

/// The ones in each byte, as the sum of its halves' entries in a table.
#[inline(always)]
pub(super) fn count_by_lookup<S: Lookup>(simd: S, bytes: S::Vector) -> S::Vector {
    const ONES: [[u8; 16]; 2] = [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2];
    let (ones, low_half) = (simd.load(ONES.as_flattened()), simd.splat_byte(0x0f));
    simd.lookup(ones, bytes & low_half) + simd.lookup(ones, bytes.shift(-4) & low_half)
}
