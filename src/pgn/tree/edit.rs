//! Changing a tree.

use alloc::{string::String, vec::Vec};

use super::{Annotations, GameTree, NodeId};
use crate::{
    Board, GameResult, IllegalMove, Move,
    notation::SanError,
    pgn::{TagValue, lex::tag::name_end, marker_text, values::setup},
};

/// Why a [`GameTree`] refused an edit, which then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The node has been deleted, or belongs to another tree.
    #[error("the tree has no node {0:?}")]
    NoSuchNode(NodeId),
    /// The root was to be deleted.
    #[error("the root cannot be deleted")]
    Root,
    /// The move is not legal there.
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    /// The text names no legal move there.
    #[error(transparent)]
    San(#[from] SanError),
    /// All of the tree's 2³² − 1 ids have been used.
    #[error("the tree has used up its node ids")]
    Full,
    /// PGN cannot write this as a tag's name.
    #[error(
        "{0:?} is no tag name: start with a letter, and use at most 100 ASCII letters, digits and `_+#=:-.`"
    )]
    TagName(String),
    /// The `Result` tag was to be something else than a result.
    #[error("the Result tag must be 1-0, 0-1, 1/2-1/2 or *")]
    ResultTag,
    /// The `FEN` and `Variant` tags would no longer describe the root.
    #[error(
        "the FEN and Variant tags must describe the game's start; use `GameTree::from_board` for another"
    )]
    SetupTag,
}

/// Well within the lexer's lookahead, so that a game may start with any such tag.
const MAX_TAG_NAME: usize = 100;

impl GameTree {
    /// Gives the tag `name` a value, in its place or else at the end. `Result` also sets the result.
    ///
    /// # Errors
    /// The name is not one that PGN can write, `Result` is given something else than a result, or
    /// `FEN` or `Variant` would no longer describe the root.
    pub fn set_tag(&mut self, name: &str, value: impl Into<TagValue>) -> Result<(), EditError> {
        self.change_tag(name, Some(value.into()))
    }

    /// Removes the tag `name`, if it is there.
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
        let Some(value) = value else {
            self.tags.remove(name);
            return Ok(());
        };
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic());
        if !starts_well || name.len() > MAX_TAG_NAME || name_end(name.as_bytes(), 0) != name.len() {
            return Err(EditError::TagName(name.into()));
        }
        if name.eq_ignore_ascii_case("Result") {
            let result = (value.as_str() != "*").then(|| value.as_str().parse());
            self.result = result.transpose().map_err(|_| EditError::ResultTag)?;
        }
        self.tags.set(name, value);
        Ok(())
    }

    /// Sets the result, and the `Result` tag with it; `None` is `*`.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.result = result;
        self.tags.set("Result", marker_text(result).into());
    }

    /// The comments and glyphs of a node, to change.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn annotations_mut(&mut self, id: NodeId) -> Result<&mut Annotations, EditError> {
        self.require(id)?;
        Ok(self.arena[id].annotations.get_or_insert_default())
    }

    /// Adds a move after `parent`: its continuation if it had none, or else its last variation.
    /// If that move is there already, nothing changes. Gives the move's node.
    ///
    /// # Errors
    /// The tree has no such node, or the move is illegal there.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, EditError> {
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
    pub fn add_line(&mut self, parent: NodeId, moves: &[Move]) -> Result<NodeId, EditError> {
        let mut board = self.board(parent)?;
        moves.iter().try_for_each(|&mv| board.play(mv))?;
        moves
            .iter()
            .try_fold(parent, |parent, &mv| self.add_move(parent, mv))
    }

    fn add(&mut self, parent: NodeId, mv: Option<Move>) -> Result<NodeId, EditError> {
        let node = self.node(parent).ok_or(EditError::NoSuchNode(parent))?;
        let existing = node
            .children()
            .find(|child| child.mv() == mv)
            .map(|child| child.id());
        existing.map_or_else(|| self.append(parent, mv), Ok)
    }

    /// Adds a last child even if another has the same move. `None` is a null move.
    pub(crate) fn append(&mut self, parent: NodeId, mv: Option<Move>) -> Result<NodeId, EditError> {
        let mut board = self.board(parent)?;
        match mv {
            Some(mv) => board.play(mv)?,
            None => board.play_null()?,
        }
        self.arena.append(parent, mv, &board).ok_or(EditError::Full)
    }

    /// Deletes a move and all that follows it. If it continued a line, the first variation takes its place.
    ///
    /// # Errors
    /// The tree has no such node, or it is the root.
    pub fn delete(&mut self, id: NodeId) -> Result<(), EditError> {
        self.require(id)?;
        if id == NodeId::ROOT {
            return Err(EditError::Root);
        }
        self.arena.delete(id);
        Ok(())
    }

    /// Swaps the variation that holds `id` with the line listed before it. On the main line, does nothing.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        self.require(id)?;
        let branch = self
            .arena
            .ancestry(id)
            .find_map(|id| Some((id, self.arena[id].previous?)));
        if let Some((id, previous)) = branch {
            self.arena.move_before(id, previous);
        }
        Ok(())
    }

    /// Swaps the line that holds `id`, at its nearest fork, with the one listed after it, if there is one.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn demote(&mut self, id: NodeId) -> Result<(), EditError> {
        self.require(id)?;
        let fork = self
            .arena
            .ancestry(id)
            .find(|&id| self.arena[id].previous.or(self.arena[id].next).is_some());
        if let Some((id, next)) = fork.and_then(|id| Some((id, self.arena[id].next?))) {
            self.arena.move_before(next, id);
        }
        Ok(())
    }

    /// Promotes lines until `id` lies on the main line.
    ///
    /// # Errors
    /// The tree has no such node.
    pub fn make_mainline(&mut self, id: NodeId) -> Result<(), EditError> {
        self.require(id)?;
        for id in self.arena.ancestry(id).collect::<Vec<_>>() {
            if let Some(first) = self.arena[id]
                .parent
                .and_then(|parent| self.arena[parent].first_child)
            {
                self.arena.move_before(id, first);
            }
        }
        Ok(())
    }

    fn require(&self, id: NodeId) -> Result<(), EditError> {
        self.arena
            .contains(id)
            .then_some(())
            .ok_or(EditError::NoSuchNode(id))
    }

    fn board(&self, id: NodeId) -> Result<Board, EditError> {
        self.require(id).map(|()| self.arena.board(id))
    }
}
