//! Rough measures of what a position lacks for a mate. They order the search and prove nothing.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, PieceKind},
    winnability::geometry::{behind, majors, minors_and_majors, taxicab},
};

/// What it costs, in moves, to get past an enemy pawn on the same file.
const DETOUR: i32 = 4;
/// The moves to a promotion, for a side without pawns.
const NEVER: i32 = 12;
/// The moves from a promotion to the new piece's place in the mate.
const WAY_BACK: i32 = 6;

pub(super) struct Estimates {
    /// The squares to which the loser's king could flee.
    pub(super) flights: i32,
    /// The steps until the kings are as near as they can be.
    pub(super) kings: i32,
    /// From the loser's king to a corner in which it can be checked.
    pub(super) corner: i32,
    /// Until the winner can give check.
    pub(super) check: i32,
    /// Until the winner has a major piece.
    pub(super) queen: i32,
    /// Until one of the loser's pieces takes a flight away, if the winner needs that.
    pub(super) blocker: i32,
}

impl Estimates {
    #[inline]
    pub(super) fn of(board: &Board, winner: Color) -> Self {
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
