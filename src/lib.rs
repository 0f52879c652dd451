//! The rules of chess: legal moves for standard chess and Chess960, FEN, SAN and PGN, and an arbiter.
//!
//! The library touches no file, clock, thread or random source, and needs no initialising call.
//!
//! ```
//! use skaki::{Board, Square};
//!
//! let mut board = Board::default();
//! for san in ["f3", "e5", "g4"] {
//!     board.play(board.parse_san(san)?)?;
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
//! | To | Use |
//! |---|---|
//! | Generate and play moves | [`Board`] and [`Move`] |
//! | Place pieces freely | [`Setup`] |
//! | Read and write FEN, EPD, SAN and UCI | [`notation`] |
//! | Run a game, with its history, clocks, claims and endings | [`game`] |
//! | Read, edit and write PGN | [`pgn`] |
//! | Ask whether a side can still mate | [`winnability`] |
//! | Play the variants of Lichess | `variant`, with the feature of that name |
//! | Look endings up in tablebases | `syzygy`, likewise |
//! | Name openings | [`openings`] |
//! | Weigh exchanges, and explain a position to a beginner | [`analysis`] |
//! | Draw a position | [`diagram`] |
//! | Search games, and find duplicates | [`search`] |
//! | Pack positions, compress games, and read opening books | [`binary`] |
//! | Look up what a piece attacks | [`attacks`] |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | none | Boards, moves, FEN, SAN, UCI, exchanges, packed positions and books |
//! | `alloc` | Games, PGN, EPD, winnability, opening names and diagrams |
//! | `std` (default) | `alloc`, and serde's own `std` |
//! | `serde` | `Serialize` and `Deserialize` for the value types, boards, games and PGN trees |
//! | `variant` | Seven variants; with `alloc`, in games and PGN too |
//! | `syzygy` | `alloc`, and Syzygy tablebases |
//!
//! No feature is needed for speed: the [`Backend`] is chosen at run time in any case.
//!
//! # What is stable
//!
//! A program that works with one release works with the later ones, as do the examples' flags and
//! their output for scripts. What one release stores, the later ones read: serde forms, packed forms,
//! hashes and PGN, as `docs/formats.md` specifies them. A wrong result may be corrected.
//!
//! These are the same on every machine, but may change between releases:
//!
//! - the order of generated moves, how [`Move`]s compare, and [`Move::to_u16`];
//! - the wording of messages, `Debug` output, the look of diagrams, and where PGN lines break;
//! - which mating line or kind of proof [`winnability`] gives, and how much it decides within a budget;
//! - which untidy text a forgiving reader accepts, which may only grow;
//! - the cases of enums that are marked `#[non_exhaustive]`, which may only grow.

#![cfg_attr(not(test), no_std)]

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
#[cfg(feature = "alloc")]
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
#[cfg(feature = "alloc")]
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
#[cfg(feature = "alloc")]
pub use game::{Game, Outcome, Rules};
pub use notation::{San, UciMove};
pub use playable::{Playable, PlayableMove};
pub use simd::Backend;
pub use types::{
    Bitboard, ByColor, CastlingRights, CastlingSide, Color, File, GameResult, Move,
    ParseValueError, Piece, PieceKind, Rank, Score, Square, Squares, Status,
};

#[cfg(all(doctest, feature = "std"))]
#[doc = include_str!("../README.md")]
struct Readme;
