//! Reading: from bytes to games, from a game to tokens, from tokens to legal moves.

mod batch;
mod cursor;
mod feed;
mod options;
mod raw_game;
mod replay;
mod report;
mod stream;
mod tokens;
mod utf16;

pub use batch::{Batch, Splitter};
pub use feed::Feed;
pub use options::{Limits, Reader};
pub use raw_game::{RawGame, RawTag};
pub use replay::{Event, Replay};
pub use stream::{Games, Stream};
pub use tokens::{Token, Tokens};
pub(super) use utf16::Utf16;
