//! The AVX2 back end. It avoids `pext`, which AMD chips before Zen 3 run very slowly.

mod lanes;
mod moves;
mod rows;
mod sliders;

use super::{Kernels, MoveWriter, ROW_BYTES, Siege, SliderThreats};
use crate::types::{Bitboard, PieceKind};

/// Proof that the CPU has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    /// # Safety
    ///
    /// The CPU must have those features.
    #[inline(always)]
    pub(super) unsafe fn new() -> Self {
        Self(())
    }

    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(token: Avx2, work: impl FnOnce(Avx2) -> R) -> R {
            work(token)
        }
        // SAFETY: the token proves the features.
        unsafe { enabled(self, work) }
    }
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn slider_threats(self, siege: Siege) -> SliderThreats {
        // SAFETY: the token proves the features.
        unsafe { sliders::threats(siege) }
    }

    #[inline(always)]
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        men: Bitboard,
        targets: Bitboard,
    ) {
        moves::push_targets(self, out, kind, men, targets);
    }

    #[inline(always)]
    fn spell_rows(
        self,
        kinds: &[Bitboard; 6],
        colors: &[Bitboard; 2],
        out: &mut [u8; ROW_BYTES],
    ) -> usize {
        rows::spell(self, kinds, colors, out)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        use core::arch::x86_64::{__m256i, _mm256_movemask_epi8};
        // SAFETY: the token proves AVX2, the sizes agree, and any bytes are a valid vector.
        unsafe {
            let [low, high] = core::mem::transmute::<[u8; 64], [__m256i; 2]>(*bytes);
            let (low, high) = (_mm256_movemask_epi8(low), _mm256_movemask_epi8(high));
            u64::from(low as u32) | u64::from(high as u32) << 32
        }
    }
}
