//! The policy for a winner that has a major piece or a pawn.
//!
//! The plan is always the same. The winner gets a queen, and takes what is in the way; the loser's
//! king walks to the edge, where the winner's king meets it.

mod blocked;
mod loser;
mod winner;

use self::{blocked::Blocked, loser::LoserPolicy, winner::WinnerPolicy};
use super::{Noise, Policy};
use crate::{
    board::Board,
    types::{Bitboard, Color, Move, PieceKind},
    winnability::geometry::{behind, majors},
};

const LONGEST_PLAYOUT: usize = 80;

pub(super) struct Queening {
    winner: Color,
}

impl Queening {
    /// The policy, if `winner` has the pieces for it.
    pub(super) fn new(board: &Board, winner: Color) -> Option<Self> {
        can_queen(board, winner).then_some(Self { winner })
    }
}

impl Policy for Queening {
    fn longest_playout(&self) -> usize {
        LONGEST_PLAYOUT
    }

    #[inline]
    fn choose(&self, board: &Board, moves: &[Move], noise: &mut Noise) -> Option<Move> {
        let winner = self.winner;
        let is_winners_turn = board.turn() == winner;
        let passer = passer(board, winner);
        if !(majors(board, winner) | passer).is_empty() {
            if is_winners_turn {
                let policy = WinnerPolicy::new(board, passer);
                noise.best(moves, |mv| Some(policy.score(mv)))
            } else {
                let policy = LoserPolicy::new(board, passer);
                noise.best(moves, |mv| Some(policy.score(mv)))
            }
        } else if can_queen(board, winner) {
            choose_while_blocked(board, winner, moves, noise)
        } else {
            None
        }
    }
}

#[inline(never)]
fn choose_while_blocked(
    board: &Board,
    winner: Color,
    moves: &[Move],
    noise: &mut Noise,
) -> Option<Move> {
    let blocked = Blocked::new(board, winner);
    if board.turn() == winner {
        let score = blocked.winner_scores();
        noise.best(moves, |mv| Some(score(mv)))
    } else {
        let score = blocked.loser_scores();
        noise.best(moves, |mv| Some(score(mv)))
    }
}

/// Whether `color` has a major piece, or a pawn to make one of.
fn can_queen(board: &Board, color: Color) -> bool {
    !(majors(board, color) | board.pieces(color, PieceKind::Pawn)).is_empty()
}

/// `color`'s most advanced pawn of those with no enemy pawn ahead on their file, if there is one.
fn passer(board: &Board, color: Color) -> Bitboard {
    let free =
        board.pieces(color, PieceKind::Pawn) - behind(board.pieces(!color, PieceKind::Pawn), color);
    let foremost = if color == Color::White {
        free.last()
    } else {
        free.first()
    };
    foremost.into_iter().collect()
}

/// 1 if `mv` enters `squares`, -1 if it leaves them, and otherwise 0.
#[inline]
fn enters(mv: Move, squares: Bitboard) -> i32 {
    i32::from(squares.contains(mv.to())) - i32::from(squares.contains(mv.from()))
}
