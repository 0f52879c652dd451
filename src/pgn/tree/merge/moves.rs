//! Matching the moves of two trees.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::mem::take;

use crate::pgn::tree::{
    arena::{Link, play},
    build,
    error::EditError,
    game_tree::GameTree,
    id::NodeId,
    node::Node,
};
use crate::{
    Playable, San,
    pgn::{Reader, Warning},
};

impl<P: Playable> GameTree<P> {
    /// Adds what `other` has and this tree lacks, and gives the node where `other`'s main line ends.
    /// Merging the same tree again changes nothing.
    ///
    /// A new move continues its line, or else becomes the last variation. On a move that both have,
    /// new glyphs, prose, arrows and highlights are added, even where they contradict this
    /// tree's. Any other command, such as a clock, replaces this tree's of that name.
    /// The tags and the result stay as they are.
    ///
    /// ```
    /// use skaki::pgn::GameTree;
    ///
    /// let mut game: GameTree = "1. e4 { [%clk 1:30:00] Bold. } e5 *".parse()?;
    /// let update: GameTree = "1. e4 { [%clk 1:29:58] } c5 2. Nf3 *".parse()?;
    /// let live = game.merge(&update)?;
    /// game.make_mainline(live)?;
    /// assert_eq!(game.to_string(), "1. e4 { [%clk 1:29:58] Bold. } 1... c5 (1... e5) 2. Nf3 *\n\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The two games start from different positions.
    pub fn merge(&mut self, other: &Self) -> Result<NodeId, EditError> {
        self.merge_at(NodeId::ROOT, other.root())
    }

    /// As [`merge`](Self::merge), for the annotations of `other` and all that follows it, at the node `id`.
    /// The two may have been reached by different moves; see [`find_position`](Self::find_position).
    ///
    /// # Errors
    /// The tree has no such node, or `other` has another position.
    pub fn merge_at(&mut self, id: NodeId, other: Node<'_, P>) -> Result<NodeId, EditError> {
        let mut end = self.link(id)?;
        let start = self.arena.board(end);
        if !start.same_position(&other.board()) {
            return Err(EditError::OtherPosition);
        } else if !self.arena.has_room(other.subtree().count()) {
            return Err(EditError::Full);
        }
        let their_end = other.continuation().last().unwrap_or(other).link;
        let mut pairs = vec![(end, other, start)];
        while let Some((ours, theirs, board)) = pairs.pop() {
            if theirs.link == their_end {
                end = ours;
            }
            if !theirs.annotations().is_empty() {
                self.arena.annotations_mut(ours).merge(theirs.annotations());
            }
            let mut unmatched = self.children_by_move(ours);
            for child in theirs.children() {
                let mut board = board;
                play(&mut board, child.mv());
                let matched = unmatched.get_mut(&key(child)).and_then(Vec::pop);
                let link = matched.or_else(|| self.arena.append(ours, child.slot().played, &board));
                pairs.push((link.ok_or(EditError::Full)?, child, board));
            }
        }
        Ok(self.arena.id(end))
    }

    /// PGN may give one move twice. Each list is reversed, so that popping pairs them up in order.
    fn children_by_move(&self, link: Link) -> BTreeMap<Option<u64>, Vec<Link>> {
        let mut children = BTreeMap::<_, Vec<_>>::new();
        let arena = &self.arena;
        for child in (Node { arena, link }).children() {
            children.entry(key(child)).or_default().push(child.link);
        }
        children.values_mut().for_each(|links| links.reverse());
        children
    }

    /// Pastes movetext, with any comments and variations, after `parent`, as [`merge`](Self::merge)
    /// would. Gives the node where its main line ends, and the reader's warnings. A result at its
    /// end is not the game's.
    ///
    /// The first move is played in `parent`'s position, whatever its number says: a wrong number
    /// only draws a warning. Paste a line from move 1 at [`NodeId::ROOT`].
    ///
    /// ```
    /// use skaki::pgn::GameTree;
    ///
    /// let mut game: GameTree = "1. e4 e5 *".parse()?;
    /// let e4 = game.mainline().next().unwrap().id();
    /// game.add_movetext(e4, "1... c5! 2. Nf3 (2. c3 { quiet })")?;
    /// assert_eq!(game.to_string(), "1. e4 e5 (1... c5 $1 2. Nf3 (2. c3 { quiet })) *\n\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The tree has no such node, or the text has an error, whose place counts within `movetext`.
    pub fn add_movetext(
        &mut self,
        parent: NodeId,
        movetext: &str,
    ) -> Result<(NodeId, Vec<Warning>), EditError> {
        let fragment = Reader::new().of().fragment(movetext);
        let (mut pasted, outcome) =
            build::moves(fragment.proofreading_replay_from(self.board(parent)?), 0);
        outcome.map_err(EditError::Movetext)?;
        // A comment at the start introduces the line, and says nothing of the parent's move.
        if let Some(first) = pasted.arena[Link::ROOT].first_child {
            let opening = take(&mut pasted.arena.annotations_mut(Link::ROOT).comments);
            let before = &mut pasted.arena.annotations_mut(first).comments_before;
            before.splice(..0, opening);
        }
        Ok((self.merge_at(parent, pasted.root())?, pasted.warnings))
    }
}

/// Tells a move from the others in its position.
fn key<P: Playable>(node: Node<'_, P>) -> Option<u64> {
    node.san().map(San::to_word)
}
