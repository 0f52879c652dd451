//! NEON, which every 64-bit ARM application processor has.

use core::arch::aarch64::*;

use super::{
    block::Simd,
    intrinsics::{self, blocks_of, cast, methods, operators, plain, runner},
    vector::{Lookup, Vector, Vectors},
};

/// Needs no detection: this file is compiled only for targets that have NEON.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon;

/// Sixteen bytes.
#[derive(Clone, Copy)]
pub(crate) struct Quad(uint64x2_t);

plain!(uint64x2_t, uint8x16_t);
runner!(Neon);

impl Simd for Neon {
    blocks_of!(4);
}

impl Vectors for Neon {
    type Vector = Quad;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Quad {
        Quad(intrinsics::load::<16, _>(bytes))
    }

    #[inline(always)]
    fn load_words(self, words: &[u16]) -> Quad {
        Quad(cast(intrinsics::two_words(words)))
    }

    methods! { Neon, Neon;
        fn splat(_, lane: u64) -> Quad {
            Quad(vdupq_n_u64(lane))
        }

        fn count_ones(_, lanes: Quad) -> Quad {
            Quad(cast(vcntq_u8(cast(lanes.0))))
        }
    }
}

impl Lookup for Neon {
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    methods! { Neon, Neon;
        fn lookup(_, table: Quad, indices: Quad) -> Quad {
            Quad(cast(vqtbl1q_u8(cast(table.0), cast(indices.0))))
        }
    }
}

operators! { Neon, Quad;
    BitAnd bitand |a, b| vandq_u64(a, b);
    BitOr bitor |a, b| vorrq_u64(a, b);
    BitXor bitxor |a, b| veorq_u64(a, b);
    Sub sub |a, b| vbicq_u64(a, b);
    Add add |a, b| vaddq_u64(a, b);
}

impl Vector for Quad {
    type Lanes = [u64; 2];

    #[inline(always)]
    fn lanes(self) -> [u64; 2] {
        cast(self.0)
    }

    methods! { Neon, Quad;
        fn subtract_bytes(Quad(a), other: Quad) -> Quad {
            Quad(cast(vsubq_u8(cast(a), cast(other.0))))
        }

        fn bytes_equal(Quad(a), other: Quad) -> Quad {
            Quad(cast(vceqq_u8(cast(a), cast(other.0))))
        }

        fn bytes_at_most(Quad(a), other: Quad) -> Quad {
            Quad(cast(vcleq_u8(cast(a), cast(other.0))))
        }

        /// No instruction does this, so each byte keeps a bit of its own and each half is summed.
        fn top_bits(Quad(a)) -> u64 {
            let own_bits = vdupq_n_u64(u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
            let bits = vandq_u8(vtstq_u8(cast(a), vdupq_n_u8(0x80)), cast(own_bits));
            u64::from(vaddv_u8(vget_low_u8(bits))) | u64::from(vaddv_u8(vget_high_u8(bits))) << 8
        }

        fn shift(Quad(a), bits: i32) -> Quad {
            Quad(vshlq_u64(a, vdupq_n_s64(bits.into())))
        }

        fn bit_at(Quad(a)) -> Quad {
            Quad(vshlq_u64(vdupq_n_u64(1), vreinterpretq_s64_u64(a)))
        }

        fn finish_count(Quad(a)) -> Quad {
            Quad(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(cast(a)))))
        }

        fn is_zero(Quad(a)) -> Quad {
            Quad(vceqzq_u64(a))
        }

        fn nonzero_lanes(Quad(a)) -> u32 {
            u32::from(vgetq_lane_u64::<0>(a) != 0) | u32::from(vgetq_lane_u64::<1>(a) != 0) << 1
        }
    }
}
