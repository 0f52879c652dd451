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
//! | Read a file, pipe or decompressor of any size | [`Reader::stream_from`], or for chunks as they arrive [`Reader::feed`] |
//! | Read variants, or a file that mixes them | `Reader::variants` |
//! | Read on many threads | [`Reader::split`], or for a file or pipe [`Reader::split_from`] |
//! | Read byte ranges on many machines | [`sync_point_in`] and [`Reader::starting_at`] |
//! | Check a recorded result against the rules | a [`Judge`] |
//! | Save or resume a game in progress | [`Game::to_pgn`](crate::Game::to_pgn) and [`Game::from_pgn`](crate::Game::from_pgn) |
//! | Write | [`GameTree`]'s `Display`, or a [`Writer`] |
//!
//! Reading is forgiving unless told to be [strict](Reader::strict). Each repair is a [`Warning`];
//! what is not understood is an [`Error`], which costs that game only. [`WarningKind`] and
//! [`ErrorKind`] list them.

mod frame;
#[cfg(feature = "game")]
mod game;
mod lex;
mod read;
mod tree;
mod values;
mod write;

#[cfg(feature = "game")]
pub use game::{ConvertError, Extras, Judge, Omission, Ruling};
pub use read::{
    Batch, Error, ErrorKind, Event, Feed, Limits, Origin, Place, RawGame, RawTag, Reader, Replay,
    Splitter, Stream, Token, Tokens, Warning, WarningKind, next_sync_point, sync_point_in,
};
pub use tree::{
    Annotations, BrokenGame, EditError, GameTree, Games, Node, NodeId, NodePath, Nodes,
    ParseGameError, Tags, games,
};
pub use values::{
    Arrow, Charset, Commands, Comment, CommentKind, Comments, Date, Eval, Highlight, MarkColor,
    Nag, Rating, RawComment, RecordedResult, TagValue, Text,
};
pub use write::{OutsideText, Writer};
