//! How boards and setups print: as FEN, or with `{:#}` as a plain diagram.

use core::fmt;

use super::FenWriter;
use crate::{
    board::{Board, Setup},
    types::{Color, File, Piece, Rank, Square},
};

fn write_grid(f: &mut fmt::Formatter<'_>, setup: &Setup) -> fmt::Result {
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
    f.write_str("  a b c d e f g h")?;
    for color in Color::ALL {
        if setup.has_pockets() {
            let pocket = setup.pocket(color);
            write!(
                f,
                "\n{color}'s pocket:{}",
                if pocket.is_empty() { " -" } else { "" }
            )?;
            for (kind, count) in pocket.iter() {
                (0..count).try_for_each(|_| write!(f, " {}", Piece::new(color, kind)))?;
            }
        }
        if let Some(checks) = setup.remaining_checks(color) {
            write!(f, "\n{color}'s checks to give: {checks}")?;
        }
    }
    Ok(())
}

/// Writes the FEN, or with `{:#}` a diagram.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write_grid(f, &self.to_setup())
        } else {
            f.pad(&self.fen())
        }
    }
}

/// Writes the FEN, or with `{:#}` a diagram.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write_grid(f, self)
        } else {
            f.pad(&FenWriter::new().write_setup(self))
        }
    }
}

/// The FEN, and with `{:#?}` the diagram below it.
pub(crate) fn write_debug(
    f: &mut fmt::Formatter<'_>,
    opening: fmt::Arguments<'_>,
    position: &dyn fmt::Display,
) -> fmt::Result {
    write!(f, "{opening}{position})")?;
    if f.alternate() {
        write!(f, "\n{position:#}")?;
    }
    Ok(())
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, format_args!("Setup("), self)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, format_args!("Board("), self)
    }
}
