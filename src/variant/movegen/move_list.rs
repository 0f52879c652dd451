use arrayvec::ArrayVec;

use crate::{
    board::{MOST_MOVES, list_methods},
    variant::Move,
};

/// No position has more moves. The proof of [`MOST_MOVES`] assumes nothing about kings. Antichess adds
/// 22 promotions to king, and crazyhouse more: 5 kinds of drop, on at most 62 squares beside the kings'.
const CAPACITY: usize = MOST_MOVES + 5 * 62;

/// Moves on the stack, with room for those of any [`Position`](crate::variant::Position). It dereferences to
/// a slice, so it can be indexed, searched and sorted.
#[derive(Clone)]
pub struct MoveList {
    buffer: ArrayVec<Move, CAPACITY>,
}

list_methods!(ArrayVec::new_const());

impl MoveList {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.buffer.clear();
    }

    /// Only the meaningless position after an illegal unchecked move could find no room.
    #[inline(always)]
    pub(super) fn push_if(&mut self, wanted: bool, mv: Move) {
        if wanted {
            _ = self.buffer.try_push(mv);
        }
    }

    #[inline(always)]
    pub(super) fn push_all(&mut self, moves: impl Iterator<Item = Move>) {
        moves.for_each(|mv| self.push_if(true, mv));
    }
}
