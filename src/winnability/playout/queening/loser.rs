//! How the loser chooses its moves in a playout.

use super::enters;
use crate::{
    board::Board,
    types::{Bitboard, Move, PieceKind, Rank, Square},
    winnability::geometry::{behind, majors, taxicab},
};

// Scores, fitted to the final positions of real games.
const CAPTURE: i32 = -40;
const TAKE_NEEDED: i32 = -30;
const BLOCK_PASSER: i32 = -30;
const PROMOTE: i32 = -20;
const MOVE_PAWN: i32 = 0;
const MOVE_KING: i32 = 10;
const KING_NEARS_KING: i32 = 10;
const KING_NEARS_EDGE: i32 = 12;
const KING_ADVANCES: i32 = 3;

pub(super) struct LoserPolicy {
    winner_king: Square,
    /// The winner's back rank, on which none of the loser's pieces is likely to answer a check.
    far_rank: Rank,
    enemies: Bitboard,
    /// The winner's major pieces, or else the pawn that is to become one.
    needed: Bitboard,
    /// The squares ahead of the pawn that the winner needs to promote.
    passer_path: Bitboard,
}

impl LoserPolicy {
    #[inline]
    pub(super) fn new(board: &Board, passer: Bitboard) -> Self {
        let winner = !board.turn();
        let needs_queen = majors(board, winner).is_empty();
        Self {
            winner_king: board.king(winner),
            far_rank: winner.back_rank(),
            enemies: board.by_color(winner),
            needed: majors(board, winner) | passer.when(needs_queen),
            passer_path: behind(passer, !winner).when(needs_queen),
        }
    }

    #[inline]
    pub(super) fn score(&self, mv: Move) -> i32 {
        let progress = match mv.piece_kind() {
            PieceKind::King => MOVE_KING + self.king_cost(mv.from()) - self.king_cost(mv.to()),
            PieceKind::Pawn if mv.promotion().is_some() => PROMOTE,
            PieceKind::Pawn => MOVE_PAWN,
            _ => 0,
        };
        progress
            + TAKE_NEEDED * i32::from(self.needed.contains(mv.to()))
            + CAPTURE * i32::from(self.enemies.contains(mv.to()))
            + BLOCK_PASSER * enters(mv, self.passer_path)
    }

    /// How far `square` is from being a good place to be mated.
    #[inline]
    fn king_cost(&self, square: Square) -> i32 {
        let (file, rank) = (square.file().index(), square.rank().index());
        let edge_distance = file.min(7 - file).min(rank).min(7 - rank) as i32;
        KING_NEARS_KING * taxicab(square, self.winner_king)
            + KING_NEARS_EDGE * edge_distance
            + KING_ADVANCES * square.rank().distance(self.far_rank) as i32
    }
}
