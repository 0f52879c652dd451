//! Making a move.

use super::{Board, IllegalMove, hash::BLACK_TO_MOVE, touch::Touch};
use crate::types::{Color, Move, PieceKind, Square};

impl Board {
    /// Plays `mv` if it is legal here, whichever position it came from.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and leaves the board as it was.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.is_legal(mv) {
            return Err(self.explain_move(mv));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal, such as one from this board's own move list.
    ///
    /// An illegal move leaves a meaningless board. Using that board gives meaningless answers, but
    /// is never undefined behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        if !mv.is_plain() {
            return self.play_special(mv);
        }
        let (us, kind, from, to) = (self.turn, mv.piece_kind(), mv.from(), mv.target());
        let (leaving, landing) = (Touch::of(us, kind, from), Touch::of(us, kind, to));
        let mut halfmove_clock = self.halfmove_clock.saturating_add(1) & leaving.clock_mask;
        if self.by_color(!us).contains(to) {
            self.toggle(!us, self.men.kind_on(to), to);
            halfmove_clock = 0;
        }
        self.men.toggle(us, kind, from.bitboard() | to);
        self.key ^= leaving.key ^ landing.key;
        self.castling &= leaving.rights_kept & landing.rights_kept;
        self.pass_turn(
            halfmove_clock,
            landing.skipped[usize::from(leaving.is_pawn_at_home)],
        );
    }

    /// Passes the turn without moving, as engines do for pruning and annotators to show a threat.
    ///
    /// # Errors
    ///
    /// [`IllegalMove::KingLeftInCheck`] if the side to move is in check.
    #[inline]
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        let attackers = self.checkers();
        if !attackers.is_empty() {
            return Err(IllegalMove::KingLeftInCheck {
                king: self.king(self.turn),
                attackers,
            });
        }
        self.pass();
        Ok(())
    }

    /// The null move, even in check. The king can then be taken, so such a board must not reach a user.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.pass_turn(self.halfmove_clock.saturating_add(1), None);
    }

    /// The board after the legal move `mv`.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut board = *self;
        board.play_unchecked(mv);
        board
    }

    #[inline(always)]
    fn pass_turn(&mut self, halfmove_clock: u16, double_step: Option<Square>) {
        self.halfmove_clock = halfmove_clock;
        self.double_step = double_step;
        self.fullmove_number = self.fullmove_number.saturating_add(self.turn as u16);
        self.turn = !self.turn;
        self.key ^= BLACK_TO_MOVE;
    }

    /// Castling, promotion and en passant.
    #[cold]
    fn play_special(&mut self, mv: Move) {
        self.move_men_specially(mv);
        for square in [mv.from(), mv.target()] {
            self.castling &= Touch::of(self.turn, mv.piece_kind(), square).rights_kept;
        }
        self.pass_turn(
            if mv.is_castling() {
                self.halfmove_clock.saturating_add(1)
            } else {
                0
            },
            None,
        );
    }

    fn move_men_specially(&mut self, mv: Move) {
        let (us, from, target) = (self.turn, mv.from(), mv.target());
        self.toggle(us, mv.piece_kind(), from);
        if let Some(side) = mv.castling_side() {
            self.toggle(us, PieceKind::Rook, target);
            self.toggle(us, PieceKind::King, side.king_destination(us));
            self.toggle(us, PieceKind::Rook, side.rook_destination(us));
            return;
        }
        let victim = if mv.is_en_passant() {
            Square::new(target.file(), from.rank())
        } else {
            target
        };
        if self.by_color(!us).contains(victim) {
            self.toggle(!us, self.men.kind_on(victim), victim);
        }
        self.toggle(us, mv.promotion().unwrap_or(PieceKind::Pawn), target);
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, kind: PieceKind, square: Square) {
        self.men.toggle(color, kind, square.bitboard());
        self.key ^= Touch::of(color, kind, square).key;
    }
}
