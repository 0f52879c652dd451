//! The library's refusals and outcomes in Greek. Being data, they can be put into any language.

#[cfg(feature = "variant")]
mod variants;

use std::io;

use skaki::{
    Bitboard, CastlingSide, Color, IllegalMove, Outcome, Piece, PieceKind, Square,
    game::{ActionError, Ground, MoveError, Reason},
    notation::{Language, SanError},
    pgn::{self, ConvertError, ErrorKind, Omission},
};

use crate::locale::Locale;

const ILLEGAL: &str = "η κίνηση δεν επιτρέπεται";

pub(crate) fn name(kind: PieceKind) -> &'static str {
    [
        "Στρατιώτης",
        "Ίππος",
        "Αξιωματικός",
        "Πύργος",
        "Βασίλισσα",
        "Βασιλιάς",
    ][kind.index()]
}

fn accusative(kind: PieceKind) -> &'static str {
    name(kind).trim_end_matches('ς')
}

/// The name with its article. Only the queen is feminine.
pub(crate) fn the(kind: PieceKind) -> String {
    let article = if kind == PieceKind::Queen { "η" } else { "ο" };
    format!("{article} {}", name(kind))
}

pub(crate) fn the_accusative(kind: PieceKind) -> String {
    let article = if kind == PieceKind::Queen {
        "τη"
    } else {
        "τον"
    };
    format!("{article} {}", accusative(kind))
}

/// The pronoun for a piece as the object of a verb that begins with a vowel or κ.
fn pronoun(piece: Piece) -> &'static str {
    if piece.kind() == PieceKind::Queen {
        "την"
    } else {
        "τον"
    }
}

fn the_colored(piece: Piece) -> String {
    let adjectives = match piece.kind() {
        PieceKind::Queen => ["η λευκή", "η μαύρη"],
        _ => ["ο λευκός", "ο μαύρος"],
    };
    format!(
        "{} {}",
        adjectives[piece.color().index()],
        name(piece.kind())
    )
}

fn side(player: Color) -> String {
    format!("τα {}", Locale::Greek.player(player))
}

fn at(square: Square) -> String {
    Locale::Greek.square(square)
}

fn each(squares: Bitboard) -> String {
    Vec::from_iter(
        squares
            .into_iter()
            .map(|square| format!("το {}", at(square))),
    )
    .join(" και ")
}

pub(crate) fn castling(side: CastlingSide) -> &'static str {
    match side {
        CastlingSide::Kingside => "μικρό Ροκέ",
        CastlingSide::Queenside => "μεγάλο Ροκέ",
    }
}

pub(crate) fn outcome(outcome: Outcome) -> String {
    let reason = match outcome.reason() {
        Reason::Checkmate => "Ρουά Ματ".into(),
        Reason::Stalemate => "Πατ".into(),
        Reason::DeadPosition => "κανείς δεν μπορεί πια να νικήσει".into(),
        Reason::FivefoldRepetition => "πενταπλή επανάληψη της θέσης".into(),
        Reason::SeventyFiveMoves => "κανόνας των 75 κινήσεων".into(),
        Reason::ThreefoldRepetition => "τριπλή επανάληψη της θέσης".into(),
        Reason::FiftyMoves => "κανόνας των πενήντα κινήσεων".into(),
        Reason::Agreement => "συμφωνία των παικτών".into(),
        Reason::Resignation(player) => format!("{} παραιτήθηκαν", side(player)),
        Reason::Timeout(player) => format!("{} ξεπέρασαν τον χρόνο τους", side(player)),
        Reason::IllegalMoves(player) => {
            format!("{} έκαναν δεύτερη αντικανονική κίνηση", side(player))
        }
        #[cfg(feature = "variant")]
        Reason::Variant(ending) => variants::ending(ending).into(),
        _ => format!(
            "απόφαση του διαιτητή{}",
            outcome.ground().map_or("", ground)
        ),
    };
    match (outcome.winner(), outcome.reason().forfeited_by()) {
        (Some(winner), _) if outcome.is_unproved() => {
            format!(
                "νικούν {}, χωρίς απόδειξη ότι μπορούσαν να κάνουν ματ: {reason}",
                side(winner)
            )
        }
        (Some(winner), _) => format!("νικούν {}: {reason}", side(winner)),
        (None, Some(player)) => format!(
            "Ισοπαλία: {reason}, αλλά {} δεν μπορούν να νικήσουν",
            side(!player)
        ),
        (None, None) => format!("Ισοπαλία: {reason}"),
    }
}

