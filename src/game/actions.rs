//! What players and the arbiter do to end a game: claims, draw offers, forfeits and decisions.

use super::{ActionError, Claims, Game, Ground, MoveError, Outcome, Reason};
use crate::{Color, GameResult, Playable};

impl<P: Playable> Game<P> {
    /// The draws that the player to move may claim without a further move.
    #[doc(alias = "can_claim_draw")]
    #[must_use]
    pub fn claims(&self) -> Claims {
        if self.is_over() {
            Claims::empty()
        } else {
            self.sheet.grounds_for_claims()
        }
    }

    /// The draws that the player to move may claim by declaring `mv`.
    ///
    /// ```
    /// use skaki::{Game, game::Claims};
    ///
    /// let game = Game::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 99 90")?;
    /// assert_eq!(game.claims(), Claims::empty());
    /// assert_eq!(game.claims_after(game.parse_san("Ra2")?)?, Claims::FIFTY_MOVES);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    pub fn claims_after(&self, mv: P::Move) -> Result<Claims, MoveError> {
        self.ongoing()?;
        let board = self.sheet.board_after(mv)?;
        Ok(self.sheet.claims_at(&board, self.plies() + 1))
    }

    /// Ends the game on `player`'s claim of threefold repetition or fifty moves.
    ///
    /// A wrong claim is only refused. FIDE's arbiter would also [give](Self::add_time) the opponent
    /// the [time penalty](super::Rules::time_penalty), and count the claim as an [offer](Self::offer_draw).
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 99 90")?;
    /// game.play_san("Ra2")?;
    /// assert_eq!(game.claim_draw(Color::Black)?.to_string(), "draw: the fifty-move rule");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, there is nothing to claim, or `player` is not to move and the rules allow no
    /// [claims out of turn](super::Rules::claims_out_of_turn).
    pub fn claim_draw(&mut self, player: Color) -> Result<Outcome, ActionError> {
        let is_anyones_turn = self.rules().claims_out_of_turn();
        self.check_claimant(if is_anyones_turn { self.turn() } else { player })?;
        let reason = self.ground_for_claim(self.board(), self.plies())?;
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
    pub fn claim_draw_with(&mut self, player: Color, mv: P::Move) -> Result<Outcome, ActionError> {
        self.check_claimant(player)?;
        let board = self.sheet.board_after(mv).map_err(MoveError::from)?;
        let claimed = Outcome::draw(self.ground_for_claim(&board, self.plies() + 1)?);
        self.advance(mv, board);
        Ok(self.sheet.end(self.outcome().unwrap_or(claimed)))
    }

    fn check_claimant(&self, player: Color) -> Result<(), ActionError> {
        self.require_turn(player)?;
        [self.rules().repetition(), self.rules().fifty_moves()]
            .iter()
            .any(|rule| rule.allows_claim())
            .then_some(())
            .ok_or(ActionError::NoClaimsInRules)
    }

    fn ground_for_claim(&self, board: &P, plies: usize) -> Result<Reason, ActionError> {
        let reason = self.sheet.claims_at(board, plies).reason();
        reason.ok_or_else(|| ActionError::WrongClaim {
            repetitions: self.sheet.repetitions_at(board, plies),
            quiet_plies: self.sheet.quiet_plies_at(board, plies),
        })
    }

    /// The player whose draw offer stands.
    #[inline]
    #[must_use]
    pub fn draw_offer(&self) -> Option<Color> {
        let &(ply, player) = self.record.offers.last()?;
        (ply == self.plies() && !self.is_over()).then_some(player)
    }

    /// Offers a draw, at any time. The offer cannot be withdrawn, and stands until the opponent
    /// answers it or moves. If the opponent's own offer stands, this accepts it and gives the outcome.
    /// Under [some rules](super::Rules::offer_can_draw) an offer to a side that cannot win is agreed at once too,
    /// and [on Lichess](super::Rules::lichess_conventions) an offer claims a threefold repetition.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::new();
    /// game.play_san("e4")?;
    /// game.offer_draw(Color::White)?;
    /// assert_eq!(game.draw_offer(), Some(Color::White));
    /// game.play_san("e5")?;
    /// assert_eq!(game.draw_offer(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, `player`'s offer already stands, or it would agree a draw too early.
    pub fn offer_draw(&mut self, player: Color) -> Result<Option<Outcome>, ActionError> {
        self.ongoing()?;
        if let Some(outcome) = self.claim_by_offer() {
            return Ok(Some(outcome));
        }
        match self.draw_offer() {
            Some(other) if other == player => Err(ActionError::AlreadyOffered(player)),
            _ if self.sheet.offer_draws(player) => {
                Ok(Some(self.sheet.end(Outcome::draw(Reason::Agreement))))
            }
            Some(_) => self.accept_draw(player).map(Some),
            None => {
                self.record.offers.push((self.plies(), player));
                Ok(None)
            }
        }
    }

    /// Ends the game with `player` accepting the opponent's offer.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 99 90")?;
    /// game.offer_draw(Color::Black)?;
    /// assert_eq!(game.accept_draw(Color::White)?.to_string(), "draw: agreement");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, no such offer stands, or the board is still at move 1 and the rules allow
    /// no [early agreement](super::Rules::early_agreement).
    pub fn accept_draw(&mut self, player: Color) -> Result<Outcome, ActionError> {
        self.check_offer_to(player)?;
        if !self.sheet.may_agree() {
            return Err(ActionError::TooEarlyToAgree);
        }
        self.record.offers.pop();
        Ok(self.sheet.end(Outcome::draw(Reason::Agreement)))
    }

    /// Refuses, for `player`, the opponent's offer.
    ///
    /// # Errors
    ///
    /// The game is over, or no such offer stands.
    pub fn decline_draw(&mut self, player: Color) -> Result<(), ActionError> {
        self.check_offer_to(player)?;
        self.record.offers.pop();
        Ok(())
    }

    fn check_offer_to(&self, player: Color) -> Result<(), ActionError> {
        self.ongoing()?;
        (self.draw_offer() == Some(!player))
            .then_some(())
            .ok_or(ActionError::NoOffer(player))
    }

    /// Ends the game with `player` resigning: a loss, or under most rules a draw if the opponent cannot mate.
    ///
    /// Like the other forfeits, this runs the full [analysis](crate::winnability::analyze) within the
    /// rules' [budget](super::Rules::budget), which in a rare position takes seconds.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// assert_eq!(Game::new().resign(Color::White)?.winner(), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// [On Lichess](super::Rules::lichess_conventions), a draw that the opponent has on offer is agreed instead.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 99 90")?;
    /// let outcome = game.time_out(Color::White)?;
    /// assert_eq!(outcome.to_string(), "draw: white ran out of time, but black cannot mate");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn time_out(&mut self, player: Color) -> Result<Outcome, ActionError> {
        self.ongoing()?;
        if self.record.offer_saves(player, &self.sheet) {
            return Ok(self.sheet.end(Outcome::draw(Reason::Agreement)));
        }
        self.forfeit(player, Reason::Timeout(player))
    }

    /// Records that `player` completed an illegal move at the board, which has been put back.
    /// A move that [`play`](Self::play) refuses does not count by itself.
    ///
    /// The opponent gains the [time penalty](super::Rules::time_penalty), or the [shorter one](super::Rules::rapid_time_penalty)
    /// of rapid and blitz. Under FIDE's rules a second offence instead forfeits the game, and this gives the outcome.
    ///
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let mut game = Game::new();
    /// assert_eq!(game.penalize_illegal_move(Color::White)?, None);
    /// let outcome = game.penalize_illegal_move(Color::White)?.unwrap();
    /// assert_eq!(outcome.winner(), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn penalize_illegal_move(&mut self, player: Color) -> Result<Option<Outcome>, ActionError> {
        self.ongoing()?;
        self.record.offenses.push((self.plies(), player));
        if self
            .record
            .has_forfeited_by_illegal_moves(player, self.rules())
        {
            return self.forfeit(player, Reason::IllegalMoves(player)).map(Some);
        }
        if let Some(timing) = &mut self.record.timing {
            let penalty = self.sheet.rules.time_penalty_on(&timing.clock);
            timing.clock.add_time(!player, penalty);
        }
        Ok(None)
    }

    /// How many illegal moves `player` has been [penalised](Self::penalize_illegal_move) for.
    #[must_use]
    pub fn illegal_move_count(&self, player: Color) -> usize {
        self.record.illegal_move_count(player)
    }

    /// Ends the game with the arbiter's own decision, whatever the position: for a player who is
    /// absent or has a phone, say. [`decide_on`](Self::decide_on) also records why.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn decide(&mut self, result: GameResult) -> Result<Outcome, ActionError> {
        self.ongoing()?;
        Ok(self.sheet.end(Outcome::new(result, Reason::Decision)))
    }

    /// Ends the game with the arbiter's own decision, on a stated ground.
    ///
    /// ```
    /// use skaki::{Game, GameResult, game::Ground};
    ///
    /// let outcome = Game::new().decide_on(GameResult::BlackWins, Ground::Abandonment)?;
    /// assert_eq!(outcome.to_string(), "black wins: the arbiter's decision (abandonment)");
    /// # Ok::<(), skaki::game::ActionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn decide_on(
        &mut self,
        result: GameResult,
        ground: Ground,
    ) -> Result<Outcome, ActionError> {
        self.ongoing()?;
        Ok(self.sheet.end(Outcome::decided(result, ground)))
    }

    /// Whether a player may still call the game off, as servers allow until both have moved.
    #[must_use]
    pub fn may_abort(&self) -> bool {
        !self.is_over() && self.plies() < 2
    }

    /// Calls the game off with no result. An arbiter may do so at any time; for a player, ask
    /// [`may_abort`](Self::may_abort) first.
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// assert!(game.may_abort());
    /// game.abort()?;
    /// assert_eq!((game.is_over(), game.outcome()), (true, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn abort(&mut self) -> Result<(), ActionError> {
        self.ongoing()?;
        self.record.is_aborted = true;
        Ok(())
    }

    fn forfeit(&mut self, player: Color, reason: Reason) -> Result<Outcome, ActionError> {
        self.ongoing()?;
        Ok(self.sheet.end(self.sheet.forfeit(player, reason)))
    }
}
