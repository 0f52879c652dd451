//! What every back end provides.

use super::{MoveWriter, PawnStep, ROW_BYTES, pawn_moves};
use crate::types::{Bitboard, Color, PieceKind, Square};

/// A king among friends and enemy sliders.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Siege {
    pub(crate) king: Square,
    pub(crate) own: Bitboard,
    pub(crate) enemy: Bitboard,
    /// The enemy's rooks and queens.
    pub(crate) straight: Bitboard,
    /// The enemy's bishops and queens.
    pub(crate) diagonal: Bitboard,
}

/// What the sliders of a [`Siege`] do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SliderThreats {
    /// The squares that they attack, with the king lifted off the board.
    pub(crate) attacked: Bitboard,
    /// Three sets that the colours tell apart: pinned men (own), checking sliders (enemy), and the
    /// squares between those and the king (empty).
    pub(crate) at_king: Bitboard,
}

/// The operations that differ between back ends. All give the same results.
pub(crate) trait Kernels: Copy {
    type Block: Block;

    fn slider_threats(self, siege: Siege) -> SliderThreats;

    /// Appends the moves of the first man in `men` to `targets`, in ascending order. `targets` are
    /// squares that such a man attacks on an empty board, so there are none if `men` is empty.
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        men: Bitboard,
        targets: Bitboard,
    );

    /// Appends the moves of `color`'s pawns that reach `targets` by `step`, in ascending order.
    #[inline(always)]
    fn push_pawn_targets(
        self,
        out: &mut MoveWriter<'_>,
        color: Color,
        step: PawnStep,
        targets: Bitboard,
    ) {
        pawn_moves::push(out, color, step, targets);
    }

    /// Writes a FEN's first field, given the men by kind and by colour, and returns its length.
    fn spell_rows(
        self,
        kinds: &[Bitboard; 6],
        colors: &[Bitboard; 2],
        out: &mut [u8; ROW_BYTES],
    ) -> usize;

    fn block(self, bytes: &[u8; 64]) -> Self::Block;
}

/// 64 bytes of text, ready to be classified. Bit *n* of a mask is about byte *n*.
pub(crate) trait Block: Copy {
    fn equal(self, byte: u8) -> u64;
    fn at_most(self, byte: u8) -> u64;
    fn non_ascii(self) -> u64;
}
