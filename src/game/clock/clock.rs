use core::{
    hash::{Hash, Hasher},
    time::Duration,
};

use super::{Bonus, ClockMode, ClockStart, Period, TimeControl};
use crate::{ByColor, Color};

/// The least time that a clock can tell.
pub(in crate::game) const INSTANT: Duration = Duration::from_nanos(1);
/// The least that Lichess starts a player with whose control has only an increment.
const LEAST_START: Duration = Duration::from_secs(3);
/// Berserk costs no time where this many increments come to more than the time itself.
const BERSERK_INCREMENTS: u32 = 40;

/// A chess clock that reads no time itself: the caller says how much has [elapsed](Self::elapse).
///
/// A [`Game`](crate::game::Game) presses its own; this type also works alone.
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
#[derive(Clone, Debug)]
pub struct Clock {
    pub(crate) controls: ByColor<TimeControl>,
    pub(crate) mode: ClockMode,
    pub(crate) running: Color,
    /// Both players' moves so far.
    pub(crate) presses: u64,
    pub(crate) reading: Reading,
    /// Whether a game's rules may still choose the start. It is neither stored nor compared.
    pub(crate) has_default_start: bool,
}

impl PartialEq for Clock {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Clock {}

impl Hash for Clock {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// The part of a clock that a takeback cannot work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    /// Each player's time, apart from what this turn has used.
    pub(crate) banked: ByColor<Duration>,
    pub(crate) used: Duration,
}

impl Reading {
    /// At the beginning of a turn.
    pub(in crate::game) const fn of(banked: ByColor<Duration>) -> Self {
        Self {
            banked,
            used: Duration::ZERO,
        }
    }
}

impl Clock {
    /// The same control for both players, with White's time running.
    ///
    /// It begins [at once](ClockStart::AtOnce), or in a game as [the rules](crate::Rules::clock_start) say. Where that
    /// would leave a player no time for the first move, as in `0+2`, it takes the first [`ClockStart`] that leaves some.
    #[must_use]
    pub fn new(control: TimeControl) -> Self {
        Self::with_odds(control.clone(), control)
    }

    /// A control for each player, with White's time running.
    #[must_use]
    pub fn with_odds(white: TimeControl, black: TimeControl) -> Self {
        Self {
            has_default_start: true,
            ..Self::playable(ByColor::new(white, black), ClockStart::AtOnce)
        }
    }

    /// A clock that begins as `preferred` says, unless a player would then have lost before moving.
    pub(crate) fn playable(controls: ByColor<TimeControl>, preferred: ClockStart) -> Self {
        let leaves_time = |&start: &ClockStart| {
            controls.iter().all(|control| {
                let period = control.periods()[0];
                let has_delay = matches!(period.bonus(), Bonus::Delay(delay) if !delay.is_zero());
                has_delay || !first_time(period, start).is_zero()
            })
        };
        let start = [preferred, ClockStart::WithIncrement]
            .into_iter()
            .find(leaves_time);
        let start = start.unwrap_or(ClockStart::AfterFirstMoves);
        Self::in_mode(
            controls,
            ClockMode {
                start,
                ..ClockMode::default()
            },
        )
    }

    /// The clock as a game takes it, whose rules prefer `start`.
    pub(in crate::game) fn with_default_start(self, start: ClockStart) -> Self {
        if !self.has_default_start {
            return self;
        }
        let is_untouched = self.reading == Self::in_mode(self.controls.clone(), self.mode).reading;
        let fresh = Self::playable(self.controls.clone(), start);
        Self {
            mode: ClockMode {
                start: fresh.mode.start,
                ..self.mode
            },
            reading: if is_untouched {
                fresh.reading
            } else {
                self.reading
            },
            has_default_start: false,
            ..self
        }
    }

    /// A clock with the same controls that begins as `start` says, whatever a game's rules do. Its times begin afresh.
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

