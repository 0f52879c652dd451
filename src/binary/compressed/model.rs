//! The odds of each piece and of each target, by the fitted table.

use core::{array, mem, ops::Range};

use super::features::{
    Features, PRODUCT_SHIFT, Survey, TABLE_LEN, WIDTH, piece_vector, pieces, weight,
};
use crate::{
    board::Board,
    simd::Simd,
    types::{Bitboard, Color, Move, Piece, Square},
};

/// Signed bytes, as `examples/fit_moves.rs` wrote them.
static TABLE: &[u8; TABLE_LEN] = include_bytes!("model.bin");

#[inline(always)]
fn vector(at: usize) -> [u8; WIDTH] {
    *TABLE[at..].first_chunk().unwrap_or(&[0; _])
}

#[inline(always)]
fn add(sum: &mut [i16; WIDTH], sign: i16, at: usize) {
    let bytes = vector(at);
    *sum = array::from_fn(|index| sum[index] + sign * i16::from(bytes[index].cast_signed()));
}

/// The sum of the pieces' vectors for each side to move. A move changes few of them.
pub(super) struct PieceSums([[i16; WIDTH]; 2]);

impl PieceSums {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let mut sums = Self([[0; _]; 2]);
        for entry in pieces(board) {
            sums.add(1, entry);
        }
        sums
    }

    #[inline(always)]
    pub(super) fn play(&mut self, board: &Board, legal: Move) {
        let changes = board.piece_changes(legal);
        for &entry in changes.removed() {
            self.add(-1, entry);
        }
        for &entry in changes.added() {
            self.add(1, entry);
        }
    }

    #[inline(always)]
    fn add(&mut self, sign: i16, (square, piece): (Square, Piece)) {
        for mover in Color::ALL {
            add(
                &mut self.0[mover.index()],
                sign,
                piece_vector(mover, square, piece),
            );
        }
    }
}

/// The model's view of one position. Its squares are as the side to move sees them.
pub(super) struct Model<'a, S> {
    simd: S,
    survey: &'a Survey<'a>,
    context: [i16; WIDTH],
}

impl<'a, S: Simd> Model<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, survey: &'a Survey<'a>, sums: &PieceSums) -> Self {
        let mut sum = sums.0[survey.turn.index()];
        survey.for_each_vector(
            #[inline(always)]
            |at| add(&mut sum, 1, at),
        );
        let context = sum.map(|value| value.max(0));
        Self {
            simd,
            survey,
            context,
        }
    }

    #[inline(always)]
    pub(super) fn weigh_origins(&self, odds: &mut Odds) {
        self.weigh(
            self.survey.origins,
            odds,
            #[inline(always)]
            |from| self.survey.origin(from),
        );
    }

    #[inline(always)]
    pub(super) fn weigh_targets(&self, from: Square, odds: &mut Odds) {
        self.weigh(
            self.survey.targets(from),
            odds,
            #[inline(always)]
            |to| self.survey.target(from, to),
        );
    }

    #[inline(always)]
    fn weigh<const N: usize>(
        &self,
        squares: Bitboard,
        odds: &mut Odds,
        features: impl Fn(Square) -> Features<N>,
    ) {
        let mut total = 0;
        for (index, square) in squares.into_iter().enumerate() {
            let Features { vector: at, terms } = features(square);
            let mut score = self.simd.dot(self.context, vector(at)) >> PRODUCT_SHIFT;
            for at in terms {
                score += i32::from(TABLE[at].cast_signed());
            }
            total += weight(score);
            odds.ends[index % 64] = total;
        }
        (odds.squares, odds.total) = (squares, total);
    }
}

/// A choice among squares. From the lowest up, each has as many shares as its weight, so the order in
/// which moves are generated plays no part.
pub(super) struct Odds {
    squares: Bitboard,
    /// Where the shares of each end.
    ends: [u32; 64],
    pub(super) total: u32,
}

impl Odds {
    pub(super) const NONE: Self = Self {
        squares: Bitboard::EMPTY,
        ends: [0; 64],
        total: 0,
    };

    /// Each square, with its shares.
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Square, Range<u32>)> {
        let ends = self.squares.into_iter().zip(&self.ends);
        ends.scan(0, |start, (square, &end)| {
            Some((square, mem::replace(start, end)..end))
        })
    }
}
