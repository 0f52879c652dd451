//! A `Game` as a PGN tree.

use alloc::string::{String, ToString};
use core::iter;

use super::{
    game_tags,
    termination::{self, Termination},
};
use crate::pgn::{GameTree, NodeId, RecordedResult, Tags, values::setup};
use crate::{
    Color, Playable,
    game::{Clock, ClockMode, Game, MoveTime, Outcome, Reading, Timing},
    winnability::Budget,
};

bitflags::bitflags! {
    /// What [`Game::to_pgn_without`] can leave out.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Extras: u8 {
        /// The tags whose names begin with `Skaki`. Without them a game may not resume as it stood.
        const OWN_TAGS = 1;
        /// Each move's `[%clk]`.
        const CLOCK = 1 << 1;
        /// Each move's `[%emt]`.
        const ELAPSED = 1 << 2;
    }
}

impl<P: Playable> Game<P> {
    /// The game as PGN, from which [`from_pgn`](Game::from_pgn) resumes it.
    ///
    /// It has the tags `Result` and `Termination`, and where they apply `FEN`, `TimeControl` and
    /// ours for other rules, offers and the like. Each move of a timed game has `[%clk]` and `[%emt]`,
    /// unless it was read from PGN that lacked them.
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
    pub fn to_pgn(&self) -> GameTree<P> {
        self.to_pgn_without(Extras::empty())
    }

