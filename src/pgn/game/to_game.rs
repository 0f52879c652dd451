//! A PGN tree's main line as a `Game`.

use alloc::vec::Vec;

use super::{
    ConvertError, Omission,
    game_tags::{self, CLOCK, CLOCK_MODE, ENDING, ILLEGAL_MOVES, MOVES, OFFERS, TAKEBACK},
    origin::Origin,
    termination::{self, Termination},
};
use crate::pgn::{GameTree, Node, Tags};
use crate::{
    ByColor, Color, Playable,
    game::{
        Bonus, Clock, ClockMode, Contradiction, Game, Ground, MoveTime, Outcome, Reading, Reason,
        Record, Rules, Scoresheet, Timing,
    },
};

type Converted<P> = Result<(Game<P>, Vec<Omission>), ConvertError>;

impl<P: Playable> Game<P> {
    /// The main line of `pgn` as a game, and what had to be left out.
    ///
    /// A game that [`to_pgn`](Self::to_pgn) wrote has the rules that it was played under, with at most
    /// the default budget until that is [trusted](Self::trust_budget). Any other has those of its site
    /// and date, as [`Judge::auto`](crate::pgn::Judge::auto) lists them.
    ///
    /// The game stops at the first automatic ending or null move. A time control gives it a clock, which
    /// follows the moves' `[%clk]` and `[%emt]`. If the moves do not end it, the result and the
    /// `Termination` tag do:
    ///
    /// | `Termination` | A win or a draw is read as |
    /// |---|---|
    /// | `normal`, `unterminated` or none | a resignation; a claim if one is open, or else an agreement |
    /// | `time forfeit` | the loser's flag, or with no loser that of the player to move |
    /// | `abandoned`, `rules infraction`, `emergency`, `death` | a decision on that [ground](Ground); `abandoned` with no result is an [abort](Self::abort) |
    /// | any other | a decision with no ground |
    ///
    /// ```
    /// use skaki::{Game, Rules, pgn::{GameTree, Omission}};
    ///
    /// let tree: GameTree = "[Site \"https://lichess.org/AbCd1234\"] 1. e4 e5 2. -- Nc6 *".parse()?;
    /// let (game, omissions) = Game::from_pgn(&tree)?;
    /// assert_eq!((game.history().len(), *game.rules()), (2, Rules::LICHESS));
    /// assert_eq!(omissions, [Omission::NullMove { plies: 2 }]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that `to_pgn` adds is wrong.
    pub fn from_pgn(pgn: &GameTree<P>) -> Result<(Self, Vec<Omission>), ConvertError> {
        let (start, tags) = (pgn.root().board(), pgn.tags());
        if let Some(rules) = tags.rules()? {
            return convert(pgn, rules, Author::Ours);
        }
        // We name no rules if they are the usual ones, and a `Site` or `Date` that is set later changes nothing.
        let saved = (tags.may_be_ours())
            .then(|| convert(pgn, game_tags::usual_rules(&start), Author::Ours));
        let is_overruled = |omission: &Omission| {
            matches!(
                omission,
                Omission::MovesAfterEnding { .. } | Omission::Result(_)
            )
        };
        match saved {
            Some(Ok((_, omissions))) if omissions.iter().any(is_overruled) => {}
            Some(saved) => return saved,
            None => {}
        }
        convert(pgn, Origin::of_tags(tags).rules(&start), Author::Other)
    }

    /// As [`from_pgn`](Self::from_pgn), under `rules` whatever the tags say.
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that `to_pgn` adds is wrong.
    pub fn from_pgn_under(
        pgn: &GameTree<P>,
        rules: Rules,
    ) -> Result<(Self, Vec<Omission>), ConvertError> {
        let is_ours = pgn.tags().may_be_ours() || pgn.tags().get(game_tags::RULES).is_some();
        convert(
            pgn,
            rules,
            if is_ours { Author::Ours } else { Author::Other },
        )
    }
}

/// Who wrote the PGN. In ours, a tag that is missing has the meaning that `docs/formats.md` gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    Ours,
    Other,
}

