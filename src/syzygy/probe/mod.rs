//! From stored values to answers.
//!
//! To compress well, the tables leave out whatever a short search can find, and hold any convenient
//! value in its place. They also know nothing of en passant.

mod dtz;
mod node;
mod ranking;
mod wdl;

pub use ranking::{RankedMove, RankedMoves};
