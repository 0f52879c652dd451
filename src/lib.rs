//! The rules of chess: legal moves for standard chess and Chess960, FEN, SAN and PGN, and an arbiter.
//!
//! The library touches no file, clock, thread or random source, and needs no initialising call.
//!
//! ```
//! use skaki::{Board, Square};
//!
//! let mut board = Board::default();
//! for san in ["f3", "e5", "g4"] {
//!     board.play_san(san)?;
//! }
//! let mate = board.legal_moves().into_iter().find(|mv| mv.to() == Square::H4).unwrap();
//! assert_eq!(board.san(mate).to_string(), "Qh4#");
//!
//! board.play(mate)?;
//! assert!(board.is_checkmate());
//! assert_eq!(board.to_string(), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to start
//!
//! The [`guide`] has a short chapter for each job, and is the best place to start. It and the optional modules
//! are in the documentation that `cargo doc --all-features` builds.
//!
//! # Features
//!
//! Without features the crate has boards, moves, FEN, SAN, UCI moves, exchanges, packed positions and opening books. It then
//! needs no allocator, and is no slower: the [`Backend`] is chosen at run time in any case.
//!
//! | Feature | Adds |
//! |---|---|
//! | `game` (default) | [`Game`], with its rule sets, clocks and endings |
//! | `pgn` (default) | Reading, editing and writing [`pgn`]; with `game`, judging it and turning it into games |
//! | `alloc` | EPD, [`winnability`], [`search`], [`openings`], [`diagram`]s and packed games. `game`, `pgn`, `uci` and `syzygy` turn it on |
//! | `std` (default) | `alloc`, and serde's own `std` |
//! | `serde` | `Serialize` and `Deserialize` for values, positions, games and PGN trees |
//! | `variant` | The seven [`variant`]s of Lichess, in positions, games and PGN |
//! | `uci` | `game`, and the protocol for engines, [`uci`] |
//! | `syzygy` | [`syzygy`] tablebases |
//!
//! # What is stable
//!
//! What one release stores, every later one reads whole: serde forms, packed and compressed forms, hashes, fingerprints and
//! PGN, as `docs/formats.md` specifies them.
//!
//! A program that follows this documentation keeps working. A documented name changes only where that serves its users,
//! and the changelog then has the upgrade step; the old name does not stay as an alias. The same holds for the examples'
//! flags and their output for scripts. A wrong result is corrected in any release.
//!
//! These are the same on every machine, but may change between releases:
//!
//! - the order of generated moves, how [`Move`]s compare, and [`Move::to_u16`];
//! - the wording of messages, `Debug` output, the look of diagrams, and where PGN lines break;
//! - which mating line or kind of proof [`winnability`] gives, and how much it decides within a budget;
//! - which untidy text a forgiving reader accepts;
//! - the cases of enums that are marked `#[non_exhaustive]`, which may grow.

#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(not(test), no_std)]
// Lower layers hold private helpers for games and PGN. The default build finds those that nothing uses.
#![cfg_attr(
    not(all(feature = "game", feature = "pgn")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate self as skaki;
#[cfg(feature = "std")]
extern crate std;

pub mod analysis;
pub mod attacks;
pub mod binary;
mod board;
#[cfg(feature = "alloc")]
pub mod diagram;
#[cfg(feature = "game")]
pub mod game;
#[cfg(all(any(doc, doctest), feature = "std", feature = "game", feature = "pgn"))]
#[cfg(all(
    feature = "serde",
    feature = "syzygy",
    feature = "uci",
    feature = "variant"
))]
pub mod guide;
pub mod notation;
#[cfg(feature = "alloc")]
pub mod openings;
#[cfg(feature = "pgn")]
pub mod pgn;
mod playable;
#[cfg(feature = "alloc")]
pub mod search;
#[cfg(feature = "serde")]
mod serde_forms;
mod simd;
#[cfg(feature = "syzygy")]
pub mod syzygy;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod testing;
mod types;
#[cfg(feature = "uci")]
pub mod uci;
#[cfg(feature = "variant")]
pub mod variant;
#[cfg(feature = "alloc")]
pub mod winnability;

pub use board::{
    Board, CastlingTarget, Faults, IllegalMove, MoveGenerator, MoveList, Moves, PieceChanges,
    Pocket, Setup, SetupError,
};
#[cfg(feature = "game")]
pub use game::{Game, Outcome, Rules};
pub use notation::{San, UciMove};
pub use playable::{Playable, PlayableMove};
pub use simd::Backend;
pub use types::{
    Bitboard, ByColor, CastlingRights, CastlingSide, Color, File, GameResult, Move,
    ParseValueError, Piece, PieceKind, Rank, Score, Square, Squares, Status,
};

#[cfg(all(doctest, feature = "game", feature = "pgn"))]
#[doc = include_str!("../README.md")]
struct Readme;
