//! A game in progress: its moves and history.

use super::{ActionError, Clock, MoveError, Outcome, Ply, Record, Rules, Scoresheet, Timing};
use crate::{
    Board, CastlingRights, Color, File, Piece, PieceKind, Playable, San, Setup, Square,
    notation::Language,
};

/// A game with its arbiter: it takes the players' moves and words, and says when and why it is over.
///
/// A refused move or action changes nothing, and a finished game refuses all but a
/// [takeback](Self::take_back). In a timed game, report the time with [`elapse`](Self::elapse)
/// before each move or action; a move presses the clock. A move is always that of the player [to move](Self::turn),
/// so a server [checks who sent it](Self::require_turn), as the [module's example](super#a-servers-move-handler) does.
///
/// `Game` is standard chess or Chess960. With the `variant` feature, a `Game<variant::Position>` is any
/// variant, and begins with [`from_position`](Self::from_position).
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
pub struct Game<P: Playable = Board> {
    pub(super) sheet: Scoresheet<P>,
    pub(super) record: Record,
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
        Self::from_position(start, rules, None)
    }

    /// A game from `start` with the times that `clock` shows, that of the side to move running.
    /// Periods count their moves from here.
    #[must_use]
    pub fn timed(start: Board, rules: Rules, clock: Clock) -> Self {
        Self::from_position(start, rules, Some(clock))
    }
}

impl<P: Playable> Game<P> {
    /// A game from a [`Board`] or a variant's position: [timed](Game::timed) if there is a clock.
    ///
    /// A variant has its own endings, material draws and timeouts, whatever `rules` say. The variants
    /// are Lichess's, so [`Rules::LICHESS`] is the usual choice for the rest.
    ///
    /// ```
    /// # #[cfg(feature = "variant")] {
    /// use skaki::{Color, Game, Rules, variant::{Position, Variant}};
    ///
    /// let mut game = Game::from_position(Position::new(Variant::Atomic), Rules::LICHESS, None);
    /// for san in ["Nf3", "a6", "Ne5", "a5", "Nxf7"] {
    ///     game.play_san(san)?;
    /// }
    /// assert_eq!(game.outcome().unwrap().to_string(), "white wins: the king exploded");
    /// # }
    /// # Ok::<(), skaki::game::MoveError>(())
    /// ```
    #[must_use]
    pub fn from_position(start: P, rules: Rules, clock: Option<Clock>) -> Self {
        Self {
            sheet: Scoresheet::from_position(start, rules),
            record: Record {
                timing: clock.map(|clock| Timing::new(clock, start.turn())),
                ..Record::default()
            },
        }
    }

    /// Marks the game as Chess960. Only the start numbered 518, which is the standard one, and later
    /// positions with the usual castling rights need this. It does nothing in a variant, where PGN
    /// could not record it.
    #[must_use]
    pub fn with_chess960(mut self) -> Self {
        self.record.is_marked_chess960 |=
            self.start().as_standard().is_some() && !self.is_chess960();
        self
    }

    /// Whether the game is Chess960: by its start, or because it was [marked](Self::with_chess960) so.
    /// A variant's game is, if its start has castling rights that standard chess cannot have.
    #[must_use]
    pub fn is_chess960(&self) -> bool {
        self.record.is_marked_chess960 || implies_chess960(self.start())
    }

    /// Allows the whole budget that was stored with the rules, as [`Rules::with_trusted_budget`] does.
    pub fn trust_budget(&mut self) {
        self.sheet.trust_budget();
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        self.sheet.rules()
    }

    /// The present position. Under rules without en passant it has no such capture.
    #[must_use]
    pub const fn board(&self) -> &P {
        self.sheet.board()
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &P {
        self.sheet.start()
    }

    /// The player to move.
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.sheet.turn
    }

    /// Checks that the game goes on and that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// The game is over, or the opponent is to move.
    pub fn require_turn(&self, player: Color) -> Result<(), ActionError> {
        self.ongoing()?;
        (player == self.turn())
            .then_some(())
            .ok_or(ActionError::NotToMove(player))
    }

