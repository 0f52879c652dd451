use core::{fmt, ops::Not, str::FromStr};

use super::{ParseValueError, Rank, numbered_enum};

numbered_enum! {
    /// One of the two sides. `!color` is the other.
    Color[2] {
        /// The side that moves first.
        White,
        /// The side that moves second.
        Black,
    }
}

impl Color {
    /// The other side: `!self`, usable in constants.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        Self::wrapping(self.index() ^ 1)
    }

    /// The rank on which this side's king starts.
    #[inline]
    #[must_use]
    pub const fn back_rank(self) -> Rank {
        Rank::First.relative_to(self)
    }

    /// What a pawn's step adds to a square's index.
    #[inline]
    pub(crate) const fn forward(self) -> i8 {
        8 - 16 * self as i8
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.opponent()
    }
}

/// Writes `white` or `black`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["white", "black"][self.index()])
    }
}

/// Reads `white`, `black`, `w` or `b`, in either case.
impl FromStr for Color {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &str| text.eq_ignore_ascii_case(name);
        if is("white") || is("w") {
            Ok(Self::White)
        } else if is("black") || is("b") {
            Ok(Self::Black)
        } else {
            Err(ParseValueError::expected("a colour, white or black"))
        }
    }
}
