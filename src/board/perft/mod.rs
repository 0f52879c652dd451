//! Counting the leaves of the move tree.

#[cfg(skaki_vectors)]
mod wide_count;

use super::{Board, movegen::MoveBuffer};
use crate::{
    simd::{Token, dispatch},
    types::Color,
};

impl Board {
    /// The number of sequences of `depth` legal moves from here: the usual test of a move generator.
    ///
    /// The last ply is counted rather than played, and no hash table is used.
    ///
    /// ```
    /// assert_eq!(skaki::Board::default().perft(4), 197_281);
    /// ```
    #[must_use]
    pub fn perft(&self, depth: u8) -> u64 {
        self.perft_with(Token::best(), depth)
    }

    pub(in crate::board) fn perft_with(&self, token: Token, depth: u8) -> u64 {
        // Swapping the colours changes no count, and lets the last ply always be Black's.
        let black_moves_last = (self.turn() == Color::White) == depth.is_multiple_of(2);
        match depth {
            0 => 1,
            1 => self.count_legal_moves() as u64,
            _ if black_moves_last => self.count_leaves(token, depth),
            _ => self.flipped().count_leaves(token, depth),
        }
    }

    /// `depth` is at least two.
    fn count_leaves(&self, token: Token, depth: u8) -> u64 {
        let mut buffer = MoveBuffer::new();
        self.list_all(token, &mut buffer);
        let moves = buffer.as_slice();
        if depth > 2 {
            return moves
                .iter()
                .map(|&mv| self.after(mv).count_leaves(token, depth - 1))
                .sum();
        }
        dispatch!(
            token,
            |simd: Vectors| wide_count::count_replies(simd, self, moves),
            else |kernels| {
                moves
                    .iter()
                    .map(|&mv| self.after(mv).count_with(kernels) as u64)
                    .sum()
            }
        )
    }
}
