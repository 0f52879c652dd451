//! Checking a recorded result against the rules.

mod hearing;
mod origin;
mod screen;
mod verdict;

use alloc::borrow::Cow;

use hearing::Hearing;
use screen::Screen;
pub use verdict::Verdict;

use super::{ConvertError, termination};
use crate::{
    Board, GameResult, Move, Playable,
    game::Rules,
    pgn::{Error, Event, GameTree, Node, RawGame, Replay, Text},
};

/// Checks games' recorded results against the rules. Keep one for many games: it reuses its memory.
///
/// Play may go on after an ending, and the first one counts. After a null move, the position is
/// judged as if a game began there. The last position gets
/// [`Scoresheet::analyze_ending`](crate::game::Scoresheet::analyze_ending).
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
    /// `None` leaves the choice to each game's tags.
    rules: Option<Rules>,
    screen: Screen,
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

    /// A judge who takes each game's rules from its tags. [`Verdict::rules`] says which they were.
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
            screen: Screen::default(),
        }
    }

    /// Replays and judges the main line of `game`.
    ///
    /// # Errors
    ///
    /// The game cannot be read, or has a move that these rules forbid.
    pub fn check<P: Playable>(&mut self, game: &RawGame<'_, P>) -> Result<Verdict<P>, Error> {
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
    /// let verdict = Judge::new(Rules::FIDE).check_replay(&mut replay)?;
    /// assert_eq!((verdict.plies(), replay.warnings().len()), (4, 1));
    /// # Ok::<(), skaki::pgn::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game cannot be read, or has a move that these rules forbid.
    pub fn check_replay<P: Playable>(
        &mut self,
        replay: &mut Replay<'_, P>,
    ) -> Result<Verdict<P>, Error> {
        let game = replay.game();
        let tag = |name: &str| game.tag(name).map(Text::to_str);
        let rules = self.rules_for(replay.board(), tag);
        let hearing = match self.hear_last_position(replay, rules)? {
            Some(hearing) => hearing,
            None => hear_each_move(game, rules)?,
        };
        Ok(hearing.conclude(game.result(), tag(termination::TAG).as_deref()))
    }

    /// Judges the main line of `game`.
    ///
    /// # Errors
    ///
    /// It has a move that these rules forbid.
    pub fn check_tree(&mut self, game: &GameTree) -> Result<Verdict, ConvertError> {
        self.check_tree_as(game)
    }

    /// As [`check_tree`](Self::check_tree), for a tree of any type of position.
    ///
    /// # Errors
    ///
    /// It has a move that these rules forbid.
    pub fn check_tree_as<P: Playable>(
        &mut self,
        game: &GameTree<P>,
    ) -> Result<Verdict<P>, ConvertError> {
        let (start, tags) = (game.root().board(), game.tags());
        let rules = self.rules_for(&start, |name| tags.get(name).map(Cow::from));
        let hearing = hear_moves(start, game.mainline().map(Node::mv), rules)?;
        Ok(hearing.conclude(game.result(), tags.get(termination::TAG)))
    }

    /// Judges a game that has been read already: its moves (`None` is a null move), its recorded
    /// result and its `Termination` tag. With no tags to go by, an [`auto`](Self::auto) judge takes FIDE's rules.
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
        let rules = self.rules_for(&start, |_| None);
        Ok(hear_moves(start, moves, rules)?.conclude(recorded, termination))
    }

    fn rules_for<'a>(
        &self,
        start: &impl Playable,
        tag: impl Fn(&str) -> Option<Cow<'a, str>>,
    ) -> Rules {
        let is_standard = start.as_standard().is_some();
        match self.rules {
            Some(rules) if is_standard => rules,
            Some(_) => Rules::LICHESS,
            None => origin::rules(tag, is_standard),
        }
    }

    /// Ends the replay. `None` means that an earlier position may matter.
    fn hear_last_position<P: Playable>(
        &mut self,
        replay: &mut Replay<'_, P>,
        rules: Rules,
    ) -> Result<Option<Hearing<P>>, Error> {
        let screen = &mut self.screen;
        let mut is_plain = !replay.has_begun() && screen.begin(replay.board(), &rules);
        while let Some(event) = replay.next() {
            is_plain = match event? {
                Event::Move(_) if replay.depth() == 0 => is_plain && screen.passes(replay.board()),
                Event::NullMove if replay.depth() == 0 => false,
                _ => is_plain,
            };
        }
        Ok(is_plain
            .then(|| Hearing::new(*replay.board(), screen.plies(), rules))
            .filter(|hearing| !screen::may_hide_another(hearing.outcome(), &rules)))
    }
}

#[cold]
fn hear_each_move<P: Playable>(game: &RawGame<'_, P>, rules: Rules) -> Result<Hearing<P>, Error> {
    let mut replay = game.mainline();
    let mut hearing = Hearing::new(*replay.board(), 0, rules);
    while let Some(event) = replay.next() {
        let played = match event? {
            Event::Move(mv) => hearing.play(Some(mv)),
            Event::NullMove => hearing.play(None),
            _ => Ok(()),
        };
        played.map_err(|reason| replay.forbid_last_move(reason))?;
    }
    Ok(hearing)
}

fn hear_moves<P: Playable>(
    start: P,
    moves: impl IntoIterator<Item = Option<P::Move>>,
    rules: Rules,
) -> Result<Hearing<P>, ConvertError> {
    let mut hearing = Hearing::new(start, 0, rules);
    for (ply, mv) in (1..).zip(moves) {
        hearing
            .play(mv)
            .map_err(|reason| ConvertError::IllegalMove { ply, reason })?;
    }
    Ok(hearing)
}
