use core::{fmt, str::FromStr};

use super::{fraction, whole};
use crate::ParseValueError;

/// How a position stands, from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// White's advantage in hundredths of a pawn.
    Centipawns(i32),
    /// Mate in so many moves: by White if positive, by Black if negative.
    Mate(i32),
}

/// An engine's opinion, as `[%eval]` writes it: `0.25`, `#-3`, or with a depth `0.25,18`.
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
        Some(moves) => Score::Mate(moves.parse().ok()?),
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
            Score::Mate(moves) => write!(f, "#{moves}")?,
            Score::Centipawns(score) => {
                let (sign, size) = (if score < 0 { "-" } else { "" }, score.unsigned_abs());
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)?;
            }
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}
