//! A position to and from FEN.

use core::fmt;

use super::{Pocket, Position, Variant, position::CHECKS_TO_WIN};
use crate::{
    notation::{
        Extension, Extras, FenError, FenReader, FenRepairs, FenWriter, Spelling, VariantFen,
    },
    types::Color,
};

impl Variant {
    const fn extension(self) -> Extension {
        match self {
            Self::Crazyhouse => Extension::Pockets,
            Self::ThreeCheck => Extension::Checks,
            Self::Atomic => Extension::ExplodedKings,
            Self::Antichess | Self::RacingKings => Extension::NoCastling,
            Self::Standard | Self::KingOfTheHill | Self::Horde => Extension::None,
        }
    }
}

impl Position {
    /// Reads a position of `variant`, as forgivingly as `text.parse::<Board>()`.
    ///
    /// Pockets may be `[Pn]`, a ninth rank `/Pn`, or absent, and `~` follows a promoted piece. Checks
    /// may be those that remain (`3+2`, before the counters), those given (`+0+1`, after them), or absent.
    ///
    /// ```
    /// use skaki::variant::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 0 9 +0+1")?;
    /// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 w - - 3+2 0 9");
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the field and the bytes that are malformed, or says why the variant has no such position.
    pub fn from_fen(variant: Variant, text: &str) -> Result<Self, FenError> {
        Self::read_fen(variant, FenReader::FROM_STR, text).map(|(position, _)| position)
    }

    /// As [`from_fen`](Self::from_fen), with a `reader` of your choice and its repairs.
    ///
    /// # Errors
    ///
    /// As [`from_fen`](Self::from_fen), or the text needs a repair that the reader refuses.
    pub fn read_fen(
        variant: Variant,
        reader: FenReader,
        text: &str,
    ) -> Result<(Self, FenRepairs), FenError> {
        let (position, repairs) = Self::read_any_material(variant, reader, text)?;
        let checked = position.check_material();
        checked.map_err(|reason| FenError::unplayable(text, reason))?;
        Ok((position, repairs))
    }

    /// Reads every position that play can reach, even a crazyhouse board that drops have overfilled.
    pub(crate) fn read_any_material(
        variant: Variant,
        reader: FenReader,
        text: &str,
    ) -> Result<(Self, FenRepairs), FenError> {
        if variant == Variant::Standard {
            return reader
                .read(text)
                .map(|(board, repairs)| (board.into(), repairs));
        }
        let (setup, extras, repairs) = reader.read_extended(text, variant.extension())?;
        let position = Self {
            promoted: extras.promoted,
            pockets: extras.pockets.map(Pocket::from_counts),
            checks: extras.checks_given.map(|given| CHECKS_TO_WIN - given),
            ..Self::from_any_material(variant, setup)
                .map_err(|reason| FenError::unplayable(text, reason))?
        };
        Ok((position, repairs))
    }

    /// The FEN that `Display` writes, without the cost of formatting or allocating.
    #[must_use]
    pub fn fen(&self) -> VariantFen {
        self.write_fen(FenWriter::new())
    }

    /// The FEN, with the castling letters and the en passant square as `writer` spells them.
    #[must_use]
    pub fn write_fen(&self, writer: FenWriter) -> VariantFen {
        self.spell(writer, Spelling::Common)
    }

    /// The FEN as Lichess writes it: pockets as a ninth rank, and the checks given at the end.
    ///
    /// ```
    /// use skaki::variant::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3[Pn] w - - 0 1")?;
    /// assert_eq!(position.lichess_fen(), "4k3/8/8/8/8/8/8/Q~3K3/Pn w - - 0 1");
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    #[must_use]
    pub fn lichess_fen(&self) -> VariantFen {
        self.spell(FenWriter::new(), Spelling::Lichess)
    }

    fn spell(&self, writer: FenWriter, spelling: Spelling) -> VariantFen {
        let extras = Extras {
            promoted: self.promoted,
            pockets: self.pockets.map(Pocket::counts),
            checks_given: self.checks.map(|left| CHECKS_TO_WIN - left),
        };
        let dialect = (self.variant.extension(), spelling);
        writer.write_extended(self.to_setup(), self.en_passant(), &extras, dialect)
    }

    /// A line for each side's pocket or checks, each after a line break. Other variants have none.
    fn write_extras(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for color in Color::ALL {
            if let Some(checks) = self.remaining_checks(color) {
                write!(f, "\n{color}'s checks to give: {checks}")?;
            } else if self.variant == Variant::Crazyhouse {
                let pocket = self.pocket(color);
                write!(
                    f,
                    "\n{color}'s pocket:{}",
                    if pocket.is_empty() { " -" } else { "" }
                )?;
                for (kind, count) in pocket.iter() {
                    (0..count).try_for_each(|_| {
                        write!(f, " {}", crate::Piece::new(color, kind).to_char())
                    })?;
                }
            }
        }
        Ok(())
    }
}

/// Writes the FEN, with pockets in brackets and the checks that remain. `{:#}` draws a diagram.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{:#}", self.to_setup())?;
            self.write_extras(f)
        } else {
            f.pad(&self.fen())
        }
    }
}

/// The variant and the FEN, and with `{:#?}` the diagram below them.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.variant)?;
        if f.alternate() {
            write!(f, "\n{self:#}")
        } else {
            Ok(())
        }
    }
}
