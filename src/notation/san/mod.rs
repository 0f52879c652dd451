//! Standard algebraic notation.

mod error;
mod finder;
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
#[cfg(feature = "variant")]
mod variants;
mod word;
mod write;

pub use error::{Candidates, SanError};
#[cfg(feature = "variant")]
pub(crate) use finder::MoveFinder;
pub use repairs::SanRepairs;
pub use value::{CheckMark, San};
#[cfg(feature = "variant")]
pub(crate) use variants::PlainSan;
