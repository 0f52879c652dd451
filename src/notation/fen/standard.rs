//! The fast path for a FEN that is exactly as standard chess writes it. Anything else, right or
//! wrong, is for the full reader.

use super::{
    castling::{STANDARD_LETTERS, standard_rooks},
    placement,
};
use crate::{
    board::{Board, Setup},
    types::{Bitboard, CastlingRights, Color, Square},
};

pub(super) fn read(text: &str) -> Option<Board> {
    let scan = placement::scan(text.as_bytes());
    if !scan.is_standard {
        return None;
    }
    let mut setup = Setup {
        placement: scan.placement,
        ..Setup::EMPTY
    };
    read_after_placement(&mut setup, text.as_bytes().get(scan.len..)?)?;
    setup.board_with_key(scan.key).ok()
}

#[inline(always)]
fn read_after_placement(setup: &mut Setup, text: &[u8]) -> Option<()> {
    let ([b' ', turn @ (b'w' | b'b'), b' '], text) = text.split_first_chunk()? else {
        return None;
    };
    setup.turn = Color::wrapping(usize::from(*turn == b'b'));

    let letters = text.first_chunk::<4>()?;
    let (mut corners, mut len) = (Bitboard::EMPTY, 0);
    for (letter, corner) in STANDARD_LETTERS {
        let is_next = letters[len] == letter;
        corners |= corner.bitboard().when(is_next);
        len += usize::from(is_next);
    }
    setup.castling = CastlingRights::from_rooks(corners);
    if !(corners - standard_rooks(setup)).is_empty() | (len == 0) & (letters[0] != b'-') {
        return None;
    }

    let text = match text.get(len.max(1)..)? {
        [b' ', b'-', b' ', rest @ ..] => rest,
        [b' ', file, rank, b' ', rest @ ..] => {
            let square = Square::from_ascii(*file, *rank)?;
            if !setup.could_have_skipped(square) {
                return None;
            }
            setup.en_passant = Some(square);
            rest
        }
        _ => return None,
    };
    let (halfmove_clock, len) = leading_number(text)?;
    let text = text.get(len..)?.strip_prefix(b" ")?;
    let (fullmove_number, len) = leading_number(text)?;
    (setup.halfmove_clock, setup.fullmove_number) = (halfmove_clock, fullmove_number);
    (len == text.len() && fullmove_number != 0).then_some(())
}

/// The number that up to three digits spell at the start of `text`, and how many they are.
#[inline(always)]
fn leading_number(text: &[u8]) -> Option<(u16, usize)> {
    let last = text.len().checked_sub(1)?;
    let (mut value, mut len) = (0, 0);
    for place in 0..3 {
        let digit = u16::from(text[place.min(last)].wrapping_sub(b'0'));
        let continues = (len == place) & (place <= last) & (digit < 10);
        value = core::hint::select_unpredictable(continues, 10 * value + digit, value);
        len += usize::from(continues);
    }
    (len != 0).then_some((value, len))
}
