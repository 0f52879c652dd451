use core::{fmt, str::FromStr};

use super::{Color, ParseValueError, numbered_enum, parse_char};

numbered_enum! {
    /// A column of the board.
    File[8] {
        /// The a-file.
        A,
        /// The b-file.
        B,
        /// The c-file.
        C,
        /// The d-file.
        D,
        /// The e-file.
        E,
        /// The f-file.
        F,
        /// The g-file.
        G,
        /// The h-file.
        H,
    }
}

numbered_enum! {
    /// A row of the board, counted from White's side.
    Rank[8] {
        /// Rank 1.
        First,
        /// Rank 2.
        Second,
        /// Rank 3.
        Third,
        /// Rank 4.
        Fourth,
        /// Rank 5.
        Fifth,
        /// Rank 6.
        Sixth,
        /// Rank 7.
        Seventh,
        /// Rank 8.
        Eighth,
    }
}

macro_rules! coordinate {
    ($name:ident, $first:literal, $expected:literal) => {
        impl $name {
            /// The character that names it in algebraic notation.
            #[inline]
            #[must_use]
            pub const fn to_char(self) -> char {
                ($first + self as u8) as char
            }

            /// The inverse of [`to_char`](Self::to_char).
            #[inline]
            #[must_use]
            pub const fn from_char(name: char) -> Option<Self> {
                Self::from_index((name as usize).wrapping_sub($first as usize))
            }

            /// The one `steps` further on, or back if negative, unless that is off the board.
            #[inline]
            #[must_use]
            pub const fn offset(self, steps: i32) -> Option<Self> {
                Self::from_index((self as i32).wrapping_add(steps) as usize)
            }

            /// The number of steps between the two.
            #[inline]
            #[must_use]
            pub const fn distance(self, other: Self) -> u32 {
                (self as u32).abs_diff(other as u32)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.to_char().fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseValueError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                parse_char(text, Self::from_char, $expected)
            }
        }
    };
}

coordinate!(File, b'a', "a file from a to h");
coordinate!(Rank, b'1', "a rank from 1 to 8");

impl Rank {
    /// This rank counted from `color`'s side: Black's second rank is the seventh.
    #[inline]
    #[must_use]
    pub const fn relative_to(self, color: Color) -> Self {
        Self::wrapping(self.index() ^ (7 * color.index()))
    }
}