fn ground(ground: Ground) -> &'static str {
    match ground {
        Ground::Abandonment => ", λόγω αποχώρησης παίκτη",
        Ground::Infraction => ", λόγω παράβασης των κανόνων",
        Ground::Emergency => ", λόγω έκτακτης ανάγκης",
        Ground::Death => ", λόγω θανάτου παίκτη",
        Ground::Score => ", με βάση τις αξιολογήσεις των μηχανών",
        Ground::Length => ", λόγω της διάρκειας της παρτίδας",
        Ground::Tablebase => ", με βάση τους πίνακες φινάλε",
        _ => "",
    }
}

pub(crate) fn refusal(error: ActionError) -> String {
    match error {
        ActionError::GameOver(end) => format!("η παρτίδα έχει τελειώσει ({})", outcome(end)),
        ActionError::Move(MoveError::Illegal(reason)) => illegal(reason),
        ActionError::Move(MoveError::San(error)) => unreadable(error),
        ActionError::NoClaimsInRules => {
            "σε αυτούς τους κανόνες δεν υπάρχει απαίτηση ισοπαλίας".into()
        }
        ActionError::WrongClaim {
            repetitions,
            quiet_plies,
        } => format!(
            "δεν μπορείτε να απαιτήσετε ισοπαλία: η θέση εμφανίζεται για {repetitions}η φορά (χρειάζονται 3), \
             και οι ημικινήσεις χωρίς πρόοδο είναι {quiet_plies} (χρειάζονται 100)"
        ),
        ActionError::NoOffer(_) => "δεν εκκρεμεί πρόταση ισοπαλίας".into(),
        ActionError::AlreadyOffered(player) => {
            format!("{} έχουν ήδη προτείνει ισοπαλία", side(player))
        }
        ActionError::TooEarlyToAgree => {
            "ισοπαλία συμφωνείται μόνο αφού παίξουν και οι δύο από μία κίνηση".into()
        }
        ActionError::Aborted => "η παρτίδα ακυρώθηκε".into(),
        ActionError::NothingToTakeBack => "δεν υπάρχει κίνηση για αναίρεση".into(),
        _ => "αυτό δεν γίνεται τώρα".into(),
    }
}

fn unreadable(error: SanError) -> String {
    match error {
        SanError::Illegal(reason) => illegal(reason),
        SanError::UnexpectedCharacter { found, .. } => {
            format!(
                "το «{}» δεν έχει θέση σε αυτή την κίνηση",
                found.escape_debug()
            )
        }
        SanError::LookAlike {
            found, resembles, ..
        } => {
            format!("το «{found}» μοιάζει με το ελληνικό «{resembles}», αλλά είναι άλλου αλφαβήτου")
        }
        SanError::UnexpectedEnd { .. } => "λείπει το τετράγωνο όπου πηγαίνει το κομμάτι".into(),
        SanError::Ambiguous(candidates) => {
            let moves = Vec::from_iter(candidates.sans().map(|san| Locale::Greek.san(san)));
            format!(
                "η κίνηση είναι ασαφής: μπορεί να είναι {}",
                moves.join(" ή ")
            )
        }
        SanError::PawnOrPiece { kind, to } => format!(
            "η κίνηση είναι ασαφής: γράψτε «χ» αν παίρνει ο Στρατιώτης στο {}, ή κεφαλαίο γράμμα αν παίζει {}",
            at(to),
            the(kind)
        ),
        _ => "η κίνηση δεν είναι σωστά γραμμένη".into(),
    }
}

