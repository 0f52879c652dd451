//! The variants that Lichess plays.

mod ending;
mod name;

pub use ending::Ending;
pub use name::Variant;
