//! The editable tree of one game.

mod annotations;
mod arena;
mod build;
mod edit;
mod node;
mod tags;

use alloc::vec::Vec;
use core::fmt;

pub use annotations::Annotations;
use arena::Arena;
pub use arena::NodeId;
pub(super) use arena::play;
pub use build::BrokenGame;
pub use edit::EditError;
pub use node::{Node, Nodes};
pub use tags::Tags;

use super::{Warning, Writer, values::setup};
use crate::{Board, GameResult};

/// One game with all its tags, variations and comments. Every move in it is legal.
///
/// It prints as PGN that keeps everything; [`Writer`] has the other forms. Two trees are equal when
/// they say the same, whatever their ids and warnings.
///
/// ```
/// use skaki::pgn;
///
/// let mut game = pgn::games(b"1. e4 e5 2. Nf3 *").next().unwrap()?;
/// let e4 = game.mainline().next().unwrap().id();
/// let sicilian = game.add_san(e4, "c5")?;
/// game.annotations_mut(sicilian)?.comments.push("sharper".into());
/// assert_eq!(game.to_string(), "1. e4 e5 (1... c5 { sharper }) 2. Nf3 *\n\n");
///
/// game.promote(sicilian)?;
/// assert_eq!(game.to_string(), "1. e4 c5 { sharper } (1... e5 2. Nf3) *\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct GameTree {
    tags: Tags,
    result: Option<GameResult>,
    arena: Arena,
    warnings: Vec<Warning>,
}

impl GameTree {
    /// A game with no tags and no moves, from the standard position.
    #[must_use]
    pub fn new() -> Self {
        Self::from_board(Board::default())
    }

    /// A game from `start`, with the `Variant`, `SetUp` and `FEN` tags that this needs.
    #[must_use]
    pub fn from_board(start: Board) -> Self {
        let mut tags = Tags::default();
        for (name, value) in setup::tags_for(&start) {
            tags.push(name, value.into());
        }
        Self::with_tags(start, tags, None)
    }

    /// `tags` must describe `start`, and have at most one `Event`.
    pub(crate) fn with_tags(start: Board, tags: Tags, result: Option<GameResult>) -> Self {
        Self {
            tags,
            result,
            arena: Arena::new(start),
            warnings: Vec::new(),
        }
    }

    /// The tags.
    #[must_use]
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The recorded result, as [`RawGame::result`](super::RawGame::result) finds it; `None` is `*`.
    #[must_use]
    pub fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// What was repaired or passed over when the game was read.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The position before the first move.
    #[must_use]
    pub fn root(&self) -> Node<'_> {
        Node {
            arena: &self.arena,
            id: NodeId::ROOT,
        }
    }

    /// The last position of the main line.
    #[must_use]
    pub fn end(&self) -> Node<'_> {
        self.mainline().last().unwrap_or(self.root())
    }

    /// The node `id`, unless it has been deleted.
    #[must_use]
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.arena.contains(id).then_some(Node {
            arena: &self.arena,
            id,
        })
    }

    /// The moves of the main line.
    pub fn mainline(&self) -> Nodes<'_> {
        self.root().continuation()
    }

    /// Every node, depth first: the root first, and each node before its children.
    pub fn nodes(&self) -> Nodes<'_> {
        self.root().onward()
    }
}

impl Default for GameTree {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for GameTree {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|tree| tree.root().annotations());
        let [our_comments, their_comments] =
            [ours, theirs].map(|root| root.comments_before.iter().chain(&root.comments));
        // In depth-first order, the plies alone fix the shape.
        let [our_moves, their_moves] = [self, other].map(|tree| {
            tree.nodes()
                .skip(1)
                .map(|node| (node.ply(), node.mv(), node.annotations()))
        });
        (&self.tags, self.result, &ours.nags) == (&other.tags, other.result, &theirs.nags)
            && our_comments.eq(their_comments)
            && our_moves.eq(their_moves)
    }
}

impl Eq for GameTree {}

impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Writer::new().write(self, f)
    }
}

impl fmt::Debug for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameTree(\n{self})")
    }
}
