//! A [`Block`] as one, two or four vectors.

use core::ops::{BitAnd, BitOr, Sub};

use super::{
    block::Block,
    vector::{Vector, Vectors},
};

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
