//! Reads the first field.

use super::{
    FenError, FenErrorKind, FenField, FenRepairs, Purpose, extras,
    fields::{Fields, is_separator},
};
use crate::{
    board::{PIECE_KEYS, Placement, Setup, key_row},
    types::{Bitboard, Color, File, Piece, PieceKind, Rank, Square},
};

/// What a byte means in a placement. Pieces are filed under their row of the hash keys, and other
/// bytes under rows of zeros, so that one loop with no branches serves them all.
#[derive(Clone, Copy)]
struct Symbol {
    row: u8,
    squares: u8,
}

const DIGIT_ROW: u8 = 6;
const SLASH_ROW: u8 = 7;
const BACKSLASH_ROW: u8 = 14;
const ROWS: usize = PIECE_KEYS.len();
/// For a byte that is no part of a placement.
const NO_ROW: u8 = ROWS as u8;

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol {
        row: NO_ROW,
        squares: 0,
    }; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = match (byte, Piece::from_char(byte as char)) {
            (_, Some(piece)) => Symbol {
                row: key_row(piece.color(), piece.kind()) as u8,
                squares: 1,
            },
            (b'1'..=b'8', _) => Symbol {
                row: DIGIT_ROW,
                squares: byte - b'0',
            },
            (b'/', _) => Symbol {
                row: SLASH_ROW,
                squares: 0,
            },
            (b'\\', _) => Symbol {
                row: BACKSLASH_ROW,
                squares: 0,
            },
            _ => table[byte as usize],
        };
        byte += 1;
    }
    table
};

/// A load is cheaper than a shift by a variable count, on x86 without BMI2.
static ALONE: [Bitboard; 64] = {
    let mut table = [Bitboard::EMPTY; 64];
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        table[index] = square.bitboard();
        index += 1;
    }
    table
};

/// What the placement symbols at the start of a text say, taken on trust.
pub(super) struct Scan {
    pub(super) placement: Placement,
    /// The pieces' share of the hash.
    pub(super) key: u64,
    pub(super) len: usize,
    /// Whether they are eight ranks of eight squares, with no gap split into two digits.
    pub(super) is_standard: bool,
}

/// The symbols read so far.
#[derive(Default)]
struct Tally {
    key: u64,
    squares: usize,
    len: usize,
}

impl Tally {
    /// Files the symbols in `bytes` under their rows of `sets`, and tells whether all were symbols.
    #[inline(always)]
    fn take(&mut self, sets: &mut [Bitboard; ROWS], bytes: &[u8]) -> bool {
        for &byte in bytes {
            let symbol = SYMBOLS[usize::from(byte)];
            let row = usize::from(symbol.row);
            if row >= ROWS {
                return false;
            }
            let square = Square::wrapping(self.squares).flipped().index();
            sets[row] |= ALONE[square];
            self.key ^= PIECE_KEYS[row][square];
            self.squares += usize::from(symbol.squares);
            self.len += 1;
        }
        true
    }

    /// Four at a time spares three of every four tests for the end of the text.
    #[inline(always)]
    fn of(sets: &mut [Bitboard; ROWS], bytes: &[u8]) -> Self {
        let (mut tally, (fours, rest)) = (Self::default(), bytes.as_chunks::<4>());
        for four in fours {
            if !tally.take(sets, four) {
                return tally;
            }
        }
        tally.take(sets, rest);
        tally
    }
}

#[inline(always)]
pub(super) fn scan(bytes: &[u8]) -> Scan {
    let mut sets = [Bitboard::EMPTY; ROWS];
    let Tally { key, squares, len } = Tally::of(&mut sets, bytes);
    let piece = |color, kind| sets[key_row(color, kind)];
    let placement = Placement {
        kinds: PieceKind::ALL.map(|kind| piece(Color::White, kind) | piece(Color::Black, kind)),
        colors: Color::ALL.map(|color| {
            PieceKind::ALL
                .iter()
                .fold(Bitboard::EMPTY, |all, &kind| all | piece(color, kind))
        }),
    };
    let (digits, empty) = (sets[usize::from(DIGIT_ROW)], !placement.occupied());
    let is_standard = (squares == 64)
        & (sets[usize::from(SLASH_ROW)] == Bitboard::file(File::A) - Rank::Eighth)
        & (digits == empty - empty.offset(1, 0))
        // Only a doubled slash or an added backslash escapes the tests above.
        & (len == (digits | placement.occupied()).len() + 7);
    Scan {
        placement,
        key,
        len,
        is_standard,
    }
}

/// Gives `setup` its pieces with any marks and pockets, and returns the pieces' share of the hash.
pub(super) fn read(
    fields: &mut Fields<'_>,
    setup: &mut Setup,
    purpose: Purpose,
) -> Result<u64, FenError> {
    fields.open(FenField::Placement, b"")?;
    let bytes = &fields.text.as_bytes()[fields.span.start..];
    let scan = scan(bytes);
    let is_usual = scan.is_standard && bytes.get(scan.len).is_none_or(|&byte| byte == b' ');
    if !is_usual && extras::read_placement(fields, setup, purpose)? {
        return Ok(setup.placement.key());
    }
    fields.span.end += scan.len;
    if !is_usual {
        diagnose(fields)?;
    }
    setup.placement = scan.placement;
    Ok(scan.key)
}

/// Finds the fault in an unusual placement. If there is none, what was read stands.
#[cold]
fn diagnose(fields: &mut Fields<'_>) -> Result<(), FenError> {
    if let Some(found) = fields.text[fields.span.end..]
        .chars()
        .next()
        .filter(|&c| !is_separator(c))
    {
        return Err(fields.unexpected(fields.span.len(), found));
    }
    check_ranks(fields)
}

/// Checks that the current span has eight ranks of eight squares.
pub(super) fn check_ranks(fields: &mut Fields<'_>) -> Result<(), FenError> {
    const SLASHES: [char; 2] = ['/', '\\'];
    let text = fields.current();
    if text.is_empty() {
        return Err(fields.error(FenErrorKind::Empty));
    }
    let rows = text.strip_suffix(SLASHES).unwrap_or(text).split(SLASHES);
    let count = rows.clone().count();
    if count != 8 {
        return Err(fields.error(FenErrorKind::RankCount(count)));
    }
    let mut start = fields.span.start;
    for (row, rank) in rows.zip(Rank::ALL.into_iter().rev()) {
        let squares = row
            .bytes()
            .map(|byte| usize::from(SYMBOLS[usize::from(byte)].squares))
            .sum();
        if squares != 8 {
            return Err(fields.error_at(
                FenErrorKind::RankLength { rank, squares },
                start..start + row.len(),
            ));
        }
        start += row.len() + 1;
    }
    if text.contains('\\') || text.ends_with('/') {
        fields.repair(FenRepairs::SLASHES)?;
    }
    let splits_a_gap = text
        .as_bytes()
        .windows(2)
        .any(|pair| pair.iter().all(u8::is_ascii_digit));
    if splits_a_gap {
        fields.repair(FenRepairs::SPELLING)
    } else {
        Ok(())
    }
}