fn convert<P: Playable>(pgn: &GameTree<P>, rules: Rules, author: Author) -> Converted<P> {
    let (game, omissions) = Conversion::new(pgn, rules, author, None).run()?;
    let is_contradicted =
        |omissions: &[Omission]| omissions.iter().any(|it| matches!(it, Omission::Result(_)));
    if is_contradicted(&omissions) && termination::ends_with_late_move(pgn) {
        let in_time = Conversion::new(pgn, rules, author, Some(pgn.end().ply())).run()?;
        if !is_contradicted(&in_time.1) {
            return Ok(in_time);
        }
    }
    Ok((game, omissions))
}

struct Conversion<'a, P: Playable> {
    pgn: &'a GameTree<P>,
    author: Author,
    /// The ply that came after its player's flag had fallen.
    late_ply: Option<usize>,
    has_dropped_times: bool,
    sheet: Scoresheet<P>,
    record: Record,
    omissions: Vec<Omission>,
}

impl<'a, P: Playable> Conversion<'a, P> {
    fn new(pgn: &'a GameTree<P>, rules: Rules, author: Author, late_ply: Option<usize>) -> Self {
        Self {
            pgn,
            author,
            late_ply,
            has_dropped_times: false,
            sheet: Scoresheet::unjudged(pgn.root().board(), rules),
            record: Record {
                is_marked_chess960: pgn.tags().name_chess960(),
                ..Record::default()
            },
            omissions: Vec::new(),
        }
    }

    fn run(mut self) -> Converted<P> {
        self.set_clock()?;
        self.judge(self.pgn.end().ply() == 0);
        let outcome = if self.play_mainline()? {
            self.play_tagged_moves()?;
            self.read_events()?;
            self.conclude()?
        } else {
            self.sheet.outcome()
        };
        let game = Game::restore(self.sheet, self.record, outcome)
            .map_err(|contradiction| refusal(self.pgn.tags(), blamed_for(contradiction)))?;
        self.omissions
            .extend(self.has_dropped_times.then_some(Omission::MoveTimes));
        let recorded = self.pgn.recorded_result();
        self.omissions.extend(match recorded.result() {
            Some(result) if game.result() != Some(result) => Some(Omission::Result(result)),
            None if !recorded.is_standard() => Some(Omission::UnusualResult(recorded)),
            _ => None,
        });
        Ok((game, self.omissions))
    }

    fn set_clock(&mut self) -> Result<(), ConvertError> {
        let mode = self.read(CLOCK_MODE, ClockMode::parse)?;
        match Color::ALL.map(|player| self.pgn.tags().time_control(player)) {
            [Ok(Some(white)), Ok(Some(black))] => {
                let controls = ByColor::new(white, black);
                let clock = match (mode, self.author) {
                    (None, Author::Other) => {
                        Clock::playable(controls, self.sheet.rules().clock_start())
                    }
                    _ => Clock::in_mode(controls, mode.unwrap_or_default()),
                };
                self.record.timing = Some(Timing::new(clock, self.sheet.board().turn()));
            }
            [Ok(None), Ok(None)] if mode.is_some() => self.omit(CLOCK_MODE),
            [Ok(None), Ok(None)] => {}
            _ => self.omissions.push(Omission::TimeControl),
        }
        Ok(())
    }

    /// Gives whether the game got to the line's end.
    fn play_mainline(&mut self) -> Result<bool, ConvertError> {
        // In chess.com's daily games, `[%clk]` is not the time left.
        let has_true_clocks = !self.record.timing.as_ref().is_some_and(|timing| {
            let bonus = timing.clock.period(Color::White).bonus();
            bonus == Bonus::PerMove && self.pgn.tags().is_from_chess_com()
        });
        let last = self.pgn.end().ply();
        for node in self.pgn.mainline() {
            let is_over = self.sheet.outcome().is_some();
            let Some(mv) = node.mv().filter(|_| !is_over) else {
                let plies = 1 + node.continuation().count();
                self.omissions.push(if is_over {
                    Omission::MovesAfterEnding { plies }
                } else {
                    Omission::NullMove { plies }
                });
                return Ok(false);
            };
            if Some(node.ply()) == self.late_ply {
                self.omissions.push(Omission::MovesAfterEnding { plies: 1 });
                break;
            }
            let time = self.read_time(node, has_true_clocks);
            self.play(mv, time, node.ply() == last)?;
        }
        Ok(true)
    }

