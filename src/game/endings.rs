//! What the rules make of a position and the way to it: endings, claims and forfeits.

use core::fmt;

use super::{DrawRule, Outcome, Reason, Rules, Scoresheet};
use crate::{
    Board, Color, GameResult,
    winnability::{self, Winnability},
};

/// In plies, like the next.
const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;
const THREEFOLD: u32 = 3;
const FIVEFOLD: u32 = 5;
/// The fewest plies in which a position can recur.
const SHORTEST_CYCLE: u32 = 4;

bitflags::bitflags! {
    /// The draws that the player to move may claim. It prints as `none`, `threefold`, `fifty` or `threefold+fifty`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Claims: u8 {
        /// The position has occurred at least three times (FIDE's article 9.2).
        const THREEFOLD = 1;
        /// Each side has made at least fifty moves without progress (9.3).
        const FIFTY_MOVES = 1 << 1;
    }
}

impl Claims {
    /// The reason that a claim gives the game's end.
    pub(crate) fn reason(self) -> Option<Reason> {
        if self.contains(Self::THREEFOLD) {
            Some(Reason::ThreefoldRepetition)
        } else {
            self.contains(Self::FIFTY_MOVES)
                .then_some(Reason::FiftyMoves)
        }
    }
}

impl fmt::Display for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["none", "threefold", "fifty", "threefold+fifty"];
        f.pad(names[usize::from((*self & Self::all()).bits())])
    }
}

impl Scoresheet {
    /// The draws that the player to move may claim without a further move; none after an ending.
    #[must_use]
    pub fn claims(&self) -> Claims {
        if self.ending.is_some() {
            Claims::empty()
        } else {
            self.grounds_for_claims()
        }
    }

    /// Looks for a dead position with the full analysis, which finds nearly all that the test after
    /// each move misses. If the game was dead by its end, that becomes its [`outcome`](Self::outcome).
    ///
    /// It takes microseconds for an ordinary game, and is bounded by [`Rules::budget`]. It does
    /// nothing under rules that count only material.
    pub fn analyze_ending(&mut self) {
        use Reason::{Checkmate, DeadPosition, Stalemate};
        let reason = self.outcome().map(Outcome::reason);
        if !self.rules.uses_analysis()
            || matches!(reason, Some(Checkmate | Stalemate | DeadPosition))
        {
            return;
        }
        let is_dead = |board: &Board| winnability::is_dead(board, self.rules.budget());
        let end = self.ended_after().unwrap_or(self.past.len());
        if is_dead(self.board_at(end)) {
            let plies = self.past[..end].partition_point(|(board, _)| !is_dead(board));
            self.ending = Some((Outcome::draw(DeadPosition), plies));
        }
    }

    /// How often the last position has occurred, this time included.
    #[inline]
    #[must_use]
    pub fn repetitions(&self) -> u32 {
        let plies = self.past.len();
        // Nothing before a capture or a pawn's move can recur.
        let clock = self.board.halfmove_clock();
        let reach = if clock < u16::MAX.into() {
            plies.min(clock as usize)
        } else {
            plies
        };
        let (mut count, mut back) = (1, SHORTEST_CYCLE as usize);
        while back <= reach {
            count += u32::from(self.past[plies - back].0.same_position(&self.board));
            back += 2;
        }
        count
    }

    /// The plies that count towards fifty moves: those since a capture or, under most rules, a pawn's move.
    #[inline]
    #[must_use]
    pub fn quiet_plies(&self) -> u32 {
        if self.rules.pawn_resets_count() {
            self.board.halfmove_clock()
        } else {
            self.plies_since_capture()
        }
    }

