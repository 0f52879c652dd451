//! Tests on positions, and duplicate games.
//!
//! An [`ExactPosition`], a [`Pattern`] and a [`Material`] each parse from text and have the same three
//! methods. `matches` tests a position of any type in a few instructions. `is_reachable_from` is false
//! only if no later position of the game can match, so that a scan may leave it. `flipped` swaps the
//! colours. Combine them with each other, and with conditions of your own, in plain Rust.
//!
//! ```
//! use skaki::{Board, search::{Material, Pattern}};
//!
//! let ending: Material = "KRP*vKRP*".parse()?;
//! let rook_on_a7: Pattern = "8/R7/8/8/8/8/8/8".parse()?;
//! let is_wanted = |board: &Board| ending.matches(board) && rook_on_a7.matches(board) && !board.is_check();
//!
//! assert!(is_wanted(&"6k1/R4ppp/8/8/8/8/r4PPP/6K1 w - - 0 30".parse()?));
//! assert!(!is_wanted(&Board::START));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Duplicates`] recognises a game that it has seen, by its [`Fingerprint`] and [its players](same_player).

mod duplicates;
mod exact_position;
mod fingerprint;
mod material;
mod names;
mod pattern;

pub use duplicates::Duplicates;
pub use exact_position::ExactPosition;
pub use fingerprint::Fingerprint;
pub use material::{Material, MaterialError};
pub use names::same_player;
pub use pattern::{Pattern, PatternError};
