//! Uninitialised storage that kernels append moves to, a vector at a time.

use core::mem::MaybeUninit;

use crate::types::{Bitboard, Move};

/// A power of two above the most moves that any playable placement can have, which is 500.
///
/// Say that the mover has `n` knights and `q` other pieces. Each of the 168 pairs of squares a knight's
/// move apart gives at most one move, and a knight has at most 8. Another piece has at most 27, and
/// each of the `64 - n - q` possible targets is reached along each of 8 directions by at most one
/// piece. The largest `min(8n, 168) + min(27q, 8(64 - n - q))` is 432. The 22 ways to step onto the
/// last rank add 3 more promotions each, and there are 2 castlings.
///
/// Memory safety does not rest on this: the length wraps round rather than leave the buffer.
pub(super) const CAPACITY: usize = 512;

/// How far one append may write past the moves that it keeps.
pub(super) const SLACK: usize = 32;

/// The first `len` slots are initialised.
#[derive(Clone)]
pub(crate) struct MoveBuffer {
    len: usize,
    slots: [MaybeUninit<Move>; CAPACITY + SLACK],
}

impl MoveBuffer {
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
        fn initialise(place: &mut MaybeUninit<MoveBuffer>, fill: impl FnOnce(&mut MoveBuffer)) {
            fill(place.write(MoveBuffer::new()));
        }
        let mut place = MaybeUninit::uninit();
        initialise(&mut place, fill);
        // SAFETY: `initialise` wrote a buffer there.
        unsafe { place.assume_init() }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[Move] {
        // SAFETY: the first `len` slots are initialised, and `MaybeUninit<Move>` has `Move`'s layout.
        unsafe { core::slice::from_raw_parts(self.slots.as_ptr().cast(), self.len) }
    }

    #[inline]
    pub(crate) fn as_mut_slice(&mut self) -> &mut [Move] {
        // SAFETY: as in `as_slice`.
        unsafe { core::slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len) }
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Replaces the contents with what the writer is given before it is dropped.
    #[inline(always)]
    pub(crate) fn rewrite(&mut self) -> MoveWriter<'_> {
        MoveWriter {
            buffer: self,
            len: 0,
        }
    }
}

/// Appends to a [`MoveBuffer`], with the length kept apart so that it stays in a register.
///
/// The first `len` slots are initialised, and `len` is below `CAPACITY`.
pub(crate) struct MoveWriter<'a> {
    buffer: &'a mut MoveBuffer,
    len: usize,
}

impl MoveWriter<'_> {
    /// The next `SLACK` free slots.
    #[inline(always)]
    pub(super) fn window(&mut self) -> &mut [MaybeUninit<Move>; SLACK] {
        // SAFETY: `len` is below `CAPACITY`, so `SLACK` slots follow it.
        unsafe { &mut *self.buffer.slots.as_mut_ptr().add(self.len).cast() }
    }

    /// Keeps the first `count` slots of the window.
    ///
    /// # Safety
    ///
    /// They must hold valid moves.
    #[inline(always)]
    pub(super) unsafe fn keep(&mut self, count: usize) {
        self.len = (self.len + count) % CAPACITY;
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        self.push_if(true, mv);
    }

    /// Appends `mv` if `wanted`, without a branch.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, mv: Move) {
        self.push_first(usize::from(wanted), [mv]);
    }

    /// Appends the first `count` of `moves`, without a branch.
    #[inline(always)]
    pub(super) fn push_first<const N: usize>(&mut self, count: usize, moves: [Move; N]) {
        for (slot, mv) in self.window()[..N].iter_mut().zip(moves) {
            slot.write(mv);
        }
        // SAFETY: `N` slots were just written.
        unsafe { self.keep(count.min(N)) };
    }

    /// Appends `move_to(first_slot)` for each of `targets`. The first `USUAL` are written whether or
    /// not there are so many: a spare write is cheaper than a mispredicted end of loop.
    #[inline(always)]
    pub(super) fn push_each<const USUAL: usize>(
        &mut self,
        mut targets: Bitboard,
        move_to: impl Fn(usize) -> Move,
    ) {
        let count = if USUAL == 1 {
            usize::from(!targets.is_empty())
        } else {
            targets.len()
        };
        for slot in &mut self.window()[..USUAL] {
            slot.write(move_to(targets.first_slot()));
            targets = targets.without_first();
        }
        // SAFETY: `USUAL` slots were just written.
        unsafe { self.keep(count.min(USUAL)) };
        while !targets.is_empty() {
            self.push(move_to(targets.first_slot()));
            targets = targets.without_first();
        }
    }
}

impl Drop for MoveWriter<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.buffer.len = self.len;
    }
}
