//! Making a move.

use crate::{
    board::IllegalMove,
    types::{Bitboard, PieceKind, Square},
    variant::{Move, Position, Variant, rules::atomic},
};

impl Position {
    /// Plays a move that is known to be legal, such as one from this position's own move list.
    ///
    /// An illegal move leaves a meaningless position. Using that gives meaningless answers, but is
    /// never undefined behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        let (us, captures) = (self.turn(), self.is_capture(mv));
        if self.variant == Variant::Crazyhouse {
            if mv.is_drop() {
                self.pockets[us.index()].remove(mv.piece_kind());
                return self.board.play_drop(mv.piece_kind(), mv.to());
            }
            self.pocket_and_mark(mv);
        }
        self.board.play_unchecked(mv.0);
        match self.variant {
            Variant::Atomic if captures => self
                .board
                .explode(atomic::blast(&self.board, mv.0.target())),
            Variant::ThreeCheck => {
                let left = &mut self.checks[us.index()];
                *left = left.saturating_sub(self.board.is_check().into());
            }
            _ => {}
        }
    }

    /// Passes the turn without moving, as annotators do to show a threat.
    ///
    /// # Errors
    ///
    /// The variant's ending has come, or the side to move is in check.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::VariantEnded);
        }
        let attackers = self.checkers();
        if !attackers.is_empty() {
            let king = self.board.king(self.turn());
            return Err(IllegalMove::KingLeftInCheck { king, attackers });
        }
        self.board.pass();
        Ok(())
    }

    /// Whether the legal move `mv` captures, en passant included.
    #[inline]
    #[must_use]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.board.is_capture(mv.0)
    }

    /// The kind of piece that the legal move `mv` would capture: as it stands on the board, and apart
    /// from any that explode.
    #[inline]
    #[must_use]
    pub fn captured_by(&self, mv: Move) -> Option<PieceKind> {
        self.board.captured_by(mv.0)
    }

    /// The same position with no capture en passant, for rules that have none.
    #[inline]
    pub(crate) const fn without_double_step(mut self) -> Self {
        self.board = self.board.without_double_step();
        self
    }

    /// Crazyhouse's share of a move on the board, which is still to be made.
    #[inline(always)]
    fn pocket_and_mark(&mut self, Move(mv): Move) {
        let (us, target) = (self.turn(), mv.target());
        if let Some(kind) = self.board.captured_by(mv) {
            let was_pawn = self.promoted.contains(target);
            self.pockets[us.index()].add(if was_pawn { PieceKind::Pawn } else { kind });
        }
        let moved = |from: Square, to: Square| to.bitboard().when(self.promoted.contains(from));
        let marked: Bitboard = match mv.castling_side() {
            Some(side) => moved(target, side.rook_destination(us)),
            None => moved(mv.from(), target) | target.bitboard().when(mv.promotion().is_some()),
        };
        self.promoted = (self.promoted - mv.from() - target) | marked;
    }
}
