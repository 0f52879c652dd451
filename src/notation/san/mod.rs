//! Standard algebraic notation.

mod error;
mod origins;
mod parse;
mod plain;
mod repairs;
mod resolve;
#[cfg(feature = "alloc")]
mod token;
mod word;
mod write;

pub use error::{Candidates, SanError};
#[cfg(feature = "variant")]
pub(crate) use plain::PlainSan;
pub use repairs::SanRepairs;
#[cfg(feature = "alloc")]
pub(crate) use write::numbered_line;

use core::fmt;

use crate::{
    notation::Language,
    simd::ascii_str,
    types::{Bitboard, CastlingSide, File, PieceKind, Rank, Square},
};

/// A move in standard algebraic notation, such as `Nbd2`, `exd8=Q+` or crazyhouse's `N@f3`, apart from any position.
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
    const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            b'+' => Some(Self::Check),
            b'#' => Some(Self::Mate),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Body {
    Castling(CastlingSide),
    Drop(PieceKind, Square),
    /// A pawn's capture that names two files and no rank: `exd`.
    Files {
        from: File,
        to: File,
        promotion: Option<PieceKind>,
    },
    Normal(Parts),
}

/// What is written of a move to a square. Only a pawn's move, or one of no stated kind, has a promotion.
#[derive(Clone, Copy)]
struct Parts {
    /// Unknown in coordinate notation, where `g1f3` moves whatever stands on g1.
    kind: Option<PieceKind>,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    captures: bool,
    to: Square,
    promotion: Option<PieceKind>,
}

impl Parts {
    /// The origins that the notation allows. A pawn with no file named stays on its own, unless it captures.
    fn origins(&self) -> Bitboard {
        let (is_pawn, own) = (
            self.kind == Some(PieceKind::Pawn),
            Bitboard::file(self.to.file()),
        );
        let files = match self.from_file {
            Some(file) => Bitboard::file(file),
            None if !is_pawn => Bitboard::FULL,
            None if self.captures => own.offset(-1, 0) | own.offset(1, 0),
            None => own,
        };
        files & self.from_rank.map_or(Bitboard::FULL, Bitboard::rank)
    }

    /// Whether this is like `Pxd5`.
    fn lacks_pawn_file(&self) -> bool {
        self.kind == Some(PieceKind::Pawn) && self.captures && self.from_file.is_none()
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

    #[inline(always)]
    fn push_promotion(&mut self, promotion: Option<PieceKind>) {
        if let Some(kind) = promotion {
            self.push(b'=');
            self.push(kind.to_char() as u8);
        }
    }
}

impl San {
    #[inline(always)]
    fn new(body: Body, check: Option<CheckMark>) -> Self {
        let mut text = Spelling::default();
        match body {
            Body::Castling(CastlingSide::Kingside) => {
                b"O-O".iter().for_each(|&byte| text.push(byte))
            }
            Body::Castling(CastlingSide::Queenside) => {
                b"O-O-O".iter().for_each(|&byte| text.push(byte))
            }
            // With the letter even for a pawn, as Lichess writes it.
            Body::Drop(kind, to) => {
                text.push(kind.to_char() as u8);
                text.push(b'@');
                text.push_square(to);
            }
            Body::Files {
                from,
                to,
                promotion,
            } => {
                text.push(from.to_char() as u8);
                text.push(b'x');
                text.push(to.to_char() as u8);
                text.push_promotion(promotion);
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
                text.push_promotion(parts.promotion);
            }
        }
        if let Some(mark) = check {
            text.push(b"+#"[mark as usize]);
        }
        Self::spelt(text.word)
    }

    /// As [`new`](Self::new), for a body that was read and so need not be standard.
    #[inline]
    fn written(body: Body, check: Option<CheckMark>) -> Self {
        let san = Self::new(body, check);
        match body {
            // No move begins with its capture mark.
            Body::Normal(parts) if parts.lacks_pawn_file() => {
                Self::spelt(u64::from_le_bytes(san.text) << 8 | u64::from(b'P'))
            }
            _ => san,
        }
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
    fn body(&self) -> Body {
        match self.text {
            [b'O', b'-', b'O', b'-', ..] => return Body::Castling(CastlingSide::Queenside),
            [b'O', ..] => return Body::Castling(CastlingSide::Kingside),
            _ => {}
        }
        let (mut letter, mut promotion, mut captures) = (None, None, false);
        let (mut from_file, mut from_rank, mut file, mut rank) = (None, None, None, None);
        for c in self
            .text
            .into_iter()
            .take_while(|&byte| byte != 0)
            .map(char::from)
        {
            match c {
                'a'..='h' => (from_file, file) = (file, File::from_char(c)),
                '1'..='8' => (from_rank, rank) = (rank, Rank::from_char(c)),
                'x' => captures = true,
                'A'..='Z' if file.is_none() => letter = PieceKind::from_char(c),
                'A'..='Z' => promotion = PieceKind::from_char(c),
                _ => {}
            }
        }
        let kind = letter.or(from_rank.is_none().then_some(PieceKind::Pawn));
        let to = Square::new(file.unwrap_or(File::A), rank.unwrap_or(Rank::First));
        match (kind, from_file, rank) {
            (Some(kind), ..) if self.is_drop() => return Body::Drop(kind, to),
            (_, Some(from), None) => {
                return Body::Files {
                    from,
                    to: to.file(),
                    promotion,
                };
            }
            _ => {}
        }
        Body::Normal(Parts {
            kind,
            from_file,
            from_rank,
            captures,
            to,
            promotion,
        })
    }

    /// The kind of piece that moves or is dropped: the king in castling, and unknown in coordinate notation such as `g1f3`.
    ///
    /// ```
    /// use skaki::{PieceKind, San, Square};
    ///
    /// let san: San = "exd8=N+".parse()?;
    /// assert_eq!(san.piece_kind(), Some(PieceKind::Pawn));
    /// assert_eq!((san.target(), san.promotion()), (Some(Square::D8), Some(PieceKind::Knight)));
    /// assert_eq!(san.castling_side(), None);
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    #[doc(alias = "role")]
    #[must_use]
    pub fn piece_kind(&self) -> Option<PieceKind> {
        match self.body() {
            Body::Castling(_) => Some(PieceKind::King),
            Body::Drop(kind, _) => Some(kind),
            Body::Files { .. } => Some(PieceKind::Pawn),
            Body::Normal(parts) => parts.kind.or(parts.promotion.map(|_| PieceKind::Pawn)),
        }
    }

    /// The square that the piece goes to. Castling names none, nor does a capture such as `exd`.
    #[must_use]
    pub fn target(&self) -> Option<Square> {
        match self.body() {
            Body::Castling(_) | Body::Files { .. } => None,
            Body::Drop(_, to) | Body::Normal(Parts { to, .. }) => Some(to),
        }
    }

    /// What the pawn becomes.
    #[must_use]
    pub fn promotion(&self) -> Option<PieceKind> {
        match self.body() {
            Body::Files { promotion, .. } | Body::Normal(Parts { promotion, .. }) => promotion,
            _ => None,
        }
    }

    /// Which way the king castles, if this is `O-O` or `O-O-O`.
    #[must_use]
    pub fn castling_side(&self) -> Option<CastlingSide> {
        match self.body() {
            Body::Castling(side) => Some(side),
            _ => None,
        }
    }

    /// Whether this is a drop of crazyhouse, such as `N@f3`.
    #[inline]
    #[must_use]
    pub const fn is_drop(&self) -> bool {
        self.text[1] == b'@'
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
