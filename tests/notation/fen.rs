use proptest::prelude::*;
use skaki::{
    Board, Rank, Setup,
    notation::{
        CastlingStyle, EnPassantStyle, FenErrorKind, FenField, FenReader, FenRepairs, FenWriter,
    },
};

use crate::common::{board, boards::any_board, data, seeded, table};

const X_FEN: FenWriter = FenWriter::new().castling(CastlingStyle::XFen);

#[test]
fn wild_fens_read_as_expected() {
    for row in table(&data("wild/fen.tsv")) {
        let read = FenReader::forgiving().read(&row[1]);
        assert_eq!(
            read.map_or("error".into(), |(board, _)| X_FEN.write(&board).to_string()),
            row[2],
            "{}",
            row[0]
        );
    }
}

#[test]
fn each_repair_is_reported_and_refused_by_the_strict_reader() {
    for (rest, repair, normal) in [
        ("  w K - 0 1", FenRepairs::SPACING, "w K - 0 1"),
        (" w K - 0 1\r\n", FenRepairs::SPACING, "w K - 0 1"),
        ("_w_K\t-\u{a0}0 1", FenRepairs::SPACING, "w K - 0 1"),
        (" B K - 0 1", FenRepairs::SPELLING, "b K - 0 1"),
        (" w QK - 0 1", FenRepairs::SPELLING, "w KQ - 0 1"),
        (" w KK - 0 1", FenRepairs::SPELLING, "w K - 0 1"),
        (" w — - 0 1", FenRepairs::SPELLING, "w - - 0 1"),
        (" w - D6 0 1", FenRepairs::SPELLING, "w - d6 0 1"),
        (" w K - 5", FenRepairs::MISSING_COUNTERS, "w K - 5 1"),
        (
            " w K",
            FenRepairs::MISSING_RIGHTS | FenRepairs::MISSING_COUNTERS,
            "w K - 0 1",
        ),
        (
            "",
            FenRepairs::MISSING_TURN | FenRepairs::MISSING_RIGHTS | FenRepairs::MISSING_COUNTERS,
            "w - - 0 1",
        ),
        (" w K - 0 0", FenRepairs::COUNTER_OUT_OF_RANGE, "w K - 0 1"),
        (
            " w K - 65536 99999999999999999999999",
            FenRepairs::COUNTER_OUT_OF_RANGE,
            "w K - 65535 65535",
        ),
        (" w Kq - 0 1", FenRepairs::STALE_CASTLING, "w K - 0 1"),
        (" w Kk - 0 1", FenRepairs::CHESS960_CASTLING, "w K - 0 1"),
        (
            " w K e6 0 1",
            FenRepairs::IMPOSSIBLE_EN_PASSANT,
            "w K - 0 1",
        ),
    ] {
        let pieces = "4k1r1/8/8/3pP3/8/8/8/R3K2R";
        let text = format!("{pieces}{rest}");
        let (board, repairs) = FenReader::forgiving().read(&text).unwrap();
        assert_eq!(
            (board.to_string(), repairs),
            (format!("{pieces} {normal}"), repair),
            "{text:?}"
        );
        let refusal = FenReader::strict().read(&text).unwrap_err().kind();
        assert!(
            matches!(refusal, FenErrorKind::NeedsRepair(first) if repair.contains(first)),
            "{text:?}"
        );
        assert_eq!(
            text.parse::<Board>().is_err(),
            repair == FenRepairs::CHESS960_CASTLING,
            "{text:?}"
        );
    }
    let split_gap = FenReader::forgiving()
        .read("4k3/44/8/8/8/8/8/4K3 w - - 0 1")
        .unwrap();
    assert_eq!(
        split_gap,
        (board("4k3/8/8/8/8/8/8/4K3 w - - 0 1"), FenRepairs::SPELLING)
    );
}

