//! A game's clock with its past, from which takebacks and the times of the moves are worked out.

use alloc::vec::Vec;
use core::time::Duration;

use super::{Bonus, Clock, Reading, clock::INSTANT};
use crate::{ByColor, Color};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    pub(crate) clock: Clock,
    /// The clock just before each move.
    pub(crate) readings: Vec<Reading>,
    /// The moves whose times a record left out, in order, each by the number of plies before it.
    /// Their readings are guesses.
    pub(crate) unknown: Vec<(usize, UnknownTime)>,
}

/// What is not known of a [`MoveTime`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnknownTime {
    Used,
    Left,
    Both,
}

/// What a record says of one move's time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MoveTime {
    /// What the move took.
    pub(crate) used: Option<Duration>,
    /// What its player then had: after the press, unless that resets the time.
    pub(crate) left: Option<Duration>,
}

impl Timing {
    /// Begins with the times that `clock` shows, and counts moves from here.
    pub(crate) fn new(clock: Clock, turn: Color) -> Self {
        let reading = Reading::of(ByColor::from_fn(|player| clock.remaining(player)));
        Self {
            clock: Clock {
                running: turn,
                presses: 0,
                reading,
                ..clock
            },
            readings: Vec::new(),
            unknown: Vec::new(),
        }
    }

    pub(in crate::game) fn press(&mut self, withholds_increment: bool) {
        let player = self.clock.running;
        let withheld = withholds_increment.then(|| self.clock.increment());
        self.readings.push(self.clock.reading);
        self.clock.press();
        self.clock.reading.banked[player] -= withheld.unwrap_or_default();
    }

    /// The clock as `player`'s last move left it, if its time is of the kind that Lichess has.
    pub(in crate::game) fn time_after_last_move(&self, player: Color) -> Option<Duration> {
        let &[period] = self.clock.control(player).periods() else {
            return None;
        };
        let is_plain = matches!(period.bonus(), Bonus::None | Bonus::Increment(_));
        (is_plain && period.moves().is_none()).then_some(self.clock.reading.banked[player])
    }

    /// Undoes the last press, and all since.
    pub(in crate::game) fn take_back(&mut self) {
        if let Some(reading) = self.readings.pop() {
            self.clock.rewind(self.readings.len(), reading);
            self.unknown
                .pop_if(|&mut (plies, _)| plies == self.readings.len());
        }
    }

    /// Goes back to the beginning of the last move's turn, and keeps any time that was added or set since.
    /// None was if that move `was_last`, whatever increment it earned.
    pub(in crate::game) fn take_back_with_refund(&mut self, was_last: bool) {
        let now = self.clock.reading.banked;
        self.take_back();
        let before = self.clock.reading.banked;
        let pressed = if was_last {
            now
        } else {
            self.clock.times_after_press()
        };
        self.clock.reading = Reading::of(ByColor::from_fn(|side| {
            let (added, taken) = (
                now[side].saturating_sub(pressed[side]),
                pressed[side].saturating_sub(now[side]),
            );
            before[side].saturating_add(added).saturating_sub(taken)
        }));
    }

    /// Gives whether it was allowed. It holds from the game's start, so that no takeback returns the time.
    pub(in crate::game) fn berserk(&mut self, player: Color, until_start: bool) -> bool {
        let Some(cost) = self.clock.berserk(player, until_start) else {
            return false;
        };
        for reading in &mut self.readings {
            let banked = &mut reading.banked[player];
            *banked = banked.saturating_sub(cost);
        }
        true
    }

    /// Whether this is the clock of a game of `plies` in which `turn` is to move.
    pub(in crate::game) fn fits(&self, plies: usize, turn: Color) -> bool {
        let clock = &self.clock;
        (clock.running, clock.presses, self.readings.len()) == (turn, plies as u64, plies)
            && clock.is_sound()
            && self.unknown.is_sorted_by(|(a, _), (b, _)| a < b)
            && self.unknown.iter().all(|&(ply, _)| ply < plies)
            && self
                .past(|_, clock| clock.flagged())
                .all(|flag| flag.is_none())
    }

