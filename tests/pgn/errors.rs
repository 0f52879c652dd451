//! What an error says, and the limits.

use skaki::{
    IllegalMove,
    notation::SanError,
    pgn::{self, ErrorKind, Limits, Origin, Reader, WarningKind, Writer},
};

use crate::pgn::support::{broken, follow, game, movetext, read_chunked, read_whole};

#[test]
fn each_fault_names_its_token_and_cause() {
    let cases = [
        (
            "1. e4 {never closed\n",
            "{never closed",
            ErrorKind::UnclosedComment,
        ),
        ("1. e4 (1. d4 (1. c4) *", "(", ErrorKind::UnclosedVariation),
        ("1. (1. d4) e4 *", "(", ErrorKind::VariationWithoutMove),
        ("1. e4 1-0 2. d4", "d4", ErrorKind::MovesAfterResult),
        ("1. e4 resigns e5", "e5", ErrorKind::MovesAfterResult),
        ("1. e4 f5 2. Qh5+ -- *", "--", ErrorKind::NullMoveInCheck),
        ("1. e4 d5 2. exd5 e.p. *", "e.p.", ErrorKind::NotEnPassant),
        (
            "[A \"a\"]\n[Site \"To",
            "[Site \"To",
            ErrorKind::MalformedTag,
        ),
        (
            "[A \"a\"]\n[Site \"Town\"\n",
            "[Site \"Town\"",
            ErrorKind::MalformedTag,
        ),
        (
            "[Variant \"Atomic\"] *",
            "Atomic",
            ErrorKind::UnsupportedVariant,
        ),
        ("[Variant \"FRC\"] *", "FRC", ErrorKind::MissingFen),
    ];
    for (text, token, kind) in cases {
        let error = broken(text).into_parts().0;
        assert_eq!((error.token(), error.kind()), (token, &kind), "{text}");
        let span = error.place().span();
        assert_eq!(&text[span.start as usize..span.end as usize], token);
    }
}

#[test]
fn a_token_is_never_read_in_part() {
    for token in [
        "e5x", "e55", "Ee5", "e5e", "e5Q", "$256", "$", "$1x", "e5\0", "2e5", "e5@", "1-", "1/2-1",
        "<e5>", "e5%",
    ] {
        let text = format!("[A \"\"] 1. e4 {token} 2. Nf3 *");
        let error = broken(&text).into_parts().0;
        assert!(
            matches!(
                error.kind(),
                ErrorKind::UnknownToken(_) | ErrorKind::IllegalMove(_)
            ),
            "{error}"
        );
        assert_eq!(error.token(), token);
        let raw = Reader::new().stream(text.as_bytes()).next().unwrap();
        assert_eq!(follow(raw.mainline()), Err(error));
    }
}

#[test]
fn a_stray_piece_letter_does_not_leave_a_pawn_move() {
    assert_eq!(broken("1. e4 e5 2. N f3 *").error().token(), "N");
    assert_eq!(broken("1. e4 e5 2. D f3 *").error().token(), "D");
    assert_eq!(broken("1. e4 e5 2. ♘ f3 *").error().token(), "♘");
}

#[test]
fn the_tags_and_earlier_moves_stay_and_the_reason_is_data() {
    let broken = broken("[White \"Anna\"]\n\n1. d4 {good} d5 2. Bb5 c6 *");
    assert!(matches!(
        broken.error().kind(),
        ErrorKind::IllegalMove(SanError::Illegal(IllegalMove::Blocked { .. }))
    ));
    assert_eq!(broken.game().tags().get("White"), Some("Anna"));
    assert_eq!(movetext(broken.game()), "1. d4 { good } 1... d5 *");
}

#[test]
fn places_are_those_that_an_editor_shows() {
    let windows_1252 = |text: &str| text.chars().skip(1).map(|c| c as u8).collect();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let encoders: [fn(&str) -> Vec<u8>; 3] = [|text| text.into(), windows_1252, utf16];
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        for encode in encoders {
            let before = format!("\u{feff}[A \"é\"]{end}{end}1. e4 {{a{end}é}} * [A \"é\"] 1. d4 ");
            let bytes = encode(&format!("{before}Ke7 *"));
            let broken = pgn::games(&bytes).nth(1).unwrap().unwrap_err();
            let place = broken.error().place();
            assert_eq!(
                (place.game(), place.line(), place.column()),
                (2, 4, 20),
                "{end:?}"
            );
            assert_eq!(
                place.span(),
                encode(&before).len() as u64..encode(&(before + "Ke7")).len() as u64
            );
        }
    }
    assert_eq!(broken("\u{feff}1. e5").error().place().column(), 4);
}

