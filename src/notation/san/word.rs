//! A token of everyday SAN in one machine word, taken apart by one lookup.
//!
//! The target square is the token's last two bytes. Only 179 prefixes can stand before it (none, `ex`,
//! `N`, `Rax`, ...), and a perfect hash finds what each means.

use core::hint::select_unpredictable;

use super::{CheckMark, origins::Mover};
use crate::types::{Bitboard, CastlingSide, File, PieceKind, Rank, Square};

/// The grammar of everyday SAN, from which both fast readers build their tables.
///
/// `P` is a piece, `p` a promotion's piece, `f` a file, `r` a rank, `e` an end rank and `h` a file or a
/// rank. Each shape also occurs with a check mark.
pub(super) const SHAPES: [&[u8]; 10] = [
    b"fr", b"fxfr", b"fe=p", b"fxfe=p", b"Pfr", b"Pxfr", b"Phfr", b"Phxfr", b"O-O", b"O-O-O",
];

/// The bytes that a shape's `symbol` stands for.
pub(super) const fn bytes_of(symbol: &'static u8) -> &'static [u8] {
    match symbol {
        b'P' => b"NBRQK",
        b'p' => b"NBRQ",
        b'f' => b"abcdefgh",
        b'r' => b"12345678",
        b'e' => b"18",
        b'h' => b"abcdefgh12345678",
        _ => core::slice::from_ref(symbol),
    }
}

/// A token of up to seven bytes.
#[derive(Clone, Copy)]
pub(super) struct Word {
    /// All but the check mark, [aligned](align).
    body: u64,
    last_byte: u8,
}

/// What the bytes before the target square say.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// The body of a token with this prefix and the target a1, less [`A1`].
    key: u64,
    /// The file or rank that it names, or all squares.
    pub(super) origins: Bitboard,
    /// All squares if it has a capture mark, else none.
    pub(super) if_capture: Bitboard,
    pub(super) kind: PieceKind,
    pub(super) mover: Mover,
    /// Whether a piece's letter is followed by a file or rank.
    pub(super) disambiguates: bool,
}

const TARGET_SHIFT: u32 = 48;
/// A body's target less this is a file and a rank, which fit in [`TARGET_BITS`].
const A1: u64 = (u16::from_le_bytes(*b"a1") as u64) << TARGET_SHIFT;
const TARGET_BITS: u64 = 0x0707 << TARGET_SHIFT;

const SLOT_BITS: u32 = 9;
/// Found by trying random numbers until no two prefixes shared a slot.
const MULTIPLIER: u64 = 0xb3_2328_2d52;

/// The first `len` bytes of `word`, moved up to its top. A set bit below them marks their start, so
/// that a NUL byte is not taken for padding.
#[inline(always)]
const fn align(word: u64, len: usize) -> u64 {
    (word << 1 | 1) << (63 - 8 * len)
}

#[inline(always)]
const fn slot(key: u64) -> usize {
    (key.wrapping_mul(MULTIPLIER) >> (64 - SLOT_BITS)) as usize
}

static PREFIXES: [Prefix; 1 << SLOT_BITS] = {
    // A spare slot holds the empty prefix, whose key hashes elsewhere and so never matches there.
    let spare = Prefix::new(0, 0);
    let mut table = [spare; 1 << SLOT_BITS];
    let mut shape = 0;
    while shape < SHAPES.len() {
        if let [symbols @ .., b'f', b'r'] = SHAPES[shape] {
            let mut number = 0;
            while let Some(text) = spelling(symbols, number) {
                let prefix = Prefix::new(text, symbols.len());
                let entry = &mut table[slot(prefix.key)];
                assert!(entry.key == spare.key, "two prefixes share a slot");
                assert!(text == 0 || slot(prefix.key) != slot(spare.key));
                *entry = prefix;
                number += 1;
            }
        }
        shape += 1;
    }
    table
};

/// Spelling number `number` of `symbols` as a little-endian word, if there are so many.
const fn spelling(symbols: &'static [u8], mut number: usize) -> Option<u64> {
    let (mut text, mut place) = (0, 0);
    while place < symbols.len() {
        let bytes = bytes_of(&symbols[place]);
        text |= (bytes[number % bytes.len()] as u64) << (8 * place);
        number /= bytes.len();
        place += 1;
    }
    if number == 0 { Some(text) } else { None }
}

impl Prefix {
    const fn new(text: u64, len: usize) -> Self {
        let (mut kind, mut origins, mut captures) = (PieceKind::Pawn, Bitboard::FULL, false);
        let mut place = 0;
        while place < len {
            match text.to_le_bytes()[place] {
                b'x' => captures = true,
                file @ b'a'..=b'h' => {
                    origins = Bitboard::file(File::wrapping((file - b'a') as usize))
                }
                rank @ b'1'..=b'8' => {
                    origins = Bitboard::rank(Rank::wrapping((rank - b'1') as usize))
                }
                letter => kind = PieceKind::from_char(letter as char).unwrap(),
            }
            place += 1;
        }
        Self {
            key: align(text, len + 2),
            origins,
            if_capture: Bitboard::FULL.when(captures),
            kind,
            mover: Mover::new(kind, captures),
            disambiguates: len - captures as usize == 2,
        }
    }
}

impl Word {
    /// The first `len` bytes of the little-endian `word`, unless they are too many.
    #[inline(always)]
    pub(super) fn new(word: u64, len: usize) -> Option<Self> {
        let text = (len < 8).then(|| align(word, len))?;
        let word = Self {
            body: text,
            last_byte: (text >> 56) as u8,
        };
        let body = select_unpredictable(word.has_mark(), text << 8, text);
        Some(Self { body, ..word })
    }

    /// Whether it ends in `+` or `#`, which differ in one bit.
    #[inline(always)]
    pub(super) fn has_mark(self) -> bool {
        self.last_byte | (b'+' ^ b'#') == b'+'
    }

    pub(super) fn mark(self) -> Option<CheckMark> {
        CheckMark::from_byte(self.last_byte)
    }

    /// The prefix and the target, if the body is made of those.
    #[inline(always)]
    pub(super) fn split(self) -> Option<(&'static Prefix, Square)> {
        // Any other two bytes than a square leave bits in the key that no prefix has.
        let rest = self.body.wrapping_sub(A1);
        let key = rest & !TARGET_BITS;
        let prefix = &PREFIXES[slot(key)];
        let target = (rest >> TARGET_SHIFT) as usize;
        (prefix.key == key).then_some((prefix, Square::wrapping(target | target >> 5)))
    }

    pub(super) fn castling_side(self) -> Option<CastlingSide> {
        const KINGSIDE: u64 = align(u64::from_le_bytes(*b"O-O     "), 3);
        const QUEENSIDE: u64 = align(u64::from_le_bytes(*b"O-O-O   "), 5);
        match self.body {
            KINGSIDE => Some(CastlingSide::Kingside),
            QUEENSIDE => Some(CastlingSide::Queenside),
            _ => None,
        }
    }

    /// The word without a final `=Q` or the like, and the piece that this names.
    pub(super) fn without_promotion(self) -> (Self, Option<PieceKind>) {
        match self.body.to_le_bytes() {
            [.., b'=', letter] if bytes_of(&b'p').contains(&letter) => {
                let body = self.body << 16;
                (Self { body, ..self }, PieceKind::from_char(letter.into()))
            }
            _ => (self, None),
        }
    }
}
