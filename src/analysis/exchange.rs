//! Static exchange evaluation.
//!
//! An exchange is a game with one move a turn and the right to stop, so alpha-beta runs through it
//! in a loop. The value is its result in the widest window, and the threshold test in the narrowest.

use super::PieceValues;
use crate::{
    attacks,
    board::{Board, KingLines, Placement},
    types::{Bitboard, Color, Move, PieceKind, Square},
};

/// More than a boardful of the dearest pieces, and safe to negate.
const UNBOUNDED: i32 = 1 << 24;

impl Board {
    /// The material that the legal move `mv` wins, or loses if negative, once the captures on its square are over.
    ///
    /// After `mv`, which may be quiet, the sides take turns to capture there with their cheapest piece,
    /// and each stops when that is better for it.
    ///
    /// - **Every capture is legal.** A pinned piece stays on its line until the pin is gone, a king takes only an
    ///   undefended piece, and after a discovered check only the king can capture.
    /// - Sliders join in as the pieces before them leave.
    /// - A promotion gains the new piece less the pawn. A pawn that recaptures on the last rank becomes a queen.
    /// - A double step may also be answered en passant, which carries the exchange to the skipped square.
    /// - Of pieces of one value, the first in the order of [`PieceKind`] captures; of pieces of one kind, the
    ///   one nearest to its own back rank, then to the a-file.
    ///
    /// Castling is worth nothing. For an illegal move the answer means nothing.
    ///
    /// ```
    /// use skaki::{Board, analysis::PieceValues};
    ///
    /// let board: Board = "4k3/8/3p4/4p3/8/5N2/8/4K3 w - - 0 1".parse()?;
    /// let mv = board.parse_san("Nxe5")?;
    /// assert_eq!(board.exchange_value(mv, &PieceValues::CLASSIC), 100 - 300);
    /// assert!(!board.exchange_at_least(mv, 0, &PieceValues::CLASSIC));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "see")]
    #[must_use]
    pub fn exchange_value(&self, mv: Move, values: &PieceValues) -> i32 {
        self.exchange_excusing(mv, values, Bitboard::EMPTY)
    }

    /// Whether the [`exchange_value`](Self::exchange_value) of `mv` reaches `threshold`. This is the
    /// faster question, since it stops as soon as the answer is known.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/3p4/4p3/8/5N2/8/4K3 w - - 0 1")?;
    /// assert!(!board.exchange_at_least(board.parse_san("Nxe5")?, 0, &analysis::PieceValues::CLASSIC));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "see_ge")]
    #[inline]
    #[must_use]
    pub fn exchange_at_least(&self, mv: Move, threshold: i32, values: &PieceValues) -> bool {
        let threshold = threshold.clamp(-UNBOUNDED, UNBOUNDED);
        self.exchange_within(mv, values, Bitboard::EMPTY, threshold - 1, threshold) == threshold
    }

    /// The value if the pieces on `excused` neither pinned nor gave check.
    pub(super) fn exchange_excusing(
        &self,
        mv: Move,
        values: &PieceValues,
        excused: Bitboard,
    ) -> i32 {
        self.exchange_within(mv, values, excused, -UNBOUNDED, UNBOUNDED)
    }

    /// The value, clamped between `low` and `high`.
    #[inline]
    fn exchange_within(
        &self,
        mv: Move,
        values: &PieceValues,
        excused: Bitboard,
        low: i32,
        mut high: i32,
    ) -> i32 {
        if mv.is_castling() {
            return 0.clamp(low, high);
        }
        let gain = self.captured_by(mv).map_or(0, |kind| values.of(kind))
            + mv.promotion().map_or(0, |kind| values.promotion_gain(kind));
        if gain <= low {
            return low;
        }
        if self.lands_beside_enemy_pawn(mv) {
            high = self.value_if_taken_en_passant(mv, values).clamp(low, high);
        }
        let exchange = Exchange {
            placement: self.placement(),
            values,
            square: mv.target(),
            occupied: (self.occupied() - mv.from() - victim(mv)) | mv.target(),
            excused,
            victim: mv.promotion().unwrap_or(mv.piece_kind()),
        };
        -exchange.play(!self.turn(), -gain, -high, -low)
    }