#[test]
fn places_count_from_the_origin() {
    let broken = Reader::new()
        .starting_at(Origin::new(1000, 50, 7))
        .games(b"\n1. e5")
        .next()
        .unwrap()
        .unwrap_err();
    assert_eq!(
        broken.error().place().to_string(),
        "game 8, line 52, column 4"
    );
    assert_eq!(broken.error().place().span(), 1004..1006);
}

#[test]
fn a_message_is_one_short_harmless_line() {
    let message = broken(format!("1. e4 {{\u{1b}[2J\t\n{}", "é".repeat(100_000))).to_string();
    assert!(
        message.len() < 400 && !message.contains(char::is_control),
        "{message}"
    );
}

#[test]
fn a_game_over_the_size_limit_costs_that_game_only() {
    let reader = Reader::new().limits(Limits::new().game_bytes(1000));
    for tag in ["Event", "ECO"] {
        let sized = |size: usize| {
            let start = format!("[{tag} \"{size}\"]\n\n1. e4 {{");
            format!("{start}{}}} *\n\n", "x".repeat(size - start.len() - 5))
        };
        let text = [1000, 1001, 100, 5000, 5000, 100, 2000].map(sized).concat();
        let games = read_whole(&reader, text.as_bytes());
        let sound: Vec<_> = games.iter().map(|game| game.read.is_ok()).collect();
        assert_eq!(sound, [true, false, true, false, false, true, false]);
        let broken = games[3].read.as_ref().unwrap_err();
        assert_eq!(
            broken.error().kind(),
            &ErrorKind::GameTooLarge { limit: 1000 }
        );
        assert_eq!(broken.game().tags().get(tag), Some("5000"));
        assert_eq!(
            (games[5].place.line(), games[5].place.span().start),
            (21, 12_101)
        );
        assert_eq!(read_chunked(&reader, text.as_bytes(), &[13]), games);
    }
}

#[test]
fn the_default_limit_admits_64_mib() {
    let text = format!("[A \"\"] 1. e4 {{{}}} e5 *", "x".repeat(64 << 20));
    let raw = Reader::new().stream(text.as_bytes()).next().unwrap();
    assert_eq!(follow(raw.mainline()).unwrap().0, 2);
}

/// Each variation replaces the second move of the one around it, so that the tree is as deep as the text.
fn nested(depth: usize) -> String {
    let shuffle = ["Nf6 Ng1 (", "Ng8 Nf3 (", "Nf6 Ng1 (", "Ng8 Nf3 ("];
    let levels =
        (0..depth).map(|level| format!("{}{} ", shuffle[level % 2], ["Ng1", "Nf3"][level % 2]));
    format!(
        "[A \"\"] Nf3 {}{} *",
        levels.collect::<String>(),
        ")".repeat(depth)
    )
}

#[test]
fn variations_nest_up_to_the_limit() {
    assert_eq!(
        game(nested(10_000)).nodes().map(|node| node.ply()).max(),
        Some(20_001)
    );
    assert_eq!(
        broken(nested(10_001)).error().kind(),
        &ErrorKind::VariationTooDeep { limit: 10_000 }
    );
}

