//! All that a game holds besides its scoresheet.

use alloc::vec::Vec;

use super::{Rules, Timing};
use crate::Color;

pub(super) const ILLEGAL_MOVES_TO_FORFEIT: usize = 2;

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
