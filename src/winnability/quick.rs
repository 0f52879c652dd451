//! The quick test: a shallow proof that gives up at the first line it cannot close.
//!
//! The guesses here only choose which proofs to try. A wrong guess costs time or a proof, never soundness.

use super::{
    Proof,
    budget::Meter,
    geometry::{behind, contacts, flood, majors, minors_and_majors},
    is_won, mobility,
    outline::{Effort, Outlines},
    playout,
};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind},
};

/// The quick test's budget.
pub(super) const NODES: u64 = 40_000;
/// What a position costs in nodes: its moves are generated twice.
const POSITION_COST: u64 = 2;
/// What the mobility bound costs in nodes.
const BOUND_COST: u64 = 16;
/// How many plies the proof may be deep.
const DEPTH: u32 = 12;
/// How many of a line's plies may be played from positions that force nothing.
const UNFORCED_PLIES: u32 = 2;
/// A side with no more moves than this is followed through all of them.
const FEW_MOVES: usize = 6;
/// A rook or queen with so many empty squares along its rank and file is at large.
const OPEN_LINES: usize = 4;
/// A king with no more squares than this is confined.
const SMALL_ROOM: usize = 10;

#[inline]
pub(super) fn prove(board: &Board, winner: Color, meter: &mut Meter) -> Option<Proof> {
    if !board.has_mating_material(winner) {
        // An impossible double check can be mate with too little material.
        return (!is_won(board, winner)).then_some(Proof::Material);
    }
    if !is_forced(board) && !is_waiting_side_stuck(board) && !looks_locked(board) {
        return None;
    }
    let outlines = Outlines::new(winner, Effort::Quick);
    Prover {
        winner,
        meter,
        outlines,
    }
    .prove(board, DEPTH, UNFORCED_PLIES)
}

struct Prover<'a> {
    winner: Color,
    meter: &'a mut Meter,
    outlines: Outlines,
}

impl Prover<'_> {
    fn prove(&mut self, board: &Board, depth: u32, unforced: u32) -> Option<Proof> {
        if is_won(board, self.winner) {
            return None;
        }
        if !board.has_mating_material(self.winner) {
            return Some(Proof::Material);
        }
        if !board.has_legal_move() {
            return Some(Proof::Exhausted);
        }
        self.meter.spend(POSITION_COST)?;
        if looks_locked(board) {
            self.meter.spend(BOUND_COST)?;
            if mobility::rules_out_mate(board, self.winner)
                || is_a_king_shut_out(board)
                    && !(depth == DEPTH && playout::soon_mates(board, self.winner))
                    && self.outlines.rule_out_mate(board, self.meter).is_ok()
            {
                return Some(Proof::Locked);
            }
        }
        let depth = depth.checked_sub(1)?;
        let unforced = if is_forced(board) {
            unforced
        } else {
            unforced
                .checked_sub(1)
                .filter(|_| is_waiting_side_stuck(board))?
        };
        let moves = board.legal_moves();
        let all_closed = moves
            .iter()
            .all(|&mv| self.prove(&board.after(mv), depth, unforced).is_some());
        all_closed.then_some(Proof::Exhausted)
    }
}

/// Whether both sides are free to move and a rook or queen is at large, so that a proof that the
/// position is dead is not worth seeking.
#[inline]
pub(super) fn looks_alive(board: &Board) -> bool {
    let occupied = board.occupied();
    let is_at_large = |square| (attacks::rook(square, occupied) - occupied).len() >= OPEN_LINES;
    let majors = board.by_kind(PieceKind::Rook) | board.by_kind(PieceKind::Queen);
    let mut passed = *board;
    majors.into_iter().any(is_at_large)
        && passed.play_null().is_ok()
        && board.count_legal_moves().min(passed.count_legal_moves()) > FEW_MOVES
}

/// Whether the side to move has little choice, or a right that lapses at once.
#[inline]
fn is_forced(board: &Board) -> bool {
    board.is_check()
        || board.en_passant().is_some()
        || !looks_mobile(board, board.turn()) && board.count_legal_moves() <= FEW_MOVES
}

/// Whether the side not to move would have hardly a move if it were.
#[inline]
fn is_waiting_side_stuck(board: &Board) -> bool {
    let mut passed = *board;
    !looks_mobile(board, !board.turn())
        && passed.play_null().is_ok()
        && passed.count_legal_moves() <= 1
}

/// Whether `color` plainly has moves to spare, which saves counting them in most positions.
#[inline]
fn looks_mobile(board: &Board, color: Color) -> bool {
    let empty = !board.occupied();
    let pushes = board.pieces(color, PieceKind::Pawn).forward(color) & empty;
    let minors_and_majors = minors_and_majors(board, color);
    pushes.len() > 2
        || minors_and_majors.has_many() && (attacks::kings(minors_and_majors) & empty).len() > 8
}

/// Whether the pawns might shut the position for good.
#[inline]
fn looks_locked(board: &Board) -> bool {
    let empty = !board.occupied();
    let majors = majors(board, Color::White) | majors(board, Color::Black);
    // Any piece but a bishop would get at the pawns, if it can move.
    if contacts(Piece::new(Color::White, PieceKind::Rook), majors).intersects(empty)
        || attacks::knights(board.by_kind(PieceKind::Knight)).intersects(empty)
    {
        return false;
    }
    let is_held = |color: Color| {
        let stopped =
            behind(board.pieces(!color, PieceKind::Pawn), color) | board.occupied().forward(!color);
        (board.pieces(color, PieceKind::Pawn) - stopped).is_empty()
    };
    !board.by_kind(PieceKind::Pawn).is_empty() && is_held(Color::White) && is_held(Color::Black)
}

/// Whether a king is confined, or kept from the enemy's pawns by a wall. Only then are there few outlines.
fn is_a_king_shut_out(board: &Board) -> bool {
    let pawns = |color| board.pieces(color, PieceKind::Pawn);
    let has_wall = pawns(Color::White)
        .forward(Color::White)
        .intersects(pawns(Color::Black));
    Color::ALL.into_iter().any(|color| {
        let closed = board.by_color(color) | attacks::pawns(!color, pawns(!color));
        let room = flood(
            Piece::new(color, PieceKind::King),
            Bitboard::from(board.king(color)),
            !closed,
        );
        room.len() <= SMALL_ROOM || has_wall && !room.intersects(pawns(!color))
    })
}

#[cfg(test)]
mod tests {
    use super::{is_a_king_shut_out, is_waiting_side_stuck};
    use crate::testing::board;

    #[test]
    fn a_king_with_ten_squares_is_confined_and_one_with_eleven_is_not() {
        assert!(is_a_king_shut_out(&board(
            "4k3/8/8/8/8/PPP5/2PPPPPP/4K3 w - -"
        )));
        assert!(!is_a_king_shut_out(&board(
            "4k3/8/8/8/8/PPPP4/3PPPPP/4K3 w - -"
        )));
    }

    #[test]
    fn the_moves_of_a_side_that_looks_mobile_are_not_counted() {
        assert!(is_waiting_side_stuck(&board("7k/8/8/8/8/1q6/8/K7 b - -")));
        // White is stalemated here too.
        for turn in ["w", "b"] {
            let fen = format!("1k3n1N/5Pb1/6P1/4N3/8/4q3/1K6/Bbr5 {turn} - -");
            assert!(!is_waiting_side_stuck(&board(&fen)));
        }
    }
}
