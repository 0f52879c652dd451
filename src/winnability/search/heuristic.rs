//! The order of the search: positions near a mate and unlike those seen before come first.

use super::{
    estimates::Estimates,
    novelty::{Feature, Novelty},
};
use crate::{
    board::Board,
    types::{Color, Move, Piece, PieceKind},
    winnability::geometry::{majors, minors_and_majors},
};

/// The plans are to mate with the pieces at hand, and to break through to a queen.
pub(super) const PLANS: usize = 2;

/// Lines are ranked by length up to so many plies, which keeps the ranks small.
const LONG_LINE: u16 = 400;
/// More pieces than this are of no more use to the winner.
const ENOUGH_PIECES: usize = 8;

pub(super) struct Heuristic {
    winner: Color,
    novelty: Novelty,
    ranked: usize,
}

impl Heuristic {
    pub(super) fn new(winner: Color) -> Self {
        Self {
            winner,
            novelty: Novelty::new(),
            ranked: 0,
        }
    }

    /// The rank under each plan of `board`, which `mv` led to after `ply` plies. Lower is better.
    pub(super) fn rank(&mut self, board: &Board, mv: Move, ply: u16) -> [usize; PLANS] {
        let (winner, novelty) = (self.winner, &mut self.novelty);
        self.ranked += 1;
        novelty.fit(self.ranked);

        let estimates = Estimates::of(board, winner);
        let (pawns, pieces) = (
            board.by_kind(PieceKind::Pawn),
            minors_and_majors(board, winner).len(),
        );
        let (winner_king, loser_king) = (board.king(winner).index(), board.king(!winner).index());
        let arrival =
            (Piece::new(!board.turn(), mv.piece_kind()).index() * 64 + mv.to().index()) as u64;
        let forces = Feature::default().and((pieces * 64 + board.by_color(!winner).len()) as u64);
        let material = forces.and(pawns.len() as u64);
        let structure = forces
            .and(pawns.bits())
            .and((pawns & board.by_color(winner)).bits());
        let progress = material.and((estimates.flights + 16 * estimates.queen) as u64);

        // Each term, with its weight under each plan.
        let terms = [
            (estimates.flights, [6, 2]),
            (estimates.kings, [3, 1]),
            (estimates.corner, [3, 1]),
            (estimates.check, [2, 0]),
            (estimates.blocker, [3, 0]),
            (estimates.queen, [0, 8]),
            (pawns.len() as i32, [0, 3]),
            (majors(board, !winner).len() as i32, [2, 1]),
            (ENOUGH_PIECES.saturating_sub(pieces) as i32, [2, 0]),
            (i32::from(ply.min(LONG_LINE) / 8), [1, 1]),
            (
                novelty.is_familiar(structure.and(arrival), board).into(),
                [12, 12],
            ),
            (
                novelty.is_familiar(progress.and(arrival), board).into(),
                [12, 12],
            ),
            (novelty.log_visits(structure), [0, 2]),
            (
                novelty.log_visits(structure.and((winner_king * 64 + loser_king) as u64)),
                [2, 2],
            ),
            (
                novelty.log_visits(
                    material
                        .and(loser_king as u64)
                        .and(estimates.flights as u64),
                ),
                [2, 1],
            ),
            (novelty.log_visits(material.and(arrival)), [1, 1]),
        ];
        let rank = |plan: usize| {
            terms
                .iter()
                .map(|(term, weights)| term * weights[plan])
                .sum::<i32>()
        };
        core::array::from_fn(|plan| rank(plan) as usize)
    }
}