    /// Plays the moves that the movetext could not hold.
    fn play_tagged_moves(&mut self) -> Result<(), ConvertError> {
        let tags = self.pgn.tags();
        let moves = self.read(MOVES, game_tags::read_moves)?.unwrap_or_default();
        for (text, time) in moves {
            let mv = self
                .sheet
                .parse_uci(text)
                .ok()
                .filter(|_| self.sheet.outcome().is_none());
            self.play(mv.ok_or_else(|| refusal(tags, MOVES))?, time, false)?;
        }
        Ok(())
    }

    fn play(&mut self, mv: P::Move, time: MoveTime, is_last: bool) -> Result<(), ConvertError> {
        let ply = self.sheet.plies() + 1;
        let board = self.sheet.board_after(mv);
        let board = board.map_err(|reason| ConvertError::IllegalMove { ply, reason })?;
        self.sheet.push(mv, board);
        self.judge(is_last);
        if let Some(timing) = &mut self.record.timing {
            timing.replay(time, self.sheet.withholds_increment());
        }
        Ok(())
    }

    /// A game of ours ends in a fortress only where its tag says so.
    fn judge(&mut self, is_last: bool) {
        let states_fortress = |text: &str| text.starts_with(Reason::DeadPosition.name());
        if self.author == Author::Other
            || is_last && self.pgn.tags().get(ENDING).is_some_and(states_fortress)
        {
            self.sheet.judge();
        } else if let Some(outcome) = self.sheet.implied_ending() {
            self.sheet.end(outcome);
        }
    }

    fn read_time(&mut self, node: Node<'_, P>, has_true_clocks: bool) -> MoveTime {
        let commands = node.annotations().commands();
        let (left, used) = (commands.clock(), commands.elapsed());
        let is_timed = self.record.timing.is_some();
        let (has_left, has_used) = (left != Ok(None), used != Ok(None));
        if has_left && !has_true_clocks || (has_left || has_used) && !is_timed {
            self.has_dropped_times = true;
        } else if left.is_err() || used.is_err() {
            self.omissions.push(Omission::MoveTime { ply: node.ply() });
        }
        MoveTime {
            used: used.unwrap_or_default(),
            left: left.unwrap_or_default().filter(|_| has_true_clocks),
        }
    }

    fn read_events(&mut self) -> Result<(), ConvertError> {
        let now = self.sheet.plies();
        self.record.offers = self.events(OFFERS, |plies| plies <= now)?;
        self.record.offenses = self.events(ILLEGAL_MOVES, |plies| plies <= now)?;
        self.record.takeback_offer = match self.events(TAKEBACK, |plies| plies == now)?[..] {
            [] => None,
            [(_, player)] => Some(player),
            _ => return Err(refusal(self.pgn.tags(), TAKEBACK)),
        };
        Ok(())
    }

    fn events(
        &mut self,
        name: &'static str,
        is_current: impl Fn(usize) -> bool,
    ) -> Result<Vec<(usize, Color)>, ConvertError> {
        let mut events = self.read(name, game_tags::read_events)?.unwrap_or_default();
        if events.iter().any(|&(plies, _)| !is_current(plies)) {
            events.retain(|&(plies, _)| is_current(plies));
            self.omit(name);
        }
        Ok(events)
    }

