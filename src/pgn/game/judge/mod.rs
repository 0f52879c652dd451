//! Checking a recorded result against the rules.

mod draw_filter;
mod ruling;

use draw_filter::DrawFilter;
use ruling::Mainline;
pub use ruling::Ruling;

use super::{
    ConvertError,
    origin::Origin,
    termination::{self, Termination},
};
use crate::{
    GameResult, Playable,
    game::Rules,
    pgn::{Error, Event, GameTree, Node, RawGame, Replay},
};

/// Checks games' recorded results against the rules. By default they are those of each game's
/// [site and date](Self::auto). Most games cost it little more than their replay.
///
/// Play may go on after an ending, and the first one counts. After a null move, the position is
/// judged as if a game began there. The last position gets
/// [`Scoresheet::analyze_ending`](crate::game::Scoresheet::analyze_ending).
///
/// If a game is lost on time by the player who moved last, as fastchess records it, that move came too
/// late to end the game.
///
/// ```
/// use skaki::{GameResult, pgn::{Judge, Reader}};
///
/// let text = b"[Termination \"time forfeit\"] [FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1\"] 0-1";
/// let mut judge = Judge::default();
/// for game in Reader::new().stream(text) {
///     let correction = judge.check(&game)?.correction().unwrap();
///     assert_eq!(correction.result(), GameResult::Draw);
/// }
/// # Ok::<(), skaki::pgn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Judge {
    /// `None` leaves the choice to each game's tags.
    rules: Option<Rules>,
    filter: DrawFilter,
}

impl Judge {
    /// A judge who goes by `rules`, whatever a game's tags say. A variant ends by [Lichess's](Rules::LICHESS).
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self {
            rules: Some(rules),
            ..Self::auto()
        }
    }

    /// A judge who takes each game's rules from its tags. [`Ruling::rules`] says which they were.
    ///
    /// | The first that fits | Rules |
    /// |---|---|
    /// | A valid `SkakiRules` tag | Those, with at most the default budget |
    /// | A variant, or `Site` is Lichess | Lichess's; before 4 April 2026 a resignation always loses |
    /// | `Site` is chess.com | chess.com's; in daily games, repetitions and fifty moves draw only on a claim |
    /// | `Date` is before July 2014 | FIDE's, with no fivefold or 75-move rule, and a resignation always loses |
    /// | `Date` is before 2023 | FIDE's, and a resignation always loses |
    /// | Any other | FIDE's |
    ///
    /// A site's studies and broadcasts count as played elsewhere. `UTCDate` stands in for a `Date`
    /// with no year, and a date that is partly unknown counts as its earliest day.
    ///
    /// ```
    /// use skaki::pgn::{Judge, Reader};
    ///
    /// let text = format!("[Date \"1999.05.01\"] {} e4 e5 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    /// let game = Reader::new().stream(&text).next().unwrap();
    /// assert_eq!(Judge::auto().check(&game)?.correction(), None);
    /// # Ok::<(), skaki::pgn::Error>(())
    /// ```
    #[must_use]
    pub fn auto() -> Self {
        Self {
            rules: None,
            filter: DrawFilter::new(),
        }
    }

    /// Replays and judges the main line of `game`.
    ///
    /// # Errors
    ///
    /// The game cannot be read, or has a move that these rules forbid.
    pub fn check<P: Playable>(&mut self, game: &RawGame<'_, P>) -> Result<Ruling<P>, Error> {
        self.check_replay(&mut game.mainline())
    }

    /// Runs `replay` to its end, and judges its game's whole main line.
    ///
    /// This is [`check`](Self::check) for a caller who wants the replay's [warnings](Replay::warnings),
    /// or its variations checked.
    ///
    /// ```
    /// use skaki::{Rules, pgn::{Judge, Reader}};
    ///
    /// let text = "[Result \"0-1\"] 1. f3 e5 2. g4 Qh4+ 0-1";
    /// let game = Reader::new().proofreading().stream(text).next().unwrap();
    /// let mut replay = game.replay();
    /// let ruling = Judge::new(Rules::FIDE).check_replay(&mut replay)?;
    /// assert_eq!((ruling.plies(), replay.warnings().len()), (4, 1));
    /// # Ok::<(), skaki::pgn::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game cannot be read, or has a move that these rules forbid.
    pub fn check_replay<P: Playable>(
        &mut self,
        replay: &mut Replay<'_, P>,
    ) -> Result<Ruling<P>, Error> {
        let game = replay.game();
        let origin = Origin::of_game(game);
        let rules = self.rules_for(replay.board(), &origin);
        let mut line = match self.skip_to_last_position(replay, rules)? {
            Some(line) => line,
            None => replay_each_move(game, rules)?,
        };
        let ruling = line.conclude(game.result(), origin.termination());
        if ruling.correction.is_some()
            && game.result().and_then(GameResult::winner) == Some(ruling.board.turn())
            && let Ok(tree) = game.to_tree()
        {
            return Ok(allow_for_late_move(&tree, ruling));
        }
        Ok(ruling)
    }

    /// Judges the main line of `game`.
    ///
    /// # Errors
    ///
    /// It has a move that these rules forbid.
    pub fn check_tree<P: Playable>(
        &mut self,
        game: &GameTree<P>,
    ) -> Result<Ruling<P>, ConvertError> {
        let (start, origin) = (game.root().board(), Origin::of_tags(game.tags()));
        let rules = self.rules_for(&start, &origin);
        let mut line = play_moves(start, game.mainline().map(Node::mv), rules)?;
        let ruling = line.conclude(game.result(), origin.termination());
        Ok(allow_for_late_move(game, ruling))
    }

    /// Judges a game that has been read already: its moves (`None` is a null move), its recorded
    /// result and its `Termination` tag. With no tags to go by, an [`auto`](Self::auto) judge takes FIDE's rules, or in a variant Lichess's.
    ///
    /// # Errors
    ///
    /// A move is illegal under these rules.
    pub fn check_moves<P: Playable>(
        &mut self,
        start: P,
        moves: impl IntoIterator<Item = Option<P::Move>>,
        recorded: Option<GameResult>,
        termination: Option<&str>,
    ) -> Result<Ruling<P>, ConvertError> {
        let rules = self.rules_for(&start, &Origin::default());
        Ok(play_moves(start, moves, rules)?.conclude(recorded, Termination::read(termination)))
    }

    fn rules_for(&self, start: &impl Playable, origin: &Origin<'_>) -> Rules {
        match self.rules {
            Some(rules) if start.as_standard().is_some() => rules,
            Some(_) => Rules::LICHESS,
            None => origin.rules(start),
        }
    }

    /// Ends the replay. `None` means that an earlier position may matter.
    fn skip_to_last_position<P: Playable>(
        &mut self,
        replay: &mut Replay<'_, P>,
        rules: Rules,
    ) -> Result<Option<Mainline<P>>, Error> {
        let mut is_plain = !replay.has_begun() && self.filter.begin(replay.board(), &rules);
        let mut plies = 0;
        while let Some(event) = replay.next() {
            match event? {
                Event::Move(_) if replay.depth() == 0 => {
                    plies += 1;
                    is_plain &= self.filter.passes(replay.board());
                }
                Event::NullMove if replay.depth() == 0 => is_plain = false,
                _ => {}
            }
        }
        Ok(is_plain
            .then(|| Mainline::new(*replay.board(), plies, rules))
            .filter(|line| !draw_filter::may_hide_another(line.outcome(), &rules)))
    }
}

