//! Uninitialised storage that kernels append moves to, a vector at a time.

use core::mem::MaybeUninit;

use crate::types::{Bitboard, Move, MoveTag, PieceKind, Square};

/// Enough for any playable placement.
///
/// Say that the mover has `n` knights and `q` other men. Each of the 168 pairs of squares a knight's
/// move apart gives at most one move, and a knight has at most 8. Another man has at most 27, and each of the
/// `64 - n - q` possible targets is reached along each of 8 directions by at most one man. The
/// largest `min(8n, 168) + min(27q, 8(64 - n - q))` is 432. The 22 ways to step onto the last rank
/// add 3 more promotions each, and there are 2 castlings: 500 in all.
///
/// Memory safety does not rest on this: every write is clamped to the buffer.
pub(crate) const CAPACITY: usize = 500;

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
/// The first `len` slots are initialised, and `len` is at most `CAPACITY`.
pub(crate) struct MoveWriter<'a> {
    buffer: &'a mut MoveBuffer,
    len: usize,
}

impl MoveWriter<'_> {
    /// The next `SLACK` free slots.
    #[inline(always)]
    pub(super) fn window(&mut self) -> &mut [MaybeUninit<Move>; SLACK] {
        // SAFETY: `len` is at most `CAPACITY`, so `SLACK` slots follow it.
        unsafe { &mut *self.buffer.slots.as_mut_ptr().add(self.len).cast() }
    }

    /// Keeps the first `count` slots of the window.
    ///
    /// # Safety
    ///
    /// They must hold valid moves.
    #[inline(always)]
    pub(super) unsafe fn keep(&mut self, count: usize) {
        self.len = (self.len + count).min(CAPACITY);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        self.push_if(true, mv);
    }

    /// Appends `mv` if `wanted`, without a branch.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, mv: Move) {
        self.window()[0].write(mv);
        // SAFETY: the one slot was just written.
        unsafe { self.keep(usize::from(wanted)) };
    }

    /// Appends a move for each of `targets`, in batches of `BATCH` that are written whether or not
    /// there are so many: a spare write is cheaper than a mispredicted end of loop.
    #[inline(always)]
    pub(super) fn push_each<const BATCH: usize>(
        &mut self,
        mut targets: Bitboard,
        to_move: impl Fn(Square) -> Move,
    ) {
        loop {
            let mut count = 0;
            for slot in &mut self.window()[..BATCH] {
                // The added h8 spares CPUs without `tzcnt` a test for the empty set.
                slot.write(to_move((targets | Square::H8).first_or_a1()));
                count += usize::from(!targets.is_empty());
                targets = targets.without_first();
            }
            // SAFETY: `BATCH` slots were just written, and `count` is no more than that.
            unsafe { self.keep(count) };
            if targets.is_empty() {
                break;
            }
        }
    }

    /// [`push_each`](Self::push_each) for the pawn moves that add `step` to their origin.
    #[inline(always)]
    pub(super) fn push_each_pawn<const BATCH: usize>(&mut self, step: i8, targets: Bitboard) {
        let tag = MoveTag::plain(PieceKind::Pawn);
        self.push_each::<BATCH>(targets, |to| Move::new(tag, to.shifted(-step), to));
    }
}

impl Drop for MoveWriter<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.buffer.len = self.len;
    }
}
