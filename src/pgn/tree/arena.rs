//! The tree's nodes, linked by number in one vector, so that nothing recurses on its depth.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, num::NonZeroU32};

use super::Annotations;
use crate::{Board, Move};

/// Names a node of a [`GameTree`](super::GameTree) and its clones. It stays the same through every
/// edit, and is not given to another node once its own is deleted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Debug for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NodeId({})", self.index())
    }
}

/// A board is stored at every so many plies; the rest are replayed from the nearest one.
const CHECKPOINT_PLIES: u32 = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Slot {
    /// `None` at the root, and once deleted.
    pub(super) parent: Option<NodeId>,
    pub(super) first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    pub(super) previous: Option<NodeId>,
    pub(super) next: Option<NodeId>,
    pub(super) ply: u32,
    /// The index of the nearest stored board at or above this node.
    checkpoint: u32,
    /// `None` at the root, and for a null move.
    pub(super) mv: Option<Move>,
    pub(super) annotations: Option<Box<Annotations>>,
}

#[derive(Clone, Debug)]
pub(super) struct Arena {
    slots: Vec<Slot>,
    checkpoints: Vec<Board>,
}

/// Plays a move or, for `None`, a null move, either of which is known to be possible.
pub(in crate::pgn) fn play(board: &mut Board, mv: Option<Move>) {
    match mv {
        Some(mv) => board.play_unchecked(mv),
        None => _ = board.play_null(),
    }
}

impl Arena {
    pub(super) fn new(start: Board) -> Self {
        Self {
            slots: vec![Slot::default()],
            checkpoints: vec![start],
        }
    }

    pub(super) fn contains(&self, id: NodeId) -> bool {
        id == NodeId::ROOT
            || self
                .slots
                .get(id.index())
                .is_some_and(|slot| slot.parent.is_some())
    }

    pub(super) fn board(&self, mut id: NodeId) -> Board {
        let mut board = self.checkpoints[self[id].checkpoint as usize];
        let mut moves = [None; CHECKPOINT_PLIES as usize];
        let moves = &mut moves[..(self[id].ply % CHECKPOINT_PLIES) as usize];
        for mv in moves.iter_mut().rev() {
            *mv = self[id].mv;
            id = self[id].parent.unwrap_or(NodeId::ROOT);
        }
        moves.iter().for_each(|&mv| play(&mut board, mv));
        board
    }

    /// Adds a last child, whose move leads to `board`; `None` if the ids have run out.
    pub(super) fn append(
        &mut self,
        parent: NodeId,
        mv: Option<Move>,
        board: &Board,
    ) -> Option<NodeId> {
        let id = NodeId(NonZeroU32::MIN.checked_add(u32::try_from(self.slots.len()).ok()?)?);
        let (ply, mut checkpoint) = (self[parent].ply + 1, self[parent].checkpoint);
        if ply % CHECKPOINT_PLIES == 0 {
            checkpoint = self.checkpoints.len() as u32;
            self.checkpoints.push(*board);
        }
        self.slots.push(Slot {
            parent: Some(parent),
            ply,
            checkpoint,
            mv,
            ..Slot::default()
        });
        self.link(parent, id, None);
        Some(id)
    }

    /// Puts `id` among the children of `parent`: before `next`, or last.
    fn link(&mut self, parent: NodeId, id: NodeId, next: Option<NodeId>) {
        let previous = self.backward_link(parent, next).replace(id);
        *self.forward_link(parent, previous) = Some(id);
        (self[id].previous, self[id].next) = (previous, next);
    }

    fn unlink(&mut self, parent: NodeId, id: NodeId) {
        let Slot { previous, next, .. } = self[id];
        *self.forward_link(parent, previous) = next;
        *self.backward_link(parent, next) = previous;
    }

    fn forward_link(&mut self, parent: NodeId, child: Option<NodeId>) -> &mut Option<NodeId> {
        match child {
            Some(child) => &mut self[child].next,
            None => &mut self[parent].first_child,
        }
    }

    fn backward_link(&mut self, parent: NodeId, child: Option<NodeId>) -> &mut Option<NodeId> {
        match child {
            Some(child) => &mut self[child].previous,
            None => &mut self[parent].last_child,
        }
    }

    /// Moves `id` to just before its sibling `other`.
    pub(super) fn move_before(&mut self, id: NodeId, other: NodeId) {
        if let Some(parent) = self[id].parent.filter(|_| id != other) {
            self.unlink(parent, id);
            self.link(parent, id, Some(other));
        }
    }

    /// Deletes a node other than the root, and all below it.
    pub(super) fn delete(&mut self, id: NodeId) {
        let Some(parent) = self[id].parent else {
            return;
        };
        self.unlink(parent, id);
        let doomed: Vec<_> =
            core::iter::successors(Some(id), |&last| self.next_below(id, last)).collect();
        for id in doomed {
            self[id] = Slot::default();
        }
    }

    /// The node after `id` in a depth-first walk of `top` and all below it.
    pub(super) fn next_below(&self, top: NodeId, id: NodeId) -> Option<NodeId> {
        let mut below_top = self.ancestry(id).take_while(|&id| id != top);
        self[id]
            .first_child
            .or_else(|| below_top.find_map(|id| self[id].next))
    }

    /// `id`, its parent, and so on to the root.
    pub(super) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        core::iter::successors(Some(id), |&id| self[id].parent)
    }
}

impl core::ops::Index<NodeId> for Arena {
    type Output = Slot;

    fn index(&self, id: NodeId) -> &Slot {
        &self.slots[id.index()]
    }
}

impl core::ops::IndexMut<NodeId> for Arena {
    fn index_mut(&mut self, id: NodeId) -> &mut Slot {
        &mut self.slots[id.index()]
    }
}
