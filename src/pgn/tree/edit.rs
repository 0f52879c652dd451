//! Changing a tree.

use alloc::vec::Vec;
use core::iter::successors;

use super::{
    annotations::Annotations, arena::Link, error::EditError, game_tree::GameTree, node_id::NodeId,
};
use crate::{
    GameResult, Playable,
    pgn::{
        RecordedResult, TagValue,
        lex::{Lexeme, next_lexeme},
        values::{setup, tag_name::name_end},
    },
};

/// Well within the lexer's lookahead, so that a game may start with any such tag.
const MAX_TAG_NAME: usize = 100;

impl<P: Playable> GameTree<P> {
    /// Gives the tag `name` a value, in its place or else at the end.
    ///
    /// `Result` also sets the result. That may be an arbiter's, such as `0-0`, or unknown: `*`, `?`,
    /// `-` or nothing.
    ///
    /// ```
    /// let mut game = skaki::pgn::GameTree::new();
    /// game.set_tag("White", "Tal")?;
    /// game.set_tag("Result", "1-0")?;
    /// assert_eq!(game.to_string(), "[White \"Tal\"]\n[Result \"1-0\"]\n\n1-0\n\n");
    /// # Ok::<(), skaki::pgn::EditError>(())
    /// ```
    ///
    /// # Errors
    /// The name is new and not one that PGN allows, `Result` is changed to something else than a
    /// result, or `FEN` or `Variant` would no longer describe the root.
    pub fn set_tag(&mut self, name: &str, value: impl Into<TagValue>) -> Result<(), EditError> {
        self.change_tag(name, Some(value.into()))
    }

