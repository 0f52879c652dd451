use super::{StoredBitboard, built_table};
use crate::types::{Bitboard, Square};

type PairTable = [StoredBitboard; 64 * 64];

const BETWEEN: &PairTable = built_table!("between.bin").first_chunk().unwrap();
const LINES: &PairTable = built_table!("lines.bin").first_chunk().unwrap();

/// The squares strictly between `a` and `b`; none unless they share a rank, file or diagonal.
#[inline]
#[must_use]
pub const fn between(a: Square, b: Square) -> Bitboard {
    look_up(BETWEEN, a, b)
}

/// The whole rank, file or diagonal through two different squares, from edge to edge; empty if
/// there is none.
#[inline]
#[must_use]
pub const fn line(a: Square, b: Square) -> Bitboard {
    look_up(LINES, a, b)
}

#[inline]
const fn look_up(table: &PairTable, a: Square, b: Square) -> Bitboard {
    Bitboard::new(u64::from_le_bytes(table[64 * a.index() + b.index()]))
}
