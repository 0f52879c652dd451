//! FEN, SAN and UCI.

mod fen;
mod moves;
