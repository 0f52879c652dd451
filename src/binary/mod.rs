//! Positions and games as bytes: compact forms for databases, and Polyglot opening books.
//!
//! The packed and compressed forms are versioned, carry a checksum, and mean the same in every release.
//! `docs/formats.md` specifies them.
//!
//! ```
//! use skaki::{Board, binary};
//!
//! let board: Board = "4k3/8/8/8/8/8/8/4K2R w K - 3 40".parse()?;
//! let packed = binary::pack_board(&board);
//! assert_eq!(packed.len(), 18);
//! assert_eq!(binary::unpack_board(&packed)?, board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
#[cfg(feature = "alloc")]
mod book_builder;
mod book_record;
mod checksum;
#[cfg(feature = "alloc")]
mod compressed;
mod error;
#[cfg(feature = "alloc")]
mod move_code;
#[cfg(feature = "alloc")]
mod moves;
mod polyglot_key;
mod position;

pub use book::{Book, BookEntries, BookEntry, BookError};
#[cfg(feature = "alloc")]
pub use book_builder::BookBuilder;
pub use book_record::BookRecord;
#[cfg(feature = "alloc")]
pub use compressed::{compress_moves, decompress_moves};
pub use error::UnpackError;
#[cfg(feature = "alloc")]
pub use moves::{MoveUnpacker, PackError, pack_moves, unpack_moves};
pub use position::{PackedBoard, pack_board, unpack_board};
