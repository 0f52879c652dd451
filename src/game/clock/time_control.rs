use alloc::{string::String, vec, vec::Vec};
use core::{fmt, str::FromStr, time::Duration};

use super::{Bonus, Period, TimeControlError, period::HALF_HOURGLASS};
use crate::ParseValueError;

/// How much time one player has: one period or several. The last is repeated if it has a number of moves.
///
/// It parses from and prints as PGN's `TimeControl` tag, in seconds: `300`, `180+2`,
/// `40/5400+30:1800+30`, `*60` (an hourglass of 30 seconds each). What PGN lacks is `300d5` for a
/// simple delay, `300b5` for a Bronstein delay, and `86400/move` for time that does not pile up.
/// Lichess's `3 days per move` and cutechess's `hg30` are read too. For minutes, there is [`from_minutes`](Self::from_minutes).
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
    /// For each period but the last, the player's moves by its end.
    ends: Vec<u64>,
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
        let (mut ends, mut end) = (Vec::new(), 0u64);
        for (period, moves) in (1..).zip(earlier.iter().map(Period::moves)) {
            let moves = moves.ok_or(TimeControlError::EndlessPeriod { period })?;
            end = end.saturating_add(moves.into());
            ends.push(end);
        }
        Ok(Self { periods, ends })
    }

    /// A control as players say it: `5+3` is five minutes, and three seconds more with each move.
    ///
    /// ```
    /// use skaki::game::TimeControl;
    ///
    /// assert_eq!(TimeControl::from_minutes(5, 3).to_string(), "300+3");
    /// ```
    #[must_use]
    pub fn from_minutes(minutes: u32, increment_seconds: u32) -> Self {
        let time = Duration::from_secs(60 * u64::from(minutes));
        let increment = Duration::from_secs(increment_seconds.into());
        Period::new(time)
            .with_bonus(Bonus::Increment(increment))
            .into()
    }

    /// The periods, in order.
    pub fn periods(&self) -> &[Period] {
        &self.periods
    }

    /// The kind of game that this makes, by the time for forty moves, as Lichess sorts them.
    ///
    /// ```
    /// use skaki::game::{Speed, TimeControl};
    ///
    /// assert_eq!("120+1".parse::<TimeControl>()?.speed(), Speed::Bullet);
    /// assert_eq!("120+2".parse::<TimeControl>()?.speed(), Speed::Blitz);
    /// # Ok::<(), skaki::game::TimeControlError>(())
    /// ```
    #[must_use]
    pub fn speed(&self) -> Speed {
        Speed::of_forty_moves(self.time_for(40))
    }

    /// The most time that a player's first `moves` moves bring, their bonuses included.
    pub(in crate::game) fn time_for(&self, moves: u64) -> Duration {
        (0..moves).fold(Duration::ZERO, |sum, made| {
            let (period, within) = self.period_after(made);
            let bonus = match period.bonus() {
                Bonus::Increment(time) | Bonus::Delay(time) | Bonus::Bronstein(time) => time,
                Bonus::None | Bonus::Hourglass | Bonus::PerMove => Duration::ZERO,
            };
            sum.saturating_add(period.time_before_move(within))
                .saturating_add(bonus)
        })
    }

    /// The period of a player who has made `moves` moves, and how many of them fell within it.
    pub(in crate::game) fn period_after(&self, moves: u64) -> (Period, u64) {
        let index = self.ends.partition_point(|&end| end <= moves);
        let within = moves - self.ends[..index].last().unwrap_or(&0);
        let period = self.periods[index];
        let repeated = period.moves().map(|length| within % u64::from(length));
        (period, repeated.unwrap_or(within))
    }

    pub(crate) fn has_hourglass(&self) -> bool {
        let is_hourglass = |period: &Period| period.bonus() == Bonus::Hourglass;
        self.periods.iter().any(is_hourglass)
    }
}

/// Version 1 of the stored forms gives each player's time after an hourglass's `*`. This respells
/// such a text for the parser.
pub(crate) fn respell_stored(text: &str) -> String {
    text.replace('*', HALF_HOURGLASS)
}

impl From<Period> for TimeControl {
    fn from(period: Period) -> Self {
        Self {
            periods: vec![period],
            ends: Vec::new(),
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

/// PGN's `?` (unknown) and `-` (untimed), and cutechess's `inf`, are not time controls, and give an error.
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

/// How fast a game is, by the time that each player has for forty moves. The limits are Lichess's.
///
/// It prints as its name in small letters, and parses in any case, so Lichess's `ultraBullet` too.
/// A faster one is less than a slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Speed {
    /// Under 30 seconds.
    UltraBullet,
    /// Under 3 minutes.
    Bullet,
    /// Under 8 minutes.
    Blitz,
    /// Under 25 minutes.
    Rapid,
    /// Under 6 hours.
    Classical,
    /// Longer.
    Correspondence,
}

impl Speed {
    /// In the order of their stored numbers.
    pub(crate) const NAMES: [(&str, Self); 6] = [
        ("ultrabullet", Self::UltraBullet),
        ("bullet", Self::Bullet),
        ("blitz", Self::Blitz),
        ("rapid", Self::Rapid),
        ("classical", Self::Classical),
        ("correspondence", Self::Correspondence),
    ];

    fn of_forty_moves(time: Duration) -> Self {
        match time.as_secs() {
            0..30 => Self::UltraBullet,
            30..180 => Self::Bullet,
            180..480 => Self::Blitz,
            480..1500 => Self::Rapid,
            1500..21_600 => Self::Classical,
            _ => Self::Correspondence,
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].0)
    }
}

impl FromStr for Speed {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let named = Self::NAMES
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text));
        named
            .map(|(_, speed)| speed)
            .ok_or(ParseValueError::expected("a speed, such as blitz"))
    }
}
