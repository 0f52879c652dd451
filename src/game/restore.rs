//! Checks on a game that is put together from a stored form, without running any analysis.

use super::{Game, Outcome, Reason, Scoresheet, actions::ILLEGAL_MOVES_TO_FORFEIT};
use crate::{Board, Color};

impl Outcome {
    /// Whether the reason can give this result in some position.
    pub(crate) fn is_coherent(self) -> bool {
        match (self.reason(), self.winner()) {
            (reason, Some(winner)) if reason.forfeited_by() == Some(!winner) => true,
            _ if self.is_unproved() => false,
            (Reason::Decision, _) => true,
            (reason, winner) => winner.is_some() == (reason == Reason::Checkmate),
        }
    }
}

impl Scoresheet {
    /// The ending that every release sees here, however strong its analysis.
    pub(crate) fn plain_ending(&self) -> Option<Outcome> {
        self.ending_if(Board::is_insufficient_material)
    }
}

impl Game {
    /// Whether this game, which has no outcome yet, can stand with `outcome`. What only the analysis
    /// could refute is believed.
    pub(crate) fn admits(&self, outcome: Option<Outcome>) -> bool {
        let reason = outcome.map(Outcome::reason);
        let flag = self
            .clock()
            .and_then(|clock| clock.flagged())
            .map(Reason::Timeout);
        let fits_offenses = Color::ALL.into_iter().all(|player| {
            self.has_forfeited_by_illegal_moves(player)
                == (reason == Some(Reason::IllegalMoves(player)))
        });
        (flag.is_none() || flag == reason)
            && fits_offenses
            && match (outcome, self.sheet.plain_ending()) {
                (Some(outcome), _) if !outcome.is_coherent() => false,
                (Some(outcome), plain) if plain != Some(outcome) => {
                    self.could_end_so(outcome, plain)
                }
                (outcome, plain) => outcome == plain,
            }
    }

    fn could_end_so(&self, outcome: Outcome, plain: Option<Outcome>) -> bool {
        let (reason, by_analysis) = (outcome.reason(), self.rules().uses_analysis());
        match (reason, reason.forfeited_by()) {
            (Reason::DeadPosition, _) => by_analysis && self.board().has_legal_move(),
            _ if plain.is_some() => false,
            (Reason::Decision, _) => true,
            (Reason::Agreement, _) => self.may_agree(),
            (_, None) => self.claims().reason() == Some(reason),
            (_, Some(_)) if !self.rules().can_draw(reason) => {
                outcome.winner().is_some() && !outcome.is_unproved()
            }
            (_, Some(player)) if !self.board().has_mating_material(!player) => {
                outcome.winner().is_none()
            }
            (_, Some(_)) => by_analysis || outcome.winner().is_some() && !outcome.is_unproved(),
        }
    }

    /// Whether the offers are in order and within the game, at most one to a ply.
    pub(crate) fn offers_fit(&self) -> bool {
        self.offers.is_sorted_by(|(a, _), (b, _)| a < b)
            && self.offers.iter().all(|&(ply, _)| ply <= self.plies())
    }

    /// Whether the illegal moves are in order and within the game, and nothing follows a forfeit for them.
    pub(crate) fn offenses_fit(&self) -> bool {
        let is_last_word = |player| {
            self.illegal_move_count(player) == ILLEGAL_MOVES_TO_FORFEIT
                && self.offenses.last() == Some(&(self.plies(), player))
        };
        self.offenses.is_sorted_by_key(|&(ply, _)| ply)
            && self.offenses.iter().all(|&(ply, _)| ply <= self.plies())
            && Color::ALL
                .into_iter()
                .all(|player| !self.has_forfeited_by_illegal_moves(player) || is_last_word(player))
    }
}
