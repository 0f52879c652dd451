//! Positions and the rules of movement.

mod chess960;
#[cfg(any(test, fuzzing))]
mod cross_check;
mod danger;
mod explain;
mod facts;
mod faults;
mod hash;
mod illegal_move;
mod legality;
mod material;
mod move_list;
mod movegen;
mod perft;
mod placement;
mod play;
mod position;
mod setup;
mod sinks;
mod state;
#[cfg(test)]
mod tests;
mod threats;
mod touch;
mod validate;
#[cfg(skaki_avx2)]
mod wide_count;

#[allow(unused_imports, unreachable_pub)]
pub use facts::*;
pub use faults::Faults;
pub(crate) use hash::{PIECE_KEYS, key_row};
pub use illegal_move::IllegalMove;
pub use move_list::{MoveList, Moves};
pub(crate) use placement::Placement;
pub use position::Board;
pub use setup::Setup;
pub use validate::SetupError;
