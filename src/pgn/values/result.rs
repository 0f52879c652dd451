//! A game's result as its record gives it.

use core::{fmt, str::FromStr};

use super::chars::{byte_at, skip_blanks, skip_text};
use crate::{GameResult, ParseValueError};

/// The token that ends a game with this result.
pub(in crate::pgn) fn marker_text(result: Option<GameResult>) -> &'static str {
    result.map_or("*", GameResult::as_str)
}

/// A recorded result: one of PGN's four, or an arbiter's score that a [`GameResult`] cannot hold,
/// such as `0-0` for a double forfeit, `1/2-0`, `+:-` or `1F-0F`. The default is `*`.
///
/// An arbiter's score prints as it was written. It ends a game only where the `Result` tag agrees,
/// since `0-0` is also castling and `+/-` an evaluation.
///
/// ```
/// use skaki::pgn::Reader;
///
/// let game = Reader::new().stream("[Result \"0-0\"] 1. e4 e5 0-0").next().unwrap();
/// assert_eq!(game.recorded_result().as_str(), "0-0");
/// assert_eq!((game.result(), game.tokens().count()), (None, 2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RecordedResult(Form);

const LONGEST: usize = 22;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Form {
    #[default]
    Unknown,
    Known(GameResult),
    Other {
        text: [u8; LONGEST],
        len: u8,
    },
}

impl RecordedResult {
    /// The result of the play. `None` for `*`, and for an arbiter's score.
    #[must_use]
    pub const fn result(self) -> Option<GameResult> {
        match self.0 {
            Form::Known(result) => Some(result),
            Form::Unknown | Form::Other { .. } => None,
        }
    }

    /// Whether it is `1-0`, `0-1`, `1/2-1/2` or `*`.
    #[must_use]
    pub const fn is_standard(self) -> bool {
        !matches!(self.0, Form::Other { .. })
    }

    /// The text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Form::Other { text, len } => {
                str::from_utf8(&text[..usize::from(*len)]).unwrap_or_default()
            }
            _ => marker_text(self.result()),
        }
    }

    fn other(source: &str) -> Option<Self> {
        ArbitersScore::filling(source.as_bytes())?;
        let (mut text, len) = ([0; LONGEST], source.len() as u8);
        text.get_mut(..source.len())?
            .copy_from_slice(source.as_bytes());
        Some(Self(Form::Other { text, len }))
    }
}

impl From<GameResult> for RecordedResult {
    fn from(result: GameResult) -> Self {
        Self(Form::Known(result))
    }
}

impl From<Option<GameResult>> for RecordedResult {
    fn from(result: Option<GameResult>) -> Self {
        result.map(Self::from).unwrap_or_default()
    }
}

impl FromStr for RecordedResult {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim_ascii() {
            "*" => Some(Self::default()),
            text => (text.parse::<GameResult>().ok().map(Self::from)).or_else(|| Self::other(text)),
        }
        .ok_or(ParseValueError::expected(
            "a result such as 1-0, 1/2-1/2, *, 0-0 or +:-",
        ))
    }
}

impl fmt::Display for RecordedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for RecordedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RecordedResult({self})")
    }
}

/// Each spelling of one player's score, and its plain form. `F` is a forfeit.
const POINTS: [(&str, char); 11] = [
    ("1/2", '½'),
    ("½", '½'),
    ("0.5", '½'),
    ("0,5", '½'),
    ("1", '1'),
    ("0", '0'),
    ("+", '+'),
    ("--", '-'),
    ("-", '-'),
    ("=", '='),
    ("F", 'F'),
];

/// One player's points, with any letter after them that says how they came about.
type Points = (char, Option<u8>);

/// What an arbiter's score says, however it is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pgn) struct ArbitersScore(Points, Points);

impl ArbitersScore {
    /// The one that can be mistaken for castling.
    pub(in crate::pgn) const ZERO_ZERO: Self = Self(('0', None), ('0', None));

    /// The score that is all of `text`, but for spaces around it.
    pub(in crate::pgn) fn filling(text: &[u8]) -> Option<Self> {
        let text = text.trim_ascii();
        let found = Self::readings(text, 0).find(|&(_, end)| end == text.len());
        // A byte of Windows-1252 can take three in UTF-8.
        let grows = str::from_utf8(text).map_or(3, |_| 1);
        found
            .filter(|_| text.len() * grows <= LONGEST)
            .map(|(score, _)| score)
    }

    /// Each score that the text at `at` starts with, and the offset after it.
    pub(in crate::pgn) fn readings(bytes: &[u8], at: usize) -> impl Iterator<Item = (Self, usize)> {
        let bytes = &bytes[..bytes.len().min(at + LONGEST)];
        let pairs = points(bytes, at).flat_map(move |(white, end)| {
            // Only signs may stand together with nothing between them.
            let is_sign = matches!(white, ('+' | '-', None));
            let starts = ["-", "--", ":", "/"]
                .into_iter()
                .filter_map(move |sign| skip_text(bytes, skip_blanks(bytes, end), sign))
                .map(move |after| skip_blanks(bytes, after))
                .chain(is_sign.then_some(end));
            starts
                .flat_map(move |start| points(bytes, start))
                .map(move |(black, end)| (Self(white, black), end))
        });
        pairs.filter(|(Self(white, black), _)| {
            let is_result = matches!((white.0, black.0), ('1', '0') | ('0', '1') | ('½', '½'));
            !is_result || white.1.or(black.1).is_some()
        })
    }
}

fn points(bytes: &[u8], at: usize) -> impl Iterator<Item = (Points, usize)> {
    POINTS.iter().filter_map(move |&(text, points)| {
        let end = skip_text(bytes, at, text)?;
        let letter = Some(byte_at(bytes, end).to_ascii_uppercase())
            .filter(|letter| b"FKUZ".contains(letter));
        Some(((points, letter), end + usize::from(letter.is_some())))
    })
}
