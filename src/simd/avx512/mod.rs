//! The AVX-512 back end.

mod lanes;
mod moves;
mod officers;
mod sliders;

use core::arch::x86_64::*;

use super::{Kernels, MoveWriter, Officers, PawnStep, ROW_BYTES, Siege, SliderThreats, avx2::Avx2};
use crate::types::{Bitboard, Color, Move, MoveTag, PieceKind, Square};

/// Proof that the CPU has what [`Avx2`] needs, and AVX-512 F, BW, CD, DQ, VL, VBMI, VBMI2 and VPOPCNTDQ.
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

    /// `set` in every lane.
    #[inline(always)]
    fn spread(self, set: Bitboard) -> __m512i {
        // SAFETY: the token proves AVX-512.
        unsafe { _mm512_set1_epi64(set.bits() as i64) }
    }

    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(
            enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq"
        )]
        fn enabled<R>(token: Avx512, work: impl FnOnce(Avx512) -> R) -> R {
            work(token)
        }
        // SAFETY: the token proves the features.
        unsafe { enabled(self, work) }
    }
}

impl Kernels for Avx512 {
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
        let template = Move::new(MoveTag::plain(kind), men.first_or_a1(), Square::A1);
        moves::push_targets(self, out, kind, template, targets);
    }

    #[inline(always)]
    fn push_officers(self, out: &mut MoveWriter<'_>, officers: &Officers) -> bool {
        officers::push(self, out, officers)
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

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        // SAFETY: the token proves AVX-512, and the load is of exactly these bytes.
        unsafe { _mm512_movepi8_mask(_mm512_loadu_si512(bytes.as_ptr().cast())) }
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16, out: &mut [u16; 64]) {
        if bits.count_ones() > 32 {
            return super::offsets::list(bits, base, out);
        }
        let indices = moves::squares_of(self, Bitboard::new(bits));
        // SAFETY: the token proves AVX-512, and the store covers the first half of `out`.
        unsafe {
            let offsets = _mm512_add_epi16(
                _mm512_cvtepu8_epi16(indices),
                _mm512_set1_epi16(base as i16),
            );
            _mm512_storeu_si512(out.as_mut_ptr().cast(), offsets);
        }
    }
}
