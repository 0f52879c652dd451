//! Greedy playouts that find a mate in an open position within microseconds.
//!
//! The plan is always the same. The winner gets a queen, and takes what is in the way; the loser's
//! king walks to the edge, where the winner's king meets it. Noise varies the playouts.

mod loser;
mod winner;

use alloc::vec::Vec;

use self::{loser::LoserPolicy, winner::WinnerPolicy};
use super::{
    budget::Meter,
    geometry::{behind, majors},
};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, PieceKind},
};

/// What the playouts may spend before the search takes over.
const NODES: u64 = 600;
/// A playout that has not mated in so many plies is stuck, and a fresh one does better.
const LONGEST_PLAYOUT: usize = 60;

/// A mating line, if a playout soon meets one.
pub(super) fn find_mate(board: &Board, winner: Color, meter: &mut Meter) -> Option<Vec<Move>> {
    if !can_queen(board, winner) {
        return None;
    }
    let mut playout = Playout {
        winner,
        noise: Noise::default(),
        line: Vec::with_capacity(LONGEST_PLAYOUT),
    };
    meter.lend(NODES, |meter| {
        while meter.left() > 0 {
            if playout.play_out(*board, meter).is_some() {
                return Some(playout.line);
            }
        }
        None
    })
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

/// A fixed sequence of small numbers that looks random.
#[derive(Default)]
struct Noise(u64);

impl Noise {
    /// A number from 0 to 15, on the scale of the moves' scores.
    #[inline]
    fn next(&mut self) -> i32 {
        // Knuth's linear congruential generator, whose top bits are the good ones.
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 60) as i32
    }
}

struct Playout {
    winner: Color,
    noise: Noise,
    line: Vec<Move>,
}

impl Playout {
    /// Leaves a mating line in `self.line`, or gives `None`.
    fn play_out(&mut self, mut board: Board, meter: &mut Meter) -> Option<()> {
        self.line.clear();
        while self.line.len() < LONGEST_PLAYOUT && can_queen(&board, self.winner) {
            meter.spend(1)?;
            let moves = board.legal_moves();
            let mv = if board.turn() == self.winner {
                if let Some(mate) = mating_move(&board, &moves) {
                    self.line.push(mate);
                    return Some(());
                }
                let policy = WinnerPolicy::new(&board);
                self.best(&moves, |mv| policy.score(mv))?
            } else {
                let policy = LoserPolicy::new(&board);
                self.best(&moves, |mv| policy.score(mv))?
            };
            self.line.push(mv);
            board.play_unchecked(mv);
        }
        None
    }

    #[inline]
    fn best(&mut self, moves: &[Move], score: impl Fn(Move) -> i32) -> Option<Move> {
        let mut best = (i32::MIN, None);
        for &mv in moves {
            let score = score(mv) + self.noise.next();
            if score > best.0 {
                best = (score, Some(mv));
            }
        }
        best.1
    }
}

/// A move that mates by a direct check.
fn mating_move(board: &Board, moves: &[Move]) -> Option<Move> {
    let loser_king = board.king(!board.turn());
    let (straight, diagonal) = (
        attacks::rook(loser_king, board.occupied()),
        attacks::bishop(loser_king, board.occupied()),
    );
    let checks_by_kind = [
        attacks::pawn(!board.turn(), loser_king),
        attacks::knight(loser_king),
        diagonal,
        straight,
        diagonal | straight,
        Bitboard::EMPTY,
    ];
    moves.iter().copied().find(|&mv| {
        let kind = mv.promotion().unwrap_or(mv.piece_kind());
        checks_by_kind[kind.index()].contains(mv.to()) && board.after(mv).is_checkmate()
    })
}
