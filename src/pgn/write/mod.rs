//! Writing a tree as PGN.

mod comments;
mod dates;
mod game;
mod lines;
mod movetext;
mod tags;
mod writer;

pub use writer::Writer;
