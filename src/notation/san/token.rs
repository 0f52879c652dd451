//! The fast path from a clean token to a [`San`], for readers that have no board.
//!
//! Each shape that a move can have is one bit. A table gives the shapes that allow a byte at a place,
//! so a token is a move if some bit survives all its bytes. Nothing branches on the kind of move.

use super::{
    San,
    word::{SHAPES, bytes_of},
};

const LONGEST: usize = 7;

/// The lowest bits are for what is no move although it has a move's shape: a pawn's capture on its
/// own file, one bit for each file.
const FIRST_SHAPE: usize = 8;

struct Tables {
    /// By place and byte. A shape wants a space after its end, and allows anything after that.
    allowing: [[u32; 256]; LONGEST + 1],
    /// By bit, and last for no bit at all: the length of the shape, or 0 for no move.
    lens: [u8; 33],
    /// Likewise, a mask of that many bytes.
    masks: [u64; 33],
}

impl Tables {
    const fn allow(&mut self, bit: usize, place: usize, bytes: &[u8]) {
        let mut index = 0;
        while index < bytes.len() {
            self.allowing[place][bytes[index] as usize] |= 1 << bit;
            index += 1;
        }
    }
}

static TABLES: Tables = {
    let mut tables = Tables {
        allowing: [[0; 256]; _],
        lens: [0; _],
        masks: [0; _],
    };
    // By place, the bits that no longer mind what comes.
    let mut ended = [0; LONGEST + 2];
    let mut bit = 0;
    while bit < FIRST_SHAPE {
        let file = [b'a' + bit as u8];
        tables.allow(bit, 0, &file);
        tables.allow(bit, 1, b"x");
        tables.allow(bit, 2, &file);
        ended[3] |= 1 << bit;
        bit += 1;
    }
    while bit < FIRST_SHAPE + 2 * SHAPES.len() {
        let shape = SHAPES[(bit - FIRST_SHAPE) / 2];
        let len = shape.len() + bit % 2;
        let mut place = 0;
        while place < shape.len() {
            tables.allow(bit, place, bytes_of(&shape[place]));
            place += 1;
        }
        if place < len {
            tables.allow(bit, place, b"+#");
        }
        tables.allow(bit, len, b" \t\n\r");
        ended[len + 1] |= 1 << bit;
        (tables.lens[bit], tables.masks[bit]) = (len as u8, (1 << (8 * len)) - 1);
        bit += 1;
    }
    let mut place = 1;
    while place <= LONGEST {
        ended[place] |= ended[place - 1];
        let mut byte = 0;
        while byte < 256 {
            tables.allowing[place][byte] |= ended[place];
            byte += 1;
        }
        place += 1;
    }
    tables
};

impl San {
    /// The move and its length, if `bytes` starts with everyday SAN and a space, tab or line end.
    ///
    /// `None` decides nothing: a move that names its whole origin, for example, is left to
    /// [`San::parse_forgiving`].
    #[inline(always)]
    pub(crate) fn parse_spaced(bytes: &[u8; 8]) -> Option<(Self, usize)> {
        let mut shapes = u32::MAX;
        for (allowing, &byte) in TABLES.allowing.iter().zip(bytes) {
            shapes &= allowing[usize::from(byte)];
        }
        let bit = shapes.trailing_zeros() as usize;
        let san = Self::spelt(u64::from_le_bytes(*bytes) & TABLES.masks[bit]);
        (TABLES.lens[bit] != 0).then_some((san, TABLES.lens[bit].into()))
    }

    /// The same for the first `len` bytes of the little-endian `word`, whatever follows them.
    #[inline]
    pub(crate) fn parse_plain(word: u64, len: usize) -> Option<Self> {
        let mut bytes = word.to_le_bytes();
        *bytes.get_mut(len)? = b' ';
        let (san, found) = Self::parse_spaced(&bytes)?;
        (found == len).then_some(san)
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
