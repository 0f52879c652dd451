use alloc::{boxed::Box, string::String};
use core::fmt;

use super::{
    kinds::{ErrorKind, Message},
    place::Place,
};

/// What is wrong with a game, and where.
///
/// ```
/// use skaki::pgn::{self, ErrorKind};
///
/// let broken = pgn::games("1. e4 e5\n2. Nf9 *").next().unwrap().unwrap_err();
/// let error = broken.error();
/// assert!(matches!(error.kind(), ErrorKind::UnknownToken(_)));
/// assert_eq!((error.token(), error.place().span()), ("Nf9", 12..15));
/// assert!(error.to_string().starts_with("game 1, line 2, column 4: `Nf9`: "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .0.place, self.message())]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: ErrorKind,
    place: Place,
    token: String,
}

impl Error {
    pub(in crate::pgn) fn new(kind: ErrorKind, place: Place, token: String) -> Self {
        Self(Box::new(Fault { kind, place, token }))
    }

    /// The cause.
    #[must_use]
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// Where the token stands.
    #[must_use]
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// The text at fault, or its first 16 KiB.
    #[must_use]
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// The token and the cause on one short line, without the place.
    #[must_use]
    pub fn message(&self) -> impl fmt::Display {
        Message {
            text: self.token(),
            cause: self.wording(),
        }
    }

    fn wording(&self) -> &dyn fmt::Display {
        #[cfg(feature = "variant")]
        if *self.kind() == ErrorKind::UnsupportedVariant
            && crate::pgn::values::setup::plays::<crate::variant::Position>(self.token())
        {
            return &"this variant needs a reader of variants: call Reader::new().variants()";
        }
        self.kind()
    }
}
