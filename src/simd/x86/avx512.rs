//! AVX-512, as Ice Lake and Zen 4 have it.

use core::arch::x86_64::*;

use super::{
    avx2::{Avx2, Ymm},
    sse4::Sse4,
};
use crate::simd::{
    block::Simd,
    intrinsics::{self, blocks_of, cast, methods, operators, plain, runner},
    vector::{Lookup, Vector, Vectors},
    words::{Word, WordWriter},
};

/// Proof that the CPU has what [`Avx2`] needs, and AVX-512 F, BW, CD, DQ, VL, VBMI, VBMI2 and VPOPCNTDQ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

/// 64 bytes. Only an [`Avx512`] token makes one.
#[derive(Clone, Copy)]
pub(crate) struct Zmm(__m512i);

plain!(__m512i);
runner!(Avx512);

const INDICES: __m512i = {
    let (mut bytes, mut index) = ([0u8; 64], 0);
    while index < 64 {
        bytes[index] = index as u8;
        index += 1;
    }
    cast(bytes)
};

impl Avx512 {
    /// # Safety
    ///
    /// The CPU must have those features.
    #[inline(always)]
    pub(in crate::simd) unsafe fn new(below: Avx2) -> Self {
        Self(below)
    }

    #[cfg(any(test, fuzzing))]
    pub(in crate::simd) fn avx2(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn vector(self, lanes: [u64; 8]) -> Zmm {
        Zmm(cast(lanes))
    }

    /// Appends `tag | index | (index * factor + offset)` for the index of each of `bits`. `N` is 16 or
    /// 32, and there must be fewer bits than that, or some are left out.
    #[inline(always)]
    pub(crate) fn push_indices<const N: usize, T: Word>(
        self,
        out: &mut WordWriter<'_, T>,
        bits: u64,
        (factor, offset): (u16, u16),
        tag: T,
    ) {
        let (count, indices) = (bits.count_ones() as usize % N, self.indices(bits));
        let tag = tag.bits().get();
        // SAFETY: each word has the bits of the tag, which is not zero.
        unsafe {
            if N == 16 {
                out.push_register(count, self.sixteen_words(indices, factor, offset, tag));
            } else {
                out.push_register(count, self.words(indices, factor, offset, tag));
            }
        }
    }

    methods! { Avx512, Avx512;
        /// `lanes`, then anything.
        pub(crate) fn half_vector(_, lanes: [u64; 4]) -> Zmm {
            Zmm(_mm512_castsi256_si512(cast(lanes)))
        }

        /// The indices of the first 32 of `bits`, as bytes.
        fn indices(_, bits: u64) -> __m256i {
            // Merging, because the zeroing form waits for its destination register on Zen 4 and 5.
            _mm512_castsi512_si256(_mm512_mask_compress_epi8(INDICES, bits, INDICES))
        }

        fn words(_, bytes: __m256i, factor: u16, offset: u16, tag: u16) -> __m512i {
            let words = _mm512_cvtepu8_epi16(bytes);
            let products = _mm512_mullo_epi16(words, _mm512_set1_epi16(factor as i16));
            let tagged = _mm512_or_si512(words, _mm512_set1_epi16(tag as i16));
            _mm512_or_si512(tagged, _mm512_add_epi16(products, _mm512_set1_epi16(offset as i16)))
        }

        fn offsets(_, bytes: __m256i, base: u16) -> __m512i {
            _mm512_add_epi16(_mm512_cvtepu8_epi16(bytes), _mm512_set1_epi16(base as i16))
        }

        fn sixteen_words(_, bytes: __m256i, factor: u16, offset: u16, tag: u16) -> __m256i {
            let words = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(bytes));
            let products = _mm256_mullo_epi16(words, _mm256_set1_epi16(factor as i16));
            let tagged = _mm256_or_si256(words, _mm256_set1_epi16(tag as i16));
            _mm256_or_si256(tagged, _mm256_add_epi16(products, _mm256_set1_epi16(offset as i16)))
        }
    }
}

impl Simd for Avx512 {
    blocks_of!(1);

    #[inline(always)]
    fn dot(self, words: [i16; 16], bytes: [u8; 16]) -> i32 {
        self.0.dot(words, bytes)
    }

    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16, out: &mut [u16; 64]) {
        if bits.count_ones() > 32 {
            return crate::simd::block::list_offsets(bits, base, out);
        }
        let offsets: [u16; 32] = cast(self.offsets(self.indices(bits), base));
        out[..32].copy_from_slice(&offsets);
    }
}

impl Vectors for Avx512 {
    type Vector = Zmm;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Zmm {
        Zmm(intrinsics::load::<64, _>(bytes))
    }

    #[inline(always)]
    fn load_words(self, words: &[u16]) -> Zmm {
        let present = ((1u32 << words.len().min(8)) - 1) as __mmask8;
        // SAFETY: the token proves AVX-512, and the mask keeps the load within the slice.
        Zmm(unsafe { _mm512_cvtepu16_epi64(_mm_maskz_loadu_epi16(present, words.as_ptr().cast())) })
    }

    methods! { Avx512, Avx512;
        fn splat(_, lane: u64) -> Zmm {
            Zmm(_mm512_set1_epi64(lane as i64))
        }

        /// These counts are finished already.
        fn count_ones(_, lanes: Zmm) -> Zmm {
            Zmm(_mm512_popcnt_epi64(lanes.0))
        }
    }
}

