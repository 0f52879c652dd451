//! A [`Board`]: its pieces, state and hash, and how a move changes them.

mod board;
#[cfg(feature = "variant")]
mod edits;
mod hash;
mod material;
mod placement;
mod play;
mod square_update;
mod state;

pub use board::Board;
pub(crate) use hash::{PIECE_KEYS, key_row};
#[allow(unused_imports)]
pub(in crate::board) use hash::{key as hash_constant, mix};
pub(crate) use placement::Placement;
