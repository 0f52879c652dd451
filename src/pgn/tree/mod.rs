//! The editable tree of one game.

mod annotations;
mod arena;
mod broken;
mod build;
mod edit;
mod error;
mod game_tree;
mod games;
mod id;
mod merge;
mod node;
mod path;
mod tags;

pub use annotations::Annotations;
pub use broken::BrokenGame;
pub use error::{EditError, ParseGameError};
pub use game_tree::GameTree;
pub use games::{Games, games};
pub use id::NodeId;
pub use node::{Node, Nodes};
pub use path::NodePath;
pub use tags::Tags;
