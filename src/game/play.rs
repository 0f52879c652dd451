//! A game in progress: its moves and history.

use alloc::vec::Vec;
use core::time::Duration;

use super::{ActionError, Clock, MoveError, Outcome, Ply, Rules, Scoresheet, clock::Reading};
use crate::{Board, Color, Move, MoveList, Piece, PieceKind, San, Square, notation::Language};

/// A game with its arbiter: it takes the players' moves and words, and says when and why it is over.
///
/// A refused move or action changes nothing, and a finished game refuses all but a
/// [takeback](Self::take_back). In a timed game, report the time with [`elapse`](Self::elapse)
/// before each move or action; a move presses the clock. A move is always that of the player [to move](Self::turn),
/// so a server [checks who sent it](Self::require_turn), as the [module's example](super#a-servers-move-handler) does.
///
/// ```
/// use std::time::Duration;
/// use skaki::{Board, Color, Game, GameResult, Rules, game::Clock};
///
/// let mut game = Game::timed(Board::default(), Rules::FIDE, Clock::new("180+2".parse()?));
/// for san in ["e4", "e5"] {
///     game.elapse(Duration::from_secs(3))?;
///     game.play_san(san)?;
/// }
/// let refusal = game.play_san("Ke3").unwrap_err();
/// assert_eq!(refusal.to_string(), "a king does not move from e1 to e3");
///
/// game.offer_draw(Color::White)?;
/// assert_eq!(game.accept_draw(Color::Black)?.result(), GameResult::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) sheet: Scoresheet,
    pub(crate) clock: Option<Clock>,
    /// In a timed game, the clock just before each move.
    pub(crate) readings: Vec<Reading>,
    /// Each ply count at which an offer last stood, in order, with the player who made it.
    pub(crate) offers: Vec<(usize, Color)>,
    /// Each penalised illegal move, in order: the ply count then, and the player.
    pub(crate) offenses: Vec<(usize, Color)>,
}

impl Game {
    /// An untimed game from the standard position, under FIDE's rules.
    #[must_use]
    pub fn new() -> Self {
        Self::from_board(Board::START)
    }

    /// An untimed game from `start`, under FIDE's rules. It may be over already.
    #[must_use]
    pub fn from_board(start: Board) -> Self {
        Self::with_rules(start, Rules::FIDE)
    }

    /// An untimed game from `start`. It may be over already.
    #[must_use]
    pub fn with_rules(start: Board, rules: Rules) -> Self {
        Self::from_sheet(Scoresheet::new(start, rules))
    }

    /// A game from `start` with the times that `clock` shows, that of the side to move running.
    /// Periods count their moves from here.
    #[must_use]
    pub fn timed(start: Board, rules: Rules, clock: Clock) -> Self {
        let banked = Color::ALL.map(|player| clock.remaining(player));
        let reading = Reading {
            banked,
            used: Duration::ZERO,
        };
        let clock = Clock {
            running: start.turn(),
            presses: 0,
            reading,
            ..clock
        };
        Self {
            clock: Some(clock),
            ..Self::with_rules(start, rules)
        }
    }

    pub(crate) fn from_sheet(sheet: Scoresheet) -> Self {
        Self {
            sheet,
            clock: None,
            readings: Vec::new(),
            offers: Vec::new(),
            offenses: Vec::new(),
        }
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        self.sheet.rules()
    }

    /// The present position. Under rules without en passant it has no such capture.
    #[must_use]
    pub const fn board(&self) -> &Board {
        self.sheet.board()
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &Board {
        self.sheet.start()
    }

    /// The player to move.
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.board().turn()
    }

    /// Checks that the game goes on and that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// The game is over, or the opponent is to move.
    pub fn require_turn(&self, player: Color) -> Result<(), ActionError> {
        self.ongoing().map_err(ActionError::GameOver)?;
        (player == self.turn())
            .then_some(())
            .ok_or(ActionError::NotToMove(player))
    }

