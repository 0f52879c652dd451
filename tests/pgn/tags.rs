//! Odd tags, and the tags that say how a game starts.

use skaki::{
    Board,
    notation::FenRepairs,
    pgn::{ErrorKind, Reader, WarningKind as Kind},
};

use crate::pgn::support::{assert_strict_refuses, broken, game, replayed};

#[test]
fn an_odd_tag_never_costs_the_game() {
    let cases = [
        (
            "[Time Control \"900+10\"]",
            Some(("Time Control", "900+10")),
            Kind::TagName,
        ),
        ("[Événement \"x\"]", Some(("Événement", "x")), Kind::TagName),
        (
            "[Équipe  (A)\"x\"]",
            Some(("Équipe  (A)", "x")),
            Kind::TagName,
        ),
        ("[_id \"7\"]", Some(("_id", "7")), Kind::TagName),
        ("[Beauty]", Some(("Beauty", "")), Kind::TagSyntax),
        ("[Site Town\"]", Some(("Site", "Town")), Kind::TagSyntax),
        (
            "[Site \"Port\nEllis\"]",
            Some(("Site", "Port\nEllis")),
            Kind::TagSyntax,
        ),
        (
            "[Site \"a\r\nb\r\nc\"]",
            Some(("Site", "a\r\nb\r\nc")),
            Kind::TagSyntax,
        ),
        ("[Site \"cut", Some(("Site", "cut")), Kind::TagSyntax),
        (
            "[Site \"Town\"]]",
            Some(("Site", "Town")),
            Kind::UnreadableTag,
        ),
        ("[Site = Town \"x]", None, Kind::UnreadableTag),
        ("[]", None, Kind::UnreadableTag),
    ];
    for (odd, tag, warning) in cases {
        for (before, after) in [("", "[Z \"z\"]\n"), ("{note}\n", "[Z \"z\"]\n"), ("", "")] {
            if odd == "[]" && after.is_empty() {
                continue;
            }
            let text = format!("[A \"a\"]\n{before}{odd}\n{after}\n1. e4 e5 *\n");
            assert_eq!(replayed(&text), (2, vec![warning.clone()]), "{text}");
            let raw = Reader::new().stream(&text).next().unwrap();
            let found = raw.tags().nth(1).filter(|tag| tag.name != "Z");
            assert_eq!(
                found.map(|tag| (tag.name.to_string(), tag.value.to_string())),
                tag.map(|(name, value)| (name.into(), value.into())),
            );
            assert_eq!(game(game(&text).to_string()), game(&text));
            assert_strict_refuses(&text);
        }
    }
}

