//! A [`Board`]: its pieces, state and hash, and how a move changes them.

mod board;
mod hash;
mod material;
mod placement;
mod play;
mod square_update;
mod state;

pub use board::Board;
pub(crate) use hash::{PIECE_KEYS, key_row};
pub(crate) use placement::Placement;
