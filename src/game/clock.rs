use core::time::Duration;

use super::{Bonus, ClockMode, ClockStart, Period, TimeControl};
use crate::Color;

/// The least time that a clock can tell.
pub(super) const INSTANT: Duration = Duration::from_nanos(1);
/// The least that Lichess starts a player with whose control has only an increment.
const LEAST_START: Duration = Duration::from_secs(3);
/// Berserk costs no time where this many increments come to more than the time itself.
const BERSERK_INCREMENTS: u32 = 40;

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
    pub(crate) mode: ClockMode,
    pub(crate) running: Color,
    /// Both players' moves so far.
    pub(crate) presses: u64,
    pub(crate) reading: Reading,
}

/// The part of a clock that a takeback cannot work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    /// Each player's time, apart from what this turn has used.
    pub(crate) banked: [Duration; 2],
    pub(crate) used: Duration,
}

impl Reading {
    /// At the beginning of a turn.
    pub(super) const fn of(banked: [Duration; 2]) -> Self {
        Self {
            banked,
            used: Duration::ZERO,
        }
    }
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
        Self::in_mode([white, black], ClockMode::default())
    }

    /// A clock with the same controls that begins as `start` says. Its times begin afresh.
    ///
    /// ```
    /// use std::time::Duration;
    /// use skaki::{Color, game::{Clock, ClockStart}};
    ///
    /// let clock = Clock::new("180+2".parse()?).with_start(ClockStart::WithIncrement);
    /// assert_eq!(clock.remaining(Color::White), Duration::from_secs(182));
    /// # Ok::<(), skaki::game::TimeControlError>(())
    /// ```
    #[must_use]
    pub fn with_start(self, start: ClockStart) -> Self {
        let mode = ClockMode {
            start,
            ..ClockMode::default()
        };
        Self::in_mode(self.controls, mode)
    }

    pub(crate) fn in_mode(controls: [TimeControl; 2], mode: ClockMode) -> Self {
        let banked = Color::ALL.map(|player| {
            let period = controls[player.index()].periods()[0];
            let time = match mode.start {
                ClockStart::WithIncrement => period.time().saturating_add(period.increment()),
                ClockStart::AfterFirstMoves if period.time().is_zero() => {
                    period.increment().max(LEAST_START)
                }
                ClockStart::AtOnce | ClockStart::AfterFirstMoves => period.time(),
            };
            if mode.berserk[player.index()] {
                time.saturating_sub(berserk_cost(period))
            } else {
                time
            }
        });
        Self {
            controls,
            mode,
            running: Color::White,
            presses: 0,
            reading: Reading::of(banked),
        }
    }

    /// A player's time control.
    #[must_use]
    pub fn control(&self, player: Color) -> &TimeControl {
        &self.controls[player.index()]
    }

    /// The player whose time is running, or will be when the clock [ticks](Self::is_ticking).
    #[must_use]
    pub fn running(&self) -> Color {
        self.running
    }

    /// The period in which a player makes their next move.
    pub fn period(&self, player: Color) -> Period {
        self.period_after(player, self.moves_by(player)).0
    }

    /// Whether time that elapses is charged: the clock has [started](ClockStart) and is not paused.
    /// A clock does not know that its game has ended, so ask [`Game::is_over`](super::Game::is_over) too.
    #[must_use]
    pub fn is_ticking(&self) -> bool {
        self.has_started() && !self.is_paused()
    }

    /// Whether the clock is [paused](Self::pause).
    #[must_use]
    pub fn is_paused(&self) -> bool {
        self.mode.is_paused
    }

    /// Whether a player has gone [berserk](super::Game::berserk).
    #[must_use]
    pub fn is_berserk(&self, player: Color) -> bool {
        self.mode.berserk[player.index()]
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
        match self.bonus() {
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

    /// Charges `time` to the running player, if the clock [ticks](Self::is_ticking). It stops when their flag falls.
    pub fn elapse(&mut self, time: Duration) {
        self.elapse_with_lag(time, Duration::ZERO);
    }

    /// As [`elapse`](Self::elapse), but `lag` of this turn's time is given back before the flag is judged.
    pub fn elapse_with_lag(&mut self, time: Duration, lag: Duration) {
        if self.is_ticking() && self.flagged().is_none() {
            let used = self.used().saturating_add(time).saturating_sub(lag);
            self.reading.used = used.min(self.longest_turn());
        }
    }

    /// Ends the running player's move: gives them their bonus and any new period's time, and starts
    /// the opponent's. After a flag has fallen it does nothing.
    pub fn press(&mut self) {
        if self.flagged().is_none() {
            self.reading = Reading::of(self.times_after_press());
            (self.running, self.presses) = (!self.running, self.presses.saturating_add(1));
        }
    }

    /// Gives a player more time.
    pub fn add_time(&mut self, player: Color, time: Duration) {
        let banked = &mut self.reading.banked[player.index()];
        *banked = banked.saturating_add(time);
    }

    /// Makes a player's clock show `time`.
    pub fn set_time(&mut self, player: Color, time: Duration) {
        let (used, is_hourglass) = (self.used(), self.bonus() == Bonus::Hourglass);
        if player != self.running && is_hourglass && time < used {
            // More has run into this half than it is to hold, so the turn's time is settled first.
            self.reading = Reading::of(Color::ALL.map(|side| self.remaining(side)));
        }
        self.reading.banked[player.index()] = if player == self.running {
            time.saturating_add(used.saturating_sub(self.delay()))
        } else if is_hourglass {
            time - self.used()
        } else {
            time
        };
    }

    /// Stops charging time until [`resume`](Self::resume). Presses still count.
    pub fn pause(&mut self) {
        self.mode.is_paused = true;
    }

    /// Ends a [pause](Self::pause).
    pub fn resume(&mut self) {
        self.mode.is_paused = false;
    }

    /// Takes a player's increment and half their time, and gives the time taken. `None` if it is not allowed.
    pub(super) fn berserk(&mut self, player: Color) -> Option<Duration> {
        let &[period] = self.control(player).periods() else {
            return None;
        };
        let cost = berserk_cost(period);
        let is_allowed = matches!(period.bonus(), Bonus::None | Bonus::Increment(_))
            && !period.time().is_zero()
            && self.moves_by(player) == 0
            && !self.is_berserk(player)
            && self
                .remaining(player)
                .min(self.reading.banked[player.index()])
                > cost;
        is_allowed.then(|| {
            self.mode.berserk[player.index()] = true;
            self.reading.banked[player.index()] -= cost;
            cost
        })
    }

    /// Whether this turn has used no more time than [`elapse`](Self::elapse) would have charged.
    pub(crate) fn is_sound(&self) -> bool {
        self.used() <= self.longest_turn()
    }

    /// Both players' times if the running one pressed now.
    pub(super) fn times_after_press(&self) -> [Duration; 2] {
        let player = self.running;
        let (period, (next, within)) = (self.period(player), self.next_period());
        let increment = match self.mode.start {
            ClockStart::WithIncrement => next.increment(),
            _ if self.has_started() => period.increment(),
            _ => Duration::ZERO,
        };
        let refund = match period.bonus() {
            Bonus::Bronstein(delay) => delay.min(self.used()),
            _ => Duration::ZERO,
        };
        let mut times = Color::ALL.map(|side| self.remaining(side));
        let kept = if self.press_resets() {
            Duration::ZERO
        } else {
            times[player.index()]
                .saturating_add(increment)
                .saturating_add(refund)
        };
        times[player.index()] = kept.saturating_add(next.time_before_move(within));
        times
    }

    /// Whether the running player loses what time this move leaves.
    pub(super) fn press_resets(&self) -> bool {
        self.bonus() == Bonus::PerMove || self.next_period().0.bonus() == Bonus::PerMove
    }

    pub(super) fn has_started(&self) -> bool {
        self.mode.start != ClockStart::AfterFirstMoves || self.presses >= 2
    }

    /// The time that this turn has used once the flag is down.
    fn longest_turn(&self) -> Duration {
        let allowed = self.reading.banked[self.running.index()].saturating_add(self.delay());
        // A player who began the turn with nothing must still be seen to overstep.
        allowed.max(INSTANT)
    }

    fn next_period(&self) -> (Period, u64) {
        self.period_after(self.running, self.moves_by(self.running) + 1)
    }

    fn period_after(&self, player: Color, moves: u64) -> (Period, u64) {
        let (period, within) = self.control(player).period_after(moves);
        if self.is_berserk(player) {
            (period.with_bonus(Bonus::None), within)
        } else {
            (period, within)
        }
    }

    fn moves_by(&self, player: Color) -> u64 {
        if player == self.running {
            self.presses / 2
        } else {
            self.presses.div_ceil(2)
        }
    }

    fn bonus(&self) -> Bonus {
        self.period(self.running).bonus()
    }

    pub(super) fn delay(&self) -> Duration {
        match self.bonus() {
            Bonus::Delay(delay) => delay,
            _ => Duration::ZERO,
        }
    }
}

fn berserk_cost(period: Period) -> Duration {
    if period.time() < period.increment().saturating_mul(BERSERK_INCREMENTS) {
        Duration::ZERO
    } else {
        period.time() / 2
    }
}
