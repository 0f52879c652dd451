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

pub use facts::{CastlingTarget, PieceChanges};
#[cfg(feature = "variant")]
pub(crate) use legality::CastlingPath;
pub use legality::IllegalMove;
pub(crate) use legality::KingLines;
pub use movegen::{MoveGenerator, MoveList, Moves};
pub use position::Board;
pub(crate) use position::{PIECE_KEYS, Placement, key_row};
pub(crate) use setup::Extras;
pub use setup::{Faults, Pocket, Setup, SetupError};
