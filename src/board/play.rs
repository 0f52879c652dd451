//! Making a move.

use super::{
    Board, IllegalMove,
    hash::{BLACK_TO_MOVE, piece_key},
    state::StateMask,
};
use crate::types::{Bitboard, CastlingRights, Color, Move, MoveTag, PieceKind, Rank, Square};

impl Board {
    /// Plays a move that is known to be legal, such as one from this board's own move list.
    ///
    /// An illegal move leaves a meaningless board. Using that board gives meaningless answers, but
    /// is never undefined behaviour.
    ///
    /// ```
    /// # use skaki::*;
    /// for mv in Board::START.legal_moves() {
    ///     let mut child = Board::START;
    ///     child.play_unchecked(mv);
    ///     assert_eq!(child.count_legal_moves(), 20);
    /// }
    /// ```
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        if !mv.is_plain() {
            return self.play_unusual(mv);
        }
        self.play_plain(self.turn(), mv.piece_kind(), mv.from(), mv.target());
    }

    /// Plays a move that is not castling, a promotion or en passant. `us` is the side to move.
    #[inline(always)]
    pub(crate) fn play_plain(&mut self, us: Color, kind: PieceKind, from: Square, to: Square) {
        let state = self.state;
        if !state.has_room_to_count() {
            return self.play_unusual(Move::new(MoveTag::plain(kind), from, to));
        }
        let (leaving, landing) = (
            SquareUpdate::of(us, kind, from),
            SquareUpdate::of(us, kind, to),
        );
        let mut mask = leaving.mask.and(landing.mask);
        let mut key = self.key ^ leaving.key ^ landing.key ^ BLACK_TO_MOVE;
        if self.occupied().contains(to) {
            let victim = self.placement.kind_on(to);
            self.placement.remove(victim, to);
            key ^= SquareUpdate::of(!us, victim, to).key;
            mask = mask.without_clock();
        }
        self.placement.toggle(us, kind, from.bitboard() | to);
        self.key = key;
        self.state = state.after_counting_freely(mask);
    }

    /// Passes the turn without moving, as engines do for pruning and annotators to show a threat.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// board.play_null()?;
    /// assert_eq!(board.turn(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`IllegalMove::KingLeftInCheck`] if the side to move is in check.
    #[inline]
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        let attackers = self.checkers();
        if !attackers.is_empty() {
            return Err(IllegalMove::KingLeftInCheck {
                king: self.king(self.turn()),
                attackers,
            });
        }
        self.pass();
        Ok(())
    }

    /// The null move, even in check. The king can then be taken, so such a board must not reach a user.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.pass_turn(StateMask::PASS);
    }

    #[inline]
    pub(super) fn pass_turn(&mut self, mask: StateMask) {
        self.state = self.state.after(mask);
        self.key ^= BLACK_TO_MOVE;
    }

    /// Plays any move: castling, promotion and en passant, or one that a counter may not follow.
    #[cold]
    fn play_unusual(&mut self, mv: Move) {
        let (us, kind, from, target) = (self.turn(), mv.piece_kind(), mv.from(), mv.target());
        let mut mask = SquareUpdate::of(us, kind, from)
            .mask
            .and(SquareUpdate::of(us, kind, target).mask);
        self.toggle(us, kind, from);
        if let Some(side) = mv.castling_side() {
            self.toggle(us, PieceKind::Rook, target);
            self.toggle(us, PieceKind::King, side.king_destination(us));
            self.toggle(us, PieceKind::Rook, side.rook_destination(us));
            return self.pass_turn(mask);
        }
        let victim = if mv.is_en_passant() {
            Square::new(target.file(), from.rank())
        } else {
            target
        };
        if self.by_color(!us).contains(victim) {
            self.toggle(!us, self.placement.kind_on(victim), victim);
            mask = mask.without_clock();
        }
        self.toggle(us, mv.promotion().unwrap_or(kind), target);
        self.pass_turn(mask);
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, kind: PieceKind, square: Square) {
        self.placement.toggle(color, kind, square.bitboard());
        self.key ^= SquareUpdate::of(color, kind, square).key;
    }
}

#[derive(Clone, Copy)]
pub(super) struct SquareUpdate {
    pub(super) key: u64,
    pub(super) mask: StateMask,
}

/// By kind, colour and square.
static UPDATES: [[[SquareUpdate; 64]; 2]; 6] = {
    let mut table = [[[SquareUpdate::new(Color::White, PieceKind::Pawn, Square::A1); 64]; 2]; 6];
    let mut index = 0;
    while index < 2 * 6 * 64 {
        let (color, kind) = (
            Color::wrapping(index / (6 * 64)),
            PieceKind::wrapping(index / 64),
        );
        let square = Square::wrapping(index);
        table[kind.index()][color.index()][square.index()] = SquareUpdate::new(color, kind, square);
        index += 1;
    }
    table
};

impl SquareUpdate {
    #[inline(always)]
    pub(super) fn of(color: Color, kind: PieceKind, square: Square) -> &'static Self {
        &UPDATES[kind.index()][color.index()][square.index()]
    }

    const fn new(color: Color, kind: PieceKind, square: Square) -> Self {
        // A right goes when its rook moves or is taken, and both go with the king.
        let with_king = Bitboard::rank(color.back_rank()).when(matches!(kind, PieceKind::King));
        let rooks = Bitboard::new(!(with_king.bits() | square.bitboard().bits()));
        let mask = StateMask::PASS.only_rights(CastlingRights::from_rooks(rooks));
        // Only a double step touches both ranks that keep the square between them.
        let skipped = Square::new(square.file(), Rank::Third.relative_to(color));
        let mask = match (kind, square.rank().relative_to(color)) {
            (PieceKind::Pawn, Rank::Second | Rank::Fourth) => {
                mask.without_clock().with_double_step(skipped)
            }
            (PieceKind::Pawn, _) => mask.without_clock(),
            _ => mask,
        };
        Self {
            key: piece_key(color, kind, square),
            mask,
        }
    }
}
