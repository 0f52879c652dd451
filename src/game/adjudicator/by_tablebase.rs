//! The adjudicator's rule that goes by a tablebase.

use super::by_score::Adjudicator;
use crate::{
    GameResult, Playable,
    game::{Game, Ground, Outcome},
    syzygy::{ProbeError, Source, Tablebase, Verdict},
};

impl Adjudicator {
    /// Lets [`probe_tablebase`](Self::probe_tablebase) decide only positions of at most so many pieces, kings included.
    #[must_use]
    pub fn with_tablebase_pieces(mut self, pieces: usize) -> Self {
        self.tablebase_pieces = Some(pieces);
        self
    }

    /// Lets [`probe_tablebase`](Self::probe_tablebase) count a win however long it takes: cursed wins too, and whatever
    /// the halfmove clock. It then needs no DTZ tables.
    #[must_use]
    pub fn without_fifty_move_rule(mut self) -> Self {
        self.ignores_fifty_moves = true;
        self
    }

    /// Ends the game with the tablebase's [verdict](Tablebase::verdict), and gives the game's outcome if it
    /// has one. As in cutechess, this comes first: call it after each move, before [`after_move`](Self::after_move).
    ///
    /// Play goes on in a variant, with castling rights, with more pieces than the largest table has, and
    /// while rounding leaves the verdict in doubt.
    ///
    /// ```no_run
    /// use skaki::{Game, Score, game::Adjudicator, syzygy::Tablebase};
    ///
    /// # fn engine_move(_: &Game) -> (String, Option<Score>) { unimplemented!() }
    /// # let tables = Tablebase::<Vec<u8>>::new();
    /// let mut adjudicator = Adjudicator::new().with_resignation(3, 900).with_tablebase_pieces(5);
    /// let mut game = Game::new();
    /// while !game.is_over() {
    ///     let (uci, score) = engine_move(&game);
    ///     game.play_uci(&uci)?;
    ///     adjudicator.probe_tablebase(&mut game, &tables)?;
    ///     adjudicator.after_move(&mut game, score);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A table is missing, damaged or unreadable. The game is unchanged, so with an incomplete set it can just go on.
    pub fn probe_tablebase<P: Playable, S: Source>(
        &self,
        game: &mut Game<P>,
        tables: &Tablebase<S>,
    ) -> Result<Option<Outcome>, ProbeError<S::Error>> {
        let limit = tables
            .max_pieces()
            .min(self.tablebase_pieces.unwrap_or(usize::MAX));
        let board = game.board().as_standard();
        let covered = board
            .filter(|board| board.occupied().len() <= limit && board.castling_rights().is_empty());
        let Some(board) = covered.filter(|_| !game.is_over()) else {
            return Ok(game.outcome());
        };
        let verdict = if self.ignores_fifty_moves {
            match tables.wdl(board)?.into() {
                Verdict::CursedWin => Verdict::Win,
                Verdict::BlessedLoss => Verdict::Loss,
                verdict => verdict,
            }
        } else {
            tables.verdict(board)?
        };
        let result = match verdict {
            Verdict::Win => GameResult::won_by(board.turn()),
            Verdict::Loss => GameResult::won_by(!board.turn()),
            Verdict::CursedWin | Verdict::Draw | Verdict::BlessedLoss => GameResult::Draw,
            Verdict::MaybeWin | Verdict::MaybeLoss => return Ok(None),
        };
        Ok(game.decide_on(result, Ground::Tablebase).ok())
    }
}
