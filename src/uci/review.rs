//! Lichess's measures of play, as in `WinPercent` of scalachess, and `AccuracyPercent` and `Advice` of lila.

use alloc::vec::Vec;
use core::fmt;

use crate::{ByColor, Color, Score};

/// The advantage in centipawns beyond which a win is no likelier. A mate counts as this.
const DECISIVE: i32 = 1000;

/// The chance of a win in percent, by the logistic curve that Lichess fitted to its games.
fn chance(centipawns: i32) -> f64 {
    100.0 / (1.0 + libm::exp(-0.003_682_08 * f64::from(centipawns)))
}

impl Score {
    /// The chance that `side` wins, in percent, by Lichess's formula. A draw counts as half a win, so the two
    /// sides' chances add up to 100. Ten pawns or more, and any mate, give about 97.5.
    ///
    /// ```
    /// use skaki::{Color, Score};
    ///
    /// let pawn_up = Score::centipawns(Color::White, 100);
    /// assert_eq!(pawn_up.win_chance(Color::White).round(), 59.0);
    /// ```
    #[doc(alias("win_percent", "expectation"))]
    #[must_use]
    pub fn win_chance(self, side: Color) -> f64 {
        let mate = if self.winner() == Some(side) {
            DECISIVE
        } else {
            -DECISIVE
        };
        chance(
            self.centipawns_for(side)
                .unwrap_or(mate)
                .clamp(-DECISIVE, DECISIVE),
        )
    }
}

/// How bad a move is, by Lichess's rules. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Judgement {
    /// `?!`: it costs 5 points of [win chance](Score::win_chance) or more.
    Inaccuracy,
    /// `?`: 10 points or more.
    Mistake,
    /// `??`: 15 points or more.
    Blunder,
}

impl Judgement {
    /// Judges a move by the scores before and after it. `None` is a good move.
    ///
    /// To allow a forced mate, or to let one slip, is a blunder. If the side that would mate leads by more
    /// than seven pawns without it, that is a mistake; by ten, an inaccuracy. A slower mate is no fault.
    ///
    /// Lichess never faults the engine's own best move, whatever a later search says of it, so leave that one out.
    ///
    /// ```
    /// use skaki::{Color, uci::Judgement};
    ///
    /// let judgement = Judgement::of(Color::Black, "0.20".parse()?, "1.50".parse()?);
    /// assert_eq!(judgement, Some(Judgement::Mistake));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn of(mover: Color, before: Score, after: Score) -> Option<Self> {
        let lead_without_mate = match (before.centipawns_for(mover), after.centipawns_for(mover)) {
            // Unlike `win_chance`, Lichess does not cap the advantage here.
            (Some(before), Some(after)) => {
                return match chance(before) - chance(after) {
                    15.0.. => Some(Self::Blunder),
                    10.0.. => Some(Self::Mistake),
                    5.0.. => Some(Self::Inaccuracy),
                    _ => None,
                };
            }
            _ if before.winner() == Some(!mover) || after.winner() == Some(mover) => return None,
            (Some(before), None) => before.saturating_neg(),
            (None, after) => after.unwrap_or(0),
        };
        Some(match lead_without_mate {
            DECISIVE.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        })
    }

    /// `?!`, `?` or `??`. For PGN, a judgement converts into a `Nag`.
    #[must_use]
    pub const fn glyph(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// A move's accuracy from 0 to 100, by Lichess's formula. It falls with the [win chance](Score::win_chance)
/// that the move gives away: 5 points leave about 81, and 20 points about 41.
#[must_use]
pub fn move_accuracy(mover: Color, before: Score, after: Score) -> f64 {
    /// Lichess's allowance for the engine's own errors.
    const BONUS: f64 = 1.0;
    let loss = (before.win_chance(mover) - after.win_chance(mover)).max(0.0);
    let fitted =
        103.166_810_071_164_9 * libm::exp(-0.043_544_153_867_539_51 * loss) - 3.166_924_740_191_411;
    (fitted + BONUS).clamp(0.0, 100.0)
}

/// Each player's accuracy over a game from 0 to 100, by Lichess's formula; `None` for one who made no move.
///
/// `scores` has the score of the starting position, in which `first_mover` is to move, and then the score after
/// each move. Lichess takes 0.15 for the standard start. The result is halfway between two means of the
/// [moves' accuracies](move_accuracy): one that gives more weight to sharp stretches of the game, and the
/// harmonic mean, in which one blunder counts for much.
#[must_use]
pub fn game_accuracy(first_mover: Color, scores: &[Score]) -> ByColor<Option<f64>> {
    let chances = Vec::from_iter(scores.iter().map(|score| score.win_chance(Color::White)));
    let plies = scores.len().saturating_sub(1);
    let width = (plies / 10).clamp(2, 8);
    ByColor::from_fn(|player| {
        let (mut moves, mut reciprocals, mut weights, mut weighted) = (0.0, 0.0, 0.0, 0.0);
        for ply in (usize::from(player != first_mover)..plies).step_by(2) {
            let accuracy = move_accuracy(player, scores[ply], scores[ply + 1]);
            // The stretch ends with this move, except for the first few, which share the opening one.
            let stretch = &chances[(ply + 2).saturating_sub(width)..][..width];
            let weight = standard_deviation(stretch).clamp(0.5, 12.0);
            moves += 1.0;
            reciprocals += 1.0 / accuracy.max(1.0);
            weights += weight;
            weighted += weight * accuracy;
        }
        (moves > 0.0).then(|| f64::midpoint(weighted / weights, moves / reciprocals).min(100.0))
    })
}

fn standard_deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    libm::sqrt(
        values
            .iter()
            .map(|value| (value - mean) * (value - mean))
            .sum::<f64>()
            / count,
    )
}
