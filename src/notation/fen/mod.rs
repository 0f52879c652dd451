//! Forsyth-Edwards notation.

mod castling;
mod error;
mod extras;
mod fields;
mod placement;
mod reader;
mod repairs;
mod rows;
mod standard;
mod writer;

use core::{
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
};

use arrayvec::ArrayString;
pub use error::{FenError, FenErrorKind, FenField};
#[cfg(feature = "alloc")]
pub(super) use extras::is_check_count;
pub use reader::FenReader;
pub use repairs::FenRepairs;
pub use writer::{CastlingStyle, EnPassantStyle, FenWriter};

use crate::{board::Pocket, simd::ascii_str};

/// The longest FEN of standard chess has 71 bytes of placement and 34 more; the rest is room for whole-word writes.
const CAPACITY: usize = 128;
/// With a mark on each square, two full pockets, their brackets, and the checks.
const CAPACITY_WITH_EXTRAS: usize = 105 + 64 + 2 * Pocket::MAX_LEN + 2 + 5;

/// What a FEN is read as, which decides the extras and the castling rights that it may have.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "variant"), allow(dead_code))]
pub(crate) enum Purpose {
    /// It keeps whatever its text claims. The others keep only the rights that their pieces can hold.
    Setup,
    Board,
    Crazyhouse,
    ThreeCheck,
    /// Lichess keeps the castling letters of a side whose king has exploded.
    Atomic,
    /// Castling letters are dropped.
    NoCastling,
}

/// A written FEN, on the stack. It dereferences to `str`.
#[derive(Clone, Copy)]
pub struct Fen(Text);

/// Standard chess neither clears nor checks the room that only variants need.
#[derive(Clone, Copy)]
enum Text {
    Standard { bytes: [u8; CAPACITY], len: usize },
    WithExtras(ArrayString<CAPACITY_WITH_EXTRAS>),
}

impl Fen {
    /// The text.
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Text::Standard { bytes, len } => ascii_str(bytes, *len),
            Text::WithExtras(text) => text,
        }
    }

    /// The first field alone: where the pieces stand, with any pockets.
    ///
    /// ```
    /// let fen = skaki::Board::default().fen();
    /// assert_eq!(fen.placement(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
    /// assert_eq!(fen.without_counters(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
    /// ```
    #[doc(alias = "board_fen")]
    #[must_use]
    pub fn placement(&self) -> &str {
        self.first_fields(1)
    }

    /// The fields before the move counters, as EPD has them. In the default dialect, two positions of
    /// one variant are the [same position](crate::Board::same_position) exactly if this text is the same.
    #[doc(alias = "epd")]
    #[must_use]
    pub fn without_counters(&self) -> &str {
        let has_checks = matches!(self.0, Text::WithExtras(_))
            && self.split(' ').nth(4).is_some_and(extras::is_check_count);
        self.first_fields(4 + usize::from(has_checks))
    }

    fn first_fields(&self, count: usize) -> &str {
        let end = self.match_indices(' ').nth(count - 1);
        end.map_or(self, |(end, _)| &self[..end])
    }
}

impl Deref for Fen {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Fen {
    #[inline]
    fn as_ref(&self) -> &str {
        self
    }
}

impl PartialEq for Fen {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Fen {}

impl Hash for Fen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl PartialEq<&str> for Fen {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
