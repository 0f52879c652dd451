//! Where moves are written.

use crate::{
    simd::{CAPACITY, WordBuffer, WordWriter, word_wrapper},
    types::Move,
};

/// No playable placement has more moves.
///
/// Say that the mover has `n` knights and `q` other pieces. Each of the 168 pairs of squares a knight's
/// move apart gives at most one move, and a knight has at most 8. Another piece has at most 27, and
/// each of the `64 - n - q` possible targets is reached along each of 8 directions by at most one
/// piece. The largest `min(8n, 168) + min(27q, 8(64 - n - q))` is 432. The 22 ways to step onto the
/// last rank add 3 more promotions each, and there are 2 castlings.
///
/// Memory safety does not rest on this: a buffer's length wraps round rather than leave it.
pub(super) const MOST_MOVES: usize = 500;
const _: () = assert!(MOST_MOVES < CAPACITY);

word_wrapper!(Move);

pub(in crate::board) type MoveBuffer = WordBuffer<Move>;
pub(in crate::board) type MoveWriter<'a> = WordWriter<'a, Move>;
