use crate::{
    Board, Playable,
    game::{Outcome, Rules},
};

/// What a [`Judge`](super::Judge) finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict<P: Playable = Board> {
    pub(super) board: P,
    pub(super) plies: usize,
    pub(super) rules: Rules,
    pub(super) outcome: Option<Outcome>,
    pub(super) correction: Option<Outcome>,
}

impl<P: Playable> Verdict<P> {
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
