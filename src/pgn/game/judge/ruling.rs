use crate::{
    Board, GameResult, IllegalMove, Playable,
    game::{Outcome, Reason, Rules, Scoresheet},
    pgn::game::termination::Termination,
};

/// What a [`Judge`](super::Judge) finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling<P: Playable = Board> {
    pub(super) board: P,
    pub(super) plies: usize,
    pub(super) rules: Rules,
    pub(super) outcome: Option<Outcome>,
    pub(super) correction: Option<Outcome>,
}

impl<P: Playable> Ruling<P> {
    /// The position after the last move, under the judge's rules.
    #[must_use]
    pub const fn board(&self) -> &P {
        &self.board
    }

    /// The length of the main line, with any moves that follow a draw which the players overlooked.
    #[must_use]
    pub const fn plies(&self) -> usize {
        self.plies
    }

    /// The rules that the game was judged by.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The first ending on the board, or else that by time if the `Termination` tag says that a flag
    /// fell: the recorded loser's, or with no loser that of the player to move.
    #[must_use]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What the rules give instead, if they contradict the recorded result: the [`outcome`](Self::outcome),
    /// or a draw for a resignation to a side that plainly could not mate. A recorded `*` is never contradicted.
    #[must_use]
    pub const fn correction(&self) -> Option<Outcome> {
        self.correction
    }
}

/// A main line on its way to a [`Ruling`]. Unlike a scoresheet, it takes null moves.
pub(super) struct Mainline<P: Playable> {
    sheet: Scoresheet<P>,
    plies: usize,
}

impl<P: Playable> Mainline<P> {
    /// Takes up a game at `board`, after `plies` in which nothing ended it.
    #[inline]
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
        &mut self,
        recorded: Option<GameResult>,
        termination: Termination,
    ) -> Ruling<P> {
        let (board, rules) = (*self.sheet.board(), *self.sheet.rules());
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
        Ruling {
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
