//! The fast path from a clean token to a [`San`], for readers that have no board.

use super::{
    CheckMark, San,
    plain::kind_announced_by,
    value::{Body, Step},
};
use crate::types::{CastlingSide, File, PieceKind, Rank, Square};

/// What a byte means where a file, a rank or a check mark may stand. Unlike a `match`, a lookup has no branch.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Meaning {
    file: Option<File>,
    rank: Option<Rank>,
    check: Option<CheckMark>,
    /// 1 for a file or a rank, and otherwise 0.
    hints: u8,
}

static MEANING: [Meaning; 256] = {
    let mut table = [Meaning {
        file: None,
        rank: None,
        check: None,
        hints: 0,
    }; 256];
    let mut index = 0;
    while index < 8 {
        table[b'a' as usize + index].file = File::from_index(index);
        table[b'1' as usize + index].rank = Rank::from_index(index);
        table[b'a' as usize + index].hints = 1;
        table[b'1' as usize + index].hints = 1;
        index += 1;
    }
    table[b'+' as usize].check = Some(CheckMark::Check);
    table[b'#' as usize].check = Some(CheckMark::Mate);
    table
};

impl San {
    /// The first `len` bytes of the little-endian `word`, if they are everyday SAN. Like
    /// [`Board::resolve_plain_san`](crate::Board::resolve_plain_san), it does not branch on the kind of move.
    ///
    /// `None` decides nothing: promotions, for example, are left to [`San::parse_forgiving`].
    #[inline(always)]
    pub(crate) fn parse_plain(word: u64, len: usize) -> Option<Self> {
        if !(2..=6).contains(&len) {
            return None;
        }
        let text = word & !(u64::MAX << (8 * len));
        let check = MEANING[usize::from((word >> (8 * len - 8)) as u8)].check;
        let len = len - usize::from(check.is_some());
        let aligned = word << (64 - 8 * len);
        let [.., mark, file, rank] = aligned.to_le_bytes();
        let (Some(kind), Some(to)) = (
            kind_announced_by(word as u8),
            Square::from_ascii(file, rank),
        ) else {
            let side = match &aligned.to_le_bytes() {
                b"\0\0\0\0\0O-O" => CastlingSide::Kingside,
                b"\0\0\0O-O-O" => CastlingSide::Queenside,
                _ => return None,
            };
            return Some(Self::spelt(Body::Castling(side), check, text));
        };

        let (is_pawn, captures) = (kind == PieceKind::Pawn, mark == b'x');
        let hints = len.wrapping_sub(2 + usize::from(!is_pawn) + usize::from(captures));
        let hint = (word >> (8 * usize::from(!is_pawn))) as u8 * u8::from(hints == 1);
        let hint = &MEANING[usize::from(hint)];
        let (from_file, from_rank, hints_fit) =
            (hint.file, hint.rank, hints == usize::from(hint.hints));
        let step = Step {
            kind: Some(kind),
            from_file,
            from_rank,
            captures,
            to,
            promotion: None,
        };
        (hints_fit & (!is_pawn | (hints == usize::from(captures))))
            .then(|| Self::spelt(Body::Step(step), check, text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_forgiving_parser() {
        const ALPHABET: &[u8] = b"NKabh18x+#O-=";
        let mut accepted = 0;
        for len in 1..=6 {
            for number in 0..ALPHABET.len().pow(len as u32) {
                let mut bytes = *b"  e4 e5 ";
                for (place, byte) in bytes[..len].iter_mut().enumerate() {
                    *byte = ALPHABET[number / ALPHABET.len().pow(place as u32) % ALPHABET.len()];
                }
                let Some(plain) = San::parse_plain(u64::from_le_bytes(bytes), len) else {
                    continue;
                };
                let text = str::from_utf8(&bytes[..len]).unwrap();
                assert_eq!(San::parse_strict(text), Ok(plain));
                assert_eq!(San::new(plain.body, plain.check).as_str(), text);
                accepted += 1;
            }
        }
        // Six targets, each with 4 pawn moves and 24 piece moves; two castlings; three endings.
        assert_eq!(accepted, (6 * 28 + 2) * 3);
    }
}
