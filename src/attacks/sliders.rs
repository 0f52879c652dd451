use super::{StoredBitboard, built_table, magics, rays::Slider, square_table};
use crate::types::{Bitboard, Square};

/// The most entries that one square needs: a rook's in a corner.
const WINDOW: usize = 1 << 12;

/// The bishops' entries square by square, then the rooks'.
static ATTACKS: &[StoredBitboard] = built_table!("sliders.bin");
static MAGICS: [[Magic; 65]; 2] = lay_out_magics();
static BISHOP_RAYS: [Bitboard; 65] = square_table!(|square| rays(Slider::Bishop, square));
static ROOK_RAYS: [Bitboard; 65] = square_table!(|square| rays(Slider::Rook, square));

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Magic {
    mask: u64,
    multiplier: u64,
    /// Starts at this square's entries and runs on into the next squares', so that all windows
    /// have one length and a lookup needs no bounds check.
    window: &'static [StoredBitboard; WINDOW],
    shift: u32,
}

impl Magic {
    #[inline]
    const fn attacks(&self, occupied: Bitboard) -> Bitboard {
        let product = (occupied.bits() & self.mask).wrapping_mul(self.multiplier);
        let index = product.wrapping_shr(self.shift) as usize % WINDOW;
        Bitboard::new(u64::from_le_bytes(self.window[index]))
    }
}

const fn lay_out_magics() -> [[Magic; 65]; 2] {
    // The table opens with one empty entry, which serves as the 65th square's.
    let (_, mut rest) = ATTACKS.split_at(1);
    let window = ATTACKS.first_chunk().unwrap();
    let mut table = [[Magic {
        mask: 0,
        multiplier: 0,
        window,
        shift: 0,
    }; 65]; 2];
    let mut index = 0;
    while index < 2 * 64 {
        let (kind, square) = (index / 64, index % 64);
        let mask = [Slider::Bishop, Slider::Rook][kind].blocker_mask(square);
        table[kind][square] = Magic {
            mask,
            multiplier: [&magics::BISHOP, &magics::ROOK][kind][square],
            window: rest.first_chunk().unwrap(),
            shift: mask.count_zeros(),
        };
        (_, rest) = rest.split_at(1 << mask.count_ones());
        index += 1;
    }
    table
}

const fn rays(slider: Slider, square: Square) -> Bitboard {
    Bitboard::new(slider.attacks(square.index(), 0))
}

/// The squares that a bishop attacks from `square`, up to and including the first `occupied` one on each ray.
#[inline]
#[must_use]
pub const fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    MAGICS[Slider::Bishop as usize][square.index()].attacks(occupied)
}

/// The squares that a rook attacks from `square`, up to and including the first `occupied` one on each ray.
#[inline]
#[must_use]
pub const fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    MAGICS[Slider::Rook as usize][square.index()].attacks(occupied)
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
    MAGICS[Slider::Bishop as usize][squares.first_slot()].attacks(occupied)
}

/// What a rook on the first of `squares` attacks, or nothing if there is none.
#[inline]
pub(crate) fn first_rook(squares: Bitboard, occupied: Bitboard) -> Bitboard {
    MAGICS[Slider::Rook as usize][squares.first_slot()].attacks(occupied)
}

/// A bishop's attacks on an empty board.
#[inline]
pub(crate) const fn bishop_rays(square: Square) -> Bitboard {
    BISHOP_RAYS[square.index()]
}

/// A rook's attacks on an empty board.
#[inline]
pub(crate) const fn rook_rays(square: Square) -> Bitboard {
    ROOK_RAYS[square.index()]
}
