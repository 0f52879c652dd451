//! Racing kings: no move may give check, and Black may answer White's arrival.

use crate::{
    attacks,
    board::{Board, KingLines},
    types::{Bitboard, Color, GameResult, PieceKind, Rank},
    variant::{Ending, Move, movegen::sinks::Sink},
};

const GOAL: Bitboard = Bitboard::rank(Rank::Eighth);

#[inline(always)]
pub(in crate::variant) fn ending(board: &Board) -> Option<(Ending, GameResult)> {
    let arrived = board.by_kind(PieceKind::King) & GOAL;
    if arrived.is_empty() {
        None
    } else if arrived.has_many() {
        Some((Ending::RaceTied, GameResult::Draw))
    } else if arrived.intersects(board.by_color(Color::Black)) {
        Some((Ending::RaceWon, GameResult::BlackWins))
    } else if board.turn() == Color::Black && can_arrive(board) {
        None
    } else {
        Some((Ending::RaceWon, GameResult::WhiteWins))
    }
}

/// Whether the mover's king has a legal step to the goal.
fn can_arrive(board: &Board) -> bool {
    let king = board.king(board.turn());
    attacks::king(king).intersects(GOAL)
        && (board.legal_moves_between(king, GOAL).iter()).any(|&mv| !board.gives_check(mv))
}

/// The moves of standard chess, less those to a checking square and those that uncover a check.
#[inline(always)]
pub(in crate::variant) fn generate(board: &Board, sink: &mut impl Sink) {
    let (king, occupied) = (board.king(!board.turn()), board.occupied());
    let checking_squares = board.checking_squares(occupied);
    let snipers = board.placement().snipers(king, board.turn());
    let discoverers = KingLines::new(king, snipers, occupied).blockers;
    for &mv in &board.legal_moves() {
        let gives_check = if mv.is_plain() && !discoverers.contains(mv.from()) {
            checking_squares[mv.piece_kind().index()].contains(mv.target())
        } else {
            board.gives_check(mv)
        };
        sink.move_if(!gives_check, Move(mv));
    }
}
