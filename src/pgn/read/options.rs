use super::{Batch, Feed, Games, Splitter, Stream, batch};
use crate::{notation::Language, pgn::Origin};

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

    /// The most bytes in a game, with any text after it. UTF-16 counts as the UTF-8 that it becomes.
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

    /// Reads each game of `input` into a tree. A bad game is an `Err`, and the next one is still read.
    #[must_use]
    pub fn games<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Games<'a> {
        Games(self.stream(input))
    }

    /// Finds each game of `input`, and leaves it to the caller how much of it to read.
    #[must_use]
    pub fn stream<'a>(&self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Stream<'a> {
        Stream::new(self, input.as_ref())
    }

    /// As [`stream`](Self::stream), for input that arrives in chunks.
    #[must_use]
    pub fn feed(&self) -> Feed {
        Feed::new(self)
    }

    /// Cuts `input` at [sync points](crate::pgn::next_sync_point) into batches of at least `size`
    /// bytes, but for the last. Input with no sync point, which includes all UTF-16, is one batch.
    ///
    /// ```
    /// use rayon::prelude::*;
    /// use skaki::pgn::Reader;
    ///
    /// let text = "[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(1000);
    /// let batches = Reader::new().split(&text, 4096).par_bridge();
    /// assert_eq!(batches.map(|batch| batch.stream().count()).sum::<usize>(), 1000);
    /// ```
    pub fn split<'a, T: AsRef<[u8]> + ?Sized>(
        &self,
        input: &'a T,
        size: usize,
    ) -> impl Iterator<Item = Batch<'a>> + Clone + use<'a, T> {
        batch::split(self, input.as_ref(), size)
    }

    /// As [`split`](Self::split), for input that arrives in chunks. A batch then holds about `size`
    /// bytes, and at most 256 KiB more unless a single game is longer.
    #[must_use]
    pub fn splitter(&self, size: usize) -> Splitter {
        Splitter::new(self, size)
    }
}
