use proptest::prelude::*;
use skaki::{
    PieceKind, San, Square,
    notation::{Language, LanguageError, SanError, SanRepairs},
};

use crate::common::{board, boards::any_board, seeded};

const BUILT_IN: [Language; 9] = [
    Language::ENGLISH,
    Language::FIGURINES,
    Language::GREEK,
    Language::GERMAN,
    Language::FRENCH,
    Language::SPANISH,
    Language::ITALIAN,
    Language::DUTCH,
    Language::RUSSIAN,
];

/// Polish, Icelandic, Bulgarian, Vietnamese, Hindi, and Greek with Latin files.
const CUSTOM: [&str; 6] = [
    "K H W G S",
    "K D H B R",
    "Ц Д Т О К",
    "V H X T M",
    "रा व हा ऊ घो",
    "Ρ Β Π Α Ι",
];

fn language(name: &str) -> Language {
    name.parse().unwrap()
}

fn all_languages() -> impl Iterator<Item = Language> {
    BUILT_IN.into_iter().chain(CUSTOM.map(language))
}

fn written(english: &str, language: Language) -> String {
    english
        .parse::<San>()
        .unwrap()
        .in_language(language)
        .to_string()
}

#[test]
fn each_language_writes_its_letters() {
    let english = ["Kxe2", "Qh4#", "Rad1", "Bb5+", "Ngf3", "bxc8=Q", "O-O-O"];
    for (name, expected) in [
        ("en", "Kxe2 Qh4# Rad1 Bb5+ Ngf3 bxc8=Q O-O-O"),
        ("figurines", "♔xe2 ♕h4# ♖ad1 ♗b5+ ♘gf3 bxc8=♕ O-O-O"),
        (
            "el",
            "\u{3a1}xε2 \u{392}θ4# Παδ1 \u{391}β5+ \u{399}ηζ3 βxγ8=\u{392} O-O-O",
        ),
        ("de", "Kxe2 Dh4# Tad1 Lb5+ Sgf3 bxc8=D O-O-O"),
        ("fr", "Rxe2 Dh4# Tad1 Fb5+ Cgf3 bxc8=D O-O-O"),
        ("es", "Rxe2 Dh4# Tad1 Ab5+ Cgf3 bxc8=D O-O-O"),
        ("it", "Rxe2 Dh4# Tad1 Ab5+ Cgf3 bxc8=D O-O-O"),
        ("nl", "Kxe2 Dh4# Tad1 Lb5+ Pgf3 bxc8=D O-O-O"),
        (
            "ru",
            "\u{41a}\u{440}xe2 Фh4# Лad1 \u{421}b5+ \u{41a}gf3 bxc8=Ф O-O-O",
        ),
    ] {
        assert_eq!(
            english.map(|san| written(san, language(name))).join(" "),
            expected
        );
    }
    assert_eq!(
        written("Nf3", Language::GREEK.with_latin_files()),
        "\u{399}f3"
    );
    assert_eq!(Language::GREEK.square(Square::G7).to_string(), "η7");
    assert_eq!(Language::GERMAN.piece(PieceKind::Pawn), "");
}

#[test]
fn the_longest_moves_fit_and_are_padded_by_characters() {
    let wide = language("𝐊𝐊 𝐐𝐐 𝐑𝐑 𝐁𝐁 𝐍𝐍");
    assert_eq!(written("Qa1xh8#", wide), "𝐐𝐐a1xh8#");
    assert_eq!(written("a7xb8=Q#", wide), "a7xb8=𝐐𝐐#");
    let san: San = "Nf3".parse().unwrap();
    assert_eq!(
        format!("{:>5}|", san.in_language(Language::GREEK)),
        "  Ιζ3|"
    );
}

