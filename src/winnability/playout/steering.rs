//! Playouts for a winner that has only minor pieces: both sides walk towards a mating pattern.

use alloc::vec::Vec;

use super::{
    Noise,
    distance::{Distances, moves_to},
    patterns::{Guard, Pattern},
};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, Piece, PieceKind},
    winnability::{budget::Meter, geometry::minors_and_majors},
};

// Costs, on the scale of the noise.
const WINNER_KING_MOVE: i32 = 8;
const LOSER_KING_MOVE: i32 = 36;
const CHECKER_MOVE: i32 = 8;
const GUARD_MOVE: i32 = 12;
/// A piece of the loser's that would take the checker, or keeps the winner's king from its square.
const DEFENDER: i32 = 7;
/// A piece on a square that the pattern needs for another.
const INTRUDER: i32 = 4;
/// Any piece of the loser's, since each might get in the way.
const BYSTANDER: i32 = 2;

/// A playout gets a ply for so much of its first cost, and some to spare.
const COST_A_PLY: usize = 6;
const SPARE_PLIES: usize = 20;

/// So many playouts get the least noise, and the later ones each level in turn.
const CALM_ATTEMPTS: u32 = 3;
const NOISE_LEVELS: u32 = 3;
const LEAST_NOISE_BITS: u32 = 4;

/// A mating line, if a playout towards one of the patterns meets one before the meter runs out.
pub(super) fn find_mate(start: &Board, winner: Color, meter: &mut Meter) -> Option<Vec<Move>> {
    let (mut line, mut noise) = (Vec::new(), Noise::default());
    for (attempt, steering) in (0..).zip(Steering::all(start, winner).iter().cycle()) {
        meter.spend(1)?;
        // Playouts that keep failing are in a local minimum, which takes more noise to leave.
        let bits = LEAST_NOISE_BITS + attempt % NOISE_LEVELS * u32::from(attempt >= CALM_ATTEMPTS);
        let mut board = *start;
        line.clear();
        for _ in 0..steering.first_cost as usize / COST_A_PLY + SPARE_PLIES {
            let moves = board.legal_moves();
            let mate = (board.turn() == winner)
                .then(|| mating_move(&board, &moves))
                .flatten();
            let noisy_cost = |&mv: &Move| {
                Some((
                    steering.cost(&board.after(mv))? - noise.bits(bits) as i32,
                    mv,
                ))
            };
            let cheapest = || {
                moves
                    .iter()
                    .filter_map(noisy_cost)
                    .min_by_key(|&(cost, _)| cost)
            };
            let Some(mv) = mate.or_else(|| Some(cheapest()?.1)) else {
                break;
            };
            meter.spend(1)?;
            board.play(mv).ok()?;
            line.push(mv);
            if mate.is_some() {
                return Some(line);
            }
        }
    }
    None
}

/// A move that mates by a direct check.
fn mating_move(board: &Board, moves: &[Move]) -> Option<Move> {
    let checking_squares = board.checking_squares(board.occupied());
    moves.iter().copied().find(|&mv| {
        let kind = mv.promotion().unwrap_or(mv.piece_kind());
        checking_squares[kind.index()].contains(mv.to()) && board.after(mv).is_checkmate()
    })
}

/// A pattern, with each piece's way to its place in it.
struct Steering {
    winner: Color,
    pattern: Pattern,
    winner_king: Distances,
    loser_king: Distances,
    checker: Distances,
    guard: Distances,
    /// The cost of the first position.
    first_cost: i32,
}

impl Steering {
    /// The patterns that the pieces of `board` could form, the nearest first.
    fn all(board: &Board, winner: Color) -> Vec<Self> {
        let mut all: Vec<_> = Pattern::all(winner)
            .filter_map(|pattern| Self::new(board, winner, pattern))
            .collect();
        all.sort_by_key(|steering| steering.first_cost);
        all
    }

