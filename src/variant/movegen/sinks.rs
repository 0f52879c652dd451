//! Where generated moves go: into a list, or only into a count.

use crate::{
    board::Board,
    types::{Bitboard, MoveTag, PieceKind, Square},
    variant::{Move, MoveList},
};

pub(in crate::variant) trait Sink {
    /// How many moves it has taken.
    fn count(&self) -> usize;

    fn piece_moves(&mut self, kind: PieceKind, from: Square, targets: Bitboard);

    /// The pawn moves that add `step` to their origin. `tag` says whether they promote, and to what.
    fn pawn_moves(&mut self, tag: MoveTag, step: i8, targets: Bitboard);

    fn drops(&mut self, kind: PieceKind, targets: Bitboard);

    /// The moves of standard chess.
    fn board_moves(&mut self, board: &Board);

    fn move_if(&mut self, is_legal: bool, mv: Move);
}

impl Sink for MoveList {
    #[inline(always)]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn piece_moves(&mut self, kind: PieceKind, from: Square, targets: Bitboard) {
        self.push_all(
            targets
                .into_iter()
                .map(|to| Move::new(MoveTag::plain(kind), from, to)),
        );
    }

    #[inline(always)]
    fn pawn_moves(&mut self, tag: MoveTag, step: i8, targets: Bitboard) {
        self.push_all(
            targets
                .into_iter()
                .map(|to| Move::new(tag, to.shifted(-step), to)),
        );
    }

    #[inline(always)]
    fn drops(&mut self, kind: PieceKind, targets: Bitboard) {
        self.push_all(targets.into_iter().map(|to| Move::drop(kind, to)));
    }

    #[inline(always)]
    fn board_moves(&mut self, board: &Board) {
        self.push_all(board.legal_moves().iter().map(|&mv| Move(mv)));
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, mv: Move) {
        self.push_if(is_legal, mv);
    }
}

pub(in crate::variant) struct Counter(pub(in crate::variant) usize);

impl Sink for Counter {
    #[inline(always)]
    fn count(&self) -> usize {
        self.0
    }

    #[inline(always)]
    fn piece_moves(&mut self, _: PieceKind, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawn_moves(&mut self, _: MoveTag, _: i8, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn drops(&mut self, _: PieceKind, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn board_moves(&mut self, board: &Board) {
        self.0 += board.count_legal_moves();
    }

    #[inline(always)]
    fn move_if(&mut self, is_legal: bool, _: Move) {
        self.0 += usize::from(is_legal);
    }
}
