//! The back end in plain Rust.

use core::ops::{BitAnd, BitOr, Sub};

use super::block::{Block, Simd};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Portable {
    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        work(self)
    }
}

impl Simd for Portable {
    type Block = Bytes;

    #[inline(always)]
    fn block(self, bytes: &[u8; 64]) -> Bytes {
        Bytes(*bytes)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Bytes([u8; 64]);

impl Bytes {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        for (byte, &other) in self.0.iter_mut().zip(&other.0) {
            *byte = combine(*byte, other);
        }
        self
    }
}

impl Block for Bytes {
    #[inline(always)]
    fn equals(self, byte: u8) -> Self {
        self.within(byte, byte)
    }

    #[inline(always)]
    fn within(self, first: u8, last: u8) -> Self {
        self.zip(self, |byte, _| {
            u8::from(byte.wrapping_sub(first) <= last - first).wrapping_neg()
        })
    }

    #[inline(always)]
    fn top_bits(self) -> u64 {
        const TOP_BITS: u64 = u64::from_ne_bytes([0x80; 8]);
        // The product has a word's eight top bits side by side in its last byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let mut bits = 0;
        for (index, &word) in self.0.as_chunks::<8>().0.iter().enumerate() {
            let byte = (u64::from_le_bytes(word) & TOP_BITS).wrapping_mul(GATHER) >> 56;
            bits |= byte << (8 * index);
        }
        bits
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $combine:expr) => {
        impl $trait for Bytes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }
    };
}
operator!(BitAnd bitand, |a, b| a & b);
operator!(BitOr bitor, |a, b| a | b);
operator!(Sub sub, |a, b| a & !b);
