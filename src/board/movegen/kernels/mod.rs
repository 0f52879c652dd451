//! The steps of move generation that differ between back ends, and which back end uses which.

mod pawns;
#[cfg(skaki_avx512)]
mod piece_lanes;
#[cfg(skaki_lookup)]
mod reach;
#[cfg(skaki_avx2)]
mod slider_lines;
mod slider_threats;

pub(super) use pawns::PawnStep;
pub(super) use slider_threats::KingAndSliders;

use super::move_list::MoveWriter;
use crate::{
    attacks::RookTable,
    simd,
    types::{Bitboard, Color, Move, MoveTag, PieceKind, Square},
};
use slider_threats::SliderThreats;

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
        one_by_one(out, kind, pieces, targets);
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

/// For code that is inlined into a caller's, and so belongs to no back end.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Kernels for Scalar {}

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
        by_compression(self, out, kind, origin, targets);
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

/// The knights, bishops, rooks and queens whose moves are wanted, and what limits those moves.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) struct Movers {
    /// Both sides' pieces of those four kinds.
    pub(in crate::board) kinds: [Bitboard; 4],
    /// Where the wanted ones stand.
    pub(in crate::board) origins: Bitboard,
    pub(in crate::board) occupied: Bitboard,
    /// Where they may land.
    pub(in crate::board) allowed: Bitboard,
    pub(in crate::board) pinned: Bitboard,
    pub(in crate::board) king: Square,
}

/// From one piece's set of targets to its moves.
#[inline(always)]
fn one_by_one(out: &mut MoveWriter<'_>, kind: PieceKind, pieces: Bitboard, targets: Bitboard) {
    let (from, targets) = (pieces.first_or_a1(), targets.bits());
    let move_to = |slot| Move::new(MoveTag::plain(kind), from, Square::wrapping(slot));
    match kind {
        PieceKind::Queen => out.push_each::<8>(targets, move_to),
        PieceKind::King => out.push_each::<5>(targets, move_to),
        _ => out.push_each::<6>(targets, move_to),
    }
}

/// Compresses the numbers 0 to 63 by the set. `origin` is in its place within a move's bits.
#[cfg(skaki_avx512)]
#[inline(always)]
fn by_compression(
    simd: crate::simd::Avx512,
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    origin: u16,
    targets: Bitboard,
) {
    let tag = Move::new(MoveTag::plain(kind), Square::A1, Square::A1);
    // Half a vector is enough for any piece but a queen.
    if kind == PieceKind::Queen {
        simd.push_indices::<32, _>(out, targets.bits(), (0, origin), tag);
    } else {
        simd.push_indices::<16, _>(out, targets.bits(), (0, origin), tag);
    }
}
