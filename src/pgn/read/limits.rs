/// Bounds on one game, far above real use, so that no input can take all memory.
///
/// | Limit | Default | Past it |
/// |---|---|---|
/// | [`game_bytes`](Self::game_bytes) | 80 MiB | an error for that game |
/// | [`tokens`](Self::tokens) | 2,000,000 | an error for that game |
/// | [`variation_depth`](Self::variation_depth) | 10,000 | an error for that game |
/// | [`warnings`](Self::warnings) | 1,000 | one more warning that says so |
///
/// Under the defaults, reading any game into a tree and writing it back takes less than 1 GB.
/// Nothing recurses on the depth of the input: not reading, writing, comparing, cloning or dropping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) game_bytes: usize,
    pub(super) tokens: usize,
    pub(super) variation_depth: usize,
    pub(super) warnings: usize,
}

impl Limits {
    /// The defaults.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            game_bytes: 80 << 20,
            tokens: 2_000_000,
            variation_depth: 10_000,
            warnings: 1_000,
        }
    }

    /// The most bytes in a game, or in the text between two games, counted as UTF-8.
    #[must_use]
    pub const fn game_bytes(self, game_bytes: usize) -> Self {
        Self { game_bytes, ..self }
    }

    /// The most tags, moves, comments, glyphs and brackets in a game, all together.
    #[must_use]
    pub const fn tokens(self, tokens: usize) -> Self {
        Self { tokens, ..self }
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
