use alloc::{vec, vec::Vec};
use core::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use super::seconds::Seconds;

/// How much time one player has: one period or several. The last is repeated if it has a number of moves.
///
/// It parses from and prints as PGN's `TimeControl` tag, in seconds: `300`, `180+2`,
/// `40/5400+30:1800+30`, `*60` (an hourglass). PGN has no delays; they are `300d5` for a simple
/// and `300b5` for a Bronstein delay.
///
/// ```
/// use std::time::Duration;
/// use skaki::game::{Bonus, Period, TimeControl};
///
/// let increment = Bonus::Increment(Duration::from_secs(30));
/// let control = TimeControl::new([
///     Period::new(Duration::from_secs(90 * 60)).with_moves(40).with_bonus(increment),
///     Period::new(Duration::from_secs(30 * 60)).with_bonus(increment),
/// ])?;
/// assert_eq!(control, "40/5400+30:1800+30".parse()?);
/// # Ok::<(), skaki::game::TimeControlError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    /// At least one, and all but the last have a number of moves.
    periods: Vec<Period>,
}

/// An allowance of time, for some moves or for the rest of the game. What is not used carries over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Period {
    time: Duration,
    moves: Option<NonZeroU32>,
    bonus: Bonus,
}

/// What a player gains with each move of a [`Period`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bonus {
    /// Nothing: sudden death.
    #[default]
    None,
    /// This much is added after each move (Fischer).
    Increment(Duration),
    /// The clock waits this long before it starts to run down.
    Delay(Duration),
    /// The clock runs down at once; after the move, the time used is given back, up to this much.
    Bronstein(Duration),
    /// The time that the player uses goes to the opponent.
    Hourglass,
}

/// Why periods or a text do not make a [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeControlError {
    /// There is no period.
    #[error("a time control needs at least one period")]
    Empty,
    /// A period lasts for the rest of the game, yet another follows it.
    #[error(
        "period {period} of the time control needs a number of moves, since another follows it"
    )]
    EndlessPeriod {
        /// Its number, from 1.
        period: usize,
    },
    /// A period is misspelt.
    #[error(
        "period {period} of the time control is not in seconds like 300, 180+2, 40/7200, 300d5, 300b5 or *60"
    )]
    Malformed {
        /// Its number, from 1.
        period: usize,
    },
}

impl Period {
    /// `time` for the rest of the game, with no bonus.
    pub const fn new(time: Duration) -> Self {
        Self {
            time,
            moves: None,
            bonus: Bonus::None,
        }
    }

    /// Makes the period end after so many of the player's moves; 0 means the rest of the game.
    pub const fn with_moves(self, moves: u32) -> Self {
        Self {
            moves: NonZeroU32::new(moves),
            ..self
        }
    }

    /// Sets what each move gains.
    pub const fn with_bonus(self, bonus: Bonus) -> Self {
        Self { bonus, ..self }
    }

    /// The time that is added when the period begins.
    #[must_use]
    pub const fn time(&self) -> Duration {
        self.time
    }

    /// How many of the player's moves it lasts, unless it lasts for the rest of the game.
    #[must_use]
    pub fn moves(&self) -> Option<u32> {
        self.moves.map(NonZeroU32::get)
    }

    /// What each move gains.
    #[must_use]
    pub const fn bonus(&self) -> Bonus {
        self.bonus
    }

    fn parse(text: &str) -> Option<Self> {
        let (moves, text) = match text.split_once('/') {
            Some((moves, rest)) => (Some(moves.trim().parse().ok()?), rest),
            None => (None, text),
        };
        let seconds = |text: &str| text.parse().ok().map(|Seconds(time)| time);
        let (time, bonus) = if let Some(time) = text.trim_start().strip_prefix('*') {
            (time, Bonus::Hourglass)
        } else if let Some((time, increment)) = text.split_once('+') {
            (time, Bonus::Increment(seconds(increment)?))
        } else if let Some((time, delay)) = text.split_once(['d', 'D']) {
            (time, Bonus::Delay(seconds(delay)?))
        } else if let Some((time, delay)) = text.split_once(['b', 'B']) {
            (time, Bonus::Bronstein(seconds(delay)?))
        } else {
            (text, Bonus::None)
        };
        Some(Self {
            time: seconds(time)?,
            moves,
            bonus,
        })
    }
}

/// Writes one field of PGN's `TimeControl` tag.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        let time = Seconds(self.time);
        match self.bonus {
            Bonus::None => write!(f, "{time}"),
            Bonus::Increment(increment) => write!(f, "{time}+{}", Seconds(increment)),
            Bonus::Delay(delay) => write!(f, "{time}d{}", Seconds(delay)),
            Bonus::Bronstein(delay) => write!(f, "{time}b{}", Seconds(delay)),
            Bonus::Hourglass => write!(f, "*{time}"),
        }
    }
}

impl FromStr for Period {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        Self::parse(text).ok_or(TimeControlError::Malformed { period: 1 })
    }
}

impl TimeControl {
    /// These periods, in the order in which they are played. For just one, there is `From<Period>`.
    ///
    /// # Errors
    ///
    /// There is none, or one before the last has no number of moves.
    pub fn new(periods: impl IntoIterator<Item = Period>) -> Result<Self, TimeControlError> {
        let periods: Vec<_> = periods.into_iter().collect();
        let (_, earlier) = periods.split_last().ok_or(TimeControlError::Empty)?;
        match earlier.iter().position(|period| period.moves.is_none()) {
            Some(index) => Err(TimeControlError::EndlessPeriod { period: index + 1 }),
            None => Ok(Self { periods }),
        }
    }

    /// The periods, in order.
    pub fn periods(&self) -> &[Period] {
        &self.periods
    }

    /// The period of a player who has made `moves` moves, and how many of them fell within it.
    pub(super) fn period_after(&self, mut moves: u64) -> (Period, u64) {
        let mut current = self.periods[0];
        for &next in &self.periods[1..] {
            match current
                .moves()
                .and_then(|length| moves.checked_sub(length.into()))
            {
                Some(rest) => (current, moves) = (next, rest),
                None => break,
            }
        }
        (
            current,
            current
                .moves()
                .map_or(moves, |length| moves % u64::from(length)),
        )
    }
}

impl From<Period> for TimeControl {
    fn from(period: Period) -> Self {
        Self {
            periods: vec![period],
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, period) in self.periods.iter().enumerate() {
            write!(f, "{}{period}", if index == 0 { "" } else { ":" })?;
        }
        Ok(())
    }
}

/// PGN's `?` (unknown) and `-` (untimed) are not time controls, and give an error.
impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let parse =
            |(period, field)| Period::parse(field).ok_or(TimeControlError::Malformed { period });
        Self::new(
            (1..)
                .zip(text.split(':'))
                .map(parse)
                .collect::<Result<Vec<_>, _>>()?,
        )
    }
}
