//! Reading: from bytes to games, from a game to tokens, from tokens to legal moves.

mod batch;
mod cursor;
mod error;
mod feed;
mod options;
mod place;
mod raw_game;
mod replay;
mod report;
mod stream;
mod sync;
mod tokens;
mod utf16;
mod warning;

pub use batch::{Batch, Splitter};
pub use error::{Error, ErrorKind};
pub use feed::Feed;
pub use options::{Limits, Reader};
pub use place::{Origin, Place};
pub use raw_game::{RawGame, RawTag};
pub use replay::{Event, Replay};
pub use stream::{Games, Stream};
pub use sync::{next_sync_point, sync_point_in};
pub use tokens::{Token, Tokens};
pub(super) use utf16::Utf16;
pub use warning::{Warning, WarningKind};
