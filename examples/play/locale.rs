//! The two languages, and the words and phrases that the rest of the program shares.

use std::fmt::Display;

use skaki::{
    Board, Color, Outcome, San, Square,
    game::{ActionError, Reason},
    notation::Language,
};

use crate::{Game, greek, variants::Move};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Locale {
    #[value(name = "en")]
    English,
    #[value(name = "el")]
    Greek,
}

/// Formats the English text or the Greek one.
macro_rules! say {
    ($locale:expr, $english:literal, $greek:literal) => {
        match $locale {
            $crate::locale::Locale::English => format!($english),
            $crate::locale::Locale::Greek => format!($greek),
        }
    };
}
pub(crate) use say;

impl Locale {
    pub(crate) fn pick<T>(self, english: T, greek: T) -> T {
        match self {
            Self::English => english,
            Self::Greek => greek,
        }
    }

    pub(crate) fn notation(self) -> Language {
        self.pick(Language::ENGLISH, Language::GREEK)
    }

    pub(crate) fn player(self, color: Color) -> &'static str {
        self.pick(["White", "Black"], ["Λευκά", "Μαύρα"])[color.index()]
    }

    pub(crate) fn san(self, san: San) -> String {
        san.in_language(self.notation()).to_string()
    }

    pub(crate) fn square(self, square: Square) -> String {
        self.notation().square(square).to_string()
    }

    /// The piece on `square`, as in `knight f3`.
    pub(crate) fn piece(self, board: &Board, square: Square) -> String {
        let kind = board.piece_at(square).map(|piece| piece.kind());
        let name = kind.map(|kind| self.pick(kind.to_string(), greek::name(kind).into()));
        format!("{} {}", name.unwrap_or_default(), self.square(square))
    }

    /// The items with commas between them, or a dash if there are none.
    pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
        let items = Vec::from_iter(items);
        if items.is_empty() {
            "–".into()
        } else {
            items.join(", ")
        }
    }

    /// The items as in `a, b or c`.
    pub(crate) fn either(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            format!("{} {} {last}", items.join(", "), self.pick("or", "ή"))
        }
    }

    /// Legal moves of `game`, as in `Nc3, Nf3 or e4`.
    pub(crate) fn alternatives(self, game: &Game, moves: &[Move]) -> String {
        let mut sans = Vec::from_iter(
            moves
                .iter()
                .flat_map(|&mv| game.san(mv))
                .map(|san| self.san(san)),
        );
        sans.sort();
        self.either(sans)
    }

    pub(crate) fn refusal(self, error: ActionError) -> String {
        sentence(self.pick(error.to_string(), greek::refusal(error)))
    }

    pub(crate) fn outcome(self, outcome: Outcome) -> String {
        let result = outcome.result();
        match (
            outcome.reason(),
            outcome.winner().map(|winner| self.player(winner)),
        ) {
            (Reason::Checkmate, Some(winner)) => say!(
                self,
                "Checkmate! {winner} wins ({result}).",
                "Ρουά Ματ! Νικούν τα {winner} ({result})."
            ),
            _ => {
                let phrase = self.pick(outcome.to_string(), greek::outcome(outcome));
                sentence(format_args!("{phrase} ({result})"))
            }
        }
    }
}

/// The phrase with a capital and a full stop.
pub(crate) fn sentence(phrase: impl Display) -> String {
    let phrase = phrase.to_string();
    let mut chars = phrase.chars();
    let capital = chars.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(chars).chain(['.']).collect()
}

/// In small letters with no accents and no final sigma, since Greek capitals have neither.
pub(crate) fn plain(word: &str) -> String {
    const COMBINING_ACCENT: char = '\u{301}';
    let simplify = |c| {
        let mut pairs = "άέήίόύώς".chars().zip("αεηιουωσ".chars());
        pairs
            .find(|&(marked, _)| marked == c)
            .map_or(c, |(_, bare)| bare)
    };
    let letters = word.chars().flat_map(char::to_lowercase);
    letters
        .filter(|&c| c != COMBINING_ACCENT)
        .map(simplify)
        .collect()
}
