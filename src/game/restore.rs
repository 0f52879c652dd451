//! The one way to put a game together from stored parts. It checks them without running any analysis,
//! so that a game opens with the same outcome in a release whose analysis is stronger.

use super::{Game, Outcome, Reason, Record, Rules, Scoresheet, record::ILLEGAL_MOVES_TO_FORFEIT};
use crate::{Color, Playable};

/// The part of a stored game that contradicts the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("the clock does not fit the moves")]
    Clock,
    #[error("the offers do not fit the moves")]
    Offers,
    #[error("the illegal moves do not fit the game")]
    IllegalMoves,
    #[error("the takeback offer does not fit the moves")]
    TakebackOffer,
    #[error("the outcome does not fit the game")]
    Outcome,
    #[error("the outcome does not fit the game: a flag has fallen")]
    Flag,
    #[error("the outcome does not fit the game: it must follow from the illegal moves")]
    Forfeit,
}

impl<P: Playable> Game<P> {
    /// The game that these parts make. Any ending that `sheet` has gives way to `outcome`.
    pub(crate) fn restore(
        mut sheet: Scoresheet<P>,
        mut record: Record,
        outcome: Option<Outcome>,
    ) -> Result<Self, Misfit> {
        record.check(&sheet, outcome)?;
        sheet.ending = outcome.map(|outcome| (outcome, sheet.plies()));
        let is_marked = core::mem::take(&mut record.is_marked_chess960);
        let game = Self { sheet, record };
        Ok(if is_marked {
            game.with_chess960()
        } else {
            game
        })
    }

    /// What [`restore`](Self::restore) takes, besides the outcome.
    pub(crate) fn parts(&self) -> (&Scoresheet<P>, &Record) {
        (&self.sheet, &self.record)
    }
}

impl Record {
    /// Whether this is the record of a game with these moves and this outcome.
    pub(crate) fn check<P: Playable>(
        &self,
        sheet: &Scoresheet<P>,
        outcome: Option<Outcome>,
    ) -> Result<(), Misfit> {
        let require = |holds: bool, misfit| holds.then_some(()).ok_or(misfit);
        let (plies, reason) = (sheet.plies(), outcome.map(Outcome::reason));
        let timing = self.timing.as_ref();
        let flagged = timing.and_then(|timing| timing.clock.flagged());
        let agrees_on_forfeit = |player| {
            self.has_forfeited_by_illegal_moves(player, &sheet.rules)
                == (reason == Some(Reason::IllegalMoves(player)))
        };
        require(
            timing.is_none_or(|timing| timing.fits(plies, sheet.turn)),
            Misfit::Clock,
        )?;
        require(self.offers_fit(plies), Misfit::Offers)?;
        require(self.offenses_fit(plies, &sheet.rules), Misfit::IllegalMoves)?;
        require(
            self.takeback_offer
                .is_none_or(|asker| sheet.has_moved(asker)),
            Misfit::TakebackOffer,
        )?;
        require(
            sheet.admits(outcome) && !(self.is_aborted && outcome.is_some()),
            Misfit::Outcome,
        )?;
        require(
            flagged.is_none_or(|player| reason == Some(Reason::Timeout(player))),
            Misfit::Flag,
        )?;
        require(
            Color::ALL.into_iter().all(agrees_on_forfeit),
            Misfit::Forfeit,
        )
    }

    /// Whether the offers are in order and within the game, at most one to a ply.
    fn offers_fit(&self, plies: usize) -> bool {
        self.offers.is_sorted_by(|(a, _), (b, _)| a < b)
            && self.offers.iter().all(|&(ply, _)| ply <= plies)
    }

    /// Whether the illegal moves are in order and within the game, and nothing follows a forfeit for them.
    fn offenses_fit(&self, plies: usize, rules: &Rules) -> bool {
        let came_last = |player| {
            self.illegal_move_count(player) == ILLEGAL_MOVES_TO_FORFEIT
                && self.offenses.last() == Some(&(plies, player))
        };
        self.offenses.is_sorted_by_key(|&(ply, _)| ply)
            && self.offenses.iter().all(|&(ply, _)| ply <= plies)
            && Color::ALL.into_iter().all(|player| {
                !self.has_forfeited_by_illegal_moves(player, rules) || came_last(player)
            })
    }
}

impl<P: Playable> Scoresheet<P> {
    /// Records a stored game's move. Only an ending that needs no analysis forbids it.
    #[cfg(feature = "serde")]
    pub(crate) fn replay(&mut self, mv: P::Move) -> Result<(), super::MoveError> {
        if let Some(outcome) = self.plain_ending() {
            return Err(super::MoveError::GameOver(outcome));
        }
        self.push(mv, self.board_after(mv)?);
        Ok(())
    }

    /// Whether a game with these moves can stand with `outcome`. What only the analysis could refute is believed.
    fn admits(&self, outcome: Option<Outcome>) -> bool {
        let plain = self.plain_ending();
        outcome == plain
            || outcome.is_some_and(|outcome| {
                let bare = outcome.without_draw_odds();
                outcome.is_coherent()
                    && self.rules.score(bare) == outcome
                    && self.could_end_so(bare, plain)
            })
    }

    fn could_end_so(&self, outcome: Outcome, plain: Option<Outcome>) -> bool {
        let (reason, by_analysis) = (outcome.reason(), self.board_to_analyze().is_some());
        let is_plain_loss = outcome.winner().is_some() && !outcome.is_unproved();
        // Under this name, release 0.1.0 judged a resignation like any other forfeit.
        let could_draw = self.rules.can_draw(reason) || self.rules == Rules::FIDE_ONLINE;
        match (reason, reason.forfeited_by()) {
            (Reason::DeadPosition, _) => by_analysis && self.board.has_legal_move(),
            _ if plain.is_some() => false,
            (Reason::Decision, _) => true,
            (Reason::Agreement, _) => {
                self.may_agree() || Color::ALL.into_iter().any(|side| self.offer_draws(side))
            }
            (_, None) => self.grounds_for_claims().reason() == Some(reason),
            _ if is_plain_loss && !self.rules.can_draw(reason) => true,
            _ if !could_draw => false,
            (_, Some(player)) if self.lacks_material(!player) => outcome.winner().is_none(),
            (_, Some(_)) => by_analysis || is_plain_loss,
        }
    }
}
