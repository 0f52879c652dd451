//! A whole game and its arbiter: history, endings, claims, offers and clocks, under a choice of rules.
//!
//! ```
//! use skaki::{Color, Game, game::Reason};
//!
//! let mut game = Game::new();
//! for san in ["f3", "e5", "g4", "Qh4#"] {
//!     game.play_san(san)?;
//! }
//! let outcome = game.outcome().unwrap();
//! assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::Black), Reason::Checkmate));
//! # Ok::<(), skaki::game::MoveError>(())
//! ```
//!
//! A [`Game`] runs a game that is being played, and a [`Scoresheet`] judges a record, which may go on
//! after the game has ended. Both go by [`Rules`]. A [`Clock`] keeps time by a [`TimeControl`].
//!
//! The guide has a chapter on playing a game to its end, and one with a server's whole handler.

mod actions;
mod adjudicator;
mod clock;
mod ending;
mod error;
#[expect(clippy::module_inception, reason = "a type is in the file of its name")]
mod game;
#[cfg(feature = "variant")]
mod lichess;
mod ply;
mod record;
mod rules;
mod takeback;
mod timed;

pub use adjudicator::Adjudicator;
#[cfg(feature = "serde")]
pub(crate) use clock::UnknownTime;
pub use clock::{Bonus, Clock, ClockStart, Period, Speed, TimeControl, TimeControlError};
pub(crate) use clock::{ClockMode, MoveTime, Reading, Seconds, Timing, respell_stored};
pub use ending::{Claims, Ground, Outcome, Reason, Scoresheet};
pub(crate) use ending::{FIFTY_MOVES, SHORTEST_CYCLE};
pub use error::{ActionError, MoveError};
pub use game::Game;
#[cfg(feature = "variant")]
pub use lichess::StartError;
pub use ply::Ply;
pub(crate) use record::{Contradiction, Record};
pub use rules::{DrawRule, MateTest, Rules, RulesError};
