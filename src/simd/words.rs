//! Uninitialised storage for 16-bit words that are never zero, filled a vector at a time.

use core::{mem::MaybeUninit, num::NonZeroU16};

use super::{
    intrinsics::cast,
    vector::{Lookup, Vectors},
};

/// A buffer holds fewer words than this. Its length wraps round rather than leave it.
pub(crate) const CAPACITY: usize = 512;

/// How far one append may write past the words that it keeps.
const SLACK: usize = 32;

/// A wrapper of `NonZeroU16`, as [`word_wrapper!`] declares one.
///
/// # Safety
///
/// The type must have the layout of `NonZeroU16`, and each such number must be a value of it.
pub(crate) unsafe trait Word: Copy {
    fn bits(self) -> NonZeroU16;
}

/// Makes a [`Word`] of a tuple struct, and fails to compile unless it is nothing but a `NonZeroU16`.
macro_rules! word_wrapper {
    ($wrapper:ident) => {
        const _: fn($wrapper) -> core::num::NonZeroU16 = |$wrapper { 0: bits }| bits;
        const _: () = assert!(size_of::<$wrapper>() == 2 && align_of::<$wrapper>() == 2);

        #[allow(unsafe_code)]
        // SAFETY: the constants above show that its only field is a `NonZeroU16`, which fills it.
        unsafe impl $crate::simd::Word for $wrapper {
            #[inline(always)]
            fn bits(self) -> core::num::NonZeroU16 {
                self.0
            }
        }
    };
}
pub(crate) use word_wrapper;

/// The first `len` slots are initialised.
#[derive(Clone)]
pub(crate) struct WordBuffer<T: Word> {
    len: usize,
    slots: [MaybeUninit<T>; CAPACITY + SLACK],
}

impl<T: Word> WordBuffer<T> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self {
            len: 0,
            slots: [const { MaybeUninit::uninit() }; CAPACITY + SLACK],
        }
    }

    /// A buffer as `fill` leaves it.
    ///
    /// The compiler builds a value in its final place, rather than copy a kilobyte there, only if
    /// one call does all the writing. Hence the function that is never inlined.
    #[inline(always)]
    pub(crate) fn filled_by(fill: impl FnOnce(&mut Self)) -> Self {
        #[inline(never)]
        fn initialise<T: Word>(
            place: &mut MaybeUninit<WordBuffer<T>>,
            fill: impl FnOnce(&mut WordBuffer<T>),
        ) {
            fill(place.write(WordBuffer::new()));
        }
        let mut place = MaybeUninit::uninit();
        initialise(&mut place, fill);
        // SAFETY: `initialise` wrote a buffer there.
        unsafe { place.assume_init() }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[T] {
        // SAFETY: the first `len` slots are initialised, and `MaybeUninit<T>` has `T`'s layout.
        unsafe { core::slice::from_raw_parts(self.slots.as_ptr().cast(), self.len) }
    }

    #[inline]
    pub(crate) fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: as in `as_slice`.
        unsafe { core::slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len) }
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Replaces the contents with what the writer is given before it is dropped.
    #[inline(always)]
    pub(crate) fn rewrite(&mut self) -> WordWriter<'_, T> {
        WordWriter {
            buffer: self,
            len: 0,
        }
    }
}

/// The words as plain numbers.
#[inline(always)]
pub(crate) fn numbers<T: Word>(words: &[T]) -> &[u16] {
    // SAFETY: a word has the layout of a `u16`.
    unsafe { core::slice::from_raw_parts(words.as_ptr().cast(), words.len()) }
}

/// Appends to a [`WordBuffer`], with the length kept apart so that it stays in a register.
///
/// The first `len` slots are initialised, and `len` is below `CAPACITY`.
pub(crate) struct WordWriter<'a, T: Word> {
    buffer: &'a mut WordBuffer<T>,
    len: usize,
}