    /// Finds the outcome and the last reading of the clock. Where the game has been edited since
    /// our tags were written, it gives up those that contradict it, one at a time.
    fn conclude(&mut self) -> Result<Option<Outcome>, ConvertError> {
        let mut replayed = self.read_clock()?;
        let mut stated = self.read_ending()?;
        let had_ending = self.pgn.tags().get(ENDING).is_some();
        let mut outcome = stated.or_else(|| self.implied_outcome());
        while let Err(contradiction) = self.record.check(&self.sheet, outcome) {
            match contradiction {
                Contradiction::Outcome | Contradiction::Forfeit if stated.take().is_some() => {
                    self.omit(ENDING);
                    outcome = self.implied_outcome();
                }
                Contradiction::IllegalMoves | Contradiction::Forfeit
                    if had_ending && !self.record.offenses.is_empty() =>
                {
                    self.omit(ILLEGAL_MOVES);
                    self.record.offenses.clear();
                }
                Contradiction::Flag if (had_ending || outcome.is_some()) && replayed.is_some() => {
                    self.omit(CLOCK);
                    replayed
                        .take()
                        .and_then(|reading| self.swap_reading(reading));
                }
                _ => return Err(refusal(self.pgn.tags(), blamed_for(contradiction))),
            }
        }
        if let (None, Some(timing)) = (replayed, &mut self.record.timing) {
            timing.replay_ending(outcome.and_then(Outcome::flagged));
        }
        let is_abandoned = self.termination() == Termination::Other(Some(Ground::Abandonment));
        self.record.is_aborted =
            is_abandoned && outcome.is_none() && self.pgn.recorded_result().is_standard();
        Ok(outcome)
    }

    /// If our tag sets the clock, this gives the reading that the moves' times had left.
    fn read_clock(&mut self) -> Result<Option<Reading>, ConvertError> {
        let Some((plies, reading)) = self.read(CLOCK, game_tags::read_reading)? else {
            return Ok(None);
        };
        let current = Some(reading).filter(|_| plies == self.sheet.plies());
        let replayed = current.and_then(|reading| self.swap_reading(reading));
        if replayed.is_none() {
            self.omit(CLOCK);
        }
        Ok(replayed)
    }

    fn swap_reading(&mut self, reading: Reading) -> Option<Reading> {
        let timing = self.record.timing.as_mut()?;
        Some(core::mem::replace(&mut timing.clock.reading, reading))
    }

    /// The outcome that our tag states, unless the game has since been reopened, or ended by a move.
    fn read_ending(&mut self) -> Result<Option<Outcome>, ConvertError> {
        let Some(text) = self.pgn.tags().get(ENDING) else {
            return Ok(None);
        };
        match (self.sheet.outcome(), self.pgn.result()) {
            (None, Some(result)) => self.read(ENDING, |text| game_tags::read_ending(text, result)),
            (Some(outcome), _) if game_tags::write_ending(outcome) == text => Ok(None),
            _ => {
                self.omit(ENDING);
                Ok(None)
            }
        }
    }

    /// The outcome that the moves, the result and the `Termination` tag give.
    fn implied_outcome(&self) -> Option<Outcome> {
        let recorded = Some(self.pgn.recorded_result()).filter(|result| result.is_standard());
        self.sheet
            .outcome()
            .or_else(|| self.termination().outcome(recorded?.result(), &self.sheet))
    }

    fn termination(&self) -> Termination {
        match self.late_ply {
            Some(_) => Termination::TimeForfeit,
            None => Termination::read(self.pgn.tags().get(termination::TAG)),
        }
    }

    fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, ConvertError> {
        let tags = self.pgn.tags();
        let parse = |text| parse(text).ok_or_else(|| refusal(tags, name));
        tags.get(name).map(parse).transpose()
    }

    fn omit(&mut self, name: &'static str) {
        let omission = Omission::StaleTag { name };
        if !self.omissions.contains(&omission) {
            self.omissions.push(omission);
        }
    }
}

fn blamed_for(contradiction: Contradiction) -> &'static str {
    match contradiction {
        Contradiction::Clock | Contradiction::Flag => CLOCK,
        Contradiction::Offers => OFFERS,
        Contradiction::IllegalMoves | Contradiction::Forfeit => ILLEGAL_MOVES,
        Contradiction::TakebackOffer => TAKEBACK,
        Contradiction::Outcome => ENDING,
    }
}

fn refusal(tags: &Tags, name: &'static str) -> ConvertError {
    let value = tags.get(name).unwrap_or_default().into();
    ConvertError::Tag { name, value }
}
