//! The UCI protocol without I/O, for programs that drive an engine and for engines themselves.
//!
//! The pipes are the caller's, so the same code serves threads, async tasks and a web worker.
//!
//! - To drive an engine, use [`Engine`]. It says what to write, takes the lines that you read, and
//!   gathers an [`Analysis`] of legal moves and [`Score`](crate::Score)s.
//! - To write an engine, parse each line as a [`ToEngine`] and print [`FromEngine`]s.
//! - To review a game as Lichess does, use [`Judgement`], [`move_accuracy`] and [`game_accuracy`].
//!
//! ```
//! use skaki::{Color, uci::{FromEngine, Go, ToEngine}};
//!
//! assert_eq!(ToEngine::Go(Go::new().with_depth(12)).to_string(), "go depth 12");
//!
//! let FromEngine::Info(info) = FromEngine::parse("info depth 12 score cp 31 pv e7e5 g1f3") else {
//!     unreachable!()
//! };
//! assert_eq!(info.score(Color::Black).unwrap().to_string(), "-0.31");
//! ```
//!
//! Parsing never fails: a line that is not understood is kept as `Unknown`, and so are the unknown words
//! of `go`, `position`, `info` and `bestmove`. A message always prints as one line, with no line end.
//! Control characters in its text become spaces or U+FFFD, so a name cannot carry a second command.

mod analysis;
mod engine;
mod engine_option;
mod from_engine;
mod go;
mod history;
mod info;
mod position;
mod review;
mod to_engine;
mod words;

pub use analysis::{Analysis, Line};
pub use engine::{Engine, EngineError, Event};
pub use engine_option::{EngineOption, OptionKind};
pub use from_engine::{BestMove, CheckState, FromEngine};
pub use go::Go;
pub use history::History;
pub use info::{Bound, Info, Wdl};
pub use position::{Position, PositionError};
pub use review::{Judgement, game_accuracy, move_accuracy};
pub use to_engine::ToEngine;