#[test]
fn nothing_recurses_on_the_depth() {
    let work = || {
        let reader = Reader::new().limits(Limits::new().variation_depth(usize::MAX));
        let read = |text: String| reader.games(text.as_bytes()).next().unwrap().unwrap();
        let mut game = read(nested(50_000));
        assert!(read(game.clone().to_string()) == game);
        assert_eq!(
            read(Writer::export().display(&game).to_string())
                .nodes()
                .count(),
            150_002
        );
        game.delete(game.mainline().next().unwrap().id()).unwrap();
        assert_eq!(game.nodes().count(), 1);
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn warnings_past_the_limit_are_summed_up() {
    let reader = Reader::new().limits(Limits::new().warnings(2));
    let game = reader
        .games(b"[A \"\"] e2e4 e7e5 d2d4 d7d5 c2c4 *")
        .next()
        .unwrap()
        .unwrap();
    assert_eq!((game.end().ply(), game.warnings().len()), (5, 3));
    assert_eq!(game.warnings()[2].kind(), &WarningKind::TooManyWarnings);
}

#[test]
fn no_word_passes_as_a_wrong_move_number() {
    for (text, token, cause) in [
        ("1. 5254 5755 2. 7163 *", "5254", "ICCF numeric"),
        ("1.5254 *", "5254", "ICCF numeric"),
        ("1. e4 5755 Nf3 *", "5755", "ICCF numeric"),
        ("1. e4 44 e5 *", "44", "neither a move nor"),
        ("1. e4 e5 2. 43 *", "43", "neither a move nor"),
        ("1. e4 e5 1", "1", "neither a move nor"),
        ("1. 52 *", "52", "neither a move nor"),
        ("1. f3 (2. e4) 2 e5 *", "2", "neither a move nor"),
        (
            "1. e4 {open e5 2. Nf3 {shut} Nc6 3. d4 *",
            "{open e5 2. Nf3 {shut}",
            "never closed",
        ),
    ] {
        let error = broken(format!("[A \"\"] {text}")).into_parts().0;
        assert_eq!(error.token(), token);
        assert!(error.to_string().contains(cause), "{error}");
    }
    let numeric = Reader::new().stream("1. 5254 5755 *").next().unwrap();
    assert_eq!(
        numeric.tokens().next().unwrap().unwrap_err().kind(),
        &ErrorKind::NumericMove
    );
    let from_a_book = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"] 23 Ra2 Kd8 24 Ra3 *";
    assert_eq!(game(from_a_book).end().ply(), 3);
    let with_a_variation = from_a_book.replace("Kd8", "Kd8 (1... Kf8 7. Ra4)");
    assert_eq!(game(with_a_variation).end().ply(), 3);
}

#[test]
fn a_move_that_either_side_could_make_needs_the_right_dots() {
    let text = |turn, moves| format!("[FEN \"3r2k1/8/8/8/8/8/7K/R7 {turn} - - 0 20\"] {moves} *");
    for (turn, moves) in [
        ("w", "20... Rd1"),
        ("w", "20... {!} Rd1"),
        ("w", "... Rd1"),
        ("w", "… Rd1"),
        ("b", "20. Rd1"),
        ("w", "20. Kh3 21. Rd1"),
    ] {
        let error = broken(text(turn, moves)).into_parts().0;
        assert!(
            matches!(error.kind(), ErrorKind::AmbiguousSide { .. }),
            "{error}"
        );
        assert_eq!(error.token(), "Rd1");
    }
    assert_eq!(movetext(&game(text("w", "20... Ra2"))), "20. Ra2 *");
    assert_eq!(
        movetext(&game(text("w", "20. Kh3 20. Rd1"))),
        "20. Kh3 Rd1 *"
    );
}

#[test]
fn a_missing_variant_tag_is_named_as_the_cause() {
    for (text, variant) in [
        ("1. e4 d5 2. exd5 Qxd5 3. P@e4 *", "Crazyhouse"),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1\"] *",
            "Crazyhouse",
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1\"] *",
            "Three-check",
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1 +1+0\"] *",
            "Three-check",
        ),
    ] {
        let message = broken(text).to_string();
        assert!(
            message.ends_with(&format!("no Variant tag: add [Variant \"{variant}\"]")),
            "{message}"
        );
    }
}

#[test]
fn a_game_with_too_many_tokens_keeps_its_text() {
    let reader = Reader::new().limits(Limits::new().tokens(6));
    let long = "[A \"a\"] 1. e4! {b} e5 2. d4 d5 *";
    let text = format!("{long}\nbetween\n[A \"\"] 1. e4 e5 2. d4 d5 *");
    let games: Vec<_> = reader.stream(&text).collect();
    let broken = games[0].to_tree().unwrap_err();
    assert!(matches!(
        broken.error().kind(),
        ErrorKind::TooManyTokens { limit: 6, .. }
    ));
    assert_eq!(broken.game().tag("A"), Some("a"));
    assert_eq!(
        [games[0].own_text(), games[0].text_after()],
        [long, "between"]
    );
    assert!(games[1].to_tree().is_ok());
}

#[test]
fn text_over_the_size_limit_costs_no_game_and_can_be_copied() {
    let reader = Reader::new().limits(Limits::new().game_bytes(200));
    let text = format!(
        "[Event \"a\"] 1. e4 *\n\n{}\n[Event \"b\"] 1. d4 *",
        "Préface\n".repeat(200)
    );
    assert!(
        reader
            .games(&text)
            .map(|game| game.is_ok())
            .eq([true, false, true])
    );
    let (mut feed, mut copy) = (reader.remainders().feed(), String::new());
    for chunk in text.as_bytes().chunks(7) {
        copy.extend(feed.push(chunk).map(|game| game.text().into_owned()));
    }
    copy.extend(feed.finish().map(|game| game.text().into_owned()));
    assert_eq!(copy, text);
}
