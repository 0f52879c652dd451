//! The plain diagram that boards and setups print for `{:#}`.

use core::fmt;

use crate::{
    board::{Board, Setup},
    types::{File, Piece, Rank, Square},
};

pub(super) fn write_grid(f: &mut fmt::Formatter<'_>, setup: &Setup) -> fmt::Result {
    for rank in Rank::ALL.into_iter().rev() {
        write!(f, "{rank}")?;
        for file in File::ALL {
            write!(
                f,
                " {}",
                setup
                    .piece_at(Square::new(file, rank))
                    .map_or('.', Piece::to_char)
            )?;
        }
        writeln!(f)?;
    }
    f.write_str("  a b c d e f g h")
}

/// The FEN, and with `{:#?}` the diagram below it.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({self})")?;
        if f.alternate() {
            write!(f, "\n{self:#}")
        } else {
            Ok(())
        }
    }
}

/// The FEN, and with `{:#?}` the diagram below it.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")?;
        if f.alternate() {
            write!(f, "\n{self:#}")
        } else {
            Ok(())
        }
    }
}