    /// As [`to_pgn`](Self::to_pgn), with less: for publishing a game rather than saving it.
    ///
    /// ```
    /// use skaki::{Board, Game, Rules, game::Clock, pgn::Extras};
    ///
    /// let mut game = Game::timed(Board::default(), Rules::LICHESS, Clock::new("60".parse()?));
    /// game.play_san("e4")?;
    /// let text = game.to_pgn_without(Extras::OWN_TAGS | Extras::ELAPSED).to_string();
    /// assert!(!text.contains("Skaki") && text.contains("1. e4 { [%clk 0:01:00] } *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[expect(
        clippy::missing_panics_doc,
        reason = "the tag that is set is a valid one"
    )]
    pub fn to_pgn_without(&self, extras: Extras) -> GameTree<P> {
        let mut tags = Tags::default();
        let mut add = |name: &str, value: String| tags.push(name, value.into());
        self.add_usual_tags(&mut add);
        if !extras.contains(Extras::OWN_TAGS) {
            self.add_own_tags(extras, &mut add);
        }
        let mut tree = GameTree::with_tags(*self.start(), tags, self.result());
        let times = (self.recorded_timing().into_iter())
            .flat_map(|timing| times_to_write(timing, extras))
            .chain(iter::repeat(MoveTime::default()));
        let mut moves = self.history().map(|ply| ply.mv()).zip(times);
        let mut node = NodeId::ROOT;
        while let Some((mv, time)) = moves.next() {
            // Antichess without en passant allows moves that PGN's antichess does not.
            let Ok(child) = tree.append(node, Some(mv)) else {
                let rest = game_tags::write_moves(iter::once((mv, time)).chain(moves));
                tree.set_tag(game_tags::MOVES, rest)
                    .expect("this tag takes any value");
                break;
            };
            node = child;
            if time.used.or(time.left).is_some()
                && let Ok(annotations) = tree.annotations_mut(node)
            {
                annotations.set_elapsed(time.used);
                annotations.set_clock(time.left);
            }
        }
        tree
    }

    fn add_usual_tags(&self, add: &mut impl FnMut(&str, String)) {
        for (name, value) in game_tags::UNKNOWN_ROSTER {
            add(name, value.into());
        }
        let result = RecordedResult::from(self.result());
        add("Result", result.to_string());
        let mut start_tags = setup::tags_for(self.start());
        if self.is_chess960() && start_tags.iter().all(|&(name, _)| name != "Variant") {
            start_tags = setup::tags_for_export(self.start(), None, Some("Chess960"));
        }
        for (name, value) in start_tags {
            add(name, value);
        }
        if let Some(clock) = self.clock() {
            add_controls(clock, add);
        }
        let termination = if self.is_aborted() {
            termination::ABANDONED
        } else {
            termination::value_for(self.outcome())
        };
        add(termination::TAG, termination.into());
    }

    fn add_own_tags(&self, extras: Extras, add: &mut impl FnMut(&str, String)) {
        let (sheet, record) = self.parts();
        if *self.rules() != game_tags::usual_rules(self.start()) {
            add(game_tags::RULES, self.rules().to_string());
        }
        if let Some(outcome) = self.outcome().filter(|&outcome| !self.is_implied(outcome)) {
            add(game_tags::ENDING, game_tags::write_ending(outcome));
        }
        if let Some(timing) = self.recorded_timing() {
            let Clock { controls, mode, .. } = &timing.clock;
            // With an hourglass, the tag tells our PGN from release 0.1.0's.
            if *mode != ClockMode::default() || controls.iter().any(|it| it.has_hourglass()) {
                add(game_tags::CLOCK_MODE, mode.to_string());
            }
            if let Some(reading) = self.reading_to_record(timing, extras) {
                add(
                    game_tags::CLOCK,
                    game_tags::write_reading(sheet.plies(), reading),
                );
            }
        }
        let takeback = record.takeback_offer.map(|asker| (sheet.plies(), asker));
        for (name, events) in [
            (game_tags::OFFERS, &record.offers[..]),
            (game_tags::ILLEGAL_MOVES, &record.offenses[..]),
            (game_tags::TAKEBACK, takeback.as_slice()),
        ] {
            if !events.is_empty() {
                add(name, game_tags::write_events(events));
            }
        }
    }

    /// Whether the moves and the standard tags lead a reader to `outcome`.
    fn is_implied(&self, outcome: Outcome) -> bool {
        let (sheet, result) = (self.parts().0, Some(outcome.result()));
        let termination = Termination::read(Some(termination::value_for(Some(outcome))));
        if sheet.implied_ending() == Some(outcome) {
            return true;
        }
        match termination.reason(result, sheet) {
            // The reader judges a forfeit again, with no more than the default budget.
            Some(reason) if reason.forfeited_by().is_some() => {
                reason == outcome.reason()
                    && !outcome.is_unproved()
                    && self.rules().with_trusted_budget().budget() <= Budget::DEFAULT
            }
            _ => termination.outcome(result, sheet) == Some(outcome),
        }
    }

    /// The clock as it stands, unless the moves' comments tell it.
    fn reading_to_record(&self, timing: &Timing, extras: Extras) -> Option<Reading> {
        let clock = &timing.clock;
        let fresh = Clock::in_mode(clock.controls.clone(), clock.mode);
        let mut replayed = Timing::new(fresh, self.start().turn());
        let (sheet, flagged) = (self.parts().0, self.outcome().and_then(Outcome::flagged));
        for (plies, time) in (1..).zip(times_to_write(timing, extras)) {
            replayed.replay(time, plies == sheet.plies() && sheet.withholds_increment());
        }
        replayed.replay_ending(flagged);
        // The times at a flag fall are always stated, if they are known.
        (replayed.clock != *clock || flagged.is_some() && timing.unknown.is_empty())
            .then_some(clock.reading)
    }

    fn recorded_timing(&self) -> Option<&Timing> {
        self.parts().1.timing.as_ref()
    }
}

fn times_to_write(timing: &Timing, extras: Extras) -> impl Iterator<Item = MoveTime> {
    timing.move_times().map(move |time| MoveTime {
        used: time.used.filter(|_| !extras.contains(Extras::ELAPSED)),
        left: time.left.filter(|_| !extras.contains(Extras::CLOCK)),
    })
}

fn add_controls(clock: &Clock, add: &mut impl FnMut(&str, String)) {
    let [white, black] = Color::ALL.map(|player| clock.control(player).to_string());
    if white == black {
        add(game_tags::TIME_CONTROL, white);
    } else {
        add(game_tags::OWN_TIME_CONTROL.white, white);
        add(game_tags::OWN_TIME_CONTROL.black, black);
    }
}
