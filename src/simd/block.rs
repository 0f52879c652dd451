//! Text 64 bytes at a time.

use core::ops::{BitAnd, BitOr, Sub};

use super::vector::{Vector, Vectors};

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

/// A back end: proof that the CPU has a set of instructions. All give the same results.
pub(crate) trait Simd: Copy {
    type Block: Block;

    fn block(self, bytes: &[u8; 64]) -> Self::Block;

    /// Starts `out` with `base` plus the index of each of `bits`, and may spoil the rest of it.
    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16, out: &mut [u16; 64]) {
        list_offsets(bits, base, out);
    }

    /// The scalar product of `words` with `bytes`, taken as signed.
    #[inline(always)]
    fn dot(self, words: [i16; 16], bytes: [u8; 16]) -> i32 {
        let product = |(word, byte): (i16, u8)| i32::from(word) * i32::from(byte.cast_signed());
        words.into_iter().zip(bytes).map(product).sum()
    }
}

/// From a mask to the offsets of its bits, for the back ends that cannot compress a vector.
/// Writes whole groups of offsets, needed or not, so that the number of bits is seldom branched on.
#[inline(always)]
pub(super) fn list_offsets(mut bits: u64, base: u16, out: &mut [u16; 64]) {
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

#[derive(Clone, Copy)]
pub(crate) struct VectorBlock<S: Vectors, const N: usize> {
    simd: S,
    parts: [S::Vector; N],
}

impl<S: Vectors, const N: usize> VectorBlock<S, N> {
    #[inline(always)]
    pub(super) fn load(simd: S, bytes: &[u8; 64]) -> Self {
        const { assert!(N * S::Vector::BYTES == 64) };
        let mut parts = [simd.splat(0); N];
        for (index, part) in parts.iter_mut().enumerate() {
            *part = simd.load(&bytes[index * S::Vector::BYTES..]);
        }
        Self { simd, parts }
    }
}

impl<S: Vectors, const N: usize> Block for VectorBlock<S, N> {
    #[inline(always)]
    fn equals(mut self, byte: u8) -> Self {
        for part in &mut self.parts {
            *part = part.bytes_equal(self.simd.splat_byte(byte));
        }
        self
    }

    #[inline(always)]
    fn within(mut self, first: u8, last: u8) -> Self {
        for part in &mut self.parts {
            let above_first = part.subtract_bytes(self.simd.splat_byte(first));
            *part = above_first.bytes_at_most(self.simd.splat_byte(last - first));
        }
        self
    }

    #[inline(always)]
    fn top_bits(self) -> u64 {
        let mut bits = 0;
        for (index, part) in self.parts.iter().enumerate() {
            bits |= part.top_bits() << (index * S::Vector::BYTES);
        }
        bits
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl<S: Vectors, const N: usize> $trait for VectorBlock<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (index, part) in self.parts.iter_mut().enumerate() {
                    *part = part.$method(other.parts[index]);
                }
                self
            }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor, Sub sub);
