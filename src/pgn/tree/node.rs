use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use super::{
    annotations::Annotations,
    arena::{Arena, Link, Slot},
    node_id::NodeId,
};
use crate::{Board, Playable, notation::San, pgn::Comment};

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
    #[doc(alias = "variations")]
    pub fn children(self) -> Nodes<'a, P> {
        Nodes {
            next: self.first_child(),
            walk: Walk::Siblings,
        }
    }

    /// The moves that lead from the root to here, ending with this one.
    ///
    /// ```
    /// let game: skaki::pgn::GameTree = "1. e4 e5 (1... c5 2. Nf3) *".parse()?;
    /// let last = game.nodes().last().unwrap();
    /// let line: Vec<_> = last.line().flat_map(|node| node.san()).collect();
    /// assert_eq!(line, ["e4", "c5", "Nf3"]);
    /// # Ok::<(), skaki::pgn::ParseGameError>(())
    /// ```
    #[doc(alias = "move_stack", alias = "moves", alias = "ancestors")]
    pub fn line(
        self,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone + use<'a, P> {
        let links = Vec::from_iter(self.arena.ancestry(self.link).take(self.ply()));
        links
            .into_iter()
            .rev()
            .map(move |link| Self { link, ..self })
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
    pub(super) fn descendants(self) -> Nodes<'a, P> {
        Nodes {
            next: Some(self),
            walk: Walk::Below(self.link),
        }
    }

    /// The first of the variations that are written after this move.
    #[inline]
    pub(in crate::pgn) fn first_variation(self) -> Option<Self> {
        self.next_sibling()
            .filter(|_| self.previous_sibling().is_none())
    }

    /// The comments after the move, then those after each of its variations, until none are left.
    pub(crate) fn comments_by_place(self) -> CommentsByPlace<'a, P> {
        CommentsByPlace {
            rest: &self.annotations().comments,
            variation: self.first_variation(),
            variations_before: 0,
        }
    }

    /// The annotations, if the node has ever had any.
    #[inline]
    pub(in crate::pgn) fn own_annotations(self) -> Option<&'a Annotations> {
        self.arena.own_annotations(self.link)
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

/// Comments keep their order, so none comes before a variation that an earlier one follows.
pub(crate) struct CommentsByPlace<'a, P: Playable> {
    rest: &'a [Comment],
    /// The variation that follows the next comments.
    variation: Option<Node<'a, P>>,
    variations_before: u32,
}

impl<'a, P: Playable> Iterator for CommentsByPlace<'a, P> {
    type Item = &'a [Comment];

    fn next(&mut self) -> Option<Self::Item> {
        let is_due = |comment: &&Comment| {
            self.variation.is_none() || comment.variations_before <= self.variations_before
        };
        self.rest.first()?;
        let due = self.rest.iter().take_while(is_due).count();
        self.variation = self.variation.and_then(Node::next_sibling);
        self.variations_before += 1;
        self.rest.split_off(..due)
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
