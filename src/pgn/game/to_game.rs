//! A PGN tree's main line as a `Game`.

use alloc::{string::String, vec::Vec};
use core::{fmt, time::Duration};

use super::{
    game_tags,
    termination::{self, Termination},
};
use crate::pgn::{Commands, GameTree, Node, Tags};
use crate::{
    Color, GameResult, IllegalMove,
    game::{Clock, Game, Outcome, Reason, Rules, RulesError},
};

/// What a player had left whose move has `[%clk 0:00:00]`: with no time at all, the flag would have fallen.
pub(in crate::pgn) const LAST_MOMENT: Duration = Duration::from_nanos(1);

/// Why a PGN game is no game under the rules that apply to it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConvertError {
    /// The rules forbid a move, as home rules do a capture en passant.
    #[error("ply {ply}: {reason}")]
    IllegalMove {
        /// The move's number in the main line, from 1.
        ply: usize,
        /// Why it is illegal.
        reason: IllegalMove,
    },
    /// The `SkakiRules` tag cannot be read.
    #[error("the SkakiRules tag: {0}")]
    Rules(#[from] RulesError),
    /// Another of the tags that [`Game::to_pgn`] adds is malformed, or does not fit the game.
    #[error("the {name} tag's value {value:?} does not fit the game")]
    Tag {
        /// The tag's name.
        name: &'static str,
        /// Its value.
        value: String,
    },
}

/// What [`Game::from_pgn`] left out of the game, besides variations, comments and tags for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// The moves that were played after the rules had ended the game.
    MovesAfterEnding {
        /// How many.
        plies: usize,
    },
    /// A null move, and all after it.
    NullMove {
        /// How many moves, the null move included.
        plies: usize,
    },
    /// The recorded result, which the game does not have: the rules give another, or it came after a null move.
    Result(GameResult),
    /// The clock: a time control cannot be read, or only one player has one.
    TimeControl,
    /// A move's `[%clk]` or `[%emt]`, which cannot be read.
    MoveTime {
        /// The move's number in the main line, from 1.
        ply: usize,
    },
}

/// Writes a phrase for what was left out, such as `3 plies after the game's end`.
impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = |plies: &usize| if *plies == 1 { "ply" } else { "plies" };
        match self {
            Self::MovesAfterEnding { plies } => {
                write!(f, "{plies} {} after the game's end", unit(plies))
            }
            Self::NullMove { plies } => write!(f, "{plies} {} from a null move on", unit(plies)),
            Self::Result(result) => write!(f, "the recorded result {result}"),
            Self::TimeControl => f.write_str("the clock, as the time control cannot be read"),
            Self::MoveTime { ply } => write!(f, "the unreadable time of ply {ply}"),
        }
    }
}

impl Game {
    /// The main line of `pgn` as a game, and what had to be left out. The rules are those that
    /// [`to_pgn`](Self::to_pgn) recorded, or else FIDE's.
    ///
    /// The game stops at the first automatic ending or null move. If the moves do not end it, the
    /// result and the `Termination` tag do: a win is taken for a resignation, and a draw for a claim
    /// or an agreement, unless the tag says otherwise. A time control gives the game a clock, which
    /// follows the moves' `[%clk]` and `[%emt]`.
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
        let rules = pgn
            .tags()
            .get(game_tags::RULES)
            .map(str::parse)
            .transpose()?;
        Self::from_pgn_under(pgn, rules.unwrap_or_default())
    }

    /// As [`from_pgn`](Self::from_pgn), under `rules` whatever the tags say. Use it for files from
    /// strangers, whose tag could ask for an analysis with any [budget](Rules::budget).
    ///
    /// # Errors
    ///
    /// The rules forbid a move, or one of the tags that `to_pgn` adds is wrong.
    pub fn from_pgn_under(
        pgn: &GameTree,
        rules: Rules,
    ) -> Result<(Self, Vec<Omission>), ConvertError> {
        let (start, mut omissions) = (pgn.root().board(), Vec::new());
        let game = match Color::ALL.map(|player| pgn.tags().time_control(player)) {
            [Ok(Some(white)), Ok(Some(black))] => {
                Self::timed(start, rules, Clock::with_odds(white, black))
            }
            [Ok(None), Ok(None)] => Self::with_rules(start, rules),
            _ => {
                omissions.push(Omission::TimeControl);
                Self::with_rules(start, rules)
            }
        };
        let mut conversion = Conversion {
            tags: pgn.tags(),
            game,
            omissions,
        };
        conversion.follow(pgn)?;
        let Conversion {
            game,
            mut omissions,
            ..
        } = conversion;
        let lost = pgn
            .result()
            .filter(|&recorded| game.outcome().map(Outcome::result) != Some(recorded));
        omissions.extend(lost.map(Omission::Result));
        Ok((game, omissions))
    }
}

struct Conversion<'a> {
    tags: &'a Tags,
    game: Game,
    omissions: Vec<Omission>,
}

