//! CPU detection, vector types, loads and stores. This module knows no chess, and holds the `unsafe`.
//!
//! A back end is a zero-sized token that implements [`Simd`], and [`Vectors`] and [`Lookup`] if it
//! can. Only detection makes a token and only a token makes a vector, so holding either proves that
//! the CPU has its instructions: that is the safety argument for every intrinsic here. Code above is
//! safe, is generic over the token, and enters through [`dispatch!`].

#![allow(unsafe_code)]
// Only the build with the most back ends and with PGN uses everything here.
#![cfg_attr(
    not(all(skaki_avx512, feature = "alloc")),
    allow(dead_code, unused_imports, unused_macros)
)]

mod backend;
mod block;
mod intrinsics;
#[cfg(skaki_neon)]
mod neon;
#[cfg(any(test, fuzzing, not(skaki_vectors)))]
mod portable;
#[cfg(test)]
mod tests;
mod vector;
#[cfg(skaki_simd128)]
mod wasm;
mod words;
#[cfg(skaki_sse2)]
mod x86;

pub use backend::Backend;
pub(crate) use backend::Token;
pub(crate) use block::{Block, Simd};
#[cfg(skaki_neon)]
pub(crate) use neon::Neon as Lookup128;
#[cfg(any(test, fuzzing, not(skaki_vectors)))]
pub(crate) use portable::Portable;
pub(crate) use vector::{Lookup, Vector, Vectors};
#[cfg(skaki_simd128)]
pub(crate) use wasm::Simd128 as Lookup128;
pub(crate) use words::{CAPACITY, Word, WordBuffer, WordWriter, numbers, word_wrapper};
#[cfg(skaki_sse2)]
pub(crate) use x86::Sse2;
#[cfg(skaki_sse4)]
pub(crate) use x86::Sse4 as Lookup128;
#[cfg(skaki_avx2)]
pub(crate) use x86::{Avx2, Ymm};
#[cfg(skaki_avx512)]
pub(crate) use x86::{Avx512, Zmm};

/// The index for which a byte lookup yields zero.
pub(crate) const NO_INDEX: u8 = 0x80;

/// Evaluates `$body` in a function compiled for the best back end, or for the one that `$token` names.
/// After `|simd: Vectors|` or `|simd: Lookup|`, a second body serves the back ends without that trait.
///
/// Whatever a body calls must be `#[inline(always)]` to be compiled for that back end too.
macro_rules! dispatch {
    (|$simd:ident| $body:expr) => {
        $crate::simd::dispatch!($crate::simd::Token::best(), |$simd| $body)
    };
    ($token:expr, |$simd:ident| $body:expr) => {
        $crate::simd::dispatch!(@arms $token, $simd $body, $simd $body, $simd $body)
    };
    ($token:expr, |$simd:ident: Vectors| $body:expr, else |$other:ident| $fallback:expr) => {
        $crate::simd::dispatch!(@arms $token, $simd $body, $simd $body, $other $fallback)
    };
    ($token:expr, |$simd:ident: Lookup| $body:expr, else |$other:ident| $fallback:expr) => {
        $crate::simd::dispatch!(@arms $token, $simd $body, $other $fallback, $other $fallback)
    };
    (@arms $token:expr, $a:ident $lookup:expr, $b:ident $vectors:expr, $c:ident $portable:expr) => {
        match $token {
            #[cfg(skaki_avx512)]
            $crate::simd::Token::Avx512(token) => token.run(#[inline(always)] |$a| $lookup),
            #[cfg(skaki_avx2)]
            $crate::simd::Token::Avx2(token) => token.run(#[inline(always)] |$a| $lookup),
            #[cfg(skaki_lookup)]
            $crate::simd::Token::Lookup128(token) => token.run(#[inline(always)] |$a| $lookup),
            #[cfg(skaki_sse2)]
            $crate::simd::Token::Sse2(token) => token.run(#[inline(always)] |$b| $vectors),
            #[cfg(any(test, fuzzing, not(skaki_vectors)))]
            $crate::simd::Token::Portable(token) => token.run(#[inline(always)] |$c| $portable),
        }
    };
}
pub(crate) use dispatch;

/// The first `len` bytes of `buffer` as text, or nothing if the buffer is not all ASCII.
///
/// Checking the whole buffer is a few vector instructions with no loop, unlike UTF-8 validation.
#[inline]
pub(crate) fn ascii_str<const N: usize>(buffer: &[u8; N], len: usize) -> &str {
    const { assert!(N.is_multiple_of(8)) };
    let all_bits = buffer
        .as_chunks::<8>()
        .0
        .iter()
        .fold(0, |bits, word| bits | u64::from_ne_bytes(*word));
    let len = if all_bits & u64::from_ne_bytes([0x80; 8]) == 0 {
        len.min(N)
    } else {
        0
    };
    // SAFETY: the slice is empty or ASCII.
    unsafe { str::from_utf8_unchecked(&buffer[..len]) }
}
