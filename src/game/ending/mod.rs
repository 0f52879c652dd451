//! How games end, and the scoresheet that finds the endings in a list of moves.

mod automatic;
mod forfeits;
mod outcome;
mod reason;
mod scoresheet;

pub(crate) use automatic::{FIFTY_MOVES, SHORTEST_CYCLE};
pub use outcome::Outcome;
pub use reason::{Claims, Ground, Reason};
pub use scoresheet::Scoresheet;
