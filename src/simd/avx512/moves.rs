//! From a set of targets to moves in one step: compress the numbers 0 to 63 by the set.

use core::arch::x86_64::*;

use super::Avx512;
use crate::{
    simd::MoveWriter,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

// SAFETY: the sizes agree, a square is one byte, and any bytes are a valid vector.
const SQUARES: __m512i = unsafe { core::mem::transmute(Square::ALL) };

/// The moves in half a vector, which are enough for any piece but a queen.
const HALF: usize = 16;

/// `template` is the piece's move to a1. `targets` are within its reach on an empty board.
#[inline(always)]
pub(super) fn push_targets(
    token: Avx512,
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    template: Move,
    targets: Bitboard,
) {
    let (window, template) = (out.window().as_mut_ptr(), template.to_u16() as i16);
    let squares = squares_of(token, targets);
    // SAFETY: the token proves AVX-512. The window has 32 slots, fewer are kept than were written,
    // and every word contains the template's bits and so is not zero.
    unsafe {
        if kind == PieceKind::Queen {
            let moves = _mm512_or_si512(_mm512_cvtepu8_epi16(squares), _mm512_set1_epi16(template));
            _mm512_storeu_si512(window.cast(), moves);
            out.keep(targets.len() % (2 * HALF));
        } else {
            let squares = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(squares));
            _mm256_storeu_si256(
                window.cast(),
                _mm256_or_si256(squares, _mm256_set1_epi16(template)),
            );
            out.keep(targets.len() % HALF);
        }
    }
}

#[inline(always)]
pub(super) fn push_pawn_targets(
    token: Avx512,
    out: &mut MoveWriter<'_>,
    step: i8,
    mut targets: Bitboard,
) {
    while targets.len() > HALF {
        push_first_pawn_targets(token, out, step, targets);
        // SAFETY: the token proves BMI2.
        targets = Bitboard::new(unsafe { _pdep_u64(u64::MAX << HALF, targets.bits()) });
    }
    push_first_pawn_targets(token, out, step, targets);
}

/// A pawn's origin is its target less the step, so its move is a multiple of the target plus a constant.
#[inline(always)]
fn push_first_pawn_targets(token: Avx512, out: &mut MoveWriter<'_>, step: i8, targets: Bitboard) {
    const FACTOR: i16 = (1 << Move::ORIGIN_SHIFT) + 1;
    let constant =
        MoveTag::plain(PieceKind::Pawn).bits() as i16 - (i16::from(step) << Move::ORIGIN_SHIFT);
    let squares = squares_of(token, targets);
    // SAFETY: the token proves AVX-512. The window has 32 slots and at most the 16 written are kept.
    // A step is at most 16, so the constant is positive and the sum below 2^14: no word is zero.
    unsafe {
        let squares = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(squares));
        let multiples = _mm256_mullo_epi16(squares, _mm256_set1_epi16(FACTOR));
        let moves = _mm256_add_epi16(multiples, _mm256_set1_epi16(constant));
        _mm256_storeu_si256(out.window().as_mut_ptr().cast(), moves);
        out.keep(targets.len().min(HALF));
    }
}

/// The indices of the first 32 squares of `set`, as bytes.
#[inline(always)]
pub(super) fn squares_of(_: Avx512, set: Bitboard) -> __m256i {
    // SAFETY: the token proves AVX-512.
    unsafe {
        // Merging, because the zeroing form waits for its destination register on Zen 4 and 5.
        _mm512_castsi512_si256(_mm512_mask_compress_epi8(SQUARES, set.bits(), SQUARES))
    }
}
