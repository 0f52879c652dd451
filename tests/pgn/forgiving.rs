//! Untidy text reads as its clean equivalent, with a warning for each repair.

use skaki::{
    GameResult,
    notation::{Language, SanRepairs},
    pgn::{self, ErrorKind, Reader, Token, WarningKind as Kind, Writer},
};

use crate::pgn::support::{game, movetext};

const TAG: &str = "[Event \"?\"]\n\n";

/// The movetext as it is written back, and the text of each warning.
#[track_caller]
fn repaired(text: &str) -> (String, Vec<String>) {
    let game = game(format!("{TAG}{text}"));
    (
        movetext(&game),
        game.warnings()
            .iter()
            .map(|warning| warning.text().into())
            .collect(),
    )
}

#[test]
fn each_repair_is_made_and_reported() {
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "1.e4 1...e5 2 Nf3 2. ... Nc6 *",
            "1. e4 e5 2. Nf3 Nc6 *",
            &[],
        ),
        (
            "1. e4, e5, 2.\u{a0}Nf3 2…Nc6. *",
            "1. e4 e5 2. Nf3 Nc6 *",
            &[",", ",", "\u{a0}", "…"],
        ),
        (
            "1. e4!?$10 e5?? 2. Nf3!!! *",
            "1. e4 $5 $10 e5 $4 2. Nf3 $3 *",
            &["!!!"],
        ),
        (
            "1. e4+= e5=+ 2. d4+/- d5-/+ 3. Bb5++- c6–+ *",
            "1. e4 $14 e5 $15 2. d4 $16 d5 $17 3. Bb5+ $18 c6 $19 *",
            &["+=", "=+", "+/-", "-/+", "+-", "–+"],
        ),
        (
            "1. e4 N e5⩱ 2. d4 =/∞ *",
            "1. e4 $146 e5 $15 2. d4 $44 *",
            &["N", "⩱", "=/∞"],
        ),
        ("1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1", &[]),
        (
            "1. f3 e5 2. g4 Qh4+ 0-1",
            "1. f3 e5 2. g4 Qh4# 0-1",
            &["Qh4+"],
        ),
        (
            "1. f3 e5 2. g4 Qh4!# 0-1",
            "1. f3 e5 2. g4 Qh4# $1 0-1",
            &["Qh4", "#"],
        ),
        (
            "1. f3 e5 2. g4 Qh4# mate 0-1",
            "1. f3 e5 2. g4 Qh4# { mate } 0-1",
            &["mate"],
        ),
        (
            "1. e4 a6 2. e5 d5 3. exd6 e.p. *",
            "1. e4 a6 2. e5 d5 3. exd6 *",
            &["e.p."],
        ),
        (
            "1. e4 a6 2. e5 d5 3. exd6 (e.p.) *",
            "1. e4 a6 2. e5 d5 3. exd6 *",
            &["(e.p.)"],
        ),
        (
            "1. e4 a6 2. e5 d5 3. exd6ep *",
            "1. e4 a6 2. e5 d5 3. exd6 *",
            &["exd6ep"],
        ),
        (
            "1. Ngf3 e5 3. Ne5 *",
            "1. Nf3 e5 2. Nxe5 *",
            &["Ngf3", "3", "Ne5"],
        ),
        (
            "1. e4 Z0 2. d4 0000 3. c4 -- *",
            "1. e4 -- 2. d4 -- 3. c4 -- *",
            &["Z0", "0000", "--"],
        ),
        (
            "1. e4 (1. d4 1-0) e5 () ({why}) *",
            "1. e4 (1. d4 { 1-0 }) 1... e5 { why } *",
            &["1-0", ")", ")"],
        ),
        ("1. e4 ($142 1. d4) *", "1. e4 (1. d4 $142) *", &[]),
        (
            "1. e4\n  % 1... c5 {\ne5 *",
            "1. e4 ; % 1... c5 {\n1... e5 *",
            &["% 1... c5 {"],
        ),
        (
            "1. e4 1-0 {late}\n; later",
            "1. e4 { late } ; later\n1-0",
            &["{late}", "; later"],
        ),
        (
            "1. e4N e5 2. d4 f6 3. Qh5+N g6 4. Qd1N *",
            "1. e4 $146 e5 2. d4 f6 3. Qh5+ $146 g6 4. Qd1 $146 *",
            &["N", "N", "N"],
        ),
        (
            "1. e4 a6 2. e5 d5 3. exd6(ep) *",
            "1. e4 a6 2. e5 d5 3. exd6 *",
            &["(ep)"],
        ),
        (
            "1. e4 Black\nlost on\u{a0}time",
            "1. e4 { Black\nlost on\u{a0}time } 1-0",
            &["Black\nlost on\u{a0}time", ""],
        ),
        (
            "1. e4 $18. e5 +=. 2. d4 *",
            "1. e4 $18 e5 $14 2. d4 *",
            &["$18", "+="],
        ),
        ("1. e4 f6 2. Qh5+ +. *", "1. e4 f6 2. Qh5+ *", &["+"]),
        ("1.e4$1e5$2Nf3 *", "1. e4 $1 e5 $2 2. Nf3 *", &["$1", "$2"]),
        (
            "1. e4 } e5) 2. d4 (2. c4 1-0) *",
            "1. e4 e5 2. d4 (2. c4 { 1-0 }) *",
            &["}", ")", "1-0"],
        ),
        ("1. e4 {a}} e5 *", "1. e4 { a } 1... e5 *", &["}"]),
        (
            "1. e4 <> 2. d4 RR d5 *",
            "1. e4 -- 2. d4 $145 d5 *",
            &["<>", "RR"],
        ),
        ("1. e4 --- 2. d4 *", "1. e4 -- 2. d4 *", &["---"]),
        ("1. e4 e5\n\n---\n", "1. e4 e5 *", &["", "---"]),
        (
            "1. e4 D e5 += D *",
            "1. e4 $201 e5 $14 $201 *",
            &["D", "+=", "D"],
        ),
        (
            "1. e4 (=) e5(=) *",
            "1. e4 { (=) } 1... e5 { (=) } *",
            &["(=)", "(=)"],
        ),
        (
            "1. e4\u{1a}e5 2. d4\u{c}d5 3. c4 *",
            "1. e4 e5 2. d4 d5 3. c4 *",
            &[],
        ),
        ("1. e4 1-0 $1", "1. e4 1-0", &["$1"]),
        ("1. e4 1-0 1-0", "1. e4 1-0", &["1-0"]),
        (
            "1. e4 White Resigns.",
            "1. e4 { White Resigns } 0-1",
            &["White Resigns", ""],
        ),
    ];
    for &(untidy, clean, warnings) in cases {
        assert_eq!(
            repaired(untidy),
            (
                clean.into(),
                warnings.iter().map(|&text| text.into()).collect()
            ),
            "{untidy}"
        );
    }
}

