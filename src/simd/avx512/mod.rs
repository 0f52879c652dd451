//! The AVX-512 back end.

mod block;
mod lanes;
mod moves;
mod sliders;

use super::{Kernels, MoveWriter, PawnStep, ROW_BYTES, Siege, SliderThreats, avx2::Avx2};
use crate::types::{Bitboard, Color, PieceKind};

/// Proof that the CPU has what [`Avx2`] needs, and AVX-512 F, BW, DQ, VL, VBMI, VBMI2 and VPOPCNTDQ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    /// # Safety
    ///
    /// The CPU must have those features.
    #[inline(always)]
    pub(super) unsafe fn new() -> Self {
        // SAFETY: they include AVX2's.
        Self(unsafe { Avx2::new() })
    }

    #[inline(always)]
    pub(super) fn avx2(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(
            enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq"
        )]
        fn enabled<R>(token: Avx512, work: impl FnOnce(Avx512) -> R) -> R {
            work(token)
        }
        // SAFETY: the token proves the features.
        unsafe { enabled(self, work) }
    }
}

impl Kernels for Avx512 {
    type Block = block::Whole;

    #[inline(always)]
    fn slider_threats(self, siege: Siege) -> SliderThreats {
        sliders::threats(self, siege)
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
    fn push_pawn_targets(
        self,
        out: &mut MoveWriter<'_>,
        color: Color,
        step: PawnStep,
        targets: Bitboard,
    ) {
        moves::push_pawn_targets(self, out, step.delta(color), targets);
    }

    #[inline(always)]
    fn spell_rows(
        self,
        kinds: &[Bitboard; 6],
        colors: &[Bitboard; 2],
        out: &mut [u8; ROW_BYTES],
    ) -> usize {
        self.avx2().spell_rows(kinds, colors, out)
    }

    #[inline(always)]
    fn block(self, bytes: &[u8; 64]) -> Self::Block {
        block::Whole::load(self, bytes)
    }
}
