//! Tells cheaply that a game's last position is all that a judge needs.
//!
//! A position from which a move was played is no mate or stalemate, and one that is dead stays so.
//! That leaves repetitions and long quiet stretches, which few games have. The screen may raise a
//! false alarm, and then the game is judged move by move.

use alloc::vec::Vec;

use crate::{
    Bitboard, Playable,
    game::{DrawRule, FIFTY_MOVES, MateTest, Outcome, Reason, Rules, SHORTEST_CYCLE},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Screen {
    /// Each position's occupied squares, which recur when the position does.
    occupancies: Vec<Bitboard>,
    /// How many earlier occurrences could end the game.
    recurrences: u32,
}

impl Screen {
    /// Begins a game, and tells whether the screen's reasoning holds for it and its start passes.
    pub(super) fn begin(&mut self, start: &impl Playable, rules: &Rules) -> bool {
        self.occupancies.clear();
        self.recurrences = match rules.repetition() {
            DrawRule::Automatic => 2,
            _ => 4,
        };
        start.as_standard().is_some()
            && rules.en_passant()
            && rules.pawn_resets_count()
            && self.passes(start)
    }

    /// Takes the next position, which passes unless a repetition or the count of moves may end the game in it.
    #[inline(always)]
    pub(super) fn passes(&mut self, board: &impl Playable) -> bool {
        self.occupancies.push(board.occupied());
        let quiet_plies = board.halfmove_clock();
        quiet_plies < SHORTEST_CYCLE * self.recurrences || self.is_fresh(quiet_plies)
    }

    fn is_fresh(&self, quiet_plies: u32) -> bool {
        let same_turn = self.occupancies.iter().rev().step_by(2);
        let occurrences = same_turn
            .take(quiet_plies as usize / 2 + 1)
            .filter(|&occupied| Some(occupied) == self.occupancies.last());
        quiet_plies < FIFTY_MOVES && occurrences.count() <= self.recurrences as usize
    }

    /// The number of moves that have passed.
    pub(super) fn plies(&self) -> usize {
        self.occupancies.len() - 1
    }
}

/// Whether the last position's own ending may hide an earlier one with another reason.
pub(super) fn may_hide_another(ending: Option<Outcome>, rules: &Rules) -> bool {
    match ending.map(Outcome::reason) {
        None | Some(Reason::DeadPosition) => false,
        // chess.com draws some material with which a mate is possible.
        Some(Reason::Checkmate) => rules.mate_test() == MateTest::ChessCom,
        Some(_) => true,
    }
}
