//! Games in other languages, with none named.

use proptest::prelude::*;
use skaki::{
    Board,
    notation::Language,
    pgn::{self, ErrorKind, GameTree, Reader, Token, WarningKind, Writer},
};

use crate::{
    common::seeded,
    pgn::support::{assert_strict_refuses, broken, game, movetext},
};

const KING_OR_ROOK: &str = "[SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/8/R3K1N1 w - - 0 1\"]";

#[test]
fn the_one_legal_reading_is_taken_with_a_warning() {
    for (text, english, language) in [
        (
            "1. e4 e5 2. Sf3 Sc6",
            "1. e4 e5 2. Nf3 Nc6",
            Language::GERMAN,
        ),
        ("1. Pf3 d5 2. Pe5", "1. Nf3 d5 2. Ne5", Language::DUTCH),
        (
            "1. e4 e5 2. Re2 {Nf3} Fc5",
            "1. e4 e5 2. Ke2 { Nf3 } 2... Bc5",
            Language::FRENCH,
        ),
        ("1. e4 e5 2. Ac4", "1. e4 e5 2. Bc4", Language::SPANISH),
        (
            "1. e4 (1. Sf3) e5",
            "1. e4 (1. Nf3) 1... e5",
            Language::GERMAN,
        ),
        (
            "1. Sf3 (1. Se4) e5",
            "1. Nf3 { (1. Se4) } 1... e5",
            Language::GERMAN,
        ),
        ("1. ε4 ε5", "1. e4 e5", Language::GREEK),
        ("1. e4 Кf6 2. Крe2", "1. e4 Nf6 2. Ke2", Language::RUSSIAN),
    ] {
        let text = format!("[A \"\"] {text} *");
        let game = game(&text);
        assert_eq!(movetext(&game), format!("{english} *"));
        assert_eq!(game.warnings()[0].kind(), &WarningKind::Language(language));
        assert_strict_refuses(&text);
    }
}

#[test]
fn a_later_letter_decides_an_earlier_move() {
    let text = format!("{KING_OR_ROOK} 1. Rd1 Rd7 2. Cf3 *");
    assert_eq!(movetext(&game(&text)), "1. Kd1 Kd7 2. Nf3 *");
    let raw = Reader::new().stream(&text).next().unwrap();
    assert_eq!(
        raw.tokens().next(),
        Some(Ok(Token::San("Kd1".parse().unwrap())))
    );
}

#[test]
fn two_readings_are_an_error_that_names_both() {
    assert_eq!(
        broken("1. e4 e5 2. Pf3 Pc6 *")
            .error()
            .message()
            .to_string(),
        "`Pf3`: this is f3 in English and Nf3 in Dutch, and the game is legal in both: name its language"
    );
    let english = Reader::new().language(Language::ENGLISH);
    let read = |text| english.games(text).next().unwrap();
    assert_eq!(
        movetext(&read("1. e4 e5 2. Pf3 Pc6 *").unwrap()),
        "1. e4 e5 2. f3 c6 *"
    );
    assert!(read("1. Sf3 *").is_err());
    assert_eq!(movetext(&game("1. Pe4 Pe5 *")), "1. e4 e5 *");
}

#[cfg(feature = "variant")]
#[test]
fn a_pawn_drop_is_no_sign_of_dutch() {
    let read = |pocket: &str, moves: &str| {
        let fen = format!("4k3/8/8/8/8/8/8/3QK3[{pocket}] w - - 0 1");
        let text = format!("[Variant \"Crazyhouse\"] [FEN \"{fen}\"] {moves} *");
        let game = Reader::new().variants().games(&text).next().unwrap();
        game.ok()
            .map(|game| game.mainline().next().unwrap().san().unwrap().to_string())
    };
    assert_eq!(read("PN", "1. P@d5").unwrap(), "P@d5");
    assert_eq!(read("PN", "1. P@d5 Kf8 2. Pc3").unwrap(), "N@d5");
    assert_eq!(read("N", "1. P@d5"), None);
    assert_eq!(read("PN", "1. P@d8"), None);
}

#[test]
fn a_slip_stays_an_error_and_is_found_where_it_is() {
    for (text, token) in [
        ("1. e4 e5 2. Re2 *", "Re2"),
        ("1. Nf3 Sc6 *", "Sc6"),
        ("1. Sf3 Sc6 2. Lc4 *", "Lc4"),
        ("1. Sf4 *", "Sf4"),
    ] {
        assert_eq!(broken(text).error().token(), token);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_game_printed_in_any_language_is_never_misread(
        choices in prop_oneof![1..8usize, 8..160usize].prop_flat_map(|plies| prop::collection::vec(any::<prop::sample::Index>(), plies)),
    ) {
        let mut board = Board::START;
        let sans = choices.iter().map_while(|choice| {
            let moves = board.legal_moves();
            let mv = *moves.get(choice.index(moves.len().max(1)))?;
            let san = board.san(mv);
            board.play_unchecked(mv);
            Some(format!("{san} "))
        });
        let english: GameTree = game(format!("[A \"\"] {}*", sans.collect::<String>()));
        for code in ["en", "figurines", "el", "de", "fr", "es", "it", "nl", "ru"] {
            let text = Writer::new().language(code.parse().unwrap()).display(&english).to_string();
            match pgn::games(&text).next().unwrap() {
                Ok(read) => prop_assert_eq!(&read, &english, "{}", text),
                Err(broken) => {
                    let error = broken.error();
                    let is_ambiguous = matches!(error.kind(), ErrorKind::AmbiguousLanguage { .. });
                    let has_only_kings = !text.contains(['D', 'T', 'F', 'C']) && error.token().starts_with('R');
                    prop_assert!(is_ambiguous && code == "nl" || has_only_kings, "{}: {}", text, error);
                }
            }
        }
    }
}
