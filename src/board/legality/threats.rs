//! Questions about attacks: on a square, on the king, through a pinned piece.

use super::KingLines;
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, PieceKind, Square},
};

impl Board {
    /// The pieces of `by` that attack `square`, pinned or not.
    #[doc(alias = "is_attacked_by")]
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
        let king = self.king(color);
        let snipers = self.placement.snipers(king, !color);
        KingLines::new(king, snipers, self.occupied()).blockers & self.by_color(color)
    }

    /// Whether the legal move `mv` would give check. For an illegal move the answer means nothing.
    #[inline]
    #[must_use]
    pub fn gives_check(&self, mv: Move) -> bool {
        if !mv.is_plain() {
            return self.special_move_gives_check(mv);
        }
        let (from, to) = (mv.from(), mv.target());
        let occupied = (self.occupied() - from) | to;
        let squares = self.checking_squares(occupied);
        let uncovered = squares[PieceKind::Rook.index()] & self.placement.straight_sliders()
            | squares[PieceKind::Bishop.index()] & self.placement.diagonal_sliders();
        !(uncovered & (self.by_color(self.turn()) - from) | squares[mv.piece_kind().index()] & to)
            .is_empty()
    }

    /// By kind, where a piece of the side to move would give check, given the `occupied` squares.
    #[inline(always)]
    pub(crate) fn checking_squares(&self, occupied: Bitboard) -> [Bitboard; 6] {
        let king = self.king(!self.turn());
        let (straight, diagonal) = (
            attacks::rook(king, occupied),
            attacks::bishop(king, occupied),
        );
        [
            attacks::pawn(!self.turn(), king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ]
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
