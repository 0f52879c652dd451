//! The few ways in which the back ends call intrinsics. A token, and a vector that it made, is proof
//! of the features that are listed here for it.

/// Compiles a function with a token's features.
macro_rules! with_features {
    (Sse2, $function:item) => {
        #[target_feature(enable = "sse2")]
        $function
    };
    (Sse4, $function:item) => {
        #[target_feature(enable = "sse4.2,popcnt")]
        $function
    };
    (Avx2, $function:item) => {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        $function
    };
    (Avx512, $function:item) => {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd")]
        #[target_feature(enable = "avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq")]
        $function
    };
    (Neon, $function:item) => {
        #[target_feature(enable = "neon")]
        $function
    };
    (Simd128, $function:item) => {
        #[target_feature(enable = "simd128")]
        $function
    };
}
pub(super) use with_features;

/// Defines methods of `$proof`, which is `$token` or its vector. The first parameter is a pattern for
/// `self`. Each body is compiled as safe code with the token's features, so it can call the intrinsics
/// that those allow and that take no pointer, and no others.
macro_rules! methods {
    ($token:ident, $proof:ty; $(
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($this:pat_param $(, $argument:ident: $type:ty)*) -> $result:ty $body:block
    )*) => {$(
        $(#[$attribute])*
        #[inline(always)]
        $visibility fn $name(self $(, $argument: $type)*) -> $result {
            $crate::simd::intrinsics::with_features!(
                $token,
                #[inline]
                fn call($this: $proof $(, $argument: $type)*) -> $result $body
            );
            #[allow(unused_unsafe, reason = "WebAssembly needs none")]
            // SAFETY: `self` proves the features.
            unsafe { call(self $(, $argument)*) }
        }
    )*};
}
pub(super) use methods;

/// Makes `$token` a back end, and gives it its `run` method.
macro_rules! runner {
    ($token:ident) => {
        impl $crate::simd::vector::Sealed for $token {}

        impl $token {
            /// Does `work` in a function that is compiled with this token's features.
            #[inline(always)]
            pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
                $crate::simd::intrinsics::with_features!(
                    $token,
                    // Where nothing forbids inlining, this keeps a dispatching function small.
                    #[cfg_attr(skaki_sse4, inline(never))]
                    fn call<R>(token: $token, work: impl FnOnce($token) -> R) -> R {
                        work(token)
                    }
                );
                #[allow(unused_unsafe, reason = "WebAssembly needs none")]
                // SAFETY: the token proves the features.
                unsafe {
                    call(self, work)
                }
            }
        }
    };
}
pub(super) use runner;

/// The items of `Simd` for a token whose blocks are so many vectors.
macro_rules! blocks_of {
    ($vectors:literal) => {
        type Block = $crate::simd::block::VectorBlock<Self, $vectors>;

        #[inline(always)]
        fn block(self, bytes: &[u8; 64]) -> Self::Block {
            Self::Block::load(self, bytes)
        }
    };
}
pub(super) use blocks_of;

/// Implements each of a vector's binary operators by one intrinsic.
macro_rules! operators {
    ($token:ident, $vector:ident; $($trait:ident $method:ident |$a:ident, $b:ident| $intrinsic:expr;)*) => {$(
        impl core::ops::$trait for $vector {
            type Output = Self;

            $crate::simd::intrinsics::methods! { $token, $vector;
                fn $method($vector($a), other: $vector) -> $vector {
                    let $b = other.0;
                    $vector($intrinsic)
                }
            }
        }
    )*};
}
pub(super) use operators;

/// A type of which every bit pattern is a value, and which has no padding.
///
/// # Safety
///
/// That must be true.
pub(crate) unsafe trait Plain: Copy {}

/// Declares integers and the registers of `core::arch` to be [`Plain`].
macro_rules! plain {
    ($($type:ty),*) => {$(
        // SAFETY: integers and vectors of them are nothing but bits.
        unsafe impl $crate::simd::intrinsics::Plain for $type {}
    )*};
}
pub(super) use plain;

plain!(u8, i16, u16, u64);
// SAFETY: an array has no padding of its own.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// The same bits as another type. This is how vectors are loaded and stored.
#[inline(always)]
pub(super) const fn cast<A: Plain, B: Plain>(value: A) -> B {
    const { assert!(size_of::<A>() == size_of::<B>()) };
    // SAFETY: the sizes agree, and both types are plain.
    unsafe { core::mem::transmute_copy(&value) }
}

/// The first `N` of `bytes` as a register. Panics if there are too few.
#[inline(always)]
pub(super) fn load<const N: usize, R: Plain>(bytes: &[u8]) -> R {
    cast::<[u8; N], R>(*bytes.first_chunk().expect("a whole vector of bytes"))
}

/// The first two of `words` as lanes, with zero for those that are missing.
#[inline(always)]
pub(super) fn two_words(words: &[u16]) -> [u64; 2] {
    match *words {
        [first, second, ..] => [first.into(), second.into()],
        [first] => [first.into(), 0],
        [] => [0; 2],
    }
}