    fn new(board: &Board, winner: Color, pattern: Pattern) -> Option<Self> {
        let checker = Piece::new(winner, pattern.checker);
        let guard = match pattern.guard {
            Guard::Blocker(kind) => Piece::new(!winner, kind),
            Guard::Attacker(kind) => Piece::new(winner, kind),
        };
        let count = |piece: Piece| board.pieces(piece.color(), piece.kind()).len();
        let guards = count(guard) + count(Piece::new(guard.color(), PieceKind::Pawn));
        if count(checker) == 0 || guards <= usize::from(guard == checker) {
            return None;
        }

        let taken = pattern.corner.bitboard() | pattern.winner_king | pattern.check;
        let attackers = |piece, square| attacks::piece(piece, square, Bitboard::EMPTY);
        // The last move is the mate itself, so the checker waits a move short, where it gives no check.
        let checker_goal =
            attackers(checker, pattern.check) - attackers(checker, pattern.corner) - taken;
        let (guard_goal, king_goal) = match pattern.guard {
            Guard::Blocker(_) => (pattern.flight.into(), pattern.corner.into()),
            // Guarding the flight early would stalemate. The guard checks the king there instead,
            // and so drives it into the corner.
            Guard::Attacker(_) => {
                let checks =
                    attackers(guard, pattern.flight) - taken - attacks::king(pattern.flight);
                (
                    (checks | moves_to(guard, checks, taken)) - taken,
                    pattern.corner.bitboard() | pattern.flight,
                )
            }
        };
        let king = |color, goal| Distances::new(board, Piece::new(color, PieceKind::King), goal);
        let mut steering = Self {
            winner,
            pattern,
            winner_king: king(winner, pattern.winner_king.into()),
            loser_king: king(!winner, king_goal),
            checker: Distances::new(board, checker, checker_goal),
            guard: Distances::new(board, guard, guard_goal),
            first_cost: 0,
        };
        steering.first_cost = steering.cost(board)?;
        Some(steering)
    }

    /// How far `board` is from the pattern, or `None` if it has lost a piece that the pattern needs.
    #[inline]
    fn cost(&self, board: &Board) -> Option<i32> {
        let (pattern, loser) = (&self.pattern, !self.winner);
        let (checker, guard) = self.checker_and_guard_moves(board)?;
        let others = board.occupied() - board.by_kind(PieceKind::King);
        let attackers = |square| board.attackers(square, loser);
        let defenders = others & (attackers(pattern.check) | attackers(pattern.winner_king));
        let needed =
            pattern.flight.bitboard().when(guard > 0) | pattern.corner | pattern.winner_king;
        Some(
            WINNER_KING_MOVE * self.winner_king.least(board, Bitboard::EMPTY)?
                + LOSER_KING_MOVE * self.loser_king.least(board, Bitboard::EMPTY)?
                + CHECKER_MOVE * checker
                + GUARD_MOVE * guard
                + DEFENDER * defenders.len() as i32
                + INTRUDER * (others & needed).len() as i32
                + BYSTANDER * minors_and_majors(board, loser).len() as i32,
        )
    }

    #[inline]
    fn checker_and_guard_moves(&self, board: &Board) -> Option<(i32, i32)> {
        let moves = |not_checker, not_guard| {
            let checker = self.checker.least(board, not_checker)?;
            Some((checker, self.guard.least(board, not_guard)?))
        };
        match self.pattern.guard {
            // Two of a kind share the work, whichever way round is shorter.
            Guard::Attacker(kind) if kind == self.pattern.checker => {
                let pieces = board.pieces(self.winner, kind);
                let ways = pieces
                    .into_iter()
                    .filter_map(|one| moves(pieces - one, one.into()));
                ways.min_by_key(|(checker, guard)| checker + guard)
            }
            _ => moves(Bitboard::EMPTY, Bitboard::EMPTY),
        }
    }
}
