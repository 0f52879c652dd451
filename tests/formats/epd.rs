use proptest::prelude::*;
use skaki::{
    Board,
    notation::{Epd, EpdErrorKind, FenReader, FenRepairs, Operands, OperationError},
};

use crate::{
    common::{
        board,
        boards::{any_board, choices, playout},
        data, seeded, shared, table,
    },
    formats::line,
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

#[track_caller]
fn epd(operations: &str) -> Epd {
    format!("{START} {operations}").parse().unwrap()
}

/// The operations as `wild/epd.tsv` writes them.
fn json(epd: &Epd) -> String {
    let entry = |(opcode, operands): (&str, &Operands)| match operands {
        Operands::Moves(moves) => {
            let sans = moves.iter().map(|&mv| epd.board().san(mv).to_string());
            format!("{opcode:?}: {:?}", Vec::from_iter(sans))
        }
        Operands::Integer(number) => format!("{opcode:?}: {number}"),
        Operands::Text(text) => format!("{opcode:?}: {text:?}"),
        other => panic!("the table has no {other:?}"),
    };
    format!(
        "{{{}}}",
        Vec::from_iter(epd.operations().map(entry)).join(", ")
    )
}

#[test]
fn the_wild_records_hold() {
    for row in table(&data("wild/epd.tsv")) {
        let epd: Epd = row[1].parse().unwrap();
        assert_eq!(epd.board().to_string(), row[2], "{}", row[0]);
        assert_eq!(json(&epd), row[3], "{}", row[0]);
        assert_eq!(epd.to_string().parse(), Ok(epd));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_public_suites_are_written_back_as_they_are() {
    for row in table(&shared("public/epd/bratko-kopec.epd")) {
        let epd: Epd = row[0].parse().unwrap();
        assert!(!epd.moves("bm").is_empty() && epd.text("id").is_some());
        assert_eq!(epd.to_string(), row[0]);
    }
    for row in table(&shared("public/epd/endgame.epd")) {
        let epd: Epd = row[0].parse().unwrap();
        assert!(epd.integer("wdl").is_some() && epd.integer("dtz").is_some());
        assert_eq!(epd.to_string(), row[0]);
    }
}

#[test]
fn untidy_operations_read_like_clean_ones() {
    for (untidy, clean) in [
        ("\tbm  e4 ;;id\u{a0}\"a  b\" ; \r\n", r#"bm e4; id "a  b";"#),
        ("bm e4, d4,Nf3!; am f2f3?", "bm e4 d4 Nf3; am f3;"),
        (
            "pv 1. e4 1... a6 2.e5 d5 3.exd6 e.p.;",
            "pv e4 a6 e5 d5 exd6;",
        ),
        (r#"bm "e4 d4";"#, "bm e4 d4;"),
        (
            "id WAC.001; c0 a 5\" disk; c1 12",
            r#"id "WAC.001"; c0 "a 5\" disk"; c1 "12";"#,
        ),
        ("id “a; b”", r#"id "a; b";"#),
        (r#"c0 "C:\new";"#, r#"c0 "C:\\new";"#),
        ("ce +12; acs 05", "ce 12; acs 5;"),
        ("7 30 bm e4;", "bm e4; hmvc 7; fmvn 30;"),
        ("0 1 hmvc 7;", "hmvc 7;"),
    ] {
        assert_eq!(epd(untidy), epd(clean));
        assert_eq!(epd(untidy).to_string(), format!("{START} {clean}"));
    }
    assert_eq!(
        format!("\u{feff} {START};\n").parse(),
        Ok(Epd::new(Board::START))
    );
}

#[test]
fn each_repair_is_reported_and_refused_by_the_strict_reader() {
    let (spelling, repeat) = (FenRepairs::OPERATION_SPELLING, FenRepairs::REPEATED_OPCODE);
    for (untidy, repairs, clean) in [
        ("0 1; v=-20", spelling, "v -20;"),
        (r#"id="a b"; x=1 2"#, spelling, r#"id "a b"; x 1 2;"#),
        ("bm e4 + d4 !?;", spelling, "bm e4 d4;"),
        (r#"c0 "C:\";"#, spelling, r#"c0 "C:\\";"#),
        (
            r#"c0 "C:\"; c1 "a\"b"; c2 "D:\""#,
            spelling,
            r#"c0 "C:\\"; c1 "a\"b"; c2 "D:\\";"#,
        ),
        ("- bm e4;", FenRepairs::SPELLING, "bm e4;"),
        (
            "- 3 20 bm e4;",
            FenRepairs::SPELLING,
            "bm e4; hmvc 3; fmvn 20;",
        ),
        ("bm e4;\0", FenRepairs::SPACING, "bm e4;"),
        ("bm e4\r\n\0", FenRepairs::SPACING, "bm e4;"),
        ("bm e4; ce 1; bm d4;", repeat, "bm e4 d4; ce 1;"),
        ("c0 a; ce 1; c0 b;", repeat, r#"c0 "a"; ce 1; c0 "b";"#),
    ] {
        let text = format!("{START} {untidy}");
        let (read, made) = Epd::read(&text, FenReader::forgiving()).expect(untidy);
        assert_eq!(
            (read.to_string(), made),
            (format!("{START} {clean}"), repairs)
        );
        assert_eq!(read, epd(untidy));
        assert!(Epd::read(&text, FenReader::strict()).is_err(), "{untidy}");
    }
    assert_eq!(epd(r#"c0 "a\"; b";"#).text("c0"), Some("a\"; b"));
}

#[test]
fn the_first_of_a_repeated_opcode_counts_and_an_edit_ends_the_repeat() {
    let text = "hmvc 3; c0 a; hmvc 4; c0 b;";
    let error = Epd::read(&format!("{START} {text}"), FenReader::strict()).unwrap_err();
    assert_eq!(error.kind(), EpdErrorKind::RepeatedOpcode);

    let mut record = epd(text);
    assert_eq!(record.operations().len(), 4);
    assert_eq!(
        (record.board().halfmove_clock(), record.text("c0")),
        (3, Some("a"))
    );
    record.set("c0", "c").unwrap();
    assert_eq!(record.remove("hmvc"), Some(Operands::Integer(3)));
    assert_eq!(record, epd("c0 c;"));
}

#[test]
fn unknown_operations_are_kept() {
    let text = r#"resign; acs 1.5; ts 2020.01.02 12:00:00; ptp Event "a; b"; key 007; D9 99999999999999999999; x -3;"#;
    let epd = epd(text);
    assert_eq!(epd.to_string(), format!("{START} {text}"));
    assert_eq!(epd.get("resign"), Some(&Operands::Empty));
    assert_eq!(epd.text("ptp"), Some(r#"Event "a; b""#));
    assert_eq!((epd.integer("x"), epd.integer("acs")), (Some(-3), None));
    assert_eq!((epd.get("bm"), epd.moves("bm")), (None, &[][..]));
}

#[test]
fn errors_name_the_cause_and_the_place() {
    use EpdErrorKind::*;
    let illegal = |san| Move(Board::START.parse_san(san).unwrap_err());
    for (operations, kind, culprit) in [
        ("bm e4 e5;", illegal("e5"), "e5"),
        ("bm e4 id \"x\";", illegal("id"), "id"),
        ("bm +;", illegal("+"), "+"),
        ("=5;", ExpectedOpcode, "=5"),
        ("0 1 [1.0]", ExpectedOpcode, "[1.0]"),
        ("id \"x\" bm e4;", ExpectedSemicolon, "bm"),
        ("ce 5 bm e4;", ExpectedSemicolon, "bm"),
        ("c0 \"x\\\" y;", UnclosedString, "\"x\\\" y;"),
        ("hmvc -1;", ExpectedCounter, "-1"),
        ("fmvn;", ExpectedCounter, ""),
        ("c0 x\nid y", SeveralLines, "\nid y"),
    ] {
        let text = format!("{START} {operations}");
        let error = text.parse::<Epd>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, culprit));
    }
    let error = "4k3/8/8/8/8/8/8/4K3 w - bm Kd1;"
        .parse::<Epd>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "EPD, at byte 24: en passant square: expected a square or -"
    );
}

#[test]
fn a_fen_reader_chooses_the_dialect() {
    let text = "4k3/8/8/8/8/8/8/4K1R1 w K - bm O-O;";
    assert!(text.parse::<Epd>().is_err());
    let (epd, repairs) = Epd::read(text, FenReader::strict().chess960()).unwrap();
    assert_eq!(repairs, FenRepairs::empty());
    assert_eq!(epd.to_string(), "4k3/8/8/8/8/8/8/4K1R1 w G - bm O-O;");
}

#[test]
fn the_counters_follow_their_operations() {
    let mut epd = Epd::new(board("4k3/8/8/8/8/8/8/4K3 w - - 5 9"));
    epd.set("hmvc", 6).unwrap();
    assert_eq!(epd.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - hmvc 6; fmvn 9;");
    assert_eq!(epd.remove("fmvn"), Some(Operands::Integer(9)));
    assert_eq!(*epd.board(), board("4k3/8/8/8/8/8/8/4K3 w - - 6 1"));
}

#[test]
fn what_would_not_read_back_is_refused() {
    use OperationError::*;
    let mut epd = Epd::new(Board::START);
    let moves = line(Board::START, "e4 e5");
    for (opcode, operands, error) in [
        ("b m", Operands::Empty, InvalidOpcode),
        ("", Operands::Empty, InvalidOpcode),
        ("bm", "e4".into(), UnfitOperands),
        ("bm", Operands::Variation(moves.clone()), UnfitOperands),
        ("id", "two\nlines".into(), UnfitOperands),
        ("hmvc", (-1).into(), UnfitOperands),
        ("x", Operands::Verbatim("a; bm e4".into()), UnfitOperands),
    ] {
        assert_eq!(epd.set(opcode, operands), Err(error));
    }
    let refusal = epd.set("bm", Operands::Moves(moves));
    assert!(matches!(refusal, Err(IllegalMove { index: 1, .. })));
    assert_eq!(epd, Epd::new(Board::START));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn records_round_trip(board in any_board(), choices in choices(12), text in r#"[a1 ;"\\“”é\t]{0,9}"#, number: i64) {
        let mut epd = Epd::new(board);
        epd.set("bm", Operands::Moves(board.legal_moves().to_vec())).unwrap();
        epd.set("pv", Operands::Variation(playout(board, &choices).map(|(_, mv)| mv).collect())).unwrap();
        epd.set("c0", text).unwrap();
        epd.set("nodes", number).unwrap();
        prop_assert_eq!(epd.to_string().parse(), Ok(epd));
    }

    #[test]
    fn any_line_gives_a_stable_record_or_a_place(tail in r#"( |;|bm|pv|c0|hmvc|x|e4|0|7|-|\.|,|"|\\|“|”|\n|=|\+|\x00){0,14}"#, cut in 30..90usize) {
        let text = format!("{}{tail}", &START[..cut.min(START.len())]);
        match text.parse::<Epd>() {
            Ok(epd) => prop_assert_eq!(epd.to_string().parse(), Ok(epd)),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}

#[test]
fn a_final_nul_is_never_part_of_an_operand() {
    for operations in ["", "noop x", "c0 x", "bm Kd1;"] {
        let clean = format!("4k3/8/8/8/8/8/8/4K3 w - - {operations}");
        let line = format!("{clean}\0");
        assert_eq!(line.parse::<Epd>(), clean.parse());
        let error = Epd::read(&line, skaki::notation::FenReader::strict()).unwrap_err();
        assert!(line[error.span()].ends_with('\0'), "{error}");
    }
}
