//! The fast path from a clean token to a [`San`], for readers that have no board.

use super::{
    CheckMark, San,
    plain::kind_announced_by,
    value::{Body, Step},
};
use crate::types::{CastlingSide, File, PieceKind, Rank, Square};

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
        let last = (word >> (8 * len - 8)) as u8;
        let (is_check, is_mate) = (last == b'+', last == b'#');
        let check = [None, Some(CheckMark::Check), Some(CheckMark::Mate)]
            [usize::from(is_check) + 2 * usize::from(is_mate)];
        let len = len - usize::from(is_check | is_mate);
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
        let (from_file, from_rank) = (
            File::from_char(char::from(hint)),
            Rank::from_char(char::from(hint)),
        );
        let hints_fit = hints == usize::from(from_file.is_some() | from_rank.is_some());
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
