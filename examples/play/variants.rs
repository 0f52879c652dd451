//! The position that games are played on, which here may be that of any variant.

pub(crate) use skaki::variant::{Move, Position, Variant};
use skaki::{
    Color, Piece, Square,
    notation::{FenError, FenReader, FenRepairs},
};

use crate::locale::{Locale, say};

pub(crate) fn start(variant: Option<Variant>) -> Position {
    Position::new(variant.unwrap_or_default())
}

pub(crate) fn read_fen(
    variant: Option<Variant>,
    reader: FenReader,
    fen: &str,
) -> Result<(Position, FenRepairs), FenError> {
    reader.read_variant(variant.unwrap_or_default(), fen)
}

/// `None` for a drop.
pub(crate) fn origin(mv: Move) -> Option<Square> {
    mv.from()
}

/// `None` for a drop or a promotion to king.
pub(crate) fn standard(mv: Move) -> Option<skaki::Move> {
    mv.to_standard()
}

pub(crate) fn from_standard(mv: skaki::Move) -> Move {
    mv.into()
}

/// What a player must know to begin, unless the game is standard chess.
pub(crate) fn introduction(position: &Position, locale: Locale) -> Option<&'static str> {
    let (english, greek) = match position.variant() {
        Variant::Crazyhouse => (
            "Crazyhouse: what you capture goes to your pocket. Instead of moving, you may drop a piece from it on an empty square: N@f3.",
            "Κρέιζιχαουζ: ό,τι παίρνετε μπαίνει στην εφεδρεία σας. Αντί για κίνηση, μπορείτε να βάλετε ένα κομμάτι της σε κενό τετράγωνο: Ι@ζ3.",
        ),
        Variant::Atomic => (
            "Atomic: a capture explodes both pieces, and all around them but the pawns. Exploding the other king wins.",
            "Ατομικό σκάκι: σε κάθε πάρσιμο ανατινάζονται τα δύο κομμάτια και όσα είναι γύρω τους, εκτός από τους Στρατιώτες. Νικά και όποιος ανατινάξει τον αντίπαλο Βασιλιά.",
        ),
        Variant::Antichess => (
            "Antichess: you must capture if you can, and the king is an ordinary piece. You win when you have no piece or no move.",
            "Αντισκάκι: το πάρσιμο είναι υποχρεωτικό και ο Βασιλιάς είναι ένα απλό κομμάτι. Νικά όποιος μείνει χωρίς κομμάτια ή χωρίς κίνηση.",
        ),
        Variant::ThreeCheck => (
            "Three-check: giving a third check wins too.",
            "Τρία Ρουά: νικά και όποιος κάνει τρεις φορές Ρουά.",
        ),
        Variant::KingOfTheHill => (
            "King of the hill: bringing your king to d4, e4, d5 or e5 wins too.",
            "Βασιλιάς του λόφου: νικά και όποιος φέρει τον Βασιλιά του στο δ4, στο ε4, στο δ5 ή στο ε5.",
        ),
        Variant::Horde => (
            "Horde: White wins by checkmate, and Black by capturing all of White's pieces.",
            "Ορδή: τα Λευκά νικούν με ματ, και τα Μαύρα αν πάρουν όλα τα λευκά κομμάτια.",
        ),
        Variant::RacingKings => (
            "Racing kings: the first king on the eighth rank wins, and no move may give check.",
            "Αγώνας Βασιλιάδων: νικά ο Βασιλιάς που θα φτάσει πρώτος στην όγδοη γραμμή, και το Ρουά απαγορεύεται.",
        ),
        _ => return None,
    };
    Some(locale.pick(english, greek))
}

/// A player's pocket or count of checks, if the variant has them.
pub(crate) fn holdings(
    position: &Position,
    player: Color,
    locale: Locale,
    draw: fn(Piece) -> char,
) -> Option<String> {
    if let Some(checks) = position.remaining_checks(player) {
        return Some(say!(
            locale,
            "(checks to win: {checks})",
            "(Ρουά ως τη νίκη: {checks})"
        ));
    }
    let pieces = position
        .pocket(player)
        .iter()
        .flat_map(|(kind, count)| vec![Piece::new(player, kind); count]);
    let pocket = Locale::list(pieces.map(|piece| draw(piece).into())).replace(',', "");
    (position.variant() == Variant::Crazyhouse)
        .then(|| say!(locale, "(pocket: {pocket})", "(εφεδρεία: {pocket})"))
}
