//! Standard algebraic notation.

mod error;
mod foreign;
mod long;
mod origins;
mod parse;
mod parts;
mod plain;
mod repairs;
mod resolve;
mod shapes;
#[cfg(feature = "alloc")]
mod token;
mod value;
mod word;
mod write;

pub use error::{Candidates, SanError};
pub use repairs::SanRepairs;
pub use value::{CheckMark, San};
