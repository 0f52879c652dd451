//! Checks and pins, whether one move is legal, and why not.

mod explain;
mod illegal_move;
mod pins;
mod single_move;
mod threats;

pub use illegal_move::IllegalMove;
pub(crate) use illegal_move::SquareList;
pub(crate) use pins::KingLines;
pub(crate) use single_move::CastlingPath;
