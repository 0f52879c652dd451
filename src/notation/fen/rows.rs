//! Writes the ranks of a FEN: from bitboards to letters, then one shuffle a rank to close the gaps.

#[cfg(skaki_lookup)]
use crate::simd::{Lookup, Vector, Vectors};
use crate::{
    board::Placement,
    simd::{NO_INDEX, Token, dispatch},
    types::Bitboard,
};

/// Eight ranks of eight letters and a slash, and room to write a little beyond.
pub(super) const ROW_BYTES: usize = 80;

/// By the code that [`code_planes`] gives a square, its letter; zero if it is empty.
const LETTERS: [u8; 16] = *b"\0PNBRQK\0\0pnbrqk\0";

/// How a rank is written, which follows from which of its squares are occupied.
#[derive(Clone, Copy)]
struct Layout {
    /// By place in the text, the file whose letter stands there.
    files: [u8; 8],
    /// By place in the text, the digit that stands there, or zero.
    digits: [u8; 8],
    len: u8,
}

static LAYOUTS: [Layout; 256] = {
    let mut table = [Layout {
        files: [NO_INDEX; 8],
        digits: [0; 8],
        len: 0,
    }; 256];
    let mut occupied = 0usize;
    while occupied < 256 {
        let layout = &mut table[occupied];
        let mut file = 0;
        while file < 8 {
            let gap = ((occupied | 1 << 8) >> file).trailing_zeros() as u8;
            if gap == 0 {
                layout.files[layout.len as usize] = file;
                file += 1;
            } else {
                layout.digits[layout.len as usize] = b'0' + gap;
                file += gap;
            }
            layout.len += 1;
        }
        occupied += 1;
    }
    table
};

/// Writes a FEN's first field, and returns its length.
#[inline(always)]
pub(super) fn write_rows(token: Token, placement: &Placement, out: &mut [u8; ROW_BYTES]) -> usize {
    dispatch!(token, |simd: Lookup| write_by_shuffle(simd, placement, out), else |_simd| write_by_table(placement, out))
}

/// Four sets that give each square a four-bit code: its piece's kind plus one, and eight for Black.
#[inline(always)]
fn code_planes(placement: &Placement) -> [u64; 4] {
    let [pawns, knights, bishops, rooks, queens, kings] = placement.kinds;
    [
        pawns | bishops | queens,
        knights | bishops | kings,
        rooks | queens | kings,
        placement.colors[1],
    ]
    .map(Bitboard::bits)
}

/// Writes the ranks from the eighth down, each as `text` gives it, and returns the length.
#[inline(always)]
fn join(
    placement: &Placement,
    out: &mut [u8; ROW_BYTES],
    text: impl Fn(usize, &Layout) -> [u8; 8],
) -> usize {
    let occupied = placement.occupied().bits().to_le_bytes();
    let mut len = 0;
    for rank in (0..8).rev() {
        let layout = &LAYOUTS[usize::from(occupied[rank])];
        out[len..][..8].copy_from_slice(&text(rank, layout));
        len += usize::from(layout.len);
        out[len] = b'/';
        len += 1;
    }
    len - 1
}

#[cfg(any(test, fuzzing, skaki_sse2, not(skaki_vectors)))]
#[inline(always)]
fn write_by_table(placement: &Placement, out: &mut [u8; ROW_BYTES]) -> usize {
    const LOW_BITS: u64 = u64::from_ne_bytes([1; 8]);
    let planes = code_planes(placement);
    // A file's bits lie a byte apart, so one shift and mask makes a byte of each of its squares.
    // Column 8 stays empty, for the places that hold a digit.
    let mut codes = [[0; 8]; 9];
    for (file, column) in codes[..8].iter_mut().enumerate() {
        let bit = |plane: usize| (planes[plane] >> file & LOW_BITS) << plane;
        *column = (bit(0) | bit(1) | bit(2) | bit(3)).to_le_bytes();
    }
    join(
        placement,
        out,
        #[inline(always)]
        |rank, layout| {
            let letter =
                |file: u8| LETTERS[usize::from(codes[usize::from(file.min(8))][rank] % 16)];
            (u64::from_le_bytes(layout.files.map(letter)) | u64::from_le_bytes(layout.digits))
                .to_le_bytes()
        },
    )
}

#[cfg(skaki_lookup)]
#[inline(always)]
fn write_by_shuffle<S: Lookup>(simd: S, placement: &Placement, out: &mut [u8; ROW_BYTES]) -> usize {
    /// By square, which byte of a bitboard holds it.
    const RANKS: [[u8; 8]; 8] = [
        [0; 8], [1; 8], [2; 8], [3; 8], [4; 8], [5; 8], [6; 8], [7; 8],
    ];
    let planes = code_planes(placement);
    let file_bits = simd.splat(u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let mut letters = [0; 8];
    for (part, letters) in letters.chunks_exact_mut(S::Vector::LANES).enumerate() {
        let ranks = simd.load(RANKS[part * S::Vector::LANES..].as_flattened());
        let mut codes = simd.splat(0);
        for &plane in planes.iter().rev() {
            let is_set = (simd.lookup(simd.splat(plane), ranks) & file_bits).bytes_equal(file_bits);
            // A comparison that holds is -1.
            codes = (codes + codes).subtract_bytes(is_set);
        }
        let alphabet = simd.load(const { [LETTERS; 4] }.as_flattened());
        letters.copy_from_slice(simd.lookup(alphabet, codes).lanes().as_ref());
    }
    let simd = simd.narrow();
    join(
        placement,
        out,
        #[inline(always)]
        |rank, layout| {
            let files = simd.splat(u64::from_le_bytes(layout.files));
            let packed = simd
                .lookup(simd.splat(letters[rank]), files)
                .lanes()
                .as_ref()[0];
            (packed | u64::from_le_bytes(layout.digits)).to_le_bytes()
        },
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{ROW_BYTES, Token, write_rows};
    use crate::testing::{boards::any_board, seeded};

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn back_ends_write_the_same_rows(board in any_board()) {
            let fen = board.fen();
            for token in Token::available() {
                let mut rows = [0; ROW_BYTES];
                let len = write_rows(token, board.placement(), &mut rows);
                prop_assert_eq!(str::from_utf8(&rows[..len]).ok(), fen.split(' ').next(), "{:?}", token);
            }
        }
    }
}
