//! Between PGN and a `Game`, and judging a recorded result.

mod from_game;
mod game_tags;
mod judge;
mod termination;
mod to_game;

pub use judge::*;
pub use to_game::{ConvertError, Omission};
