//! What a line of input asks for. The commands of both languages are always understood.

use std::path::Path;

use skaki::{Color, File, Rank, Square, notation::Language};

use crate::{
    Game,
    locale::{Locale, plain, say},
    variants,
};

#[derive(Clone, Copy)]
pub(crate) enum Command<'a> {
    Move(&'a str),
    Moves(Option<Square>),
    Hint,
    Facts,
    Undo,
    /// With no player named, it is the one to move; so too for `Resign`.
    Offer(Option<Color>),
    Yes,
    No,
    Accept,
    Decline,
    Claim(Option<&'a str>),
    Resign(Option<Color>),
    Board,
    Flip,
    History,
    Save(&'a Path),
    Load(&'a Path),
    New,
    Help,
    Quit,
}

const ENGLISH_HELP: &str = "\
Write a move as e4, Nf3, exd5, O-O or e8=Q, or by its squares: g1 f3.
K king, Q queen, R rook, B bishop, N knight; a pawn has no letter.
x is a capture, + check and # checkmate; you may leave them out. O-O-O castles long.

  moves [SQUARE]        the legal moves, or those from one square
  hint                  what matters most in this position
  facts                 more about it: loose pieces, weak squares
  undo                  take the last move back
  offer [white|black]   offer a draw
  accept, decline       answer the offer
  claim [MOVE]          claim a draw by repetition or fifty moves, now or with a move
  resign [white|black]  give up
  board, flip           show the board, or turn it round
  history               the moves so far
  save FILE, load FILE  save the game as PGN, or resume one
  new, help, quit";

const GREEK_HELP: &str = "\
Γράψτε μια κίνηση ως ε4, Ιζ3, εxδ5, O-O (Ροκέ) ή ε8=Β, ή με τα τετράγωνά της: η1 ζ3.
Ρ Βασιλιάς, Β Βασίλισσα, Π Πύργος, Α Αξιωματικός, Ι Ίππος· ο Στρατιώτης δεν έχει γράμμα.
Το x σημαίνει πάρσιμο, το + Ρουά και το # ματ· μπορείτε να τα παραλείπετε. Το O-O-O είναι το μεγάλο Ροκέ.

  κινήσεις [ΤΕΤΡΑΓΩΝΟ]     οι επιτρεπτές κινήσεις, όλες ή από ένα τετράγωνο
  συμβουλή                 το πιο σημαντικό σε αυτή τη θέση
  ανάλυση                  περισσότερα: αφύλακτα κομμάτια, αδύνατα τετράγωνα
  αναίρεση                 παίρνει πίσω την τελευταία κίνηση
  πρόταση [λευκά|μαύρα]    πρόταση ισοπαλίας
  αποδοχή, άρνηση          απάντηση στην πρόταση
  απαίτηση [ΚΙΝΗΣΗ]        απαίτηση ισοπαλίας για επανάληψη ή πενήντα κινήσεις
  παραίτηση [λευκά|μαύρα]  εγκατάλειψη της παρτίδας
  σκακιέρα, γύρισμα        δείχνει ή γυρίζει τη σκακιέρα
  ιστορικό                 οι κινήσεις ως τώρα
  αποθήκευση ΑΡΧΕΙΟ        αποθηκεύει την παρτίδα
  φόρτωση ΑΡΧΕΙΟ           συνεχίζει μια αποθηκευμένη παρτίδα
  νέα, βοήθεια, έξοδος";

pub(crate) fn help(game: &Game, locale: Locale) -> String {
    let parts = [
        variants::introduction(game.board(), locale),
        Some(locale.pick(ENGLISH_HELP, GREEK_HELP)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

pub(crate) fn invitation(locale: Locale) -> &'static str {
    locale.pick(
        "Type a move, such as e4 or Nf3, or help.",
        "Γράψτε μια κίνηση, π.χ. ε4 ή Ιζ3, ή «βοήθεια».",
    )
}

impl<'a> Command<'a> {
    /// Whether it can be obeyed while a move is half made.
    pub(crate) fn only_shows(self) -> bool {
        matches!(
            self,
            Self::Moves(_) | Self::Hint | Self::Facts | Self::Board | Self::Flip | Self::Help
        )
    }

    /// An empty line asks for nothing, and one that starts with no command's name is a move.
    pub(crate) fn parse(line: &'a str, locale: Locale) -> Result<Option<Self>, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = Some(rest.trim()).filter(|rest| !rest.is_empty());
        let alone = |command| argument.is_none().then_some(command);
        let file = argument.map(|name| Path::new(name.trim_matches('"')));
        let command = match plain(word.trim_end_matches(['.', '!'])).as_str() {
            "" if line.is_empty() => return Ok(None),
            "moves" | "κινησεισ" => optional(argument, square).map(Self::Moves),
            "hint" | "hints" | "συμβουλη" => alone(Self::Hint),
            "facts" | "αναλυση" => alone(Self::Facts),
            "yes" | "y" | "ok" | "ναι" | "ν" => alone(Self::Yes),
            "no" | "cancel" | "οχι" | "ο" if argument.is_none() => Some(Self::No),
            "undo" | "αναιρεση" => alone(Self::Undo),
            "offer" | "draw" | "προταση" | "ισοπαλια" => {
                optional(argument, player).map(Self::Offer)
            }
            "accept" | "αποδοχη" => alone(Self::Accept),
            "decline" | "αρνηση" => alone(Self::Decline),
            "claim" | "απαιτηση" => Some(Self::Claim(argument)),
            "resign" | "παραιτηση" => optional(argument, player).map(Self::Resign),
            "board" | "σκακιερα" => alone(Self::Board),
            "flip" | "γυρισμα" => alone(Self::Flip),
            "history" | "ιστορικο" => alone(Self::History),
            "save" | "αποθηκευση" => file.map(Self::Save),
            "load" | "resume" | "φορτωση" => file.map(Self::Load),
            "new" | "νεα" => alone(Self::New),
            "help" | "?" | "βοηθεια" => Some(Self::Help),
            "quit" | "exit" | "εξοδοσ" => alone(Self::Quit),
            _ => Some(Self::Move(without_move_number(line))),
        };
        command.map(Some).ok_or_else(|| {
            say!(
                locale,
                "That is not how {word} is used: type help to see what follows it.",
                "Η εντολή «{word}» δεν γράφεται έτσι: γράψτε «βοήθεια» για να δείτε τι την ακολουθεί."
            )
        })
    }
}

/// `None` if there is an argument and `read` refuses it.
fn optional<T>(argument: Option<&str>, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    argument.map_or(Some(None), |text| read(&plain(text)).map(Some))
}

fn player(word: &str) -> Option<Color> {
    match word {
        "white" | "λευκα" => Some(Color::White),
        "black" | "μαυρα" => Some(Color::Black),
        _ => None,
    }
}

fn square(word: &str) -> Option<Square> {
    let [file, rank] = word.chars().collect::<Vec<_>>()[..] else {
        return None;
    };
    let in_greek = File::ALL
        .into_iter()
        .find(|&other| Language::GREEK.file(other) == file);
    Some(Square::new(
        in_greek.or(File::from_char(file))?,
        Rank::from_char(rank)?,
    ))
}

fn without_move_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let mv = rest.trim_start_matches(['.', '…']);
    if mv.len() < rest.len() && rest.len() < line.len() {
        mv.trim_start()
    } else {
        line
    }
}
