//! What the back ends with vectors provide. All of them are little-endian.

use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// Keeps the implementations within `simd`, whose `unsafe` code trusts them.
pub(crate) trait Sealed {}

/// A back end with vectors.
pub(crate) trait Vectors: Copy + Sealed {
    type Vector: Vector;

    fn splat(self, lane: u64) -> Self::Vector;

    #[inline(always)]
    fn splat_byte(self, byte: u8) -> Self::Vector {
        self.splat(u64::from_ne_bytes([byte; 8]))
    }

    /// The start of `bytes`. Panics if there are too few.
    fn load(self, bytes: &[u8]) -> Self::Vector;

    /// The first of `words`, one in each lane, and zero in the lanes left over.
    fn load_words(self, words: &[u16]) -> Self::Vector;

    /// The number of ones in each lane, perhaps still spread over its bytes. Counts may be added
    /// before [`Vector::finish_count`], as long as no byte's share passes 255.
    fn count_ones(self, lanes: Self::Vector) -> Self::Vector;
}

/// A back end that can look bytes up in a table of sixteen.
pub(crate) trait Lookup: Vectors {
    /// The same with vectors of sixteen bytes.
    type Narrow: Lookup;

    fn narrow(self) -> Self::Narrow;

    /// Replaces each of `indices`, which is below sixteen or is [`NO_INDEX`](super::NO_INDEX), by that byte of
    /// the sixteen in `table` that lie beside it.
    fn lookup(self, table: Self::Vector, indices: Self::Vector) -> Self::Vector;
}

/// Bytes, or lanes of 64 bits. `a - b` is `a & !b`, and `+` adds lanes.
pub(crate) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Add<Output = Self>
{
    const BYTES: usize = size_of::<Self>();
    const LANES: usize = Self::BYTES / 8;

    /// `[u64; LANES]`.
    type Lanes: AsRef<[u64]>;

    fn lanes(self) -> Self::Lanes;

    /// Subtracts byte by byte, wrapping.
    fn subtract_bytes(self, other: Self) -> Self;

    /// 0xff for each byte that equals the other's, and zero elsewhere.
    fn bytes_equal(self, other: Self) -> Self;

    /// 0xff for each byte that is at most the other's, and zero elsewhere.
    fn bytes_at_most(self, other: Self) -> Self;

    /// Bit *n* is the top bit of byte *n*.
    fn top_bits(self) -> u64;

    /// Shifts each lane left, or right if `bits` is negative.
    fn shift(self, bits: i32) -> Self;

    /// One, shifted left by the lane, which is below 64.
    fn bit_at(self) -> Self;

    /// Turns a sum of [`Vectors::count_ones`] into one number in each lane.
    fn finish_count(self) -> Self;

    /// All ones in the lanes that are zero, and zero elsewhere.
    fn is_zero(self) -> Self;

    /// Bit *n* is set if lane *n* is not zero.
    fn nonzero_lanes(self) -> u32;

    /// This value in the lanes where `test` is zero, and zero elsewhere.
    #[inline(always)]
    fn if_zero(self, test: Self) -> Self {
        self & test.is_zero()
    }

    /// This value in the lanes where `test` is not zero, and zero elsewhere.
    #[inline(always)]
    fn if_any(self, test: Self) -> Self {
        self - test.is_zero()
    }
}
