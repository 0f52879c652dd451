//! Addresses of nodes that outlast their tree.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, str::FromStr};

use super::{game_tree::GameTree, node::Node};
use crate::{
    ParseValueError, Playable, PlayableMove, UciMove, notation::OrNull,
    pgn::values::commands::whole,
};

/// The address of a node: the moves that lead to it. Unlike a [`NodeId`](super::NodeId) it can be
/// stored or sent, and finds the node again after the game has been saved, read or reordered.
///
/// It prints as UCI moves with spaces between them; the root's is empty, and a null move is `0000`.
/// Castling prints as the [`Move`](crate::Move) does, and is found in either of UCI's forms. PGN may
/// give one move twice from one position: the second is then `e2e4:2`, and so on, so reordering such
/// repeats changes their paths.
///
/// ```
/// use skaki::pgn::{GameTree, NodePath};
///
/// let mut game: GameTree = "1. e4 e5 2. Nf3 *".parse()?;
/// let path = game.end().path();
/// assert_eq!(path.to_string(), "e2e4 e7e5 g1f3");
///
/// let c5 = game.add_san(game.mainline().next().unwrap().id(), "c5")?;
/// game.promote(c5)?;
/// let saved: GameTree = game.to_string().parse()?;
/// assert_eq!(saved.node_at(&path).unwrap().san().unwrap(), "Nf3");
/// assert!(saved.node_at(&"d2d4".parse::<NodePath>()?).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodePath(String);

/// A step's move, and how many siblings with the same move come before the one that is meant.
fn parse_step(step: &str) -> Option<(OrNull<UciMove>, usize)> {
    let (mv, repeats) = match step.split_once(':') {
        Some((mv, count)) if count != "1" && !count.starts_with('0') => {
            (mv, whole::<usize>(count)? - 1)
        }
        Some(_) => return None,
        None => (step, 0),
    };
    // One spelling only, so that equal paths are equal texts.
    let parsed = mv.parse::<OrNull<UciMove>>().ok()?;
    (parsed.to_string() == mv).then_some((parsed, repeats))
}

impl NodePath {
    fn steps(&self) -> core::str::SplitAsciiWhitespace<'_> {
        self.0.split_ascii_whitespace()
    }

    /// The moves from the root.
    ///
    /// ```
    /// use skaki::pgn::NodePath;
    ///
    /// let path: NodePath = "e2e4:2 c7c5".parse()?;
    /// let moves: Vec<_> = path.moves().map(|mv| mv.to_string()).collect();
    /// assert_eq!(moves, ["e2e4", "c7c5"]);
    ///
    /// let parent = path.parent().unwrap();
    /// assert_eq!((parent.to_string().as_str(), parent.len()), ("e2e4:2", 1));
    /// assert!(path.starts_with(&parent));
    /// # Ok::<(), skaki::ParseValueError>(())
    /// ```
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = OrNull<UciMove>> + Clone {
        self.steps().filter_map(|step| Some(parse_step(step)?.0))
    }

    /// The number of moves, which is the node's [`ply`](Node::ply).
    #[must_use]
    pub fn len(&self) -> usize {
        self.steps().count()
    }

    /// Whether this is the root's path.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The path without its last move; `None` for the root's.
    #[must_use]
    pub fn parent(&self) -> Option<Self> {
        let (parent, _) = self.0.rsplit_once(' ').unwrap_or_default();
        (!self.is_empty()).then(|| Self(parent.into()))
    }

    /// The path one move further on.
    #[must_use]
    pub fn child(&self, mv: impl Into<UciMove>) -> Self {
        let space = if self.is_empty() { "" } else { " " };
        Self(format!("{}{space}{}", self.0, mv.into()))
    }

    /// Whether this path is `other`, or leads through it.
    #[must_use]
    pub fn starts_with(&self, other: &Self) -> bool {
        self.steps().take(other.len()).eq(other.steps())
    }
}

impl<P: Playable> Node<'_, P> {
    /// The node's address, to store or to send.
    #[must_use]
    pub fn path(self) -> NodePath {
        let step = |node: Self| {
            let earlier =
                core::iter::successors(node.previous_sibling(), |node| node.previous_sibling());
            let uci = OrNull::from(node.mv().map(PlayableMove::to_uci));
            match earlier.filter(|other| other.mv() == node.mv()).count() {
                0 => uci.to_string(),
                repeats => format!("{uci}:{}", repeats + 1),
            }
        };
        NodePath(Vec::from_iter(self.line().map(step)).join(" "))
    }
}

impl<P: Playable> GameTree<P> {
    /// The node at `path`, if the tree has those moves.
    #[must_use]
    pub fn node_at(&self, path: &NodePath) -> Option<Node<'_, P>> {
        path.steps().try_fold(self.root(), |node, step| {
            let (mv, repeats) = parse_step(step)?;
            let mv = mv.resolve(&node.board()).ok()?;
            node.children()
                .filter(|child| child.mv() == mv)
                .nth(repeats)
        })
    }
}

impl FromStr for NodePath {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let steps: Vec<_> = text.split_ascii_whitespace().collect();
        let is_path = steps.iter().all(|step| parse_step(step).is_some());
        is_path
            .then(|| Self(steps.join(" ")))
            .ok_or(ParseValueError::expected(
                "UCI moves with spaces between them, such as e2e4 e7e5, each with an optional :2, :3 and so on",
            ))
    }
}

impl fmt::Display for NodePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
