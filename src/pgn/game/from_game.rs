//! A `Game` as a PGN tree.

use alloc::string::{String, ToString};
use core::time::Duration;

use super::{
    game_tags,
    termination::{self, Termination},
    to_game::LAST_MOMENT,
};
use crate::pgn::{GameTree, NodeId, Tags, marker_text, values::setup};
use crate::{
    Color,
    game::{Bonus, Clock, Game, Outcome, Reading, Reason, Rules},
};

const UNKNOWN_ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

impl Game {
    /// The game as PGN, from which [`from_pgn`](Self::from_pgn) resumes it.
    ///
    /// It has the tags `Result` and `Termination`, and where they apply `FEN`, `TimeControl` and
    /// ours for other rules, offers and the like. Each move of a timed game has `[%clk]` and `[%emt]`.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::new();
    /// game.play_san("e4")?;
    /// game.resign(Color::Black)?;
    /// let mut pgn = game.to_pgn();
    /// pgn.set_tag("White", "Anna")?;
    /// assert!(pgn.to_string().ends_with("[Termination \"normal\"]\n\n1. e4 1-0\n\n"));
    /// assert_eq!(Game::from_pgn(&pgn)?, (game, vec![]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_pgn(&self) -> GameTree {
        let result = self.outcome().map(Outcome::result);
        let mut tree = GameTree::with_tags(*self.start(), self.tags(), result);
        let (mut node, mut times) = (NodeId::ROOT, self.move_times());
        for ply in self.history() {
            // Every move is legal, so this fails only after 2³² of them.
            let Ok(child) = tree.append(node, Some(ply.mv())) else {
                break;
            };
            node = child;
            if let Some((used, left)) = times.next()
                && let Ok(annotations) = tree.annotations_mut(node)
            {
                annotations.set_elapsed(Some(used));

                annotations.set_clock(Some(if left == LAST_MOMENT {
                    Duration::ZERO
                } else {
                    left
                }));
            }
        }
        tree
    }

    /// For each move of a timed game, the time that it took and the time that its player then had.
    fn move_times(&self) -> impl Iterator<Item = (Duration, Duration)> {
        let later = self.past_clocks().skip(1).chain(self.clock().cloned());
        self.past_clocks().zip(later).map(|(mut clock, later)| {
            let (player, used) = (clock.running().index(), clock.used());
            clock.press();
            // A game read from PGN has what its comments say, which may be less than the control gives.
            (
                used,
                clock.reading.banked[player].min(later.reading.banked[player]),
            )
        })
    }

    fn tags(&self) -> Tags {
        let mut tags = Tags::default();
        let mut add = |name: &str, value: String| tags.push(name, value.into());
        UNKNOWN_ROSTER
            .into_iter()
            .for_each(|(name, value)| add(name, value.into()));
        add(
            "Result",
            marker_text(self.outcome().map(Outcome::result)).into(),
        );
        setup::tags_for(self.start())
            .into_iter()
            .for_each(|(name, value)| add(name, value));
        if let Some(clock) = self.clock() {
            add_controls(clock, &mut add);
        }
        add(
            termination::TAG,
            termination::value_for(self.outcome()).into(),
        );
        if *self.rules() != Rules::FIDE {
            add(game_tags::RULES, self.rules().to_string());
        }
        if let Some(outcome) = self.outcome().filter(|&outcome| !self.is_implied(outcome)) {
            add(game_tags::ENDING, game_tags::write_ending(outcome));
        }
        if let Some(reading) = self.reading_to_record() {
            add(
                game_tags::CLOCK,
                game_tags::write_reading(self.plies(), reading),
            );
        }
        for (name, events) in [
            (game_tags::OFFERS, &self.offers),
            (game_tags::ILLEGAL_MOVES, &self.offenses),
        ] {
            if !events.is_empty() {
                add(name, game_tags::write_events(events));
            }
        }
        tags
    }

    /// Whether the moves and the standard tags lead a reader to `outcome`.
    fn is_implied(&self, outcome: Outcome) -> bool {
        let termination = Termination::read(Some(termination::value_for(Some(outcome))));
        let guess = termination.reason(Some(outcome.result()), self);
        self.sheet.automatic_ending() == Some(outcome)
            || guess == Some(outcome.reason()) && !outcome.is_unproved()
    }

    /// The clock as it stands, unless the moves' comments tell it.
    fn reading_to_record(&self) -> Option<Reading> {
        let clock = self.clock()?;
        let mut banked = Color::ALL.map(|player| clock.control(player).periods()[0].time());
        for (ply, (_, left)) in self.history().zip(self.move_times()) {
            banked[ply.player().index()] = left;
        }
        let has_hourglass = |player| {
            clock
                .control(player)
                .periods()
                .iter()
                .any(|period| period.bonus() == Bonus::Hourglass)
        };
        let is_timeout = matches!(
            self.outcome().map(Outcome::reason),
            Some(Reason::Timeout(_))
        );
        let is_told = clock.reading
            == Reading {
                banked,
                used: Duration::ZERO,
            }
            && !is_timeout;
        (!is_told || Color::ALL.into_iter().any(has_hourglass)).then_some(clock.reading)
    }
}

fn add_controls(clock: &Clock, add: &mut impl FnMut(&str, String)) {
    let [white, black] = Color::ALL.map(|player| clock.control(player).to_string());
    if white == black {
        add(game_tags::TIME_CONTROL, white);
    } else {
        add(game_tags::OWN_TIME_CONTROL[0], white);
        add(game_tags::OWN_TIME_CONTROL[1], black);
    }
}
