//! The tree's nodes, linked by number in one vector, so that nothing recurses on its depth.

use alloc::{vec, vec::Vec};
use core::{mem::take, num::NonZeroU32};

use super::{
    annotations::{self, Annotations},
    node_id::NodeId,
};
use crate::{Playable, San, pgn::Comment};

/// A place in one of the arena's vectors. Unlike a [`NodeId`], it changes when they are compacted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link(NonZeroU32);

impl Link {
    pub(super) const ROOT: Self = Self(NonZeroU32::MIN);

    /// No vector has more entries than there are ids, so the index fits.
    #[inline]
    fn to(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    #[inline]
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A move with its notation, which is kept so that writing needs no board. `None` is a null move.
pub(super) type Played<P> = Option<(<P as Playable>::Move, San)>;

/// A board is stored at every so many plies; the rest are replayed from the nearest one.
const CHECKPOINT_PLIES: u32 = 16;

#[derive(Clone, Debug)]
pub(super) struct Slot<P: Playable> {
    id: NodeId,
    /// `None` at the root, and once deleted.
    pub(super) parent: Option<Link>,
    pub(super) first_child: Option<Link>,
    last_child: Option<Link>,
    pub(super) previous: Option<Link>,
    pub(super) next: Option<Link>,
    pub(super) ply: u32,
    /// The nearest stored board at or above this node.
    checkpoint: Link,
    annotations: Option<Link>,
    /// `None` at the root too.
    pub(super) played: Played<P>,
}

impl<P: Playable> Slot<P> {
    #[inline]
    fn unlinked(id: NodeId) -> Self {
        Self {
            id,
            parent: None,
            first_child: None,
            last_child: None,
            previous: None,
            next: None,
            ply: 0,
            checkpoint: Link::ROOT,
            annotations: None,
            played: None,
        }
    }

    #[inline]
    pub(super) fn mv(&self) -> Option<P::Move> {
        self.played.map(|(mv, _)| mv)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Arena<P: Playable> {
    /// In the order of their ids.
    slots: Vec<Slot<P>>,
    checkpoints: Vec<P>,
    annotations: Vec<Annotations>,
    last_number: NonZeroU32,
    /// How many of the slots are deleted.
    deleted: usize,
}

/// Plays a move or, for `None`, a null move, either of which is known to be possible.
pub(super) fn play<P: Playable>(board: &mut P, mv: Option<P::Move>) {
    match mv {
        Some(mv) => board.play_unchecked(mv),
        None => _ = board.play_null(),
    }
}

impl<P: Playable> Arena<P> {
    /// A root, with room for so many `moves`.
    pub(super) fn new(start: P, moves: usize) -> Self {
        let mut arena = Self {
            slots: Vec::with_capacity(1 + moves),
            checkpoints: Vec::with_capacity(1 + moves / CHECKPOINT_PLIES as usize),
            annotations: Vec::new(),
            last_number: NonZeroU32::MIN,
            deleted: 0,
        };
        arena.slots.push(Slot::unlinked(NodeId::seed()));
        arena.checkpoints.push(start);
        arena
    }

    pub(super) fn id(&self, node: Link) -> NodeId {
        if node == Link::ROOT {
            NodeId::ROOT
        } else {
            self[node].id
        }
    }

    pub(super) fn find(&self, id: NodeId) -> Option<Link> {
        if id == NodeId::ROOT {
            return Some(Link::ROOT);
        }
        // Until the first compaction, a node's number is its place.
        let guess = Link(id.number).index();
        let index = match self.slots.get(guess) {
            Some(slot) if slot.id.number == id.number => guess,
            _ => {
                let found = self
                    .slots
                    .binary_search_by_key(&id.number, |slot| slot.id.number);
                found.ok()?
            }
        };
        let slot = &self.slots[index];
        (slot.id == id && slot.parent.is_some()).then(|| Link::to(index))
    }

    /// Whether there are ids left for so many `nodes`.
    pub(super) fn has_room(&self, nodes: usize) -> bool {
        u32::try_from(nodes).is_ok_and(|nodes| self.last_number.checked_add(nodes).is_some())
    }

    pub(super) fn start(&self) -> &P {
        &self.checkpoints[0]
    }

    pub(super) fn board(&self, mut node: Link) -> P {
        let mut board = self.checkpoints[self[node].checkpoint.index()];
        let mut moves = [None; CHECKPOINT_PLIES as usize];
        let moves = &mut moves[..(self[node].ply % CHECKPOINT_PLIES) as usize];
        for mv in moves.iter_mut().rev() {
            *mv = self[node].mv();
            node = self[node].parent.unwrap_or(Link::ROOT);
        }
        moves.iter().for_each(|&mv| play(&mut board, mv));
        board
    }

    #[inline]
    pub(super) fn annotations(&self, node: Link) -> &Annotations {
        self.own_annotations(node).unwrap_or(&annotations::NONE)
    }

    #[inline]
    pub(super) fn own_annotations(&self, node: Link) -> Option<&Annotations> {
        Some(&self.annotations[self[node].annotations?.index()])
    }

    #[inline]
    pub(super) fn annotations_mut(&mut self, node: Link) -> &mut Annotations {
        let entry = self.slots[node.index()]
            .annotations
            .get_or_insert_with(|| push(&mut self.annotations, Annotations::default()));
        &mut self.annotations[entry.index()]
    }

    /// Adds a comment after a move.
    #[inline(always)]
    pub(super) fn push_comment(&mut self, node: Link, comment: Comment) {
        let entry = &mut self.slots[node.index()].annotations;
        if entry.is_none() && self.annotations.len() < self.annotations.capacity() {
            let annotations = Annotations {
                comments: comment.into(),
                ..Annotations::default()
            };
            *entry = Some(push(&mut self.annotations, annotations));
        } else {
            self.push_comment_slowly(node, comment);
        }
    }

    #[inline(never)]
    fn push_comment_slowly(&mut self, node: Link, comment: Comment) {
        self.annotations_mut(node).comments.push(comment);
        // Where each of the first moves has a comment, such as a clock, the others will too.
        if self.annotations.len() == 5 && self.slots.len() <= 6 {
            self.annotations
                .reserve(self.slots.capacity().saturating_sub(5));
        }
    }

    /// Adds a last child, whose move leads to `board`; `None` if the ids have run out.
    #[inline(always)]
    pub(super) fn append(&mut self, parent: Link, played: Played<P>, board: &P) -> Option<Link> {
        self.last_number = self.last_number.checked_add(1)?;
        let node = Link::to(self.slots.len());
        let above = &mut self.slots[parent.index()];
        let previous = above.last_child.replace(node);
        above.first_child.get_or_insert(node);
        let ply = above.ply + 1;
        let checkpoint = if ply.is_multiple_of(CHECKPOINT_PLIES) {
            push(&mut self.checkpoints, *board)
        } else {
            above.checkpoint
        };
        let id = above.id.child(self.last_number, played.map(|(_, san)| san));
        self.slots.push(Slot {
            parent: Some(parent),
            previous,
            ply,
            checkpoint,
            played,
            ..Slot::unlinked(id)
        });
        if let Some(previous) = previous {
            self[previous].next = Some(node);
        }
        Some(node)
    }

    fn unlink(&mut self, parent: Link, node: Link) {
        let Slot { previous, next, .. } = self[node];
        *self.forward_link(parent, previous) = next;
        match next {
            Some(next) => self[next].previous = previous,
            None => self[parent].last_child = previous,
        }
    }

    fn forward_link(&mut self, parent: Link, child: Option<Link>) -> &mut Option<Link> {
        match child {
            Some(child) => &mut self[child].next,
            None => &mut self[parent].first_child,
        }
    }

    /// Moves `node` to just before its sibling `other`.
    pub(super) fn move_before(&mut self, node: Link, other: Link) {
        if let Some(parent) = self[node].parent.filter(|_| node != other) {
            self.unlink(parent, node);
            let previous = self[other].previous.replace(node);
            *self.forward_link(parent, previous) = Some(node);
            (self[node].previous, self[node].next) = (previous, Some(other));
        }
    }

    /// Makes the children of `from` the last ones of `to`, a sibling with the same move.
    pub(super) fn move_children(&mut self, from: Link, to: Link) {
        let (Some(first), last) = (self[from].first_child.take(), self[from].last_child.take())
        else {
            return;
        };
        let previous = core::mem::replace(&mut self[to].last_child, last);
        *self.forward_link(to, previous) = Some(first);
        self[first].previous = previous;
        let mut next = Some(first);
        while let Some(child) = next {
            (self[child].parent, next) = (Some(to), self[child].next);
        }
    }

    /// Deletes a node other than the root, and all below it. Every [`Link`] is then stale.
    pub(super) fn delete(&mut self, top: Link) {
        let Some(parent) = self[top].parent else {
            return;
        };
        self.unlink(parent, top);
        let doomed: Vec<_> =
            core::iter::successors(Some(top), |&last| self.next_below(top, last)).collect();
        self.deleted += doomed.len();
        for node in doomed {
            self[node].parent = None;
            if let Some(entry) = self[node].annotations {
                self.annotations[entry.index()] = Annotations::default();
            }
        }
        // Waiting for half of the slots spreads the cost evenly over the deletions.
        if self.deleted > self.slots.len() / 2 {
            self.compact();
        }
    }

    /// Moves the living nodes, in order, into vectors of their size.
    fn compact(&mut self) {
        let living = Vec::with_capacity(self.slots.len() - take(&mut self.deleted));
        let old = core::mem::replace(&mut self.slots, living);
        let (checkpoints, mut annotations) =
            (take(&mut self.checkpoints), take(&mut self.annotations));
        let mut moved = vec![Link::ROOT; old.len()];
        let mut moved_checkpoints = vec![None; checkpoints.len()];
        for (index, mut slot) in old.into_iter().enumerate() {
            if index > 0 && slot.parent.is_none() {
                continue;
            }
            let checkpoint = slot.checkpoint.index();
            slot.checkpoint = *moved_checkpoints[checkpoint]
                .get_or_insert_with(|| push(&mut self.checkpoints, checkpoints[checkpoint]));
            slot.annotations = slot
                .annotations
                .map(|entry| push(&mut self.annotations, take(&mut annotations[entry.index()])));
            moved[index] = push(&mut self.slots, slot);
        }
        for slot in &mut self.slots {
            let links = [
                &mut slot.parent,
                &mut slot.first_child,
                &mut slot.last_child,
                &mut slot.previous,
                &mut slot.next,
            ];
            for link in links.into_iter().flatten() {
                *link = moved[link.index()];
            }
        }
    }

    /// The node after `node` in a depth-first walk of `top` and all below it.
    pub(super) fn next_below(&self, top: Link, node: Link) -> Option<Link> {
        let mut below_top = self.ancestry(node).take_while(|&node| node != top);
        self[node]
            .first_child
            .or_else(|| below_top.find_map(|node| self[node].next))
    }

    /// `node`, its parent, and so on to the root.
    pub(super) fn ancestry(&self, node: Link) -> impl Iterator<Item = Link> {
        core::iter::successors(Some(node), |&node| self[node].parent)
    }
}

#[inline]
fn push<T>(entries: &mut Vec<T>, entry: T) -> Link {
    entries.push(entry);
    Link::to(entries.len() - 1)
}

impl<P: Playable> core::ops::Index<Link> for Arena<P> {
    type Output = Slot<P>;

    #[inline]
    fn index(&self, node: Link) -> &Slot<P> {
        &self.slots[node.index()]
    }
}

impl<P: Playable> core::ops::IndexMut<Link> for Arena<P> {
    #[inline]
    fn index_mut(&mut self, node: Link) -> &mut Slot<P> {
        &mut self.slots[node.index()]
    }
}
