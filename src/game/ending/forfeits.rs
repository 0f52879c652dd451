//! The rulings that may take the full analysis: forfeits, and dead positions that the quick test misses.

use super::{Ground, Outcome, Reason, Scoresheet};
use crate::{
    Board, Color, GameResult, Playable,
    game::{MateTest, Rules},
    winnability,
};

impl Rules {
    /// Whether this forfeit is a draw when the opponent cannot mate.
    pub(in crate::game) fn can_draw(&self, forfeit: Reason) -> bool {
        self.resignation_can_draw() || !matches!(forfeit, Reason::Resignation(_))
    }

    /// What a record means by `time forfeit`, given the ruling on a flag fall and the recorded result.
    pub(crate) fn read_time_forfeit(
        &self,
        timeout: Outcome,
        recorded: Option<GameResult>,
    ) -> Outcome {
        let is_claim = self.abandonment_can_draw()
            && recorded == Some(GameResult::Draw)
            && matches!(timeout.reason(), Reason::Timeout(_))
            && timeout.without_draw_odds().winner().is_some();
        if is_claim {
            self.score(Outcome::decided(GameResult::Draw, Ground::Abandonment))
        } else {
            timeout
        }
    }

    /// Whether dead positions are found by analysis.
    #[inline]
    pub(crate) fn uses_analysis(&self) -> bool {
        self.mate_test().analyzes() && self.en_passant()
    }
}

impl<P: Playable> Scoresheet<P> {
    /// Looks for a dead position with the full analysis, which finds nearly all that the test after
    /// each move misses. If the game was dead by its end, that becomes its [`outcome`](Self::outcome).
    ///
    /// It takes microseconds for an ordinary game, and is bounded by [`Rules::budget`]. It does
    /// nothing in a variant, or under rules that count only material.
    pub fn analyze_ending(&mut self) {
        use Reason::{Checkmate, DeadPosition, Stalemate};
        let reason = self.outcome().map(Outcome::reason);
        if self.board_to_analyze().is_none()
            || matches!(reason, Some(Checkmate | Stalemate | DeadPosition))
        {
            return;
        }
        let end = self.ended_after().unwrap_or(self.plies());
        if self.is_dead(self.board_at(end)) {
            self.end_as_dead(end);
        }
    }

    /// The outcome after [`analyze_ending`](Self::analyze_ending), or else that of the `forfeit`.
    /// Neither side is analysed twice in the last position.
    pub(crate) fn conclude(&mut self, forfeit: Option<Reason>) -> Option<Outcome> {
        let Some((player, reason)) = forfeit
            .filter(|_| self.ending.is_none())
            .and_then(|reason| Some((reason.forfeited_by()?, reason)))
        else {
            self.analyze_ending();
            return self.outcome();
        };
        let ruling = self.forfeit(player, reason);
        let is_drawn = ruling.without_draw_odds().winner().is_none();
        if is_drawn && self.mate_test() == MateTest::Analysis {
            // The ruling has proved one half of a dead position.
            if self.can_win(player) == Some(false) && self.board_to_analyze().is_some() {
                self.end_as_dead(self.plies());
            }
        } else if is_drawn || !self.rules.can_draw(reason) {
            self.analyze_ending();
        }
        self.outcome().or(Some(ruling))
    }

    /// The outcome when `player` forfeits for `reason`: a loss, unless the opponent cannot mate.
    pub(crate) fn forfeit(&self, player: Color, reason: Reason) -> Outcome {
        let loss = Outcome::new(GameResult::won_by(!player), reason);
        if !self.rules.can_draw(reason) {
            return loss;
        }
        match self.can_win(!player) {
            Some(true) => loss,
            Some(false) => self.rules.score(Outcome::draw(reason)),
            None => loss.unproved(),
        }
    }

    /// Whether the material, or the quick test where the rules analyse, keeps `side` from winning a forfeit.
    pub(crate) fn plainly_cannot_win(&self, side: Color) -> bool {
        let is_proved = |board| winnability::analyze_quick(board, side).is_some();
        self.lacks_material(side) || self.board_to_analyze().is_some_and(is_proved)
    }

    /// Whether `player`'s draw offer needs no answer.
    pub(in crate::game) fn offer_draws(&self, player: Color) -> bool {
        self.rules.offer_can_draw() && self.lacks_material(!player)
    }

    pub(in crate::game) fn lacks_material(&self, side: Color) -> bool {
        match self.board.as_standard() {
            Some(board) => self.mate_test().lacks_material(board, side),
            None => !self.board.has_mating_material(side),
        }
    }

    /// The last position, if it is standard chess and the rules analyse.
    #[inline]
    pub(in crate::game) fn board_to_analyze(&self) -> Option<&Board> {
        self.board
            .as_standard()
            .filter(|_| self.rules.uses_analysis())
    }

    /// The test in force. The analysis assumes en passant.
    #[inline]
    pub(in crate::game) fn mate_test(&self) -> MateTest {
        match self.rules.mate_test() {
            test if test.analyzes() && !self.rules.en_passant() => MateTest::Material,
            test => test,
        }
    }

    fn can_win(&self, side: Color) -> Option<bool> {
        match self.board.as_standard() {
            Some(board) => self.mate_test().can_win(board, side, self.rules.budget()),
            None => Some(!self.lacks_material(side)),
        }
    }

    fn is_dead(&self, board: &P) -> bool {
        let is_dead = |board| winnability::is_dead(board, self.rules.budget());
        board.as_standard().is_some_and(is_dead)
    }

    /// Ends the game at its first dead position, given that the one after `end` plies is.
    fn end_as_dead(&mut self, end: usize) {
        let plies = self.past[..end].partition_point(|(board, _)| !self.is_dead(board));
        let outcome = self.rules.score(Outcome::draw(Reason::DeadPosition));
        self.ending = Some((outcome, plies));
    }
}
