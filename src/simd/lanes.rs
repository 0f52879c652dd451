//! Several bitboards side by side in one vector.

use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::Kernels;
use crate::types::{Bitboard, Move};

/// A back end whose vectors hold several bitboards.
pub(crate) trait WideKernels: Kernels {
    type Lanes: Lanes;

    /// The number of lanes.
    const WIDTH: usize;

    fn splat(self, set: Bitboard) -> Self::Lanes;

    /// The bits of the first `WIDTH` moves, one a lane, and zero in the lanes left over.
    fn load_moves(self, moves: &[Move]) -> Self::Lanes;
}

/// Operations on every 64-bit lane at once. As for [`Bitboard`], `-` is set difference; `+` adds numbers.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Add<Output = Self>
{
    /// Shifts left, or right if `bits` is negative.
    fn shift(self, bits: i32) -> Self;

    /// One, shifted left by the lane.
    fn bit_at(self) -> Self;

    /// One less, wrapping.
    fn decrement(self) -> Self;

    /// Subtracts rank by rank: no borrow leaves its byte.
    fn subtract_bytes(self, other: Self) -> Self;

    fn count_ones(self) -> Self;

    /// This value in the lanes where `test` is zero, and zero elsewhere.
    fn if_zero(self, test: Self) -> Self;

    /// This value in the lanes where `test` is not zero, and zero elsewhere.
    fn if_any(self, test: Self) -> Self;

    /// Bit *n* is set if lane *n* is not zero.
    fn nonzero_lanes(self) -> u32;

    fn sum(self) -> u64;
}

/// Implements a binary operator of a vector type by one intrinsic.
macro_rules! lane_operator {
    ($lanes:ident, $trait:ident $method:ident, |$a:ident, $b:ident| $intrinsic:expr) => {
        impl core::ops::$trait for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                // SAFETY: values of this type are made only through the back end's token.
                Self(unsafe { $intrinsic })
            }
        }
    };
}
pub(super) use lane_operator;