fn illegal(reason: IllegalMove) -> String {
    use IllegalMove::*;
    let own = |piece: Piece, square| format!("{} στο {}", the(piece.kind()), at(square));
    let other = |piece, square| format!("{} στο {}", the_colored(piece), at(square));
    match reason {
        NoPiece { from } => format!("δεν υπάρχει κομμάτι στο {}", at(from)),
        NotYourTurn { piece, from } => format!(
            "στο {} βρίσκεται {}, αλλά παίζουν {}",
            at(from),
            the_colored(piece),
            side(!piece.color())
        ),
        NoSuchPiece { piece, within } => format!(
            "{} δεν έχουν {}{}",
            side(piece.color()),
            accusative(piece.kind()),
            whereabouts(within)
        ),
        OutOfReach {
            piece,
            pieces: origins,
            to,
        } => format!(
            "{} δεν έχουν {} που να φτάνει στο {} από {}",
            side(piece.color()),
            accusative(piece.kind()),
            at(to),
            each(origins)
        ),
        DoesNotMoveSo { piece, from, to } => format!(
            "{} δεν κινείται από το {} στο {}",
            the(piece.kind()),
            at(from),
            at(to)
        ),
        Blocked {
            piece,
            from,
            to,
            by,
            blocker,
        } => format!(
            "{} δεν φτάνει στο {}: {} εμποδίζει {}",
            own(piece, from),
            at(to),
            pronoun(piece),
            other(by, blocker)
        ),
        OwnPieceOnTarget { piece, to } => format!(
            "στο {} βρίσκεται δικό σας κομμάτι, {}",
            at(to),
            the(piece.kind())
        ),
        NothingToCapture { from, to } => format!(
            "ο Στρατιώτης στο {} δεν έχει τίποτα να πάρει στο {}",
            at(from),
            at(to)
        ),
        EnPassantUnavailable { from, to } => format!(
            "ο Στρατιώτης στο {} δεν παίρνει αν πασάν στο {}: αυτό γίνεται μόνο αμέσως μετά από διπλό βήμα",
            at(from),
            at(to)
        ),
        EnPassantNotInRules { from, to } => format!(
            "ο Στρατιώτης στο {} δεν παίρνει στο {}: αυτοί οι κανόνες δεν έχουν αν πασάν",
            at(from),
            at(to)
        ),
        EnPassantExposesKing { to, by, attacker } => format!(
            "μετά το αν πασάν στο {} θα έκανε Ρουά {}",
            at(to),
            other(by, attacker)
        ),
        Pinned {
            piece,
            from,
            by,
            pinner,
        } => format!(
            "{} δεν μπορεί να αφήσει ακάλυπτο τον Βασιλιά: {} καρφώνει {}",
            own(piece, from),
            pronoun(piece),
            other(by, pinner)
        ),
        KingIntoCheck { to, attackers } => format!(
            "στο {} ο Βασιλιάς θα δεχόταν Ρουά από {}",
            at(to),
            each(attackers)
        ),
        KingLeftInCheck { king, attackers } => format!(
            "ο Βασιλιάς στο {} θα έμενε σε Ρουά από {}",
            at(king),
            each(attackers)
        ),
        PromotionMissing { to } => format!(
            "στο {0} ο Στρατιώτης πρέπει να γίνει Βασίλισσα, Πύργος, Αξιωματικός ή Ίππος, π.χ. {0}=Β",
            at(to)
        ),
        PromotionToWrongKind { kind } => {
            format!("ο Στρατιώτης δεν προάγεται σε {}", accusative(kind))
        }
        NotAPromotion { from, to } => format!(
            "από το {} στο {} δεν γίνεται προαγωγή: προάγεται μόνο ο Στρατιώτης, στην τελευταία γραμμή",
            at(from),
            at(to)
        ),
        CastlingRightLost { color, side: wing } => format!(
            "{} δεν έχουν πια δικαίωμα για {}",
            side(color),
            castling(wing)
        ),
        CastlingOutOfCheck { attackers } => format!(
            "δεν γίνεται Ροκέ όσο ο Βασιλιάς δέχεται Ρουά από {}",
            each(attackers)
        ),
        CastlingBlocked { by, blocker } => {
            format!("δεν γίνεται Ροκέ: το εμποδίζει {}", other(by, blocker))
        }
        CastlingThroughCheck { square, attackers } => format!(
            "δεν γίνεται Ροκέ: ο Βασιλιάς θα περνούσε από το {}, που απειλείται από {}",
            at(square),
            each(attackers)
        ),
        CastlingIntoCheck { to, attackers } => format!(
            "δεν γίνεται Ροκέ: στο {} ο Βασιλιάς θα δεχόταν Ρουά από {}",
            at(to),
            each(attackers)
        ),
        #[cfg(feature = "variant")]
        _ => variants::illegal(reason),
        #[cfg(not(feature = "variant"))]
        _ => ILLEGAL.into(),
    }
}

