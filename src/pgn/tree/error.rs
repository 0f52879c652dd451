use alloc::string::String;

use super::node_id::NodeId;
use crate::{
    IllegalMove,
    notation::SanError,
    pgn::{Error, Place},
};

/// Why a [`GameTree`](super::GameTree) refused an edit, which then changed nothing.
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
    #[error("the Result tag must be 1-0, 0-1, 1/2-1/2, *, ? or an arbiter's result such as 0-0")]
    ResultTag,
    /// The `FEN` and `Variant` tags would no longer describe the root.
    #[error(
        "the FEN and Variant tags must describe the game's start; use `GameTree::from_position` for another"
    )]
    SetupTag,
    /// The movetext has an error.
    #[error(transparent)]
    Movetext(Error),
    /// The moves to bring in start from another position.
    #[error("the moves to bring in start from a position that the tree does not have there")]
    OtherPosition,
    /// PGN cannot write this as a command in a comment.
    #[error(
        "a command needs a name of ASCII letters, digits and `_`, and an argument with no square brackets, braces or control characters"
    )]
    Command,
}

/// Why a text is not one [`GameTree`](super::GameTree).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// The text is blank.
    #[error("expected exactly one game in PGN, but there is none")]
    NoGame,
    /// A second game starts here. [`games`](crate::pgn::games) reads any number.
    #[error("{0}: expected exactly one game in PGN")]
    SecondGame(Place),
    /// The game has an error.
    #[error(transparent)]
    Broken(#[from] Error),
}
