//! The fast path from a clean token to a [`San`], for readers that have no board.
//!
//! Each shape that a move can have is one bit. A table gives the shapes that allow a byte at a place,
//! so a token is a move if some bit survives all its bytes. Nothing branches on the kind of move.

use super::{
    San,
    shapes::{SHAPES, bytes_of},
};

const LONGEST: usize = 7;

struct Tables {
    /// By place and byte. A shape allows anything after its end.
    allowing: [[u32; 256]; LONGEST],
    of_length: [u32; LONGEST + 1],
}

static TABLES: Tables = {
    let mut tables = Tables {
        allowing: [[0; 256]; LONGEST],
        of_length: [0; LONGEST + 1],
    };
    let mut bit = 0;
    while bit < 2 * SHAPES.len() {
        let (shape, len) = (SHAPES[bit / 2], SHAPES[bit / 2].len() + bit % 2);
        tables.of_length[len] |= 1 << bit;
        let mut place = 0;
        while place < len {
            let bytes = if place < shape.len() {
                bytes_of(&shape[place])
            } else {
                b"+#"
            };
            let mut index = 0;
            while index < bytes.len() {
                tables.allowing[place][bytes[index] as usize] |= 1 << bit;
                index += 1;
            }
            place += 1;
        }
        bit += 1;
    }
    let (mut place, mut ended) = (0, 0);
    while place < LONGEST {
        ended |= tables.of_length[place];
        let mut byte = 0;
        while byte < 256 {
            tables.allowing[place][byte] |= ended;
            byte += 1;
        }
        place += 1;
    }
    tables
};

impl San {
    /// The first `len` bytes of the little-endian `word`, if they are everyday SAN.
    ///
    /// `None` decides nothing: a move that names its whole origin, for example, is left to
    /// [`San::parse_forgiving`].
    #[inline(always)]
    pub(crate) fn parse_plain(word: u64, len: usize) -> Option<Self> {
        let bytes = word.to_le_bytes();
        let mut shapes = *TABLES.of_length.get(len)?;
        for (allowing, byte) in TABLES.allowing.iter().zip(bytes) {
            shapes &= allowing[usize::from(byte)];
        }
        // A pawn cannot capture on its own file.
        let starts_and_ends_on_one_file = (word ^ word >> 16 & 0xff) as u16 == u16::from(b'x') << 8;
        (shapes != 0 && !starts_and_ends_on_one_file)
            .then(|| Self::spelt(word & !(u64::MAX << (8 * len))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_forgiving_parser() {
        const ALPHABET: &[u8] = b"NKab28x+#O-=";
        let mut accepted = 0;
        for len in 1..=LONGEST {
            for mut number in 0..ALPHABET.len().pow(len as u32) {
                let mut bytes = *b"  e4 e5 ";
                for byte in &mut bytes[..len] {
                    *byte = ALPHABET[number % ALPHABET.len()];
                    number /= ALPHABET.len();
                }
                let Some(plain) = San::parse_plain(u64::from_le_bytes(bytes), len) else {
                    continue;
                };
                let text = str::from_utf8(&bytes[..len]).unwrap();
                assert_eq!(San::parse_strict(text), Ok(plain));
                assert_eq!(San::new(plain.body(), plain.check_mark()).as_str(), text);
                accepted += 1;
            }
        }
        // Four targets, each with 2 pawn moves and 20 piece moves; 4 promotions; 2 castlings; three endings.
        assert_eq!(accepted, (4 * 22 + 4 + 2) * 3);
    }
}