    pub(crate) fn in_mode(controls: ByColor<TimeControl>, mode: ClockMode) -> Self {
        let banked = ByColor::from_fn(|player| {
            let period = controls[player].periods()[0];
            let time = first_time(period, mode.start);
            if mode.berserk[player] {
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
            has_default_start: false,
        }
    }

    fn key(&self) -> (&ByColor<TimeControl>, ClockMode, Color, u64, Reading) {
        (
            &self.controls,
            self.mode,
            self.running,
            self.presses,
            self.reading,
        )
    }

    /// A player's time control.
    #[must_use]
    pub fn control(&self, player: Color) -> &TimeControl {
        &self.controls[player]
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

    /// How many moves a player has yet to make in the present [period](Self::period), unless it lasts for the rest of the game.
    #[doc(alias = "movestogo")]
    #[must_use]
    pub fn moves_to_go(&self, player: Color) -> Option<u32> {
        let (period, within) = self.period_after(player, self.moves_by(player));
        // Fewer moves than the period has were made within it.
        period.moves().map(|moves| moves - within as u32)
    }

    /// Whether time that elapses is charged: the clock has [started](ClockStart) and is not paused.
    /// A clock does not know that its game has ended, so ask [`Game::is_over`](crate::game::Game::is_over) too.
    #[must_use]
    pub fn is_ticking(&self) -> bool {
        self.has_started() && !self.is_paused()
    }

    /// Whether the clock is [paused](Self::pause).
    #[must_use]
    pub fn is_paused(&self) -> bool {
        self.mode.is_paused
    }

    /// Whether a player has gone [berserk](crate::game::Game::berserk).
    #[must_use]
    pub fn is_berserk(&self, player: Color) -> bool {
        self.mode.berserk[player]
    }

    /// The time that the running player has used on this move.
    #[must_use]
    pub fn used(&self) -> Duration {
        self.reading.used
    }

    /// The time that a player's clock shows.
    #[must_use]
    pub fn remaining(&self, player: Color) -> Duration {
        let (banked, used) = (self.reading.banked[player], self.used());
        match self.bonus() {
            _ if player == self.running => banked.saturating_sub(used.saturating_sub(self.delay())),
            Bonus::Hourglass => banked.saturating_add(used),
            _ => banked,
        }
    }

    /// How much longer the running player may think, any delay included: what a server sets its timer to.
    #[must_use]
    pub fn until_flag(&self) -> Duration {
        let allowed = self.reading.banked[self.running].saturating_add(self.delay());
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
        let banked = &mut self.reading.banked[player];
        *banked = banked.saturating_add(time);
    }

    /// Makes a player's clock show `time`.
    pub fn set_time(&mut self, player: Color, time: Duration) {
        let (used, is_hourglass) = (self.used(), self.bonus() == Bonus::Hourglass);
        if player != self.running && is_hourglass && time < used {
            // More has run into this half than it is to hold, so the turn's time is settled first.
            self.reading = Reading::of(ByColor::from_fn(|side| self.remaining(side)));
        }
        self.reading.banked[player] = if player == self.running {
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
    /// `until_start` allows it after the player's first move, while the clock has not started.
    pub(super) fn berserk(&mut self, player: Color, until_start: bool) -> Option<Duration> {
        let &[period] = self.control(player).periods() else {
            return None;
        };
        let cost = berserk_cost(period);
        let is_allowed = matches!(period.bonus(), Bonus::None | Bonus::Increment(_))
            && !period.time().is_zero()
            && (self.moves_by(player) == 0 || until_start && !self.has_started())
            && !self.is_berserk(player)
            && self.remaining(player).min(self.reading.banked[player]) > cost;
        is_allowed.then(|| {
            self.mode.berserk[player] = true;
            self.reading.banked[player] -= cost;
            cost
        })
    }

    /// Whether this turn has used no more time than [`elapse`](Self::elapse) would have charged.
    pub(crate) fn is_sound(&self) -> bool {
        self.used() <= self.longest_turn()
    }

    /// Both players' times if the running one pressed now.
    pub(in crate::game) fn times_after_press(&self) -> ByColor<Duration> {
        let player = self.running;
        let (period, (next, within)) = (self.period(player), self.next_period());
        let refund = match period.bonus() {
            Bonus::Bronstein(delay) => delay.min(self.used()),
            _ => Duration::ZERO,
        };
        let mut times = ByColor::from_fn(|side| self.remaining(side));
        let kept = if self.press_resets() {
            Duration::ZERO
        } else {
            times[player]
                .saturating_add(self.increment())
                .saturating_add(refund)
        };
        times[player] = kept.saturating_add(next.time_before_move(within));
        times
    }

    /// The increment that the running player's press would add.
    pub(super) fn increment(&self) -> Duration {
        match self.mode.start {
            _ if self.press_resets() || !self.has_started() => Duration::ZERO,
            ClockStart::WithIncrement => self.next_period().0.increment(),
            _ => self.period(self.running).increment(),
        }
    }

    /// Whether the running player loses what time this move leaves.
    pub(in crate::game) fn press_resets(&self) -> bool {
        self.bonus() == Bonus::PerMove || self.next_period().0.bonus() == Bonus::PerMove
    }

    pub(in crate::game) fn has_started(&self) -> bool {
        self.mode.start != ClockStart::AfterFirstMoves || self.presses >= 2
    }

    /// The time that this turn has used once the flag is down.
    fn longest_turn(&self) -> Duration {
        let allowed = self.reading.banked[self.running].saturating_add(self.delay());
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

    pub(in crate::game) fn delay(&self) -> Duration {
        match self.bonus() {
            Bonus::Delay(delay) => delay,
            _ => Duration::ZERO,
        }
    }
}

/// What a player's clock shows before the first move.
fn first_time(period: Period, start: ClockStart) -> Duration {
    match start {
        ClockStart::WithIncrement => period.time().saturating_add(period.increment()),
        ClockStart::AfterFirstMoves if period.time().is_zero() => {
            period.increment().max(LEAST_START)
        }
        ClockStart::AtOnce | ClockStart::AfterFirstMoves => period.time(),
    }
}

fn berserk_cost(period: Period) -> Duration {
    if period.time() < period.increment().saturating_mul(BERSERK_INCREMENTS) {
        Duration::ZERO
    } else {
        period.time() / 2
    }
}
