//! Novelty: how often the search has met positions like this one. Preferring novel positions leads
//! a greedy search out of its local minima.
//!
//! Features are hashes, and may collide: that changes only the order of the search.

use alloc::{vec, vec::Vec};

use crate::{
    board::Board,
    types::{Bitboard, Color, PieceKind},
};

const FIRST_SIZE: usize = 1 << 8;
const LAST_SIZE: usize = 1 << 18;

/// A hash of some traits of a position, which all positions with those traits share.
#[derive(Clone, Copy, Default)]
pub(super) struct Feature(u64);

impl Feature {
    /// This feature narrowed by one more trait.
    #[inline]
    pub(super) fn and(self, value: u64) -> Self {
        let mixed = (self.0.rotate_left(29) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed ^ mixed >> 32)
    }
}

pub(super) struct Novelty {
    /// By feature, where each king and each side's other pieces have stood. A power of two long.
    places: Vec<[Bitboard; 4]>,
    /// By feature, the positions met. As long as `places`.
    counts: Vec<u32>,
}

impl Novelty {
    pub(super) fn new() -> Self {
        Self::with_size(FIRST_SIZE)
    }

    fn with_size(size: usize) -> Self {
        Self {
            places: vec![[Bitboard::EMPTY; 4]; size],
            counts: vec![0; size],
        }
    }

    /// Starts afresh with larger tables, if a search of so many positions has outgrown them.
    #[inline]
    pub(super) fn fit(&mut self, positions: usize) {
        let size = self.counts.len();
        if positions > size && size < LAST_SIZE {
            *self = Self::with_size(4 * size);
        }
    }

    /// Notes where the pieces stand, and tells whether each has stood there before under `feature`.
    #[inline]
    pub(super) fn is_familiar(&mut self, feature: Feature, board: &Board) -> bool {
        let kings = board.by_kind(PieceKind::King);
        let [white, black] = Color::ALL.map(|color| board.by_color(color));
        let pieces = [white & kings, black & kings, white - kings, black - kings];
        let row = self.row(feature);
        let mut fresh = Bitboard::EMPTY;
        for (known, pieces) in self.places[row].iter_mut().zip(pieces) {
            fresh |= pieces - *known;
            *known |= pieces;
        }
        fresh.is_empty()
    }

    /// Counts one more position under `feature`, and gives the logarithm of the count.
    #[inline]
    pub(super) fn log_visits(&mut self, feature: Feature) -> i32 {
        let row = self.row(feature);
        self.counts[row] = self.counts[row].saturating_add(1);
        self.counts[row].ilog2() as i32
    }

    #[inline]
    fn row(&self, feature: Feature) -> usize {
        feature.0 as usize & (self.counts.len() - 1)
    }
}
