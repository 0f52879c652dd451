use super::by_square::RECORDS;
use crate::types::{Bitboard, Color, Square};

/// The squares that a pawn of `color` attacks from `square`.
#[inline]
#[must_use]
pub const fn pawn(color: Color, square: Square) -> Bitboard {
    RECORDS[square.index()].pawn[color.index()]
}

/// The squares that a knight attacks from `square`.
#[inline]
#[must_use]
pub const fn knight(square: Square) -> Bitboard {
    RECORDS[square.index()].knight
}

/// The squares that a king attacks from `square`.
#[inline]
#[must_use]
pub const fn king(square: Square) -> Bitboard {
    RECORDS[square.index()].king
}

/// The squares that any of `color`'s pawns on `squares` attacks.
#[inline]
#[must_use]
pub const fn pawns(color: Color, squares: Bitboard) -> Bitboard {
    Bitboard::new(sideways(squares, 1)).forward(color)
}

/// The squares that any knight on `squares` attacks.
#[inline]
#[must_use]
pub const fn knights(squares: Bitboard) -> Bitboard {
    let (one, two) = (sideways(squares, 1), sideways(squares, 2));
    Bitboard::new(one << 16 | one >> 16 | two << 8 | two >> 8)
}

/// The squares that any king on `squares` attacks.
#[inline]
#[must_use]
pub const fn kings(squares: Bitboard) -> Bitboard {
    let beside = sideways(squares, 1);
    let row = beside | squares.bits();
    Bitboard::new(beside | row << 8 | row >> 8)
}

#[inline]
const fn sideways(squares: Bitboard, files: i32) -> u64 {
    squares.offset(files, 0).bits() | squares.offset(-files, 0).bits()
}

/// What the first of `knights` attacks, or nothing if there is none.
#[inline]
pub(crate) fn first_knight(knights: Bitboard) -> Bitboard {
    RECORDS[knights.first_slot()].knight
}
