//! The editable tree of one game.

mod annotations;
mod arena;
mod broken_game;
mod build;
mod edit;
mod error;
mod extract;
mod follow;
mod game_tree;
mod games;
mod merge;
mod node;
mod node_id;
mod node_path;
mod parts;
mod tags;

pub use annotations::Annotations;
pub use broken_game::BrokenGame;
pub(in crate::pgn) use edit::read_result;
pub use error::{EditError, ParseGameError};
pub use game_tree::GameTree;
pub use games::{Games, games};
pub(in crate::pgn) use node::CommentsByPlace;
pub use node::{Node, Nodes};
pub use node_id::NodeId;
pub use node_path::NodePath;
pub use tags::Tags;
