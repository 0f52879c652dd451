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
    /// Three sets that the colours tell apart: pinned pieces (own), checking sliders (enemy), and the
    /// squares between those and the king (empty).
    pub(crate) at_king: Bitboard,
}

/// A side's knights, bishops, rooks and queens, and what limits their moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Officers {
    /// Both sides' pieces of those four kinds.
    pub(crate) kinds: [Bitboard; 4],
    /// Those whose moves are wanted.
    pub(crate) movers: Bitboard,
    pub(crate) occupied: Bitboard,
    /// Where they may land.
    pub(crate) allowed: Bitboard,
    pub(crate) pinned: Bitboard,
    pub(crate) king: Square,
}

/// The operations that differ between back ends. All give the same results.
pub(crate) trait Kernels: Copy {
    fn slider_threats(self, siege: Siege) -> SliderThreats;

    /// Appends the moves of the first piece in `men` to `targets`, in ascending order. `targets` are
    /// squares that such a piece attacks on an empty board, so there are none if `men` is empty.
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        men: Bitboard,
        targets: Bitboard,
    );

    /// Appends the officers' moves by kind, origin and target, if the back end has a way to do so
    /// for all of them at once. Tells whether it did.
    #[inline(always)]
    fn push_officers(self, _: &mut MoveWriter<'_>, _: &Officers) -> bool {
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
        pawn_moves::push(out, color, step, targets);
    }

    /// Writes a FEN's first field, given the pieces by kind and by colour, and returns its length.
    fn spell_rows(
        self,
        kinds: &[Bitboard; 6],
        colors: &[Bitboard; 2],
        out: &mut [u8; ROW_BYTES],
    ) -> usize;

    /// Bit *n* is the top bit of byte *n*.
    #[cfg(feature = "alloc")]
    fn top_bits(self, bytes: &[u8; 64]) -> u64;

    /// Starts `out` with `base` plus the index of each of `bits`, and may spoil the rest of it.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16, out: &mut [u16; 64]) {
        super::offsets::list(bits, base, out);
    }
}
