//! The targets of a side's usual pieces all at once, one in each lane, by arithmetic alone.
//!
//! On varied positions the rooks' magic table does not stay in the nearest caches, and waiting for
//! it costs more than this does. The lanes are two knights, two bishops, two rooks, and a queen
//! twice: as a bishop and as a rook.

use core::arch::x86_64::*;

use super::{Avx512, moves::push_targets};
use crate::{
    attacks,
    simd::{MoveWriter, Officers},
    types::{Bitboard, File, Move, MoveTag, PieceKind, Rank, Square},
};

const KINDS: [PieceKind; 8] = {
    use PieceKind::{Bishop, Knight, Queen, Rook};
    [Knight, Knight, Bishop, Bishop, Rook, Rook, Queen, Queen]
};
const SECOND_MEN: __mmask8 = 0b0010_1010;
const LAST_MEN: __mmask8 = 0b1010_1010;
const KNIGHTS: __mmask8 = 0b0000_0011;
const STRAIGHT: __mmask8 = 0b1011_0000;

/// A vector whose lane `$index` is `$lane`, at compile time.
macro_rules! table {
    (|$index:ident| $lane:expr) => {{
        let (mut lanes, mut $index) = ([0u64; 8], 0);
        while $index < 8 {
            lanes[$index] = $lane;
            $index += 1;
        }
        // SAFETY: the sizes agree, and any bits are a valid vector.
        unsafe { core::mem::transmute::<[u64; 8], __m512i>(lanes) }
    }};
}

const SETS: __m512i = table!(|lane| KINDS[lane] as u64 - 1);
const TAGS: __m512i = table!(|lane| MoveTag::plain(KINDS[lane]).bits() as u64);
const FILES: __m512i = table!(|file| Bitboard::file(File::wrapping(file)).bits());
const RANKS: __m512i = table!(|rank| Bitboard::rank(Rank::wrapping(rank)).bits());
/// By rank less file, modulo 16.
const RISING: [__m512i; 2] = [
    table!(|low| diagonal(-1, low)),
    table!(|high| diagonal(-1, high + 8)),
];
/// By rank plus file.
const FALLING: [__m512i; 2] = [
    table!(|low| diagonal(1, low)),
    table!(|high| diagonal(1, high + 8)),
];

/// A knight's leaps from a1, with those that leave the board wrapped round it.
const LEAPS: u64 = attacks::knight(Square::D4)
    .bits()
    .rotate_right(Square::D4 as u32);
/// What a leap can reach from each file and each rank without wrapping.
const FILES_IN_REACH: __m512i =
    table!(|file| attacks::knights(Bitboard::file(File::wrapping(file))).bits());
const RANKS_IN_REACH: __m512i =
    table!(|rank| attacks::knights(Bitboard::rank(Rank::wrapping(rank))).bits());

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
pub(super) fn push(token: Avx512, out: &mut MoveWriter<'_>, officers: &Officers) -> bool {
    let Some((templates, targets)) = by_lane(token, officers) else {
        return false;
    };
    for lane in 0..7 {
        let targets = if lane == 6 {
            targets[6] | targets[7]
        } else {
            targets[lane]
        };
        push_targets(token, out, KINDS[lane], templates[lane], targets);
    }
    true
}

