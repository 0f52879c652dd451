//! The odds of each piece and of each target, by the fitted table.

use core::{array, ops::Range};

use super::features::{Features, PRODUCT_SHIFT, Survey, TABLE_LEN, WIDTH, weight};
use crate::types::{Bitboard, Square};

/// Signed bytes, as `examples/fit_moves.rs` wrote them.
static TABLE: &[u8; TABLE_LEN] = include_bytes!("model.bin");

type Vector = [i16; WIDTH];

#[inline(always)]
fn vector(at: usize) -> Vector {
    let bytes = &TABLE[at..at + WIDTH];
    array::from_fn(|index| bytes[index].cast_signed().into())
}

/// The model's view of one position. Its squares are as the side to move sees them.
pub(super) struct Model<'a> {
    survey: &'a Survey<'a>,
    context: Vector,
}

impl<'a> Model<'a> {
    #[inline(always)]
    pub(super) fn new(survey: &'a Survey<'a>) -> Self {
        let mut sum = [0; WIDTH];
        survey.for_each_vector(
            #[inline(always)]
            |at| {
                let vector = vector(at);
                sum = array::from_fn(|index| sum[index] + vector[index]);
            },
        );
        let context = sum.map(|value| value.max(0));
        Self { survey, context }
    }

    #[inline(always)]
    pub(super) fn weigh_origins(&self, odds: &mut Odds) {
        odds.weigh(
            self.survey.origins,
            #[inline(always)]
            |from| self.score(self.survey.origin(from)),
        );
    }

    #[inline(always)]
    pub(super) fn weigh_targets(&self, from: Square, odds: &mut Odds) {
        odds.weigh(
            self.survey.targets(from),
            #[inline(always)]
            |to| self.score(self.survey.target(from, to)),
        );
    }

    #[inline(always)]
    fn score<const N: usize>(&self, features: Features<N>) -> i32 {
        let (mut product, mut terms) = (0, 0);
        for (a, b) in self.context.into_iter().zip(vector(features.vector)) {
            product += i32::from(a) * i32::from(b);
        }
        for at in features.terms {
            terms += i32::from(TABLE[at].cast_signed());
        }
        (product >> PRODUCT_SHIFT) + terms
    }
}

/// A choice among squares. From the lowest up, each has as many shares as its weight, so the order in
/// which moves are generated plays no part.
pub(super) struct Odds {
    squares: Bitboard,
    weights: [u32; 64],
    pub(super) total: u32,
}

impl Odds {
    pub(super) const NONE: Self = Self {
        squares: Bitboard::EMPTY,
        weights: [0; 64],
        total: 0,
    };

    #[inline(always)]
    fn weigh(&mut self, squares: Bitboard, score: impl Fn(Square) -> i32) {
        const LANES: usize = 8;
        // The weights' places hold the scores at first.
        let mut best = i32::MIN;
        for (slot, square) in self.weights.iter_mut().zip(squares) {
            let score = score(square);
            best = best.max(score);
            *slot = score.cast_unsigned();
        }
        // Whole vectors are quicker than an exact loop, whose end would be mispredicted.
        let (len, mut total) = (squares.len() as u32, 0);
        let chunks = &mut self.weights.as_chunks_mut::<LANES>().0[..squares.len().div_ceil(LANES)];
        for (chunk, first) in chunks.iter_mut().zip((0..).step_by(LANES)) {
            for (lane, slot) in chunk.iter_mut().enumerate() {
                let weight = weight(best.cast_unsigned().wrapping_sub(*slot));
                *slot = if first + (lane as u32) < len {
                    weight
                } else {
                    0
                };
                total += *slot;
            }
        }
        (self.squares, self.total) = (squares, total);
    }

    /// Each square, with its shares.
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Square, Range<u32>)> {
        let weighted = self.squares.into_iter().zip(&self.weights);
        weighted.scan(0, |end, (square, &weight)| {
            *end += weight;
            Some((square, *end - weight..*end))
        })
    }
}
