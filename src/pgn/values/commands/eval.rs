use core::{cmp::Ordering, fmt, ops::Neg, str::FromStr};

use super::digits::{fraction, whole};
use crate::ParseValueError;

/// How a position stands, from White's side.
///
/// Scores order from the worst for White to the best, so a shorter mate lies further out. Negation
/// swaps the sides.
///
/// ```
/// use skaki::pgn::Score;
///
/// assert!(Score::Mate(1) > Score::Mate(5) && Score::Mate(5) > Score::Centipawns(900));
/// assert_eq!(-Score::Mate(3), Score::Mate(-3));
/// assert_eq!(-Score::WHITE_HAS_MATED, Score::BLACK_HAS_MATED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// White's advantage in hundredths of a pawn.
    Centipawns(i32),
    /// Mate in so many moves: by White if positive, by Black if negative. Zero has no sign, so
    /// `#-0` is `-i32::MAX`: see [`BLACK_HAS_MATED`](Self::BLACK_HAS_MATED).
    Mate(i32),
}

impl Score {
    /// `#0`: the best score.
    pub const WHITE_HAS_MATED: Self = Self::Mate(0);
    /// `#-0`: the worst score.
    pub const BLACK_HAS_MATED: Self = Self::Mate(-i32::MAX);

    /// Who mates, if anybody; then what orders such scores.
    fn rank(self) -> (i8, i64) {
        match self {
            Self::BLACK_HAS_MATED => (-1, 0),
            Self::Mate(moves @ ..0) => (-1, -i64::from(moves)),
            Self::Centipawns(advantage) => (0, advantage.into()),
            Self::Mate(moves) => (1, -i64::from(moves)),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::WHITE_HAS_MATED => Self::BLACK_HAS_MATED,
            Self::BLACK_HAS_MATED => Self::WHITE_HAS_MATED,
            // With `-i32::MAX` taken, the two longest mates are each other's opposites.
            Self::Mate(moves @ (i32::MIN | i32::MAX)) => Self::Mate(!moves),
            Self::Mate(moves) => Self::Mate(-moves),
            Self::Centipawns(advantage) => Self::Centipawns(advantage.saturating_neg()),
        }
    }
}

/// An engine's opinion, as `[%eval]` writes it: `0.25`, `#-3`, or with a depth `0.25,18`.
///
/// A score is in pawns, except that a whole number with a depth is in centipawns: `25,18` is how
/// ChessBase writes `0.25,18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eval {
    /// The score.
    pub score: Score,
    /// How many plies deep the engine searched.
    pub depth: Option<u16>,
}

impl From<Score> for Eval {
    fn from(score: Score) -> Self {
        Self { score, depth: None }
    }
}

fn centipawns(text: &str) -> Option<i32> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (pawns, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let rounded = (fraction(decimals, 3)? + 5) / 10;
    i32::try_from(sign * (i64::from(whole::<u32>(pawns)?) * 100 + i64::from(rounded))).ok()
}

fn parse(text: &str) -> Option<Eval> {
    let (score, depth) = match text.split_once(',') {
        Some((score, depth)) => (score.trim(), Some(whole(depth.trim())?)),
        None => (text, None),
    };
    let score = match score.strip_prefix('#') {
        Some(moves) => match moves.parse().ok()? {
            0 if moves.starts_with('-') => Score::BLACK_HAS_MATED,
            moves => Score::Mate(moves),
        },
        None if depth.is_some() && !score.contains('.') => Score::Centipawns(score.parse().ok()?),
        None => Score::Centipawns(centipawns(score)?),
    };
    Some(Eval { score, depth })
}

impl FromStr for Eval {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).ok_or(ParseValueError::expected(
            "an evaluation such as 0.25, #-3 or 0.25,18",
        ))
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score {
            Score::BLACK_HAS_MATED => f.write_str("#-0")?,
            Score::Mate(moves) => write!(f, "#{moves}")?,
            Score::Centipawns(score) => {
                let (sign, size) = (if score < 0 { "-" } else { "" }, score.unsigned_abs());
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)?;
            }
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}
