use alloc::string::String;
use core::fmt;

use super::{
    kinds::{Message, WarningKind},
    place::Place,
};

/// Something that a reader repaired or had to work out, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(in crate::pgn) kind: WarningKind,
    pub(in crate::pgn) place: Place,
    pub(in crate::pgn) text: String,
}

impl Warning {
    /// What it was.
    #[must_use]
    pub fn kind(&self) -> &WarningKind {
        &self.kind
    }

    /// Where the text stands.
    #[must_use]
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The text concerned, or its first 16 KiB.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text and the kind on one short line, without the place.
    #[must_use]
    pub fn message(&self) -> impl fmt::Display {
        Message {
            text: &self.text,
            cause: &self.kind,
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message())
    }
}
