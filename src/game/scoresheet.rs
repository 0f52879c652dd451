use alloc::vec::Vec;

use super::{MoveError, Outcome, Ply, Rules};
use crate::{Board, IllegalMove, Move};

/// The moves of a game as they were recorded, judged by the rules.
///
/// People overlook a dead position or a fifth repetition and play on. Unlike a [`Game`](super::Game),
/// a scoresheet takes those moves too, and remembers the first ending. It has no offers or clocks.
///
/// ```
/// use skaki::{Rules, game::{Reason, Scoresheet}};
///
/// let mut sheet = Scoresheet::new("4k3/8/8/8/8/8/3p4/4K3 w - - 0 1".parse()?, Rules::FIDE);
/// for san in ["Kxd2", "Ke7", "Ke3"] {
///     sheet.play(sheet.parse_san(san)?)?;
/// }
/// assert_eq!(sheet.outcome().map(|outcome| outcome.reason()), Some(Reason::DeadPosition));
/// assert_eq!((sheet.ended_after(), sheet.history().len()), (Some(1), 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub(super) rules: Rules,
    /// Each move, with the board before it.
    pub(super) past: Vec<(Board, Move)>,
    /// Under rules without en passant no board remembers a double step, so its own moves are the game's.
    pub(super) board: Board,
    /// The outcome, and the number of plies before it.
    pub(super) ending: Option<(Outcome, usize)>,
}

impl Scoresheet {
    /// An empty record from `start`, where the game may be over already.
    #[must_use]
    pub fn new(start: Board, rules: Rules) -> Self {
        let mut sheet = Self::unjudged(start, rules);
        sheet.judge();
        sheet
    }

    pub(crate) fn unjudged(start: Board, rules: Rules) -> Self {
        Self {
            rules,
            past: Vec::new(),
            board: rules.adapt(start),
            ending: None,
        }
    }

    /// Begins another game under the same rules, in the memory of this one.
    pub(crate) fn restart(&mut self, start: Board) {
        self.past.clear();
        (self.board, self.ending) = (self.rules.adapt(start), None);
        self.judge();
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position after the last move.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &Board {
        self.board_at(0)
    }

    /// The moves, in order.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator + Clone {
        let ply = |(index, &(before, mv))| Ply {
            before,
            mv,
            after: *self.board_at(index + 1),
        };
        self.past.iter().enumerate().map(ply)
    }

    /// The first ending.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|(outcome, _)| outcome)
    }

    /// The number of plies that were played before the first ending.
    #[must_use]
    pub fn ended_after(&self) -> Option<usize> {
        self.ending.map(|(_, plies)| plies)
    }

    /// The legal move that `text` names, in SAN or any spelling that [`Board::parse_san`] reads, UCI included.
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which ones do if there are several.
    pub fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        self.board
            .parse_san(text)
            .map_err(|error| self.reword(error.into()))
    }

    /// Records a legal move, whether or not the game has ended.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and records nothing.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.push(mv, self.board_after(mv)?);
        self.judge();
        Ok(())
    }

    #[inline]
    pub(crate) fn board_after(&self, mv: Move) -> Result<Board, IllegalMove> {
        let mut board = self.board;
        board.play(mv).map_err(|reason| self.rules.reword(reason))?;
        Ok(self.rules.adapt(board))
    }

    /// Records `mv`, which leads to `board`, without looking for an ending.
    #[inline]
    pub(crate) fn push(&mut self, mv: Move, board: Board) {
        self.past.push((self.board, mv));
        self.board = board;
    }

    /// Takes the last move off the record, and with it any ending.
    pub(super) fn pop(&mut self) -> Option<Ply> {
        let (before, mv) = self.past.pop()?;
        self.ending = None;
        Some(Ply {
            before,
            mv,
            after: core::mem::replace(&mut self.board, before),
        })
    }

    /// A copy with `mv` played and not judged, and only as much of the past as claims depend on.
    pub(super) fn with_declared(&self, mv: Move) -> Result<Self, MoveError> {
        let next = self.board_after(mv)?;
        let first = self
            .past
            .len()
            .saturating_sub(self.quiet_plies() as usize + 1);
        let mut sheet = Self {
            past: self.past[first..].into(),
            ..*self
        };
        sheet.push(mv, next);
        Ok(sheet)
    }

    #[inline]
    pub(crate) fn judge(&mut self) {
        if self.ending.is_none()
            && let Some(outcome) = self.automatic_ending()
        {
            self.end(outcome);
        }
    }

    pub(crate) fn end(&mut self, outcome: Outcome) -> Outcome {
        self.ending = Some((outcome, self.past.len()));
        outcome
    }

    pub(super) fn reword(&self, error: MoveError) -> MoveError {
        match error {
            MoveError::Illegal(reason) => self.rules.reword(reason).into(),
            _ => error,
        }
    }

    pub(super) fn board_at(&self, plies: usize) -> &Board {
        self.past.get(plies).map_or(&self.board, |(board, _)| board)
    }
}

impl Rules {
    #[inline]
    fn adapt(&self, board: Board) -> Board {
        if self.en_passant() {
            board
        } else {
            board.without_double_step()
        }
    }

    /// Where a board says that en passant is not open now, these rules may never allow it.
    fn reword(&self, reason: IllegalMove) -> IllegalMove {
        match reason {
            IllegalMove::EnPassantUnavailable { from, to } if !self.en_passant() => {
                IllegalMove::EnPassantNotInRules { from, to }
            }
            _ => reason,
        }
    }
}
