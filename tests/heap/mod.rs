//! Measures what a thread takes from the heap.

#![allow(unsafe_code, reason = "measuring the heap takes a global allocator")]

mod allocation;

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local! {
    /// Bytes taken and not given back.
    pub(crate) static HELD: Cell<isize> = const { Cell::new(0) };
    /// The highest that `HELD` has been.
    pub(crate) static MOST: Cell<isize> = const { Cell::new(0) };
    pub(crate) static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static ASKED: Cell<usize> = const { Cell::new(0) };
}

#[global_allocator]
static METER: Meter = Meter;

struct Meter;

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Meter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        MOST.set(MOST.get().max(HELD.get()));
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        ASKED.set(ASKED.get().wrapping_add(layout.size()));
        // SAFETY: the contract is the caller's.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the contract is the caller's.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The result of `work`, and the bytes that it asked for in all.
#[cfg(feature = "syzygy")]
pub(crate) fn measured<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = ASKED.get();
    (work(), ASKED.get().wrapping_sub(before))
}
