//! What every back end provides.

use super::{block::Block, offsets};

/// A back end: proof that the CPU has a set of instructions. All give the same results.
pub(crate) trait Simd: Copy {
    type Block: Block;

    fn block(self, bytes: &[u8; 64]) -> Self::Block;

    /// Starts `out` with `base` plus the index of each of `bits`, and may spoil the rest of it.
    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16, out: &mut [u16; 64]) {
        offsets::list(bits, base, out);
    }
}
