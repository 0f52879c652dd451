//! The order of the search: positions near a mate and unlike those seen before come first.

use super::novelty::{Feature, Novelty};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, Piece, PieceKind},
    winnability::geometry::{behind, majors, minors_and_majors, taxicab},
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

/// What it costs, in moves, to get past an enemy pawn on the same file.
const DETOUR: i32 = 4;
/// The moves to a promotion, for a side without pawns.
const NEVER: i32 = 12;
/// The moves from a promotion to the new piece's place in the mate.
const WAY_BACK: i32 = 6;

/// Rough measures of what a position lacks for a mate. They order the search and prove nothing.
struct Estimates {
    /// The squares to which the loser's king could flee.
    flights: i32,
    /// The steps until the kings are as near as they can be.
    kings: i32,
    /// From the loser's king to a corner in which it can be checked.
    corner: i32,
    /// Until the winner can give check.
    check: i32,
    /// Until the winner has a major piece.
    queen: i32,
    /// Until one of the loser's pieces takes a flight away, if the winner needs that.
    blocker: i32,
}

impl Estimates {
    #[inline]
    fn of(board: &Board, winner: Color) -> Self {
        let (winner_king, loser_king) = (board.king(winner), board.king(!winner));
        let attacked = attacked_by(board, winner);
        let flights = attacks::king(loser_king)
            - board.by_color(!winner)
            - attacked
            - attacks::king(winner_king);
        let checkable = checkable_squares(board, winner);
        let corners = (Bitboard::CORNERS & checkable).into_iter();
        let knights = board.pieces(winner, PieceKind::Knight).into_iter();
        let leaps = knights.map(|knight| (knight.distance(loser_king) as i32 - 1).max(1));
        let check = if attacked.contains(loser_king) {
            0
        } else {
            leaps.min().unwrap_or(1)
        };
        let (queen, blocker) = if majors(board, winner).is_empty() {
            (
                2 + moves_to_promote(board, winner),
                moves_to_block(board, !winner, checkable),
            )
        } else {
            (0, 0)
        };
        Self {
            flights: flights.len() as i32,
            kings: winner_king.distance(loser_king) as i32 - 2,
            corner: corners
                .map(|corner| taxicab(corner, loser_king))
                .min()
                .unwrap_or(0),
            check: check + i32::from(!checkable.contains(loser_king)),
            queen,
            blocker,
        }
    }
}

/// What `winner`'s pieces other than the king attack, through the other king too.
#[inline]
fn attacked_by(board: &Board, winner: Color) -> Bitboard {
    let pieces = |kind| board.pieces(winner, kind);
    let occupied = board.occupied() - board.king(!winner);
    let mut attacked = attacks::pawns(winner, pieces(PieceKind::Pawn))
        | attacks::knights(pieces(PieceKind::Knight));
    for square in pieces(PieceKind::Bishop) | pieces(PieceKind::Queen) {
        attacked |= attacks::bishop(square, occupied);
    }
    for square in majors(board, winner) {
        attacked |= attacks::rook(square, occupied);
    }
    attacked
}

/// The squares of one colour if `winner`'s pieces are all bishops on it, and otherwise all squares.
#[inline]
fn checkable_squares(board: &Board, winner: Color) -> Bitboard {
    let minors_and_majors = minors_and_majors(board, winner);
    let only_bishops = !minors_and_majors.is_empty()
        && (minors_and_majors - board.by_kind(PieceKind::Bishop)).is_empty();
    [Bitboard::LIGHT_SQUARES, Bitboard::DARK_SQUARES]
        .into_iter()
        .find(|&shade| only_bishops && (minors_and_majors - shade).is_empty())
        .unwrap_or(Bitboard::FULL)
}

/// The moves until a pawn of `color` promotes.
fn moves_to_promote(board: &Board, color: Color) -> i32 {
    let estimates = board
        .pieces(color, PieceKind::Pawn)
        .into_iter()
        .map(|pawn| {
            let ahead = behind(pawn.into(), !color);
            let steps =
                7 - pawn.rank().relative_to(color).index() + (ahead & board.occupied()).len();
            steps as i32
                + DETOUR * i32::from(ahead.intersects(board.pieces(!color, PieceKind::Pawn)))
        });
    estimates.min().unwrap_or(NEVER)
}

/// The moves until `loser` has a piece beside its king that would not parry the check.
fn moves_to_block(board: &Board, loser: Color, checkable: Bitboard) -> i32 {
    let harmless = if checkable == Bitboard::FULL {
        !board.by_kind(PieceKind::Queen)
    } else {
        board.by_kind(PieceKind::Knight) | (board.by_kind(PieceKind::Bishop) - checkable)
    };
    let blockers = (minors_and_majors(board, loser) & harmless).into_iter();
    let nearest = blockers
        .map(|blocker| blocker.distance(board.king(loser)) as i32)
        .min();
    nearest.unwrap_or_else(|| WAY_BACK + moves_to_promote(board, loser) * 4 / 3)
}
