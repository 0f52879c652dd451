//! Forsyth-Edwards notation.

mod castling;
mod ending;
mod error;
mod fields;
mod parts;
mod placement;
mod read;
mod repairs;
mod rows;
mod standard;
mod write;

pub use error::{FenError, FenErrorKind, FenField};
pub use read::FenReader;
pub use repairs::FenRepairs;
pub use write::{CastlingStyle, EnPassantStyle, Fen, FenWriter};
