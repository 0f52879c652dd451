//! Bringing one tree, or a text, into another.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::mem::take;

use super::{
    annotations::Annotations,
    arena::{Link, play},
    build,
    error::EditError,
    game_tree::GameTree,
    node::Node,
    node_id::NodeId,
    parts::CommentIndex,
};
use crate::{
    Playable, San,
    pgn::{Reader, Warning},
};

/// A move with more comments than this keeps its index from one merge to the next.
const FEW_COMMENTS: usize = 8;

impl<P: Playable> GameTree<P> {
    /// Adds what `other` has and this tree lacks, and gives the node where `other`'s main line ends.
    /// Merging the same tree again changes nothing. For the next state of a live game, use
    /// [`follow`](Self::follow).
    ///
    /// `other` may start from any position in this tree, as a chapter of a study does. If several
    /// nodes have it, the first with the same move counters is taken, or else the first.
    ///
    /// - A new move continues its line, or else becomes the last variation.
    /// - A comment's prose is added unless a comment on the move has the same, spacing aside.
    /// - New glyphs, arrows and highlights are added, even where they contradict this tree's.
    /// - An `[%eval]` replaces this tree's unless that is deeper; a known depth is deeper than none.
    /// - Any other command, such as a clock, replaces this tree's of that name.
    /// - The tags and the result stay as they are.
    ///
    /// ```
    /// use skaki::pgn::GameTree;
    ///
    /// let mut game: GameTree = "1. e4 { Bold. } e5 *".parse()?;
    /// let sicilian = game.merge(&"1. e4 { Bold. } c5 2. Nf3 *".parse()?)?;
    /// game.make_mainline(sicilian)?;
    /// assert_eq!(game.to_string(), "1. e4 { Bold. } 1... c5 (1... e5) 2. Nf3 *\n\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// This tree does not have the position that `other` starts from.
    pub fn merge(&mut self, other: &Self) -> Result<NodeId, EditError> {
        let start = other.root().board();
        let counters = |board: P| (board.fullmove_number(), board.halfmove_clock());
        let exact = self
            .find_position(&start)
            .find(|node| counters(node.board()) == counters(start));
        let node = exact.or_else(|| self.find_position(&start).next());
        self.merge_at(node.ok_or(EditError::OtherPosition)?.id(), other.root())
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
        } else if !self.arena.has_room(other.descendants().count()) {
            return Err(EditError::Full);
        }
        self.merge_annotations(end, other.annotations(), &[]);
        let their_end = other.continuation().last().unwrap_or(other).link;
        let mut pairs = vec![(end, other, start)];
        while let Some((ours, theirs, board)) = pairs.pop() {
            if theirs.link == their_end {
                end = ours;
            }
            let mut unmatched = Unmatched::new(self.at(ours));
            // Where each of their moves stands among ours.
            let mut places = Vec::new();
            let first = pairs.len();
            for child in theirs.children() {
                let mut board = board;
                play(&mut board, child.mv());
                let (link, place) = match unmatched.take(child) {
                    Some(found) => found,
                    None => {
                        let link = self.arena.append(ours, child.slot().played, &board);
                        unmatched.count += 1;
                        (link.ok_or(EditError::Full)?, unmatched.count - 1)
                    }
                };
                places.push(place);
                pairs.push((link, child, board));
            }
            for &(link, child, _) in &pairs[first..] {
                self.merge_annotations(link, child.annotations(), &take(&mut places));
            }
        }
        Ok(self.arena.id(end))
    }

    /// A comment that follows their `n`th variation is to follow our variation `places[n]`.
    fn merge_annotations(&mut self, link: Link, theirs: &Annotations, places: &[u32]) {
        if theirs.is_empty() {
            return;
        }
        let mut theirs = theirs.clone();
        for comment in theirs
            .comments
            .iter_mut()
            .filter(|comment| comment.variations_before > 0)
        {
            let place = places
                .get(comment.variations_before as usize)
                .or(places.last());
            comment.variations_before = place.copied().unwrap_or(0);
        }
        let id = self.arena.id(link);
        let ours = self.arena.annotations_mut(link);
        if ours.is_empty() {
            return *ours = theirs;
        }
        let mut index = self
            .indexes
            .remove(&id)
            .unwrap_or_else(|| CommentIndex::new(ours));
        index.merge(ours, &theirs);
        if ours.comments_before.len() + ours.comments.len() > FEW_COMMENTS {
            self.indexes.insert(id, index);
        }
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
            *before = opening.into_iter().chain(take(before)).collect();
        }
        Ok((self.merge_at(parent, pasted.root())?, pasted.warnings))
    }
}

/// The children of a node that have not yet been paired with another tree's.
#[derive(Default)]
pub(super) struct Unmatched {
    /// Each with its place among the children. PGN may give one move twice, so each list is
    /// reversed, and popping pairs such repeats in order.
    by_move: BTreeMap<Option<u64>, Vec<(Link, u32)>>,
    /// How many children there are in all.
    count: u32,
}

impl Unmatched {
    pub(super) fn new<P: Playable>(parent: Node<'_, P>) -> Self {
        let mut all = Self::default();
        for child in parent.children() {
            let repeats = all.by_move.entry(key(child)).or_default();
            repeats.push((child.link, all.count));
            all.count += 1;
        }
        all.by_move
            .values_mut()
            .for_each(|repeats| repeats.reverse());
        all
    }

    /// The next child with the move of `other`.
    pub(super) fn take<P: Playable>(&mut self, other: Node<'_, P>) -> Option<(Link, u32)> {
        self.by_move.get_mut(&key(other))?.pop()
    }

    /// The children that are left; repeats of a move are in order.
    pub(super) fn rest(self) -> impl Iterator<Item = Link> {
        self.by_move
            .into_values()
            .flatten()
            .rev()
            .map(|(link, _)| link)
    }
}

/// Tells a move from the others in its position.
fn key<P: Playable>(node: Node<'_, P>) -> Option<u64> {
    node.san().map(San::to_word)
}
