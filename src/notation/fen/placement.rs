//! Reads the first field.

use super::{
    FenError, FenErrorKind, FenField, FenRepairs,
    fields::{Fields, is_separator},
};
use crate::{
    board::{PIECE_KEYS, Placement, key_row},
    types::{Bitboard, Color, File, Piece, PieceKind, Rank},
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
const END_ROW: u8 = 15;

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol {
        row: END_ROW,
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
            _ => table[byte as usize],
        };
        byte += 1;
    }
    table
};

/// The men, and their share of the hash.
#[inline(always)]
pub(super) fn read(fields: &mut Fields<'_>) -> Result<(Placement, u64), FenError> {
    fields.open(FenField::Placement, b"")?;
    let bytes = &fields.text.as_bytes()[fields.span.start..];

    // Squares are numbered here in reading order, from a8.
    let (mut sets, mut key, mut squares, mut len) = ([0u64; 16], 0, 0usize, 0);
    for &byte in bytes {
        let symbol = SYMBOLS[usize::from(byte)];
        if symbol.row == END_ROW {
            break;
        }
        let row = usize::from(symbol.row) % 16;
        sets[row] |= 1 << (squares % 64);
        key ^= PIECE_KEYS[row][(squares % 64) ^ 56];
        squares += usize::from(symbol.squares);
        len += 1;
    }
    fields.span.end += len;

    let set = |row: usize| Bitboard::new(sets[row]).flipped();
    let piece = |color, kind| set(key_row(color, kind));
    let men = Placement {
        kinds: PieceKind::ALL.map(|kind| piece(Color::White, kind) | piece(Color::Black, kind)),
        colors: Color::ALL.map(|color| {
            PieceKind::ALL
                .iter()
                .fold(Bitboard::EMPTY, |all, &kind| all | piece(color, kind))
        }),
    };
    let (digits, empty) = (set(DIGIT_ROW.into()), !men.occupied());
    let is_standard = (squares == 64)
        & (set(SLASH_ROW.into()) == Bitboard::file(File::A) - Rank::Eighth)
        & (digits == empty - empty.offset(1, 0))
        // Only a doubled slash escapes the tests above.
        & (len == (digits | men.occupied()).len() + 7)
        & bytes.get(len).is_none_or(|&byte| byte == b' ');
    if !is_standard {
        diagnose(fields)?;
    }
    Ok((men, key))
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
    let text = fields.current();
    if text.is_empty() {
        return Err(fields.error(FenErrorKind::Empty));
    }
    let count = text.split('/').count();
    if count != 8 {
        return Err(fields.error(FenErrorKind::RankCount(count)));
    }
    let mut start = fields.span.start;
    for (row, rank) in text.split('/').zip(Rank::ALL.into_iter().rev()) {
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
