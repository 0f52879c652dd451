use core::fmt;

/// An ending of a variant's own, as opposed to checkmate, stalemate and the draws of standard chess.
/// It prints as an English phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Atomic: the loser's king has exploded.
    KingExploded,
    /// Antichess: the winner has no pieces left.
    NoPieces,
    /// Antichess: the winner has pieces, but no move.
    NoMoves,
    /// Three-check: the winner has given a third check.
    ThirdCheck,
    /// King of the hill: the winner's king stands in the centre.
    KingOnHill,
    /// Horde: Black has captured all of White's pieces.
    HordeCaptured,
    /// Racing kings: the winner's king alone has reached the eighth rank.
    RaceWon,
    /// Racing kings: both kings have reached the eighth rank, which is a draw.
    RaceTied,
}

impl Ending {
    /// One word for programs, which may be stored: `king-exploded`, `no-pieces`, `no-moves`,
    /// `third-check`, `king-on-hill`, `horde-captured`, `race-won` or `race-tied`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::KingExploded => "king-exploded",
            Self::NoPieces => "no-pieces",
            Self::NoMoves => "no-moves",
            Self::ThirdCheck => "third-check",
            Self::KingOnHill => "king-on-hill",
            Self::HordeCaptured => "horde-captured",
            Self::RaceWon => "race-won",
            Self::RaceTied => "race-tied",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::KingExploded => "the king exploded",
            Self::NoPieces => "no pieces left",
            Self::NoMoves => "no moves left",
            Self::ThirdCheck => "the third check",
            Self::KingOnHill => "the king reached the hill",
            Self::HordeCaptured => "the horde was captured",
            Self::RaceWon => "the king won the race",
            Self::RaceTied => "both kings finished the race",
        })
    }
}
