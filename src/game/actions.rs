//! All that players and the arbiter do in a game besides moving.

use core::time::Duration;

use super::{ActionError, Claims, Clock, DrawRule, Game, MoveError, Outcome, Reason, Scoresheet};
use crate::{Color, GameResult, Move};

pub(super) const ILLEGAL_MOVES_TO_FORFEIT: usize = 2;

impl Game {
    /// The draws that the player to move may claim without a further move.
    #[must_use]
    pub fn claims(&self) -> Claims {
        self.sheet.claims()
    }

    /// The draws that the player to move may claim by declaring `mv`.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    pub fn claims_after(&self, mv: Move) -> Result<Claims, MoveError> {
        self.ongoing().map_err(MoveError::GameOver)?;
        Ok(self.sheet.with_declared(mv)?.claims())
    }

    /// Ends the game on `player`'s claim of threefold repetition or fifty moves.
    ///
    /// A wrong claim is only refused. FIDE's arbiter would also [give](Self::add_time) the opponent
    /// the [time penalty](super::Rules::time_penalty), and count the claim as an [offer](Self::offer_draw).
    ///
    /// # Errors
    ///
    /// The game is over, `player` is not to move, or there is nothing to claim.
    pub fn claim_draw(&mut self, player: Color) -> Result<Outcome, ActionError> {
        self.check_claimant(player)?;
        let reason = self.sheet.ground_for_claim()?;
        Ok(self.sheet.end(Outcome::draw(reason)))
    }

    /// Plays `mv` and ends the game, on `player`'s claim that it brings about threefold repetition
    /// or completes fifty moves. If it does neither, it is not played.
    ///
    /// ```
    /// use skaki::{Color, Game, game::Reason};
    ///
    /// let mut game = Game::new();
    /// for san in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"] {
    ///     game.play_san(san)?;
    /// }
    /// assert!(game.claim_draw(Color::Black).is_err());
    /// let outcome = game.claim_draw_with(Color::Black, game.parse_san("Ng8")?)?;
    /// assert_eq!(outcome.reason(), Reason::ThreefoldRepetition);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, `player` is not to move, the move is illegal, or it gives nothing to claim.
    pub fn claim_draw_with(&mut self, player: Color, mv: Move) -> Result<Outcome, ActionError> {
        self.check_claimant(player)?;
        let declared = self.sheet.with_declared(mv)?;
        let claimed = Outcome::draw(declared.ground_for_claim()?);
        self.advance(mv, *declared.board());
        Ok(self.sheet.end(self.outcome().unwrap_or(claimed)))
    }

    fn check_claimant(&self, player: Color) -> Result<(), ActionError> {
        self.require_turn(player)?;
        [self.rules().repetition(), self.rules().fifty_moves()]
            .contains(&DrawRule::Claimed)
            .then_some(())
            .ok_or(ActionError::NoClaimsInRules)
    }

    /// The player whose draw offer stands.
    #[inline]
    #[must_use]
    pub fn draw_offer(&self) -> Option<Color> {
        let &(ply, player) = self.offers.last()?;
        (ply == self.plies() && self.outcome().is_none()).then_some(player)
    }

    /// Offers a draw, at any time. The offer cannot be withdrawn, and stands until the opponent
    /// answers it or moves. If the opponent's own offer stands, this accepts it and gives the outcome.
    ///
    /// # Errors
    ///
    /// The game is over, `player`'s offer already stands, or it would agree a draw too early.
    pub fn offer_draw(&mut self, player: Color) -> Result<Option<Outcome>, ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        match self.draw_offer() {
            Some(other) if other == player => Err(ActionError::AlreadyOffered(player)),
            Some(_) => self.accept_draw(player).map(Some),
            None => {
                self.offers.push((self.plies(), player));
                Ok(None)
            }
        }
    }

    /// Ends the game with `player` accepting the opponent's offer.
    ///
    /// # Errors
    ///
    /// The game is over, no such offer stands, or the board is still at move 1.
    pub fn accept_draw(&mut self, player: Color) -> Result<Outcome, ActionError> {
        self.check_offer_to(player)?;
        if !self.may_agree() {
            return Err(ActionError::TooEarlyToAgree);
        }
        self.offers.pop();
        Ok(self.sheet.end(Outcome::draw(Reason::Agreement)))
    }

    /// Refuses, for `player`, the opponent's offer.
    ///
    /// # Errors
    ///
    /// The game is over, or no such offer stands.
    pub fn decline_draw(&mut self, player: Color) -> Result<(), ActionError> {
        self.check_offer_to(player)?;
        self.offers.pop();
        Ok(())
    }

    pub(crate) fn may_agree(&self) -> bool {
        self.board().fullmove_number() > 1
    }

    fn check_offer_to(&self, player: Color) -> Result<(), ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        (self.draw_offer() == Some(!player))
            .then_some(())
            .ok_or(ActionError::NoOffer(player))
    }

    /// Ends the game with `player` resigning: a loss, or under most rules a draw if the opponent cannot mate.
    ///
    /// Like the other forfeits, this runs the full [analysis](crate::winnability::analyze) within the
    /// rules' [budget](super::Rules::budget), which in a rare position takes seconds.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn resign(&mut self, player: Color) -> Result<Outcome, ActionError> {
        self.forfeit(player, Reason::Resignation(player))
    }

    /// Ends the game with `player`'s flag fallen: a loss, or a draw if the opponent cannot mate.
    /// This is for callers who keep the time themselves; [`elapse`](Self::elapse) does it for the game's own clock.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn time_out(&mut self, player: Color) -> Result<Outcome, ActionError> {
        self.forfeit(player, Reason::Timeout(player))
    }

    /// Charges `time`, which has passed since the last call, to the player to move. If their flag
    /// falls, the game ends and this gives the outcome.
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn elapse(&mut self, time: Duration) -> Result<Option<Outcome>, ActionError> {
        let clock = self.running_clock()?;
        clock.elapse(time);
        clock
            .flagged()
            .map(|player| self.time_out(player))
            .transpose()
    }

    /// Gives `player` more time.
    ///
    /// # Errors
    ///
    /// The game is over, or has no clock.
    pub fn add_time(&mut self, player: Color, time: Duration) -> Result<(), ActionError> {
        self.running_clock()
            .map(|clock| clock.add_time(player, time))
    }

    fn running_clock(&mut self) -> Result<&mut Clock, ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        self.clock.as_mut().ok_or(ActionError::NoClock)
    }

    /// Records that `player` completed an illegal move at the board, which has been put back.
    /// A move that [`play`](Self::play) refuses does not count by itself.
    ///
    /// The opponent gains the [time penalty](super::Rules::time_penalty). Under FIDE's rules a second
    /// offence instead forfeits the game, and this gives the outcome.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn penalize_illegal_move(&mut self, player: Color) -> Result<Option<Outcome>, ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        self.offenses.push((self.plies(), player));
        if self.has_forfeited_by_illegal_moves(player) {
            return self.forfeit(player, Reason::IllegalMoves(player)).map(Some);
        }
        if let Some(clock) = &mut self.clock {
            clock.add_time(!player, self.sheet.rules.time_penalty());
        }
        Ok(None)
    }

    /// How many illegal moves `player` has been [penalised](Self::penalize_illegal_move) for.
    #[must_use]
    pub fn illegal_move_count(&self, player: Color) -> usize {
        self.offenses
            .iter()
            .filter(|&&(_, offender)| offender == player)
            .count()
    }

    pub(crate) fn has_forfeited_by_illegal_moves(&self, player: Color) -> bool {
        self.rules().illegal_moves_lose()
            && self.illegal_move_count(player) >= ILLEGAL_MOVES_TO_FORFEIT
    }

    /// Ends the game with the arbiter's own decision, whatever the position: for a player who is
    /// absent or has a phone, say.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn decide(&mut self, result: GameResult) -> Result<Outcome, ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        Ok(self.sheet.end(Outcome::new(result, Reason::Decision)))
    }

    fn forfeit(&mut self, player: Color, reason: Reason) -> Result<Outcome, ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        Ok(self.sheet.end(self.sheet.forfeit(player, reason)))
    }
}

impl Scoresheet {
    fn ground_for_claim(&self) -> Result<Reason, ActionError> {
        self.claims()
            .reason()
            .ok_or_else(|| ActionError::WrongClaim {
                repetitions: self.repetitions(),
                quiet_plies: self.quiet_plies(),
            })
    }
}
