//! The choices that a writer has.

use crate::notation::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Kept,
    Export,
}

bitflags::bitflags! {
    /// The parts of a game that can be left out.
    #[derive(Clone, Copy, Debug)]
    pub(super) struct Parts: u8 {
        const TAGS = 1;
        const COMMENTS = 1 << 1;
        const NAGS = 1 << 2;
        const VARIATIONS = 1 << 3;
    }
}

/// What a [`Writer`] does with the text [before](crate::pgn::GameTree::text_before) and
/// [after](crate::pgn::GameTree::text_after) a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutsideText {
    /// It is copied, unless it would then be read as part of a game, in which case it is escaped.
    Kept,
    /// Each line starts with `%`, which the standard tells programs to pass over.
    Escaped,
    /// It is left out.
    Omitted,
}

/// Writes games as PGN. Each ends with a blank line, so that games can follow one another.
///
/// ```
/// use skaki::pgn::{self, Writer};
///
/// let game = pgn::games(b"[White \"Me\"] 1.e2e4! ; bold\n1-0").next().unwrap()?;
/// assert_eq!(Writer::new().display(&game).to_string(), "[White \"Me\"]\n\n1. e4 $1 ; bold\n1-0\n\n");
///
/// let export = Writer::export().display(&game).to_string();
/// assert!(export.starts_with("[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n"));
/// assert!(export.ends_with("[Result \"1-0\"]\n\n1. e4 $1 { bold } 1-0\n\n"));
///
/// let bare = Writer::new().without_tags().without_comments().without_nags();
/// assert_eq!(bare.display(&game).to_string(), "1. e4 1-0\n\n");
/// # Ok::<(), pgn::BrokenGame>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "StringExporter", alias = "FileExporter")]
pub struct Writer {
    pub(super) form: Form,
    pub(super) language: Language,
    pub(super) parts: Parts,
    pub(super) outside_text: OutsideText,
    pub(super) line_width: usize,
    pub(super) time_decimals: Option<u8>,
}

impl Default for Writer {
    fn default() -> Self {
        Self {
            form: Form::Kept,
            language: Language::default(),
            parts: Parts::all(),
            outside_text: OutsideText::Kept,
            line_width: 79,
            time_decimals: None,
        }
    }
}

impl Writer {
    /// A writer that keeps everything: what it writes reads back as an equal tree.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// A writer of the PGN standard's export format, which has the same moves and words in the form
    /// that other programs read best.
    ///
    /// - The seven required tags come first, and then the others in ASCII order. Odd characters in a
    ///   name become `_`, and a repeated name with another value gets a number.
    /// - `FEN` is written afresh, with the en passant square after any double step.
    /// - `Date`, `EventDate` and `UTCDate` are written as `1851.06.21`. Of a text such as `June 1851`
    ///   or `01/02/2020` they keep the parts that are certain, and the text goes to a tag such as
    ///   `DateText`. A `Result` tag that is no result, or contradicts the moves', goes to `ResultText`.
    /// - An arbiter's result becomes a comment and `*`, since other programs read `0-0` as castling.
    /// - Black's move has a number after a comment, a glyph or a variation.
    /// - Comments are in braces, and are filled into lines of under 80 characters. No line starts with
    ///   `[` or `%`, so a comment with too many commands for a line becomes several.
    /// - A comment before a move is written after it, unless it opens a variation, since other programs
    ///   would give it to the move before.
    /// - Times are cut to milliseconds, and the text between games becomes `%` lines.
    #[must_use]
    pub fn export() -> Self {
        Self {
            form: Form::Export,
            outside_text: OutsideText::Escaped,
            time_decimals: Some(3),
            ..Self::default()
        }
    }

    /// Writes moves with the letters of `language`, which is for people: tell a reader of it too.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Leaves out the tags and the text between games. A game of a variant or from another position
    /// keeps `Variant`, `SetUp` and `FEN`, without which its moves would be misread. An arbiter's
    /// result such as `0-0` becomes a comment and `*`.
    #[must_use]
    pub fn without_tags(self) -> Self {
        self.without(Parts::TAGS).outside_text(OutsideText::Omitted)
    }

    /// Leaves out the comments, the clocks and other commands in them, and the text between games.
    #[must_use]
    pub fn without_comments(self) -> Self {
        self.without(Parts::COMMENTS)
            .outside_text(OutsideText::Omitted)
    }

    /// Leaves out the glyphs.
    #[must_use]
    pub fn without_nags(self) -> Self {
        self.without(Parts::NAGS)
    }

    /// Writes the main line only.
    #[must_use]
    pub fn without_variations(self) -> Self {
        self.without(Parts::VARIATIONS)
    }

    fn without(self, part: Parts) -> Self {
        let parts = self.parts - part;
        Self { parts, ..self }
    }

    /// Chooses what becomes of the text between games.
    #[must_use]
    pub fn outside_text(self, outside_text: OutsideText) -> Self {
        Self {
            outside_text,
            ..self
        }
    }

    /// Fills lines of movetext with up to so many bytes, in place of 79; `usize::MAX` never breaks one.
    ///
    /// What cannot be broken may be longer: a word, a command and, except in the export format, a comment.
    #[must_use]
    pub fn line_width(self, line_width: usize) -> Self {
        Self { line_width, ..self }
    }

    /// Cuts the times in `[%clk]` and `[%emt]` to at most so many decimal places of a second. They
    /// are rounded down, as a clock shows them. The export format has three unless told; nine keep everything.
    ///
    /// ```
    /// use skaki::pgn::{GameTree, Writer};
    ///
    /// let game: GameTree = "1. e4 { [%clk 0:10:00.279590478] } *".parse()?;
    /// let tenths = Writer::new().time_decimals(1);
    /// assert_eq!(tenths.display(&game).to_string(), "1. e4 { [%clk 0:10:00.2] } *\n\n");
    /// # Ok::<(), skaki::pgn::ParseGameError>(())
    /// ```
    #[must_use]
    pub fn time_decimals(self, places: u8) -> Self {
        Self {
            time_decimals: Some(places),
            ..self
        }
    }
}
