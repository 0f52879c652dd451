use core::{fmt, str::FromStr};

use super::commands::whole;
use crate::ParseValueError;

/// A numeric annotation glyph: `$1` is a good move (`!`), `$14` a slight advantage for White.
///
/// ```
/// use skaki::pgn::Nag;
///
/// assert_eq!(Nag::BLUNDER, Nag::new(4));
/// assert_eq!(Nag::BLUNDER.to_string(), "$4");
/// assert_eq!(Nag::BLUNDER.symbol(), Some("??"));
/// assert_eq!(["$4", "??"].map(str::parse), [Ok(Nag::BLUNDER); 2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nag(u8);

/// The signs that people write for glyphs. The first for each number is the usual one.
const SIGNS: [(&str, u8); 47] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("‼", 3),
    ("??", 4),
    ("⁇", 4),
    ("!?", 5),
    ("⁉", 5),
    ("?!", 6),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⩲", 14),
    ("+=", 14),
    ("+/=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("=/+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
    ("+--", 20),
    ("--+", 21),
    ("⨀", 22),
    ("⊙", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("=/∞", 44),
    ("=∞", 44),
    ("∞/=", 44),
    ("~=", 44),
    ("=~", 44),
    ("⇆", 132),
    ("⇄", 132),
    ("⨁", 138),
    ("∆", 140),
    ("Δ", 140),
    ("△", 140),
    ("⌓", 142),
    ("N", 146),
    ("TN", 146),
];

impl Nag {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The glyph that PGN writes as `$number`.
    #[must_use]
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The number after the `$`.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The sign that books print for this glyph, if it has a well-known one.
    #[must_use]
    pub fn symbol(self) -> Option<&'static str> {
        SIGNS
            .iter()
            .find(|&&(_, number)| number == self.0)
            .map(|&(sign, _)| sign)
    }

    pub(in crate::pgn) fn signs() -> impl Iterator<Item = (&'static str, Self)> {
        SIGNS.iter().map(|&(sign, number)| (sign, Self(number)))
    }
}

#[cfg(feature = "uci")]
impl From<crate::uci::Judgement> for Nag {
    fn from(judgement: crate::uci::Judgement) -> Self {
        match judgement {
            crate::uci::Judgement::Inaccuracy => Self::DUBIOUS,
            crate::uci::Judgement::Mistake => Self::MISTAKE,
            crate::uci::Judgement::Blunder => Self::BLUNDER,
        }
    }
}

/// Reads `$14`, or a sign such as `!?`, `+=` or `±`.
impl FromStr for Nag {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let nag = match text.strip_prefix('$') {
            Some(digits) => whole(digits).map(Self),
            None => Self::signs().find_map(|(sign, nag)| (sign == text).then_some(nag)),
        };
        nag.ok_or(ParseValueError::expected(
            "a glyph from $0 to $255, or a sign such as !?",
        ))
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
