//! The AVX2 back end. It avoids `pext`, which AMD chips before Zen 3 run very slowly.

mod block;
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
    type Block = block::Halves;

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

    #[inline(always)]
    fn block(self, bytes: &[u8; 64]) -> Self::Block {
        block::Halves::load(self, bytes)
    }
}
