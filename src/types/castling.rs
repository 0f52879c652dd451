use core::fmt;

use super::{Bitboard, Color, File, Square};

/// Which way a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CastlingSide {
    /// `O-O`, with the rook on the king's h-side.
    Kingside,
    /// `O-O-O`, with the rook on the king's a-side.
    Queenside,
}

impl CastlingSide {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// Where `color`'s king stands after castling, in Chess960 too.
    #[inline]
    #[must_use]
    pub const fn king_destination(self, color: Color) -> Square {
        Square::new(self.choose(File::G, File::C), color.back_rank())
    }

    /// Where `color`'s rook stands after castling, in Chess960 too.
    #[inline]
    #[must_use]
    pub const fn rook_destination(self, color: Color) -> Square {
        Square::new(self.choose(File::F, File::D), color.back_rank())
    }

    /// Where `color`'s rook starts in standard chess.
    #[inline]
    pub(crate) const fn corner(self, color: Color) -> Square {
        Square::new(self.choose(File::H, File::A), color.back_rank())
    }

    /// The side of `king` on which `rook` stands.
    #[inline]
    pub(crate) const fn of(king: Square, rook: Square) -> Self {
        if rook.index() > king.index() {
            Self::Kingside
        } else {
            Self::Queenside
        }
    }

    /// The squares on this side of `king`, along its rank.
    #[inline]
    pub(crate) const fn wing(self, king: Square) -> Bitboard {
        let rank = Bitboard::rank(king.rank()).bits();
        let below = king.bitboard().bits() - 1;
        Bitboard::new(match self {
            Self::Kingside => rank & (!below << 1),
            Self::Queenside => rank & below,
        })
    }

    /// Whether a king and rook stand where standard chess starts them.
    #[inline]
    pub(crate) fn is_standard(king: Square, rook: Square) -> bool {
        king.file() == File::E && matches!(rook.file(), File::A | File::H)
    }

    #[inline]
    const fn choose(self, kingside: File, queenside: File) -> File {
        match self {
            Self::Kingside => kingside,
            Self::Queenside => queenside,
        }
    }
}

/// Writes `kingside` or `queenside`.
impl fmt::Display for CastlingSide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what it prints, in either case.
impl core::str::FromStr for CastlingSide {
    type Err = crate::ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (Self::ALL.into_iter())
            .find(|value| text.eq_ignore_ascii_case(value.name()))
            .ok_or(Self::Err::expected("kingside or queenside"))
    }
}

impl CastlingSide {
    const fn name(self) -> &'static str {
        ["kingside", "queenside"][self as usize]
    }
}

bitflags::bitflags! {
    /// The rooks that may still castle, named by their squares so that Chess960 needs nothing more.
    ///
    /// ```
    /// use skaki::{CastlingRights, Color, Square};
    ///
    /// let rights = CastlingRights::STANDARD - CastlingRights::WHITE_A;
    /// assert_eq!(rights.of(Color::White).rooks(), Square::H1.bitboard());
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct CastlingRights: u16 {
        /// White may castle with the rook on a1.
        const WHITE_A = 1 << 8;
        /// White may castle with the rook on b1.
        const WHITE_B = 1 << 9;
        /// White may castle with the rook on c1.
        const WHITE_C = 1 << 10;
        /// White may castle with the rook on d1.
        const WHITE_D = 1 << 11;
        /// White may castle with the rook on e1.
        const WHITE_E = 1 << 12;
        /// White may castle with the rook on f1.
        const WHITE_F = 1 << 13;
        /// White may castle with the rook on g1.
        const WHITE_G = 1 << 14;
        /// White may castle with the rook on h1.
        const WHITE_H = 1 << 15;
        /// Black may castle with the rook on a8.
        const BLACK_A = 1 << 0;
        /// Black may castle with the rook on b8.
        const BLACK_B = 1 << 1;
        /// Black may castle with the rook on c8.
        const BLACK_C = 1 << 2;
        /// Black may castle with the rook on d8.
        const BLACK_D = 1 << 3;
        /// Black may castle with the rook on e8.
        const BLACK_E = 1 << 4;
        /// Black may castle with the rook on f8.
        const BLACK_F = 1 << 5;
        /// Black may castle with the rook on g8.
        const BLACK_G = 1 << 6;
        /// Black may castle with the rook on h8.
        const BLACK_H = 1 << 7;
    }
}

// The bits are those of a bitboard rotated by one rank, which brings the two back ranks together.
impl CastlingRights {
    /// The four rights of the standard starting position.
    pub const STANDARD: Self = Self::from_rooks(Bitboard::CORNERS);

    /// The rights of the rooks on these squares. Only the first and eighth ranks can hold any.
    #[inline]
    #[must_use]
    pub const fn from_rooks(rooks: Bitboard) -> Self {
        Self::from_bits_retain(rooks.bits().rotate_left(8) as u16)
    }

    /// The squares of the rooks that hold these rights.
    #[inline]
    #[must_use]
    pub const fn rooks(self) -> Bitboard {
        Bitboard::new((self.bits() as u64).rotate_right(8))
    }

    /// Only `color`'s rights.
    #[inline]
    #[must_use]
    pub const fn of(self, color: Color) -> Self {
        Self::from_bits_retain(self.bits() & (0xff00 >> (8 * color.index())))
    }
}
