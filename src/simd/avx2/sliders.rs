//! All slider rays at once: four directions a vector, flooded by doubling steps (Kogge-Stone).

use core::arch::x86_64::*;

use crate::{
    simd::{Siege, SliderThreats},
    types::{Bitboard, File},
};

const NOT_A: i64 = !Bitboard::file(File::A).bits() as i64;
const NOT_H: i64 = !Bitboard::file(File::H).bits() as i64;

/// The rays from `$sources` through `$empty`, blockers included. `$no_wrap` holds the squares that
/// a step may land on without having crossed the board's edge.
macro_rules! rays {
    ($shift:ident, $no_wrap:expr, $sources:expr, $empty:expr) => {{
        let one_step = _mm256_setr_epi64x(1, 8, 9, 7);
        let (mut flood, mut open, mut step) =
            ($sources, _mm256_and_si256($empty, $no_wrap), one_step);
        for _ in 0..3 {
            flood = _mm256_or_si256(flood, _mm256_and_si256(open, $shift(flood, step)));
            open = _mm256_and_si256(open, $shift(open, step));
            step = _mm256_add_epi64(step, step);
        }
        _mm256_and_si256($shift(flood, one_step), $no_wrap)
    }};
}

/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
pub(super) unsafe fn threats(siege: Siege) -> SliderThreats {
    let king = siege.king.bitboard();
    let empty = !(siege.own | siege.enemy) | king;
    // SAFETY: the caller vouches for AVX2.
    unsafe {
        let (straight, diagonal) = (siege.straight.bits() as i64, siege.diagonal.bits() as i64);
        let sliders = _mm256_setr_epi64x(straight, straight, diagonal, diagonal);
        let king = _mm256_set1_epi64x(king.bits() as i64);
        let empty = _mm256_set1_epi64x(empty.bits() as i64);
        let enemy = _mm256_set1_epi64x(siege.enemy.bits() as i64);
        let upward = _mm256_setr_epi64x(NOT_A, !0, NOT_A, NOT_H);
        let downward = _mm256_setr_epi64x(NOT_H, !0, NOT_H, NOT_A);

        let enemy_up = rays!(_mm256_sllv_epi64, upward, sliders, empty);
        let enemy_down = rays!(_mm256_srlv_epi64, downward, sliders, empty);
        let king_up = rays!(_mm256_sllv_epi64, upward, king, empty);
        let king_down = rays!(_mm256_srlv_epi64, downward, king, empty);

        // Opposite rays overlap on the squares of a check, or on the one piece that stops it.
        let overlap = _mm256_or_si256(
            _mm256_and_si256(king_up, enemy_down),
            _mm256_and_si256(king_down, enemy_up),
        );
        let checkers = _mm256_and_si256(_mm256_or_si256(king_up, king_down), sliders);
        let at_king = _mm256_or_si256(_mm256_andnot_si256(enemy, overlap), checkers);
        let attacked = _mm256_or_si256(enemy_up, enemy_down);

        let pairs = _mm256_or_si256(
            _mm256_unpacklo_epi64(attacked, at_king),
            _mm256_unpackhi_epi64(attacked, at_king),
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
