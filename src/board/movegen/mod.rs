//! Legal move generation.

mod danger;
mod generator;
mod move_list;
mod sinks;

#[cfg(any(test, fuzzing))]
pub(super) use generator::Selection;
pub use move_list::{MoveList, Moves};
