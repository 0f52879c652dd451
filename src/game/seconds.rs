use core::{fmt, str::FromStr, time::Duration};

use crate::ParseValueError;

const NANO_PLACES: usize = 9;

/// A time as exact decimal seconds: `300`, or `0.25`.
#[derive(Clone, Copy)]
pub(crate) struct Seconds(pub(crate) Duration);

fn parse(text: &str) -> Option<Duration> {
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
        let time = parse(text.trim()).map(Self);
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
