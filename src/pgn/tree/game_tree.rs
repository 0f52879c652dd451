use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{
    arena::{Arena, Link, play},
    node::{Node, Nodes},
    node_id::NodeId,
    parts::CommentIndex,
    tags::Tags,
};
use crate::{
    Board, GameResult, Playable,
    pgn::{RecordedResult, Warning, values::setup},
};

/// One game with all its tags, variations and comments. Every move in it is legal.
///
/// It prints as PGN that keeps everything; [`Writer`](crate::pgn::Writer) has the other forms. Two trees are equal when
/// they say the same, whatever their ids and warnings. The [guide](crate::guide::annotating) shows how to edit one.
///
/// Of untidy input, a tree keeps all that it can. A variation with a fault keeps its legal moves, and
/// the rest as a comment: `(1... c5 2. Ke3 {why})` becomes `(1... c5 { 2. Ke3 (why) })`. Commands in
/// that rest become prose, since they were about other moves. A variation with no legal move becomes a
/// comment, in its brackets, on the move that it was to replace.
///
/// With the `variant` feature, a `GameTree<variant::Position>` holds a game of any variant.
///
/// ```
/// use skaki::pgn::GameTree;
///
/// let mut game: GameTree = "1. e4 e5 2. Nf3 *".parse()?;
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
pub struct GameTree<P: Playable = Board> {
    pub(super) tags: Tags,
    /// One that is not standard is also the value of the `Result` tag, without which it would not read back.
    pub(super) result: RecordedResult,
    pub(super) arena: Arena<P>,
    pub(super) warnings: Vec<Warning>,
    pub(super) text_before: String,
    pub(super) text_after: String,
    /// For the moves with many comments, so that one more merge need not read them all again.
    pub(super) indexes: BTreeMap<NodeId, CommentIndex>,
}

impl GameTree {
    /// A game with no tags and no moves, from the standard position.
    #[must_use]
    pub fn new() -> Self {
        Self::from_position(Board::default())
    }
}

impl<P: Playable> GameTree<P> {
    /// A game from `start`, with the `Variant`, `SetUp` and `FEN` tags that this needs.
    #[must_use]
    #[doc(alias = "from_board", alias = "setup")]
    pub fn from_position(start: P) -> Self {
        let mut tags = Tags::default();
        for (name, value) in setup::tags_for(&start) {
            tags.push(name, value.into());
        }
        Self::with_tags(start, tags, RecordedResult::default())
    }

    /// `tags` must describe `start`, and have at most one `Event`.
    pub(crate) fn with_tags(start: P, tags: Tags, result: impl Into<RecordedResult>) -> Self {
        Self {
            tags,
            result: result.into(),
            ..Self::of_moves(Arena::new(start, 0))
        }
    }

    /// A tree with no tags and no result.
    #[inline]
    pub(super) fn of_moves(arena: Arena<P>) -> Self {
        Self {
            tags: Tags::default(),
            result: RecordedResult::default(),
            arena,
            warnings: Vec::new(),
            text_before: String::new(),
            text_after: String::new(),
            indexes: BTreeMap::new(),
        }
    }

    /// The tags.
    #[must_use]
    #[doc(alias = "headers")]
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The value of the tag `name`, in any case.
    ///
    /// ```
    /// let game: skaki::pgn::GameTree = "[White \"Tal\"] 1. e4 *".parse()?;
    /// assert_eq!((game.tag("White"), game.tag("Black")), (Some("Tal"), None));
    /// # Ok::<(), skaki::pgn::ParseGameError>(())
    /// ```
    #[must_use]
    #[doc(alias = "header")]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// The recorded result, as [`RawGame::result`](crate::pgn::RawGame::result) finds it. `None` is `*`, or
    /// an arbiter's result such as `0-0`.
    #[must_use]
    pub fn result(&self) -> Option<GameResult> {
        self.result.result()
    }

    /// The result as it is written, which may be an arbiter's, such as `0-0` or `+/-`.
    #[must_use]
    pub fn recorded_result(&self) -> RecordedResult {
        self.result
    }

    /// What was repaired or passed over when the game was read.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The text above the first game of a file, such as a title; empty for the later games.
    #[must_use]
    pub fn text_before(&self) -> &str {
        &self.text_before
    }

    /// The text, comments and `%` lines between this game and the next.
    ///
    /// A [`Writer`](crate::pgn::Writer) puts it back in its place. Since it is the file's and not
    /// the game's, it is neither compared nor stored by serde.
    #[must_use]
    pub fn text_after(&self) -> &str {
        &self.text_after
    }

    /// The position before the first move.
    #[must_use]
    pub fn root(&self) -> Node<'_, P> {
        self.at(Link::ROOT)
    }

    #[inline]
    pub(super) fn at(&self, link: Link) -> Node<'_, P> {
        Node {
            arena: &self.arena,
            link,
        }
    }

    /// The last position of the main line.
    #[must_use]
    pub fn end(&self) -> Node<'_, P> {
        self.mainline().last().unwrap_or(self.root())
    }

    /// The node `id`, unless it has been deleted or belongs to another tree.
    #[must_use]
    pub fn node(&self, id: NodeId) -> Option<Node<'_, P>> {
        Some(self.at(self.arena.find(id)?))
    }

    /// The moves of the main line.
    #[doc(alias = "mainline_moves")]
    pub fn mainline(&self) -> Nodes<'_, P> {
        self.root().continuation()
    }

    /// Every node, depth first: the root first, and each node before its children.
    pub fn nodes(&self) -> Nodes<'_, P> {
        self.root().descendants()
    }

    /// The nodes that have `position`, whatever its move counters, in the order of [`nodes`](Self::nodes).
    ///
    /// ```
    /// let game: skaki::pgn::GameTree = "1. d4 (1. c4 e6 2. d4) e6 2. c4 *".parse()?;
    /// let paths: Vec<_> = game.find_position(&game.end().board()).map(|node| node.path().to_string()).collect();
    /// assert_eq!(paths, ["d2d4 e7e6 c2c4", "c2c4 e7e6 d2d4"]);
    /// # Ok::<(), skaki::pgn::ParseGameError>(())
    /// ```
    pub fn find_position<'a>(
        &'a self,
        position: &P,
    ) -> impl Iterator<Item = Node<'a, P>> + use<'a, P> {
        let position = *position;
        // The boards from the root to the last node seen.
        let mut line: Vec<P> = Vec::new();
        self.nodes().filter(move |node| {
            line.truncate(node.ply());
            let mut board = line.last().copied().unwrap_or_else(|| node.board());
            if node.ply() > 0 {
                play(&mut board, node.mv());
            }
            line.push(board);
            board.same_position(&position)
        })
    }
}

impl Default for GameTree {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Playable> PartialEq for GameTree<P> {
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

impl<P: Playable> Eq for GameTree<P> {}
