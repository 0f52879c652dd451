//! Everything that is looked up by one square, in one record, so that one address serves a whole query.

use super::{kings, knights, magics, pawns, rays::Slider};
use crate::types::{Bitboard, Color, Square};

/// A bitboard as the build script stores it: little-endian on every target.
pub(super) type StoredBitboard = [u8; 8];

/// Keeps a table's entries from straddling cache lines.
#[repr(align(64))]
pub(super) struct Aligned<T: ?Sized>(pub(super) T);

/// The entries of a table that the build script wrote.
macro_rules! built_table {
    ($file:literal) => {{
        static BYTES: &$crate::attacks::by_square::Aligned<[u8]> =
            &$crate::attacks::by_square::Aligned(*include_bytes!(concat!(
                env!("OUT_DIR"),
                "/",
                $file
            )));
        BYTES.0.as_chunks::<8>().0
    }};
}
pub(super) use built_table;

/// The 65th record is empty, and stands for a piece that is not there.
pub(super) static RECORDS: [Record; 65] = build_records();

/// One empty entry, then the bishops' entries square by square, then the rooks'.
const SLIDER_ATTACKS: &[StoredBitboard] = built_table!("sliders.bin");

/// The most entries that one square needs: a rook's in a corner.
const WINDOW: usize = 1 << 12;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Record {
    pub(super) bishop: Magic,
    pub(super) rook: Magic,
    pub(super) knight: Bitboard,
    pub(super) king: Bitboard,
    pub(super) pawn: [Bitboard; 2],
    pub(super) bishop_rays: Bitboard,
    pub(super) rook_rays: Bitboard,
}

#[derive(Clone, Copy)]
pub(super) struct Magic {
    mask: u64,
    multiplier: u64,
    /// Starts at this square's entries and runs on into the next squares', so that all windows
    /// have one length and a lookup needs no bounds check.
    window: &'static [StoredBitboard; WINDOW],
    shift: u32,
}

impl Magic {
    const NONE: Self = Self {
        mask: 0,
        multiplier: 0,
        window: SLIDER_ATTACKS.first_chunk().unwrap(),
        shift: 0,
    };

    /// The magic whose entries start at `offset`, which it moves on to the next square's.
    const fn new(slider: Slider, square: usize, multiplier: u64, offset: &mut usize) -> Self {
        let mask = slider.blocker_mask(square);
        let window = SLIDER_ATTACKS.split_at(*offset).1.first_chunk().unwrap();
        *offset += 1 << mask.count_ones();
        Self {
            mask,
            multiplier,
            window,
            shift: mask.count_zeros(),
        }
    }

    #[inline]
    pub(super) const fn attacks(&self, occupied: Bitboard) -> Bitboard {
        let product = (occupied.bits() & self.mask).wrapping_mul(self.multiplier);
        let index = product.wrapping_shr(self.shift) as usize % WINDOW;
        Bitboard::new(u64::from_le_bytes(self.window[index]))
    }
}

const fn build_records() -> [Record; 65] {
    let none = Bitboard::EMPTY;
    let empty = Record {
        bishop: Magic::NONE,
        rook: Magic::NONE,
        knight: none,
        king: none,
        pawn: [none; 2],
        bishop_rays: none,
        rook_rays: none,
    };
    let mut records = [empty; 65];
    let (mut index, mut offset) = (0, 1);
    while let Some(square) = Square::from_index(index) {
        let set = square.bitboard();
        records[index] = Record {
            bishop: Magic::new(Slider::Bishop, index, magics::BISHOP[index], &mut offset),
            rook: Magic::NONE,
            knight: knights(set),
            king: kings(set),
            pawn: [pawns(Color::White, set), pawns(Color::Black, set)],
            bishop_rays: Bitboard::new(Slider::Bishop.attacks(index, 0)),
            rook_rays: Bitboard::new(Slider::Rook.attacks(index, 0)),
        };
        index += 1;
    }
    index = 0;
    while index < 64 {
        records[index].rook = Magic::new(Slider::Rook, index, magics::ROOK[index], &mut offset);
        index += 1;
    }
    records
}
