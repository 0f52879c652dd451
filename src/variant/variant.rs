use core::{fmt, str::FromStr};

use crate::types::ParseValueError;

/// A game that a [`Position`](super::Position) can be part of. It prints as its [`name`](Self::name).
///
/// `FromStr` and serde read the names that sites and programs use, in any case and with any punctuation:
/// those of Lichess and its API, `UCI_Variant`, cutechess, chess.com and FICS.
/// `suicide`, `giveaway` and `losers` are other games than antichess, and are refused. So are
/// `chess960` and `fromPosition`, which name a start and not a game: read its FEN as `Standard`.
///
/// ```
/// use skaki::variant::Variant;
///
/// assert_eq!("3-Check".parse(), Ok(Variant::ThreeCheck));
/// assert_eq!(Variant::KingOfTheHill.to_string(), "king-of-the-hill");
/// assert!("bughouse".parse::<Variant>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Standard chess, or Chess960.
    #[default]
    Standard,
    /// Captured pieces change sides, and can be dropped on the board.
    Crazyhouse,
    /// A capture explodes the pieces around it. Exploding the enemy king wins.
    Atomic,
    /// Capturing is compulsory, and the side with no move wins.
    Antichess,
    /// Giving a third check wins.
    ThreeCheck,
    /// Bringing the king to the centre wins.
    KingOfTheHill,
    /// White has 36 pawns and no king, and Black wins by capturing them all.
    Horde,
    /// No check is allowed, and the first king on the eighth rank wins.
    RacingKings,
}

impl Variant {
    /// Every variant, standard chess first.
    pub const ALL: &'static [Self] = &[
        Self::Standard,
        Self::Crazyhouse,
        Self::Atomic,
        Self::Antichess,
        Self::ThreeCheck,
        Self::KingOfTheHill,
        Self::Horde,
        Self::RacingKings,
    ];

    /// One word for programs, which may be stored: `standard`, `crazyhouse`, `atomic`, `antichess`,
    /// `three-check`, `king-of-the-hill`, `horde` or `racing-kings`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Crazyhouse => "crazyhouse",
            Self::Atomic => "atomic",
            Self::Antichess => "antichess",
            Self::ThreeCheck => "three-check",
            Self::KingOfTheHill => "king-of-the-hill",
            Self::Horde => "horde",
            Self::RacingKings => "racing-kings",
        }
    }

    pub(super) const fn has_castling(self) -> bool {
        !matches!(self, Self::Antichess | Self::RacingKings)
    }

    /// The key in Lichess's API, such as `threeCheck`.
    #[must_use]
    pub const fn lichess_key(self) -> &'static str {
        match self {
            Self::ThreeCheck => "threeCheck",
            Self::KingOfTheHill => "kingOfTheHill",
            Self::RacingKings => "racingKings",
            _ => self.name(),
        }
    }

    /// The value of an engine's `UCI_Variant` option, such as `3check`.
    #[doc(alias = "uci_variant")]
    #[must_use]
    pub const fn uci_name(self) -> &'static str {
        match self {
            Self::Standard => "chess",
            Self::ThreeCheck => "3check",
            Self::KingOfTheHill => "kingofthehill",
            Self::RacingKings => "racingkings",
            _ => self.name(),
        }
    }

    /// The value of PGN's `Variant` tag, as Lichess writes it.
    #[must_use]
    pub const fn pgn_name(self) -> &'static str {
        match self {
            Self::Standard => "Standard",
            Self::Crazyhouse => "Crazyhouse",
            Self::Atomic => "Atomic",
            Self::Antichess => "Antichess",
            Self::ThreeCheck => "Three-check",
            Self::KingOfTheHill => "King of the Hill",
            Self::Horde => "Horde",
            Self::RacingKings => "Racing Kings",
        }
    }
}

/// In small letters, with only their letters and digits.
const SPELLINGS: [(&str, Variant); 17] = [
    ("standard", Variant::Standard),
    ("chess", Variant::Standard),
    ("crazyhouse", Variant::Crazyhouse),
    ("zh", Variant::Crazyhouse),
    ("atomic", Variant::Atomic),
    ("atomicchess", Variant::Atomic),
    ("antichess", Variant::Antichess),
    ("threecheck", Variant::ThreeCheck),
    ("threechecks", Variant::ThreeCheck),
    ("threecheckchess", Variant::ThreeCheck),
    ("3check", Variant::ThreeCheck),
    ("3checks", Variant::ThreeCheck),
    ("kingofthehill", Variant::KingOfTheHill),
    ("koth", Variant::KingOfTheHill),
    ("horde", Variant::Horde),
    ("hordechess", Variant::Horde),
    ("racingkings", Variant::RacingKings),
];

impl FromStr for Variant {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let letters = text
            .chars()
            .filter(|c| c.is_alphanumeric())
            .map(|c| c.to_ascii_lowercase());
        SPELLINGS
            .into_iter()
            .find_map(|(spelling, variant)| letters.clone().eq(spelling.chars()).then_some(variant))
            .ok_or(ParseValueError::expected(
                "a variant: standard, crazyhouse, atomic, antichess, three-check, king-of-the-hill, horde or racing-kings",
            ))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
