//! Copying a part of a tree out as a game of its own.

use super::{
    arena::{Link, play},
    error::EditError,
    game_tree::GameTree,
    node::Node,
    node_id::NodeId,
    tags::Tags,
};
use crate::{Playable, pgn::values::setup};

impl<P: Playable> GameTree<P> {
    /// A game that starts from the position at `id`, with that node's comments and all that follows
    /// it. [`merge`](Self::merge) puts such a game back.
    ///
    /// It has this game's tags, but for those that count its moves. It has the result only if `id`
    /// is on the main line.
    ///
    /// ```
    /// use skaki::pgn::GameTree;
    ///
    /// let game: GameTree = "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) *".parse()?;
    /// let c5 = game.node_at(&"e2e4 c7c5".parse()?).unwrap().id();
    ///
    /// let sicilian = game.subtree(c5)?;
    /// assert_eq!(sicilian.tag("FEN"), Some("rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"));
    /// assert!(sicilian.to_string().ends_with("2. Nf3 (2. c3) 2... d6 *\n\n"));
    ///
    /// assert_eq!(game.single_line(c5)?.to_string(), "1. e4 c5 2. Nf3 d6 *\n\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The tree has no such node.
    #[doc(alias = "extract", alias = "split_off")]
    pub fn subtree(&self, id: NodeId) -> Result<Self, EditError> {
        let node = self.at(self.link(id)?);
        let mut tree = self.without_moves(node, node.is_mainline());
        tree.merge_at(NodeId::ROOT, node)?;
        if id != NodeId::ROOT {
            // These are about the move, which is left behind.
            let root = tree.arena.annotations_mut(Link::ROOT);
            root.comments_before.clear();
            root.nags.clear();
        }
        Ok(tree)
    }

    /// A game of the one line through `id`, from the start to that line's end, with its annotations
    /// and no variations. The tags and the result are as in a [`subtree`](Self::subtree).
    ///
    /// # Errors
    /// The tree has no such node.
    #[doc(alias = "extract_line")]
    pub fn single_line(&self, id: NodeId) -> Result<Self, EditError> {
        let node = self.at(self.link(id)?);
        let mut tree = self.without_moves(self.root(), node.is_mainline());
        let (mut last, mut board) = (Link::ROOT, self.root().board());
        tree.arena
            .annotations_mut(last)
            .clone_from(self.root().annotations());
        for node in node.line().chain(node.continuation()) {
            play(&mut board, node.mv());
            last = tree
                .arena
                .append(last, node.slot().played, &board)
                .ok_or(EditError::Full)?;
            if let Some(annotations) = node.own_annotations() {
                tree.arena.annotations_mut(last).clone_from(annotations);
            }
        }
        Ok(tree)
    }

    /// A game from `start`, with the tags that still hold.
    fn without_moves(&self, start: Node<'_, P>, has_same_end: bool) -> Self {
        let (board, has_same_start) = (start.board(), start.ply() == 0);
        let holds = |name: &str| match name.to_ascii_lowercase().as_str() {
            "fen" | "setup" => has_same_start,
            "termination" => has_same_end,
            name if name == "plycount" || name.starts_with("skaki") => {
                has_same_start && has_same_end
            }
            _ => true,
        };
        let mut tags = Tags::default();
        for (name, value) in self.tags.iter().filter(|(name, _)| holds(name)) {
            tags.push(name, value.into());
        }
        if !has_same_start {
            for (name, value) in setup::tags_for(&board) {
                tags.set(name, &value.into());
            }
            tags.fit_start(&board);
        }
        let mut tree = Self::with_tags(board, tags, self.result);
        if !has_same_end {
            tree.result = None.into();
            if tree.tag("Result").is_some() {
                tree.set_result(None);
            }
        }
        tree
    }
}
