//! The steps of move generation that differ between back ends, and which back end uses which.

mod pawns;
#[cfg(skaki_avx512)]
mod piece_lanes;
#[cfg(skaki_lookup)]
mod reach;
#[cfg(skaki_avx2)]
mod slider_lines;
mod slider_threats;
mod targets;

pub(super) use slider_threats::KingAndSliders;
use slider_threats::SliderThreats;

use super::{buffer::MoveWriter, movers::Movers, pawn_step::PawnStep};
use crate::{
    attacks::RookTable,
    simd,
    types::{Bitboard, Color, PieceKind},
};

/// The defaults are the scalar kernels. All back ends give the same results.
pub(in crate::board) trait Kernels: Copy {
    #[inline(always)]
    fn slider_threats(self, pieces: KingAndSliders, rooks: RookTable) -> SliderThreats {
        slider_threats::by_table(pieces, rooks)
    }

    /// Appends the moves of the first of `pieces` to `targets`, in ascending order. `targets` are
    /// squares that such a piece attacks on an empty board, so there are none if `pieces` is empty.
    #[inline(always)]
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        pieces: Bitboard,
        targets: Bitboard,
    ) {
        targets::one_by_one(out, kind, pieces, targets);
    }

    /// Appends the movers' moves by kind, origin and target, if the back end has a way to do so
    /// for all of them at once. Tells whether it did.
    #[inline(always)]
    fn push_movers(self, _: &mut MoveWriter<'_>, _: &Movers) -> bool {
        false
    }

    /// Appends the moves of `color`'s pawns that reach `targets` by `step`, in ascending order.
    #[inline(always)]
    fn push_pawn_targets(
        self,
        out: &mut MoveWriter<'_>,
        color: Color,
        step: PawnStep,
        targets: Bitboard,
    ) {
        pawns::by_table(out, color, step, targets);
    }
}

#[cfg(any(test, fuzzing, not(skaki_vectors)))]
impl Kernels for simd::Portable {}

/// With no byte shuffle, vectors do not help to list moves.
#[cfg(skaki_sse2)]
impl Kernels for simd::Sse2 {}

#[cfg(skaki_lookup)]
impl Kernels for simd::Lookup128 {
    #[inline(always)]
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        pieces: Bitboard,
        targets: Bitboard,
    ) {
        reach::push_targets(self, out, kind, pieces, targets);
    }
}

#[cfg(skaki_avx2)]
impl Kernels for simd::Avx2 {
    #[inline(always)]
    fn slider_threats(self, pieces: KingAndSliders, _: RookTable) -> SliderThreats {
        slider_threats::four_lanes::threats(self, pieces)
    }

    #[inline(always)]
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        pieces: Bitboard,
        targets: Bitboard,
    ) {
        reach::push_targets(self, out, kind, pieces, targets);
    }

    #[inline(always)]
    fn push_movers(self, out: &mut MoveWriter<'_>, movers: &Movers) -> bool {
        slider_lines::push(self, out, movers)
    }
}

#[cfg(skaki_avx512)]
impl Kernels for simd::Avx512 {
    #[inline(always)]
    fn slider_threats(self, pieces: KingAndSliders, _: RookTable) -> SliderThreats {
        slider_threats::eight_lanes::threats(self, pieces)
    }

    #[inline(always)]
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        pieces: Bitboard,
        targets: Bitboard,
    ) {
        let origin = (pieces.first_or_a1() as u16) << crate::types::Move::ORIGIN_SHIFT;
        targets::by_compression(self, out, kind, origin, targets);
    }

    #[inline(always)]
    fn push_movers(self, out: &mut MoveWriter<'_>, movers: &Movers) -> bool {
        piece_lanes::push(self, out, movers)
    }

    #[inline(always)]
    fn push_pawn_targets(
        self,
        out: &mut MoveWriter<'_>,
        color: Color,
        step: PawnStep,
        targets: Bitboard,
    ) {
        pawns::by_compression(self, out, color, step, targets);
    }
}
