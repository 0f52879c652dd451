//! What is done to a game's clock.

use core::time::Duration;

use super::{ActionError, Clock, Game, Outcome, Rules, Timing};
use crate::{Color, Playable};

/// FIDE calls a game rapid or blitz if each player has less than this for sixty moves.
const RAPID_LIMIT: Duration = Duration::from_secs(60 * 60);

impl Rules {
    pub(super) fn time_penalty_on(&self, clock: &Clock) -> Duration {
        let is_rapid = |player| clock.control(player).time_for(60) < RAPID_LIMIT;
        if Color::ALL.into_iter().all(is_rapid) {
            self.rapid_time_penalty()
        } else {
            self.time_penalty()
        }
    }
}

impl<P: Playable> Game<P> {
    /// Charges `time`, which has passed since the last call, to the player to move, if the clock
    /// [ticks](Clock::is_ticking). If their flag falls, the game ends and this gives the outcome.
    ///
    /// ```
    /// use std::time::Duration;
    /// use skaki::{Board, Color, Game, Rules, game::Clock};
    ///
    /// let mut game = Game::timed(Board::START, Rules::FIDE, Clock::new("60".parse()?));
    /// assert_eq!(game.elapse(Duration::from_secs(59))?, None);
    /// let outcome = game.elapse(Duration::from_secs(1))?.unwrap();
    /// assert_eq!(outcome.winner(), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn elapse(&mut self, time: Duration) -> Result<Option<Outcome>, ActionError> {
        self.elapse_with_lag(time, Duration::ZERO)
    }

    /// As [`elapse`](Self::elapse), before a move that spent `lag` on the network. That much of the
    /// turn's time is given back before the flag is judged.
    ///
    /// ```
    /// use std::time::Duration;
    /// use skaki::{Board, Game, Rules, game::Clock};
    ///
    /// let mut game = Game::timed(Board::default(), Rules::FIDE_ONLINE, Clock::new("15".parse()?));
    /// let (waited, lag) = (Duration::from_millis(15_100), Duration::from_millis(300));
    /// assert_eq!(game.elapse_with_lag(waited, lag)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn elapse_with_lag(
        &mut self,
        time: Duration,
        lag: Duration,
    ) -> Result<Option<Outcome>, ActionError> {
        self.timing()?.clock.elapse_with_lag(time, lag);
        self.call_flag()
    }

    /// Gives `player` more time.
    ///
    /// ```
    /// use std::time::Duration;
    /// use skaki::{Board, Color, Game, Rules, game::Clock};
    ///
    /// let mut game = Game::timed(Board::START, Rules::FIDE, Clock::new("60".parse()?));
    /// game.add_time(Color::Black, Duration::from_secs(15))?;
    /// assert_eq!(game.clock().unwrap().remaining(Color::Black).as_secs(), 75);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn add_time(&mut self, player: Color, time: Duration) -> Result<(), ActionError> {
        self.timing()?.clock.add_time(player, time);
        Ok(())
    }

    /// Makes `player`'s clock show `time`: to correct it, or to restore a game from its moves and two
    /// times. If that fells the flag of a player who is thinking, this gives the outcome.
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn set_time(
        &mut self,
        player: Color,
        time: Duration,
    ) -> Result<Option<Outcome>, ActionError> {
        self.timing()?.clock.set_time(player, time);
        self.call_flag()
    }

    /// Stops the clock until [`resume`](Self::resume): time that elapses is not charged. Moves may still be made.
    ///
    /// ```
    /// use std::time::Duration;
    /// use skaki::{Board, Color, Game, Rules, game::Clock};
    ///
    /// let mut game = Game::timed(Board::START, Rules::FIDE, Clock::new("60".parse()?));
    /// game.pause()?;
    /// game.elapse(Duration::from_secs(600))?;
    /// game.resume()?;
    /// assert_eq!(game.clock().unwrap().remaining(Color::White).as_secs(), 60);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn pause(&mut self) -> Result<(), ActionError> {
        self.timing().map(|timing| timing.clock.pause())
    }

    /// Ends a [pause](Self::pause).
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn resume(&mut self) -> Result<(), ActionError> {
        self.timing().map(|timing| timing.clock.resume())
    }

    /// Takes half of `player`'s starting time and all their increments, as in Lichess's arenas. Where
    /// forty increments come to more than the time, as in `60+2`, only the increments go.
    ///
    /// It is done before the player's first move, or [on Lichess](Rules::lichess_conventions) until both have moved.
    ///
    /// ```
    /// use skaki::{Board, Color, Game, Rules, game::Clock};
    ///
    /// let mut game = Game::timed(Board::default(), Rules::LICHESS, Clock::new("180+2".parse()?));
    /// game.berserk(Color::White)?;
    /// game.play_san("e4")?;
    /// assert_eq!(game.clock().unwrap().remaining(Color::White).as_secs(), 90);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over or has no clock; `player` is too late, has gone berserk already or has too
    /// little time; or their control is not a single period with at most an increment.
    pub fn berserk(&mut self, player: Color) -> Result<(), ActionError> {
        let until_start = self.rules().lichess_conventions();
        self.timing()?
            .berserk(player, until_start)
            .then_some(())
            .ok_or(ActionError::CannotBerserk(player))
    }

    fn call_flag(&mut self) -> Result<Option<Outcome>, ActionError> {
        let flagged = self.clock().and_then(Clock::flagged);
        flagged.map(|player| self.time_out(player)).transpose()
    }

    fn timing(&mut self) -> Result<&mut Timing, ActionError> {
        self.ongoing()?;
        self.record.timing.as_mut().ok_or(ActionError::NoClock)
    }
}
