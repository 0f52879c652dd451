//! From one piece's set of targets to its moves.

use crate::{
    board::movegen::buffer::MoveWriter,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

#[inline(always)]
pub(super) fn one_by_one(
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    pieces: Bitboard,
    targets: Bitboard,
) {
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
pub(super) fn by_compression(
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
