//! Ending games between engines early.

mod by_score;
#[cfg(feature = "syzygy")]
mod by_tablebase;

pub use by_score::Adjudicator;
