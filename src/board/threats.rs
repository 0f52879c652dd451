//! Questions about attacks: on a square, on the king, through a pinned piece.

use super::Board;
use crate::{
    attacks,
    types::{Bitboard, Color, Move, PieceKind, Square},
};

impl Board {
    /// The pieces of `by` that attack `square`, pinned or not.
    #[inline]
    #[must_use]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.placement.attackers(square, by, self.occupied())
    }

    /// The pieces that give check to the side to move.
    #[inline]
    #[must_use]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.king(self.turn()), !self.turn())
    }

    /// Whether the side to move is in check.
    #[inline]
    #[must_use]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Whether the side to move is in check and has no legal move.
    #[inline]
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the side to move has no legal move and is not in check.
    #[inline]
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        !self.has_legal_move() && !self.is_check()
    }

    /// The pieces of `color` that alone shield their king from an enemy slider.
    #[inline]
    #[must_use]
    pub fn pinned(&self, color: Color) -> Bitboard {
        let (king, enemy) = (self.king(color), self.by_color(!color));
        let mut pinned = Bitboard::EMPTY;
        let snipers = attacks::rook(king, enemy) & self.placement.straight_sliders()
            | attacks::bishop(king, enemy) & self.placement.diagonal_sliders();
        for sniper in snipers & enemy {
            let shields = attacks::between(king, sniper) & self.by_color(color);
            pinned |= shields.when(!shields.has_many());
        }
        pinned
    }

    /// Whether the legal move `mv` would give check. For an illegal move the answer means nothing.
    #[inline]
    #[must_use]
    pub fn gives_check(&self, mv: Move) -> bool {
        if !mv.is_plain() {
            return self.special_move_gives_check(mv);
        }
        let (from, to, king) = (mv.from(), mv.target(), self.king(!self.turn()));
        let occupied = (self.occupied() - from) | to;
        let (straight, diagonal) = (
            attacks::rook(king, occupied),
            attacks::bishop(king, occupied),
        );
        let uncovered = straight & self.placement.straight_sliders()
            | diagonal & self.placement.diagonal_sliders();
        let checking_squares = [
            attacks::pawn(!self.turn(), king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ];
        !(uncovered & (self.by_color(self.turn()) - from)
            | checking_squares[mv.piece_kind().index()] & to)
            .is_empty()
    }

    #[inline(never)]
    fn special_move_gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }

    /// The kind of piece that the legal move `mv` would capture.
    #[inline]
    #[must_use]
    pub fn captured_by(&self, mv: Move) -> Option<PieceKind> {
        self.is_capture(mv)
            .then(|| self.placement.kind_on(mv.target()))
    }

    /// Whether the legal move `mv` captures, en passant included.
    #[inline]
    #[must_use]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.by_color(!self.turn()).contains(mv.target()) | mv.is_en_passant()
    }
}
