//! Languages that are named at run time, by a code or by their letters.

use core::{fmt, str::FromStr};

use super::{Language, Letter, PIECES, Script};
use crate::{notation::is_blank, types::PieceKind};

/// Why a name or a set of letters does not make a [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LanguageError {
    /// The text is neither a known name nor five letters.
    Unknown,
    /// What is given for a piece is empty, too long, not made of letters, or begins with a small one.
    NotALetter(PieceKind),
    /// The second letter for a piece already means something in a move, as in `Ka` or `OO`.
    Confusable(PieceKind),
    /// Two pieces have the same letter.
    Duplicate(PieceKind, PieceKind),
}

impl fmt::Display for LanguageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unknown => write!(
                f,
                "unknown language: expected en, el, de, fr, es, it, nl, ru, figurines, \
         or the letters of king, queen, rook, bishop and knight, such as \"K H W G S\""
            ),
            Self::NotALetter(kind) => write!(
                f,
                "the {kind} needs one or two letters, the first of them not a small one"
            ),
            Self::Confusable(kind) => write!(
                f,
                "the {kind}'s second letter would be read as a file, a capture or castling"
            ),
            Self::Duplicate(first, second) => {
                write!(f, "the {first} and the {second} have the same letter")
            }
        }
    }
}

impl core::error::Error for LanguageError {}

impl Language {
    /// The language with these letters for king, queen, rook, bishop and knight, and Latin files.
    ///
    /// Each is one or two letters of any alphabet, and begins with a capital if the alphabet has them.
    ///
    /// ```
    /// use skaki::{San, notation::Language};
    ///
    /// let polish = Language::from_letters(["K", "H", "W", "G", "S"])?;
    /// assert_eq!("e8=Q+".parse::<San>()?.in_language(polish).to_string(), "e8=H+");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the piece whose letter is malformed, or would keep some move from reading back.
    pub fn from_letters(letters: [&str; 5]) -> Result<Self, LanguageError> {
        let script = (letters.iter().flat_map(|letter| letter.chars()))
            .map(Script::of)
            .find(|&script| script != Script::Other)
            .unwrap_or(Script::Other);
        for (index, (kind, letter)) in PIECES.into_iter().zip(letters).enumerate() {
            check_letter(kind, letter, script)?;
            if let Some(first) = letters[..index].iter().position(|&other| other == letter) {
                return Err(LanguageError::Duplicate(PIECES[first], kind));
            }
        }
        let letters = letters.map(Letter::new);
        if letters == Self::ENGLISH.letters {
            return Ok(Self::ENGLISH);
        }
        Ok(Self {
            letters,
            script,
            writes_greek_files: false,
            code: None,
        })
    }
}

fn check_letter(kind: PieceKind, letter: &str, script: Script) -> Result<(), LanguageError> {
    let is_well_formed = (1..=Letter::MAX_CHARS).contains(&letter.chars().count())
        && letter.chars().all(char::is_alphabetic)
        && !letter.starts_with(char::is_lowercase);
    if !is_well_formed {
        return Err(LanguageError::NotALetter(kind));
    }
    let is_confusable = letter.chars().nth(1).is_some_and(|second| {
        script.file(second).is_some()
            || script.look_alike_file(second).is_some()
            || script.is_capture_mark(second)
            || letter.chars().all(|c| script.is_castling_mark(c))
    });
    if is_confusable {
        return Err(LanguageError::Confusable(kind));
    }
    Ok(())
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let text = text.trim_matches(is_blank);
        let is = |name: &str| text.eq_ignore_ascii_case(name);
        let named = Self::BUILT_IN
            .into_iter()
            .find(|(name, language)| is(name) || language.code.is_some_and(is));
        if let Some((_, language)) = named {
            return Ok(language);
        }
        // Separators are required: without them, a misspelt name of five letters would pass.
        let mut words = text
            .split(|c| c == ',' || is_blank(c))
            .filter(|word| !word.is_empty());
        match core::array::from_fn(|_| words.next()) {
            [Some(k), Some(q), Some(r), Some(b), Some(n), None] => {
                Self::from_letters([k, q, r, b, n])
            }
            _ => Err(LanguageError::Unknown),
        }
    }
}
