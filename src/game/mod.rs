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
//! | To | Use |
//! |---|---|
//! | Run a game that is being played | [`Game`] |
//! | Judge a record, which may go on after the rules have ended the game | [`Scoresheet`] |
//! | Choose the rules | [`Rules`] |
//! | Keep time | [`TimeControl`] and [`Clock`] |
//!
//! `docs/adjudication.md` sets the rule sets side by side.

mod actions;
mod clock;
mod endings;
mod error;
mod outcome;
mod play;
mod ply;
mod restore;
mod rules;
mod rules_text;
mod scoresheet;
mod seconds;
mod time_control;

pub use clock::Clock;
pub(crate) use clock::Reading;
pub use endings::Claims;
pub use error::{ActionError, MoveError};
pub use outcome::{Outcome, Reason};
pub use play::Game;
pub use ply::Ply;
pub use rules::{DrawRule, MateTest, Rules};
pub use rules_text::RulesError;
pub use scoresheet::Scoresheet;
pub(crate) use seconds::Seconds;
pub use time_control::{Bonus, Period, TimeControl, TimeControlError};
