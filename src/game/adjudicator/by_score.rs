//! The adjudicator, and its rules that go by the engines' scores and the game's length.

use crate::{
    Color, GameResult, Playable,
    game::{Game, Ground, Outcome},
};

/// A score as an engine reports it over UCI: from its own side, whichever colour it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EngineScore {
    /// The engine's advantage, in hundredths of a pawn.
    Centipawns(i32),
    /// The engine mates in so many moves if this is positive, and is mated otherwise.
    Mate(i32),
}

impl EngineScore {
    /// A mate is beyond any threshold.
    fn centipawns(self) -> i64 {
        match self {
            Self::Centipawns(score) => score.into(),
            Self::Mate(1..) => i64::MAX,
            Self::Mate(_) => -i64::MAX,
        }
    }
}

/// A test that scores must pass for so many moves in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Streak {
    moves: u32,
    centipawns: i64,
}

impl Streak {
    fn new(moves: u32, centipawns: u32) -> Option<Self> {
        (moves > 0).then_some(Self {
            moves,
            centipawns: centipawns.into(),
        })
    }
}

/// Ends a game between engines once its result is plain, as cutechess does: by their scores, by its
/// length, or with the `syzygy` feature by a tablebase.
///
/// It starts with no rule, and counts for one game: keep a fresh one, and clone it for each.
///
/// ```
/// use skaki::{Color, Game, game::{Adjudicator, EngineScore::Centipawns, Ground}};
///
/// // cutechess: -draw movenumber=40 movecount=8 score=10 -resign movecount=2 score=600 twosided=true
/// let mut adjudicator = Adjudicator::new().draw(40, 8, 10).resign_two_sided(2, 600);
///
/// let mut game = Game::new();
/// for (uci, score) in [("e2e4", 610), ("f7f6", -620), ("d2d4", 650), ("b7b5", -700)] {
///     game.play_uci(uci)?;
///     adjudicator.after_move(&mut game, Some(Centipawns(score)));
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner(), outcome.ground()), (Some(Color::White), Some(Ground::Score)));
/// # Ok::<(), skaki::game::MoveError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Adjudicator {
    draw: Option<Streak>,
    draw_from_move: u32,
    resign: Option<Streak>,
    is_two_sided: bool,
    max_moves: u32,
    #[cfg(feature = "syzygy")]
    pub(super) tablebase_pieces: Option<usize>,
    #[cfg(feature = "syzygy")]
    pub(super) ignores_fifty_moves: bool,

    /// The plies in a row with a level score.
    level_plies: u32,
    /// By player, the moves in a row with a losing score, and with a winning one.
    losing_moves: [u32; 2],
    winning_moves: [u32; 2],
}

impl Adjudicator {
    /// An adjudicator with no rule, which ends no game by score or length.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws when each side has played `from_move` moves, and the last `moves` scores of both were all
    /// within `centipawns` of zero. A capture or pawn move starts that count anew.
    ///
    /// Moves are counted from the game's start, whatever number its FEN gives. As in cutechess, a zero
    /// for `from_move` turns the rule off; so does one for `moves`.
    #[must_use]
    pub fn draw(mut self, from_move: u32, moves: u32, centipawns: u32) -> Self {
        self.draw = Streak::new(moves, centipawns).filter(|_| from_move > 0);
        self.draw_from_move = from_move;
        self
    }

    /// Lets a side lose when its last `moves` scores were all `centipawns` or more below zero. A zero
    /// for `moves` turns the rule off.
    #[must_use]
    pub fn resign(mut self, moves: u32, centipawns: u32) -> Self {
        self.resign = Streak::new(moves, centipawns);
        self.is_two_sided = false;
        self
    }

    /// As [`resign`](Self::resign), which it replaces, but the opponent's last `moves` scores must also
    /// have been as far above zero.
    #[must_use]
    pub fn resign_two_sided(self, moves: u32, centipawns: u32) -> Self {
        Self {
            is_two_sided: true,
            ..self.resign(moves, centipawns)
        }
    }

    /// Draws when each side has played `moves` moves since the game's start. Zero turns the rule off.
    #[must_use]
    pub fn max_moves(mut self, moves: u32) -> Self {
        self.max_moves = moves;
        self
    }

    /// Takes the score of the move just played, and ends the game if a rule says so: the draw first, then
    /// resignation, then the length. It gives the game's outcome, also if the move itself ended the game.
    ///
    /// Call it once after every move. A move without a score, such as one from a book, starts the
    /// draw's count and its player's own anew, and ends nothing.
    pub fn after_move<P: Playable>(
        &mut self,
        game: &mut Game<P>,
        score: Option<EngineScore>,
    ) -> Option<Outcome> {
        let mover = !game.turn();
        self.count(
            mover,
            score.map(EngineScore::centipawns),
            game.board().halfmove_clock() == 0,
        );
        if score.is_some()
            && let Some((result, ground)) = self.decision(mover, game.plies() as u64 / 2)
        {
            // A game that is over refuses this, and keeps its own outcome.
            let _ = game.decide_on(result, ground);
        }
        game.outcome()
    }

    fn count(&mut self, mover: Color, score: Option<i64>, is_zeroing: bool) {
        let extend = |count: &mut u32, streak: Option<Streak>, passes: fn(i64, i64) -> bool| {
            let passed = score
                .zip(streak)
                .is_some_and(|(score, streak)| passes(score, streak.centipawns));
            *count = if passed { count.saturating_add(1) } else { 0 };
        };
        if is_zeroing {
            self.level_plies = 0;
        }
        extend(&mut self.level_plies, self.draw, |score, limit| {
            score.abs() <= limit
        });
        extend(
            &mut self.losing_moves[mover.index()],
            self.resign,
            |score, limit| score <= -limit,
        );
        extend(
            &mut self.winning_moves[mover.index()],
            self.resign,
            |score, limit| score >= limit,
        );
    }

    fn decision(&self, mover: Color, moves_played: u64) -> Option<(GameResult, Ground)> {
        let is_level = |draw: Streak| {
            self.level_plies / 2 >= draw.moves && moves_played >= self.draw_from_move.into()
        };
        let is_hopeless = |resign: Streak| {
            self.losing_moves[mover.index()] >= resign.moves
                && (!self.is_two_sided || self.winning_moves[(!mover).index()] >= resign.moves)
        };
        if self.draw.is_some_and(is_level) {
            Some((GameResult::Draw, Ground::Score))
        } else if self.resign.is_some_and(is_hopeless) {
            Some((GameResult::won_by(!mover), Ground::Score))
        } else {
            (self.max_moves > 0 && moves_played >= self.max_moves.into())
                .then_some((GameResult::Draw, Ground::Length))
        }
    }
}