    /// The time of each move, as far as it is known.
    pub(crate) fn move_times(&self) -> impl Iterator<Item = MoveTime> {
        self.past(|plies, clock| {
            let later = self.readings.get(plies + 1).unwrap_or(&self.clock.reading);
            let mut left = clock.time_after_move();
            if !clock.press_resets() {
                // A record may have said less than the control gives.
                left = left.min(later.banked[clock.running]);
            }
            let found = self.unknown.binary_search_by_key(&plies, |&(ply, _)| ply);
            let unknown = found.ok().map(|index| self.unknown[index].1);
            let is_known = |part| unknown != Some(part) && unknown != Some(UnknownTime::Both);
            MoveTime {
                used: is_known(UnknownTime::Used).then_some(clock.used()),
                left: is_known(UnknownTime::Left).then_some(if left == INSTANT {
                    Duration::ZERO
                } else {
                    left
                }),
            }
        })
    }

    /// Runs and presses the clock for a recorded move. The move was made, so the flag was up,
    /// whatever a rounded time suggests.
    pub(crate) fn replay(&mut self, time: MoveTime, withholds_increment: bool) {
        let unknown = match (time.used, time.left) {
            (Some(_), Some(_)) => None,
            (None, Some(_)) => Some(UnknownTime::Used),
            (Some(_), None) => Some(UnknownTime::Left),
            (None, None) => Some(UnknownTime::Both),
        };
        self.unknown
            .extend(unknown.map(|unknown| (self.readings.len(), unknown)));
        let (player, resets) = (self.clock.running, self.clock.press_resets());
        let mut earned = time;
        // Release 0.1 gave every move its increment, and a record whose times add up so is taken at its word.
        if withholds_increment
            && let Some(left) = time.left
            && time
                .used
                .is_none_or(|used| self.clock.time_after_move_of(used) != left.saturating_add(used))
        {
            earned.left = Some(left.saturating_add(self.clock.increment()));
        }
        self.clock.replay_turn(earned);
        self.press(false);
        let banked = &mut self.clock.reading.banked[player];
        if let Some(left) = time.left.filter(|_| !resets) {
            // Only a delay lets a move be completed with no time at all.
            *banked = left.max(INSTANT.min(*banked));
        }
    }

    /// Runs the clock out, if a recorded game ended with the running player's flag.
    pub(crate) fn replay_ending(&mut self, flagged: Option<Color>) {
        if flagged == Some(self.clock.running) {
            self.clock.elapse(Duration::MAX);
        }
    }

    /// Looks at the clock just before each move. One copy serves for all, as a control may be long.
    fn past<T>(&self, look: impl Fn(usize, &Clock) -> T) -> impl Iterator<Item = T> {
        let mut clock = self.clock.clone();
        let readings = self.readings.iter().enumerate();
        readings.map(move |(plies, &reading)| {
            clock.rewind(plies, reading);
            look(plies, &clock)
        })
    }
}

impl Clock {
    /// Goes to the turn after `plies` presses.
    fn rewind(&mut self, plies: usize, reading: Reading) {
        if self.presses % 2 != plies as u64 % 2 {
            self.running = !self.running;
        }
        (self.presses, self.reading) = (plies as u64, reading);
    }

    /// What a record gives as the time left, if the running player moves now.
    fn time_after_move(&self) -> Duration {
        if self.press_resets() {
            self.remaining(self.running)
        } else {
            self.times_after_press()[self.running]
        }
    }

    /// The same after a move that took `used`, had the player first been given as much.
    fn time_after_move_of(&mut self, used: Duration) -> Duration {
        let reading = self.reading;
        self.add_time(self.running, used);
        self.reading.used = used;
        let left = self.time_after_move();
        self.reading = reading;
        left
    }

    /// Sets the reading just before a recorded move. Where the times do not add up, the player is
    /// taken to have gained or lost the difference beforehand.
    fn replay_turn(&mut self, time: MoveTime) {
        let told = time.used.filter(|_| self.has_started());
        let derived = time.left.filter(|_| self.has_started()).map(|left| {
            let used = self.time_after_move_of(Duration::ZERO).saturating_sub(left);
            used.min(self.until_flag().saturating_sub(INSTANT))
        });
        let used = told.or(derived).unwrap_or_default();
        let used = used.min(Duration::MAX - INSTANT);
        let mut banked = self.reading.banked[self.running];
        if let Some(left) = time.left {
            let (needed, expected) = (left.saturating_add(used), self.time_after_move_of(used));
            banked = banked.saturating_add(needed.saturating_sub(expected));
            if time.used.is_some() {
                banked = banked.saturating_sub(expected.saturating_sub(needed));
            }
        }
        if !used.is_zero() {
            banked = banked.max((used + INSTANT).saturating_sub(self.delay()));
        }
        self.reading.banked[self.running] = banked;
        self.reading.used = used;
    }
}
