//! Whether one move is legal, without generating the others; why not; and checks and pins.

mod explain;
mod illegal_move;
mod threats;

pub use illegal_move::IllegalMove;
pub(crate) use illegal_move::SquareList;
pub(crate) use threats::KingLines;

use super::Board;
use crate::{
    attacks,
    types::{Bitboard, CastlingSide, Color, File, Move, MoveTag, Piece, PieceKind, Rank, Square},
};

/// By skipped square, where a pawn must stand to capture there. Other squares have none.
static CAPTURING_SQUARES: [Bitboard; 64] = {
    let mut table = [Bitboard::EMPTY; 64];
    let mut index = 0;
    while index < 16 {
        let stepper = Color::wrapping(index / 8);
        let skipped = Square::new(File::wrapping(index), Rank::Third.relative_to(stepper));
        table[skipped.index()] = attacks::pawn(stepper, skipped);
        index += 1;
    }
    table
};

/// The squares that one castling depends on.
pub(crate) struct CastlingPath {
    /// These must be empty.
    pub(crate) vacant: Bitboard,
    /// The king's own square, its destination and those between must not be attacked.
    pub(crate) safe: Bitboard,
}

impl CastlingPath {
    #[inline]
    pub(crate) fn new(color: Color, king: Square, rook: Square) -> Self {
        let side = CastlingSide::of(king, rook);
        let span = |from, to| attacks::between(from, to) | from | to;
        let safe = span(king, side.king_destination(color));
        Self {
            vacant: (safe | span(rook, side.rook_destination(color))) - king - rook,
            safe,
        }
    }
}

impl Board {
    /// Whether `mv` is among the [`legal_moves`](Self::legal_moves), whichever position it came from.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::START.parse_san("Nf3")?;
    /// assert!(Board::START.is_legal(mv) && !Board::START.flipped().is_legal(mv));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        let (us, from, to, kind) = (self.turn(), mv.from(), mv.target(), mv.piece_kind());
        if !self.pieces(us, kind).contains(from) {
            return false;
        }
        if mv.is_castling() {
            return self.can_castle_with(to);
        }
        if mv.is_en_passant() {
            return self.double_step() == Some(to) && self.en_passant_capturers().contains(from);
        }
        let reach = if kind == PieceKind::Pawn {
            let promotes = Bitboard::END_RANKS.contains(to);
            self.pawn_reach(from)
                .when(promotes == mv.promotion().is_some())
        } else {
            attacks::piece(Piece::new(us, kind), from, self.occupied()) - self.by_color(us)
        };
        reach.contains(to) && self.checkers_after(from, to).is_empty()
    }

    /// The legal move with this [`Move::to_u16`] number, if there is one. Any number is safe to pass,
    /// so a hash collision or a torn table entry cannot bring in an illegal move.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::START.parse_san("Nf3")?;
    /// assert_eq!(Board::START.move_from_u16(mv.to_u16()), Some(mv));
    /// assert_eq!(Board::START.move_from_u16(0), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn move_from_u16(&self, number: u16) -> Option<Move> {
        Move::from_bits(number).filter(|&mv| self.is_legal(mv))
    }

    /// Where the mover's pawn on `from` can go if its king is no concern, en passant aside.
    #[inline]
    pub(in crate::board) fn pawn_reach(&self, from: Square) -> Bitboard {
        let (single, double) = self.pawn_pushes(from.bitboard());
        single | double | attacks::pawn(self.turn(), from) & self.by_color(!self.turn())
    }

    /// The targets of the single and of the double steps of the mover's `pawns`.
    #[inline(always)]
    pub(in crate::board) fn pawn_pushes(&self, pawns: Bitboard) -> (Bitboard, Bitboard) {
        let step = |from: Bitboard| from.rotated(self.turn().forward()) - self.occupied();
        let single = step(pawns);
        (single, step(single & Rank::Third.relative_to(self.turn())))
    }

    /// The pieces that would attack the mover's king once the piece on `from` has gone to `to`.
    #[inline(always)]
    pub(crate) fn checkers_after(&self, from: Square, to: Square) -> Bitboard {
        self.checkers_of_after(self.turn(), from, to)
    }

    #[inline(always)]
    fn checkers_of_after(&self, us: Color, from: Square, to: Square) -> Bitboard {
        let king = self.king(us);
        let king = core::hint::select_unpredictable(king == from, to, king);
        (self.placement).attackers(king, !us, (self.occupied() - from) | to) - to
    }

    /// What forbids a move that has the right shape for its piece and a target that it may land on:
    /// the pieces in its way, and those that would then attack the king. Not for castling or en passant.
    /// `us` is the side to move, for a caller who has it as a constant.
    #[inline(always)]
    pub(crate) fn obstacles(&self, us: Color, from: Square, to: Square) -> Bitboard {
        attacks::between(from, to) & self.occupied() | self.checkers_of_after(us, from, to)
    }

    /// The pawns that can legally capture en passant.
    #[inline(always)]
    pub(in crate::board) fn en_passant_capturers(&self) -> Bitboard {
        let beside = CAPTURING_SQUARES[self.state.skipped_or_a1().index()]
            & self.pieces(self.turn(), PieceKind::Pawn);
        if beside.is_empty() {
            beside
        } else {
            self.free_to_capture_en_passant(beside)
        }
    }

    #[cold]
    fn free_to_capture_en_passant(&self, pawns: Bitboard) -> Bitboard {
        let is_free = |from| {
            self.double_step()
                .is_some_and(|to| self.checkers_after_en_passant(from, to).is_empty())
        };
        pawns.into_iter().filter(|&from| is_free(from)).collect()
    }

    /// Two pieces leave their squares at once, so the capture is played out rather than reasoned about.
    pub(in crate::board) fn checkers_after_en_passant(&self, from: Square, to: Square) -> Bitboard {
        let victim = Square::new(to.file(), from.rank());
        let occupied = (self.occupied() - from - victim) | to;
        self.placement
            .attackers(self.king(self.turn()), !self.turn(), occupied)
            - victim
    }

    /// The castling move on `side`, if it is legal.
    pub(crate) fn legal_castling(&self, side: CastlingSide) -> Option<Move> {
        let rook = self
            .castling_rook(self.turn(), side)
            .filter(|&rook| self.can_castle_with(rook))?;
        Some(Move::new(MoveTag::CASTLING, self.king(self.turn()), rook))
    }

    fn can_castle_with(&self, rook: Square) -> bool {
        let path = CastlingPath::new(self.turn(), self.king(self.turn()), rook);
        self.castling_rights()
            .of(self.turn())
            .rooks()
            .contains(rook)
            && !path.vacant.intersects(self.occupied())
            && path
                .safe
                .into_iter()
                .all(|square| self.attackers_while_castling(square, rook).is_empty())
    }

    /// The rook is lifted too: in Chess960 it may be all that shields the king's destination.
    pub(in crate::board) fn attackers_while_castling(
        &self,
        square: Square,
        rook: Square,
    ) -> Bitboard {
        let king = self.king(self.turn());
        let is_destination = square == CastlingSide::of(king, rook).king_destination(self.turn());
        let occupied = self.occupied() - king - rook.bitboard().when(is_destination);
        self.placement.attackers(square, !self.turn(), occupied)
    }
}