    fn plies_since_capture(&self) -> u32 {
        let men = self.board.occupied().len();
        let plies = match self
            .past
            .partition_point(|(board, _)| board.occupied().len() > men)
        {
            // Of the time before the start, all that is known is that its halfmove clock saw no capture.
            0 => self.past.len() + self.start().halfmove_clock() as usize,
            until_capture => self.past.len() - until_capture,
        };
        plies.try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn grounds_for_claims(&self) -> Claims {
        let mut claims = Claims::empty();
        if self.board.has_legal_move() {
            let (repetition, fifty_moves) = (self.rules.repetition(), self.rules.fifty_moves());
            claims.set(
                Claims::THREEFOLD,
                repetition == DrawRule::Claimed && self.repetitions() >= THREEFOLD,
            );
            claims.set(
                Claims::FIFTY_MOVES,
                fifty_moves == DrawRule::Claimed && self.quiet_plies() >= FIFTY_MOVES,
            );
        }
        claims
    }

    /// The ending that needs nobody's word. Of several, the first in the order of [`Reason`] counts.
    #[inline]
    pub(crate) fn automatic_ending(&self) -> Option<Outcome> {
        self.ending_if(|board| {
            if self.rules.uses_analysis() {
                winnability::is_dead_quick(board)
            } else {
                board.is_insufficient_material()
            }
        })
    }

    /// [`automatic_ending`](Self::automatic_ending) with another test for dead positions.
    #[inline]
    pub(crate) fn ending_if(&self, is_dead: impl FnOnce(&Board) -> bool) -> Option<Outcome> {
        let board = &self.board;
        if !board.has_legal_move() {
            let mate = Outcome::new(GameResult::won_by(!board.turn()), Reason::Checkmate);
            return Some(if board.is_check() {
                mate
            } else {
                Outcome::draw(Reason::Stalemate)
            });
        }
        let dead = is_dead(board).then_some(Reason::DeadPosition);
        dead.or_else(|| self.draw_by_repetition())
            .or_else(|| self.draw_by_moves())
            .map(Outcome::draw)
    }

    #[inline]
    fn draw_by_repetition(&self) -> Option<Reason> {
        let (limit, reason) = match self.rules.repetition() {
            DrawRule::Claimed => (FIVEFOLD, Reason::FivefoldRepetition),
            DrawRule::Automatic => (THREEFOLD, Reason::ThreefoldRepetition),
            DrawRule::Never => return None,
        };
        let has_had_time = self.board.halfmove_clock() >= SHORTEST_CYCLE * (limit - 1);
        (has_had_time && self.repetitions() >= limit).then_some(reason)
    }

    #[inline]
    fn draw_by_moves(&self) -> Option<Reason> {
        let (limit, reason) = match self.rules.fifty_moves() {
            DrawRule::Claimed => (SEVENTY_FIVE_MOVES, Reason::SeventyFiveMoves),
            DrawRule::Automatic => (FIFTY_MOVES, Reason::FiftyMoves),
            DrawRule::Never => return None,
        };
        (self.quiet_plies() >= limit).then_some(reason)
    }

    /// The outcome when `player` forfeits for `reason`: a loss, unless the opponent cannot mate.
    pub(crate) fn forfeit(&self, player: Color, reason: Reason) -> Outcome {
        let loss = Outcome::new(GameResult::won_by(!player), reason);
        if !self.rules.can_draw(reason) {
            return loss;
        }
        if !self.rules.uses_analysis() {
            return if self.board.has_mating_material(!player) {
                loss
            } else {
                Outcome::draw(reason)
            };
        }
        match winnability::analyze(&self.board, !player, self.rules.budget()) {
            Winnability::Winnable(_) => loss,
            Winnability::Unwinnable(_) => Outcome::draw(reason),
            // However small the budget, a bare king does not win.
            Winnability::Unknown if !self.board.has_mating_material(!player) => {
                Outcome::draw(reason)
            }
            Winnability::Unknown => loss.unproved(),
        }
    }
}

impl Rules {
    /// Whether this forfeit is a draw when the opponent cannot mate.
    pub(crate) fn can_draw(&self, forfeit: Reason) -> bool {
        self.resignation_can_draw() || !matches!(forfeit, Reason::Resignation(_))
    }
}
