//! Positions and the rules of movement.

#[allow(clippy::module_inception)]
mod board;
#[cfg(any(test, fuzzing))]
mod cross_check;
mod destinations;
#[cfg(feature = "variant")]
mod edits;
mod hash;
mod legality;
mod movegen;
mod perft;
mod piece_changes;
mod placement;
mod play;
mod setup;
mod state;
mod status;

pub use board::Board;
#[cfg(feature = "variant")]
pub(crate) use board::position_methods;
pub use destinations::CastlingTarget;
#[cfg(feature = "alloc")]
pub(crate) use hash::mix;
pub(crate) use hash::{PIECE_KEYS, key_row};
#[cfg(feature = "variant")]
pub(crate) use legality::CastlingPath;
pub use legality::IllegalMove;
pub(crate) use legality::KingLines;
#[cfg(feature = "variant")]
pub(crate) use movegen::{MOST_MOVES, list_methods};
pub use movegen::{MoveGenerator, MoveList, Moves};
pub use piece_changes::PieceChanges;
pub(crate) use placement::Placement;
pub(crate) use setup::Extras;
pub use setup::{Faults, Pocket, Setup, SetupError};
