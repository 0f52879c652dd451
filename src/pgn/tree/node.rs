use core::{fmt, iter::FusedIterator};

use super::{
    Annotations, NodeId, annotations,
    arena::{Arena, Slot},
};
use crate::{Board, Move, notation::San};

/// A position in a [`GameTree`](super::GameTree), with the move that led to it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) arena: &'a Arena,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.arena[self.id]
    }

    fn at(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self { id, ..self })
    }

    /// The name by which the tree finds and edits this node.
    #[must_use]
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The move that led here; `None` at the root and after a null move.
    #[must_use]
    pub fn mv(self) -> Option<Move> {
        self.slot().mv
    }

    /// Whether a player passed to get here, which PGN writes as `--`.
    #[must_use]
    pub fn is_null_move(self) -> bool {
        self.mv().is_none() && self.id != NodeId::ROOT
    }

    /// The move that led here, in SAN; `None` at the root and after a null move.
    #[must_use]
    pub fn san(self) -> Option<San> {
        Some(self.parent()?.board().san(self.mv()?))
    }

    /// The position, in a time that does not grow with the game.
    #[must_use]
    pub fn board(self) -> Board {
        self.arena.board(self.id)
    }

    /// How many moves lead here from the root.
    #[must_use]
    pub fn ply(self) -> usize {
        self.slot().ply as usize
    }

    /// The comments and glyphs.
    #[must_use]
    pub fn annotations(self) -> &'a Annotations {
        self.slot()
            .annotations
            .as_deref()
            .unwrap_or(&annotations::NONE)
    }

    /// The position one move earlier.
    #[must_use]
    pub fn parent(self) -> Option<Self> {
        self.at(self.slot().parent)
    }

    /// The moves from here: the one that continues the line, then the variations in order.
    pub fn children(self) -> Nodes<'a> {
        Nodes {
            next: self.first_child(),
            step: Self::next_sibling,
        }
    }

    /// The moves that continue this node's line, to its end.
    pub fn continuation(self) -> Nodes<'a> {
        Nodes {
            next: self.first_child(),
            step: Self::first_child,
        }
    }

    /// Whether the node lies on the game's main line.
    #[must_use]
    pub fn is_mainline(self) -> bool {
        self.arena
            .ancestry(self.id)
            .all(|id| self.arena[id].previous.is_none())
    }

    /// This node and all that come after it in the whole tree, depth first.
    pub(super) fn onward(self) -> Nodes<'a> {
        Nodes {
            next: Some(self),
            step: |node| node.at(node.arena.next_below(NodeId::ROOT, node.id)),
        }
    }

    pub(in crate::pgn) fn first_child(self) -> Option<Self> {
        self.at(self.slot().first_child)
    }

    pub(in crate::pgn) fn next_sibling(self) -> Option<Self> {
        self.at(self.slot().next)
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut node = f.debug_struct("Node");
        node.field("id", &self.id)
            .field("mv", &self.mv())
            .field("annotations", self.annotations())
            .finish()
    }
}

/// Some nodes of a [`GameTree`](super::GameTree), in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Nodes<'a> {
    next: Option<Node<'a>>,
    step: fn(Node<'a>) -> Option<Node<'a>>,
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let node = self.next?;
        self.next = (self.step)(node);
        Some(node)
    }
}

impl FusedIterator for Nodes<'_> {}
