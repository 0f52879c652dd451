//! Asks the CPU, once, what it and the operating system support.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

const UNKNOWN: u8 = 0;
const SSE2: u8 = 1;
pub(in crate::simd) const SSE4: u8 = 2;
pub(in crate::simd) const AVX2: u8 = 3;
pub(in crate::simd) const AVX512: u8 = 4;

/// Threads that race to fill it store the same value.
static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

/// Without an operating system, nothing promises that the wider registers are saved on an
/// interrupt, so only the compiler's target features count.
macro_rules! has_all {
    ($($feature:tt),*) => {{
        #[cfg(feature = "std")]
        let detected = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(feature = "std"))]
        let detected = $(core_detect::is_x86_feature_detected!($feature))&&*;
        cfg!(all($(target_feature = $feature),*))
            || (detected && !cfg!(any(target_os = "none", target_os = "uefi")))
    }};
}

/// The best back end that is compiled in and whose features are all there.
#[inline]
pub(in crate::simd) fn level() -> u8 {
    match LEVEL.load(Relaxed) {
        UNKNOWN => detect(),
        level => level,
    }
}

#[cold]
fn detect() -> u8 {
    let sse4 = has_all!("sse3", "ssse3", "sse4.1", "sse4.2", "popcnt");
    let avx2 = cfg!(skaki_avx2) && has_all!("avx", "avx2", "bmi1", "bmi2", "lzcnt");
    let avx512 = cfg!(skaki_avx512)
        // The compiler takes `avx512f` to imply these two.
        && has_all!("fma", "f16c")
        && has_all!("avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl")
        && has_all!("avx512vbmi", "avx512vbmi2", "avx512vpopcntdq");
    let level = match (sse4, avx2, avx512) {
        (true, true, true) => AVX512,
        (true, true, false) => AVX2,
        (true, false, _) => SSE4,
        (false, ..) => SSE2,
    };
    LEVEL.store(level, Relaxed);
    level
}
