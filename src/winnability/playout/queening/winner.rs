//! How the winner chooses its moves in a playout. It is *armed* when it has a rook or a queen.

use super::enters;
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Move, PieceKind, Square},
    winnability::geometry::{majors, taxicab},
};

// Scores, fitted to the final positions of real games.
const TAKE_PIECE: i32 = 25;
const TAKE_PAWN_ARMED: i32 = 10;
const TAKE_PAWN_UNARMED: i32 = 40;
const TOUCH_KING: i32 = -20;
const MOVE_KING: i32 = 5;
const KING_NEARS_KING: i32 = 12;
const MOVE_PAWN: i32 = 3;
const RUN_ARMED: i32 = 10;
const RUN_UNARMED: i32 = 40;
const PROMOTE_TO_QUEEN: i32 = 60;
const MOVE_QUEEN: i32 = 3;
const QUEEN_ENTERS_NET: i32 = 10;
const PIECE_NEARS_KING: i32 = 4;

pub(super) struct WinnerPolicy {
    loser_king: Square,
    enemy_pawns: Bitboard,
    enemies: Bitboard,
    /// The pawn to promote, if a queen is wanted.
    passer: Bitboard,
    is_armed: bool,
    /// The squares within two steps of the loser's king.
    net: Bitboard,
}

impl WinnerPolicy {
    #[inline]
    pub(super) fn new(board: &Board, passer: Bitboard) -> Self {
        let us = board.turn();
        let loser_king = board.king(!us);
        let is_armed = !majors(board, us).is_empty();
        Self {
            loser_king,
            enemy_pawns: board.pieces(!us, PieceKind::Pawn),
            enemies: board.by_color(!us),
            passer: passer.when(board.pieces(us, PieceKind::Queen).is_empty()),
            is_armed,
            net: attacks::kings(attacks::king(loser_king)),
        }
    }

    #[inline]
    pub(super) fn score(&self, mv: Move) -> i32 {
        let (from, to) = (mv.from(), mv.to());
        let nears = |goal| (taxicab(from, goal) - taxicab(to, goal)).signum();
        let capture = match (self.enemy_pawns.contains(to), self.is_armed) {
            (true, true) => TAKE_PAWN_ARMED,
            (true, false) => TAKE_PAWN_UNARMED,
            (false, _) => TAKE_PIECE * i32::from(self.enemies.contains(to)),
        };
        let progress = match mv.piece_kind() {
            PieceKind::King => MOVE_KING + KING_NEARS_KING * nears(self.loser_king),
            PieceKind::Pawn => match mv.promotion() {
                Some(PieceKind::Queen) => PROMOTE_TO_QUEEN,
                Some(_) => -PROMOTE_TO_QUEEN,
                None if !self.passer.contains(from) => MOVE_PAWN,
                None if self.is_armed => RUN_ARMED,
                None => RUN_UNARMED,
            },
            PieceKind::Queen => MOVE_QUEEN + QUEEN_ENTERS_NET * enters(mv, self.net),
            _ => PIECE_NEARS_KING * nears(self.loser_king),
        };
        capture + progress + TOUCH_KING * i32::from(attacks::king(self.loser_king).contains(to))
    }
}
