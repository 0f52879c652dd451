//! A PGN tree's main line as a `Game`.

use alloc::vec::Vec;

use super::{
    ConvertError, Omission,
    game_tags::{self, CLOCK, CLOCK_MODE, ENDING, ILLEGAL_MOVES, OFFERS, TAKEBACK},
    termination::{self, Termination},
};
use crate::pgn::{GameTree, Node, Tags};
use crate::{
    Color, Playable,
    game::{
        Bonus, Clock, ClockMode, Game, Ground, Misfit, MoveTime, Outcome, Reading, Record, Rules,
        Scoresheet, Timing,
    },
};

impl Game {
    /// The main line of `pgn` as a game, and what had to be left out. The rules are those that
    /// [`to_pgn`](Self::to_pgn) recorded, or else FIDE's. Their budget is at most the default, until it
    /// is [trusted](Self::trust_budget). For a variant, use [`GameTree::to_game`].
    ///
    /// The game stops at the first automatic ending or null move. If the moves do not end it, the
    /// result and the `Termination` tag do: a win is taken for a resignation, and a draw for a claim
    /// or an agreement, unless the tag says otherwise. A time control gives the game a clock, which
    /// follows the moves' `[%clk]` and `[%emt]`. A game that is `abandoned` with no result is [aborted](Self::abort).
    ///
    /// ```
    /// use skaki::{Game, pgn::{self, Omission}};
    ///
    /// let tree = pgn::games("1. e4 e5 2. -- Nc6 *").next().unwrap()?;
    /// let (game, omissions) = Game::from_pgn(&tree)?;
    /// assert_eq!((game.history().len(), omissions), (2, vec![Omission::NullMove { plies: 2 }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that `to_pgn` adds is wrong.
    pub fn from_pgn(pgn: &GameTree) -> Result<(Self, Vec<Omission>), ConvertError> {
        pgn.to_game()
    }

    /// As [`from_pgn`](Self::from_pgn), under `rules` whatever the tags say.
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that `to_pgn` adds is wrong.
    pub fn from_pgn_under(
        pgn: &GameTree,
        rules: Rules,
    ) -> Result<(Self, Vec<Omission>), ConvertError> {
        pgn.to_game_under(rules)
    }
}

impl<P: Playable> GameTree<P> {
    /// As [`Game::from_pgn`], for a variant too. A variant's game that names no rules has [Lichess's](Rules::LICHESS).
    ///
    /// The `Site` and `Date` tags do not choose the rules. To go by them, pass the [rules](crate::pgn::Verdict::rules)
    /// that [`Judge::auto`](crate::pgn::Judge::auto) finds to [`to_game_under`](Self::to_game_under).
    ///
    /// ```
    /// use skaki::pgn::GameTree;
    ///
    /// let tree: GameTree = "1. e4 e5 0-1".parse()?;
    /// let (game, omissions) = tree.to_game()?;
    /// assert_eq!(game.outcome().unwrap().to_string(), "black wins: white resigned");
    /// assert_eq!(omissions, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that [`Game::to_pgn`] adds is wrong.
    pub fn to_game(&self) -> Result<(Game<P>, Vec<Omission>), ConvertError> {
        let usual = || game_tags::usual_rules(&self.root().board());
        self.to_game_under(self.tags().rules()?.unwrap_or_else(usual))
    }

    /// As [`to_game`](Self::to_game), under `rules` whatever the tags say.
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that [`Game::to_pgn`] adds is wrong.
    pub fn to_game_under(&self, rules: Rules) -> Result<(Game<P>, Vec<Omission>), ConvertError> {
        let mut conversion = Conversion {
            pgn: self,
            sheet: Scoresheet::from_position(self.root().board(), rules),
            record: Record {
                is_marked_chess960: self.tags().name_chess960(),
                ..Record::default()
            },
            omissions: Vec::new(),
        };
        conversion.set_clock()?;
        let outcome = if conversion.play_mainline()? {
            conversion.read_events()?;
            conversion.conclude()?
        } else {
            conversion.sheet.outcome()
        };
        let mut omissions = conversion.omissions;
        let game = Game::restore(conversion.sheet, conversion.record, outcome)
            .map_err(|misfit| refusal(self.tags(), blamed_for(misfit)))?;
        let recorded = self.recorded_result();
        match recorded.result() {
            Some(result) if outcome.map(Outcome::result) != Some(result) => {
                omissions.push(Omission::Result(result));
            }
            None if !recorded.is_standard() => omissions.push(Omission::UnusualResult(recorded)),
            _ => {}
        }
        Ok((game, omissions))
    }
}

struct Conversion<'a, P: Playable> {
    pgn: &'a GameTree<P>,
    sheet: Scoresheet<P>,
    record: Record,
    omissions: Vec<Omission>,
}

impl<P: Playable> Conversion<'_, P> {
    fn set_clock(&mut self) -> Result<(), ConvertError> {
        let mode = self.read(CLOCK_MODE, ClockMode::parse)?;
        match Color::ALL.map(|player| self.pgn.tags().time_control(player)) {
            [Ok(Some(white)), Ok(Some(black))] => {
                let clock = Clock::in_mode([white, black], mode.unwrap_or_default());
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
            self.sheet
                .play(mv)
                .map_err(|reason| ConvertError::IllegalMove {
                    ply: node.ply(),
                    reason,
                })?;
            self.run_clock(node, has_true_clocks);
        }
        Ok(true)
    }

    fn run_clock(&mut self, node: Node<'_, P>, has_true_clocks: bool) {
        let Some(timing) = &mut self.record.timing else {
            return;
        };
        let commands = node.annotations().commands();
        let (left, used) = (commands.clock(), commands.elapsed());
        if left.is_err() || used.is_err() {
            self.omissions.push(Omission::MoveTime { ply: node.ply() });
        }
        timing.replay(MoveTime {
            used: used.unwrap_or_default(),
            left: left.unwrap_or_default().filter(|_| has_true_clocks),
        });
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
        while let Err(misfit) = self.record.check(&self.sheet, outcome) {
            match misfit {
                Misfit::Outcome | Misfit::Forfeit if stated.take().is_some() => {
                    self.omit(ENDING);
                    outcome = self.implied_outcome();
                }
                Misfit::IllegalMoves | Misfit::Forfeit
                    if had_ending && !self.record.offenses.is_empty() =>
                {
                    self.omit(ILLEGAL_MOVES);
                    self.record.offenses.clear();
                }
                Misfit::Flag if (had_ending || outcome.is_some()) && replayed.is_some() => {
                    self.omit(CLOCK);
                    replayed
                        .take()
                        .and_then(|reading| self.swap_reading(reading));
                }
                _ => return Err(refusal(self.pgn.tags(), blamed_for(misfit))),
            }
        }
        if let (None, Some(timing)) = (replayed, &mut self.record.timing) {
            timing.replay_ending(outcome);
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
        Termination::read(self.pgn.tags().get(termination::TAG))
    }

    fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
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

fn blamed_for(misfit: Misfit) -> &'static str {
    match misfit {
        Misfit::Clock | Misfit::Flag => CLOCK,
        Misfit::Offers => OFFERS,
        Misfit::IllegalMoves | Misfit::Forfeit => ILLEGAL_MOVES,
        Misfit::TakebackOffer => TAKEBACK,
        Misfit::Outcome => ENDING,
    }
}

fn refusal(tags: &Tags, name: &'static str) -> ConvertError {
    let value = tags.get(name).unwrap_or_default().into();
    ConvertError::Tag { name, value }
}
