//! How both sides choose their moves while the winner has no major piece and each of its pawns has an
//! enemy pawn ahead. Either the winner takes that pawn, or the loser offers a piece to the winner's.

use super::{enters, passer};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, Piece, PieceKind, Square},
    winnability::geometry::{behind, minors_and_majors, taxicab},
};

// The winner's scores.
const PAWN_TAKES: i32 = 80;
const TAKE_OBSTACLE: i32 = 60;
const TAKE_PAWN: i32 = 0;
const TAKE_PIECE: i32 = 0;
const PUSH_PAWN: i32 = 19;
const KING_NEARS_OBSTACLE: i32 = 8;
const PIECE_ATTACKS_OBSTACLE: i32 = 6;

// The loser's scores.
const TAKE_LAST_PAWN: i32 = -100;
const CAPTURE: i32 = -19;
const OBSTACLE_CAPTURES: i32 = 40;
const OFFER: i32 = 60;
const PREPARE_OFFER: i32 = 25;
const PUSH_PASSER: i32 = 20;
const PROMOTE_TO_QUEEN: i32 = 30;
const MOVE_PAWN: i32 = 3;
const MOVE_KING: i32 = 0;
const KING_GUARDS_OBSTACLE: i32 = -8;
const KING_NEARS_PAWN: i32 = 3;

pub(super) struct Blocked<'a> {
    board: &'a Board,
    winner: Color,
    /// The loser's pawns that stand ahead of the winner's.
    obstacles: Bitboard,
    /// Where the winner's pawns could capture.
    offers: Bitboard,
}

impl<'a> Blocked<'a> {
    pub(super) fn new(board: &'a Board, winner: Color) -> Self {
        let pawns = board.pieces(winner, PieceKind::Pawn);
        Self {
            board,
            winner,
            obstacles: board.pieces(!winner, PieceKind::Pawn) & behind(pawns, !winner),
            offers: attacks::pawns(winner, pawns),
        }
    }

    pub(super) fn winner_scores(&self) -> impl Fn(Move) -> i32 {
        let (board, loser) = (self.board, !self.winner);
        let pawns = board.pieces(loser, PieceKind::Pawn);
        let goal = nearest_loose_pawn(board, self.winner, self.obstacles);
        move |mv| {
            let to = mv.to();
            let capture = if !board.is_capture(mv) {
                0
            } else if mv.piece_kind() == PieceKind::Pawn {
                PAWN_TAKES
            } else if self.obstacles.contains(to) || goal == Some(to) {
                TAKE_OBSTACLE
            } else if pawns.contains(to) {
                TAKE_PAWN
            } else {
                TAKE_PIECE
            };
            capture
                + match mv.piece_kind() {
                    PieceKind::Pawn => PUSH_PAWN,
                    PieceKind::King => KING_NEARS_OBSTACLE * nears(mv, goal),
                    _ => PIECE_ATTACKS_OBSTACLE * self.attacks_after(mv, self.obstacles),
                }
        }
    }

    pub(super) fn loser_scores(&self) -> impl Fn(Move) -> i32 {
        let (board, loser) = (self.board, !self.winner);
        let needs_piece = minors_and_majors(board, loser).is_empty();
        let passer = passer(board, loser).when(needs_piece);
        let pawns = board.pieces(self.winner, PieceKind::Pawn);
        let last_pawn = pawns.when(!pawns.has_many());
        let guards = attacks::kings(self.obstacles);
        let goal = nearest_loose_pawn(board, loser, pawns)
            .filter(|_| needs_piece && passer.is_empty() && last_pawn.is_empty());
        move |mv| {
            let capture = if last_pawn.contains(mv.to()) {
                TAKE_LAST_PAWN
            } else if !board.is_capture(mv) {
                0
            } else if self.obstacles.contains(mv.from()) {
                OBSTACLE_CAPTURES
            } else {
                CAPTURE
            };
            let offer = OFFER * enters(mv, self.offers);
            capture
                + match mv.piece_kind() {
                    PieceKind::King => {
                        MOVE_KING
                            + KING_GUARDS_OBSTACLE * enters(mv, guards)
                            + KING_NEARS_PAWN * nears(mv, goal)
                    }
                    PieceKind::Pawn if mv.promotion() == Some(PieceKind::Queen) => PROMOTE_TO_QUEEN,
                    PieceKind::Pawn if passer.contains(mv.from()) => offer + PUSH_PASSER,
                    PieceKind::Pawn => offer + MOVE_PAWN,
                    _ => {
                        offer
                            + PREPARE_OFFER * self.attacks_after(mv, self.offers - board.occupied())
                    }
                }
        }
    }

    /// 1 if the piece that makes `mv` then attacks one of `squares`, and otherwise 0.
    fn attacks_after(&self, mv: Move, squares: Bitboard) -> i32 {
        let piece = Piece::new(self.board.turn(), mv.piece_kind());
        let attacked = attacks::piece(piece, mv.to(), self.board.occupied() - mv.from());
        attacked.intersects(squares).into()
    }
}

/// 1 if `mv` goes towards `goal`, -1 if it goes away, and otherwise 0.
fn nears(mv: Move, goal: Option<Square>) -> i32 {
    goal.map_or(0, |goal| {
        (taxicab(mv.from(), goal) - taxicab(mv.to(), goal)).signum()
    })
}

/// The enemy pawn nearest to `color`'s king that no pawn defends, out of `preferred` if possible.
fn nearest_loose_pawn(board: &Board, color: Color, preferred: Bitboard) -> Option<Square> {
    let pawns = board.pieces(!color, PieceKind::Pawn);
    let loose = pawns - attacks::pawns(!color, pawns);
    let targets = if loose.intersects(preferred) {
        loose & preferred
    } else {
        loose
    };
    targets
        .into_iter()
        .min_by_key(|&pawn| taxicab(board.king(color), pawn))
}
