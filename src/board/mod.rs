//! Positions and the rules of movement.

#[cfg(any(test, fuzzing))]
mod cross_check;
mod facts;
mod legality;
mod movegen;
mod perft;
mod position;
mod setup;
#[cfg(test)]
mod tests;

#[allow(unused_imports, unreachable_pub)]
pub use facts::*;
pub use legality::IllegalMove;
#[allow(unused_imports)]
pub(crate) use legality::{CastlingPath, KingLines, SquareList};
pub use movegen::{MoveGenerator, MoveList, Moves};
pub use position::Board;
pub(crate) use position::{PIECE_KEYS, Placement, key_row};
pub use setup::{Faults, Setup, SetupError};