#[test]
fn results_are_read_however_they_are_spelt() {
    let spellings: [(GameResult, &[&str]); 3] = [
        (
            GameResult::WhiteWins,
            &["1–0", "1 - 0", "1:0", "1-O", "1—0", "1--0"],
        ),
        (GameResult::BlackWins, &["0−1", "0 : 1", "O-1"]),
        (
            GameResult::Draw,
            &[
                "½-½",
                "½ – ½",
                "½",
                "1/2",
                "1/2 - 1/2",
                "0.5-0.5",
                "0,5:0,5",
            ],
        ),
    ];
    for (result, spellings) in spellings {
        for spelling in spellings {
            let text = format!("{TAG}1. e4 e5 {spelling}\n\nd4 d5 *");
            let games: Vec<_> = pgn::games(&text).map(Result::unwrap).collect();
            assert_eq!(
                (games.len(), games[0].result()),
                (2, Some(result)),
                "{spelling}"
            );
            assert_eq!(games[0].warnings()[0].kind(), &Kind::ResultSpelling);
            let raw = Reader::new().stream(text.as_bytes()).next().unwrap();
            assert_eq!(raw.tokens().map(Result::unwrap).count(), 2, "{spelling}");
        }
    }
}

#[test]
fn the_result_token_counts_before_the_tag() {
    let disputed = game("[Result \"0-1\"] 1. e4 1-0");
    assert_eq!(disputed.result(), Some(GameResult::WhiteWins));
    assert_eq!(disputed.warnings()[0].kind(), &Kind::ResultsDisagree);

    let raw = Reader::new()
        .stream(b"[Result \"0-1\"] 1. e4 e5 2.")
        .next()
        .unwrap();
    assert_eq!(
        (raw.result(), raw.has_result_token()),
        (Some(GameResult::BlackWins), false)
    );
}