impl Conversion<'_> {
    fn follow(&mut self, pgn: &GameTree) -> Result<(), ConvertError> {
        for node in pgn.mainline() {
            if let Some(cut) = self.play(node)? {
                self.omissions.push(cut);
                return Ok(());
            }
        }
        self.restore_events()?;
        self.restore_clock()?;
        if self.game.outcome().is_none() {
            self.restore_ending(pgn.result())?;
        }
        Ok(())
    }

    /// Gives what is left out, if the game stops before `node`.
    fn play(&mut self, node: Node<'_>) -> Result<Option<Omission>, ConvertError> {
        let rest = || 1 + node.continuation().count();
        let mv = match node.mv() {
            _ if self.game.outcome().is_some() => {
                return Ok(Some(Omission::MovesAfterEnding { plies: rest() }));
            }
            None => return Ok(Some(Omission::NullMove { plies: rest() })),
            Some(mv) => mv,
        };
        let (ply, player) = (node.ply(), self.game.turn());
        let board = self
            .game
            .sheet
            .board_after(mv)
            .map_err(|reason| ConvertError::IllegalMove { ply, reason })?;
        let left = self.charge(node.annotations().commands(), ply);
        self.game.advance(mv, board);
        if let (Some(clock), Some(left)) = (&mut self.game.clock, left) {
            clock.reading.banked[player.index()] = left.max(LAST_MOMENT);
        }
        Ok(None)
    }

    /// Runs the clock for the time that a move took, and gives the time that its comment says was left.
    fn charge(&mut self, commands: Commands<'_>, ply: usize) -> Option<Duration> {
        let clock = self.game.clock.as_mut()?;
        let (left, used) = (commands.clock(), commands.elapsed());
        if left.is_err() || used.is_err() {
            self.omissions.push(Omission::MoveTime { ply });
        }
        let (player, left, used) = (
            clock.running(),
            left.unwrap_or_default(),
            used.unwrap_or_default(),
        );
        let derived = || Some(left_after(clock, Duration::ZERO).saturating_sub(left?));
        let used = used.or_else(derived).unwrap_or_default();
        // More time left than the control allows for was given before the move.
        let told = left.unwrap_or_default().saturating_add(used);
        let given = told.saturating_sub(left_after(clock, used));
        clock.add_time(player, given);
        // The move was made, so the flag was up, whatever a rounded time suggests.
        let most = clock.until_flag().saturating_sub(LAST_MOMENT);
        clock.elapse(used.min(most));
        left
    }

    fn restore_events(&mut self) -> Result<(), ConvertError> {
        self.game.offers = self
            .read(game_tags::OFFERS, game_tags::read_events)?
            .unwrap_or_default();
        self.require(game_tags::OFFERS, self.game.offers_fit())?;
        self.game.offenses = self
            .read(game_tags::ILLEGAL_MOVES, game_tags::read_events)?
            .unwrap_or_default();
        let has_forfeit = Color::ALL
            .into_iter()
            .any(|player| self.game.has_forfeited_by_illegal_moves(player));
        let is_ended = self.game.outcome().is_none() && self.tags.get(game_tags::ENDING).is_some();
        self.require(
            game_tags::ILLEGAL_MOVES,
            self.game.offenses_fit() && (is_ended || !has_forfeit),
        )
    }

    /// A reading from an earlier ply is stale: moves have been added since.
    fn restore_clock(&mut self) -> Result<(), ConvertError> {
        let Some((plies, reading)) = self.read(game_tags::CLOCK, game_tags::read_reading)? else {
            return Ok(());
        };
        let (now, is_over) = (self.game.plies(), self.game.outcome().is_some());
        let fits = self.game.clock.as_mut().is_some_and(|clock| {
            if plies == now {
                clock.reading = reading;
            }
            plies <= now && clock.is_sound() && !(is_over && clock.flagged().is_some())
        });
        self.require(game_tags::CLOCK, fits)
    }

    fn restore_ending(&mut self, recorded: Option<GameResult>) -> Result<(), ConvertError> {
        if let Some(outcome) = self.read(game_tags::ENDING, |text| {
            game_tags::read_ending(text, recorded?)
        })? {
            self.require(game_tags::ENDING, self.game.admits(Some(outcome)))?;
            self.game.sheet.end(outcome);
            return Ok(());
        }
        let reason =
            Termination::read(self.tags.get(termination::TAG)).reason(recorded, &self.game);
        let outcome = reason.and_then(|reason| match reason.forfeited_by() {
            Some(player) => Some(self.game.sheet.forfeit(player, reason)),
            None => Some(Outcome::new(recorded?, reason)),
        });
        if let Some(clock) = &mut self.game.clock
            && reason == Some(Reason::Timeout(clock.running()))
            && self.tags.get(game_tags::CLOCK).is_none()
        {
            clock.elapse(Duration::MAX);
        }
        self.require(game_tags::CLOCK, self.game.admits(outcome))?;
        if let Some(outcome) = outcome {
            self.game.sheet.end(outcome);
        }
        Ok(())
    }

    fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ConvertError> {
        let value = self.tags.get(name).map(parse);
        self.require(name, !matches!(value, Some(None)))
            .map(|()| value.flatten())
    }

    fn require(&self, name: &'static str, fits: bool) -> Result<(), ConvertError> {
        let error = || ConvertError::Tag {
            name,
            value: self.tags.get(name).unwrap_or_default().into(),
        };
        fits.then_some(()).ok_or_else(error)
    }
}

/// What the running player would have left after a move that took `used`, had they first been given as much.
fn left_after(clock: &Clock, used: Duration) -> Duration {
    let (mut clock, player) = (clock.clone(), clock.running());
    clock.add_time(player, used);
    clock.elapse(used);
    clock.press();
    clock.remaining(player)
}
