//! Syzygy endgame tablebases: the result of perfect play with up to seven pieces, and the moves that reach it.
//!
//! The caller opens the files and [adds](Tablebase::add) them to a [`Tablebase`], as bytes in memory
//! or as any other [`Source`]. A probe takes `&self`, and neither locks nor allocates.
//!
//! ```no_run
//! use skaki::{Board, syzygy::{Tablebase, Verdict, Wdl}};
//!
//! let mut tables = Tablebase::new();
//! for name in ["KRvK.rtbw", "KRvK.rtbz"] {
//!     tables.add(std::fs::read(name)?)?;
//! }
//!
//! // The rook wins, but not in the ten plies that the fifty-move rule leaves.
//! let board: Board = "8/8/8/4k3/8/8/8/KR6 w - - 90 120".parse()?;
//! assert_eq!(tables.wdl(&board)?, Wdl::Win);
//! assert_eq!(tables.verdict(&board)?, Verdict::CursedWin);
//!
//! if let Some(best) = tables.best_move(&board)? {
//!     println!("{} (DTZ {})", board.san(best.mv()), best.dtz());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To learn | Use | Files |
//! |---|---|---|
//! | The result just after a capture or pawn move, as in a search | [`Tablebase::wdl`] | `.rtbw` |
//! | The result under the present halfmove clock | [`Tablebase::verdict`] | both |
//! | The plies to the next capture, pawn move or mate | [`Tablebase::dtz`] | both |
//! | What to play | [`Tablebase::best_move`], [`Tablebase::ranked_moves`] | both |
//!
//! `docs/tablebases.md` says where to get tables, and which of them a position needs.

mod dtz;
mod error;
mod material;
mod probe;
mod source;
mod table;
mod tablebase;
#[cfg(test)]
mod tests;
mod wdl;

pub use dtz::Dtz;
pub use error::{Damage, ProbeError, TableError};
pub use material::{Metric, TableName};
pub use probe::{RankedMove, RankedMoves};
pub use source::Source;
pub use tablebase::Tablebase;
pub use wdl::{Verdict, Wdl};
