use core::fmt;

use crate::Color;
#[cfg(feature = "variant")]
use crate::variant::Ending;

/// Why a game ended. The numbers are articles of the FIDE Laws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move is mated (5.1.1).
    Checkmate,
    /// The side to move has no legal move and is not in check (5.2.1).
    Stalemate,
    /// Neither side can mate (5.2.2), or in a variant win, for want of material or otherwise.
    DeadPosition,
    /// The position occurred for the fifth time (9.6.1).
    FivefoldRepetition,
    /// Each side made 75 moves without progress (9.6.2).
    SeventyFiveMoves,
    /// The position occurred for the third time: claimed (9.2), or automatic under some rules.
    ThreefoldRepetition,
    /// Each side made fifty moves without progress: claimed (9.3), or automatic under some rules.
    FiftyMoves,
    /// The players agreed to a draw (5.2.3).
    Agreement,
    /// This player resigned (5.1.2).
    Resignation(Color),
    /// This player's flag fell (6.9).
    Timeout(Color),
    /// This player completed a second illegal move (7.5.5).
    IllegalMoves(Color),
    /// The arbiter decided the result, perhaps on a stated [ground](crate::game::Outcome::ground).
    Decision,
    /// A variant's own ending.
    #[cfg(feature = "variant")]
    Variant(Ending),
}

impl Reason {
    /// All but the variants' own.
    pub(crate) const STANDARD: [Self; 15] = [
        Self::Checkmate,
        Self::Stalemate,
        Self::DeadPosition,
        Self::FivefoldRepetition,
        Self::SeventyFiveMoves,
        Self::ThreefoldRepetition,
        Self::FiftyMoves,
        Self::Agreement,
        Self::Resignation(Color::White),
        Self::Resignation(Color::Black),
        Self::Timeout(Color::White),
        Self::Timeout(Color::Black),
        Self::IllegalMoves(Color::White),
        Self::IllegalMoves(Color::Black),
        Self::Decision,
    ];

    /// One word for programs: `checkmate`, `stalemate`, `dead`, `fivefold`, `seventyfive`, `threefold`,
    /// `fifty`, `agreement`, `resignation`, `timeout`, `illegal`, `decision` or `variant`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::DeadPosition => "dead",
            Self::FivefoldRepetition => "fivefold",
            Self::SeventyFiveMoves => "seventyfive",
            Self::ThreefoldRepetition => "threefold",
            Self::FiftyMoves => "fifty",
            Self::Agreement => "agreement",
            Self::Resignation(_) => "resignation",
            Self::Timeout(_) => "timeout",
            Self::IllegalMoves(_) => "illegal",
            Self::Decision => "decision",
            #[cfg(feature = "variant")]
            Self::Variant(_) => "variant",
        }
    }

    /// The player who forfeited the game, and so lost it unless the opponent could not mate.
    #[must_use]
    pub const fn forfeited_by(self) -> Option<Color> {
        match self {
            Self::Resignation(player) | Self::Timeout(player) | Self::IllegalMoves(player) => {
                Some(player)
            }
            _ => None,
        }
    }
}

/// Writes a phrase, such as `fivefold repetition` or `white resigned`.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Checkmate | Self::Stalemate | Self::Agreement => self.name(),
            Self::DeadPosition => "neither side can mate",
            Self::FivefoldRepetition => "fivefold repetition",
            Self::SeventyFiveMoves => "the 75-move rule",
            Self::ThreefoldRepetition => "threefold repetition",
            Self::FiftyMoves => "the fifty-move rule",
            Self::Resignation(player) => return write!(f, "{player} resigned"),
            Self::Timeout(player) => return write!(f, "{player} ran out of time"),
            Self::IllegalMoves(player) => return write!(f, "{player} made a second illegal move"),
            Self::Decision => "the arbiter's decision",
            #[cfg(feature = "variant")]
            Self::Variant(ending) => return ending.fmt(f),
        })
    }
}

/// Why an arbiter [decided](crate::game::Game::decide_on) a game. It prints as an English phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// A player did not come, left, or lost the connection.
    Abandonment,
    /// A player broke the rules of play or of the event.
    Infraction,
    /// Something unforeseen stopped the game.
    Emergency,
    /// A player died.
    Death,
    /// The engines' scores were level, or hopeless, for long enough.
    Score,
    /// The game reached the greatest length allowed.
    Length,
    /// A tablebase knows the result.
    Tablebase,
}

impl Ground {
    /// In the order of their stored numbers.
    pub(crate) const ALL: [Self; 7] = [
        Self::Abandonment,
        Self::Infraction,
        Self::Emergency,
        Self::Death,
        Self::Score,
        Self::Length,
        Self::Tablebase,
    ];

    /// One word for programs: `abandonment`, `infraction`, `emergency`, `death`, `score`, `length` or `tablebase`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Abandonment => "abandonment",
            Self::Infraction => "infraction",
            Self::Emergency => "emergency",
            Self::Death => "death",
            Self::Score => "score",
            Self::Length => "length",
            Self::Tablebase => "tablebase",
        }
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Abandonment => "abandonment",
            Self::Infraction => "an infraction of the rules",
            Self::Emergency => "an emergency",
            Self::Death => "a player's death",
            Self::Score => "the engines' scores",
            Self::Length => "the game's length",
            Self::Tablebase => "the tablebase",
        })
    }
}

bitflags::bitflags! {
    /// The draws that may be claimed. It prints as `none`, `threefold`, `fifty` or `threefold+fifty`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Claims: u8 {
        /// The position has occurred at least three times (FIDE's article 9.2).
        const THREEFOLD = 1;
        /// Each side has made at least fifty moves without progress (9.3).
        const FIFTY_MOVES = 1 << 1;
    }
}

impl Claims {
    /// The reason that a claim gives the game's end.
    pub(crate) fn reason(self) -> Option<Reason> {
        if self.contains(Self::THREEFOLD) {
            Some(Reason::ThreefoldRepetition)
        } else {
            self.contains(Self::FIFTY_MOVES)
                .then_some(Reason::FiftyMoves)
        }
    }
}

impl fmt::Display for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["none", "threefold", "fifty", "threefold+fifty"];
        f.pad(names[usize::from((*self & Self::all()).bits())])
    }
}
