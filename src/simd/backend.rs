//! Which back end this CPU gets.

use core::fmt;

#[cfg(skaki_neon)]
use super::neon::Neon as Lookup128;
#[cfg(any(test, fuzzing, not(skaki_vectors)))]
use super::portable::Portable;
#[cfg(skaki_simd128)]
use super::wasm::Simd128 as Lookup128;
#[cfg(skaki_avx2)]
use super::x86::Avx2;
#[cfg(skaki_avx512)]
use super::x86::Avx512;
#[cfg(skaki_sse2)]
use super::x86::Sse2;
#[cfg(skaki_sse4)]
use super::x86::{Sse4 as Lookup128, detect};

/// A set of CPU instructions that the library has code for.
///
/// All back ends give the same answers in the same order; only their speed differs. On x86-64 the
/// best one is chosen at run time, with or without `std`. On other CPUs, and where there is no
/// operating system, it follows from the compiler's target features.
///
/// Building with `--cfg skaki_backend="portable"`, `"sse2"`, `"sse4"` or `"avx2"` in `RUSTFLAGS` caps
/// the choice. Only the first of those caps has an effect beyond x86-64.
///
/// ```
/// println!("counting with {}", skaki::Backend::active());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for every target.
    Portable,
    /// x86-64 with AVX2, BMI1, BMI2, LZCNT and POPCNT.
    Avx2,
    /// x86-64 with those and AVX-512 F, BW, CD, DQ, VL, VBMI, VBMI2 and VPOPCNTDQ: Ice Lake, Zen 4 and later.
    Avx512,
    /// Any x86-64.
    Sse2,
    /// x86-64 with SSE4.2 and POPCNT, the level called x86-64-v2.
    Sse4,
    /// Little-endian 64-bit ARM.
    Neon,
    /// WebAssembly built with `-C target-feature=+simd128`.
    Simd128,
}

impl Backend {
    /// The back end in use.
    #[must_use]
    pub fn active() -> Self {
        match Token::best() {
            #[cfg(any(test, fuzzing, not(skaki_vectors)))]
            Token::Portable(_) => Self::Portable,
            #[cfg(skaki_sse2)]
            Token::Sse2(_) => Self::Sse2,
            #[cfg(skaki_sse4)]
            Token::Lookup128(_) => Self::Sse4,
            #[cfg(skaki_neon)]
            Token::Lookup128(_) => Self::Neon,
            #[cfg(skaki_simd128)]
            Token::Lookup128(_) => Self::Simd128,
            #[cfg(skaki_avx2)]
            Token::Avx2(_) => Self::Avx2,
            #[cfg(skaki_avx512)]
            Token::Avx512(_) => Self::Avx512,
        }
    }
}

/// Writes `portable`, `sse2`, `sse4`, `avx2`, `avx512`, `neon` or `simd128`.
impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Sse2 => "sse2",
            Self::Sse4 => "sse4",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
        })
    }
}

/// A back end that this CPU is known to run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Token {
    /// Where every CPU of the target has vectors, only the tests need this one.
    #[cfg(any(test, fuzzing, not(skaki_vectors)))]
    Portable(Portable),
    #[cfg(skaki_sse2)]
    Sse2(Sse2),
    /// The target's 128-bit vectors with a byte lookup: SSE4, NEON or SIMD128.
    #[cfg(skaki_lookup)]
    Lookup128(Lookup128),
    #[cfg(skaki_avx2)]
    Avx2(Avx2),
    #[cfg(skaki_avx512)]
    Avx512(Avx512),
}

impl Token {
    #[cfg(not(skaki_sse4))]
    #[inline]
    pub(crate) fn best() -> Self {
        #[cfg(not(skaki_vectors))]
        return Self::Portable(Portable);
        #[cfg(skaki_sse2)]
        return Self::Sse2(Sse2);
        #[cfg(skaki_lookup)]
        return Self::Lookup128(Lookup128);
    }

    #[cfg(skaki_sse4)]
    #[inline]
    pub(crate) fn best() -> Self {
        let level = detect::level();
        // SAFETY: a level means that the features of its back end, and of the lesser ones, are there.
        unsafe {
            match level {
                #[cfg(skaki_avx512)]
                detect::AVX512 => Self::Avx512(Avx512::new(Avx2::new(Lookup128::new()))),
                #[cfg(skaki_avx2)]
                detect::AVX2 => Self::Avx2(Avx2::new(Lookup128::new())),
                detect::SSE4 => Self::Lookup128(Lookup128::new()),
                _ => Self::Sse2(Sse2),
            }
        }
    }

    /// The best back end and every lesser one.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        core::iter::successors(Some(Self::best()), |token| match token {
            Self::Portable(_) => None,
            #[cfg(skaki_sse2)]
            Self::Sse2(_) => Some(Self::Portable(Portable)),
            #[cfg(skaki_sse4)]
            Self::Lookup128(_) => Some(Self::Sse2(Sse2)),
            #[cfg(any(skaki_neon, skaki_simd128))]
            Self::Lookup128(_) => Some(Self::Portable(Portable)),
            #[cfg(skaki_avx2)]
            Self::Avx2(token) => Some(Self::Lookup128(super::vector::Lookup::narrow(*token))),
            #[cfg(skaki_avx512)]
            Self::Avx512(token) => Some(Self::Avx2(token.avx2())),
        })
    }
}
