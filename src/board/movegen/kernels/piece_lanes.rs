//! The targets of a side's usual pieces all at once, one in each lane, by arithmetic alone.
//!
//! On varied positions the rooks' magic table does not stay in the nearest caches, and waiting for
//! it costs more than this does. The lanes are two knights, two bishops, two rooks, and a queen
//! twice: as a bishop and as a rook.

use super::{Movers, by_compression};
use crate::{
    attacks,
    board::movegen::move_list::MoveWriter,
    simd::{Avx512, Vector, Vectors, Zmm},
    types::{Bitboard, File, Move, PieceKind, Rank, Square},
};

const KINDS: [PieceKind; 8] = {
    use PieceKind::{Bishop, Knight, Queen, Rook};
    [Knight, Knight, Bishop, Bishop, Rook, Rook, Queen, Queen]
};
// Sets of lanes: those for the second and for the last piece of a kind, and those of one movement.
const SECOND: u32 = 0b0010_1010;
const LAST: u32 = 0b1010_1010;
const KNIGHTS: u32 = 0b0000_0011;
const STRAIGHT: u32 = 0b1011_0000;

/// The lanes whose number `$index` is `$lane`, at compile time.
macro_rules! table {
    (|$index:ident| $lane:expr) => {{
        let (mut lanes, mut $index) = ([0; 8], 0);
        while $index < 8 {
            lanes[$index] = $lane;
            $index += 1;
        }
        lanes
    }};
}

const SETS: [u64; 8] = table!(|lane| KINDS[lane] as u64 - 1);
const FILES: [u64; 8] = table!(|file| Bitboard::file(File::wrapping(file)).bits());
const RANKS: [u64; 8] = table!(|rank| Bitboard::rank(Rank::wrapping(rank)).bits());
/// By rank less file, modulo 16.
const RISING: [[u64; 8]; 2] = [
    table!(|low| diagonal(-1, low)),
    table!(|high| diagonal(-1, high + 8)),
];
/// By rank plus file.
const FALLING: [[u64; 8]; 2] = [
    table!(|low| diagonal(1, low)),
    table!(|high| diagonal(1, high + 8)),
];

/// A knight's leaps from a1, with those that leave the board wrapped round it.
const LEAPS: u64 = attacks::knight(Square::D4)
    .bits()
    .rotate_right(Square::D4 as u32);
/// What a leap can reach from each file and each rank without wrapping.
const FILES_IN_REACH: [u64; 8] = table!(|file| attacks::knights(Bitboard::new(FILES[file])).bits());
const RANKS_IN_REACH: [u64; 8] = table!(|rank| attacks::knights(Bitboard::new(RANKS[rank])).bits());

/// The squares whose rank plus `slope` times their file is `sum`, modulo 16.
const fn diagonal(slope: i32, sum: usize) -> u64 {
    let (mut squares, mut index) = (0, 0);
    while index < 64 {
        squares |= (((index / 8 + slope * (index % 8)) as usize % 16 == sum) as u64) << index;
        index += 1;
    }
    squares
}

/// Appends the moves and gives true, unless there are more pieces than lanes.
#[inline(always)]
pub(super) fn push(simd: Avx512, out: &mut MoveWriter<'_>, movers: &Movers) -> bool {
    let Some(pieces) = Pieces::new(simd, movers) else {
        return false;
    };
    let origins = pieces.square.shift(Move::ORIGIN_SHIFT as i32).low_words();
    let mut targets = pieces.targets(movers).lanes();
    targets[6] |= targets[7];
    for lane in 0..7 {
        by_compression(
            simd,
            out,
            KINDS[lane],
            origins[lane],
            Bitboard::new(targets[lane]),
        );
    }
    true
}

/// A piece in each lane, or none.
struct Pieces {
    simd: Avx512,
    /// Its square as a set and as an index, and the squares before that.
    place: Zmm,
    square: Zmm,
    below: Zmm,
    /// A set of lanes.
    unpinned: u32,
}

impl Pieces {
    #[inline(always)]
    fn new(simd: Avx512, movers: &Movers) -> Option<Self> {
        let [knights, bishops, rooks, queens] = movers.kinds;
        let kinds = simd.half_vector([knights.bits(), bishops.bits(), rooks.bits(), queens.bits()]);
        let minus_one = simd.splat(u64::MAX);
        let sets = simd.vector(SETS).index_into(kinds) & simd.splat(movers.origins.bits());
        let sets = sets.replace(SECOND, sets & (sets + minus_one));
        let less_one = sets + minus_one;
        if (sets & less_one).nonzero_lanes() & LAST != 0 {
            return None;
        }
        let (place, below) = (sets - less_one, less_one - sets);
        Some(Self {
            simd,
            place,
            square: simd.count_ones(below) & simd.splat(63),
            below,
            unpinned: !(place & simd.splat(movers.pinned.bits())).nonzero_lanes(),
        })
    }

    #[inline(always)]
    fn targets(&self, movers: &Movers) -> Zmm {
        let simd = self.simd;
        let (file, rank) = (self.square & simd.splat(7), self.square.shift(-3));
        let rising = rank
            .subtract(file)
            .index_into_two(simd.vector(RISING[0]), simd.vector(RISING[1]));
        let falling =
            (rank + file).index_into_two(simd.vector(FALLING[0]), simd.vector(FALLING[1]));
        let slides = self.slides(
            movers,
            rising.replace(STRAIGHT, rank.index_into(simd.vector(RANKS))),
        ) | self.slides(
            movers,
            falling.replace(STRAIGHT, file.index_into(simd.vector(FILES))),
        );

        let in_reach = file.index_into(simd.vector(FILES_IN_REACH))
            & rank.index_into(simd.vector(RANKS_IN_REACH));
        let leaps = simd
            .splat(LEAPS)
            .rotate_left_by(self.square)
            .only(self.unpinned);
        let attacked = slides.replace(KNIGHTS, leaps & in_reach);
        (attacked & simd.splat(movers.allowed.bits())).if_any(self.place)
    }

    /// How far each piece slides along its `line`. A pinned piece keeps only the line that holds its king.
    ///
    /// Subtracting the nearest blocker below from the blockers above flips the bits from the one to
    /// the nearest of the others.
    #[inline(always)]
    fn slides(&self, movers: &Movers, line: Zmm) -> Zmm {
        let simd = self.simd;
        let blockers = line & (simd.splat(movers.occupied.bits()) - self.place);
        let lower = blockers & self.below | simd.splat(Square::A1.bitboard().bits());
        let nearest = simd
            .splat(Square::H8.bitboard().bits())
            .shift_right_by(lower.leading_zeros());
        let upper = blockers - self.below;
        let span = upper ^ upper.subtract(nearest);
        let holds_king = (line & simd.splat(movers.king.bitboard().bits())).nonzero_lanes();
        (line & span).only(self.unpinned | holds_king)
    }
}
