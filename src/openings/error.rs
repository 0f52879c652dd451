use alloc::string::String;

use crate::notation::SanError;

/// Why a table of openings cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the openings: {kind}")]
pub struct OpeningsError {
    pub(super) line: usize,
    pub(super) kind: OpeningsErrorKind,
}

impl OpeningsError {
    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> &OpeningsErrorKind {
        &self.kind
    }

    /// The number of the line, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }
}

/// The cause of an [`OpeningsError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningsErrorKind {
    /// The line lacks one of the three columns, or its name or moves are empty.
    #[error("expected an ECO code, a name and moves, with tabs between them")]
    MissingColumn,
    /// A word among the moves does not name exactly one legal move.
    #[error("{text:?}: {cause}")]
    #[non_exhaustive]
    Move {
        /// That word, or its start if it is long.
        text: String,
        /// Why it does not.
        cause: SanError,
    },
}
