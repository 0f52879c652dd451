//! What every back end provides.

use super::{block::Block, offsets};

/// A back end: proof that the CPU has a set of instructions. All give the same results.
pub(crate) trait Simd: Copy {
    type Block: Block;

    fn block(self, bytes: &[u8; 64]) -> Self::Block;

    /// Bit *n* is the top bit of byte *n*.
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        self.block(bytes).top_bits()
    }

    /// Starts `out` with `base` plus the index of each of `bits`, and may spoil the rest of it.
    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16, out: &mut [u16; 64]) {
        offsets::list(bits, base, out);
    }
}
