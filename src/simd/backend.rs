//! Which back end this CPU gets.

use core::fmt;

#[cfg(skaki_avx2)]
use super::avx2::Avx2;
#[cfg(skaki_avx512)]
use super::avx512::Avx512;

/// A set of CPU instructions that the library has code for.
///
/// All back ends give the same answers in the same order; only their speed differs. With the `std`
/// feature the best one is chosen at run time; without it, from the compiler's target features.
/// Building with `--cfg skaki_backend="portable"` or `"avx2"` in `RUSTFLAGS` caps the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for every target.
    Portable,
    /// x86-64 with AVX2, BMI1, BMI2, LZCNT and POPCNT.
    Avx2,
    /// x86-64 with those and AVX-512 F, BW, CD, DQ, VL, VBMI, VBMI2 and VPOPCNTDQ: Ice Lake, Zen 4 and later.
    Avx512,
}

impl Backend {
    /// The back end in use.
    #[must_use]
    pub fn active() -> Self {
        match Token::best() {
            Token::Portable => Self::Portable,
            #[cfg(skaki_avx2)]
            Token::Avx2(_) => Self::Avx2,
            #[cfg(skaki_avx512)]
            Token::Avx512(_) => Self::Avx512,
        }
    }
}

/// Writes `portable`, `avx2` or `avx512`.
impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        })
    }
}

/// A back end that this CPU is known to run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Token {
    Portable,
    #[cfg(skaki_avx2)]
    Avx2(Avx2),
    #[cfg(skaki_avx512)]
    Avx512(Avx512),
}

impl Token {
    #[cfg(not(skaki_avx2))]
    #[inline]
    pub(crate) fn best() -> Self {
        Self::Portable
    }

    #[cfg(skaki_avx2)]
    #[inline]
    pub(crate) fn best() -> Self {
        match x86::level() {
            #[cfg(skaki_avx512)]
            // SAFETY: this level means that every feature of the back end was detected.
            x86::AVX512 => Self::Avx512(unsafe { Avx512::new() }),
            // SAFETY: likewise.
            x86::AVX2 => Self::Avx2(unsafe { Avx2::new() }),
            _ => Self::Portable,
        }
    }

    /// The best back end and every lesser one.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        core::iter::successors(Some(Self::best()), |token| match token {
            Self::Portable => None,
            #[cfg(skaki_avx2)]
            Self::Avx2(_) => Some(Self::Portable),
            #[cfg(skaki_avx512)]
            Self::Avx512(token) => Some(Self::Avx2(token.avx2())),
        })
    }
}

#[cfg(skaki_avx2)]
mod x86 {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

    const UNKNOWN: u8 = 0;
    const PORTABLE: u8 = 1;
    pub(super) const AVX2: u8 = 2;
    pub(super) const AVX512: u8 = 3;

    /// Threads that race to fill it store the same value.
    static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

    macro_rules! has_all {
        ($($feature:tt),*) => {{
            #[cfg(feature = "std")]
            let found = $(std::is_x86_feature_detected!($feature))&&*;
            #[cfg(not(feature = "std"))]
            let found = cfg!(all($(target_feature = $feature),*));
            found
        }};
    }

    #[inline]
    pub(super) fn level() -> u8 {
        match LEVEL.load(Relaxed) {
            UNKNOWN => detect(),
            level => level,
        }
    }

    #[cold]
    fn detect() -> u8 {
        let avx2 = has_all!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
        let avx512 = has_all!(
            "avx512f",
            "avx512bw",
            "avx512cd",
            "avx512dq",
            "avx512vl",
            "avx512vbmi",
            "avx512vbmi2",
            "avx512vpopcntdq"
        );
        let level = match (avx2, avx512 && cfg!(skaki_avx512)) {
            (true, true) => AVX512,
            (true, false) => AVX2,
            (false, _) => PORTABLE,
        };
        LEVEL.store(level, Relaxed);
        level
    }
}
