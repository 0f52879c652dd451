//! The order of the search: positions near a mate and unlike those seen before come first.

use super::{
    gaps::Gaps,
    habits::{Habits, Topic},
};
use crate::{
    board::Board,
    types::{Color, Move, Piece, PieceKind},
    winnability::geometry::{majors, officers},
};

/// The plans are to mate with the pieces at hand, and to break through to a queen.
pub(super) const PLANS: usize = 2;

/// Lines are ranked by length up to so many plies, which keeps the ranks small.
const LONG_LINE: u16 = 400;
/// More pieces than this are of no more use to the winner.
const ENOUGH_PIECES: usize = 8;

pub(super) struct Guide {
    winner: Color,
    habits: Habits,
    ranked: usize,
}

impl Guide {
    pub(super) fn new(winner: Color) -> Self {
        Self {
            winner,
            habits: Habits::new(),
            ranked: 0,
        }
    }

    /// The rank under each plan of `board`, which `mv` led to after `ply` plies. Lower is better.
    pub(super) fn rank(&mut self, board: &Board, mv: Move, ply: u16) -> [usize; PLANS] {
        let (winner, habits) = (self.winner, &mut self.habits);
        self.ranked += 1;
        habits.fit(self.ranked);

        let gaps = Gaps::of(board, winner);
        let (pawns, pieces) = (
            board.by_kind(PieceKind::Pawn),
            officers(board, winner).len(),
        );
        let (hunter, prey) = (board.king(winner).index(), board.king(!winner).index());
        let arrival =
            (Piece::new(!board.turn(), mv.piece_kind()).index() * 64 + mv.to().index()) as u64;
        let forces = Topic::default().and((pieces * 64 + board.by_color(!winner).len()) as u64);
        let material = forces.and(pawns.len() as u64);
        let structure = forces
            .and(pawns.bits())
            .and((pawns & board.by_color(winner)).bits());
        let progress = material.and((gaps.flights + 16 * gaps.queen) as u64);

        // Each term, with its weight under each plan.
        let terms = [
            (gaps.flights, [6, 2]),
            (gaps.kings, [3, 1]),
            (gaps.corner, [3, 1]),
            (gaps.check, [2, 0]),
            (gaps.blocker, [3, 0]),
            (gaps.queen, [0, 8]),
            (pawns.len() as i32, [0, 3]),
            (majors(board, !winner).len() as i32, [2, 1]),
            (ENOUGH_PIECES.saturating_sub(pieces) as i32, [2, 0]),
            (i32::from(ply.min(LONG_LINE) / 8), [1, 1]),
            (
                habits.is_stale(structure.and(arrival), board).into(),
                [12, 12],
            ),
            (
                habits.is_stale(progress.and(arrival), board).into(),
                [12, 12],
            ),
            (habits.wear(structure), [0, 2]),
            (
                habits.wear(structure.and((hunter * 64 + prey) as u64)),
                [2, 2],
            ),
            (
                habits.wear(material.and(prey as u64).and(gaps.flights as u64)),
                [2, 1],
            ),
            (habits.wear(material.and(arrival)), [1, 1]),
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
