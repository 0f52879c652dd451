//! What can be read off a position or a move, beyond what generating and playing moves need.

mod changes;
mod destinations;
mod hashes;
mod lines;
mod progress;
mod setup_sets;
mod start;

pub use changes::PieceChanges;
pub use destinations::CastlingTarget;
