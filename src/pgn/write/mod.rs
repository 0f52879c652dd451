//! Writing a tree as PGN.

mod lines;
mod movetext;
mod tags;

use core::fmt;

use super::GameTree;
use crate::notation::Language;
use movetext::Movetext;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Kept,
    Export,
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
/// # Ok::<(), pgn::BrokenGame>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Writer {
    form: Form,
    language: Language,
}

impl Writer {
    /// A writer that keeps everything: what it writes reads back as an equal tree.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// A writer of the PGN standard's export format: the seven required tags first and the others
    /// sorted, and all comments in braces, filled into lines of under 80 characters.
    #[must_use]
    pub fn export() -> Self {
        Self {
            form: Form::Export,
            ..Self::default()
        }
    }

    /// Writes moves with the letters of `language`. Only a reader told of it can read them back.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The game as a value to print or to turn into a string.
    pub fn display<'a>(&'a self, game: &'a GameTree) -> impl fmt::Display + 'a {
        Written(self, game)
    }

    pub(super) fn write(&self, game: &GameTree, out: &mut dyn fmt::Write) -> fmt::Result {
        match self.form {
            Form::Kept => tags::write_as_kept(game, out)?,
            Form::Export => tags::write_for_export(game, out)?,
        }
        Movetext::new(self, out).write(game)?;
        out.write_char('\n')
    }
}

struct Written<'a>(&'a Writer, &'a GameTree);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(self.1, f)
    }
}
