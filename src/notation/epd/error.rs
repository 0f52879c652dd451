use core::ops::Range;

use crate::{
    board::IllegalMove,
    notation::{FenError, FenErrorKind, FenField, SanError},
};

/// Why a line is not an EPD record, and where.
///
/// ```
/// let error = "4k3/8/8/8/8/8/8/4K3 w - - id \"open;".parse::<skaki::notation::Epd>().unwrap_err();
/// assert_eq!(error.to_string(), "EPD, at byte 29: the string has no closing quote");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("EPD, at byte {}: {kind}", span.start)]
pub struct EpdError {
    kind: EpdErrorKind,
    span: Range<usize>,
}

impl EpdError {
    pub(super) const fn new(kind: EpdErrorKind, span: Range<usize>) -> Self {
        Self { kind, span }
    }

    pub(super) fn in_position(error: FenError) -> Self {
        let (field, cause) = (error.field(), error.kind());
        Self::new(EpdErrorKind::Position { field, cause }, error.span())
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> EpdErrorKind {
        self.kind
    }

    /// The bytes of the line that are wrong; empty where something is missing.
    #[must_use]
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// The cause of an [`EpdError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EpdErrorKind {
    /// The position is malformed or cannot be played.
    #[error("{field}: {cause}")]
    Position {
        /// The field that is wrong.
        field: FenField,
        /// What is wrong with it.
        cause: FenErrorKind,
    },
    /// An operation does not begin with an opcode.
    #[error("expected an opcode: a letter, then letters, digits or underscores")]
    ExpectedOpcode,
    /// An opcode occurs a second time, and the reader is strict.
    #[error("the record already has an operation with this opcode")]
    RepeatedOpcode,
    /// More follows the only operand of an operation.
    #[error("expected a semicolon to end the operation")]
    ExpectedSemicolon,
    /// A quote is not closed.
    #[error("the string has no closing quote")]
    UnclosedString,
    /// The operand of `hmvc` or `fmvn` is not a move counter.
    #[error("expected a number that is not negative")]
    ExpectedCounter,
    /// An operand does not name exactly one legal move.
    #[error("{0}")]
    Move(SanError),
    /// The text goes on after a line end.
    #[error("a record is one line, but another follows")]
    SeveralLines,
}

/// Why [`Epd::set`](super::Epd::set) refuses an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OperationError {
    /// The opcode is malformed.
    #[error("an opcode is a letter, then letters, digits or underscores")]
    InvalidOpcode,
    /// One of the moves cannot be played.
    #[error("the operand at index {index} is illegal: {reason}")]
    IllegalMove {
        /// How many moves come before it.
        index: usize,
        /// Why it cannot.
        reason: IllegalMove,
    },
    /// The operands would not read back as they are.
    #[error(
        "the operands are not of a type that this opcode takes, or do not fit in one operation on one line"
    )]
    UnfitOperands,
}
