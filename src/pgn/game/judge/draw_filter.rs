//! Tells cheaply that a game's last position is all that a judge needs.
//!
//! A position from which a move was played is no mate or stalemate, and one that is dead stays so.
//! That leaves repetitions and long quiet stretches, which few games have. The filter may raise a
//! false alarm, and then the game is judged move by move.

use crate::{
    Bitboard, Playable,
    game::{DrawRule, FIFTY_MOVES, MateTest, Outcome, Reason, Rules, SHORTEST_CYCLE},
};

#[derive(Clone, Debug)]
pub(super) struct DrawFilter {
    /// By halfmove clock, the occupied squares of the latest position that had it: they recur when the
    /// position does. What an earlier game has left here can only raise a false alarm.
    occupancies: [Bitboard; FIFTY_MOVES as usize],
    /// How many earlier occurrences could end the game.
    recurrences: u32,
}

impl DrawFilter {
    pub(super) const fn new() -> Self {
        Self {
            occupancies: [Bitboard::EMPTY; FIFTY_MOVES as usize],
            recurrences: 0,
        }
    }

    /// Begins a game, and tells whether the filter's reasoning holds for it and its start passes.
    pub(super) fn begin(&mut self, start: &impl Playable, rules: &Rules) -> bool {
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
        let quiet_plies = board.halfmove_clock();
        let Some(latest) = self.occupancies.get_mut(quiet_plies as usize) else {
            return false;
        };
        *latest = board.occupied();
        quiet_plies < SHORTEST_CYCLE * self.recurrences || self.is_fresh(quiet_plies as usize)
    }

    #[inline(never)]
    fn is_fresh(&self, latest: usize) -> bool {
        let same_turn = self.occupancies[latest % 2..latest].chunks_exact(2);
        let earlier = same_turn.filter(|pair| pair[0] == self.occupancies[latest]);
        earlier.count() < self.recurrences as usize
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