    /// Whether `mv` is a double step past an enemy pawn.
    #[inline]
    fn lands_beside_enemy_pawn(&self, mv: Move) -> bool {
        let (from, to) = (mv.from().index(), mv.target().index());
        let skipped = Square::wrapping(from.midpoint(to));
        let takers =
            attacks::pawn(self.turn(), skipped) & self.pieces(!self.turn(), PieceKind::Pawn);
        (mv.piece_kind() == PieceKind::Pawn) & (from.abs_diff(to) == 16) & !takers.is_empty()
    }

    #[cold]
    fn value_if_taken_en_passant(&self, double_step: Move, values: &PieceValues) -> i32 {
        let board = self.after(double_step);
        (board.tactical_moves().iter())
            .filter(|reply| reply.is_en_passant())
            .map(|&reply| -board.exchange_value(reply, values))
            .fold(0, i32::min)
    }
}

/// The square of the piece that `mv` captures, if it captures.
#[inline]
pub(super) fn victim(mv: Move) -> Square {
    if mv.is_en_passant() {
        Square::new(mv.target().file(), mv.from().rank())
    } else {
        mv.target()
    }
}

/// The captures that remain on one square.
struct Exchange<'a> {
    /// The pieces as they stood at first; those that have since captured are missing from `occupied`.
    placement: &'a Placement,
    values: &'a PieceValues,
    square: Square,
    occupied: Bitboard,
    excused: Bitboard,
    /// What stands on the square now.
    victim: PieceKind,
}

impl Exchange<'_> {
    /// The result for `first`, which is `balance` up and may capture next, clamped between `low` and `high`.
    #[inline]
    fn play(mut self, first: Color, mut balance: i32, mut low: i32, mut high: i32) -> i32 {
        let promotes = Bitboard::END_RANKS.contains(self.square);
        let promotion_gain = i32::from(promotes) * self.values.promotion_gain(PieceKind::Queen);
        let mut side = first;
        let result = loop {
            if balance >= high {
                break high;
            }
            low = low.max(balance);
            balance += self.values.of(self.victim);
            if balance + promotion_gain.max(0) <= low {
                break low;
            }
            let Some((kind, from)) = self.cheapest_capturer(side) else {
                break low;
            };
            self.occupied -= from;
            self.victim = kind;
            if promotes && kind == PieceKind::Pawn {
                balance += promotion_gain;
                self.victim = PieceKind::Queen;
            }
            (side, balance, low, high) = (!side, -balance, -high, -low);
        };
        if side == first { result } else { -result }
    }

    #[inline]
    fn attackers(&self, by: Color, occupied: Bitboard) -> Bitboard {
        self.placement.attackers(self.square, by, occupied) & occupied
    }

    #[inline]
    fn cheapest_capturer(&self, side: Color) -> Option<(PieceKind, Square)> {
        let attackers = self.attackers(side, self.occupied);
        if attackers.is_empty() {
            return None;
        }
        let king = self.placement.pieces(side, PieceKind::King).first_or_a1();
        let free = attackers & self.free_to_capture(side, king);
        for kind in self.values.cheapest_first {
            let pieces = free & self.placement.kind(kind);
            if !pieces.is_empty() {
                return Some((kind, rearmost(pieces, side)));
            }
        }
        let king_may =
            attackers.contains(king) && self.attackers(!side, self.occupied - king).is_empty();
        king_may.then_some((PieceKind::King, king))
    }

    /// Where a piece of `side` may stand and capture without leaving its `king` to a slider.
    #[inline]
    fn free_to_capture(&self, side: Color, king: Square) -> Bitboard {
        let snipers =
            (self.placement.snipers(king, !side) & self.occupied) - self.square - self.excused;
        // The exchange's square is always occupied, so it shields a piece that captures along its pin.
        let lines = KingLines::new(king, snipers, self.occupied);
        (!lines.blockers).when(lines.checks.is_empty())
    }
}

/// The first of `pieces` as seen from their own side, so that flipping the board changes no answer.
#[inline]
fn rearmost(pieces: Bitboard, side: Color) -> Square {
    let own_view = match side {
        Color::White => pieces,
        Color::Black => pieces.flipped(),
    };
    own_view.first_or_a1().relative_to(side)
}