    /// Whether the game has an [outcome](Self::outcome), or was aborted.
    #[inline]
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.ongoing().is_err()
    }

    /// Whether the game was [called off](Self::abort).
    #[must_use]
    pub const fn is_aborted(&self) -> bool {
        self.record.is_aborted
    }

    /// How the game ended, if it has. An aborted game has no outcome.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.sheet.outcome()
    }

    /// The clock of a timed game.
    #[must_use]
    pub const fn clock(&self) -> Option<&Clock> {
        match &self.record.timing {
            Some(timing) => Some(&timing.clock),
            None => None,
        }
    }

    /// The moves so far, each with its boards and SAN.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Ply<P>> + ExactSizeIterator + Clone {
        self.sheet.history()
    }

    /// The last move, if there has been one.
    #[must_use]
    pub fn last_ply(&self) -> Option<Ply<P>> {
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
    pub fn legal_moves(&self) -> P::MoveList {
        if self.is_over() {
            P::MoveList::default()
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
    ) -> Result<P::Move, MoveError> {
        self.ongoing()?;
        self.board()
            .find_move(from, to, promotion)
            .map_err(|reason| self.sheet.reword(reason.into()))
    }

    /// The move that `text` names, as [`Board::parse_san`] reads it.
    ///
    /// # Errors
    ///
    /// The game is over, the text is malformed or ambiguous, or the move is illegal.
    pub fn parse_san(&self, text: &str) -> Result<P::Move, MoveError> {
        self.ongoing()?;
        self.sheet.parse_san(text)
    }

    /// As [`parse_san`](Self::parse_san), for a move written with the letters of `language`.
    ///
    /// # Errors
    ///
    /// The game is over, the text is malformed or ambiguous, or the move is illegal.
    pub fn parse_san_in(&self, text: &str, language: Language) -> Result<P::Move, MoveError> {
        self.ongoing()?;
        self.board()
            .parse_san_in(text, language)
            .map_err(|error| self.sheet.reword(error.into()))
    }

    /// The move that a UCI text names.
    ///
    /// # Errors
    ///
    /// The game is over, the text is malformed, or the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<P::Move, MoveError> {
        self.ongoing()?;
        self.sheet.parse_uci(text)
    }

    /// The standard notation that `mv` would have, marked as mate if it is one under the game's rules.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    pub fn san(&self, mv: P::Move) -> Result<San, MoveError> {
        self.preview(mv).map(|ply| ply.san())
    }

    /// Plays a move and presses the clock. The opponent's draw offer and any takeback offer lapse, and the game may [end](Self::outcome).
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    #[inline]
    pub fn play(&mut self, mv: P::Move) -> Result<Ply<P>, MoveError> {
        let ply = self.preview(mv)?;
        self.advance(mv, *ply.after());
        Ok(ply)
    }

    /// [Plays](Self::play) a move given in SAN.
    ///
    /// # Errors
    ///
    /// As for [`parse_san`](Self::parse_san).
    pub fn play_san(&mut self, text: &str) -> Result<Ply<P>, MoveError> {
        self.play(self.parse_san(text)?)
    }

    /// [Plays](Self::play) a move given in UCI form.
    ///
    /// # Errors
    ///
    /// As for [`parse_uci`](Self::parse_uci).
    pub fn play_uci(&mut self, text: &str) -> Result<Ply<P>, MoveError> {
        self.play(self.parse_uci(text)?)
    }

    #[inline]
    fn preview(&self, mv: P::Move) -> Result<Ply<P>, MoveError> {
        self.ongoing()?;
        Ok(Ply::new(*self.board(), mv, self.sheet.board_after(mv)?))
    }

    /// Makes the legal move `mv`, which leads to `board`.
    pub(super) fn advance(&mut self, mv: P::Move, board: P) {
        if self.draw_offer() == Some(self.turn()) {
            self.record.offers.push((self.plies() + 1, self.turn()));
        }
        self.record.takeback_offer = None;
        if let Some(timing) = &mut self.record.timing {
            timing.press();
        }
        self.sheet.push(mv, board);
        self.sheet.judge();
    }

    #[inline]
    pub(super) fn ongoing(&self) -> Result<(), MoveError> {
        match self.outcome() {
            Some(outcome) => Err(MoveError::GameOver(outcome)),
            None if self.is_aborted() => Err(MoveError::Aborted),
            None => Ok(()),
        }
    }

    #[inline]
    pub(super) fn plies(&self) -> usize {
        self.sheet.plies()
    }
}

/// Whether only Chess960 leads to `start`, or begins with it.
fn implies_chess960(start: &impl Playable) -> bool {
    let Setup {
        placement,
        castling,
        ..
    } = start.to_setup();
    let has_odd_king = |color: Color| {
        let home = Square::new(File::E, color.back_rank());
        !castling.of(color).is_empty()
            && start.piece_at(home) != Some(Piece::new(color, PieceKind::King))
    };
    let is_other_start = start.as_standard().is_some()
        && placement.is_chess960_start()
        && placement != Setup::START.placement;
    !CastlingRights::STANDARD.contains(castling)
        || Color::ALL.into_iter().any(has_odd_king)
        || is_other_start && !castling.is_empty()
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
