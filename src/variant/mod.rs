//! The seven variants that Lichess plays, by its rules: crazyhouse, atomic, antichess, three-check,
//! king of the hill, horde and racing kings.
//!
//! A [`Position`] learns its [`Variant`] at run time, and standard chess is one of the cases. Its
//! methods are named as [`Board`](crate::Board)'s are, and none of them allocates. Games and PGN
//! take a position wherever they take a board. The guide's chapter on variants shows how.
//!
//! ```
//! use skaki::{GameResult, Status, variant::{Ending, Position, Variant}};
//!
//! let mut position = Position::new(Variant::Atomic);
//! for san in ["Nf3", "a6", "Ne5", "a5", "Nxf7#"] {
//!     position.play_san(san)?;
//! }
//! let (ending, result) = (Ending::KingExploded, GameResult::WhiteWins);
//! assert_eq!(position.status(), Status::Variant { ending, result });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
#![doc = include_str!("rules.md")]

mod chess_move;
mod movegen;
mod notation;
mod position;
mod rules;
#[allow(clippy::module_inception)]
mod variant;

pub use crate::types::Ending;
pub use chess_move::Move;
pub use movegen::{MoveList, Moves};
pub use position::Position;
pub use variant::Variant;
