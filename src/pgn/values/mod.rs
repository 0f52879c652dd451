//! The values that PGN is made of: text, tags, comments, commands and glyphs.

pub(super) mod chars;
mod charset;
pub(super) mod commands;
pub(super) mod comment;
mod comments;
mod nag;
pub(super) mod result;
pub(super) mod setup;
pub(super) mod tag_name;
mod tag_values;
pub(super) mod text;

pub use charset::Charset;
pub use commands::{Arrow, Commands, Eval, Highlight, MarkColor};
pub use comment::{Comment, CommentKind, RawComment};
pub use comments::Comments;
pub use nag::Nag;
pub use result::RecordedResult;
pub(super) use result::marker_text;
pub use tag_values::{Date, Rating, TagValue};
pub use text::Text;
