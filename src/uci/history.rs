use alloc::vec::Vec;

use crate::{Board, Game, IllegalMove, Playable};

/// A position with the moves that led to it, which an engine needs in order to see repetitions.
///
/// It is made from a reference to a [`Game`] or to a position, or move by move. Unlike a game it has no
/// rules that end it, so it can follow any line of an analysis.
///
/// ```
/// use skaki::{Board, uci::History};
///
/// let mut history = History::new(Board::default());
/// history.play(history.board().parse_san("e4")?)?;
/// assert_eq!(history.positions().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct History<P: Playable = Board> {
    start: P,
    moves: Vec<P::Move>,
    board: P,
    is_marked_chess960: bool,
}

impl<P: Playable> History<P> {
    /// A position with no earlier moves.
    #[must_use]
    pub fn new(start: P) -> Self {
        Self {
            start,
            moves: Vec::new(),
            board: start,
            is_marked_chess960: false,
        }
    }

    /// Marks the game as Chess960, which only one with the usual castling rights needs.
    #[must_use]
    pub fn with_chess960(mut self) -> Self {
        self.is_marked_chess960 = true;
        self
    }

    /// The position before the moves.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The moves.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The position after the moves.
    pub fn board(&self) -> &P {
        &self.board
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = P> {
        let later = self.moves.iter().scan(self.start, |board, &mv| {
            board.play_unchecked(mv);
            Some(*board)
        });
        [self.start].into_iter().chain(later)
    }

    /// Adds a move.
    ///
    /// # Errors
    ///
    /// The move is illegal. Nothing changes.
    pub fn play(&mut self, mv: P::Move) -> Result<(), IllegalMove> {
        self.board.play(mv).map(|()| self.moves.push(mv))
    }

    /// Passes the turn. Most engines refuse a null move, and nothing before one counts as a repetition,
    /// so the history starts anew after it.
    ///
    /// # Errors
    ///
    /// The side to move is in check. Nothing changes.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        self.board.play_null()?;
        self.start = self.board;
        self.moves.clear();
        Ok(())
    }

    pub(super) fn is_marked_chess960(&self) -> bool {
        self.is_marked_chess960
    }
}

impl<P: Playable> From<&P> for History<P> {
    fn from(start: &P) -> Self {
        Self::new(*start)
    }
}

impl<P: Playable> From<&Game<P>> for History<P> {
    fn from(game: &Game<P>) -> Self {
        Self {
            start: *game.start(),
            moves: game.history().map(|ply| ply.mv()).collect(),
            board: *game.board(),
            is_marked_chess960: game.is_chess960(),
        }
    }
}

impl<P: Playable> From<&Self> for History<P> {
    fn from(history: &Self) -> Self {
        history.clone()
    }
}
