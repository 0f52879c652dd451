//! Choices that the input makes as a whole, so that any file can be a seed.
//!
//! A run makes one check and not all, since many short runs find more than a few long ones. Every
//! change to an input draws its lots anew, so each check gets its turn on each kind of input.

#![allow(dead_code, reason = "each target uses a part")]

use std::hash::{DefaultHasher, Hasher};

pub(crate) struct Lots(u64);

impl Lots {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// A number below `limit`. The limits of one run should multiply to far less than 2⁶⁴.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        let lot = self.0 % limit as u64;
        self.0 /= limit as u64;
        lot as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.below(all.len().max(1))).copied()
    }
}
