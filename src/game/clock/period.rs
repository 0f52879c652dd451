use core::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use crate::ParseValueError;

const PER_MOVE: &str = "/move";
/// cutechess's prefix for an hourglass, before each player's time. PGN's `*` comes before both players'.
pub(in crate::game) const HALF_HOURGLASS: &str = "hg";
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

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
    /// The time that the player uses goes to the opponent. The period's time is each player's half.
    Hourglass,
    /// Each move has the period's time afresh, and what it leaves is lost, as in correspondence chess.
    PerMove,
}

/// Why periods or a text do not make a [`TimeControl`](crate::game::TimeControl).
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
        "period {period} of the time control is not in seconds like 300, 180+2, 40/7200, 300d5, 300b5, *60 or 86400/move"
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

    /// The time that is added before a move, when `within` moves of the period have been made.
    pub(in crate::game) fn time_before_move(&self, within: u64) -> Duration {
        if within == 0 || self.bonus == Bonus::PerMove {
            self.time
        } else {
            Duration::ZERO
        }
    }

    pub(in crate::game) fn increment(&self) -> Duration {
        match self.bonus {
            Bonus::Increment(increment) => increment,
            _ => Duration::ZERO,
        }
    }

    pub(in crate::game) fn parse(text: &str) -> Option<Self> {
        if let Some(time) = days_per_move(text) {
            return Some(Self::new(time).with_bonus(Bonus::PerMove));
        }
        let per_move = text.trim_end().strip_suffix(PER_MOVE);
        let text = per_move.unwrap_or(text);
        let (moves, text) = match text.split_once('/') {
            Some((moves, rest)) => (Some(moves.trim().parse().ok()?), rest),
            None => (None, text),
        };
        let seconds = |text: &str| text.parse().ok().map(|Seconds(time)| time);
        let total = text.trim_start().strip_prefix('*');
        let (time, bonus) = if per_move.is_some() {
            (text, Bonus::PerMove)
        } else if let Some(time) = total.or(text.trim_start().strip_prefix(HALF_HOURGLASS)) {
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
            time: seconds(time)? / if total.is_some() { 2 } else { 1 },
            moves,
            bonus,
        })
    }
}

/// Reads Lichess's `3 days per move`.
fn days_per_move(text: &str) -> Option<Duration> {
    let mut words = text.split_whitespace();
    let days: u64 = words.next()?.parse().ok()?;
    let fits = matches!(words.next(), Some("day" | "days")) && words.eq(["per", "move"]);
    let seconds = days.checked_mul(SECONDS_PER_DAY).filter(|_| fits)?;
    Some(Duration::from_secs(seconds))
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
            Bonus::Hourglass => match self.time.checked_mul(2) {
                Some(total) => write!(f, "*{}", Seconds(total)),
                None => write!(f, "{HALF_HOURGLASS}{time}"),
            },
            Bonus::PerMove => write!(f, "{time}{PER_MOVE}"),
        }
    }
}

impl FromStr for Period {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        Self::parse(text).ok_or(TimeControlError::Malformed { period: 1 })
    }
}

const NANO_PLACES: usize = 9;

/// A time as exact decimal seconds: `300`, or `0.25`.
#[derive(Clone, Copy)]
pub(crate) struct Seconds(pub(crate) Duration);

fn parse_seconds(text: &str) -> Option<Duration> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number(whole) || !is_number(decimals) {
        return None;
    }
    let scale = 10u32.pow(NANO_PLACES.checked_sub(decimals.len())? as u32);
    Some(Duration::new(
        whole.parse().ok()?,
        decimals.parse::<u32>().ok()? * scale,
    ))
}

impl FromStr for Seconds {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let time = parse_seconds(text.trim()).map(Self);
        time.ok_or(ParseValueError::expected("seconds such as 300 or 0.25"))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.as_secs())?;
        let (mut decimals, mut places) = (self.0.subsec_nanos(), NANO_PLACES);
        if decimals == 0 {
            return Ok(());
        }
        while decimals % 10 == 0 {
            (decimals, places) = (decimals / 10, places - 1);
        }
        write!(f, ".{decimals:0places$}")
    }
}
