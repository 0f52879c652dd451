//! All of a position but its pieces, in one word, so that a move updates it with an addition and a mask.

use crate::types::{CastlingRights, Color, Square};

// Where each field starts. The turn is the lowest bit, so that Black's move carries into the number.
const FULLMOVE_NUMBER: u32 = 1;
/// The skipped square's index, or zero: no double step skips a1.
const DOUBLE_STEP: u32 = 17;
const HALFMOVE_CLOCK: u32 = 24;
const CASTLING: u32 = 48;

const ANY_DOUBLE_STEP: u64 = 63 << DOUBLE_STEP;

#[derive(Clone, Copy)]
pub(super) struct State(u64);

/// The bits of a [`State`] that survive a move.
#[derive(Clone, Copy)]
pub(super) struct StateMask(u64);

impl State {
    #[inline]
    pub(super) const fn new(
        turn: Color,
        castling: CastlingRights,
        double_step: Option<Square>,
        halfmove_clock: u16,
        fullmove_number: u16,
    ) -> Self {
        let double_step = match double_step {
            Some(square) => square as u64,
            None => 0,
        };
        Self(
            (castling.bits() as u64) << CASTLING
                | (halfmove_clock as u64) << HALFMOVE_CLOCK
                | (fullmove_number as u64) << FULLMOVE_NUMBER
                | double_step << DOUBLE_STEP
                | turn as u64,
        )
    }

    #[inline(always)]
    pub(super) const fn turn(self) -> Color {
        Color::wrapping(self.0 as usize)
    }

    #[inline(always)]
    pub(super) const fn castling(self) -> CastlingRights {
        CastlingRights::from_bits_retain((self.0 >> CASTLING) as u16)
    }

    #[inline(always)]
    pub(super) const fn halfmove_clock(self) -> u16 {
        (self.0 >> HALFMOVE_CLOCK) as u16
    }

    #[inline(always)]
    pub(super) const fn fullmove_number(self) -> u16 {
        (self.0 >> FULLMOVE_NUMBER) as u16
    }

    /// The square that the last move's double step skipped, or a1 if there was none.
    #[inline(always)]
    pub(super) const fn skipped_or_a1(self) -> Square {
        Square::wrapping((self.0 >> DOUBLE_STEP) as usize)
    }

    #[inline(always)]
    pub(super) const fn double_step(self) -> Option<Square> {
        match self.skipped_or_a1() {
            Square::A1 => None,
            square => Some(square),
        }
    }

    /// Whether both counters are too small for [`after_counting_freely`](Self::after_counting_freely)
    /// to overflow them.
    #[inline(always)]
    pub(super) const fn has_room_to_count(self) -> bool {
        const TOP_BIT: u64 = 1 << 15;
        self.0 & (TOP_BIT << HALFMOVE_CLOCK | TOP_BIT << FULLMOVE_NUMBER) == 0
    }

    /// The state after a move. The counters stop at their greatest value.
    #[inline]
    pub(super) const fn after(self, mask: StateMask) -> Self {
        let clock_is_full = self.halfmove_clock() == u16::MAX;
        let number_is_full =
            self.fullmove_number() == u16::MAX && matches!(self.turn(), Color::Black);
        let excess =
            (clock_is_full as u64) << HALFMOVE_CLOCK | (number_is_full as u64) << FULLMOVE_NUMBER;
        Self(self.0 - excess).after_counting_freely(mask)
    }

    #[inline(always)]
    pub(super) const fn after_counting_freely(self, mask: StateMask) -> Self {
        Self(((self.0 | ANY_DOUBLE_STEP) + (1 << HALFMOVE_CLOCK | 1)) & mask.0)
    }
}

impl StateMask {
    /// The rights and the clock, and no double step.
    pub(super) const PASS: Self = Self(!ANY_DOUBLE_STEP);

    pub(super) const fn only_rights(self, rights: CastlingRights) -> Self {
        Self(self.0 & !((!rights.bits() as u64) << CASTLING))
    }

    #[inline(always)]
    pub(super) const fn without_clock(self) -> Self {
        Self(self.0 & !(0xffff << HALFMOVE_CLOCK))
    }

    pub(super) const fn with_double_step(self, skipped: Square) -> Self {
        Self(self.0 | (skipped as u64) << DOUBLE_STEP)
    }

    #[inline(always)]
    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