#[test]
fn errors_name_the_cause_the_field_and_the_bytes() {
    use FenErrorKind::*;
    for (text, kind, field, culprit) in [
        ("", Empty, FenField::Placement, ""),
        (
            "4k3/8/8/8/8/8/4K3 w",
            RankCount(7),
            FenField::Placement,
            "4k3/8/8/8/8/8/4K3",
        ),
        (
            "4k3//8/8/8/8/8/8/4K3 w - - 0 1",
            RankCount(9),
            FenField::Placement,
            "4k3//8/8/8/8/8/8/4K3",
        ),
        (
            "4k3/8/7/8/8/8/8/4K4 w - - 0 1",
            RankLength {
                rank: Rank::Sixth,
                squares: 7,
            },
            FenField::Placement,
            "7",
        ),
        (
            "4k3/8/8/8/8/8/8/4♔3 w - - 0 1",
            UnexpectedCharacter('♔'),
            FenField::Placement,
            "♔",
        ),
        (
            "4k3/8/9/8/8/8/8/4K3 w - - 0 1",
            UnexpectedCharacter('9'),
            FenField::Placement,
            "9",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 x - - 0 1",
            ExpectedTurn,
            FenField::Turn,
            "x",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w K-x - 0 1",
            UnexpectedCharacter('x'),
            FenField::Castling,
            "x",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - z9 0 1",
            ExpectedSquare,
            FenField::EnPassant,
            "z9",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - -1 1",
            ExpectedNumber,
            FenField::HalfmoveClock,
            "-1",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - 0 1.5",
            ExpectedNumber,
            FenField::FullmoveNumber,
            "1.5",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0",
            TrailingText,
            FenField::FullmoveNumber,
            "+0",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - bm Kd1;",
            TrailingText,
            FenField::HalfmoveClock,
            "bm Kd1;",
        ),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!(
            (error.kind(), error.field(), &text[error.span()]),
            (kind, field, culprit),
            "{text}"
        );
    }
}

#[test]
fn dialects_differ_in_castling_and_en_passant() {
    let board = board("r2rk3/8/8/8/4P3/8/8/R3K1R1 b GAd e3 0 1");
    let middle = |writer: FenWriter| writer.write(&board)[27..].to_owned();
    assert_eq!(middle(FenWriter::new()), "b GQd - 0 1");
    assert_eq!(middle(X_FEN), "b KQd - 0 1");
    assert_eq!(
        middle(
            FenWriter::new()
                .castling(CastlingStyle::Shredder)
                .en_passant(EnPassantStyle::Always)
        ),
        "b GAd e3 0 1"
    );
}

