//! WebAssembly's SIMD128. A module cannot ask whether its engine has it, so the build decides.

use core::arch::wasm32::*;

use super::{
    block::Simd,
    intrinsics::{self, blocks_of, cast, methods, operators, plain, runner},
    vector::{Lookup, Vector, Vectors},
};

/// This file is compiled only for targets that have SIMD128.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

/// Sixteen bytes.
#[derive(Clone, Copy)]
pub(crate) struct V128(v128);

plain!(v128);
runner!(Simd128);

impl Simd for Simd128 {
    blocks_of!(4);
}

impl Vectors for Simd128 {
    type Vector = V128;

    #[inline(always)]
    fn splat(self, lane: u64) -> V128 {
        V128(u64x2_splat(lane))
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> V128 {
        V128(intrinsics::load::<16, _>(bytes))
    }

    #[inline(always)]
    fn load_words(self, words: &[u16]) -> V128 {
        V128(cast(intrinsics::two_words(words)))
    }

    #[inline(always)]
    fn count_ones(self, lanes: V128) -> V128 {
        V128(u8x16_popcnt(lanes.0))
    }
}

impl Lookup for Simd128 {
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    #[inline(always)]
    fn lookup(self, table: V128, indices: V128) -> V128 {
        V128(u8x16_swizzle(table.0, indices.0))
    }
}

operators! { Simd128, V128;
    BitAnd bitand |a, b| v128_and(a, b);
    BitOr bitor |a, b| v128_or(a, b);
    BitXor bitxor |a, b| v128_xor(a, b);
    Sub sub |a, b| v128_andnot(a, b);
    Add add |a, b| u64x2_add(a, b);
}

impl Vector for V128 {
    type Lanes = [u64; 2];

    #[inline(always)]
    fn lanes(self) -> [u64; 2] {
        cast(self.0)
    }

    methods! { Simd128, V128;
        fn subtract_bytes(V128(a), other: V128) -> V128 {
            V128(u8x16_sub(a, other.0))
        }

        fn bytes_equal(V128(a), other: V128) -> V128 {
            V128(u8x16_eq(a, other.0))
        }

        fn bytes_at_most(V128(a), other: V128) -> V128 {
            V128(u8x16_le(a, other.0))
        }

        fn top_bits(V128(a)) -> u64 {
            u8x16_bitmask(a).into()
        }

        fn shift(V128(a), bits: i32) -> V128 {
            let count = bits.unsigned_abs();
            V128(if bits >= 0 { u64x2_shl(a, count) } else { u64x2_shr(a, count) })
        }

        fn bit_at(a) -> V128 {
            let [low, high] = a.lanes();
            V128(u64x2(1 << (low % 64), 1 << (high % 64)))
        }

        fn finish_count(V128(a)) -> V128 {
            let halves = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(a));
            V128(u64x2_shr(u64x2_add(halves, u64x2_shl(halves, 32)), 32))
        }

        fn is_zero(V128(a)) -> V128 {
            V128(u64x2_eq(a, u64x2_splat(0)))
        }

        fn nonzero_lanes(a) -> u32 {
            0b11 ^ u32::from(u64x2_bitmask(a.is_zero().0))
        }
    }
}
