//! A game in progress: its moves and history.

use super::{
    ActionError, Claims, Clock, Contradiction, MoveError, Outcome, Ply, Reason, Record, Rules,
    Scoresheet, Timing,
};
use crate::{
    Bitboard, Board, CastlingRights, CastlingTarget, Color, File, GameResult, Piece, PieceKind,
    Playable, San, Setup, Square,
    notation::{FenError, Language},
};

/// A game with its arbiter: it takes the players' moves and words, and says when and why it is over.
///
/// A refused move or action changes nothing, and a finished game refuses all but a
/// [takeback](Self::take_back). In a timed game, report the time with [`elapse`](Self::elapse)
/// before each move or action; a move presses the clock. A move is always that of the player [to move](Self::turn),
/// so a server [checks who sent it](Self::require_turn).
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
        Self::from_position(Board::START, Rules::FIDE)
    }

    /// An untimed game from a FEN, as [`Board::from_fen`] reads it, under FIDE's rules. It may be over already.
    ///
    /// ```
    /// let mut game = skaki::Game::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")?;
    /// assert!(game.play_san("Ra8")?.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is malformed, or the position cannot be played.
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        Ok(Self::from_position(Board::from_fen(fen)?, Rules::FIDE))
    }
}

impl<P: Playable> Game<P> {
    /// An untimed game from a [`Board`] or a variant's position. It may be over already.
    ///
    /// A variant has its own endings, material draws and timeouts, whatever `rules` say. The variants
    /// are Lichess's, so [`Rules::LICHESS`] is the usual choice for the rest.
    ///
    /// ```
    /// # #[cfg(feature = "variant")] {
    /// use skaki::{Color, Game, Rules, variant::{Position, Variant}};
    ///
    /// let mut game = Game::from_position(Position::new(Variant::Atomic), Rules::LICHESS);
    /// for san in ["Nf3", "a6", "Ne5", "a5", "Nxf7"] {
    ///     game.play_san(san)?;
    /// }
    /// assert_eq!(game.outcome().unwrap().to_string(), "white wins: the king exploded");
    /// # }
    /// # Ok::<(), skaki::game::MoveError>(())
    /// ```
    #[must_use]
    pub fn from_position(start: P, rules: Rules) -> Self {
        Self::begin(start, rules, None)
    }

    /// A game from `start` with a clock, which runs for the side to move. Periods count their moves from here.
    ///
    /// The clock begins [as the rules say](Rules::clock_start), unless it was [told otherwise](Clock::with_start).
    /// One that has run or been set keeps the times that it shows.
    ///
    /// ```
    /// use skaki::{Board, Game, Rules, game::{Clock, TimeControl}};
    ///
    /// let clock = Clock::new(TimeControl::from_minutes(5, 3));
    /// let game = Game::timed(Board::START, Rules::LICHESS, clock);
    /// // On Lichess, time runs once both players have moved.
    /// assert!(!game.clock().unwrap().is_ticking());
    /// ```
    #[must_use]
    pub fn timed(start: P, rules: Rules, clock: Clock) -> Self {
        Self::begin(start, rules, Some(clock))
    }

    pub(super) fn begin(start: P, rules: Rules, clock: Option<Clock>) -> Self {
        let clock = clock.map(|clock| clock.with_default_start(rules.clock_start()));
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
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// assert!(Game::new().with_chess960().is_chess960());
    /// ```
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
    /// ```
    /// use skaki::{Color, Game};
    ///
    /// let refusal = Game::new().require_turn(Color::Black).unwrap_err();
    /// assert_eq!(refusal.to_string(), "it is not black's turn");
    /// ```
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
    #[doc(alias = "is_game_over")]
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

    /// The score, if the game has an [outcome](Self::outcome).
    ///
    /// ```
    /// use skaki::{Color, Game, GameResult};
    ///
    /// let mut game = Game::new();
    /// assert_eq!(game.result(), None);
    /// game.resign(Color::Black)?;
    /// assert_eq!(game.result(), Some(GameResult::WhiteWins));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn result(&self) -> Option<GameResult> {
        self.outcome().map(Outcome::result)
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
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// game.play_uci("g1f3")?;
    /// game.play_uci("d7d5")?;
    /// let moves: Vec<_> = game.history().map(|ply| ply.san()).collect();
    /// assert_eq!(moves, ["Nf3", "d5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "move_stack")]
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Ply<P>> + ExactSizeIterator + Clone {
        self.sheet.history()
    }

    /// The last move, if there has been one.
    #[doc(alias = "peek")]
    #[must_use]
    pub fn last_ply(&self) -> Option<Ply<P>> {
        self.history().next_back()
    }

    /// The pieces that `player` has captured, in order.
    ///
    /// ```
    /// use skaki::{Color, Game, PieceKind};
    ///
    /// let mut game = Game::new();
    /// for san in ["e4", "d5", "exd5"] {
    ///     game.play_san(san)?;
    /// }
    /// let taken = game.captured_pieces(Color::White).map(|piece| piece.kind());
    /// assert!(taken.eq([PieceKind::Pawn]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captured_pieces(&self, player: Color) -> impl Iterator<Item = Piece> {
        self.history()
            .filter(move |ply| ply.player() == player)
            .filter_map(|ply| ply.captured())
    }

