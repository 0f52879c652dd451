//! From a set of targets to moves in one step: compress the numbers 0 to 63 by the set.

use core::arch::x86_64::*;

use super::Avx512;
use crate::{
    simd::{MoveWriter, move_buffer::SLACK},
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

// SAFETY: the sizes agree, a square is one byte, and any bytes are a valid vector.
const SQUARES: __m512i = unsafe { core::mem::transmute(Square::ALL) };

#[inline(always)]
pub(super) fn push_targets(
    token: Avx512,
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    men: Bitboard,
    targets: Bitboard,
) {
    let template = Move::new(MoveTag::plain(kind), men.first_or_a1(), Square::A1);
    store(
        token,
        out,
        template,
        squares_of(token, targets),
        targets.len(),
    );
}

/// A playable board has at most 32 pawn moves of one step; any more are dropped.
#[inline(always)]
pub(super) fn push_pawn_targets(
    token: Avx512,
    out: &mut MoveWriter<'_>,
    step: i8,
    targets: Bitboard,
) {
    let template = Move::new(MoveTag::plain(PieceKind::Pawn), Square::A1, Square::A1);
    let to = squares_of(token, targets);
    // SAFETY: the token proves AVX-512.
    let squares = unsafe {
        let from = _mm512_and_si512(
            _mm512_sub_epi16(to, _mm512_set1_epi16(step.into())),
            _mm512_set1_epi16(63),
        );
        _mm512_or_si512(_mm512_slli_epi16::<{ Move::ORIGIN_SHIFT }>(from), to)
    };
    store(token, out, template, squares, targets.len());
}

/// The indices of the first 32 squares of `set`, as 16-bit words.
#[inline(always)]
fn squares_of(_: Avx512, set: Bitboard) -> __m512i {
    // SAFETY: the token proves AVX-512.
    unsafe {
        // Merging, because the zeroing form waits for its destination register on Zen 4 and 5.
        let packed = _mm512_mask_compress_epi8(SQUARES, set.bits(), SQUARES);
        _mm512_cvtepu8_epi16(_mm512_castsi512_si256(packed))
    }
}

#[inline(always)]
fn store(_: Avx512, out: &mut MoveWriter<'_>, template: Move, squares: __m512i, count: usize) {
    // SAFETY: the token proves AVX-512. The vector fills the window of 32 slots exactly, and every
    // word contains the template's bits and so is not zero.
    unsafe {
        let moves = _mm512_or_si512(squares, _mm512_set1_epi16(template.to_u16() as i16));
        _mm512_storeu_si512(out.window().as_mut_ptr().cast(), moves);
        out.keep(count.min(SLACK));
    }
}