    /// Removes the tag `name`, if it is there. An arbiter's result goes with its `Result` tag.
    ///
    /// # Errors
    /// The root needs this `FEN` or `Variant` tag.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), EditError> {
        self.change_tag(name, None)
    }

    fn change_tag(&mut self, name: &str, value: Option<TagValue>) -> Result<(), EditError> {
        let text = value.as_ref().map(TagValue::as_str);
        let changed = |tag: &str| {
            if name.eq_ignore_ascii_case(tag) {
                text
            } else {
                self.tags.get(tag)
            }
        };
        if ["FEN", "Variant"]
            .iter()
            .any(|tag| name.eq_ignore_ascii_case(tag))
            && !setup::describes(changed("FEN"), changed("Variant"), &self.root().board())
        {
            return Err(EditError::SetupTag);
        }
        let is_result = name.eq_ignore_ascii_case("Result");
        let Some(value) = value else {
            if is_result {
                self.result = self.result().into();
            }
            self.tags.remove(name);
            return Ok(());
        };
        let old = self.tags.get(name);
        let is_allowed = (1..=MAX_TAG_NAME).contains(&name.len())
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name_end(name.as_bytes(), 0) == name.len();
        if old.is_none() && !is_allowed {
            return Err(EditError::TagName(name.into()));
        }
        if is_result {
            let unchanged = (old == Some(value.as_str())).then_some(self.result);
            self.result = read_result(value.as_str())
                .or(unchanged)
                .ok_or(EditError::ResultTag)?;
        }
        self.tags.set(name, &value);
        Ok(())
    }

    /// Sets the result, and the `Result` tag with it; `None` is `*`.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.result = result.into();
        self.tags.set("Result", &self.result.as_str().into());
    }

    /// The comments and glyphs of a node, to change.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn annotations_mut(&mut self, id: NodeId) -> Result<&mut Annotations, EditError> {
        self.indexes.remove(&id);
        Ok(self.arena.annotations_mut(self.link(id)?))
    }

    /// Adds a move after `parent`: its continuation if it had none, or else its last variation.
    /// If that move is there already, nothing changes. Gives the move's node.
    ///
    /// # Errors
    /// The tree has no such node, or the move is illegal there.
    #[doc(alias = "add_variation")]
    pub fn add_move(&mut self, parent: NodeId, mv: P::Move) -> Result<NodeId, EditError> {
        self.add(parent, Some(mv))
    }

    /// As [`add_move`](Self::add_move), for a move in SAN.
    ///
    /// # Errors
    /// The tree has no such node, or the text names no legal move there.
    pub fn add_san(&mut self, parent: NodeId, san: &str) -> Result<NodeId, EditError> {
        self.add_move(parent, self.board(parent)?.parse_san(san)?)
    }

    /// As [`add_move`](Self::add_move), for a null move.
    ///
    /// # Errors
    /// The tree has no such node, or the player is in check there.
    pub fn add_null_move(&mut self, parent: NodeId) -> Result<NodeId, EditError> {
        self.add(parent, None)
    }

    /// Adds moves one after the other from `parent`, following those that are there already, and
    /// gives the last one's node.
    ///
    /// # Errors
    /// The tree has no such node, or one of the moves is illegal.
    pub fn add_line(&mut self, parent: NodeId, moves: &[P::Move]) -> Result<NodeId, EditError> {
        let mut board = self.board(parent)?;
        moves.iter().try_for_each(|&mv| board.play(mv))?;
        moves
            .iter()
            .try_fold(parent, |parent, &mv| self.add_move(parent, mv))
    }

    fn add(&mut self, parent: NodeId, mv: Option<P::Move>) -> Result<NodeId, EditError> {
        let node = self.node(parent).ok_or(EditError::NoSuchNode(parent))?;
        let existing = node
            .children()
            .find(|child| child.mv() == mv)
            .map(|child| child.id());
        existing.map_or_else(|| self.append(parent, mv), Ok)
    }

    /// Adds a last child even if another has the same move. `None` is a null move.
    pub(crate) fn append(
        &mut self,
        parent: NodeId,
        mv: Option<P::Move>,
    ) -> Result<NodeId, EditError> {
        let parent = self.link(parent)?;
        let before = self.arena.board(parent);
        let mut board = before;
        match mv {
            Some(mv) => board.play(mv)?,
            None => board.play_null()?,
        }
        let played = mv.map(|mv| (mv, before.san(mv)));
        let node = self.arena.append(parent, played, &board);
        Ok(self.arena.id(node.ok_or(EditError::Full)?))
    }

    /// Deletes a move and all that follows it. If it continued a line, the first variation takes its place.
    /// Memory is given back once half of the tree's nodes are gone.
    ///
    /// # Errors
    /// The tree has no such node, or it is the root.
    #[doc(alias = "remove_variation")]
    pub fn delete(&mut self, id: NodeId) -> Result<(), EditError> {
        if id == NodeId::ROOT {
            return Err(EditError::Root);
        }
        let node = self.link(id)?;
        self.close_gap_in_comments(node);
        self.arena.delete(node);
        self.indexes.retain(|&id, _| self.arena.find(id).is_some());
        Ok(())
    }

    /// Keeps the comments after a `variation` that is to go before the variations that they precede.
    fn close_gap_in_comments(&mut self, variation: Link) {
        let first = self.arena[variation]
            .parent
            .and_then(|parent| self.arena[parent].first_child);
        let Some(first) = first.filter(|&first| self.arena.own_annotations(first).is_some()) else {
            return;
        };
        let earlier = successors(self.arena[variation].previous, |&node| {
            self.arena[node].previous
        })
        .count() as u32;
        for comment in &mut self.arena.annotations_mut(first).comments {
            comment.variations_before -= u32::from(comment.variations_before >= earlier.max(1));
        }
    }

    /// Swaps the variation that holds `id` with the line listed before it. On the main line, does nothing.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        let branch = self
            .arena
            .ancestry(self.link(id)?)
            .find_map(|node| Some((node, self.arena[node].previous?)));
        if let Some((node, previous)) = branch {
            self.arena.move_before(node, previous);
        }
        Ok(())
    }

    /// Swaps the line that holds `id`, at its nearest fork, with the one listed after it, if there is one.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn demote(&mut self, id: NodeId) -> Result<(), EditError> {
        let fork = self.arena.ancestry(self.link(id)?).find(|&node| {
            self.arena[node]
                .previous
                .or(self.arena[node].next)
                .is_some()
        });
        if let Some((node, next)) = fork.and_then(|node| Some((node, self.arena[node].next?))) {
            self.arena.move_before(next, node);
        }
        Ok(())
    }

    /// Promotes lines until `id` lies on the main line.
    ///
    /// # Errors
    /// The tree has no such node.
    #[doc(alias = "promote_to_main")]
    pub fn make_mainline(&mut self, id: NodeId) -> Result<(), EditError> {
        for node in self.arena.ancestry(self.link(id)?).collect::<Vec<_>>() {
            if let Some(first) = self.arena[node]
                .parent
                .and_then(|parent| self.arena[parent].first_child)
            {
                self.arena.move_before(node, first);
            }
        }
        Ok(())
    }

    pub(super) fn link(&self, id: NodeId) -> Result<Link, EditError> {
        self.arena.find(id).ok_or(EditError::NoSuchNode(id))
    }

    pub(super) fn board(&self, id: NodeId) -> Result<P, EditError> {
        self.link(id).map(|node| self.arena.board(node))
    }
}

/// What a `Result` tag says, in any spelling that a reader takes.
pub(in crate::pgn) fn read_result(text: &str) -> Option<RecordedResult> {
    let text = text.trim();
    text.parse()
        .ok()
        .or_else(|| match next_lexeme(text.as_bytes(), 0) {
            (Lexeme::Marker(result), span) if span.end == text.len() => Some(result.into()),
            _ => text
                .chars()
                .all(|c| "?- ".contains(c))
                .then(RecordedResult::default),
        })
}
