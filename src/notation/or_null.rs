//! The null move, for protocols and databases that have one.

use core::{fmt, str::FromStr};

use super::{San, SanError, UciError, UciMove, is_blank, is_dash};
use crate::{board::IllegalMove, playable::Playable};

/// A [`San`] or a [`UciMove`], or the null move, which prints as `--` or `0000`.
///
/// A [`Move`](crate::Move) is never null, so a pass is `None` here, and [`Board::play_null`](crate::Board::play_null) plays it.
///
/// ```
/// use skaki::{Board, San, UciMove, notation::OrNull};
///
/// let mut board = Board::default();
/// let mut written = Vec::new();
/// for text in ["e2e4", "0000"] {
///     let mv = text.parse::<OrNull<UciMove>>()?.resolve(&board)?;
///     written.push(OrNull::from(mv.map(|mv| board.san(mv))).to_string());
///     match mv {
///         Some(mv) => board.play(mv)?,
///         None => board.play_null()?,
///     }
/// }
/// assert_eq!(written, ["e4", "--"]);
/// assert_eq!("Z0".parse(), Ok(OrNull::<San>::NULL));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("null_move", "0000"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OrNull<T>(Option<T>);

impl<T> OrNull<T> {
    /// The null move.
    pub const NULL: Self = Self(None);

    /// The move, unless it is null.
    #[must_use]
    pub fn get(self) -> Option<T> {
        self.0
    }
}

/// `None` is the null move.
impl<T> From<Option<T>> for OrNull<T> {
    fn from(mv: Option<T>) -> Self {
        Self(mv)
    }
}

impl OrNull<San> {
    /// The legal move that this names in `position`, or `None` for the null move.
    ///
    /// # Errors
    ///
    /// As [`San::resolve`]. The null move is illegal in check.
    pub fn resolve<P: Playable>(self, position: &P) -> Result<Option<P::Move>, SanError> {
        match self.0 {
            Some(san) => san.resolve(position).map(Some),
            None => Ok(pass(*position)?),
        }
    }
}

impl OrNull<UciMove> {
    /// The legal move that this names in `position`, or `None` for the null move.
    ///
    /// # Errors
    ///
    /// As [`UciMove::resolve`]. The null move is illegal in check.
    pub fn resolve<P: Playable>(self, position: &P) -> Result<Option<P::Move>, IllegalMove> {
        match self.0 {
            Some(uci) => uci.resolve(position).map(Some),
            None => pass(*position),
        }
    }
}

fn pass<P: Playable>(mut position: P) -> Result<Option<P::Move>, IllegalMove> {
    position.play_null().map(|()| None)
}

/// Reads the null move as `--`, `---`, `Z0`, `0000`, `@@@@`, `<>` or `null`.
impl FromStr for OrNull<San> {
    type Err = SanError;

    fn from_str(text: &str) -> Result<Self, SanError> {
        let word = text.trim_matches(is_blank);
        let is_dashes = word.chars().all(is_dash) && matches!(word.chars().count(), 2 | 3);
        if is_dashes || matches!(word, "Z0" | "0000" | "@@@@" | "<>" | "null") {
            Ok(Self::NULL)
        } else {
            text.parse().map(Some).map(Self)
        }
    }
}

impl FromStr for OrNull<UciMove> {
    type Err = UciError;

    fn from_str(text: &str) -> Result<Self, UciError> {
        match text.parse() {
            Err(UciError::NullMove) => Ok(Self::NULL),
            parsed => parsed.map(Some).map(Self),
        }
    }
}

impl fmt::Display for OrNull<San> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.as_ref().map_or("--", San::as_str))
    }
}

impl fmt::Display for OrNull<UciMove> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(uci) => uci.fmt(f),
            None => f.pad("0000"),
        }
    }
}
