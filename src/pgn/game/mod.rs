//! Between PGN and a `Game`, and judging a recorded result.

mod convert_error;
mod from_game;
mod game_tags;
mod judge;
mod origin;
mod termination;
mod to_game;

pub use convert_error::{ConvertError, Omission};
pub use from_game::Extras;
pub use judge::{Judge, Ruling};
