use core::{fmt, str::FromStr, time::Duration};

use super::syntax::{fraction, whole};
use crate::ParseValueError;

const NANO_PLACES: usize = 9;

/// A time as `[%clk]` and `[%emt]` write it: `1:05:09`, or `0:00:09.25`.
pub(in crate::pgn) struct Time(pub(in crate::pgn) Duration);

impl Time {
    /// The time cut to so many decimal `places`.
    pub(in crate::pgn) fn truncated(&self, places: u8) -> Self {
        let unit = 10u32.pow(NANO_PLACES.saturating_sub(places.into()) as u32);
        Self(Duration::new(
            self.0.as_secs(),
            self.0.subsec_nanos() / unit * unit,
        ))
    }
}

fn parse(text: &str) -> Option<Duration> {
    let (clock, decimals) = text.split_once('.').unwrap_or((text, ""));
    let seconds = clock.splitn(3, ':').try_fold(0u64, |sum, part| {
        sum.checked_mul(60)?.checked_add(whole(part.trim())?)
    });
    Some(Duration::new(seconds?, fraction(decimals, NANO_PLACES)?))
}

impl FromStr for Time {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).map(Self).ok_or(ParseValueError::expected(
            "a time such as 1:05:09 or 0:00:09.5",
        ))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.as_secs();
        write!(
            f,
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        )?;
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
