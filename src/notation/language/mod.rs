//! The letters that other languages use in algebraic notation.

mod custom;
mod script;

use core::fmt;

use arrayvec::ArrayString;
pub use custom::LanguageError;
pub(super) use script::Script;
use script::{GREEK_FILES, are_twins};

use crate::types::{File, PieceKind, Square};

/// The pieces that have letters, in the order in which languages list them.
const PIECES: [PieceKind; 5] = [
    PieceKind::King,
    PieceKind::Queen,
    PieceKind::Rook,
    PieceKind::Bishop,
    PieceKind::Knight,
];

/// The letters with which moves are written: English by default, or those of another language.
///
/// A single move does not show its language, since `R` is a rook in English and a king in French; only
/// the PGN reader, which sees a whole game, can find it out.
///
/// Reading takes its letters, figurines and UCI, and refuses any other letter, even one that looks the
/// same: Latin `B` is not Greek `Β`.
///
/// It parses from an ISO 639-1 code (`de`), an English name (`German`, `figurines`) or five
/// [letters](Self::from_letters) (`K H W G S`), and prints as its code or its letters.
///
/// ```
/// use skaki::{Board, notation::Language};
///
/// let board = Board::default();
/// let mv = board.parse_san_in("Ιζ3", Language::GREEK)?;
/// assert_eq!(board.san(mv), "Nf3");
/// assert_eq!(board.san(mv).in_language("de".parse()?).to_string(), "Sf3");
/// assert!(board.parse_san("Ιζ3").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language {
    /// In the order of [`PIECES`].
    letters: [Letter; 5],
    script: Script,
    writes_greek_files: bool,
    /// Only the built-in languages have one.
    code: Option<&'static str>,
}

impl Language {
    /// `K Q R B N`, as the PGN standard has it.
    pub const ENGLISH: Self = Self::built_in("en", Script::English, ["K", "Q", "R", "B", "N"]);
    /// `♔ ♕ ♖ ♗ ♘`, for both sides. It reads no letters: read a mixture of figurines and letters in
    /// the letters' language.
    pub const FIGURINES: Self =
        Self::built_in("figurines", Script::Figurines, ["♔", "♕", "♖", "♗", "♘"]);
    /// `Ρ Β Π Α Ι`, with the files `α` to `θ`. Latin files are read too.
    pub const GREEK: Self = Self::built_in("el", Script::Greek, ["Ρ", "Β", "Π", "Α", "Ι"]);
    /// `K D T L S`
    pub const GERMAN: Self = Self::built_in("de", Script::Other, ["K", "D", "T", "L", "S"]);
    /// `R D T F C`
    pub const FRENCH: Self = Self::built_in("fr", Script::Other, ["R", "D", "T", "F", "C"]);
    /// `R D T A C`
    pub const SPANISH: Self = Self::built_in("es", Script::Other, ["R", "D", "T", "A", "C"]);
    /// `R D T A C`
    pub const ITALIAN: Self = Self::built_in("it", Script::Other, ["R", "D", "T", "A", "C"]);
    /// `K D T L P`
    pub const DUTCH: Self = Self::built_in("nl", Script::Other, ["K", "D", "T", "L", "P"]);
    /// `Кр Ф Л С К`, with Latin files. The Cyrillic `а`, `с` and `е` are read as files too.
    pub const RUSSIAN: Self = Self::built_in("ru", Script::Cyrillic, ["Кр", "Ф", "Л", "С", "К"]);

    /// Each with its name in English.
    pub(crate) const BUILT_IN: [(&str, Self); 9] = [
        ("English", Self::ENGLISH),
        ("figurine", Self::FIGURINES),
        ("Greek", Self::GREEK),
        ("German", Self::GERMAN),
        ("French", Self::FRENCH),
        ("Spanish", Self::SPANISH),
        ("Italian", Self::ITALIAN),
        ("Dutch", Self::DUTCH),
        ("Russian", Self::RUSSIAN),
    ];

    const fn built_in(code: &'static str, script: Script, [k, q, r, b, n]: [&str; 5]) -> Self {
        Self {
            letters: [
                Letter::new(k),
                Letter::new(q),
                Letter::new(r),
                Letter::new(b),
                Letter::new(n),
            ],
            script,
            writes_greek_files: matches!(script, Script::Greek),
            code: Some(code),
        }
    }

    /// The same language writing the files as `a` to `h`, as many Greek players do.
    #[must_use]
    pub const fn with_latin_files(mut self) -> Self {
        if self.writes_greek_files {
            (self.writes_greek_files, self.code) = (false, None);
        }
        self
    }

