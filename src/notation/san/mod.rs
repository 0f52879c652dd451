//! Standard algebraic notation.

mod error;
mod foreign;
mod parse;
mod plain;
mod repairs;
mod resolve;
#[cfg(feature = "alloc")]
mod token;
mod value;
mod write;

pub use error::{Candidates, SanError};
pub use repairs::SanRepairs;
pub use value::{CheckMark, San};
