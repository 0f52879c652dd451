//! CPU detection and the vector kernels, on plain bitboards and bytes.
//!
//! A back end is a zero-sized token that implements [`Kernels`]. Only detection makes the vector
//! tokens, so holding one proves that the CPU has its instructions: that is the safety argument
//! for every intrinsic here. Code above is generic over the token and enters through [`dispatch!`].

#![allow(unsafe_code)]

mod ascii;
#[cfg(skaki_avx2)]
mod avx2;
#[cfg(skaki_avx512)]
mod avx512;
mod backend;
mod kernels;
#[cfg(skaki_avx2)]
mod lanes;
mod move_buffer;
#[cfg(feature = "alloc")]
mod offsets;
mod pawn_moves;
mod portable;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use ascii::ascii_str;
pub use backend::Backend;
pub(crate) use backend::Token;
pub(crate) use kernels::{Kernels, Officers, Siege, SliderThreats};
#[cfg(skaki_avx2)]
pub(crate) use lanes::{Lanes, WideKernels};
pub(crate) use move_buffer::{MoveBuffer, MoveWriter};
pub(crate) use pawn_moves::PawnStep;
pub(crate) use portable::Portable;
pub(crate) use rows::ROW_BYTES;

/// Evaluates `$body` in a function compiled for the best back end, or for the one that `$token` names.
///
/// Whatever `$body` calls must be `#[inline(always)]` to be compiled for that back end too.
macro_rules! dispatch {
    (|$kernels:ident| $body:expr) => {
        $crate::simd::dispatch!($crate::simd::Token::best(), |$kernels| $body)
    };
    ($token:expr, |$kernels:ident| $body:expr) => {
        $crate::simd::dispatch!($token, |$kernels| $body, portable | $kernels | $body)
    };
    ($token:expr, |$kernels:ident| $body:expr, portable |$portable:ident| $portable_body:expr) => {
        match $token {
            #[cfg(skaki_avx512)]
            $crate::simd::Token::Avx512(token) => token.run(
                #[inline(always)]
                |$kernels| $body,
            ),
            #[cfg(skaki_avx2)]
            $crate::simd::Token::Avx2(token) => token.run(
                #[inline(always)]
                |$kernels| $body,
            ),
            $crate::simd::Token::Portable => $crate::simd::Portable.run(
                #[inline(always)]
                |$portable| $portable_body,
            ),
        }
    };
}
pub(crate) use dispatch;