impl<T: Word> WordWriter<'_, T> {
    /// The next `SLACK` free slots.
    #[inline(always)]
    fn window(&mut self) -> &mut [MaybeUninit<T>; SLACK] {
        // SAFETY: `len` is below `CAPACITY`, so `SLACK` slots follow it.
        unsafe { &mut *self.buffer.slots.as_mut_ptr().add(self.len).cast() }
    }

    /// Keeps the first `count` slots of the window.
    ///
    /// # Safety
    ///
    /// They must hold words that are not zero.
    #[inline(always)]
    unsafe fn keep(&mut self, count: usize) {
        self.len = (self.len + count) % CAPACITY;
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, word: T) {
        self.push_if(true, word);
    }

    /// Appends `word` if `wanted`, without a branch.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, word: T) {
        self.push_first(usize::from(wanted), [word]);
    }

    /// Appends the first `count` of `words`, without a branch.
    #[inline(always)]
    pub(crate) fn push_first<const N: usize>(&mut self, count: usize, words: [T; N]) {
        for (slot, word) in self.window()[..N].iter_mut().zip(words) {
            slot.write(word);
        }
        // SAFETY: `N` slots were just written.
        unsafe { self.keep(count.min(N)) };
    }

    /// Appends `word_for(index)` for the index of each of `bits`. The first `USUAL` are written whether
    /// or not there are so many, with the index 64: a spare write is cheaper than a mispredicted end of loop.
    #[inline(always)]
    pub(crate) fn push_each<const USUAL: usize>(
        &mut self,
        mut bits: u64,
        word_for: impl Fn(usize) -> T,
    ) {
        let count = if USUAL == 1 {
            usize::from(bits != 0)
        } else {
            bits.count_ones() as usize
        };
        for slot in &mut self.window()[..USUAL] {
            slot.write(word_for(bits.trailing_zeros() as usize));
            bits &= bits.wrapping_sub(1);
        }
        // SAFETY: `USUAL` slots were just written.
        unsafe { self.keep(count.min(USUAL)) };
        while bits != 0 {
            self.push(word_for(bits.trailing_zeros() as usize));
            bits &= bits - 1;
        }
    }

    /// Appends the first `count` words of `register`.
    ///
    /// # Safety
    ///
    /// It must consist of 16-bit numbers, none of them zero.
    #[inline(always)]
    pub(super) unsafe fn push_register<R>(&mut self, count: usize, register: R) {
        const { assert!(size_of::<R>() <= 2 * SLACK) };
        // SAFETY: the register fits the window, and no more words are kept than it has.
        unsafe {
            self.window()
                .as_mut_ptr()
                .cast::<R>()
                .write_unaligned(register);
            self.keep(count.min(size_of::<R>() / 2));
        }
    }

    /// Appends those of `words` that `chosen` has a bit for, by one shuffle for every eight.
    #[inline(always)]
    pub(crate) fn push_chosen<S: Lookup, const N: usize>(
        &mut self,
        simd: S,
        words: &[T; N],
        chosen: u32,
    ) {
        type Narrow<S> = <<S as Lookup>::Narrow as Vectors>::Vector;
        const { assert!(N <= SLACK && N.is_multiple_of(8) && size_of::<Narrow<S>>() == 16) };
        let (simd, window, mut count) = (simd.narrow(), self.window().as_mut_ptr(), 0);
        let groups = numbers(words).as_chunks::<8>().0;
        for (group, &numbers) in groups.iter().enumerate() {
            let chosen = usize::from((chosen >> (8 * group)) as u8);
            let bytes: [u8; 16] = cast(numbers);
            let packed = simd.lookup(simd.load(&bytes), simd.load(PACK[chosen].0.as_flattened()));
            // SAFETY: this stores 8 words after at most 8 from each earlier group, so within the window.
            unsafe {
                window
                    .add(count)
                    .cast::<Narrow<S>>()
                    .write_unaligned(packed)
            };
            count += chosen.count_ones() as usize;
        }
        // SAFETY: those slots were just filled with copies of `words`.
        unsafe { self.keep(count) };
    }
}

impl<T: Word> Drop for WordWriter<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.buffer.len = self.len;
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Shuffle([[u8; 2]; 8]);

/// For each 8-bit mask, the shuffle that packs the chosen words. It only ever moves whole words.
static PACK: [Shuffle; 256] = {
    let mut table = [Shuffle([[0, 1]; 8]); 256];
    let mut mask = 0usize;
    while mask < 256 {
        let (mut rest, mut place) = (mask, 0);
        while rest != 0 {
            let word = rest.trailing_zeros() as u8;
            table[mask].0[place] = [2 * word, 2 * word + 1];
            rest &= rest - 1;
            place += 1;
        }
        mask += 1;
    }
    table
};
