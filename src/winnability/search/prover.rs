//! The proofs that cut the search short, rationed so that they never starve it.

use crate::{
    board::Board,
    types::Color,
    winnability::{
        budget::Meter,
        mobility,
        outline::{Outlines, Promotions, Stop},
    },
};

/// No proof is tried before the search has so many positions, as most mates are found sooner.
const HEAD_START: u64 = 500;
/// The nodes that outlines may use for each hundred positions of the search.
const OUTLINE_SHARE: u64 = 50;
/// The least that is worth lending to the first search of outlines.
const FIRST_STAKE: u64 = 200;

pub(super) struct Prover {
    winner: Color,
    outlines: Outlines,
    /// The nodes that outlines have used.
    used: u64,
    /// The least that is worth lending. It doubles past each loan that proved too small.
    stake: u64,
}

impl Prover {
    pub(super) fn new(winner: Color) -> Self {
        Self {
            winner,
            outlines: Outlines::new(winner, Promotions::Follow),
            used: 0,
            stake: FIRST_STAKE,
        }
    }

    /// Tries to prove that no line from `board` mates, for a search that holds so many `positions`.
    pub(super) fn rule_out_mate(
        &mut self,
        board: &Board,
        positions: u64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if positions < HEAD_START {
            return Err(Stop::Spent);
        }
        if mobility::rules_out_mate(board, self.winner) {
            return Ok(());
        }
        let savings = (positions * OUTLINE_SHARE / 100).saturating_sub(self.used);
        // Without a loan, the outlines still tell what they have settled before.
        let loan = if savings >= self.stake { savings } else { 0 };
        let before = meter.left();
        let proved = meter.lend(loan, |meter| self.outlines.rule_out_mate(board, meter));
        self.used += before - meter.left();
        if matches!(proved, Err(Stop::Spent)) {
            self.stake = self.stake.max(2 * loan);
        }
        proved
    }
}
