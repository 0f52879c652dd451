//! The proofs that cut the search short, rationed so that they never starve it.

use crate::{
    board::Board,
    types::Color,
    winnability::{
        budget::Meter,
        mobility,
        outline::{Effort, Outlines, Stop},
    },
};

/// No proof is tried before the search has so many positions, as most mates are found sooner.
const HEAD_START: u64 = 500;
/// The nodes that outlines may use for each hundred positions of the search.
const OUTLINE_SHARE: u64 = 50;
/// The fewest nodes with which the first search of outlines is worth starting.
const FIRST_ALLOWANCE: u64 = 200;

pub(super) struct Prover {
    winner: Color,
    outlines: Outlines,
    /// The nodes that outlines have used.
    used: u64,
    /// The fewest nodes worth starting with. It is twice the last allowance that proved too small.
    least_allowance: u64,
}

impl Prover {
    pub(super) fn new(winner: Color) -> Self {
        Self {
            winner,
            outlines: Outlines::new(winner, Effort::Full),
            used: 0,
            least_allowance: FIRST_ALLOWANCE,
        }
    }

    /// The nodes that outlines may use now, in a search that holds so many `positions`.
    #[inline]
    pub(super) fn allowance(&self, positions: u64) -> u64 {
        let unused = (positions * OUTLINE_SHARE / 100).saturating_sub(self.used);
        if positions >= HEAD_START && unused >= self.least_allowance {
            unused
        } else {
            0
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
        // With no allowance, the outlines still tell what they have settled before.
        let allowance = self.allowance(positions);
        let before = meter.left();
        let proved = meter.lend(allowance, |meter| self.outlines.rule_out_mate(board, meter));
        self.used += before - meter.left();
        if matches!(proved, Err(Stop::Spent)) {
            self.least_allowance = self.least_allowance.max(2 * allowance);
        }
        proved
    }
}
