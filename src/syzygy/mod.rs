//! Syzygy endgame tablebases: the result of perfect play with up to seven pieces, and the moves that reach it.
//!
//! The caller opens the files and [adds](Tablebase::add) them to a [`Tablebase`], as bytes in memory
//! or as any other [`Source`]. A probe takes `&self`, and neither locks nor allocates.
//!
//! | To learn | Use | Files |
//! |---|---|---|
//! | The result just after a capture or pawn move, as in a search | [`Tablebase::wdl`] | `.rtbw` |
//! | The result under the present halfmove clock | [`Tablebase::verdict`] | both |
//! | The plies to the next capture, pawn move or mate | [`Tablebase::dtz`] | both |
//! | What to play | [`Tablebase::best_move`], [`Tablebase::ranked_moves`] | both |
//!
//! The guide's chapter `tablebases` has a whole program, and says where to get tables.
//!
//! The answers equal those of python-chess and shakmaty-syzygy on real files of up to five pieces. Six
//! and seven pieces are tested only on made-up tables, with indices and offsets past 32 bits.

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
