//! The squares that pieces attack, and the lines between squares.
//!
//! Everything here is a lookup in tables built at compile time. Sliders use magic bitboards: the
//! blockers that matter are multiplied by a constant that gathers them into a table index.
//!
//! ```
//! use skaki::{Bitboard, Square, attacks};
//!
//! let blockers = Square::A3.bitboard() | Square::C1;
//! let attacked = attacks::rook(Square::A1, blockers);
//! assert_eq!(Vec::from_iter(attacked), [Square::B1, Square::C1, Square::A2, Square::A3]);
//! assert_eq!(attacks::between(Square::A1, Square::C3), Square::B2.bitboard());
//! ```

mod by_square;
mod compact;
mod magics;
mod rays;

pub(crate) use compact::RookTable;

use crate::types::{Bitboard, Color, Piece, PieceKind, Square};
use by_square::{RECORDS, StoredBitboard, built_table};

/// The squares that `piece` attacks from `square`, given the `occupied` squares.
#[inline]
#[must_use]
pub fn piece(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.kind() {
        PieceKind::Pawn => pawn(piece.color(), square),
        PieceKind::Knight => knight(square),
        PieceKind::Bishop => bishop(square, occupied),
        PieceKind::Rook => rook(square, occupied),
        PieceKind::Queen => queen(square, occupied),
        PieceKind::King => king(square),
    }
}

/// What a piece other than a pawn attacks on an empty board. For building tables.
pub(crate) const fn unobstructed(kind: PieceKind, square: Square) -> Bitboard {
    match kind {
        PieceKind::Pawn => Bitboard::EMPTY,
        PieceKind::Knight => knight(square),
        PieceKind::Bishop => bishop_rays(square),
        PieceKind::Rook => rook_rays(square),
        PieceKind::Queen => Bitboard::new(bishop_rays(square).bits() | rook_rays(square).bits()),
        PieceKind::King => king(square),
    }
}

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