#[test]
fn untidy_tags_give_their_values() {
    let cases = [
        (r#"[A "a\"] [B \"b"]"#, r#"a"] [B "b"#, false),
        ("[ A\t\n\"a\"\n]", "a", false),
        (r#"[A"a\\b"]"#, r"a\b", false),
        (r#"[A "\\host\share"]"#, r"\\host\share", true),
        (r#"[A "C:\"] [B "b"]"#, r"C:\", true),
        (r#"[A "the "x"] y"]"#, r#"the "x"] y"#, true),
        (r#"[A ""x""]"#, r#""x""#, true),
        ("[A “a”]", "a", true),
        ("[A \"a [b]] ", "a [b]", true),
        ("[A \"a\"", "a", true),
        ("[B \"b\"]\n[A 12 ]", "12", true),
    ];
    for (tag, value, is_repair) in cases {
        let game = game(format!("{tag}\n[Z \"z\"]\n\n1. e4 *"));
        assert_eq!(
            [game.tags().get("a"), game.tags().get("Z")],
            [Some(value), Some("z")],
            "{tag}"
        );
        assert_eq!(game.warnings().len(), usize::from(is_repair), "{tag}");
    }
}

#[test]
fn comments_among_tags_and_repeated_tags_are_kept() {
    let game = game("[A \"1\"] ; one {\n[B \"{\"]\n% skip\n{two}\n[B \"3\"]\n1. e4 {three} *");
    assert_eq!(
        game.to_string(),
        "[A \"1\"]\n[B \"{\"]\n[B \"3\"]\n\n; one {\n; % skip\n{ two } 1. e4 { three } *\n\n"
    );
    let kinds: Vec<_> = game
        .warnings()
        .iter()
        .map(|warning| warning.kind())
        .collect();
    assert_eq!(kinds, [&Kind::RepeatedTag, &Kind::EscapeLine]);
}

#[test]
fn any_number_of_tags_of_any_length_is_read() {
    let tags: Vec<_> = (0..100)
        .map(|n| (format!("T{n}"), "v".repeat(n * 5)))
        .collect();
    let text: String = tags
        .iter()
        .map(|(name, value)| format!("[{name} \"{value}\"]\r\n"))
        .collect();
    let game = game(text + "\r\n1. e4 *");
    assert!(
        game.tags()
            .iter()
            .eq(tags.iter().map(|(name, value)| (&**name, &**value)))
    );
}

#[test]
fn the_encoding_is_decided_for_each_game() {
    let text = b"[A \"\xc3\xa9\"] *\n[A \"\xe9t\xe9 \x80\"] {\xc3\xa9} *\n[A \"\xc3\xa9\"] *";
    let games: Vec<_> = Reader::new()
        .stream(text)
        .map(|game| {
            (
                game.encoding().to_string(),
                game.tag("A").unwrap().to_string(),
            )
        })
        .collect();
    assert_eq!(
        games,
        [
            ("UTF-8".into(), "é".into()),
            ("windows-1252".into(), "été €".into()),
            ("UTF-8".into(), "é".into())
        ]
    );
}

#[test]
fn text_around_a_game_does_not_decide_its_encoding() {
    let game = game(b"Caf\xe9\n[A \"\xc3\xa9\"] *\n\nTh\xe9");
    let passed_over: Vec<_> = game
        .warnings()
        .iter()
        .map(|warning| warning.text())
        .collect();
    assert_eq!(
        (game.tags().get("A"), passed_over),
        (Some("é"), vec!["Café", "Thé"])
    );
}

#[test]
fn utf16_needs_no_byte_order_mark_and_damage_is_reported() {
    let units: Vec<u16> = "[A \"😀\"] {"
        .encode_utf16()
        .chain([0xd800])
        .chain("} *".encode_utf16())
        .collect();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let game = game(units.iter().copied().flat_map(to_bytes).collect::<Vec<_>>());
        assert_eq!(game.to_string(), "[A \"😀\"]\n\n{ \u{fffd} } *\n\n");
        assert_eq!(game.warnings()[0].kind(), &Kind::DamagedCharacter);
        assert_eq!(
            (
                game.warnings()[0].place().span(),
                game.warnings()[0].place().column()
            ),
            (20..22, 10)
        );
    }
}

#[test]
fn an_illegal_move_ends_its_variation_only() {
    let game = game(format!(
        "{TAG}1. e4 (1. d4 d5 (1... Nf6 (1... f5) 2. Ke3 (2. c4) e6) 2. c4) (1. c4) e5 *"
    ));
    assert_eq!(
        movetext(&game).replace('\n', " "),
        "1. e4 (1. d4 d5 (1... Nf6 { 2. Ke3 (2. c4) e6 }) (1... f5) 2. c4) (1. c4) 1... e5 *"
    );
    let [warning] = game.warnings() else {
        panic!("{:?}", game.warnings())
    };
    let Kind::DroppedVariation { cause, variation } = warning.kind() else {
        panic!("{warning}")
    };
    assert!(matches!(**cause, ErrorKind::IllegalMove(_)));
    assert_eq!(
        (warning.text(), &**variation),
        ("Ke3", "(1... Nf6 (1... f5) 2. Ke3 (2. c4) e6)")
    );
}

#[test]
fn a_replay_proofreads_only_when_asked() {
    let warnings = |reader: Reader| {
        let raw = reader
            .stream(b"[A \"\"] 1. Ngf3+ e5 7. Nxd4 *")
            .next()
            .unwrap();
        let mut replay = raw.mainline();
        assert_eq!(replay.by_ref().map(Result::unwrap).count(), 3);
        replay
            .warnings()
            .iter()
            .map(|warning| warning.kind().clone())
            .collect::<Vec<_>>()
    };
    let false_capture = Kind::Move(SanRepairs::FALSE_CAPTURE_MARK);
    assert_eq!(
        warnings(Reader::new()),
        std::slice::from_ref(&false_capture)
    );
    let redundant = Kind::Move(SanRepairs::NEEDLESS_ORIGIN | SanRepairs::WRONG_CHECK_MARK);
    assert_eq!(
        warnings(Reader::new().proofreading()),
        [redundant, Kind::MoveNumber { expected: 2 }, false_capture]
    );
}

#[test]
fn a_strict_reader_refuses_each_repair() {
    let strict = |text: &str| {
        Reader::new()
            .strict()
            .games(text.as_bytes())
            .next()
            .unwrap()
    };
    for moves in [
        "1. e2e4 *",
        "2. e4 *",
        "1. e4+ *",
        "1. e4 += *",
        "1. e4 -- *",
        "1. e4 ½",
        "1. e4",
        "1. e4 * text",
        "1. e4 (1. e5) *",
    ] {
        assert!(strict(&format!("{TAG}{moves}")).is_err(), "{moves}");
        assert!(!repaired(moves).1.is_empty(), "{moves}");
    }
    assert!(
        strict(&format!(
            "\u{feff}% escape\r\n; note\r\n{TAG}1 e4!? ; note\r\n1...e5 $1 (1... c5) * {{end}}"
        ))
        .is_ok()
    );
}

#[test]
fn a_named_language_is_read_and_written() {
    let english = game(format!(
        "{TAG}1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Qd5 5. bxa8=Q Kd7 6. Bb5+ Kc7 7. Nf3 Rg8 8. O-O *"
    ));
    for language in [
        Language::GREEK,
        Language::GERMAN,
        Language::FRENCH,
        Language::RUSSIAN,
        Language::DUTCH,
    ] {
        let text = Writer::new()
            .language(language)
            .display(&english)
            .to_string();
        let read = Reader::new()
            .language(language)
            .games(text.as_bytes())
            .next()
            .unwrap()
            .unwrap();
        assert_eq!((&read, read.warnings()), (&english, &[][..]));
        assert_eq!(game(&text), english);
    }
    // In French, `R` is the king.
    let raw = Reader::new()
        .language(Language::FRENCH)
        .stream(b"1. e4 e5 2. Re2 Cf6 *   ")
        .next()
        .unwrap();
    assert_eq!(
        raw.tokens().nth(2),
        Some(Ok(Token::San("Ke2".parse().unwrap())))
    );
    let greek = Reader::new()
        .language(Language::GREEK)
        .games("ε4 ε5 Ιζ3".as_bytes())
        .next()
        .unwrap();
    assert_eq!(movetext(&greek.unwrap()), "1. e4 e5 2. Nf3 *");
}

#[test]
fn marks_and_signs_are_read_wherever_they_are_glued() {
    let moves_of = |text: String| movetext(&game(text));
    let before = "[FEN \"8/P1k5/8/3pP3/8/8/8/4K3 w - d6 0 1\"] 1.";
    for mark in [" ep+", " e.p+", " ep.", "ep.", " (e.p)", " e.p.+"] {
        assert_eq!(
            moves_of(format!("{before} exd6{mark} *")),
            "1. exd6+ *",
            "{mark}"
        );
    }
    assert_eq!(moves_of(format!("{before} exd6 e.p.± *")), "1. exd6+ $16 *");
    assert_eq!(moves_of(format!("{before} a8=(Q) *")), "1. a8=Q *");
    assert_eq!(
        moves_of("1. e4 (⌓1. d4) e5½-½".into()),
        moves_of("1. e4 (⌓ 1. d4) e5 ½-½".into())
    );
}

#[test]
fn a_tag_value_may_hold_a_quoted_word_in_brackets() {
    for value in ["Cup [\"A\"] 2020", "Cup [\"A\"], final"] {
        assert_eq!(
            game(format!("[Event \"{value}\"]\n*")).tags().get("Event"),
            Some(value)
        );
    }
}
