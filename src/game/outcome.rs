use core::fmt;

use crate::{Color, GameResult};

/// How a game ended: the result, and the reason for it. It prints as an English phrase.
///
/// ```
/// use skaki::{Color, Game, GameResult, game::Reason};
///
/// let mut game = Game::from_board("4k3/8/8/8/8/8/8/3QK3 w - - 0 1".parse()?);
/// let outcome = game.time_out(Color::White)?;
/// assert_eq!((outcome.result(), outcome.reason()), (GameResult::Draw, Reason::Timeout(Color::White)));
/// assert_eq!(outcome.to_string(), "draw: white ran out of time, but black cannot mate");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    result: GameResult,
    reason: Reason,
    is_unproved: bool,
}

/// Why a game ended. The numbers are articles of the FIDE Laws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move is mated (5.1.1).
    Checkmate,
    /// The side to move has no legal move and is not in check (5.2.1).
    Stalemate,
    /// Neither side can mate, for want of material or otherwise (5.2.2).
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
    /// The arbiter decided the result.
    Decision,
}

impl Reason {
    pub(crate) const ALL: [Self; 15] = [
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
    /// `fifty`, `agreement`, `resignation`, `timeout`, `illegal` or `decision`.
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
        })
    }
}

impl Outcome {
    pub(crate) const fn new(result: GameResult, reason: Reason) -> Self {
        Self {
            result,
            reason,
            is_unproved: false,
        }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        Self::new(GameResult::Draw, reason)
    }

    pub(crate) const fn unproved(self) -> Self {
        Self {
            is_unproved: true,
            ..self
        }
    }

    /// The score.
    #[must_use]
    pub const fn result(self) -> GameResult {
        self.result
    }

    /// The side that won, unless the game was drawn.
    #[must_use]
    pub const fn winner(self) -> Option<Color> {
        self.result.winner()
    }

    /// Why the game ended.
    #[must_use]
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// Whether a forfeit stands as a loss only because the analysis spent its
    /// [budget](super::Rules::budget) without learning whether the winner could have mated.
    #[must_use]
    pub const fn is_unproved(self) -> bool {
        self.is_unproved
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.winner(), self.reason.forfeited_by()) {
            (Some(winner), _) if self.is_unproved => {
                write!(
                    f,
                    "{winner} wins: {} (unproved that {winner} could mate)",
                    self.reason
                )
            }
            (Some(winner), _) => write!(f, "{winner} wins: {}", self.reason),
            (None, Some(player)) => write!(f, "draw: {}, but {} cannot mate", self.reason, !player),
            (None, None) => write!(f, "draw: {}", self.reason),
        }
    }
}
