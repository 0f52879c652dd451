//! Playouts, which find a mate in an open position within microseconds.
//!
//! Both sides follow a plan, and noise varies their moves from one playout to the next. Nothing is
//! stored, and a failure proves nothing.

mod distance;
mod king_walk;
mod patterns;
mod queening;
mod steering;

use alloc::vec::Vec;

use super::budget::Meter;
use crate::{
    board::Board,
    types::{Bitboard, Color, Move, Square},
};

/// What the playouts for a queen may spend.
const QUEENING_NODES: u64 = 1_000;
/// What the playouts towards mating patterns may spend.
const STEERING_NODES: u64 = 2_000;

/// A mating line, if a playout soon meets one. Each of its moves was checked as it was played.
pub(super) fn find_mate(board: &Board, winner: Color, meter: &mut Meter) -> Option<Vec<Move>> {
    meter
        .lend(QUEENING_NODES, |meter| {
            queening::find_mate(board, winner, meter)
        })
        .or_else(|| {
            meter.lend(STEERING_NODES, |meter| {
                steering::find_mate(board, winner, meter)
            })
        })
}

/// Whether a few playouts find a mate. They cost far less than an attempt at a proof that must then fail.
pub(super) fn soon_mates(board: &Board, winner: Color) -> bool {
    queening::find_mate(board, winner, &mut Meter::new(QUEENING_NODES / 4)).is_some()
}

/// A fixed sequence of small numbers that looks random.
#[derive(Default)]
struct Noise(u64);

impl Noise {
    /// A number of so many bits.
    #[inline]
    fn bits(&mut self, count: u32) -> u32 {
        // Knuth's linear congruential generator, whose top bits are the good ones.
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> (64 - count)) as u32
    }

    /// One of `squares`: the first at or after a random square.
    #[inline]
    fn pick(&mut self, squares: Bitboard) -> Option<Square> {
        (!squares.is_empty()).then(|| {
            let start = self.bits(6);
            let skipped = squares.bits().rotate_right(start).trailing_zeros();
            Square::wrapping((start + skipped) as usize)
        })
    }
}
