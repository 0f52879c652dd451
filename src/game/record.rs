//! All that a game holds besides its scoresheet, and the checks on a stored one. They run no analysis,
//! so that a game opens with the same outcome in a release whose analysis is stronger.

use alloc::vec::Vec;

use super::{Outcome, Reason, Rules, Scoresheet, Timing};
use crate::{Color, Playable};

const ILLEGAL_MOVES_TO_FORFEIT: usize = 2;

/// It may hold anything: [`Game::restore`](super::Game::restore) checks it against the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) timing: Option<Timing>,
    /// Each ply count at which a draw offer last stood, in order, with the player who made it.
    pub(crate) offers: Vec<(usize, Color)>,
    /// Each penalised illegal move, in order: the ply count then, and the player.
    pub(crate) offenses: Vec<(usize, Color)>,
    /// The player who has asked for a takeback since the last move.
    pub(crate) takeback_offer: Option<Color>,
    pub(crate) is_aborted: bool,
    /// Whether the game is Chess960 although its start does not show it.
    pub(crate) is_marked_chess960: bool,
}

impl Record {
    pub(super) fn illegal_move_count(&self, player: Color) -> usize {
        let offenders = self.offenses.iter().map(|&(_, offender)| offender);
        offenders.filter(|&offender| offender == player).count()
    }

    pub(super) fn has_forfeited_by_illegal_moves(&self, player: Color, rules: &Rules) -> bool {
        rules.illegal_moves_lose() && self.illegal_move_count(player) >= ILLEGAL_MOVES_TO_FORFEIT
    }
}

/// The part of a stored game that contradicts the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Contradiction {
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

impl Record {
    /// Whether this is the record of a game with these moves and this outcome.
    pub(crate) fn check<P: Playable>(
        &self,
        sheet: &Scoresheet<P>,
        outcome: Option<Outcome>,
    ) -> Result<(), Contradiction> {
        let require = |holds: bool, contradiction| holds.then_some(()).ok_or(contradiction);
        let (plies, reason) = (sheet.plies(), outcome.map(Outcome::reason));
        let timing = self.timing.as_ref();
        let flagged = timing.and_then(|timing| timing.clock.flagged());
        let agrees_on_forfeit = |player| {
            self.has_forfeited_by_illegal_moves(player, &sheet.rules)
                == (reason == Some(Reason::IllegalMoves(player)))
        };
        require(
            timing.is_none_or(|timing| timing.fits(plies, sheet.turn)),
            Contradiction::Clock,
        )?;
        require(self.offers_fit(plies), Contradiction::Offers)?;
        require(
            self.offenses_fit(plies, &sheet.rules),
            Contradiction::IllegalMoves,
        )?;
        require(
            self.takeback_offer
                .is_none_or(|asker| sheet.has_moved(asker)),
            Contradiction::TakebackOffer,
        )?;
        require(
            sheet.admits(outcome) && !(self.is_aborted && outcome.is_some()),
            Contradiction::Outcome,
        )?;
        require(
            flagged.is_none_or(|player| match reason {
                Some(Reason::Agreement) => self.offer_saves(player, sheet),
                _ => reason == Some(Reason::Timeout(player)),
            }),
            Contradiction::Flag,
        )?;
        require(
            Color::ALL.into_iter().all(agrees_on_forfeit),
            Contradiction::Forfeit,
        )
    }

    /// Whether the fall of `player`'s flag accepts a draw that the opponent has on offer.
    pub(super) fn offer_saves<P: Playable>(&self, player: Color, sheet: &Scoresheet<P>) -> bool {
        sheet.rules.lichess_conventions()
            && sheet.may_agree()
            && self.offers.last() == Some(&(sheet.plies(), !player))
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
            (Reason::DeadPosition, _) => {
                let is_fortress = self.knows_fortresses() && self.board.is_insufficient_material();
                (by_analysis || is_fortress) && self.board.has_legal_move()
            }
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
