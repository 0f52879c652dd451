//! Checking a recorded result against the rules.

use crate::pgn::{
    ConvertError, Error, Event, GameTree, Node, RawGame, Text,
    game::termination::{self, Termination},
};
use crate::{
    Board, GameResult, IllegalMove, Move,
    game::{Outcome, Reason, Rules, Scoresheet},
    winnability,
};

/// Checks games' recorded results against the rules. It reuses its memory from game to game.
///
/// Play may go on after an ending, and the first one counts. After a null move, the position is
/// judged as if a game began there. The last position gets [`Scoresheet::analyze_ending`].
///
/// ```
/// use skaki::{GameResult, Rules, pgn::{Judge, Reader}};
///
/// let text = b"[Termination \"time forfeit\"] [FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1\"] 0-1";
/// let mut judge = Judge::new(Rules::FIDE);
/// for game in Reader::new().stream(text) {
///     let correction = judge.check(&game)?.correction().unwrap();
///     assert_eq!(correction.result(), GameResult::Draw);
/// }
/// # Ok::<(), skaki::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Judge {
    sheet: Scoresheet,
}

/// What a [`Judge`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    board: Board,
    outcome: Option<Outcome>,
    correction: Option<Outcome>,
}

impl Verdict {
    /// The position after the last move, under the judge's rules.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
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

impl Judge {
    /// A judge who goes by `rules`, whatever a game's tags say.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self {
            sheet: Scoresheet::unjudged(Board::START, rules),
        }
    }

    /// Replays and judges the main line of `game`.
    ///
    /// # Errors
    ///
    /// The game cannot be read, or has a move that these rules forbid.
    pub fn check(&mut self, game: &RawGame<'_>) -> Result<Verdict, Error> {
        let mut replay = game.mainline();
        self.sheet.restart(*replay.board());
        while let Some(event) = replay.next().transpose()? {
            let played = match event {
                Event::Move(mv) => self.play(Some(mv)),
                Event::NullMove => self.play(None),
                _ => Ok(()),
            };
            played.map_err(|reason| replay.forbid_last_move(reason))?;
        }
        let termination = game.tag(termination::TAG).map(Text::to_str);
        Ok(self.conclude(game.result(), termination.as_deref()))
    }

    /// Judges the main line of `game`.
    ///
    /// # Errors
    ///
    /// It has a move that these rules forbid.
    pub fn check_tree(&mut self, game: &GameTree) -> Result<Verdict, ConvertError> {
        let (start, moves) = (game.root().board(), game.mainline().map(Node::mv));
        self.check_moves(
            start,
            moves,
            game.result(),
            game.tags().get(termination::TAG),
        )
    }

    /// Judges a game that has been read already: its moves (`None` is a null move), its recorded
    /// result and its `Termination` tag.
    ///
    /// # Errors
    ///
    /// A move is illegal under these rules.
    pub fn check_moves(
        &mut self,
        start: Board,
        moves: impl IntoIterator<Item = Option<Move>>,
        recorded: Option<GameResult>,
        termination: Option<&str>,
    ) -> Result<Verdict, ConvertError> {
        self.sheet.restart(start);
        for (ply, mv) in (1..).zip(moves) {
            self.play(mv)
                .map_err(|reason| ConvertError::IllegalMove { ply, reason })?;
        }
        Ok(self.conclude(recorded, termination))
    }

    fn play(&mut self, mv: Option<Move>) -> Result<(), IllegalMove> {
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

    fn conclude(&mut self, recorded: Option<GameResult>, termination: Option<&str>) -> Verdict {
        self.sheet.analyze_ending();
        let (board, termination) = (*self.sheet.board(), Termination::read(termination));
        let outcome = self.sheet.outcome().or_else(|| {
            let player = termination.flagged(recorded, board.turn())?;
            Some(self.sheet.forfeit(player, Reason::Timeout(player)))
        });
        let correction = recorded.and_then(|recorded| match outcome {
            Some(outcome) => Some(outcome).filter(|outcome| outcome.result() != recorded),
            None if termination == Termination::Normal => self.drawn_resignation(recorded),
            None => None,
        });
        Verdict {
            board,
            outcome,
            correction,
        }
    }

    /// Most decisive games end by resignation, so a second full analysis is too dear here.
    fn drawn_resignation(&self, recorded: GameResult) -> Option<Outcome> {
        let (rules, board, winner) = (self.sheet.rules(), self.sheet.board(), recorded.winner()?);
        let cannot_mate = !board.has_mating_material(winner)
            || rules.uses_analysis() && winnability::analyze_quick(board, winner).is_some();
        (cannot_mate && rules.resignation_can_draw())
            .then_some(Outcome::draw(Reason::Resignation(!winner)))
    }
}
