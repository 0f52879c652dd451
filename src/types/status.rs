use core::fmt;

use super::{Color, GameResult};

/// The plies without a capture or a pawn move that end a game under the 75-move rule.
pub(crate) const SEVENTY_FIVE_MOVES: u32 = 150;

/// Whether a position by itself ends the game, and how. Of several cases that apply, the first counts.
/// It prints as an English phrase.
///
/// A position has no history and makes no claim. Repetition, the fifty-move rule, other dead positions
/// and other rule sets are for `Game`.
///
/// ```
/// use skaki::{Board, Color, GameResult, Status};
///
/// let mut board = Board::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 30")?;
/// assert_eq!(board.status(), Status::Ongoing);
/// board.play_san("Ra8#")?;
/// assert_eq!(board.status(), Status::Checkmate { winner: Color::White });
/// assert_eq!(board.status().result(), Some(GameResult::WhiteWins));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("BoardStatus", "GameStatus"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The side to move is in check, and no move would end that.
    Checkmate {
        /// The side that gave mate.
        winner: Color,
    },
    /// An ending of a variant's own. No move is legal after it.
    #[cfg(feature = "variant")]
    Variant {
        /// What has happened.
        ending: super::Ending,
        /// What it scores.
        result: GameResult,
    },
    /// A draw: the side to move has no legal move, and is not in check.
    Stalemate,
    /// A draw: [neither side can win](crate::Playable::is_insufficient_material) with what it has.
    InsufficientMaterial,
    /// A draw: 75 moves by each side without a capture or a pawn move. Crazyhouse has no such rule.
    SeventyFiveMoves,
    /// The game goes on.
    Ongoing,
}

impl Status {
    /// The result, unless the game goes on.
    #[inline]
    #[must_use]
    pub const fn result(self) -> Option<GameResult> {
        match self {
            Self::Checkmate { winner } => Some(GameResult::won_by(winner)),
            #[cfg(feature = "variant")]
            Self::Variant { result, .. } => Some(result),
            Self::Stalemate | Self::InsufficientMaterial | Self::SeventyFiveMoves => {
                Some(GameResult::Draw)
            }
            Self::Ongoing => None,
        }
    }

    /// Whether there is a [`result`](Self::result).
    #[doc(alias = "is_game_over")]
    #[inline]
    #[must_use]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Ongoing)
    }

    /// The status of a position that has a legal move.
    #[inline]
    pub(crate) const fn with_moves(is_insufficient_material: bool, quiet_plies: u32) -> Self {
        if is_insufficient_material {
            Self::InsufficientMaterial
        } else if quiet_plies >= SEVENTY_FIVE_MOVES {
            Self::SeventyFiveMoves
        } else {
            Self::Ongoing
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Checkmate { .. } => "checkmate",
            #[cfg(feature = "variant")]
            Self::Variant { ending, .. } => return ending.fmt(f),
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient material",
            Self::SeventyFiveMoves => "the 75-move rule",
            Self::Ongoing => "ongoing",
        })
    }
}
