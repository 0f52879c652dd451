//! SSE2, which every x86-64 CPU has.

use core::arch::x86_64::*;

use crate::simd::{
    block::Simd,
    intrinsics::{self, blocks_of, cast, methods, operators, plain, runner},
    vector::{Vector, Vectors},
};

/// Needs no detection: this file is compiled only for targets that have SSE2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sse2;

/// Sixteen bytes.
#[derive(Clone, Copy)]
pub(crate) struct Xmm(pub(super) __m128i);

plain!(__m128i);
runner!(Sse2);

impl Simd for Sse2 {
    blocks_of!(4);
}

impl Vectors for Sse2 {
    type Vector = Xmm;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Xmm {
        Xmm(intrinsics::load::<16, _>(bytes))
    }

    #[inline(always)]
    fn load_words(self, words: &[u16]) -> Xmm {
        Xmm(cast(intrinsics::two_words(words)))
    }

    /// Adds neighbouring bits, then pairs, then half bytes.
    #[inline(always)]
    fn count_ones(self, lanes: Xmm) -> Xmm {
        let each = |byte| self.splat(u64::from_ne_bytes([byte; 8]));
        let pairs = lanes.subtract_bytes(lanes.shift(-1) & each(0x55));
        let halves = (pairs & each(0x33)) + (pairs.shift(-2) & each(0x33));
        (halves + halves.shift(-4)) & each(0x0f)
    }

    methods! { Sse2, Sse2;
        fn splat(_, lane: u64) -> Xmm {
            Xmm(_mm_set1_epi64x(lane as i64))
        }
    }
}

operators! { Sse2, Xmm;
    BitAnd bitand |a, b| _mm_and_si128(a, b);
    BitOr bitor |a, b| _mm_or_si128(a, b);
    BitXor bitxor |a, b| _mm_xor_si128(a, b);
    Sub sub |a, b| _mm_andnot_si128(b, a);
    Add add |a, b| _mm_add_epi64(a, b);
}

impl Vector for Xmm {
    type Lanes = [u64; 2];

    #[inline(always)]
    fn lanes(self) -> [u64; 2] {
        cast(self.0)
    }

    methods! { Sse2, Xmm;
        fn subtract_bytes(Xmm(a), other: Xmm) -> Xmm {
            Xmm(_mm_sub_epi8(a, other.0))
        }

        fn bytes_equal(Xmm(a), other: Xmm) -> Xmm {
            Xmm(_mm_cmpeq_epi8(a, other.0))
        }

        fn bytes_at_most(Xmm(a), other: Xmm) -> Xmm {
            Xmm(_mm_cmpeq_epi8(_mm_min_epu8(a, other.0), a))
        }

        fn top_bits(Xmm(a)) -> u64 {
            u64::from(_mm_movemask_epi8(a) as u32)
        }

        fn shift(Xmm(a), bits: i32) -> Xmm {
            let count = _mm_cvtsi32_si128(bits.abs());
            Xmm(if bits >= 0 { _mm_sll_epi64(a, count) } else { _mm_srl_epi64(a, count) })
        }

        fn bit_at(Xmm(a)) -> Xmm {
            let (one, high) = (_mm_set1_epi64x(1), _mm_unpackhi_epi64(a, a));
            Xmm(_mm_unpacklo_epi64(_mm_sll_epi64(one, a), _mm_sll_epi64(one, high)))
        }

        fn finish_count(Xmm(a)) -> Xmm {
            Xmm(_mm_sad_epu8(a, _mm_setzero_si128()))
        }

        fn is_zero(Xmm(a)) -> Xmm {
            const SWAP_NEIGHBOURS: i32 = 0b10_11_00_01;
            let halves = _mm_cmpeq_epi32(a, _mm_setzero_si128());
            Xmm(_mm_and_si128(halves, _mm_shuffle_epi32::<SWAP_NEIGHBOURS>(halves)))
        }

        fn nonzero_lanes(a) -> u32 {
            0b11 ^ _mm_movemask_pd(_mm_castsi128_pd(a.is_zero().0)) as u32
        }
    }
}
