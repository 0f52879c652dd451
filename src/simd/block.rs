//! Text 64 bytes at a time.

use core::ops::{BitAnd, BitOr, Sub};

/// 64 bytes. A comparison gives 0xff for each byte that passes and zero for the others; `a - b` is `a & !b`.
pub(crate) trait Block:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    fn equals(self, byte: u8) -> Self;

    /// From `first` to `last`, both included.
    fn within(self, first: u8, last: u8) -> Self;

    /// Bit *n* is the top bit of byte *n*.
    fn top_bits(self) -> u64;
}
