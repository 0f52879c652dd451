//! The small values that everything else is made of.

mod bitboard;
mod by_color;
mod castling;
mod chess_move;
mod color;
mod coordinates;
#[cfg(feature = "variant")]
mod ending;
mod game_result;
#[cfg(feature = "alloc")]
mod marks;
mod piece;
mod score;
mod square;
mod status;

pub use bitboard::{Bitboard, Squares};
pub use by_color::ByColor;
pub use castling::{CastlingRights, CastlingSide};
pub use chess_move::Move;
pub(crate) use chess_move::{MoveTag, write_uci};
pub use color::Color;
pub use coordinates::{File, Rank};
#[cfg(feature = "variant")]
pub use ending::Ending;
pub use game_result::GameResult;
#[cfg(feature = "alloc")]
pub use marks::{Arrow, Highlight, MarkColor};
pub use piece::{Piece, PieceKind};
pub use score::Score;
pub use square::Square;
#[cfg(feature = "alloc")]
pub(crate) use status::SEVENTY_FIVE_MOVES;
pub use status::Status;

use core::fmt;

/// Declares a fieldless enum that is numbered from zero, with its conversions to and from numbers.
macro_rules! numbered_enum {
    ($(#[$meta:meta])* $name:ident[$count:literal] { $($(#[$doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum $name {
            $($(#[$doc])* $variant),*
        }

        impl $name {
            /// Every value, in the order of [`index`](Self::index).
            pub const ALL: [Self; $count] = [$(Self::$variant),*];

            /// The value's place in [`ALL`](Self::ALL), for indexing tables.
            #[inline]
            #[must_use]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// The value at `index` in [`ALL`](Self::ALL), if there is one.
            #[inline]
            #[must_use]
            #[allow(non_upper_case_globals)]
            pub const fn from_index(index: usize) -> Option<Self> {
                // Unlike a lookup in `ALL`, this match compiles to nothing but the range check.
                $(const $variant: usize = $name::$variant as usize;)*
                match index {
                    $($variant => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// The value at `index` modulo the number of values.
            #[inline]
            pub(crate) const fn wrapping(index: usize) -> Self {
                match Self::from_index(index % $count) {
                    Some(value) => value,
                    None => Self::ALL[0],
                }
            }
        }
    };
}
use numbered_enum;

/// Text does not spell the small value (a square, a piece, a result...) that it was parsed as.
///
/// ```
/// let error = "i9".parse::<skaki::Square>().unwrap_err();
/// assert_eq!(error.to_string(), "expected a square from a1 to h8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseValueError {
    expected: &'static str,
}

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl core::error::Error for ParseValueError {}

impl ParseValueError {
    pub(crate) const fn expected(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// Parses a text of exactly one character.
fn parse_char<T>(
    text: &str,
    from_char: fn(char) -> Option<T>,
    expected: &'static str,
) -> Result<T, ParseValueError> {
    let value = text.parse().ok().and_then(from_char);
    value.ok_or(ParseValueError::expected(expected))
}
