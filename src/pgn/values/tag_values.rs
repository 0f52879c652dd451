//! The values of tags: any text, dates and ratings.

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use super::{commands::whole, comment::on_one_line};
use crate::{Color, ParseValueError};

/// A tag's value that stays text: written as PGN, it reads back as the same value.
///
/// Quotes and backslashes are escaped on writing. A line end cannot be, so each becomes a space here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TagValue(String);

impl TagValue {
    /// The text, without escapes.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for TagValue {
    fn from(text: &str) -> Self {
        Self(on_one_line(text).into())
    }
}

impl From<String> for TagValue {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&String> for TagValue {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<Date> for TagValue {
    fn from(date: Date) -> Self {
        Self(date.to_string())
    }
}

impl From<Rating> for TagValue {
    fn from(rating: Rating) -> Self {
        Self(rating.to_string())
    }
}

impl fmt::Display for TagValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A date of which any part may be unknown, as in `1851.06.??`. The default is wholly unknown.
///
/// Dates order by year, month and day, an unknown part before any known one. Parsing also takes
/// `-` or `/` between the parts, and missing later parts; the year must come first.
///
/// ```
/// use skaki::pgn::Date;
///
/// let date: Date = "1851-06".parse()?;
/// assert_eq!((date.year(), date.month(), date.day()), (Some(1851), Some(6), None));
/// assert_eq!(date.to_string(), "1851.06.??");
/// # Ok::<(), skaki::ParseValueError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: Option<u16>,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// The date with these parts, if the calendar has such a day in a year of four digits.
    #[must_use]
    pub fn new(year: Option<u16>, month: Option<u8>, day: Option<u8>) -> Option<Self> {
        let may_leap =
            year.is_none_or(|year| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
        let days = match month {
            Some(2) => 28 + u8::from(may_leap),
            Some(4 | 6 | 9 | 11) => 30,
            None | Some(1..=12) => 31,
            Some(_) => return None,
        };
        let exists =
            year.is_none_or(|year| year <= 9999) && day.is_none_or(|day| (1..=days).contains(&day));
        exists.then_some(Self { year, month, day })
    }

    /// The year.
    #[must_use]
    pub const fn year(self) -> Option<u16> {
        self.year
    }

    /// The month, from 1.
    #[must_use]
    pub const fn month(self) -> Option<u8> {
        self.month
    }

    /// The day of the month, from 1.
    #[must_use]
    pub const fn day(self) -> Option<u8> {
        self.day
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().splitn(3, ['.', '-', '/']);
        let year = parts
            .next()
            .filter(|year| year.len() == 4 || is_unknown(year));
        Self::new(
            date_part(Some(year?))?,
            date_part(parts.next())?,
            date_part(parts.next())?,
        )
    }
}

fn is_unknown(part: &str) -> bool {
    part.bytes().all(|byte| byte == b'?')
}

/// Some programs write zeros for what they do not know.
fn date_part<T: FromStr>(part: Option<&str>) -> Option<Option<T>> {
    match part.filter(|part| !is_unknown(part) && part.bytes().any(|byte| byte != b'0')) {
        Some(digits) => whole(digits).map(Some),
        None => Some(None),
    }
}

impl FromStr for Date {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or(ParseValueError::expected(
            "a date such as 1851.06.21 or 1851.??.??",
        ))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.year {
            Some(year) => write!(f, "{year:04}")?,
            None => f.write_str("????")?,
        }
        [self.month, self.day]
            .into_iter()
            .try_for_each(|part| match part {
                Some(part) => write!(f, ".{part:02}"),
                None => f.write_str(".??"),
            })
    }
}

/// A player's rating, from a `WhiteElo` or `BlackElo` tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u16);

impl Rating {
    pub(in crate::pgn) const fn tag(player: Color) -> &'static str {
        match player {
            Color::White => "WhiteElo",
            Color::Black => "BlackElo",
        }
    }

    /// An unrated player has no tag, or one that is empty, `?`, `-` or `0`.
    pub(in crate::pgn) fn from_tag(value: Option<&str>) -> Result<Option<Self>, ParseValueError> {
        value
            .filter(|value| !value.chars().all(|c| matches!(c, '?' | '-' | '0' | ' ')))
            .map(str::parse)
            .transpose()
    }
}

impl FromStr for Rating {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        whole(text.trim())
            .map(Self)
            .ok_or(ParseValueError::expected("a rating such as 2450"))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
