//! What an alphabet changes in a move besides the piece letters.

use crate::types::File;

pub(super) const GREEK_FILES: [char; 8] = ['α', 'β', 'γ', 'δ', 'ε', 'ζ', 'η', 'θ'];

/// The alphabet of a language's piece letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::notation) enum Script {
    /// Latin, with the letters of the PGN standard.
    English,
    Figurines,
    Greek,
    Cyrillic,
    Other,
}

impl Script {
    pub(super) fn of(letter: char) -> Self {
        match letter {
            '\u{370}'..='\u{3ff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            _ => Self::Other,
        }
    }

    /// The file that `c` properly names.
    pub(in crate::notation) fn file(self, c: char) -> Option<File> {
        File::from_char(c).or_else(|| match self {
            Self::Greek => File::from_index(GREEK_FILES.iter().position(|&file| file == c)?),
            _ => None,
        })
    }

    /// The file whose Latin letter `c` looks like, where it can mean nothing else.
    pub(in crate::notation) const fn look_alike_file(self, c: char) -> Option<File> {
        match (self, c) {
            (Self::Cyrillic, '\u{430}') => Some(File::A),
            (Self::Cyrillic, '\u{441}') => Some(File::C),
            (Self::Cyrillic, '\u{435}') => Some(File::E),
            _ => None,
        }
    }

    /// Whether `c` is written for `x`.
    pub(in crate::notation) const fn is_capture_mark(self, c: char) -> bool {
        matches!(
            (self, c),
            (_, 'x' | 'X' | ':' | '×') | (Self::Greek, 'χ' | 'Χ') | (Self::Cyrillic, 'х' | 'Х')
        )
    }

    /// Whether `c` is written for the `O` of castling.
    pub(in crate::notation) const fn is_castling_mark(self, c: char) -> bool {
        matches!(
            (self, c),
            (_, 'O' | 'o' | '0') | (Self::Greek, 'Ο' | 'ο') | (Self::Cyrillic, 'О' | 'о')
        )
    }
}

/// Whether these are letters of different alphabets that print the same.
pub(super) fn are_twins(a: char, b: char) -> bool {
    a != b && as_latin(a) == as_latin(b)
}

/// The Latin letter that a Greek or Cyrillic one prints like, or else `c` itself.
const fn as_latin(c: char) -> char {
    match c {
        'Α' | 'А' => 'A',
        'Β' | 'В' => 'B',
        'С' => 'C',
        'Ε' | 'Е' => 'E',
        'Η' | 'Н' => 'H',
        'Ι' | 'І' => 'I',
        'Κ' | 'К' => 'K',
        'Μ' | 'М' => 'M',
        'Ν' => 'N',
        'Ο' | 'О' => 'O',
        'Ρ' | 'Р' => 'P',
        'Τ' | 'Т' => 'T',
        'Χ' | 'Х' => 'X',
        'Ζ' => 'Z',
        'ρ' | 'р' => 'p',
        _ => c,
    }
}
