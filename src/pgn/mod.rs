//! Portable Game Notation: reading what people really have, editing it, and writing it back.
//!
//! ```
//! use skaki::pgn;
//!
//! let text = b"[White \"Anna\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Boris\"]\n\n1. e4 e6 2. Ke3 *\n";
//! for game in pgn::games(text) {
//!     match game {
//!         Ok(game) => assert!(game.end().board().is_checkmate()),
//!         Err(broken) => assert_eq!(broken.error().place().line(), 7),
//!     }
//! }
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read whole games, to look at or edit | [`games`], which gives a [`GameTree`] for each |
//! | Filter and replay millions without allocating | [`Reader::stream`], which gives a [`RawGame`] for each |
//! | Read from a file or pipe of any size | [`Reader::feed`] |
//! | Read on many threads | [`Reader::split`], or for a pipe [`Reader::splitter`] |
//! | Read byte ranges on many machines | [`sync_point_in`] and [`Reader::starting_at`] |
//! | Check a recorded result against the rules | a [`Judge`] |
//! | Save or resume a game in progress | [`Game::to_pgn`](crate::Game::to_pgn) and [`Game::from_pgn`](crate::Game::from_pgn) |
//! | Write | [`GameTree`]'s `Display`, or a [`Writer`] |
//!
//! Reading is forgiving unless told to be [strict](Reader::strict). Each repair is a [`Warning`];
//! what is not understood is an [`Error`], which costs that game only. `docs/pgn.md` has the rules.

mod commands;
mod comment;
mod error;
mod frame;
mod from_game;
mod game_tags;
mod judge;
mod lex;
mod nag;
mod place;
mod read;
mod setup;
mod sync;
mod tag_values;
mod termination;
mod text;
mod to_game;
mod tree;
mod warning;
mod write;

pub use commands::{Arrow, Commands, Eval, Highlight, MarkColor, Score};
pub use comment::{Comment, CommentKind, RawComment};
pub use error::{Error, ErrorKind};
pub use judge::{Judge, Verdict};
pub use nag::Nag;
pub use place::{Origin, Place};
pub use read::{
    Batch, Event, Feed, Games, Limits, RawGame, RawTag, Reader, Replay, Splitter, Stream, Token,
    Tokens,
};
pub use sync::{next_sync_point, sync_point_in};
pub use tag_values::{Date, Rating, TagValue};
pub use text::{Encoding, Text};
pub use to_game::{ConvertError, Omission};
pub use tree::{Annotations, BrokenGame, EditError, GameTree, Node, NodeId, Nodes, Tags};
pub use warning::{Warning, WarningKind};
pub use write::Writer;

use crate::GameResult;

/// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
///
/// This is [`Reader::games`] with the default options.
pub fn games(input: &(impl AsRef<[u8]> + ?Sized)) -> Games<'_> {
    Reader::new().games(input)
}

/// The token that ends a game with this result.
fn marker_text(result: Option<GameResult>) -> &'static str {
    result.map_or("*", GameResult::as_str)
}