#[test]
fn moves_are_read_as_people_write_them() {
    use SanRepairs as R;
    for (name, text, english, repairs) in [
        ("el", "Ιf3", "Nf3", R::empty()),
        ("el", "εχδ5", "exd5", R::CAPTURE_SPELLING),
        ("el", "\u{39f}-\u{39f}", "O-O", R::CASTLING_SPELLING),
        ("el", "ε2-ε4", "e2e4", R::LONG_FORM),
        ("el", "β8β", "b8=Q", R::PROMOTION_SPELLING),
        ("ru", "Крe2", "Ke2", R::empty()),
        ("ru", "Кe2", "Ne2", R::empty()),
        ("ru", "С\u{441}4", "Bc4", R::FILE_SPELLING),
        ("ru", "Л\u{445}d1", "Rxd1", R::CAPTURE_SPELLING),
        (
            "ru",
            "\u{41e}-\u{41e}-\u{41e}",
            "O-O-O",
            R::CASTLING_SPELLING,
        ),
        ("ru", "e8Ф+", "e8=Q+", R::PROMOTION_SPELLING),
        ("de", "Sg1–f3", "Ng1f3", R::LONG_FORM),
        ("de", "ed5:", "exd5", R::CAPTURE_SPELLING),
        ("de", "ed5", "exd5", R::MISSING_CAPTURE_MARK),
        ("de", "e8d", "e8=Q", R::PROMOTION_SPELLING),
        ("de", "♞f6", "Nf6", R::FIGURINE),
        ("figurines", "♞f6", "Nf6", R::empty()),
        ("nl", "Pe4", "Ne4", R::empty()),
        ("K D T E S", "exd6ep", "exd6", R::EN_PASSANT_SUFFIX),
        (
            "fr",
            "e7e8r",
            "e7e8=R",
            R::LONG_FORM | R::PROMOTION_SPELLING,
        ),
        (
            "de",
            "e7e8q",
            "e7e8=Q",
            R::LONG_FORM | R::PROMOTION_SPELLING,
        ),
    ] {
        let read =
            San::parse_in(text, language(name)).map(|(san, repairs)| (san.to_string(), repairs));
        assert_eq!(read, Ok((english.to_owned(), repairs)), "{text} in {name}");
    }
}

#[test]
fn letters_of_other_languages_are_refused() {
    for (name, text, found, offset) in [
        ("de", "Nf3", 'N', 0),
        ("de", "Be4", 'B', 0),
        ("de", "e8=Q", 'Q', 3),
        ("de", "e8q", 'q', 2),
        ("fr", "Pe4", 'P', 0),
        ("fr", "Ke2", 'K', 0),
        ("fr", "e8=r", 'r', 3),
        ("de", "ε4", 'ε', 0),
        ("figurines", "Re1", 'R', 0),
        ("en", "\u{392}e4", '\u{392}', 0),
        ("en", "\u{3a1}e4", '\u{3a1}', 0),
        ("en", "e8=\u{392}", '\u{392}', 3),
        ("en", "\u{41a}f3", '\u{41a}', 0),
        // A rook to UCI, and a knight to an Icelander.
        ("K D H B R", "e7e8r", 'r', 4),
    ] {
        let expected = SanError::UnexpectedCharacter { found, offset };
        assert_eq!(
            San::parse_in(text, language(name)),
            Err(expected),
            "{text} in {name}"
        );
    }
}

#[test]
fn latin_look_alikes_are_refused_by_name() {
    for (name, text, found, resembles, offset) in [
        ("el", "Bε4", 'B', '\u{392}', 0),
        ("el", "Pe2", 'P', '\u{3a1}', 0),
        ("el", "ε8=B", 'B', '\u{392}', 4),
        ("ru", "Kf3", 'K', '\u{41a}', 0),
        ("ru", "Cc4", 'C', '\u{421}', 0),
        ("ru", "\u{41a}pe2", 'p', '\u{440}', 2),
    ] {
        let expected = SanError::LookAlike {
            found,
            resembles,
            offset,
        };
        assert_eq!(
            San::parse_in(text, language(name)),
            Err(expected),
            "{text} in {name}"
        );
    }
    assert_eq!(
        San::parse_in("Bε4", Language::GREEK)
            .unwrap_err()
            .to_string(),
        "'B' (U+0042) at byte 0 only looks like this language's '\u{392}' (U+0392)"
    );
}

