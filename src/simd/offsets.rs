//! From a mask to the offsets of its bits, for the back ends that cannot compress a vector.

/// Writes whole groups of offsets, needed or not, so that the number of bits is seldom branched on.
#[inline(always)]
pub(super) fn list(mut bits: u64, base: u16, out: &mut [u16; 64]) {
    for group in out.as_chunks_mut::<8>().0 {
        for offset in group {
            *offset = base + bits.trailing_zeros() as u16;
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
}