    /// How the game ended, if it has.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.sheet.outcome()
    }

    /// The clock of a timed game.
    #[must_use]
    pub const fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// The moves so far, each with its boards and SAN.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator + Clone {
        self.sheet.history()
    }

    /// The last move, if there has been one.
    #[must_use]
    pub fn last_ply(&self) -> Option<Ply> {
        self.history().next_back()
    }

    /// The pieces that `player` has captured, in order.
    pub fn captured_pieces(&self, player: Color) -> impl Iterator<Item = Piece> {
        self.history()
            .filter(move |ply| ply.player() == player)
            .filter_map(|ply| ply.captured())
    }

    /// How often the present position has occurred, this time included.
    #[must_use]
    pub fn repetitions(&self) -> u32 {
        self.sheet.repetitions()
    }

    /// The plies that count towards fifty moves: those since a capture or, under most rules, a pawn's move.
    #[must_use]
    pub fn quiet_plies(&self) -> u32 {
        self.sheet.quiet_plies()
    }

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome().is_some() {
            MoveList::new()
        } else {
            self.board().legal_moves()
        }
    }

    /// The move from `from` to `to`, as [`Board::find_move`] finds it.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, MoveError> {
        self.ongoing().map_err(MoveError::GameOver)?;
        self.board()
            .find_move(from, to, promotion)
            .map_err(|reason| self.sheet.reword(reason.into()))
    }

    /// The move that `text` names, as [`Board::parse_san`] reads it.
    ///
    /// # Errors
    ///
    /// The game is over, the text is malformed or ambiguous, or the move is illegal.
    pub fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        self.ongoing().map_err(MoveError::GameOver)?;
        self.sheet.parse_san(text)
    }

    /// As [`parse_san`](Self::parse_san), for a move written with the letters of `language`.
    ///
    /// # Errors
    ///
    /// The game is over, the text is malformed or ambiguous, or the move is illegal.
    pub fn parse_san_in(&self, text: &str, language: Language) -> Result<Move, MoveError> {
        self.ongoing().map_err(MoveError::GameOver)?;
        self.board()
            .parse_san_in(text, language)
            .map_err(|error| self.sheet.reword(error.into()))
    }

    /// The move that a UCI text names.
    ///
    /// # Errors
    ///
    /// The game is over, the text is malformed, or the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, MoveError> {
        self.ongoing().map_err(MoveError::GameOver)?;
        self.board()
            .parse_uci(text)
            .map_err(|error| self.sheet.reword(error.into()))
    }

    /// The standard notation that `mv` would have, marked as mate if it is one under the game's rules.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    pub fn san(&self, mv: Move) -> Result<San, MoveError> {
        self.preview(mv).map(|ply| ply.san())
    }

    /// Plays a move and presses the clock. The opponent's draw offer lapses, and the game may [end](Self::outcome).
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Ply, MoveError> {
        let ply = self.preview(mv)?;
        self.advance(mv, ply.after);
        Ok(ply)
    }

    /// [Plays](Self::play) a move given in SAN.
    ///
    /// # Errors
    ///
    /// As for [`parse_san`](Self::parse_san).
    pub fn play_san(&mut self, text: &str) -> Result<Ply, MoveError> {
        self.play(self.parse_san(text)?)
    }

    /// [Plays](Self::play) a move given in UCI form.
    ///
    /// # Errors
    ///
    /// As for [`parse_uci`](Self::parse_uci).
    pub fn play_uci(&mut self, text: &str) -> Result<Ply, MoveError> {
        self.play(self.parse_uci(text)?)
    }

    /// Puts everything back as it was just before the last move: the board, the clock, any offer
    /// and the count of illegal moves. Whatever happened since is undone, an ending too.
    ///
    /// # Errors
    ///
    /// No move has been played.
    pub fn take_back(&mut self) -> Result<Ply, ActionError> {
        let ply = self.sheet.pop().ok_or(ActionError::NothingToTakeBack)?;
        if let (Some(clock), Some(reading)) = (&mut self.clock, self.readings.pop()) {
            clock.take_back(reading);
        }
        let plies = self.plies();
        for events in [&mut self.offers, &mut self.offenses] {
            events.truncate(events.partition_point(|&(ply, _)| ply <= plies));
        }
        Ok(ply)
    }

    /// In a timed game, the clock just before each move.
    pub(crate) fn past_clocks(&self) -> impl Iterator<Item = Clock> {
        let clock_at = |(presses, (ply, &reading)): (u64, (Ply, _))| {
            Some(Clock {
                running: ply.player(),
                presses,
                reading,
                ..self.clock.clone()?
            })
        };
        (0..)
            .zip(self.history().zip(&self.readings))
            .filter_map(clock_at)
    }

    #[inline]
    fn preview(&self, mv: Move) -> Result<Ply, MoveError> {
        self.ongoing().map_err(MoveError::GameOver)?;
        Ok(Ply {
            before: *self.board(),
            mv,
            after: self.sheet.board_after(mv)?,
        })
    }

    /// Makes the legal move `mv`, which leads to `board`.
    pub(crate) fn advance(&mut self, mv: Move, board: Board) {
        if self.draw_offer() == Some(self.turn()) {
            self.offers.push((self.plies() + 1, self.turn()));
        }
        if let Some(clock) = &mut self.clock {
            self.readings.push(clock.reading);
            clock.press();
        }
        self.sheet.push(mv, board);
        self.sheet.judge();
    }

    #[inline]
    pub(super) fn ongoing(&self) -> Result<(), Outcome> {
        self.outcome().map_or(Ok(()), Err)
    }

    #[inline]
    pub(crate) fn plies(&self) -> usize {
        self.sheet.past.len()
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
