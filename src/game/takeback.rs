//! Taking moves back, and asking to.

use super::{ActionError, Game, Ply, Scoresheet, Timing};
use crate::{Color, Playable};

impl<P: Playable> Game<P> {
    /// Puts everything back as it was just before the last move: the board, the times, any draw offer
    /// and the count of illegal moves. Whatever happened since is undone, an ending too. Only a pause
    /// and a berserk stay, and no takeback offer stands afterwards.
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// game.play_san("f3")?;
    /// assert_eq!(game.take_back()?.san(), "f3");
    /// assert_eq!(game, Game::new());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No move has been played.
    #[doc(alias = "undo", alias = "pop")]
    pub fn take_back(&mut self) -> Result<Ply<P>, ActionError> {
        self.undo(Timing::take_back)
    }

    /// As [`take_back`](Self::take_back), but both players get back the time that they have spent on
    /// that move and since, and keep any that was added or set. The move's increment goes.
    ///
    /// ```
    /// use std::time::Duration;
    /// use skaki::{Board, Color, Game, Rules, game::Clock};
    ///
    /// let mut game = Game::timed(Board::START, Rules::FIDE, Clock::new("60".parse()?));
    /// game.elapse(Duration::from_secs(20))?;
    /// game.play_san("f3")?;
    /// game.take_back_with_refund()?;
    /// assert_eq!(game.clock().unwrap().remaining(Color::White).as_secs(), 60);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No move has been played.
    pub fn take_back_with_refund(&mut self) -> Result<Ply<P>, ActionError> {
        let was_last = self.sheet.withholds_increment();
        self.undo(|timing| timing.take_back_with_refund(was_last))
    }

    /// The player who has asked for a takeback, and has had no answer.
    #[must_use]
    pub fn takeback_offer(&self) -> Option<Color> {
        self.record.takeback_offer.filter(|_| !self.is_over())
    }

    /// Asks to take back `player`'s last move. The offer stands until it is answered, or either player moves.
    ///
    /// [On Lichess](super::Rules::lichess_conventions) both players must have moved, and asking while the opponent's
    /// offer stands [grants](Self::accept_takeback) that one.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::new();
    /// for san in ["f3", "e5"] {
    ///     game.play_san(san)?;
    /// }
    /// game.offer_takeback(Color::White)?;
    /// assert_eq!(game.accept_takeback(Color::Black), Ok(2));
    /// assert_eq!(game, Game::new());
    /// # Ok::<(), skaki::game::ActionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, it is too early, or an offer stands already.
    pub fn offer_takeback(&mut self, player: Color) -> Result<(), ActionError> {
        self.ongoing()?;
        let is_lichess = self.rules().lichess_conventions();
        match self.takeback_offer() {
            Some(asker) if is_lichess && asker != player => {
                return self.accept_takeback(player).map(drop);
            }
            Some(asker) => return Err(ActionError::AlreadyAskedTakeback(asker)),
            None => {}
        }
        if !self.sheet.has_moved(player) || is_lichess && !self.sheet.has_moved(!player) {
            return Err(ActionError::NothingToTakeBack);
        }
        self.record.takeback_offer = Some(player);
        Ok(())
    }

    /// Grants, for `player`, the opponent's takeback: their last move and any reply are taken back
    /// [with a refund](Self::take_back_with_refund). Gives the number of plies, 1 or 2.
    ///
    /// [On Lichess](super::Rules::lichess_conventions) the asker gets no thinking time back: their clock stays as their move left it.
    ///
    /// # Errors
    ///
    /// The game is over, or no such offer stands.
    pub fn accept_takeback(&mut self, player: Color) -> Result<usize, ActionError> {
        self.decline_takeback(player)?;
        let plies = self.sheet.plies_from_last_move(!player);
        let timing = self
            .record
            .timing
            .as_ref()
            .filter(|_| self.rules().lichess_conventions());
        let kept = timing.and_then(|timing| timing.time_after_last_move(!player));
        for _ in 0..plies {
            self.take_back_with_refund()?;
        }
        if let (Some(time), Some(timing)) = (kept, &mut self.record.timing) {
            timing.clock.set_time(!player, time);
        }
        Ok(plies)
    }

    /// Refuses, for `player`, the opponent's takeback.
    ///
    /// # Errors
    ///
    /// The game is over, or no such offer stands.
    pub fn decline_takeback(&mut self, player: Color) -> Result<(), ActionError> {
        self.ongoing()?;
        let offer = self.record.takeback_offer.take_if(|asker| *asker != player);
        offer.map(drop).ok_or(ActionError::NoTakebackOffer(player))
    }

    fn undo(&mut self, undo_press: impl FnOnce(&mut Timing)) -> Result<Ply<P>, ActionError> {
        let ply = self.sheet.pop().ok_or(ActionError::NothingToTakeBack)?;
        let (plies, record) = (self.plies(), &mut self.record);
        if let Some(timing) = &mut record.timing {
            undo_press(timing);
        }
        for events in [&mut record.offers, &mut record.offenses] {
            events.truncate(events.partition_point(|&(ply, _)| ply <= plies));
        }
        (record.takeback_offer, record.is_aborted) = (None, false);
        Ok(ply)
    }
}

impl<P: Playable> Scoresheet<P> {
    pub(super) fn has_moved(&self, player: Color) -> bool {
        self.plies() >= self.plies_from_last_move(player)
    }

    /// `player`'s last move and any reply.
    fn plies_from_last_move(&self, player: Color) -> usize {
        1 + usize::from(self.turn == player)
    }
}
