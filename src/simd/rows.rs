//! Spelling out the ranks of a FEN: the tables, and the portable kernel.

use crate::types::Bitboard;

/// Eight ranks of eight letters and a slash, and room to write a little beyond.
pub(crate) const ROW_BYTES: usize = 80;

/// By the code that [`code_planes`] gives a square, its letter; zero if it is empty.
pub(super) const LETTERS: [u8; 16] = *b"\0PNBRQK\0\0pnbrqk\0";

/// A shuffle index that yields a zero byte.
const NO_FILE: u8 = 0x80;

/// How a rank is spelt, which follows from which of its squares are occupied.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// By place in the text, the file whose letter stands there.
    pub(super) files: [u8; 8],
    /// By place in the text, the digit that stands there, or zero.
    pub(super) digits: [u8; 8],
    pub(super) len: u8,
}

pub(super) static LAYOUTS: [Layout; 256] = {
    let mut table = [Layout {
        files: [NO_FILE; 8],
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

/// Four sets that give each square a four-bit code: its piece's kind plus one, and eight for Black.
#[inline(always)]
pub(super) fn code_planes(kinds: &[Bitboard; 6], colors: &[Bitboard; 2]) -> [u64; 4] {
    let [pawns, knights, bishops, rooks, queens, kings] = *kinds;
    [
        pawns | bishops | queens,
        knights | bishops | kings,
        rooks | queens | kings,
        colors[1],
    ]
    .map(Bitboard::bits)
}

/// Writes the ranks from the eighth down, each as `text` spells it, and returns the length.
#[inline(always)]
pub(super) fn join(
    colors: &[Bitboard; 2],
    out: &mut [u8; ROW_BYTES],
    text: impl Fn(usize, &Layout) -> [u8; 8],
) -> usize {
    let occupied = (colors[0] | colors[1]).bits().to_le_bytes();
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

#[inline(always)]
pub(super) fn spell(
    kinds: &[Bitboard; 6],
    colors: &[Bitboard; 2],
    out: &mut [u8; ROW_BYTES],
) -> usize {
    const LOW_BITS: u64 = u64::from_ne_bytes([1; 8]);
    let planes = code_planes(kinds, colors);
    // A file's bits lie a byte apart, so one shift and mask makes a byte of each of its squares.
    // Column 8 stays empty, for the places that hold a digit.
    let mut codes = [[0; 8]; 9];
    for (file, column) in codes[..8].iter_mut().enumerate() {
        let bit = |plane: usize| (planes[plane] >> file & LOW_BITS) << plane;
        *column = (bit(0) | bit(1) | bit(2) | bit(3)).to_le_bytes();
    }
    join(
        colors,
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
