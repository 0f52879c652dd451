//! The Zobrist keys. Their values are a stored format: `docs/formats.md` specifies them.

use super::placement::Placement;
use crate::types::{Color, PieceKind, Square};

/// Output number `index`, from zero, of the SplitMix64 generator seeded with "skaki" in ASCII.
pub(in crate::board) const fn key(index: usize) -> u64 {
    const SEED: u64 = 0x73_6b_61_6b_69;
    mix(SEED.wrapping_add((index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// SplitMix64's output function.
#[inline]
pub(crate) const fn mix(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// By [`key_row`] and square. The rows that are no piece's hold zeros.
pub(crate) static PIECE_KEYS: [[u64; 64]; 16] = {
    let mut table = [[0; 64]; 16];
    let mut index = 0;
    while index < 12 * 64 {
        let (piece, square) = (index / 64, index % 64);
        table[key_row(Color::wrapping(piece / 6), PieceKind::wrapping(piece))][square] = key(index);
        index += 1;
    }
    table
};
pub(in crate::board) const BLACK_TO_MOVE: u64 = key(768);
/// Odd, so that no two sets of rights give the same product.
pub(super) const CASTLING_FACTOR: u64 = key(769) | 1;
pub(super) const FIRST_EN_PASSANT_KEY: usize = 770;

#[inline]
pub(crate) const fn key_row(color: Color, kind: PieceKind) -> usize {
    8 * color.index() + kind.index()
}

#[inline]
pub(in crate::board) const fn piece_key(color: Color, kind: PieceKind, square: Square) -> u64 {
    PIECE_KEYS[key_row(color, kind)][square.index()]
}

impl Placement {
    /// The pieces' share of the hash, from scratch.
    pub(crate) const fn key(&self) -> u64 {
        let mut key = 0;
        let mut piece = 0;
        while piece < 12 {
            let (color, kind) = (Color::wrapping(piece / 6), PieceKind::wrapping(piece));
            let mut pieces = self.pieces(color, kind);
            while let Some(square) = pieces.first() {
                key ^= piece_key(color, kind, square);
                pieces = pieces.without_first();
            }
            piece += 1;
        }
        key
    }
}
