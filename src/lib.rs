//! The rules of chess.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate self as skaki;
#[cfg(feature = "std")]
extern crate std;

pub mod analysis;
pub mod attacks;
pub mod binary;
mod board;
#[cfg(feature = "alloc")]
pub mod diagram;
#[cfg(feature = "alloc")]
pub mod game;
pub mod notation;
#[cfg(feature = "alloc")]
pub mod pgn;
#[cfg(feature = "serde")]
mod serde_forms;
mod simd;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod testing;
mod types;
#[cfg(feature = "alloc")]
pub mod winnability;

pub use board::{Board, Faults, IllegalMove, MoveList, Moves, Setup, SetupError};
#[cfg(feature = "alloc")]
pub use game::{Game, Outcome, Rules};
pub use notation::{San, UciMove};
pub use simd::Backend;
pub use types::{
    Bitboard, CastlingRights, CastlingSide, Color, File, GameResult, Move, ParseValueError, Piece,
    PieceKind, Rank, Square, Squares,
};