impl Lookup for Avx512 {
    type Narrow = Sse4;

    #[inline(always)]
    fn narrow(self) -> Sse4 {
        self.0.narrow()
    }

    methods! { Avx512, Avx512;
        fn lookup(_, table: Zmm, indices: Zmm) -> Zmm {
            Zmm(_mm512_shuffle_epi8(table.0, indices.0))
        }
    }
}

operators! { Avx512, Zmm;
    BitAnd bitand |a, b| _mm512_and_si512(a, b);
    BitOr bitor |a, b| _mm512_or_si512(a, b);
    BitXor bitxor |a, b| _mm512_xor_si512(a, b);
    Sub sub |a, b| _mm512_andnot_si512(b, a);
    Add add |a, b| _mm512_add_epi64(a, b);
}

impl Vector for Zmm {
    type Lanes = [u64; 8];

    #[inline(always)]
    fn lanes(self) -> [u64; 8] {
        cast(self.0)
    }

    #[inline(always)]
    fn finish_count(self) -> Self {
        self
    }

    methods! { Avx512, Zmm;
        fn subtract_bytes(Zmm(a), other: Zmm) -> Zmm {
            Zmm(_mm512_sub_epi8(a, other.0))
        }

        fn bytes_equal(Zmm(a), other: Zmm) -> Zmm {
            Zmm(_mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, other.0)))
        }

        fn bytes_at_most(Zmm(a), other: Zmm) -> Zmm {
            Zmm(_mm512_movm_epi8(_mm512_cmple_epu8_mask(a, other.0)))
        }

        fn top_bits(Zmm(a)) -> u64 {
            _mm512_movepi8_mask(a)
        }

        fn shift(Zmm(a), bits: i32) -> Zmm {
            let count = _mm_cvtsi32_si128(bits.abs());
            Zmm(if bits >= 0 { _mm512_sll_epi64(a, count) } else { _mm512_srl_epi64(a, count) })
        }

        fn bit_at(Zmm(a)) -> Zmm {
            Zmm(_mm512_sllv_epi64(_mm512_set1_epi64(1), a))
        }

        fn is_zero(Zmm(a)) -> Zmm {
            Zmm(_mm512_movm_epi64(_mm512_testn_epi64_mask(a, a)))
        }

        fn nonzero_lanes(Zmm(a)) -> u32 {
            _mm512_test_epi64_mask(a, a).into()
        }

        fn if_zero(Zmm(a), test: Zmm) -> Zmm {
            Zmm(_mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(test.0, test.0), a))
        }

        fn if_any(Zmm(a), test: Zmm) -> Zmm {
            Zmm(_mm512_maskz_mov_epi64(_mm512_test_epi64_mask(test.0, test.0), a))
        }
    }
}

impl Zmm {
    methods! { Avx512, Zmm;
        /// Subtracts lane by lane, wrapping.
        pub(crate) fn subtract(Zmm(a), other: Zmm) -> Zmm {
            Zmm(_mm512_sub_epi64(a, other.0))
        }

        pub(crate) fn leading_zeros(Zmm(a)) -> Zmm {
            Zmm(_mm512_lzcnt_epi64(a))
        }

        /// Shifts each lane by its own count.
        pub(crate) fn shift_right_by(Zmm(a), counts: Zmm) -> Zmm {
            Zmm(_mm512_srlv_epi64(a, counts.0))
        }

        pub(crate) fn rotate_left_by(Zmm(a), counts: Zmm) -> Zmm {
            Zmm(_mm512_rolv_epi64(a, counts.0))
        }

        /// The lanes that `mask` has a bit for, and zero elsewhere.
        pub(crate) fn only(Zmm(a), mask: u32) -> Zmm {
            Zmm(_mm512_maskz_mov_epi64(mask as __mmask8, a))
        }

        /// Takes from `other` the lanes that `mask` has a bit for.
        pub(crate) fn replace(Zmm(a), mask: u32, other: Zmm) -> Zmm {
            Zmm(_mm512_mask_mov_epi64(a, mask as __mmask8, other.0))
        }

        /// Replaces each lane by the one of `table` with that index, modulo 8.
        pub(crate) fn index_into(Zmm(a), table: Zmm) -> Zmm {
            Zmm(_mm512_permutexvar_epi64(a, table.0))
        }

        /// The same for a table of sixteen.
        pub(crate) fn index_into_two(Zmm(a), low: Zmm, high: Zmm) -> Zmm {
            Zmm(_mm512_permutex2var_epi64(low.0, a, high.0))
        }

        pub(crate) fn swap_halves(Zmm(a)) -> Zmm {
            Zmm(_mm512_shuffle_i64x2::<0b01_00_11_10>(a, a))
        }

        /// The low sixteen bits of each lane.
        pub(crate) fn low_words(Zmm(a)) -> [u16; 8] {
            cast(_mm512_cvtepi64_epi16(a))
        }

        /// The union of this vector's lanes, and that of the other's.
        pub(crate) fn unions(Zmm(a), other: Zmm) -> [u64; 2] {
            let pairs = _mm512_or_si512(_mm512_unpacklo_epi64(a, other.0), _mm512_unpackhi_epi64(a, other.0));
            (Ymm(_mm512_castsi512_si256(pairs)) | Ymm(_mm512_extracti64x4_epi64::<1>(pairs))).union_of_halves()
        }
    }
}