/// The same as [`Judge::auto`].
impl Default for Judge {
    fn default() -> Self {
        Self::auto()
    }
}

/// Withdraws a correction that rests on a move which came after its player's flag had fallen.
fn allow_for_late_move<P: Playable>(game: &GameTree<P>, ruling: Ruling<P>) -> Ruling<P> {
    if ruling.correction.is_none() || !termination::ends_with_late_move(game) {
        return ruling;
    }
    let moves = game.mainline().map(Node::mv).take(ruling.plies - 1);
    let in_time = play_moves(game.root().board(), moves, ruling.rules)
        .map(|mut line| line.conclude(game.result(), Termination::TimeForfeit));
    match in_time {
        Ok(Ruling {
            outcome,
            correction: None,
            ..
        }) => Ruling {
            outcome,
            correction: None,
            ..ruling
        },
        _ => ruling,
    }
}

#[cold]
fn replay_each_move<P: Playable>(
    game: &RawGame<'_, P>,
    rules: Rules,
) -> Result<Mainline<P>, Error> {
    let mut replay = game.mainline();
    let mut line = Mainline::new(*replay.board(), 0, rules);
    while let Some(event) = replay.next() {
        let played = match event? {
            Event::Move(mv) => line.play(Some(mv)),
            Event::NullMove => line.play(None),
            _ => Ok(()),
        };
        played.map_err(|reason| replay.forbid_last_move(reason))?;
    }
    Ok(line)
}

fn play_moves<P: Playable>(
    start: P,
    moves: impl IntoIterator<Item = Option<P::Move>>,
    rules: Rules,
) -> Result<Mainline<P>, ConvertError> {
    let mut line = Mainline::new(start, 0, rules);
    for (ply, mv) in (1..).zip(moves) {
        line.play(mv)
            .map_err(|reason| ConvertError::IllegalMove { ply, reason })?;
    }
    Ok(line)
}