#[test]
fn a_game_may_start_with_an_odd_tag() {
    let text = "[Événement \"x\"]\n[B \"b\"]\n1. e4 *\n\n[Time Control \"1\"]\n1. d4 *";
    let counts = Reader::new().stream(text).map(|game| game.tags().count());
    assert_eq!(counts.collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn text_among_tags_is_kept_with_a_warning() {
    let text = "[A \"a\"]\n{note}\n12 games (all of them)\n[Z \"z\"]\n\n1. e4 *";
    assert_eq!(replayed(text), (1, vec![Kind::UnreadableTag]));
    assert_eq!(game(text).warnings()[0].text(), "12 games (all of them)");
    assert!(game(text).to_string().contains("12 games (all of them)"));
}

fn with_fen(tags: &str, fen: &str) -> String {
    format!("{tags}[SetUp \"1\"] [FEN \"{fen}\"] *")
}

#[test]
fn a_fen_tag_gets_the_forgiving_readers_repairs() {
    let clean = "r3k2r/8/8/8/8/8/8/4K2R w Kkq - 3 9";
    for fen in [
        "r3k2r/8/8/8/8/8/8/4K2R w Kkq - 3 9;",
        "r3k2r/8/8/8/8/8/8/4K2R w Kkq - hmvc 3; fmvn 9;",
        "r3k2r/8/8/8/8/8/8/4K2R/ w Kkq - 3 9",
        r"r3k2r\\8\\8\\8\\8\\8\\8\\4K2R w Kkq - 3 9",
        r"r3k2r\8\8\8\8\8\8\4K2R w Kkq - 3 9",
    ] {
        let game = game(with_fen("", fen));
        assert_eq!(game.root().board().to_string(), clean);
        assert!(
            matches!(game.warnings().last().unwrap().kind(), Kind::Fen(_)),
            "{fen}"
        );
    }
    let stale = game(with_fen("", "r3k2r/8/8/8/8/8/8/R5KR w HQkq - 0 1"));
    assert_eq!(
        stale.root().board().to_string(),
        "r3k2r/8/8/8/8/8/8/R5KR w kq - 0 1"
    );
}

#[test]
fn a_variant_that_only_names_another_start_needs_its_fen() {
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
    for name in ["wild/8", "Odds Chess", "wild/5", "No Castling"] {
        let tag = format!("[Variant \"{name}\"] ");
        assert_eq!(
            replayed(&with_fen(&tag, fen)),
            (0, vec![Kind::VariantAsStart])
        );
        assert_eq!(
            broken(tag + "*").error().kind(),
            &ErrorKind::UnsupportedVariant
        );
    }
    for name in ["wild/0", "wild/17", "suicide"] {
        let text = with_fen(&format!("[Variant \"{name}\"] "), fen);
        assert_eq!(broken(text).error().kind(), &ErrorKind::UnsupportedVariant);
    }
}

#[test]
fn the_caller_can_say_that_a_file_is_chess960() {
    let text = "[SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/8/4K1R1 w K - 0 1\"] 1. O-O *\n\n[A \"\"] *";
    let warnings = broken(text.split_once('\n').unwrap().0)
        .game()
        .warnings()
        .to_vec();
    assert_eq!(
        warnings[0].kind(),
        &Kind::Fen(FenRepairs::CHESS960_CASTLING)
    );
    let ends: Vec<_> = (Reader::new().chess960().stream(text))
        .map(|game| game.mainline().finish().unwrap())
        .collect();
    assert_eq!(
        ends,
        [
            "4k3/8/8/8/8/8/8/5RK1 b - - 1 1".parse().unwrap(),
            Board::START
        ]
    );
}

#[test]
fn an_odd_name_of_any_length_opens_a_game() {
    for letter in ["_", "é", "名", "a b"] {
        for length in 1..140 {
            let name = letter.repeat(length);
            let tree = crate::pgn::support::game(format!("[{name} \"x\"]\n\n1. d4 *"));
            assert_eq!(tree.tags().get(&name), Some("x"), "{name}");
        }
    }
}

#[test]
fn a_tag_that_lost_its_first_bracket_is_read() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    for before in [
        "",
        "\u{feff}",
        "Pasted:\n",
        "1. d4 *\n\n",
        "1. d4 d5\n\n",
        "[A \"\"]\n",
    ] {
        for (close, rest) in [("]", "[SetUp \"1\"]\n"), ("]", ""), ("", "[SetUp \"1\"]\n")] {
            let text = format!("{before}FEN \"{fen}\"{close}\n{rest}\n1. e4 *");
            let game = skaki::pgn::games(&text).last().unwrap().expect(&text);
            assert_eq!(
                (game.root().board().to_string(), game.end().ply()),
                (fen.into(), 1),
                "{text}"
            );
            assert!(
                game.warnings()
                    .iter()
                    .any(|warning| *warning.kind() == Kind::TagSyntax)
            );
        }
    }
    assert_eq!(
        broken("Variant \"Atomic\"]\n\n1. e4 *").error().kind(),
        &ErrorKind::UnsupportedVariant
    );
    assert_eq!(
        game("Event \"Open\"]\n[Site \"\"]\n*").tag("Event"),
        Some("Open")
    );
    assert_eq!(
        game("Variant \"B\" is better\n1. e4 *")
            .tags()
            .iter()
            .count(),
        0
    );
}