fn whereabouts(within: Bitboard) -> String {
    match within.first() {
        Some(first) if within == first.into() => format!(" στο {}", at(first)),
        Some(first) if within == first.file().into() => {
            format!(" στη στήλη {}", Language::GREEK.file(first.file()))
        }
        Some(first) if within == first.rank().into() => format!(" στη γραμμή {}", first.rank()),
        _ => String::new(),
    }
}

pub(crate) fn file_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "δεν υπάρχει τέτοιο αρχείο ή φάκελος".into(),
        io::ErrorKind::PermissionDenied => "δεν έχετε δικαίωμα πρόσβασης".into(),
        io::ErrorKind::IsADirectory => "είναι φάκελος".into(),
        io::ErrorKind::StorageFull => "ο δίσκος είναι γεμάτος".into(),
        io::ErrorKind::NotADirectory => "μέρος της διαδρομής δεν είναι φάκελος".into(),
        io::ErrorKind::InvalidFilename => "το όνομα δεν είναι έγκυρο".into(),
        _ => format!(
            "σφάλμα {} του συστήματος",
            error.raw_os_error().unwrap_or_default()
        ),
    }
}

pub(crate) fn pgn_error(error: &pgn::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::IllegalMove(error) | ErrorKind::UnknownToken(error) => unreadable(*error),
        ErrorKind::NoGame => "δεν υπάρχει παρτίδα".into(),
        ErrorKind::MalformedTag => "η ετικέτα είναι χαλασμένη".into(),
        ErrorKind::UnsupportedVariant => "η παραλλαγή δεν υποστηρίζεται".into(),
        ErrorKind::MissingFen | ErrorKind::Fen(_) => {
            "η αρχική θέση λείπει ή δεν είναι έγκυρη".into()
        }
        ErrorKind::UnclosedComment => "το σχόλιο δεν κλείνει".into(),
        ErrorKind::UnclosedVariation | ErrorKind::UnopenedVariation => {
            "η παρένθεση δεν έχει ταίρι".into()
        }
        ErrorKind::MovesAfterResult => "η παρτίδα συνεχίζεται μετά το αποτέλεσμα".into(),
        _ => "η παρτίδα δεν διαβάζεται από εδώ και πέρα".into(),
    };
    format!(
        "γραμμή {}, στήλη {}: {cause}",
        error.place().line(),
        error.place().column()
    )
}

pub(crate) fn convert_error(error: &ConvertError) -> String {
    match error {
        ConvertError::IllegalMove { ply, reason } => {
            format!("{ply}η ημικίνηση: {}", illegal(*reason))
        }
        ConvertError::Tag { name, .. } => format!("η ετικέτα {name} δεν ταιριάζει με την παρτίδα"),
        _ => "οι κανόνες της παρτίδας είναι άγνωστοι".into(),
    }
}

pub(crate) fn omission(omission: Omission) -> String {
    match omission {
        Omission::MovesAfterEnding { plies } => {
            format!("οι ημικινήσεις μετά το τέλος της παρτίδας ({plies})")
        }
        Omission::NullMove { plies } => {
            format!("οι ημικινήσεις από μια κενή κίνηση και μετά ({plies})")
        }
        Omission::Result(result) => format!("το γραμμένο αποτέλεσμα {result}"),
        Omission::TimeControl => "το ρολόι, γιατί ο χρόνος σκέψης δεν διαβάζεται".into(),
        Omission::MoveTimes => {
            "οι χρόνοι των κινήσεων, γιατί δεν ταιριάζουν με κανέναν χρόνο σκέψης".into()
        }
        Omission::MoveTime { ply } => format!("ο χρόνος της {ply}ης ημικίνησης"),
        Omission::StaleTag { name, .. } => {
            format!("η ετικέτα {name}, που δεν ταιριάζει πια με τις κινήσεις")
        }
        _ => "ένα μέρος της παρτίδας".into(),
    }
}
