//! Bringing one tree, or a text, into another.

mod comments;
mod moves;
