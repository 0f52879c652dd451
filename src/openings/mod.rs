//! Names for openings, from a list that the caller supplies.
//!
//! Openings are found by position, so transpositions count. The crate holds no list; Lichess's is in
//! the public domain, at <https://github.com/lichess-org/chess-openings>.
//!
//! ```
//! use skaki::{Board, openings::Openings};
//!
//! let mut openings = Openings::new();
//! openings.add_tsv("eco\tname\tpgn\nC00\tFrench Defense\t1. e4 e6\nC00\tFrench Defense: Normal\t1. e4 e6 2. d4")?;
//!
//! let mut board = Board::default();
//! let mut positions = Vec::new();
//! for san in ["d4", "e6", "e4", "a5"] {
//!     board.play(board.parse_san(san)?)?;
//!     positions.push(board);
//! }
//! assert_eq!(openings.get(&board), None);
//! let (opening, plies) = openings.of_game(&Board::START, positions).unwrap();
//! assert_eq!((opening.eco(), opening.name(), plies), ("C00", "French Defense: Normal", 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod list;
mod tsv;

pub use error::{OpeningsError, OpeningsErrorKind};
pub use list::{Opening, Openings};
