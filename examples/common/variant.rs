//! `--variant`, and a position type that plays whatever this build knows.

use std::fmt::Display;

#[cfg(not(feature = "variant"))]
pub(crate) use skaki::Board as Position;
use skaki::notation::FenError;
#[cfg(feature = "variant")]
pub(crate) use skaki::variant::{Position, Variant};

use crate::common::{self, FenOptions};

#[derive(clap::Args)]
pub(crate) struct VariantOptions {
    /// crazyhouse, atomic, antichess, three-check, king-of-the-hill, horde or racing-kings (needs --all-features)
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,
    #[command(flatten)]
    pub(crate) fen: FenOptions,
}

/// Stands in for the real one, to say what is missing.
#[cfg(not(feature = "variant"))]
#[derive(Clone, Copy)]
pub(crate) enum Variant {}

#[cfg(not(feature = "variant"))]
impl std::str::FromStr for Variant {
    type Err = &'static str;

    fn from_str(_: &str) -> Result<Self, Self::Err> {
        Err("this build has no variants: add --all-features to the cargo command")
    }
}

impl VariantOptions {
    #[allow(dead_code, reason = "not every example asks")]
    pub(crate) fn is_given(&self) -> bool {
        self.variant.is_some()
    }

    /// The position that `words` spell together, or with none the start.
    pub(crate) fn start(
        &self,
        words: &[String],
        place: impl Display,
    ) -> Result<Position, FenError> {
        match (words, self.variant) {
            #[cfg(feature = "variant")]
            ([], Some(variant)) => Ok(Position::new(variant)),
            ([], _) => Ok(Position::default()),
            _ => self.read(&words.join(" "), place),
        }
    }

    /// Reads a FEN forgivingly, and warns of the repairs made at `place`.
    pub(crate) fn read(&self, text: &str, place: impl Display) -> Result<Position, FenError> {
        #[cfg(feature = "variant")]
        let read = self
            .fen
            .reader()
            .read_variant(self.variant.unwrap_or_default(), text);
        #[cfg(not(feature = "variant"))]
        let read = self.fen.reader().read(text);
        let (position, repairs) = read?;
        if !repairs.is_empty() {
            common::warn(format_args!("warning: {place}: repaired {repairs}"));
        }
        Ok(position)
    }
}
