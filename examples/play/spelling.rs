//! What the characters and words of a loosely written move can stand for.

use skaki::{CastlingSide, Color, File, Piece, PieceKind, Rank, Square, notation::Language};

use crate::locale::{Locale, plain};

/// By kind, and without the final sigma, which a Greek noun loses in the accusative.
const PIECE_NAMES: [&[&str]; 6] = [
    &["pawn", "στρατιωτη", "πιονι"],
    &["knight", "horse", "ιππο", "αλογο"],
    &["bishop", "αξιωματικο", "τρελο"],
    &["rook", "πυργο"],
    &["queen", "βασιλισσα", "νταμα"],
    &["king", "βασιλια"],
];
const FILLERS: [&str; 19] = [
    "to",
    "from",
    "on",
    "the",
    "takes",
    "captures",
    "check",
    "mate",
    "move",
    "side",
    "στο",
    "σε",
    "απο",
    "το",
    "τον",
    "την",
    "παιρνει",
    "ρουα",
    "ματ",
];
/// Marks that tell no two legal moves apart.
const MARKS: &str = "xXχΧ×:-–—>→=/()+#!?.,";
/// Latin and Greek capitals that look alike.
const TWINS: [(char, char); 9] = [
    ('A', 'Α'),
    ('B', 'Β'),
    ('E', 'Ε'),
    ('H', 'Η'),
    ('I', 'Ι'),
    ('K', 'Κ'),
    ('N', 'Ν'),
    ('P', 'Ρ'),
    ('Z', 'Ζ'),
];

/// One character of a move.
#[derive(Clone, Copy)]
pub(crate) struct Symbol {
    /// Itself in lower case and, for a capital of the other language's alphabet, the letter that it looks like.
    letters: [char; 2],
    /// Someone who writes `Bc4` tells capitals from small letters, and means no file by the `B`.
    may_be_file: bool,
}

impl Symbol {
    pub(crate) fn is_file(self, file: File) -> bool {
        self.may_be_file
            && [Language::ENGLISH, Language::GREEK]
                .iter()
                .any(|language| self.letters.contains(&language.file(file)))
    }

    pub(crate) fn is_rank(self, rank: Rank) -> bool {
        self.letters[0] == rank.to_char()
    }

    pub(crate) fn is_piece(self, kind: PieceKind) -> bool {
        let figurines = Color::ALL.map(|color| Piece::new(color, kind).figurine());
        self.letters.iter().any(|&letter| {
            figurines.contains(&letter)
                || PieceKind::from_char(letter) == Some(kind)
                || plain(Language::GREEK.piece(kind)).starts_with(letter)
        })
    }
}

/// A move's text without its spaces, marks and filler words, and with figurines for the pieces' names.
pub(crate) struct Spelling {
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) is_drop: bool,
    /// The same characters as they were typed.
    compact: String,
}

impl Spelling {
    pub(crate) fn new(text: &str, locale: Locale) -> Self {
        let (mut compact, mut is_drop) = (String::new(), text.contains('@'));
        for word in text.split(|c: char| c.is_whitespace() || "=(),".contains(c)) {
            let name = plain(word);
            let is_named =
                |kind: &PieceKind| PIECE_NAMES[kind.index()].contains(&name.trim_end_matches('σ'));
            if let Some(kind) = PieceKind::ALL.into_iter().find(is_named) {
                compact.push(Piece::new(Color::White, kind).figurine());
            } else if name == "drop" {
                is_drop = true;
            } else if !FILLERS.contains(&name.as_str()) {
                compact.extend(word.chars().filter(|&c| c != '@' && !MARKS.contains(c)));
            }
        }
        let minds_case = compact.chars().nth(1).is_some_and(char::is_lowercase);
        let symbol = |(place, typed): (usize, char)| {
            let twin = TWINS.iter().find_map(|&(latin, greek)| {
                let (own, other) = locale.pick((latin, greek), (greek, latin));
                (typed == other).then_some(own)
            });
            let small = |letter: char| plain(&letter.to_string()).chars().next().unwrap_or(letter);
            let mut symbol = Symbol {
                letters: [typed, twin.unwrap_or(typed)].map(small),
                may_be_file: true,
            };
            // A phone makes the first letter a capital, so `Exd5` is still a pawn's move.
            let names_piece = PieceKind::ALL.into_iter().any(|kind| symbol.is_piece(kind));
            symbol.may_be_file = !(place == 0 && minds_case && typed.is_uppercase() && names_piece);
            symbol
        };
        Self {
            symbols: compact.chars().enumerate().map(symbol).collect(),
            is_drop,
            compact,
        }
    }

    /// The squares that it names, in order.
    pub(crate) fn squares(&self) -> Vec<Square> {
        let square = |pair: &[Symbol]| {
            Square::ALL
                .into_iter()
                .find(|square| pair[0].is_file(square.file()) && pair[1].is_rank(square.rank()))
        };
        self.symbols.windows(2).filter_map(square).collect()
    }

    /// Whether it begins with a piece of this kind, rather than with a square.
    pub(crate) fn names(&self, kind: PieceKind) -> bool {
        self.symbols.len() > 2 * self.squares().len() && self.symbols[0].is_piece(kind)
    }

    /// Ways to write it that the library may read, and so can say what is wrong with the move.
    pub(crate) fn tidied(&self) -> [String; 2] {
        let small = plain(&self.compact);
        let cut = self.compact.char_indices().nth(1).map_or(0, |(cut, _)| cut);
        let (first, rest) = self.compact.split_at(cut);
        let link = if self.is_drop { "@" } else { "" };
        let with_piece = format!("{}{link}{}", plain(first).to_uppercase(), plain(rest));
        let as_pawn = format!("{link}{small}");
        if rest.starts_with(|c: char| c.is_ascii_digit()) {
            [as_pawn, with_piece]
        } else {
            [with_piece, as_pawn]
        }
    }
}

/// The sides that `text` asks to castle on, if it asks to castle.
pub(crate) fn castling_sides(text: &str) -> Option<&'static [CastlingSide]> {
    const KINGSIDE: &[CastlingSide] = &[CastlingSide::Kingside];
    const QUEENSIDE: &[CastlingSide] = &[CastlingSide::Queenside];
    let text = plain(text);
    let words = Vec::from_iter(
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty()),
    );
    let letters = words.concat();
    if letters.chars().all(|c| "oο0".contains(c)) {
        return [None, None, Some(KINGSIDE), Some(QUEENSIDE)]
            .get(letters.chars().count())
            .copied()?;
    }
    let (mut sides, mut castles) = (&CastlingSide::ALL[..], false);
    for word in words {
        match word {
            "castle" | "castles" | "castling" | "ροκε" => castles = true,
            "short" | "kingside" | "μικρο" => (sides, castles) = (KINGSIDE, true),
            "long" | "queenside" | "μεγαλο" => (sides, castles) = (QUEENSIDE, true),
            "king" => sides = KINGSIDE,
            "queen" => sides = QUEENSIDE,
            _ if FILLERS.contains(&word) => {}
            _ => return None,
        }
    }
    castles.then_some(sides)
}
