//! The values that PGN is made of: text, tags, comments, commands and glyphs.

pub(super) mod commands;
pub(super) mod comment;
mod nag;
pub(super) mod setup;
mod tag_values;
pub(super) mod text;

pub use commands::{Arrow, Commands, Eval, Highlight, MarkColor, Score};
pub use comment::{Comment, CommentKind, RawComment};
pub use nag::Nag;
pub use tag_values::{Date, Rating, TagValue};
pub use text::{Encoding, Text};
