use super::place::Origin;
use crate::{
    notation::{FenReader, Language},
    pgn::values::Charset,
};

/// Bounds on one game, far above real use, so that hostile input cannot take all memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) game_bytes: usize,
    pub(super) variation_depth: usize,
    pub(super) warnings: usize,
}

impl Limits {
    /// 128 MiB a game, variations 10,000 deep, and 1,000 warnings a game.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            game_bytes: 128 << 20,
            variation_depth: 10_000,
            warnings: 1_000,
        }
    }

    /// The most bytes in a game, with any text after it. UTF-16 and named encodings count as the UTF-8
    /// that they become.
    #[must_use]
    pub const fn game_bytes(self, game_bytes: usize) -> Self {
        Self { game_bytes, ..self }
    }

    /// How deep variations may nest.
    #[must_use]
    pub const fn variation_depth(self, variation_depth: usize) -> Self {
        Self {
            variation_depth,
            ..self
        }
    }

    /// How many warnings a game lists. One more then says that there were others; the game is still read.
    #[must_use]
    pub const fn warnings(self, warnings: usize) -> Self {
        Self { warnings, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

/// How much a reader minds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Care {
    #[default]
    Forgiving,
    Proofreading,
    Strict,
}

/// Options for reading PGN, and the ways to start.
///
/// ```
/// use skaki::pgn::{Limits, Reader};
///
/// let text = b"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 *";
/// assert!(Reader::new().games(text).all(|game| game.is_ok()));
/// assert!(Reader::new().strict().games(text).all(|game| game.is_err()));
/// assert!(Reader::new().limits(Limits::new().game_bytes(20)).games(text).all(|game| game.is_err()));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub(super) care: Care,
    pub(super) limits: Limits,
    pub(super) origin: Origin,
    pub(super) language: Language,
    pub(super) charset: Option<Charset>,
    pub(super) is_chess960: bool,
}

impl Reader {
    /// A forgiving reader with the default limits.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes only what the PGN standard allows: each repair is an error instead of a warning.
    #[must_use]
    pub fn strict(self) -> Self {
        Self {
            care: Care::Strict,
            ..self
        }
    }

    /// Makes a [`Replay`](super::Replay) also warn of what does not affect the moves: wrong move
    /// numbers, wrong or missing check marks, needless origins as in `Ngf3`, and repeated tags.
    /// That takes time; trees and strict readers always do it.
    #[must_use]
    pub fn proofreading(self) -> Self {
        Self {
            care: self.care.max(Care::Proofreading),
            ..self
        }
    }

    /// Reads moves with the letters of `language`, which is never guessed.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Reads all input in `charset`, unless it starts with a byte order mark. Without this, UTF-16 is
    /// known by its first bytes, and each game of other input is UTF-8 or else Windows-1252.
    ///
    /// ```
    /// use skaki::pgn::Reader;
    ///
    /// let reader = Reader::new().charset("windows-1251".parse()?);
    /// let game = reader.stream(b"[White \"\xd2\xe0\xeb\xfc\"] *").next().unwrap();
    /// assert_eq!(game.tag("White").unwrap(), "Таль");
    /// # Ok::<(), skaki::ParseValueError>(())
    /// ```
    #[must_use]
    #[doc(alias = "encoding")]
    pub fn charset(self, charset: Charset) -> Self {
        Self {
            charset: Some(charset),
            ..self
        }
    }

    /// Reads each `FEN` tag as Chess960, for a file that has no `Variant` tags to say so: `KQkq` then
    /// names the outermost rooks wherever they stand.
    #[must_use]
    pub fn chess960(self) -> Self {
        Self {
            is_chess960: true,
            ..self
        }
    }

    /// Sets the limits.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Counts places from `origin`, for input that is a later piece of a file.
    #[must_use]
    pub fn starting_at(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    pub(super) fn fen_reader(&self) -> FenReader {
        if self.is_chess960 {
            FenReader::forgiving().chess960()
        } else {
            FenReader::forgiving()
        }
    }
}
