//! The back ends of x86-64, and which of them this CPU runs.

#[cfg(skaki_avx2)]
mod avx2;
#[cfg(skaki_avx512)]
mod avx512;
#[cfg(skaki_sse4)]
pub(super) mod detect;
mod sse2;
#[cfg(skaki_sse4)]
mod sse4;

#[cfg(skaki_avx2)]
pub(crate) use avx2::{Avx2, Ymm};
#[cfg(skaki_avx512)]
pub(crate) use avx512::{Avx512, Zmm};
pub(crate) use sse2::Sse2;
#[cfg(skaki_sse4)]
pub(crate) use sse4::Sse4;
