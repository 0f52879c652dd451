use core::{fmt, ops::Range};

use super::FenRepairs;
use crate::{board::SetupError, types::Rank};

/// Why a text is not a FEN, or not that of a playable position, and where.
///
/// ```
/// use skaki::{Board, notation::FenField};
///
/// let error = "4k3/8/8/8/8/8/4X3/4K3 w - - 0 1".parse::<Board>().unwrap_err();
/// assert_eq!((error.field(), error.span()), (FenField::Placement, 15..16));
/// assert_eq!(error.to_string(), "FEN placement, at byte 15: unexpected 'X'");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError {
    kind: FenErrorKind,
    field: FenField,
    span: Range<usize>,
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, field, span } = self;
        write!(f, "FEN {field}, at byte {}: {kind}", span.start)
    }
}

impl core::error::Error for FenError {}

impl FenError {
    #[cold]
    pub(super) const fn new(kind: FenErrorKind, field: FenField, span: Range<usize>) -> Self {
        Self { kind, field, span }
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> FenErrorKind {
        self.kind
    }

    /// The field that is wrong.
    #[must_use]
    pub const fn field(&self) -> FenField {
        self.field
    }

    /// The bytes of the text that are wrong; empty where something is missing.
    #[must_use]
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// The cause of a [`FenError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenErrorKind {
    /// There is no text.
    Empty,
    /// A character has no meaning in its field.
    UnexpectedCharacter(char),
    /// There are not eight ranks.
    RankCount(usize),
    /// A rank does not have eight squares.
    RankLength {
        /// That rank.
        rank: Rank,
        /// How many it has.
        squares: usize,
    },
    /// The side to move is not `w` or `b`.
    ExpectedTurn,
    /// The en passant field is not a square or `-`.
    ExpectedSquare,
    /// A counter is not a number.
    ExpectedNumber,
    /// Text follows the FEN.
    TrailingText,
    /// The reader was asked not to make the repair that the text needs.
    NeedsRepair(FenRepairs),
    /// The FEN is well formed, but its position cannot be played.
    Unplayable(SetupError),
    /// The pockets' bracket is not closed at the field's end.
    UnclosedPockets,
    /// The board and the pockets hold too many pieces.
    #[non_exhaustive]
    PocketsTooFull {
        /// The most that they may hold.
        limit: usize,
    },
    /// The checks are not two numbers from 0 to 3.
    ExpectedChecks,
}

impl fmt::Display for FenErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "the text is empty"),
            Self::UnexpectedCharacter(found) => write!(f, "unexpected {found:?}"),
            Self::RankCount(count) => write!(f, "expected 8 ranks, found {count}"),
            Self::RankLength { rank, squares } => {
                write!(f, "rank {rank} has {squares} squares, not 8")
            }
            Self::ExpectedTurn => write!(f, "expected w or b"),
            Self::ExpectedSquare => write!(f, "expected a square or -"),
            Self::ExpectedNumber => write!(f, "expected a number"),
            Self::TrailingText => write!(
                f,
                "more text follows; a position with operations is EPD, which `Epd` reads"
            ),
            Self::NeedsRepair(repairs) => write!(f, "{repairs}"),
            Self::Unplayable(reason) => write!(f, "{reason}"),
            Self::UnclosedPockets => write!(f, "expected ] after the pockets"),
            Self::PocketsTooFull { limit } => {
                write!(f, "the board and the pockets hold more than {limit} pieces")
            }
            Self::ExpectedChecks => write!(
                f,
                "expected the checks that remain, as in 3+2, or those given, as in +0+1"
            ),
        }
    }
}

impl core::error::Error for FenErrorKind {}

/// One of the fields of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenField {
    /// Where the pieces stand.
    Placement,
    /// The side to move.
    Turn,
    /// The castling rights.
    Castling,
    /// The en passant square.
    EnPassant,
    /// The plies since the last capture or pawn move.
    HalfmoveClock,
    /// The move number.
    FullmoveNumber,
    /// The pockets of crazyhouse.
    Pockets,
    /// The counters of three-check.
    Checks,
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Placement => "placement",
            Self::Turn => "side to move",
            Self::Castling => "castling rights",
            Self::EnPassant => "en passant square",
            Self::HalfmoveClock => "halfmove clock",
            Self::FullmoveNumber => "move number",
            Self::Pockets => "pockets",
            Self::Checks => "checks",
        })
    }
}
