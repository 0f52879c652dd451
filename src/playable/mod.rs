//! What games and PGN need of a position, so that they are written once for chess and its variants.

mod contract;
mod forward;
mod standard;
#[cfg(feature = "variant")]
mod variants;

pub(crate) use contract::End;
pub use contract::Playable;
