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
//! | End an engine game early | [`Adjudicator`] |
//! | Play a variant | [`Game::from_position`] |
//!
//! `docs/adjudication.md` sets the rule sets side by side, and has a server's whole handler.
//!
//! # A server's move handler
//!
//! ```
//! use std::time::Duration;
//! use skaki::{Board, Color, Game, Outcome, Rules};
//! use skaki::game::{ActionError, Clock};
//!
//! /// `waited` is the time since the last message for this game.
//! fn on_move(game: &mut Game, sender: Color, uci: &str, waited: Duration) -> Result<Option<Outcome>, ActionError> {
//!     if let Some(flag_fall) = game.elapse(waited)? {
//!         return Ok(Some(flag_fall));
//!     }
//!     game.require_turn(sender)?;
//!     game.play_uci(uci)?;
//!     Ok(game.outcome())
//! }
//!
//! let mut game = Game::timed(Board::default(), Rules::FIDE_ONLINE, Clock::new("60+1".parse()?));
//! let second = Duration::from_secs(1);
//! assert_eq!(on_move(&mut game, Color::White, "e2e4", second), Ok(None));
//! assert_eq!(on_move(&mut game, Color::White, "e7e5", second), Err(ActionError::NotToMove(Color::White)));
//!
//! // When to look at this game again, if no message comes first.
//! let timer = game.clock().unwrap().until_flag();
//! assert_eq!(game.elapse(timer)?.and_then(Outcome::winner), Some(Color::White));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To save a game and resume it, use serde or [`Game::to_pgn`].

mod actions;
mod adjudicator;
mod claims;
mod clock;
mod clock_mode;
mod endings;
mod error;
mod forced_mate;
mod forfeits;
mod mate_test;
mod outcome;
mod period;
mod play;
mod ply;
mod reason;
mod record;
mod restore;
mod rules;
mod rules_text;
mod scoresheet;
mod seconds;
mod speed;
mod takeback;
mod time_control;
mod timed;
mod timing;

pub use adjudicator::Adjudicator;
pub use claims::Claims;
pub use clock::Clock;
pub(crate) use clock::Reading;
pub(crate) use clock_mode::ClockMode;
pub use clock_mode::ClockStart;
pub(crate) use endings::{FIFTY_MOVES, SHORTEST_CYCLE};
pub use error::{ActionError, MoveError};
pub use mate_test::MateTest;
pub use outcome::Outcome;
pub use period::{Bonus, Period, TimeControlError};
pub use play::Game;
pub use ply::Ply;
pub use reason::{Ground, Reason};
pub(crate) use record::Record;
pub(crate) use restore::Misfit;
pub use rules::{DrawRule, Rules};
pub use rules_text::RulesError;
pub use scoresheet::Scoresheet;
pub(crate) use seconds::Seconds;
pub use speed::Speed;
pub use time_control::TimeControl;
pub(crate) use time_control::respell_stored;
#[cfg(feature = "serde")]
pub(crate) use timing::UnknownTime;
pub(crate) use timing::{MoveTime, Timing};
