//! What the program asks before it goes on.

use skaki::PieceKind;

use crate::{
    Game, greek,
    locale::{Locale, say},
    storage::Loaded,
    variants::{self, Move},
};

pub(crate) enum Question {
    /// The rook goes where castling would put it. Boxed sets teach castling with the rook first.
    Castling {
        rook_move: Move,
        castling: Move,
    },
    Promotion(Vec<Move>),
    Suggestion(Move),
    Discard(Departure),
}

/// A way to leave the present game.
pub(crate) enum Departure {
    New,
    Load(Box<Loaded>),
    Quit,
}

impl Question {
    /// The question to ask before `mv` is played, if there is one.
    pub(crate) fn before(game: &Game, mv: Move) -> Option<Self> {
        let begins = |castling: &Move| {
            let rook = variants::standard(*castling).and_then(|castling| castling.castling_rook());
            let destination = castling
                .castling_side()
                .map(|side| side.rook_destination(game.turn()));
            mv.piece_kind() == PieceKind::Rook
                && (rook, destination) == (variants::origin(mv), Some(mv.to()))
        };
        let castling = game.legal_moves().into_iter().find(begins)?;
        Some(Self::Castling {
            rook_move: mv,
            castling,
        })
    }

    pub(crate) fn text(&self, game: &Game, locale: Locale) -> String {
        let san = |mv: &Move| locale.alternatives(game, &[*mv]);
        match self {
            Self::Castling {
                rook_move,
                castling,
            } => {
                let (rook_move, castling) = (san(rook_move), san(castling));
                say!(
                    locale,
                    "Do you want to castle? That is one move, written {castling}: the king and the rook move together.\n\
                     Type yes to castle, or no to move only the rook ({rook_move}).",
                    "Θέλετε να κάνετε Ροκέ; Είναι μία κίνηση και γράφεται {castling}: ο Βασιλιάς και ο Πύργος κινούνται μαζί.\n\
                     Γράψτε «ναι» για Ροκέ, ή «όχι» για να κινηθεί μόνο ο Πύργος ({rook_move})."
                )
            }
            Self::Promotion(moves) => {
                let choice = |kind: PieceKind| {
                    let name = locale.pick(kind.to_string(), greek::name(kind).into());
                    format!("{name} ({})", locale.notation().piece(kind))
                };
                let choices = locale.either(
                    moves
                        .iter()
                        .filter_map(|mv| mv.promotion())
                        .map(choice)
                        .collect(),
                );
                say!(
                    locale,
                    "Which piece does the pawn become: {choices}?",
                    "Τι θα γίνει ο Στρατιώτης: {choices};"
                )
            }
            Self::Suggestion(mv) => {
                let san = san(mv);
                say!(locale, "Did you mean {san}?", "Μήπως εννοείτε {san};")
            }
            Self::Discard(_) => say!(
                locale,
                "This game is not saved, and would be lost. Are you sure? Type yes or no.",
                "Η παρτίδα δεν έχει αποθηκευτεί και θα χαθεί. Είστε σίγουροι; Γράψτε «ναι» ή «όχι»."
            ),
        }
    }
}
