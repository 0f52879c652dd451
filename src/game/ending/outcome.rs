use core::fmt;

use super::{Ground, Reason};
use crate::{Color, GameResult};

/// How a game ended: the result, and the reason for it. It prints as an English phrase.
///
/// ```
/// use skaki::{Color, Game, GameResult, game::Reason};
///
/// let mut game = Game::from_fen("4k3/8/8/8/8/8/8/3QK3 w - - 0 1")?;
/// let outcome = game.time_out(Color::White)?;
/// assert_eq!((outcome.result(), outcome.reason()), (GameResult::Draw, Reason::Timeout(Color::White)));
/// assert_eq!(outcome.to_string(), "draw: white ran out of time, but black cannot mate");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    result: GameResult,
    reason: Reason,
    ground: Option<Ground>,
    is_unproved: bool,
    is_by_draw_odds: bool,
}

impl Outcome {
    pub(crate) const fn new(result: GameResult, reason: Reason) -> Self {
        Self {
            result,
            reason,
            ground: None,
            is_unproved: false,
            is_by_draw_odds: false,
        }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        Self::new(GameResult::Draw, reason)
    }

    pub(crate) const fn decided(result: GameResult, ground: Ground) -> Self {
        Self {
            ground: Some(ground),
            ..Self::new(result, Reason::Decision)
        }
    }

    pub(crate) const fn unproved(self) -> Self {
        Self {
            is_unproved: true,
            ..self
        }
    }

    /// This draw as a win for `winner`.
    pub(crate) const fn by_draw_odds(self, winner: Color) -> Self {
        Self {
            result: GameResult::won_by(winner),
            is_by_draw_odds: true,
            ..self
        }
    }

    /// What it would be if nobody had draw odds.
    pub(crate) const fn without_draw_odds(self) -> Self {
        if !self.is_by_draw_odds {
            return self;
        }
        Self {
            result: GameResult::Draw,
            is_by_draw_odds: false,
            ..self
        }
    }

    /// The player whose flag fall ended the game.
    pub(crate) const fn flagged(self) -> Option<Color> {
        match self.reason {
            Reason::Timeout(player) => Some(player),
            _ => None,
        }
    }

    /// Whether the reason can give this result in some position.
    pub(crate) fn is_coherent(self) -> bool {
        match (self.reason, self.without_draw_odds().winner()) {
            (reason, Some(winner)) if reason.forfeited_by() == Some(!winner) => true,
            _ if self.is_unproved => false,
            (Reason::Decision, _) => true,
            #[cfg(feature = "variant")]
            (Reason::Variant(ending), winner) => {
                winner.is_none() == (ending == crate::variant::Ending::RaceTied)
            }
            (reason, winner) => winner.is_some() == (reason == Reason::Checkmate),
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

    /// The ground of an arbiter's [decision](Reason::Decision), if one was stated.
    #[must_use]
    pub const fn ground(self) -> Option<Ground> {
        self.ground
    }

    /// Whether a forfeit stands as a loss only because the analysis spent its
    /// [budget](crate::game::Rules::budget) without learning whether the winner could have mated.
    #[must_use]
    pub const fn is_unproved(self) -> bool {
        self.is_unproved
    }

    /// Whether the game was drawn, and counts as a win because the winner had [draw odds](crate::game::Rules::draw_odds).
    #[must_use]
    pub const fn is_by_draw_odds(self) -> bool {
        self.is_by_draw_odds
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) if self.is_by_draw_odds => write!(f, "{winner} wins on draw odds")?,
            Some(winner) => write!(f, "{winner} wins")?,
            None => f.write_str("draw")?,
        }
        write!(f, ": {}", self.reason)?;
        match (self.reason.forfeited_by(), self.ground) {
            (Some(player), _) if self.is_unproved => {
                write!(f, " (unproved that {} could mate)", !player)
            }
            (Some(player), _) if self.without_draw_odds().winner().is_none() => {
                write!(f, ", but {} cannot mate", !player)
            }
            (_, Some(ground)) => write!(f, " ({ground})"),
            _ => Ok(()),
        }
    }
}
