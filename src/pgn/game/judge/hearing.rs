//! One game before the judge: its moves, and then its recorded result.

use super::Verdict;
use crate::{
    GameResult, IllegalMove, Playable,
    game::{Outcome, Reason, Rules, Scoresheet},
    pgn::game::termination::Termination,
};

pub(super) struct Hearing<P: Playable> {
    sheet: Scoresheet<P>,
    plies: usize,
}

impl<P: Playable> Hearing<P> {
    /// Takes up a game at `board`, after `plies` in which nothing ended it.
    pub(super) fn new(board: P, plies: usize, rules: Rules) -> Self {
        let sheet = Scoresheet::from_position(board, rules);
        Self { sheet, plies }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.sheet.outcome()
    }

    /// `None` is a null move.
    pub(super) fn play(&mut self, mv: Option<P::Move>) -> Result<(), IllegalMove> {
        self.plies += 1;
        if let Some(mv) = mv {
            return self.sheet.play(mv);
        }
        let (mut board, earlier) = (*self.sheet.board(), self.sheet.outcome());
        board.play_null()?;
        self.sheet.restart(board);
        if let Some(outcome) = earlier {
            self.sheet.end(outcome);
        }
        Ok(())
    }

    pub(super) fn conclude(
        mut self,
        recorded: Option<GameResult>,
        termination: Option<&str>,
    ) -> Verdict<P> {
        let (board, rules) = (*self.sheet.board(), *self.sheet.rules());
        let termination = Termination::read(termination);
        let timeout = termination.flagged(recorded, board.turn());
        let outcome = (self.sheet.conclude(timeout.map(Reason::Timeout)))
            .map(|outcome| rules.read_time_forfeit(outcome, recorded));
        let correction = recorded.and_then(|recorded| {
            let ruling = match outcome {
                None if termination == Termination::Normal => self.drawn_resignation(recorded),
                outcome => outcome,
            };
            ruling.filter(|ruling| ruling.result() != recorded)
        });
        Verdict {
            board,
            plies: self.plies,
            rules,
            outcome,
            correction,
        }
    }

    /// Most decisive games end by resignation, so a second full analysis is too dear here.
    fn drawn_resignation(&self, recorded: GameResult) -> Option<Outcome> {
        let (rules, winner) = (self.sheet.rules(), recorded.winner()?);
        (rules.resignation_can_draw() && self.sheet.plainly_cannot_win(winner))
            .then(|| rules.score(Outcome::draw(Reason::Resignation(!winner))))
    }
}
