use core::fmt;

use crate::{
    notation::Language,
    simd::ascii_str,
    types::{Bitboard, CastlingSide, File, PieceKind, Rank, Square},
};

/// A move in standard algebraic notation, such as `Nbd2` or `exd8=Q+`, apart from any position.
///
/// [`Board::san`](crate::Board::san) writes one, and [`resolve`](Self::resolve) finds the move that one names.
/// `FromStr` is [forgiving](Self::parse_forgiving). Two are equal if they print alike.
///
/// ```
/// use skaki::{Board, San};
///
/// let board = Board::default();
/// let mv = "♘g1-f3".parse::<San>()?.resolve(&board)?;
/// assert_eq!(board.san(mv).as_str(), "Nf3");
/// # Ok::<(), skaki::notation::SanError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct San {
    /// The English spelling, padded with zeros. It says all that the move's parts do, and a reader
    /// that has checked a clean token need not take it apart.
    text: [u8; 8],
}

/// The mark at the end of a checking move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CheckMark {
    /// `+`
    Check,
    /// `#`
    Mate,
}

impl CheckMark {
    #[inline]
    pub(super) const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            b'+' => Some(Self::Check),
            b'#' => Some(Self::Mate),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Body {
    Castling(CastlingSide),
    Normal(Parts),
}

/// What is written of a move other than castling. Only a pawn's move, or one of no stated kind, has a promotion.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    /// Unknown in coordinate notation, where `g1f3` moves whatever stands on g1.
    pub(super) kind: Option<PieceKind>,
    pub(super) from_file: Option<File>,
    pub(super) from_rank: Option<Rank>,
    pub(super) captures: bool,
    pub(super) to: Square,
    pub(super) promotion: Option<PieceKind>,
}

impl Parts {
    /// The origins that the notation allows. A pawn with no file named stays on its own.
    pub(super) fn origins(&self) -> Bitboard {
        let file = self
            .from_file
            .or((self.kind == Some(PieceKind::Pawn)).then(|| self.to.file()));
        file.map_or(Bitboard::FULL, Bitboard::file)
            & self.from_rank.map_or(Bitboard::FULL, Bitboard::rank)
    }
}

/// Up to eight bytes, gathered in a register without branches.
#[derive(Default)]
struct Spelling {
    word: u64,
    bits: u32,
}

impl Spelling {
    /// Appends `byte` unless it is zero.
    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.word |= u64::from(byte).wrapping_shl(self.bits);
        self.bits += 8 * u32::from(byte != 0);
    }

    #[inline(always)]
    fn push_square(&mut self, square: Square) {
        self.word |= u64::from(u16::from_le_bytes(square.to_ascii())).wrapping_shl(self.bits);
        self.bits += 16;
    }
}

impl San {
    #[inline(always)]
    pub(super) fn new(body: Body, check: Option<CheckMark>) -> Self {
        let mut text = Spelling::default();
        match body {
            Body::Castling(CastlingSide::Kingside) => {
                b"O-O".iter().for_each(|&byte| text.push(byte))
            }
            Body::Castling(CastlingSide::Queenside) => {
                b"O-O-O".iter().for_each(|&byte| text.push(byte))
            }
            Body::Normal(parts) => {
                text.push(parts.kind.map_or(0, |kind| b"\0NBRQK"[kind.index()]));
                // Without its letter, a pawn's whole origin would stand for any piece.
                if parts.from_rank.is_some()
                    && parts.kind == Some(PieceKind::Pawn)
                    && parts.promotion.is_none()
                {
                    text.push(b'P');
                }
                text.push(parts.from_file.map_or(0, |file| file.to_char() as u8));
                if let Some(rank) = parts.from_rank {
                    text.push(rank.to_char() as u8);
                }
                text.push(b'x' * u8::from(parts.captures));
                text.push_square(parts.to);
                if let Some(kind) = parts.promotion {
                    text.push(b'=');
                    text.push(kind.to_char() as u8);
                }
            }
        }
        if let Some(mark) = check {
            text.push(b"+#"[mark as usize]);
        }
        Self::spelt(text.word)
    }

    /// `text` is a spelling that [`new`](Self::new) would give, as a little-endian word.
    #[inline(always)]
    pub(crate) const fn spelt(text: u64) -> Self {
        Self {
            text: text.to_le_bytes(),
        }
    }

    /// The spelling as a little-endian word, padded with zeros.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) const fn to_word(self) -> u64 {
        u64::from_le_bytes(self.text)
    }

    /// The parts that were spelt.
    pub(super) fn body(&self) -> Body {
        match self.text {
            [b'O', b'-', b'O', b'-', ..] => return Body::Castling(CastlingSide::Queenside),
            [b'O', ..] => return Body::Castling(CastlingSide::Kingside),
            _ => {}
        }
        let (mut letter, mut promotion, mut captures) = (None, None, false);
        let (mut from_file, mut from_rank, mut file, mut rank) = (None, None, None, None);
        for c in self.text.map(char::from) {
            match c {
                'a'..='h' => (from_file, file) = (file, File::from_char(c)),
                '1'..='8' => (from_rank, rank) = (rank, Rank::from_char(c)),
                'x' => captures = true,
                'A'..='Z' if file.is_none() => letter = PieceKind::from_char(c),
                'A'..='Z' => promotion = PieceKind::from_char(c),
                _ => {}
            }
        }
        Body::Normal(Parts {
            kind: letter.or(from_rank.is_none().then_some(PieceKind::Pawn)),
            from_file,
            from_rank,
            captures,
            to: Square::new(file.unwrap_or(File::A), rank.unwrap_or(Rank::First)),
            promotion,
        })
    }

    /// The notation in standard English spelling.
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> &str {
        let padding = u64::from_le_bytes(self.text).leading_zeros() / 8;
        ascii_str(&self.text, 8 - padding as usize)
    }

    /// The notation with the letters of `language`. Captures, checks and castling are marked as in English.
    ///
    /// ```
    /// use skaki::{San, notation::Language};
    ///
    /// let san: San = "Kxe2".parse()?;
    /// assert_eq!(san.in_language(Language::RUSSIAN).to_string(), "Крxe2");
    /// assert_eq!(san.in_language(Language::FIGURINES).to_string(), "♔xe2");
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    #[must_use]
    pub fn in_language(&self, language: Language) -> impl fmt::Display + use<> {
        language.translate(self.text)
    }

    /// The same move with `mark` in place of any that it has.
    #[inline]
    pub(crate) fn with_check_mark(self, mark: CheckMark) -> Self {
        let place = self.as_str().len() - usize::from(self.check_mark().is_some());
        let mut text = self.text;
        // Eight bytes hold the longest move with its mark.
        text[place % 8] = b"+#"[mark as usize];
        Self { text }
    }

    /// The `+` or `#` at the end.
    #[inline]
    #[must_use]
    pub const fn check_mark(&self) -> Option<CheckMark> {
        let word = u64::from_le_bytes(self.text);
        CheckMark::from_byte((word >> ((word | 1).ilog2() & !7)) as u8)
    }
}

impl PartialEq<&str> for San {
    #[inline]
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl AsRef<str> for San {
    #[inline]
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "San({self})")
    }
}
