//! Distances to the next capture, pawn move or mate.

use core::fmt;

use super::{Verdict, Wdl};

/// The plies that the fifty-move rule allows between zeroing moves.
const FIFTY_MOVES: u32 = 100;

/// The distance to zeroing: the plies until a capture, a pawn move or mate, when the winner hurries
/// and the loser delays. It prints as its [number](Self::plies).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dtz {
    plies: i32,
    is_rounded: bool,
}

impl Dtz {
    pub(super) const DRAW: Self = Self {
        plies: 0,
        is_rounded: false,
    };

    /// A position that is mated has the distance zero, and by custom the number −1.
    #[inline]
    pub(super) fn new(wdl: Wdl, distance: Distance) -> Self {
        Self {
            plies: i32::from((wdl as i8).signum()) * distance.plies().max(1) as i32,
            is_rounded: distance.is_rounded(),
        }
    }

    /// The distance with the sign of the result, for the side to move.
    ///
    /// | Plies | Meaning |
    /// |---|---|
    /// | 1 to 100 | a win; 1 if a mate or a winning zeroing move is at hand |
    /// | over 100 | a cursed win. Zeroing comes after so many plies, or after 100 fewer if a later phase is the long one |
    /// | 0 | a draw |
    /// | negative | the same for a loss; −1 also when mated |
    #[inline]
    #[must_use]
    pub const fn plies(self) -> i32 {
        self.plies
    }

    /// Whether the true distance may be one ply longer. Most tables store whole moves, to be smaller.
    #[inline]
    #[must_use]
    pub const fn is_rounded(self) -> bool {
        self.is_rounded
    }

    /// The result when the halfmove clock is zero.
    #[inline]
    #[must_use]
    pub const fn wdl(self) -> Wdl {
        match (
            self.plies.signum(),
            self.plies.unsigned_abs() <= FIFTY_MOVES,
        ) {
            (1, true) => Wdl::Win,
            (1, false) => Wdl::CursedWin,
            (-1, true) => Wdl::Loss,
            (-1, false) => Wdl::BlessedLoss,
            _ => Wdl::Draw,
        }
    }

    /// The result under `halfmove_clock`, unless a mate is on the board.
    pub(super) fn verdict(self, halfmove_clock: u32) -> Verdict {
        let clock_at_zeroing = self.plies.unsigned_abs() + halfmove_clock;
        // No table is rounded where that would change a result at clock zero.
        let is_in_doubt = self.is_rounded && halfmove_clock > 0;
        let for_winner = match clock_at_zeroing {
            _ if self.plies == 0 => Verdict::Draw,
            FIFTY_MOVES if is_in_doubt => Verdict::MaybeWin,
            ..=FIFTY_MOVES => Verdict::Win,
            _ => Verdict::CursedWin,
        };
        if self.plies < 0 {
            -for_winner
        } else {
            for_winner
        }
    }

    #[inline]
    pub(super) fn distance(self) -> Distance {
        Distance::new(self.plies.unsigned_abs(), self.is_rounded)
    }
}

impl fmt::Display for Dtz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plies.fmt(f)
    }
}

/// A DTZ without its sign. A rounded distance sorts between the two that it may be, so the least or
/// greatest of several is rounded only if it is really in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance(u32);

impl Distance {
    pub(super) const MATED: Self = Self::new(0, false);

    #[inline]
    pub(super) const fn new(plies: u32, is_rounded: bool) -> Self {
        Self(2 * plies + is_rounded as u32)
    }

    /// The distance of a position whose best move zeroes, which is the least for its result.
    #[inline]
    pub(super) const fn of_zeroing(wdl: Wdl) -> Self {
        let plies = match wdl {
            Wdl::Draw => 0,
            Wdl::Win | Wdl::Loss => 1,
            Wdl::CursedWin | Wdl::BlessedLoss => 1 + FIFTY_MOVES,
        };
        Self::new(plies, false)
    }

    #[inline]
    pub(super) const fn plies(self) -> u32 {
        self.0 / 2
    }

    #[inline]
    pub(super) const fn is_rounded(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub(super) const fn one_ply_more(self) -> Self {
        Self(self.0 + 2)
    }

    #[inline]
    pub(super) const fn one_ply_less(self) -> Self {
        Self(self.0.saturating_sub(2))
    }
}