    /// How often the present position has occurred, this time included.
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// for san in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     game.play_san(san)?;
    /// }
    /// assert_eq!((game.repetitions(), game.quiet_plies()), (2, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// while let Some(&mv) = game.legal_moves().first() {
    ///     game.play(mv)?;
    /// }
    /// assert!(game.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn legal_moves(&self) -> P::MoveList {
        if self.is_over() {
            P::MoveList::default()
        } else {
            self.board().legal_moves()
        }
    }

    /// The squares that the piece on `from` may go to, as [`Board::destinations`] gives them: none once the game is over.
    ///
    /// ```
    /// use skaki::{CastlingTarget, Game, Square};
    ///
    /// let targets = Game::new().destinations(Square::G1, CastlingTarget::Both);
    /// assert!(targets.into_iter().eq([Square::F3, Square::H3]));
    /// ```
    #[doc(alias = "dests")]
    #[must_use]
    pub fn destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        if self.is_over() {
            Bitboard::EMPTY
        } else {
            self.board().destinations(from, castling)
        }
    }

    /// The move from `from` to `to`, as [`Board::find_move`] finds it.
    ///
    /// ```
    /// use skaki::{Game, Square};
    ///
    /// let mut game = Game::new();
    /// let mv = game.find_move(Square::G1, Square::F3, None)?;
    /// assert_eq!(game.san(mv)?, "Nf3");
    /// game.play(mv)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    #[doc(alias = "push")]
    #[inline]
    pub fn play(&mut self, mv: P::Move) -> Result<Ply<P>, MoveError> {
        let ply = self.preview(mv)?;
        self.advance(mv, *ply.after());
        Ok(ply)
    }

    /// [Plays](Self::play) a move given in SAN.
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// assert_eq!(game.play_san("Nf3")?.mv().to_string(), "g1f3");
    /// assert!(game.play_san("Nf3").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`parse_san`](Self::parse_san).
    #[doc(alias = "push_san")]
    pub fn play_san(&mut self, text: &str) -> Result<Ply<P>, MoveError> {
        self.play(self.parse_san(text)?)
    }

    /// [Plays](Self::play) a move given in UCI form.
    ///
    /// ```
    /// use skaki::Game;
    ///
    /// let mut game = Game::new();
    /// assert_eq!(game.play_uci("g1f3")?.san(), "Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`parse_uci`](Self::parse_uci).
    #[doc(alias = "push_uci")]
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
        let offer = self.draw_offer();
        if offer == Some(self.turn()) {
            self.record.offers.push((self.plies() + 1, self.turn()));
        }
        self.record.takeback_offer = None;
        self.sheet.push(mv, board);
        self.sheet.judge();
        if let Some(timing) = &mut self.record.timing {
            timing.press(self.sheet.withholds_increment());
        }
        if offer.is_some() {
            self.claim_by_offer();
        }
    }

    /// Under Lichess's conventions, an offer claims any threefold repetition.
    pub(super) fn claim_by_offer(&mut self) -> Option<Outcome> {
        (self.rules().lichess_conventions() && self.claims().contains(Claims::THREEFOLD))
            .then(|| self.sheet.end(Outcome::draw(Reason::ThreefoldRepetition)))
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

impl<P: Playable> Game<P> {
    /// The one way to put a game together from stored parts. Any ending that `sheet` has gives way to `outcome`.
    pub(crate) fn restore(
        mut sheet: Scoresheet<P>,
        mut record: Record,
        outcome: Option<Outcome>,
    ) -> Result<Self, Contradiction> {
        record.check(&sheet, outcome)?;
        sheet.ending = outcome.map(|outcome| (outcome, sheet.plies()));
        let is_marked = core::mem::take(&mut record.is_marked_chess960);
        let game = Self { sheet, record };
        Ok(if is_marked {
            game.with_chess960()
        } else {
            game
        })
    }

    /// What [`restore`](Self::restore) takes, besides the outcome.
    pub(crate) fn parts(&self) -> (&Scoresheet<P>, &Record) {
        (&self.sheet, &self.record)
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
