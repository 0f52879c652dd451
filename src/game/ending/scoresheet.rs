use alloc::{collections::BTreeSet, vec::Vec};

use super::Outcome;
use crate::{
    Board, Color, IllegalMove, Playable,
    game::{MoveError, Ply, Rules},
};

/// The moves of a game as they were recorded, judged by the rules.
///
/// People overlook a dead position or a fifth repetition and play on. Unlike a [`Game`](crate::game::Game),
/// a scoresheet takes those moves too, and remembers the first ending. It has no offers or clocks.
///
/// ```
/// use skaki::{Board, Rules, game::{Reason, Scoresheet}};
///
/// let mut sheet = Scoresheet::from_position(Board::from_fen("4k3/8/8/8/8/8/3p4/4K3 w - - 0 1")?, Rules::FIDE);
/// for san in ["Kxd2", "Ke7", "Ke3"] {
///     sheet.play(sheet.parse_san(san)?)?;
/// }
/// assert_eq!(sheet.outcome().map(|outcome| outcome.reason()), Some(Reason::DeadPosition));
/// assert_eq!((sheet.ended_after(), sheet.history().len()), (Some(1), 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scoresheet<P: Playable = Board> {
    pub(in crate::game) rules: Rules,
    /// Each move, with the board before it.
    pub(in crate::game) past: Vec<(P, P::Move)>,
    /// Under rules without en passant no board remembers a double step, so its own moves are the game's.
    pub(in crate::game) board: P,
    /// The board's side to move, which a `const fn` cannot ask a `P` for.
    pub(in crate::game) turn: Color,
    /// The outcome, and the number of plies before it.
    pub(in crate::game) ending: Option<(Outcome, usize)>,
    /// The hash and place of each of the first boards in `past`. It is filled only as far as needed.
    pub(in crate::game) index: BTreeSet<(u64, usize)>,
}

/// How far back repetitions are looked for board by board. The 75-move rule keeps most games within it.
pub(in crate::game) const SCANNED_PLIES: usize = 150;

impl<P: Playable> Scoresheet<P> {
    /// An empty record from a [`Board`] or a variant's position, where the game may be over already.
    #[must_use]
    pub fn from_position(start: P, rules: Rules) -> Self {
        let mut sheet = Self::unjudged(start, rules);
        sheet.judge();
        sheet
    }

    pub(crate) fn unjudged(start: P, rules: Rules) -> Self {
        Self {
            rules,
            past: Vec::new(),
            board: rules.adapt(start),
            turn: start.turn(),
            ending: None,
            index: BTreeSet::new(),
        }
    }

    /// Begins another game under the same rules, in the memory of this one.
    pub(crate) fn restart(&mut self, start: P) {
        self.past.clear();
        *self = Self {
            past: core::mem::take(&mut self.past),
            ..Self::unjudged(start, self.rules)
        };
        self.judge();
    }

    /// Allows the whole budget that was stored with the rules, as [`Rules::with_trusted_budget`] does.
    pub fn trust_budget(&mut self) {
        self.rules = self.rules.with_trusted_budget();
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position after the last move.
    #[must_use]
    pub const fn board(&self) -> &P {
        &self.board
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &P {
        self.board_at(0)
    }

    /// The moves, in order.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Ply<P>> + ExactSizeIterator + Clone {
        let ply = |(index, &(before, mv))| Ply::new(before, mv, *self.board_at(index + 1));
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
    pub fn parse_san(&self, text: &str) -> Result<P::Move, MoveError> {
        self.board
            .parse_san(text)
            .map_err(|error| self.reword(error.into()))
    }

    pub(crate) fn parse_uci(&self, text: &str) -> Result<P::Move, MoveError> {
        self.board
            .parse_uci(text)
            .map_err(|error| self.reword(error.into()))
    }

    /// Records a legal move, whether or not the game has ended.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and records nothing.
    #[inline]
    pub fn play(&mut self, mv: P::Move) -> Result<(), IllegalMove> {
        self.push(mv, self.board_after(mv)?);
        self.judge();
        Ok(())
    }

    #[inline]
    pub(crate) fn board_after(&self, mv: P::Move) -> Result<P, IllegalMove> {
        let mut board = self.board;
        board.play(mv).map_err(|reason| self.rules.reword(reason))?;
        Ok(self.rules.adapt(board))
    }

    /// Records `mv`, which leads to `board`, without looking for an ending.
    #[inline]
    pub(crate) fn push(&mut self, mv: P::Move, board: P) {
        self.past.push((self.board, mv));
        (self.board, self.turn) = (board, board.turn());
        if board.reversible_plies() as usize > SCANNED_PLIES {
            self.extend_index();
        }
    }

    #[cold]
    fn extend_index(&mut self) {
        for (plies, (board, _)) in self.past.iter().enumerate().skip(self.index.len()) {
            self.index.insert((board.position_hash(), plies));
        }
    }

    /// Takes the last move off the record, and with it any ending.
    pub(in crate::game) fn pop(&mut self) -> Option<Ply<P>> {
        let (before, mv) = self.past.pop()?;
        self.index
            .remove(&(before.position_hash(), self.past.len()));
        (self.turn, self.ending) = (before.turn(), None);
        Some(Ply::new(
            before,
            mv,
            core::mem::replace(&mut self.board, before),
        ))
    }

    #[inline]
    pub(crate) fn judge(&mut self) {
        if self.ending.is_none()
            && let Some(outcome) = self.automatic_ending()
        {
            self.end(outcome);
        }
    }

    /// Ends the game here, and gives `outcome` as the rules score it.
    pub(crate) fn end(&mut self, outcome: Outcome) -> Outcome {
        let outcome = self.rules.score(outcome);
        self.ending = Some((outcome, self.past.len()));
        outcome
    }

    pub(in crate::game) fn reword(&self, error: MoveError) -> MoveError {
        match error {
            MoveError::Illegal(reason) => self.rules.reword(reason).into(),
            _ => error,
        }
    }

    #[inline]
    pub(crate) fn plies(&self) -> usize {
        self.past.len()
    }

    #[inline]
    pub(in crate::game) fn board_at(&self, plies: usize) -> &P {
        self.past.get(plies).map_or(&self.board, |(board, _)| board)
    }
}

/// Records are equal whether or not their budgets are [trusted](Scoresheet::trust_budget).
impl<P: Playable> PartialEq for Scoresheet<P> {
    fn eq(&self, other: &Self) -> bool {
        self.rules.with_trusted_budget() == other.rules.with_trusted_budget()
            && (&self.past, &self.board, self.ending) == (&other.past, &other.board, other.ending)
    }
}

impl<P: Playable> Eq for Scoresheet<P> {}

impl Rules {
    #[inline]
    fn adapt<P: Playable>(&self, board: P) -> P {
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