#[test]
fn a_setup_keeps_whatever_it_is_given() {
    let longest = format!(
        "{} b HGFEDCBAhgfedcba a1 65535 10000",
        ["pPpPpPpP"; 8].join("/")
    );
    let fullest = format!(
        "{}[{}{}] b HGFEDCBAhgfedcba a1 3+3 65535 10000",
        vec!["q~".repeat(8); 8].join("/"),
        "P".repeat(64),
        "n".repeat(64)
    );
    for text in [
        "8/8/8/8/8/8/8/8 w - - 0 1",
        "KK6/8/8/8/8/8/8/p7 w Hb e4 100 999",
        &longest,
        "8/8/8/8/8/8/8/Q~7 w - - 0 1",
        "8/8/8/8/8/8/8/8[] w - - 0+0 0 1",
        &fullest,
    ] {
        assert_eq!(text.parse::<Setup>().unwrap().to_string(), text);
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn every_dialect_reads_back(board in any_board()) {
        prop_assert_eq!(FenReader::strict().read(&board.fen()), Ok((board, FenRepairs::empty())));
        prop_assert_eq!(FenReader::strict().chess960().read(&X_FEN.write(&board)), Ok((board, FenRepairs::empty())));
        let shredder = FenWriter::new().castling(CastlingStyle::Shredder).en_passant(EnPassantStyle::Always);
        prop_assert_eq!(shredder.write(&board).parse::<Board>().map(Setup::from), Ok(board.to_setup()));
    }

    /// Underscores for spaces keep a text off the fast paths, which must not change its meaning.
    #[test]
    fn damaged_text_reads_the_same_on_the_fast_and_the_full_path(
        board in any_board(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-0-9/KQkqRrpPwbe é]{0,2}"), 1..3),
    ) {
        let mut text: Vec<String> = board.fen().chars().map(String::from).collect();
        for (place, replacement) in edits {
            *place.get_mut(&mut text) = replacement;
        }
        let read = |text: &str| match FenReader::forgiving().read(text) {
            Ok((board, repairs)) => Ok((board.to_setup(), board.position_hash(), repairs - FenRepairs::SPACING)),
            Err(error) => Err((error.kind(), text[error.span()].len())),
        };
        let found = read(&text.concat());
        prop_assert_eq!(found, read(&text.concat().replace(' ', "_")));
        if let Ok((setup, hash, _)) = found {
            prop_assert_eq!(Board::try_from(setup).map(|board| board.position_hash()), Ok(hash));
        }
    }
}

#[test]
fn hyphens_may_keep_the_places_of_lost_castling_rights() {
    let fen = |rights| format!("r3k2r/8/8/8/8/8/8/R3K2R w {rights} - 0 1");
    for (padded, plain) in [("KQ--", "KQ"), ("-Qk-", "Qk"), ("K-kq", "Kkq")] {
        let read = FenReader::forgiving().read(&fen(padded));
        assert_eq!(read, Ok((board(&fen(plain)), FenRepairs::SPELLING)));
        assert!(FenReader::strict().read(&fen(padded)).is_err());
    }
}

#[test]
fn slashes_and_the_remains_of_epd_are_repaired() {
    let (slashes, ending) = (FenRepairs::SLASHES, FenRepairs::EPD_ENDING);
    let missing = ending | FenRepairs::MISSING_COUNTERS;
    for (text, repairs, counters) in [
        (r"4k3\8\8\8\8\8\8\4K3 w - - 0 1", slashes, "0 1"),
        (r"4k3/8/8\8/8/8/8/4K3\ w - - 0 1", slashes, "0 1"),
        ("4k3/8/8/8/8/8/8/4K3/ w - - 0 1", slashes, "0 1"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 3 20;", ending, "3 20"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 3 20 ; ", ending, "3 20"),
        ("4k3/8/8/8/8/8/8/4K3 w - - hmvc 3; fmvn 20;", ending, "3 20"),
        ("4k3/8/8/8/8/8/8/4K3 w - - fmvn 20 hmvc 3", ending, "3 20"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1; fmvn 20;", ending, "0 20"),
        ("4k3/8/8/8/8/8/8/4K3 w - - fmvn 20;", missing, "0 20"),
        ("4k3/8/8/8/8/8/8/4K3 w - -;", missing, "0 1"),
    ] {
        let expected = board(&format!("4k3/8/8/8/8/8/8/4K3 w - - {counters}"));
        assert_eq!(FenReader::forgiving().read(text), Ok((expected, repairs)));
        assert_eq!(board(text).position_hash(), expected.position_hash());
        assert!(FenReader::strict().read(text).is_err(), "{text}");
    }
    // A board has no place for other operations, so they are not dropped.
    for rest in [
        "0 1; id x;",
        "hmvc 1; hmvc 2;",
        "hmvc;",
        "hmvc -1;",
        "0 1hmvc 3",
    ] {
        let text = format!("4k3/8/8/8/8/8/8/4K3 w - - {rest}");
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
    assert!("4k3/8/8/8/8/8/8/4K3// w - - 0 1".parse::<Board>().is_err());
}

#[test]
fn a_board_editors_stale_letters_are_not_chess960() {
    let (none, stale) = (FenRepairs::empty(), FenRepairs::STALE_CASTLING);
    for (first_rank, written, unknown, repairs, chess960) in [
        ("R4RK1", "HQkq", "kq", stale, "Akq"),
        ("R5KR", "HQkq", "kq", stale, "HAkq"),
        ("R3K3", "HQkq", "Qkq", stale, "Qkq"),
        ("2KR3R", "KAkq", "kq", stale, "Hkq"),
        ("R3K2R", "HQkq", "KQkq", none, "KQkq"),
        // Shredder-FEN, X-FEN's inner rook, and what we write ourselves.
        ("R5KR", "HAha", "HAkq", none, "HAkq"),
        ("R4RK1", "HAha", "Akq", stale, "Akq"),
        ("R2K1R1R", "FQkq", "FAkq", none, "FAkq"),
        ("R5KR", "HAkq", "HAkq", none, "HAkq"),
    ] {
        let fen = |rights| format!("r3k2r/8/8/8/8/8/PPPPPPPP/{first_rank} w {rights} - 0 1");
        let (read, made) = FenReader::forgiving().read(&fen(written)).unwrap();
        assert_eq!((read.to_string(), made), (fen(unknown), repairs));
        assert_eq!(board(&fen(written)), read);
        let told = FenReader::forgiving().chess960().read(&fen(written));
        assert_eq!(told.unwrap().0.to_string(), fen(chess960));
    }
}
