//! A file of several variants, read on one code path.

#![cfg(feature = "variant")]

use skaki::pgn::{ErrorKind, Reader, Token};

use crate::pgn::variant_ways::assert_variants_agree;

/// The tags, the moves and the last position.
const GAMES: [(&str, &str, &str); 7] = [
    (
        "[Variant \"Crazyhouse\"]",
        "1. e4 d5 2. exd5 Qxd5 3. Nc3 P@e4 4. Nxd5 (4. @d3 exd3) Nf6 5.\n\nQ@b5+ c6 6.@e6",
        "rnb1kb1r/pp2pppp/2p1Pn2/1Q1N4/4p3/8/PPPP1PPP/R1BQKBNR[] b KQkq - 0 6",
    ),
    (
        "[Event \"?\"]",
        "1. e4",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    ),
    (
        "[Variant \"Antichess\"] [SetUp \"1\"] [FEN \"8/P7/8/8/8/8/7p/8 w - - 0 1\"]",
        "1. a8=K h1=K",
        "K7/8/8/8/8/8/8/7k w - - 0 2",
    ),
    (
        "[Variant \"atomic\"]",
        "1. Nf3 a6 2. Ne5 a5 3. Nxf7#",
        "rnbq3r/1pppp1pp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3",
    ),
    (
        "[Variant \"3-Check\"]",
        "1. e4 f6 2. Qh5+",
        "rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 2+3 1 2",
    ),
    (
        "[Variant \"Racing Kings\"]",
        "1. Kh3",
        "8/8/8/8/8/7K/krbnNBR1/qrbnNBRQ b - - 1 1",
    ),
    (
        "[Variant \"Chess960\"] [SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/8/4K1R1 w K - 0 1\"]",
        "1. O-O",
        "4k3/8/8/8/8/8/8/5RK1 b - - 1 1",
    ),
];

#[test]
fn each_game_is_played_by_the_rules_that_its_tags_name() {
    let text = GAMES
        .map(|(tags, moves, _)| format!("{tags}\n\n{moves} *\n\n"))
        .concat();
    assert_variants_agree(text.as_bytes());
    let games: Vec<_> = Reader::new().proofreading().stream(&text).collect();
    assert_eq!(games.len(), GAMES.len());
    for (game, (tags, _, fen)) in games.iter().zip(GAMES) {
        let variant = game.variants();
        let mut replay = variant.replay();
        replay.by_ref().for_each(|event| _ = event.unwrap());
        assert_eq!(
            (&*replay.board().to_string(), replay.warnings()),
            (fen, &[][..])
        );
        let is_chess = tags.contains("Event") || tags.contains("960");
        let refusal = game
            .mainline()
            .finish()
            .err()
            .map(|error| error.kind().clone());
        assert_eq!(
            refusal,
            (!is_chess).then_some(ErrorKind::UnsupportedVariant)
        );
    }
}

#[test]
fn drops_are_tokens() {
    let text = "1. N@f3 @e5 2. P@e4+ e1=K *";
    let game = Reader::new().variants().stream(text).next().unwrap();
    let sans = game.tokens().map(|token| match token.unwrap() {
        Token::San(san) => san.to_string(),
        other => panic!("{other:?}"),
    });
    assert_eq!(sans.collect::<Vec<_>>(), ["N@f3", "P@e5", "P@e4+", "e1=K"]);
}

#[test]
fn other_variants_and_misplaced_drops_are_errors() {
    let error = |text: &str| {
        let game = Reader::new().stream(text).next().unwrap();
        game.variants().mainline().finish().unwrap_err()
    };
    let on_board = |name| {
        let text = format!("[Variant \"{name}\"] *");
        skaki::pgn::games(&text)
            .next()
            .unwrap()
            .unwrap_err()
            .to_string()
    };
    assert!(on_board("Atomic").contains("Reader::new().variants()"));
    assert!(on_board("Bughouse").ends_with("not supported"));
    for name in ["suicide", "giveaway", "losers", "Bughouse", "wild/0"] {
        let error = error(&format!("[Variant \"{name}\"] 1. e4 *"));
        assert_eq!(
            (error.token(), error.kind()),
            (name, &ErrorKind::UnsupportedVariant)
        );
    }
    for tag in [
        "[A \"\"]",
        "[Variant \"Crazyhouse\"]",
        "[Variant \"Horde\"]",
    ] {
        assert_eq!(error(&format!("{tag} 1. N@f6 e5 *")).token(), "N@f6");
    }
}

#[test]
fn a_variant_may_start_from_a_chess960_array() {
    let path = crate::common::data("wild/pgn-3/variant-name-960.pgn");
    let text = std::fs::read_to_string(&path).unwrap();
    let expected = std::fs::read_to_string(path.with_extension("expect")).unwrap();
    let read = |text: &str| Reader::new().variants().games(text).next().unwrap();
    let end = read(&text).unwrap().end().board();
    let fen = skaki::notation::FenWriter::new().castling(skaki::notation::CastlingStyle::XFen);
    assert_eq!(format!("ok\t4\t{}\n", fen.write(&end)), expected);
    assert_variants_agree(text.as_bytes());
    assert!(
        crate::pgn::support::broken(&text)
            .to_string()
            .contains("variants()")
    );
    for name in [
        "Crazyhouse 960",
        "Antichess960",
        "Three-check Chess960",
        "kingofthehill-960",
    ] {
        let broken = read(&format!("[Variant \"{name}\"] *")).unwrap_err();
        assert_eq!(broken.error().kind(), &ErrorKind::MissingFen, "{name}");
    }
}
