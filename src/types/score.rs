use core::{cmp::Ordering, fmt, ops::Neg, str::FromStr};

use super::{Color, ParseValueError};

/// How a position stands: an advantage in centipawns, a forced mate, or a mate on the board.
///
/// Engines count from the side to move and PGN from White's, so a score is made and read with the
/// side named. It prints and parses from White's side, as `[%eval]` has it, and scores order from the
/// worst for White to the best. Negation swaps the colours.
///
/// ```
/// use skaki::{Color::{Black, White}, Score};
///
/// let score = Score::centipawns(Black, 25);
/// assert_eq!(score.centipawns_for(White), Some(-25));
/// assert_eq!(score.to_string(), "-0.25");
///
/// assert_eq!("#-3".parse(), Ok(Score::mate(Black, 3)));
/// assert!(Score::mated(Black) > Score::mate(White, 1));
/// assert!(Score::mate(White, 5) > Score::centipawns(White, 900));
/// ```
#[doc(alias = "PovScore")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Score(Kind);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    /// White's advantage.
    Centipawns(i32),
    /// `moves` is not zero, and fits an `i32` with White's sign.
    Mate {
        winner: Color,
        moves: u32,
    },
    Mated(Color),
}

impl Score {
    /// An advantage for `side` in hundredths of a pawn, or a disadvantage if it is negative.
    #[doc(alias = "Cp")]
    #[must_use]
    pub const fn centipawns(side: Color, advantage: i32) -> Self {
        Self(Kind::Centipawns(seen_by(side, advantage)))
    }

    /// `side` mates in so many moves, or is mated in so many if they are negative. As in UCI, zero
    /// means that `side` [has been mated](Self::mated).
    #[must_use]
    pub const fn mate(side: Color, moves: i32) -> Self {
        let moves = seen_by(side, moves);
        Self(match moves {
            0 => Kind::Mated(side),
            _ => Kind::Mate {
                winner: if moves > 0 {
                    Color::White
                } else {
                    Color::Black
                },
                moves: moves.unsigned_abs(),
            },
        })
    }

    /// `side` has been mated. It prints as `#0` if White has won, and as `#-0` if Black has.
    #[doc(alias = "MateGiven")]
    #[must_use]
    pub const fn mated(side: Color) -> Self {
        Self(Kind::Mated(side))
    }

    /// The advantage of `side` in hundredths of a pawn, unless the score is a mate.
    #[must_use]
    pub const fn centipawns_for(self, side: Color) -> Option<i32> {
        match self.0 {
            Kind::Centipawns(advantage) => Some(seen_by(side, advantage)),
            _ => None,
        }
    }

    /// The moves to mate: positive if `side` gives it, and negative if `side` suffers it. For a mate
    /// on the board it is zero, and [`winner`](Self::winner) tells whose it is.
    #[must_use]
    pub fn mate_for(self, side: Color) -> Option<i32> {
        match self.0 {
            Kind::Centipawns(_) => None,
            Kind::Mate { winner, moves } if winner == side => {
                Some(0i32.saturating_add_unsigned(moves))
            }
            Kind::Mate { moves, .. } => Some(0i32.saturating_sub_unsigned(moves)),
            Kind::Mated(_) => Some(0),
        }
    }

    /// The side that has mated or can force mate.
    #[must_use]
    pub fn winner(self) -> Option<Color> {
        match self.0 {
            Kind::Centipawns(_) => None,
            Kind::Mate { winner, .. } => Some(winner),
            Kind::Mated(loser) => Some(!loser),
        }
    }

    /// Whether `side` has been mated already.
    #[must_use]
    pub fn is_mated(self, side: Color) -> bool {
        self.0 == Kind::Mated(side)
    }

    /// A number that orders scores, with every mate beyond every advantage and a shorter one further out.
    fn rank(self) -> i64 {
        let (winner, moves) = match self.0 {
            Kind::Centipawns(advantage) => return advantage.into(),
            Kind::Mate { winner, moves } => (winner, moves),
            Kind::Mated(loser) => (!loser, 0),
        };
        i64::from(seen_by(winner, 1)) * (i64::MAX - i64::from(moves))
    }
}

/// Turns White's number into that of `side`, or back.
const fn seen_by(side: Color, number: i32) -> i32 {
    match side {
        Color::White => number,
        Color::Black => number.saturating_neg(),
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
        match self.0 {
            Kind::Centipawns(advantage) => Self::centipawns(Color::Black, advantage),
            Kind::Mate { winner, .. } => Self::mate(!winner, self.mate_for(winner).unwrap_or(0)),
            Kind::Mated(loser) => Self::mated(!loser),
        }
    }
}

/// Pawns with any number of decimals, to the nearest centipawn.
fn centipawns(text: &str) -> Option<i32> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (pawns, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if !pawns
        .bytes()
        .chain(decimals.bytes())
        .all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let digits = decimals.bytes().chain(*b"000").take(3);
    let millipawns = digits.fold(i64::from(pawns.parse::<u32>().ok()?), |sum, digit| {
        sum * 10 + i64::from(digit - b'0')
    });
    i32::try_from(sign * ((millipawns + 5) / 10)).ok()
}

impl FromStr for Score {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let score = match text.strip_prefix('#') {
            Some(mate) => mate.parse().ok().map(|moves| match moves {
                0 if !mate.starts_with('-') => Self::mated(Color::Black),
                moves => Self::mate(Color::White, moves),
            }),
            None => centipawns(text).map(|advantage| Self::centipawns(Color::White, advantage)),
        };
        score.ok_or(ParseValueError::expected("a score such as 0.25 or #-3"))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.rank() < 0 { "-" } else { "" };
        match self.0 {
            Kind::Centipawns(advantage) => {
                let size = advantage.unsigned_abs();
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)
            }
            Kind::Mate { moves, .. } => write!(f, "#{sign}{moves}"),
            Kind::Mated(_) => write!(f, "#{sign}0"),
        }
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Score({self})")
    }
}
