use core::{fmt, str::FromStr};

use super::{Bitboard, Color, File, ParseValueError, Rank, numbered_enum};

numbered_enum! {
    /// A square of the board, numbered from `A1` = 0 and `B1` = 1 to `H8` = 63.
    ///
    /// ```
    /// use skaki::{File, Rank, Square};
    ///
    /// assert_eq!("e4".parse(), Ok(Square::new(File::E, Rank::Fourth)));
    /// assert_eq!(Square::G1.offset(-1, 2), Some(Square::F3));
    /// ```
    #[allow(missing_docs)]
    Square[64] {
        A1, B1, C1, D1, E1, F1, G1, H1,
        A2, B2, C2, D2, E2, F2, G2, H2,
        A3, B3, C3, D3, E3, F3, G3, H3,
        A4, B4, C4, D4, E4, F4, G4, H4,
        A5, B5, C5, D5, E5, F5, G5, H5,
        A6, B6, C6, D6, E6, F6, G6, H6,
        A7, B7, C7, D7, E7, F7, G7, H7,
        A8, B8, C8, D8, E8, F8, G8, H8,
    }
}

impl Square {
    /// The square where a file and a rank cross.
    #[inline]
    #[must_use]
    pub const fn new(file: File, rank: Rank) -> Self {
        Self::wrapping(8 * rank.index() + file.index())
    }

    /// The square's file.
    #[inline]
    #[must_use]
    pub const fn file(self) -> File {
        File::wrapping(self.index())
    }

    /// The square's rank.
    #[inline]
    #[must_use]
    pub const fn rank(self) -> Rank {
        Rank::wrapping(self.index() / 8)
    }

    /// The set that holds only this square.
    #[inline]
    #[must_use]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard::new(1 << self.index())
    }

    /// The square so many files towards h and ranks towards 8, unless that is off the board.
    #[inline]
    #[must_use]
    pub const fn offset(self, files: i32, ranks: i32) -> Option<Self> {
        match (self.file().offset(files), self.rank().offset(ranks)) {
            (Some(file), Some(rank)) => Some(Self::new(file, rank)),
            _ => None,
        }
    }

    /// The number of king steps between the two squares.
    #[inline]
    #[must_use]
    pub const fn distance(self, other: Self) -> u32 {
        let files = self.file().distance(other.file());
        let ranks = self.rank().distance(other.rank());
        if files > ranks { files } else { ranks }
    }

    /// The reflection that swaps the first and eighth ranks.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self::wrapping(self.index() ^ 56)
    }

    /// The reflection that swaps the a- and h-files.
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self::wrapping(self.index() ^ 7)
    }

    /// This square for White, and the [`flipped`](Self::flipped) one for Black.
    #[inline]
    #[must_use]
    pub const fn relative_to(self, color: Color) -> Self {
        Self::wrapping(self.index() ^ (56 * color.index()))
    }

    /// Whether this is a light square, as h1 is.
    #[inline]
    #[must_use]
    pub const fn is_light(self) -> bool {
        Bitboard::LIGHT_SQUARES.contains(self)
    }

    /// The square whose index is `delta` higher, modulo 64.
    #[inline]
    pub(crate) const fn shifted(self, delta: i8) -> Self {
        Self::wrapping(self.index().wrapping_add(delta as usize))
    }

    /// The square that a file letter and a rank digit name.
    #[inline]
    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        match (File::from_char(file as char), Rank::from_char(rank as char)) {
            (Some(file), Some(rank)) => Some(Self::new(file, rank)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn to_ascii(self) -> [u8; 2] {
        [self.file().to_char() as u8, self.rank().to_char() as u8]
    }
}

/// Writes the name in lower case, such as `e4`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

/// Reads a name in either case.
impl FromStr for Square {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [file, rank] => Self::from_ascii(file.to_ascii_lowercase(), rank),
            _ => None,
        }
        .ok_or(ParseValueError::expected("a square from a1 to h8"))
    }
}
