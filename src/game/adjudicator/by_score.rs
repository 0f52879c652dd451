//! The adjudicator, and its rules that go by the engines' scores and the game's length.

use crate::{
    Color, GameResult, Playable, Score,
    game::{Game, Ground, Outcome},
};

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
/// It starts with no rule. It follows one game at a time, so games that run side by side each need a clone.
///
/// ```
/// use skaki::{Color, Game, Score, game::{Adjudicator, Ground}};
///
/// // cutechess: -draw movenumber=40 movecount=8 score=10 -resign movecount=2 score=600 twosided=true
/// let mut adjudicator = Adjudicator::new()
///     .with_draw(8, 10)
///     .with_draw_from_move(40)
///     .with_two_sided_resignation(2, 600);
///
/// let mut game = Game::new();
/// for (uci, score) in [("e2e4", 610), ("f7f6", -620), ("d2d4", 650), ("b7b5", -700)] {
///     let score = Score::centipawns(game.turn(), score);
///     game.play_uci(uci)?;
///     adjudicator.after_move(&mut game, Some(score));
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner(), outcome.ground()), (Some(Color::White), Some(Ground::Score)));
/// # Ok::<(), skaki::game::MoveError>(())
/// ```
///
/// # Beside cutechess and fastchess
///
/// Moves count from the game's start, book moves included. For cutechess's `movenumber=0`, which turns
/// the draw off, leave [`with_draw`](Self::with_draw) out. There is nothing like its trusted engine, whose
/// word for a mate ends the game at once. Match runners draw at the third occurrence and at fifty moves
/// without a claim, which is [`DrawRule::Automatic`](crate::game::DrawRule::Automatic).
///
/// fastchess differs from cutechess and from this in five ways:
///
/// - It tries resignation before the draw.
/// - The draw's move number is the FEN's, and zero does not turn the rule off.
/// - A two-sided resignation takes any scores that are large enough, if the mover's is negative.
/// - The cap on length leaves book moves out.
/// - It probes only when the halfmove clock is zero, and can be limited to wins or to draws.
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

    /// The game's length at the last call, if it went on.
    last_ply: Option<usize>,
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

    /// Draws when the last `moves` scores of both sides were all within `centipawns` of zero. A capture
    /// or pawn move starts that count anew. A zero for `moves` turns the rule off.
    #[must_use]
    pub fn with_draw(mut self, moves: u32, centipawns: u32) -> Self {
        self.draw = Streak::new(moves, centipawns);
        self
    }

    /// Holds the [draw](Self::with_draw) back until each side has played `moves` moves since the game's
    /// start, whatever number its FEN gives. The scores before then count.
    #[must_use]
    pub fn with_draw_from_move(mut self, moves: u32) -> Self {
        self.draw_from_move = moves;
        self
    }

    /// Lets a side lose when its last `moves` scores were all `centipawns` or more below zero. A zero
    /// for `moves` turns the rule off.
    #[must_use]
    pub fn with_resignation(mut self, moves: u32, centipawns: u32) -> Self {
        self.resign = Streak::new(moves, centipawns);
        self.is_two_sided = false;
        self
    }

    /// As [`with_resignation`](Self::with_resignation), which it replaces, but the opponent's last `moves` scores must also
    /// have been as far above zero.
    #[must_use]
    pub fn with_two_sided_resignation(self, moves: u32, centipawns: u32) -> Self {
        Self {
            is_two_sided: true,
            ..self.with_resignation(moves, centipawns)
        }
    }

    /// Draws when each side has played `moves` moves since the game's start. Zero turns the rule off.
    ///
    /// As in cutechess, it waits for a move that has a score, so a long book line is played out.
    #[must_use]
    pub fn with_max_moves(mut self, moves: u32) -> Self {
        self.max_moves = moves;
        self
    }

    /// Takes the score of the move just played, and ends the game if a rule says so: the draw first, then
    /// resignation, then the length. It gives the game's outcome, also if the move itself ended the game.
    ///
    /// Call it once after every move. A move without a score, such as one from a book, starts the
    /// draw's count and its player's own anew, and ends nothing. All counts start anew in a new game,
    /// and after a takeback or a move that it was not told of.
    ///
    /// It asks no tablebase: `probe_tablebase` does, and goes before it.
    pub fn after_move<P: Playable>(
        &mut self,
        game: &mut Game<P>,
        score: Option<Score>,
    ) -> Option<Outcome> {
        let (mover, ply) = (!game.turn(), game.plies());
        if self.last_ply.is_none_or(|last| last + 1 != ply) {
            (self.level_plies, self.losing_moves, self.winning_moves) = Default::default();
        }
        // Before the first move there is nothing for a score to belong to.
        let score = score.filter(|_| ply > 0);
        self.count(
            mover,
            score.map(|score| advantage(score, mover)),
            game.board().halfmove_clock() == 0,
        );
        if score.is_some()
            && let Some((result, ground)) = self.decision(mover, ply as u64 / 2)
        {
            // A game that is over refuses this, and keeps its own outcome.
            let _ = game.decide_on(result, ground);
        }
        self.last_ply = (!game.is_over()).then_some(ply);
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

/// The centipawns by which `side` leads. A mate is beyond any threshold.
fn advantage(score: Score, side: Color) -> i64 {
    match score.centipawns_for(side) {
        Some(centipawns) => centipawns.into(),
        None if score.winner() == Some(side) => i64::MAX,
        None => -i64::MAX,
    }
}
