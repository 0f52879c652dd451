//! FEN, SAN and UCI.

#[path = "../common/mod.rs"]
mod common;

mod fen;
mod moves;
