//! Greedy playouts, which find a mate in an open position within microseconds.
//!
//! A policy scores the moves of both sides, and noise varies its choice from one playout to the
//! next. Nothing is stored, and a failure proves nothing.

mod distance;
mod patterns;
mod queening;
mod steering;

use alloc::vec::Vec;
use core::ops::ControlFlow;

use self::{queening::Queening, steering::Steering};
use super::budget::Meter;
use crate::{
    board::Board,
    types::{Color, Move},
};

/// What the playouts for a queen may spend.
const QUEENING_NODES: u64 = 1_000;
/// What the playouts towards mating patterns may spend.
const STEERING_NODES: u64 = 2_000;

/// So many playouts get the least noise, and the later ones each level in turn.
const CALM_ATTEMPTS: u32 = 3;
const NOISE_LEVELS: u32 = 3;

/// A mating line, if a playout soon meets one.
pub(super) fn find_mate(board: &Board, winner: Color, meter: &mut Meter) -> Option<Vec<Move>> {
    let mut playout = Playout::new(board, winner);
    let mut line = Vec::with_capacity(64);
    let queening = Queening::new(board, winner);
    let mates = meter.lend(QUEENING_NODES, |meter| {
        playout.repeat(queening.as_slice(), &mut line, meter)
    }) || meter.lend(STEERING_NODES, |meter| {
        playout.repeat(&Steering::all(board, winner), &mut line, meter)
    });
    mates.then_some(line)
}

/// Whether one playout for a queen meets a mate by `winner`, or a position that `is_goal`.
pub(super) fn reaches(board: &Board, winner: Color, is_goal: impl Fn(&Board) -> bool) -> bool {
    let visit = |_, board: &Board| match is_goal(board) {
        true => ControlFlow::Break(true),
        false => ControlFlow::Continue(()),
    };
    Queening::new(board, winner)
        .is_some_and(|policy| Playout::new(board, winner).play(&policy, visit))
}

/// A way to choose the moves of both sides.
trait Policy {
    /// A playout that has not mated in so many plies is stuck, and a fresh one does better.
    fn longest_playout(&self) -> usize;

    /// One of `moves`, or `None` to give the playout up.
    fn choose(&self, board: &Board, moves: &[Move], noise: &mut Noise) -> Option<Move>;
}

/// A fixed sequence of small numbers that looks random.
#[derive(Default)]
struct Noise {
    state: u64,
    /// How many times its least range is doubled.
    doublings: u32,
}

impl Noise {
    /// A number from 0 to 15, or more if doubled, on the scale of the moves' scores.
    #[inline]
    fn next(&mut self) -> i32 {
        // Knuth's linear congruential generator, whose top bits are the good ones.
        self.state = self
            .state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.state >> (60 - self.doublings)) as i32
    }

    /// Of the moves that have a score, the one whose score plus noise is highest.
    #[inline]
    fn best(&mut self, moves: &[Move], score: impl Fn(Move) -> Option<i32>) -> Option<Move> {
        let mut best = (i32::MIN, None);
        for &mv in moves {
            let score = score(mv).map_or(i32::MIN, |score| score + self.next());
            if score > best.0 {
                best = (score, Some(mv));
            }
        }
        best.1
    }
}

struct Playout<'a> {
    start: &'a Board,
    winner: Color,
    noise: Noise,
}

impl<'a> Playout<'a> {
    fn new(start: &'a Board, winner: Color) -> Self {
        Self {
            start,
            winner,
            noise: Noise::default(),
        }
    }

    /// Plays out each of `policies` in turn, until `line` is a mate or the meter runs out.
    fn repeat(
        &mut self,
        policies: &[impl Policy],
        line: &mut Vec<Move>,
        meter: &mut Meter,
    ) -> bool {
        for (attempt, policy) in (0..).zip(policies.iter().cycle()) {
            if meter.spend(1).is_none() {
                break;
            }
            // A policy that keeps failing is in a local minimum, which takes more noise to leave.
            self.noise.doublings = attempt % NOISE_LEVELS * u32::from(attempt >= CALM_ATTEMPTS);
            line.clear();
            let record = |mv, _: &Board| {
                line.push(mv);
                meter
                    .spend(1)
                    .map_or(ControlFlow::Break(false), ControlFlow::Continue)
            };
            if self.play(policy, record) {
                return true;
            }
        }
        false
    }

    /// Whether a playout mates. Each move is shown to `visit` with the position after it, and `visit`
    /// may break off with an answer of its own.
    #[inline]
    fn play(
        &mut self,
        policy: &impl Policy,
        mut visit: impl FnMut(Move, &Board) -> ControlFlow<bool>,
    ) -> bool {
        let mut board = *self.start;
        for _ in 0..policy.longest_playout() {
            let moves = board.legal_moves();
            let mate = (board.turn() == self.winner)
                .then(|| mating_move(&board, &moves))
                .flatten();
            let Some(mv) = mate.or_else(|| policy.choose(&board, &moves, &mut self.noise)) else {
                break;
            };
            board.play_unchecked(mv);
            match visit(mv, &board) {
                ControlFlow::Break(answer) => return answer,
                ControlFlow::Continue(()) if mate.is_some() => return true,
                ControlFlow::Continue(()) => {}
            }
        }
        false
    }
}

/// A move that mates by a direct check.
fn mating_move(board: &Board, moves: &[Move]) -> Option<Move> {
    let checking_squares = board.checking_squares(board.occupied());
    moves.iter().copied().find(|&mv| {
        let kind = mv.promotion().unwrap_or(mv.piece_kind());
        checking_squares[kind.index()].contains(mv.to()) && board.after(mv).is_checkmate()
    })
}
