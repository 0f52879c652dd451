//! Addresses of nodes that outlast their tree.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, str::FromStr};

use super::{game_tree::GameTree, node::Node};
use crate::{ParseValueError, Playable, Square, pgn::values::commands::whole};

/// The address of a node: the moves that lead to it. Unlike a [`NodeId`](super::NodeId) it can be
/// stored or sent, and finds the node again after the game has been saved, read or reordered.
///
/// It prints as UCI moves with spaces between them; the root's is empty, and a null move is `0000`.
/// Castling is as the [`Move`](crate::Move) prints: `e1g1` from the standard squares and never `e1h1`,
/// but king-takes-rook from any others. PGN may give one move twice from one position: the second is then `e2e4:2`, and so on.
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

const NULL_MOVE: &str = "0000";

fn uci<P: Playable>(node: Node<'_, P>) -> String {
    node.mv()
        .map_or_else(|| NULL_MOVE.into(), |mv| mv.to_string())
}

/// A step's move, and how many siblings with the same move come before the one that is meant.
fn parse_step(step: &str) -> Option<(&str, usize)> {
    let (mv, repeats) = match step.split_once(':') {
        Some((mv, count)) if count != "1" && !count.starts_with('0') => {
            (mv, whole::<usize>(count)? - 1)
        }
        Some(_) => return None,
        None => (step, 0),
    };
    let is_square = |text: Option<&str>| {
        text.is_some_and(|text| {
            text.parse::<Square>().is_ok() && text.starts_with(char::is_lowercase)
        })
    };
    let is_uci = match mv.as_bytes() {
        [b'P' | b'N' | b'B' | b'R' | b'Q', b'@', ..] => is_square(mv.get(2..)),
        [_, _, _, _] | [_, _, _, _, b'n' | b'b' | b'r' | b'q' | b'k'] => {
            mv == NULL_MOVE || is_square(mv.get(..2)) && is_square(mv.get(2..4))
        }
        _ => false,
    };
    is_uci.then_some((mv, repeats))
}

impl<P: Playable> Node<'_, P> {
    /// The node's address, to store or to send.
    #[must_use]
    pub fn path(self) -> NodePath {
        let line = core::iter::successors(Some(self), |node| node.parent()).take(self.ply());
        let step = |node: Self| {
            let earlier =
                core::iter::successors(node.previous_sibling(), |node| node.previous_sibling());
            match earlier.filter(|other| other.mv() == node.mv()).count() {
                0 => uci(node),
                repeats => format!("{}:{}", uci(node), repeats + 1),
            }
        };
        let mut steps: Vec<_> = line.map(step).collect();
        steps.reverse();
        NodePath(steps.join(" "))
    }
}

impl<P: Playable> GameTree<P> {
    /// The node at `path`, if the tree has those moves.
    #[must_use]
    pub fn node_at(&self, path: &NodePath) -> Option<Node<'_, P>> {
        let mut steps = path.0.split_ascii_whitespace();
        steps.try_fold(self.root(), |node, step| {
            let (mv, repeats) = parse_step(step)?;
            node.children()
                .filter(|&child| uci(child) == mv)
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
