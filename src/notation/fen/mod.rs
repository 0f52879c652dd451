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
#[cfg(feature = "variant")]
mod variants;
mod write;

pub use error::{FenError, FenErrorKind, FenField};
pub use read::FenReader;
pub use repairs::FenRepairs;
#[cfg(feature = "variant")]
pub use variants::VariantFen;
#[cfg(feature = "variant")]
pub(crate) use variants::{Extension, Extras, Spelling};
pub use write::{CastlingStyle, EnPassantStyle, Fen, FenWriter};
