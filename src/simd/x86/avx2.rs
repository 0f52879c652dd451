//! AVX2. It offers no `pext`, which AMD chips before Zen 3 run very slowly.

use core::arch::x86_64::*;

use super::sse4::{Sse4, count_by_lookup};
use crate::simd::{
    block::Simd,
    intrinsics::{self, Plain, blocks_of, cast, methods, operators, plain, runner},
    vector::{Lookup, Vector, Vectors},
};

/// Proof that the CPU has what [`Sse4`] needs, and AVX2, BMI1, BMI2 and LZCNT.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(Sse4);

/// 32 bytes. Only an [`Avx2`] token makes one.
#[derive(Clone, Copy)]
pub(crate) struct Ymm(pub(super) __m256i);

plain!(__m256i);
runner!(Avx2);

impl Avx2 {
    /// # Safety
    ///
    /// The CPU must have those features.
    #[inline(always)]
    pub(in crate::simd) unsafe fn new(below: Sse4) -> Self {
        Self(below)
    }

    /// A vector from its two halves, each of sixteen bytes.
    #[inline(always)]
    pub(crate) fn join<T: Plain>(self, low: T, high: T) -> Ymm {
        self.join_registers(cast(low), cast(high))
    }

    methods! { Avx2, Avx2;
        fn join_registers(_, low: __m128i, high: __m128i) -> Ymm {
            Ymm(_mm256_setr_m128i(low, high))
        }

        pub(crate) fn vector(_, lanes: [u64; 4]) -> Ymm {
            let [a, b, c, d] = lanes;
            Ymm(_mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64))
        }
    }
}

impl Simd for Avx2 {
    blocks_of!(2);

    methods! { Avx2, Avx2;
        fn dot(_, words: [i16; 16], bytes: [u8; 16]) -> i32 {
            let sums = _mm256_madd_epi16(cast(words), _mm256_cvtepi8_epi16(cast(bytes)));
            let sums = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let sums = _mm_add_epi32(sums, _mm_shuffle_epi32::<0b11_10>(sums));
            _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_shuffle_epi32::<1>(sums)))
        }
    }
}

impl Vectors for Avx2 {
    type Vector = Ymm;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Ymm {
        Ymm(intrinsics::load::<32, _>(bytes))
    }

    #[inline(always)]
    fn count_ones(self, lanes: Ymm) -> Ymm {
        count_by_lookup(self, lanes)
    }

    methods! { Avx2, Avx2;
        fn splat(_, lane: u64) -> Ymm {
            Ymm(_mm256_set1_epi64x(lane as i64))
        }

        fn load_words(_, words: &[u16]) -> Ymm {
            let word = |lane: usize| words.get(lane).map_or(0, |&word| u64::from(word) << (16 * lane));
            let packed = match words.first_chunk::<4>() {
                Some(&words) => cast(words),
                None => word(0) | word(1) | word(2),
            };
            Ymm(_mm256_cvtepu16_epi64(_mm_cvtsi64_si128(packed as i64)))
        }
    }
}

impl Lookup for Avx2 {
    type Narrow = Sse4;

    #[inline(always)]
    fn narrow(self) -> Sse4 {
        self.0
    }

    methods! { Avx2, Avx2;
        fn lookup(_, table: Ymm, indices: Ymm) -> Ymm {
            Ymm(_mm256_shuffle_epi8(table.0, indices.0))
        }
    }
}

operators! { Avx2, Ymm;
    BitAnd bitand |a, b| _mm256_and_si256(a, b);
    BitOr bitor |a, b| _mm256_or_si256(a, b);
    BitXor bitxor |a, b| _mm256_xor_si256(a, b);
    Sub sub |a, b| _mm256_andnot_si256(b, a);
    Add add |a, b| _mm256_add_epi64(a, b);
}

impl Vector for Ymm {
    type Lanes = [u64; 4];

    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        cast(self.0)
    }

    methods! { Avx2, Ymm;
        fn subtract_bytes(Ymm(a), other: Ymm) -> Ymm {
            Ymm(_mm256_sub_epi8(a, other.0))
        }

        fn bytes_equal(Ymm(a), other: Ymm) -> Ymm {
            Ymm(_mm256_cmpeq_epi8(a, other.0))
        }

        fn bytes_at_most(Ymm(a), other: Ymm) -> Ymm {
            Ymm(_mm256_cmpeq_epi8(_mm256_min_epu8(a, other.0), a))
        }

        fn top_bits(Ymm(a)) -> u64 {
            u64::from(_mm256_movemask_epi8(a) as u32)
        }

        fn shift(Ymm(a), bits: i32) -> Ymm {
            let count = _mm_cvtsi32_si128(bits.abs());
            Ymm(if bits >= 0 { _mm256_sll_epi64(a, count) } else { _mm256_srl_epi64(a, count) })
        }

        fn bit_at(Ymm(a)) -> Ymm {
            Ymm(_mm256_sllv_epi64(_mm256_set1_epi64x(1), a))
        }

        fn finish_count(Ymm(a)) -> Ymm {
            Ymm(_mm256_sad_epu8(a, _mm256_setzero_si256()))
        }

        fn is_zero(Ymm(a)) -> Ymm {
            Ymm(_mm256_cmpeq_epi64(a, _mm256_setzero_si256()))
        }

        fn nonzero_lanes(a) -> u32 {
            0b1111 ^ _mm256_movemask_pd(_mm256_castsi256_pd(a.is_zero().0)) as u32
        }
    }
}

impl Ymm {
    methods! { Avx2, Ymm;
        /// Shifts each lane by its own count.
        pub(crate) fn shift_left_by(Ymm(a), counts: Ymm) -> Ymm {
            Ymm(_mm256_sllv_epi64(a, counts.0))
        }

        pub(crate) fn shift_right_by(Ymm(a), counts: Ymm) -> Ymm {
            Ymm(_mm256_srlv_epi64(a, counts.0))
        }

        pub(crate) fn swap_halves(Ymm(a)) -> Ymm {
            Ymm(_mm256_permute4x64_epi64::<0b01_00_11_10>(a))
        }

        /// The union of this vector's lanes, and that of the other's.
        pub(crate) fn unions(Ymm(a), other: Ymm) -> [u64; 2] {
            let (even, odd) = (_mm256_unpacklo_epi64(a, other.0), _mm256_unpackhi_epi64(a, other.0));
            (Ymm(even) | Ymm(odd)).union_of_halves()
        }

        pub(super) fn union_of_halves(Ymm(a)) -> [u64; 2] {
            let both = _mm_or_si128(_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a));
            [_mm_cvtsi128_si64(both) as u64, _mm_extract_epi64::<1>(both) as u64]
        }
    }
}
