//! A [`Board`]: its pieces, state and hash, and how a move changes them.

mod board;
#[cfg(feature = "variant")]
mod edits;
mod hash;
mod keys;
mod material;
mod placement;
mod play;
mod square_update;
mod state;

pub use board::Board;
pub(crate) use keys::{PIECE_KEYS, key_row, mix};
pub(in crate::board) use keys::key as hash_constant;
pub(crate) use placement::Placement;
