//! From the targets of a side's pawns to their moves.

#[cfg(skaki_avx512)]
use crate::simd::Avx512;
use crate::{
    board::movegen::move_list::MoveWriter,
    types::{Bitboard, Color, File, Move, MoveTag, PieceKind, Rank, Square},
};

/// The ways in which a pawn moves, promotion and en passant aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::board) enum PawnStep {
    CaptureWest,
    Single,
    CaptureEast,
    Double,
}

impl PawnStep {
    /// What the step adds to a square's index.
    #[inline(always)]
    pub(in crate::board) const fn delta(self, color: Color) -> i8 {
        self.delta_for(color.forward())
    }

    /// The same, given what a single step adds.
    #[inline(always)]
    pub(in crate::board) const fn delta_for(self, forward: i8) -> i8 {
        match self {
            Self::Double => 2 * forward,
            _ => forward + self as i8 - 1,
        }
    }

    #[inline(always)]
    pub(in crate::board) const fn move_to(self, color: Color, to: Square) -> Move {
        Move::new(
            MoveTag::plain(PieceKind::Pawn),
            to.shifted(-self.delta(color)),
            to,
        )
    }
}

/// By colour, step (the double one aside) and target. The 65th move is a filler.
static MOVES: [[[Move; 65]; 3]; 2] = {
    let mut table = [[[PawnStep::Single.move_to(Color::White, Square::A3); 65]; 3]; 2];
    let mut index = 0;
    while index < 2 * 3 * 64 {
        let (color, step, to) = (
            Color::wrapping(index / 192),
            index / 64 % 3,
            Square::wrapping(index),
        );
        let steps = [
            PawnStep::CaptureWest,
            PawnStep::Single,
            PawnStep::CaptureEast,
        ];
        table[color.index()][step][to.index()] = steps[step].move_to(color, to);
        index += 1;
    }
    table
};

/// By colour and a set of four files from a or from e, those files' double steps, packed.
static DOUBLE_STEPS: [[[[Move; 4]; 16]; 2]; 2] = {
    let mut table = [[[[PawnStep::Double.move_to(Color::White, Square::A4); 4]; 16]; 2]; 2];
    let mut index = 0;
    while index < 2 * 2 * 16 {
        let (color, half, files) = (Color::wrapping(index / 32), index / 16 % 2, index % 16);
        let (mut rest, mut place) = (files, 0);
        while rest != 0 {
            let file = File::wrapping(4 * half + rest.trailing_zeros() as usize);
            let to = Square::new(file, Rank::Fourth.relative_to(color));
            table[color.index()][half][files][place] = PawnStep::Double.move_to(color, to);
            rest &= rest - 1;
            place += 1;
        }
        index += 1;
    }
    table
};

#[inline(always)]
pub(super) fn by_table(out: &mut MoveWriter<'_>, color: Color, step: PawnStep, targets: Bitboard) {
    let move_to = |slot: usize| MOVES[color.index()][step as usize][slot];
    match step {
        PawnStep::Single => out.push_each::<8>(targets.bits(), move_to),
        PawnStep::CaptureWest | PawnStep::CaptureEast => {
            out.push_each::<1>(targets.bits(), move_to)
        }
        PawnStep::Double => {
            let files = (targets.bits() >> (8 * Rank::Fourth.relative_to(color).index())) as usize;
            for (half, files) in [files % 16, files / 16 % 16].into_iter().enumerate() {
                out.push_first(
                    files.count_ones() as usize,
                    DOUBLE_STEPS[color.index()][half][files],
                );
            }
        }
    }
}

/// Compresses the numbers 0 to 63 by the set. A pawn's origin is its target less the step.
#[cfg(skaki_avx512)]
#[inline(always)]
pub(super) fn by_compression(
    simd: Avx512,
    out: &mut MoveWriter<'_>,
    color: Color,
    step: PawnStep,
    targets: Bitboard,
) {
    // If the compiler sees that this has only two values, it picks a vector by a branch on the colour.
    let forward = core::hint::black_box(color.forward());
    let back = i16::from(-step.delta_for(forward)) << Move::ORIGIN_SHIFT;
    let origin = (1 << Move::ORIGIN_SHIFT, back as u16);
    let tag = Move::new(MoveTag::plain(PieceKind::Pawn), Square::A1, Square::A1);
    // Each target has an origin of its own that is no target, so there are fewer than 32.
    match step {
        PawnStep::Double => simd.push_indices::<16, _>(out, targets.bits(), origin, tag),
        _ => simd.push_indices::<32, _>(out, targets.bits(), origin, tag),
    }
}
