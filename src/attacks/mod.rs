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
mod leapers;
mod lines;
mod magics;
mod rays;
mod sliders;

pub(crate) use compact::RookTable;
pub(crate) use leapers::first_knight;
pub use leapers::{king, kings, knight, knights, pawn, pawns};
pub use lines::{between, line};
pub use sliders::{bishop, queen, rook};
pub(crate) use sliders::{bishop_rays, first_bishop, rook_rays};

use crate::types::{Bitboard, Piece, PieceKind, Square};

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

/// A bitboard as the build script stores it: little-endian on every target.
type StoredBitboard = [u8; 8];

/// Keeps a table's entries from straddling cache lines.
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

/// The entries of a table that the build script wrote.
macro_rules! built_table {
    ($file:literal) => {{
        static BYTES: &super::Aligned<[u8]> =
            &super::Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $file)));
        BYTES.0.as_chunks::<8>().0
    }};
}
use built_table;
