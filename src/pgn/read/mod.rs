//! Reading: from bytes to games, from a game to tokens, from tokens to legal moves.

mod batch;
mod checks;
mod cursor;
mod decode;
mod error;
mod feed;
mod kinds;
mod message;
mod options;
mod parser;
mod place;
mod pull;
mod raw_game;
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
pub use options::{Limits, Reader};
pub use parser::Token;
pub use place::{Origin, Place};
pub use raw_game::{RawGame, RawTag};
pub use replay::{Event, Replay};
pub use stream::Stream;
pub use sync::{next_sync_point, sync_point_in};
pub use tokens::Tokens;
pub use warning::Warning;