#[test]
fn a_small_letter_is_doubted_only_where_it_could_be_the_languages_piece() {
    let with_bishop = board("4k3/8/8/8/2p5/1P6/8/4KB2 w - - 0 1");
    assert_eq!(
        with_bishop.parse_san_in("bc4", Language::GERMAN),
        with_bishop.parse_san("bxc4")
    );
    assert_eq!(
        with_bishop.parse_san_in("βγ4", Language::GREEK),
        with_bishop.parse_san("bxc4")
    );

    let with_queen = board("4k3/8/8/8/2p5/1P6/8/4KQ2 w - - 0 1");
    let doubt = SanError::PawnOrPiece {
        kind: PieceKind::Queen,
        to: Square::C4,
    };
    assert_eq!(with_queen.parse_san_in("βγ4", Language::GREEK), Err(doubt));
    assert_eq!(
        with_queen.parse_san_in("βxγ4", Language::GREEK),
        with_queen.parse_san("bxc4")
    );
}

#[test]
fn languages_read_back_from_their_names() {
    for language in all_languages().chain([Language::GREEK.with_latin_files()]) {
        assert_eq!(language.to_string().parse(), Ok(language));
        assert_eq!(language.is_english(), language == Language::ENGLISH);
    }
    assert_eq!(language(" GERMAN\r\n"), Language::GERMAN);
    assert_eq!(language("K, Q, R, B, N"), Language::ENGLISH);
}

#[test]
fn bad_letters_are_refused() {
    use LanguageError::*;
    use PieceKind::*;
    for (text, error) in [
        ("", Unknown),
        ("CZECH", Unknown),
        ("K D T L", Unknown),
        ("K D T L S B", Unknown),
        ("k D T L S", NotALetter(King)),
        ("K Dam T L S", NotALetter(Queen)),
        ("K D 1 L S", NotALetter(Rook)),
        ("K D T { S", NotALetter(Bishop)),
        ("K D T L Ka", Confusable(Knight)),
        ("K D T L Kx", Confusable(Knight)),
        ("OO D T L S", Confusable(King)),
        ("Ρ Βα Π Α Ι", Confusable(Queen)),
        ("K D T L K", Duplicate(King, Knight)),
    ] {
        assert_eq!(text.parse::<Language>(), Err(error), "{text}");
    }
    assert_eq!(
        Language::from_letters(["K", "D", "", "L", "S"]),
        Err(NotALetter(Rook))
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_language_round_trips(board in any_board()) {
        for mv in board.legal_moves() {
            let san = board.san(mv);
            for language in all_languages() {
                let text = san.in_language(language).to_string();
                prop_assert_eq!(San::parse_in(&text, language), Ok((san, SanRepairs::empty())));
                prop_assert_eq!(board.parse_san_in(&text, language), Ok(mv));
            }
        }
    }

    #[test]
    fn english_never_misreads_greek_or_russian(board in any_board()) {
        for mv in board.legal_moves() {
            for language in [Language::GREEK, Language::GREEK.with_latin_files(), Language::RUSSIAN] {
                let text = board.san(mv).in_language(language).to_string();
                prop_assert_eq!(board.parse_san(&text).ok(), (board.san(mv) == text.as_str()).then_some(mv));
            }
        }
    }

    #[test]
    fn whatever_letters_are_accepted_round_trip(letters in prop::array::uniform5("[KOXEPΒΟΧКОС][oOpreXβρрс]?"), board in any_board()) {
        if let Ok(language) = Language::from_letters(letters.each_ref().map(String::as_str)) {
            for mv in board.legal_moves() {
                prop_assert_eq!(board.parse_san_in(&board.san(mv).in_language(language).to_string(), language), Ok(mv));
            }
        }
    }

    #[test]
    fn errors_point_at_what_they_name(text in "[КрФΒΙβεχеSDNBOa-h1-8x:=+ -]{0,7}") {
        for language in all_languages() {
            if let Err(SanError::UnexpectedCharacter { found, offset } | SanError::LookAlike { found, offset, .. }) = San::parse_in(&text, language) {
                prop_assert!(text[offset..].starts_with(found));
            }
        }
    }
}
