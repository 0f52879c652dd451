use super::by_square::RECORDS;
use crate::types::{Bitboard, Square};

/// The squares that a bishop attacks from `square`, up to and including the first `occupied` one on each ray.
#[inline]
#[must_use]
pub const fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    RECORDS[square.index()].bishop.attacks(occupied)
}

/// The squares that a rook attacks from `square`, up to and including the first `occupied` one on each ray.
#[inline]
#[must_use]
pub const fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    RECORDS[square.index()].rook.attacks(occupied)
}

/// The squares that a queen attacks from `square`, up to and including the first `occupied` one on each ray.
#[inline]
#[must_use]
pub const fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    Bitboard::new(bishop(square, occupied).bits() | rook(square, occupied).bits())
}

/// What a bishop on the first of `squares` attacks, or nothing if there is none.
#[inline]
pub(crate) fn first_bishop(squares: Bitboard, occupied: Bitboard) -> Bitboard {
    RECORDS[squares.first_slot()].bishop.attacks(occupied)
}

/// A bishop's attacks on an empty board.
#[inline]
pub(crate) const fn bishop_rays(square: Square) -> Bitboard {
    RECORDS[square.index()].bishop_rays
}

/// A rook's attacks on an empty board.
#[inline]
pub(crate) const fn rook_rays(square: Square) -> Bitboard {
    RECORDS[square.index()].rook_rays
}
