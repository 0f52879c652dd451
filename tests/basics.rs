//! The tests of all that vector code computes, which CI runs on each back end.

mod common;
mod notation;
mod pgn;
mod rules;
