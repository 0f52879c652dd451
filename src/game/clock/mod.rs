//! Time controls, the clock that runs by them, and its past in a game.

#[expect(clippy::module_inception, reason = "a type is in the file of its name")]
mod clock;
mod period;
mod start;
mod time_control;
mod timing;

pub use clock::Clock;
pub(crate) use clock::Reading;
pub(crate) use period::Seconds;
pub use period::{Bonus, Period, TimeControlError};
pub(crate) use start::ClockMode;
pub use start::ClockStart;
pub(crate) use time_control::respell_stored;
pub use time_control::{Speed, TimeControl};
#[cfg(feature = "serde")]
pub(crate) use timing::UnknownTime;
pub(crate) use timing::{MoveTime, Timing};
