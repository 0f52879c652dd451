use core::time::Duration;

use super::{Bonus, Period, TimeControl};
use crate::Color;

/// A chess clock that reads no time itself: the caller says how much has [elapsed](Self::elapse).
///
/// A [`Game`](super::Game) presses its own; this type also works alone.
///
/// ```
/// use std::time::Duration;
/// use skaki::{Color, game::Clock};
///
/// let mut clock = Clock::new("180+2".parse()?);
/// clock.elapse(Duration::from_secs(5));
/// clock.press();
/// assert_eq!(clock.remaining(Color::White), Duration::from_secs(177));
/// assert_eq!(clock.running(), Color::Black);
/// # Ok::<(), skaki::game::TimeControlError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    pub(crate) controls: [TimeControl; 2],
    pub(crate) running: Color,
    /// Both players' moves so far.
    pub(crate) presses: u64,
    pub(crate) reading: Reading,
}

/// The part of a clock that a takeback cannot work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    /// Each player's time, apart from what this turn has used.
    pub(crate) banked: [Duration; 2],
    pub(crate) used: Duration,
}

impl Clock {
    /// The same control for both players, with White's time running.
    #[must_use]
    pub fn new(control: TimeControl) -> Self {
        Self::with_odds(control.clone(), control)
    }

    /// A control for each player, with White's time running.
    #[must_use]
    pub fn with_odds(white: TimeControl, black: TimeControl) -> Self {
        let banked = [&white, &black].map(|control| control.period_after(0).0.time());
        Self {
            controls: [white, black],
            running: Color::White,
            presses: 0,
            reading: Reading {
                banked,
                used: Duration::ZERO,
            },
        }
    }

    /// A player's time control.
    #[must_use]
    pub fn control(&self, player: Color) -> &TimeControl {
        &self.controls[player.index()]
    }

    /// The player whose time is running.
    #[must_use]
    pub fn running(&self) -> Color {
        self.running
    }

    /// The period in which a player makes their next move.
    pub fn period(&self, player: Color) -> Period {
        self.control(player).period_after(self.moves_by(player)).0
    }

    /// The time that the running player has used on this move.
    #[must_use]
    pub fn used(&self) -> Duration {
        self.reading.used
    }

    /// The time that a player's clock shows.
    #[must_use]
    pub fn remaining(&self, player: Color) -> Duration {
        let (banked, used) = (self.reading.banked[player.index()], self.used());
        match self.period(self.running).bonus() {
            _ if player == self.running => banked.saturating_sub(used.saturating_sub(self.delay())),
            Bonus::Hourglass => banked.saturating_add(used),
            _ => banked,
        }
    }

    /// How much longer the running player may think, any delay included: what a server sets its timer to.
    #[must_use]
    pub fn until_flag(&self) -> Duration {
        let allowed = self.reading.banked[self.running.index()].saturating_add(self.delay());
        allowed.saturating_sub(self.used())
    }

    /// The player whose flag has fallen: the running one, once time has elapsed and none is left.
    #[must_use]
    pub fn flagged(&self) -> Option<Color> {
        (!self.used().is_zero() && self.until_flag().is_zero()).then_some(self.running)
    }

    /// Charges `time` to the running player. The clock stops when their flag falls.
    pub fn elapse(&mut self, time: Duration) {
        if self.flagged().is_none() {
            // A player who began the turn with nothing must still be seen to overstep.
            let charged = time.min(self.until_flag().max(Duration::from_nanos(1)));
            self.reading.used = self.used().saturating_add(charged);
        }
    }

    /// Ends the running player's move: gives them their bonus and any new period's time, and starts
    /// the opponent's. After a flag has fallen it does nothing.
    pub fn press(&mut self) {
        if self.flagged().is_some() {
            return;
        }
        let player = self.running;
        let bonus = match self.period(player).bonus() {
            Bonus::Increment(increment) => increment,
            Bonus::Bronstein(delay) => delay.min(self.used()),
            Bonus::None | Bonus::Delay(_) | Bonus::Hourglass => Duration::ZERO,
        };
        let banked = Color::ALL.map(|color| self.remaining(color));
        self.reading = Reading {
            banked,
            used: Duration::ZERO,
        };
        self.add_time(player, bonus);
        if let (next, 0) = self.control(player).period_after(self.moves_by(player) + 1) {
            self.add_time(player, next.time());
        }
        (self.running, self.presses) = (!player, self.presses.saturating_add(1));
    }

    /// Gives a player more time.
    pub fn add_time(&mut self, player: Color, time: Duration) {
        let banked = &mut self.reading.banked[player.index()];
        *banked = banked.saturating_add(time);
    }

    /// Whether this turn has used no more time than [`elapse`](Self::elapse) would have charged.
    pub(crate) fn is_sound(&self) -> bool {
        let mut again = self.clone();
        again.reading.used = Duration::ZERO;
        again.elapse(self.used());
        again.used() == self.used()
    }

    /// Undoes a press that was made at `reading`.
    pub(crate) fn take_back(&mut self, reading: Reading) {
        (self.running, self.presses, self.reading) = (!self.running, self.presses - 1, reading);
    }

    fn moves_by(&self, player: Color) -> u64 {
        if player == self.running {
            self.presses / 2
        } else {
            self.presses.div_ceil(2)
        }
    }

    fn delay(&self) -> Duration {
        match self.period(self.running).bonus() {
            Bonus::Delay(delay) => delay,
            _ => Duration::ZERO,
        }
    }
}