/// Each lane's move to a1, and its targets.
#[inline(always)]
fn by_lane(token: Avx512, officers: &Officers) -> Option<([Move; 8], [Bitboard; 8])> {
    // SAFETY: the token proves AVX-512. The transmuted sizes agree, any bits are a valid bitboard,
    // and each template contains a tag and so is a valid move.
    unsafe {
        let men = Men::new(token, officers)?;
        let file = _mm512_and_si512(men.square, _mm512_set1_epi64(7));
        let rank = _mm512_srli_epi64::<3>(men.square);
        let rising = _mm512_permutex2var_epi64(RISING[0], _mm512_sub_epi64(rank, file), RISING[1]);
        let falling =
            _mm512_permutex2var_epi64(FALLING[0], _mm512_add_epi64(rank, file), FALLING[1]);
        let slides = _mm512_or_si512(
            men.slides(
                officers,
                _mm512_mask_permutexvar_epi64(rising, STRAIGHT, rank, RANKS),
            ),
            men.slides(
                officers,
                _mm512_mask_permutexvar_epi64(falling, STRAIGHT, file, FILES),
            ),
        );

        let in_reach = _mm512_and_si512(
            _mm512_permutexvar_epi64(file, FILES_IN_REACH),
            _mm512_permutexvar_epi64(rank, RANKS_IN_REACH),
        );
        let leaps =
            _mm512_maskz_rolv_epi64(men.unpinned, _mm512_set1_epi64(LEAPS as i64), men.square);
        let attacked = _mm512_mask_and_epi64(slides, KNIGHTS, leaps, in_reach);
        let present = _mm512_test_epi64_mask(men.place, men.place);
        let targets = _mm512_maskz_and_epi64(present, attacked, token.spread(officers.allowed));

        let templates = _mm512_or_si512(
            _mm512_slli_epi64::<{ Move::ORIGIN_SHIFT }>(men.square),
            TAGS,
        );
        Some((
            core::mem::transmute::<__m128i, [Move; 8]>(_mm512_cvtepi64_epi16(templates)),
            core::mem::transmute::<__m512i, [Bitboard; 8]>(targets),
        ))
    }
}

/// A piece in each lane, or none.
struct Men {
    token: Avx512,
    /// Its square as a set and as an index, and the squares before that.
    place: __m512i,
    square: __m512i,
    below: __m512i,
    unpinned: __mmask8,
}

impl Men {
    #[inline(always)]
    fn new(token: Avx512, officers: &Officers) -> Option<Self> {
        // SAFETY: the token proves AVX-512, the sizes agree, and any bits are a valid vector.
        unsafe {
            let minus_one = _mm512_set1_epi64(-1);
            let kinds = core::mem::transmute::<[Bitboard; 4], __m256i>(officers.kinds);
            let sets = _mm512_permutexvar_epi64(SETS, _mm512_castsi256_si512(kinds));
            let sets = _mm512_and_si512(sets, token.spread(officers.movers));
            let sets =
                _mm512_mask_and_epi64(sets, SECOND_MEN, sets, _mm512_add_epi64(sets, minus_one));
            let less_one = _mm512_add_epi64(sets, minus_one);
            if _mm512_mask_test_epi64_mask(LAST_MEN, sets, less_one) != 0 {
                return None;
            }
            let (place, below) = (
                _mm512_andnot_si512(less_one, sets),
                _mm512_andnot_si512(sets, less_one),
            );
            Some(Self {
                token,
                place,
                square: _mm512_and_si512(_mm512_popcnt_epi64(below), _mm512_set1_epi64(63)),
                below,
                unpinned: _mm512_testn_epi64_mask(place, token.spread(officers.pinned)),
            })
        }
    }

    /// How far each piece slides along its `line`. A pinned piece keeps only the line that holds its king.
    ///
    /// Subtracting the nearest blocker below from the blockers above flips the bits from the one to
    /// the nearest of the others.
    #[inline(always)]
    fn slides(&self, officers: &Officers, line: __m512i) -> __m512i {
        let token = self.token;
        // SAFETY: the token proves AVX-512.
        unsafe {
            let others = _mm512_andnot_si512(self.place, token.spread(officers.occupied));
            let blockers = _mm512_and_si512(line, others);
            let lower = _mm512_or_si512(
                _mm512_and_si512(blockers, self.below),
                token.spread(Square::A1.into()),
            );
            let nearest =
                _mm512_srlv_epi64(token.spread(Square::H8.into()), _mm512_lzcnt_epi64(lower));
            let upper = _mm512_andnot_si512(self.below, blockers);
            let span = _mm512_xor_si512(upper, _mm512_sub_epi64(upper, nearest));
            let open =
                self.unpinned | _mm512_test_epi64_mask(line, token.spread(officers.king.into()));
            _mm512_maskz_and_epi64(open, line, span)
        }
    }
}
