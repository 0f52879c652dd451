//! Spells a FEN's ranks: bitboards to 64 letters, then one shuffle a rank to close the gaps.

use core::arch::x86_64::*;

use super::Avx2;
use crate::{
    simd::rows::{LETTERS, ROW_BYTES, code_planes, join},
    types::Bitboard,
};

#[inline(always)]
pub(super) fn spell(
    token: Avx2,
    kinds: &[Bitboard; 6],
    colors: &[Bitboard; 2],
    out: &mut [u8; ROW_BYTES],
) -> usize {
    let planes = code_planes(kinds, colors);
    let halves = [
        letters_of_half(token, planes, 0),
        letters_of_half(token, planes, 4),
    ];
    // SAFETY: the sizes agree, and any bits are valid integers.
    let letters = unsafe { core::mem::transmute::<[__m256i; 2], [i64; 8]>(halves) };
    join(
        colors,
        out,
        #[inline(always)]
        |rank, layout| {
            // SAFETY: the token proves the features.
            let packed = unsafe {
                let files = _mm_cvtsi64_si128(i64::from_le_bytes(layout.files));
                _mm_cvtsi128_si64(_mm_shuffle_epi8(_mm_cvtsi64_si128(letters[rank]), files))
            };
            (packed | i64::from_le_bytes(layout.digits)).to_le_bytes()
        },
    )
}

/// The letters on the four ranks from `first_rank` up.
#[inline(always)]
fn letters_of_half(_: Avx2, planes: [u64; 4], first_rank: i64) -> __m256i {
    const EACH_BYTE: i64 = 0x0101_0101_0101_0101;
    // SAFETY: the token proves AVX2, and the load covers exactly the 16 letters.
    unsafe {
        let ranks = _mm256_setr_epi64x(0, EACH_BYTE, 2 * EACH_BYTE, 3 * EACH_BYTE);
        let ranks = _mm256_add_epi8(ranks, _mm256_set1_epi64x(first_rank * EACH_BYTE));
        let file_bits = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        let mut codes = _mm256_setzero_si256();
        for index in (0..4).rev() {
            let bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x(planes[index] as i64), ranks);
            let is_set = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, file_bits), file_bits);
            // A comparison that holds is -1.
            codes = _mm256_sub_epi8(_mm256_add_epi8(codes, codes), is_set);
        }
        _mm256_shuffle_epi8(
            _mm256_broadcastsi128_si256(_mm_loadu_si128(LETTERS.as_ptr().cast())),
            codes,
        )
    }
}
