use core::{fmt, iter::FusedIterator};

use super::{
    annotations::Annotations,
    arena::{Arena, Link, Slot},
    id::NodeId,
};
use crate::{Board, Playable, notation::San};

/// A position in a [`GameTree`](super::GameTree), with the move that led to it.
#[derive(Clone, Copy)]
pub struct Node<'a, P: Playable = Board> {
    pub(super) arena: &'a Arena<P>,
    pub(super) link: Link,
}

impl<'a, P: Playable> Node<'a, P> {
    #[inline]
    pub(super) fn slot(self) -> &'a Slot<P> {
        &self.arena[self.link]
    }

    #[inline]
    fn at(self, link: Option<Link>) -> Option<Self> {
        link.map(|link| Self { link, ..self })
    }

    /// The name by which the tree finds and edits this node.
    #[must_use]
    pub fn id(self) -> NodeId {
        self.arena.id(self.link)
    }

    /// The move that led here; `None` at the root and after a null move.
    #[must_use]
    pub fn mv(self) -> Option<P::Move> {
        self.slot().mv()
    }

    /// Whether a player passed to get here, which PGN writes as `--`.
    #[must_use]
    pub fn is_null_move(self) -> bool {
        self.mv().is_none() && self.link != Link::ROOT
    }

    /// The move that led here, in SAN; `None` at the root and after a null move.
    #[must_use]
    pub fn san(self) -> Option<San> {
        self.slot().played.map(|(_, san)| san)
    }

    /// The position, in a time that does not grow with the game.
    #[must_use]
    pub fn board(self) -> P {
        self.arena.board(self.link)
    }

    /// How many moves lead here from the root.
    #[must_use]
    pub fn ply(self) -> usize {
        self.slot().ply as usize
    }

    /// The comments and glyphs.
    #[must_use]
    pub fn annotations(self) -> &'a Annotations {
        self.arena.annotations(self.link)
    }

    /// The position one move earlier.
    #[must_use]
    pub fn parent(self) -> Option<Self> {
        self.at(self.slot().parent)
    }

    /// The moves from here: the one that continues the line, then the variations in order.
    pub fn children(self) -> Nodes<'a, P> {
        Nodes {
            next: self.first_child(),
            walk: Walk::Siblings,
        }
    }

    /// The moves that continue this node's line, to its end.
    pub fn continuation(self) -> Nodes<'a, P> {
        Nodes {
            next: self.first_child(),
            walk: Walk::Line,
        }
    }

    /// Whether the node lies on the game's main line.
    #[must_use]
    pub fn is_mainline(self) -> bool {
        self.arena
            .ancestry(self.link)
            .all(|link| self.arena[link].previous.is_none())
    }

    /// This node and all below it, depth first.
    pub(super) fn subtree(self) -> Nodes<'a, P> {
        Nodes {
            next: Some(self),
            walk: Walk::Below(self.link),
        }
    }

    #[inline]
    pub(in crate::pgn) fn first_child(self) -> Option<Self> {
        self.at(self.slot().first_child)
    }

    #[inline]
    pub(in crate::pgn) fn previous_sibling(self) -> Option<Self> {
        self.at(self.slot().previous)
    }

    #[inline]
    pub(in crate::pgn) fn next_sibling(self) -> Option<Self> {
        self.at(self.slot().next)
    }
}

impl<P: Playable> fmt::Debug for Node<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut node = f.debug_struct("Node");
        node.field("id", &self.id())
            .field("mv", &self.mv())
            .field("annotations", self.annotations())
            .finish()
    }
}

/// Some nodes of a [`GameTree`](super::GameTree), in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Nodes<'a, P: Playable = Board> {
    next: Option<Node<'a, P>>,
    walk: Walk,
}

#[derive(Clone, Copy, Debug)]
enum Walk {
    Siblings,
    Line,
    Below(Link),
}

impl<'a, P: Playable> Iterator for Nodes<'a, P> {
    type Item = Node<'a, P>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a, P>> {
        let node = self.next?;
        self.next = match self.walk {
            Walk::Siblings => node.next_sibling(),
            Walk::Line => node.first_child(),
            Walk::Below(top) => node.at(node.arena.next_below(top, node.link)),
        };
        Some(node)
    }
}

impl<P: Playable> FusedIterator for Nodes<'_, P> {}
