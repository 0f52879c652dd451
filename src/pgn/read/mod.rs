//! Reading: from bytes to games, from a game to tokens, from tokens to legal moves.

mod batch;
mod checks;
mod cursor;
mod encoding;
mod error;
mod feed;
mod framed_game;
mod kinds;
mod limits;
mod parser;
mod place;
mod raw_game;
mod reader;
mod replay;
mod report;
mod start;
mod stream;
mod sync;
mod tokens;
mod warning;

pub use batch::{Batch, Splitter};
pub use error::Error;
pub use feed::Feed;
pub use kinds::{ErrorKind, WarningKind};
pub use limits::Limits;
pub use parser::Token;
pub use place::{Origin, Place};
pub use raw_game::{RawGame, RawTag};
pub use reader::Reader;
pub use replay::{Event, Replay};
pub use stream::Stream;
pub use sync::{next_sync_point, sync_point_in};
pub use tokens::Tokens;
pub use warning::Warning;