    /// Whether this reads and writes exactly as [`ENGLISH`](Self::ENGLISH) does.
    #[inline]
    #[must_use]
    pub const fn is_english(&self) -> bool {
        matches!(self.script, Script::English)
    }

    /// What is written for a piece. For a pawn, that is nothing.
    #[must_use]
    pub fn piece(&self, kind: PieceKind) -> &str {
        self.letters
            .get(PieceKind::King.index() - kind.index())
            .map_or("", Letter::as_str)
    }

    /// What is written for a file.
    #[must_use]
    pub const fn file(&self, file: File) -> char {
        if self.writes_greek_files {
            GREEK_FILES[file.index()]
        } else {
            file.to_char()
        }
    }

    /// What is written for a square.
    #[must_use]
    pub fn square(&self, square: Square) -> impl fmt::Display + use<> {
        let (file, rank) = (square.file().to_char(), square.rank().to_char());
        self.translate([file as u8, rank as u8, 0, 0, 0, 0, 0, 0])
    }

    /// Respells a move that is written in `english`, which may be padded with zeros. There is room for
    /// two pieces' letters and six characters of two bytes.
    pub(super) fn translate(self, english: [u8; 8]) -> ArrayString<32> {
        let mut text = ArrayString::new();
        for c in english
            .map(char::from)
            .into_iter()
            .take_while(|&c| c != '\0')
        {
            match (File::from_char(c), PieceKind::from_char(c)) {
                (Some(file), _) => text.push(self.file(file)),
                (None, Some(_)) if self.is_english() => text.push(c),
                // Except in a drop, the pawn is named only where it must be. A figurine is read in every language.
                (None, Some(PieceKind::Pawn)) if english[1] != b'@' => text.push('♙'),
                (None, Some(kind)) => text.push_str(self.piece(kind)),
                (None, None) => text.push(c),
            }
        }
        text
    }

    #[inline]
    pub(super) const fn script(&self) -> Script {
        self.script
    }

    /// The piece whose letter begins `text`, and what follows. Of two that do, the longer counts.
    pub(super) fn strip_piece<'a>(&self, text: &'a str) -> Option<(PieceKind, &'a str)> {
        self.longest_match(|letter| text.strip_prefix(letter.as_str()))
    }

    /// As [`strip_piece`](Self::strip_piece), for a letter that is written small.
    pub(super) fn strip_small_piece<'a>(&self, text: &'a str) -> Option<(PieceKind, &'a str)> {
        self.longest_match(|letter| letter.strip_small(text))
    }

    fn longest_match<'a>(
        &self,
        strip: impl Fn(&Letter) -> Option<&'a str>,
    ) -> Option<(PieceKind, &'a str)> {
        (PIECES.into_iter().zip(&self.letters))
            .filter_map(|(kind, letter)| Some((kind, strip(letter)?)))
            .min_by_key(|(_, rest)| rest.len())
    }

    /// The character in this language's letters that prints like `c` but is not it.
    pub(super) fn twin_of(&self, c: char) -> Option<char> {
        (self.letters.iter())
            .flat_map(|letter| letter.as_str().chars())
            .find(|&own| are_twins(own, c))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [k, q, r, b, n] = self.letters.each_ref().map(Letter::as_str);
        match self.code {
            Some(code) => f.pad(code),
            None => write!(f, "{k} {q} {r} {b} {n}"),
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({self})")
    }
}

/// What stands for one piece: one or two characters, padded with zeros, which a `const` can hold.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Letter([u8; Self::MAX_BYTES]);

impl Letter {
    const MAX_CHARS: usize = 2;
    const MAX_BYTES: usize = 4 * Self::MAX_CHARS;

    /// `text` has at most [`MAX_CHARS`](Self::MAX_CHARS) characters.
    const fn new(text: &str) -> Self {
        let mut bytes = [0; Self::MAX_BYTES];
        let (used, _) = bytes.split_at_mut(text.len());
        used.copy_from_slice(text.as_bytes());
        Self(bytes)
    }

    fn as_str(&self) -> &str {
        let padding = u64::from_le_bytes(self.0).leading_zeros() as usize / 8;
        str::from_utf8(&self.0[..Self::MAX_BYTES - padding]).unwrap_or_default()
    }

    /// What follows this letter at the start of `text`, where it is written with a small initial.
    fn strip_small<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (mut own, mut written) = (self.as_str().chars(), text.chars());
        let matches = own.next()?.to_lowercase().eq([written.next()?]);
        matches.then_some(written.as_str().strip_prefix(own.as_str())?)
    }
}
