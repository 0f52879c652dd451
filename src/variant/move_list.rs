use core::{
    array, fmt,
    iter::{FusedIterator, Take},
    ops::{Deref, DerefMut},
    slice,
};

use super::Move;
use crate::types::{PieceKind, Square};

/// No position has more moves.
///
/// Say that the mover has `n` knights and `q` other pieces, kings and pawns included. Each of the 168
/// pairs of squares a knight's move apart gives at most one move, and a knight has at most 8. Another
/// piece has at most 27, and each of the `64 - n - q` possible targets is reached along each of 8
/// directions by at most one piece. The largest `min(8n, 168) + min(27q, 8(64 - n - q))` is 432.
///
/// The 22 ways to step onto the last rank add 3 more promotions each, and there are 2 castlings, which
/// makes 500. Antichess adds 22 promotions to king. Crazyhouse adds more: 5 kinds of drop, on at most
/// 62 squares beside the kings'.
const CAPACITY: usize = 500 + 5 * 62;

/// Moves on the stack, with room for those of any [`Position`](super::Position). It dereferences to
/// a slice, so it can be indexed, searched and sorted.
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    slots: [Move; CAPACITY],
}

impl MoveList {
    /// An empty list.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self {
            len: 0,
            slots: [Move::drop(PieceKind::Pawn, Square::A1); CAPACITY],
        }
    }

    /// Keeps only the moves that `keep` accepts, in their order.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        for index in 0..core::mem::take(&mut self.len) {
            let mv = self.slots[index];
            self.push_if(keep(mv), mv);
        }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Only the meaningless position after an illegal unchecked move could find no room.
    #[inline(always)]
    pub(super) fn push_if(&mut self, wanted: bool, mv: Move) {
        if let Some(slot) = self.slots.get_mut(self.len) {
            *slot = mv;
            self.len += usize::from(wanted);
        }
    }

    #[inline(always)]
    pub(super) fn push_all(&mut self, moves: impl Iterator<Item = Move>) {
        // A local count stays in a register.
        let mut len = self.len;
        for (mv, slot) in moves.zip(&mut self.slots[len..]) {
            *slot = mv;
            len += 1;
        }
        self.len = len;
    }
}

impl Default for MoveList {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.slots[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.slots[..self.len]
    }
}

impl AsRef<[Move]> for MoveList {
    #[inline]
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.slots.into_iter().take(self.len))
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves(Take<array::IntoIter<Move, CAPACITY>>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Moves {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}

#[cfg(test)]
mod tests {
    #[test]
    fn the_capacity_follows_from_the_proof() {
        let steps = |n: usize, q: usize| (8 * n).min(168) + (27 * q).min(8 * (64 - n - q));
        let most = (0..=64)
            .flat_map(|n| (0..=64 - n).map(move |q| steps(n, q)))
            .max();
        assert_eq!(
            most.map(|steps| steps + 22 * 3 + 2 + 5 * 62),
            Some(super::CAPACITY)
        );
    }
}
