//! Legal move generation.

mod buffer;
mod danger;
mod generator;
mod kernels;
mod lists;
mod move_generator;
mod move_list;
mod movers;
mod pawn_step;
mod sinks;
#[cfg(test)]
mod tests;

pub(super) use buffer::MoveBuffer;
#[cfg(any(test, fuzzing))]
pub(super) use generator::Selection;
pub use move_generator::MoveGenerator;
pub use move_list::{MoveList, Moves};
