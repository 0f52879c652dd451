//! The two languages, and the words and phrases that the rest of the program shares.

use std::fmt::Display;

use skaki::{
    Board, Color, Outcome, San, Square,
    game::{ActionError, Reason},
    notation::Language,
};

use crate::greek;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Tongue {
    #[value(name = "en")]
    English,
    #[value(name = "el")]
    Greek,
}

/// Formats the English text or the Greek one.
macro_rules! say {
    ($tongue:expr, $english:literal, $greek:literal) => {
        match $tongue {
            $crate::tongue::Tongue::English => format!($english),
            $crate::tongue::Tongue::Greek => format!($greek),
        }
    };
}
pub(crate) use say;

impl Tongue {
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
    pub(crate) fn man(self, board: &Board, square: Square) -> String {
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
