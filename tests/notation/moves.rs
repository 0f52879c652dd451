use proptest::prelude::*;
use skaki::{
    Board, San, Square, UciMove,
    notation::{
        CastlingStyle, FenReader, FenWriter, Language, OrNull, SanError, SanRepairs, UciError,
    },
};

use crate::common::{
    board,
    boards::{after, any_board},
    data, seeded, shared, table,
};

#[test]
fn wild_moves_read_as_expected() {
    for row in table(&data("wild/moves.tsv")) {
        let reader = if row[0].starts_with("uci-960") {
            FenReader::strict().chess960()
        } else {
            FenReader::strict()
        };
        let (board, _) = reader.read(&row[1]).unwrap();
        let mv = if row[2] == "uci" {
            board.parse_uci(&row[3]).ok()
        } else {
            board.parse_san(&row[3]).ok()
        };
        let x_fen = |mv| {
            FenWriter::new()
                .castling(CastlingStyle::XFen)
                .write(&after(board, mv))
                .to_string()
        };
        let found = mv.map_or(["error".into(), String::new()], |mv| {
            [board.san(mv).to_string(), x_fen(mv)]
        });
        assert_eq!(found, row[4..], "{}", row[0]);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn master_positions_and_moves_are_written_as_they_were_read() {
    for row in table(&shared("games/positions.tsv")) {
        let board = board(&row[0]);
        assert_eq!(
            [
                board.to_string(),
                board.san(board.parse_san(&row[1]).unwrap()).to_string()
            ],
            row[..]
        );
    }
}

#[test]
fn untidy_san_is_repaired_and_refused_by_the_strict_parser() {
    for (repair, cases) in [
        (SanRepairs::BLANKS, &[(" e4\r\n", "e4")][..]),
        (
            SanRepairs::CASTLING_SPELLING,
            &[
                ("0-0", "O-O"),
                ("o-o-o+", "O-O-O+"),
                ("OO", "O-O"),
                ("0–0–0", "O-O-O"),
            ],
        ),
        (
            SanRepairs::PROMOTION_SPELLING,
            &[
                ("e8Q", "e8=Q"),
                ("dxe8(N)+", "dxe8=N+"),
                ("e8/R", "e8=R"),
                ("e8=b", "e8=B"),
                ("e8b", "e8=B"),
            ],
        ),
        (
            SanRepairs::CAPTURE_SPELLING,
            &[
                ("N:d5", "Nxd5"),
                ("c×d5", "cxd5"),
                ("Nd5:+", "Nxd5+"),
                ("cd5:", "cxd5"),
            ],
        ),
        (
            SanRepairs::CHECK_SPELLING,
            &[("Qf7++", "Qf7+"), ("Qf7‡", "Qf7#")],
        ),
        (
            SanRepairs::FIGURINE,
            &[("♘f3", "Nf3"), ("♞xf3", "Nxf3"), ("e8=♕", "e8=Q")],
        ),
        (
            SanRepairs::LONG_FORM,
            &[
                ("Ng1-f3", "Ng1f3"),
                ("e2–e4", "e2e4"),
                ("g1f3", "g1f3"),
                ("Pe4", "e4"),
            ],
        ),
        (
            SanRepairs::EN_PASSANT_SUFFIX,
            &[
                ("exd6e.p.", "exd6"),
                ("exd6 e.p.+", "exd6+"),
                ("exd6+ ep", "exd6+"),
            ],
        ),
        (
            SanRepairs::SHORT_CAPTURE,
            &[
                ("Pxd5", "Pxd5"),
                ("ed", "exd"),
                ("cxd+", "cxd+"),
                ("gh=Q", "gxh=Q"),
            ],
        ),
        (SanRepairs::ANNOTATION, &[("e4!?", "e4"), ("Qf7#!", "Qf7#")]),
    ] {
        for &(text, normal) in cases {
            assert_eq!(
                San::parse_forgiving(text).map(|(san, repairs)| (san.to_string(), repairs)),
                Ok((normal.into(), repair)),
                "{text}"
            );
            assert_eq!(San::parse_strict(text), Err(SanError::NotStandard(repair)));
        }
    }
}

#[test]
fn malformed_san_names_the_place() {
    for (text, offset) in [
        ("Xf3", 0),
        ("e4:", 2),
        ("Nd5::", 4),
        ("nf3", 0),
        ("bb5", 0),
        ("xe4", 0),
        ("4e5", 0),
        ("Nf9", 2),
        ("e2e9", 3),
        ("Ne8=Q", 3),
        ("e8=X", 3),
        ("e4 e5", 2),
        ("O-O-O-O", 5),
        ("e4+#", 3),
        ("P@e9", 3),
        ("exd9", 3),
        ("der", 2),
        ("Nb@e4", 2),
    ] {
        let found = text[offset..].chars().next().unwrap();
        let error = text.parse::<San>().unwrap_err();
        assert_eq!(
            error,
            SanError::UnexpectedCharacter { found, offset },
            "{text}"
        );
    }
    for text in ["", "N", "Nc", "Nbx", "ac", "Pxd", "N@", "e8=", "e8(Q"] {
        assert_eq!(
            text.parse::<San>(),
            Err(SanError::UnexpectedEnd { offset: text.len() }),
            "{text}"
        );
    }
}

#[test]
fn wrong_marks_are_passed_over_and_reported() {
    let board = board("4k3/8/8/3p4/8/2N5/8/R3K2R w K - 0 1");
    for (text, mismatches) in [
        ("Nxd5", SanRepairs::empty()),
        ("c3d5", SanRepairs::empty()),
        ("Nd5", SanRepairs::MISSING_CAPTURE_MARK),
        ("Nxe4", SanRepairs::FALSE_CAPTURE_MARK),
        ("Ra8", SanRepairs::WRONG_CHECK_MARK),
        ("Ra8#", SanRepairs::WRONG_CHECK_MARK),
        ("Nce4", SanRepairs::NEEDLESS_ORIGIN),
        ("Ke1g1", SanRepairs::CASTLING_SPELLING),
    ] {
        let san: San = text.parse().unwrap();
        assert_eq!(
            san.mismatches(&board, san.resolve(&board).unwrap()),
            mismatches,
            "{text}"
        );
    }
}

#[test]
fn ambiguous_san_lists_the_candidates() {
    let queens = board("6k1/8/8/8/8/Q7/8/Q1Q4K w - - 0 1");
    assert_eq!(
        queens.parse_san("Qb2").unwrap_err().to_string(),
        "the move is ambiguous: it could be Qa1b2, Qcb2 or Q3b2"
    );
    let Err(SanError::Ambiguous(candidates)) = queens.parse_san("Qab2") else {
        panic!("two queens stand on the a-file")
    };
    assert_eq!(
        Vec::from_iter(candidates.moves()),
        ["a1b2", "a3b2"].map(|uci| queens.parse_uci(uci).unwrap())
    );

    assert_eq!(
        board("4k3/8/8/8/8/2n5/1P1B4/4K3 w - -").parse_san("bc3"),
        Err(SanError::PawnOrPiece {
            kind: skaki::PieceKind::Bishop,
            to: Square::C3
        })
    );
    assert!(
        board("4k3/8/8/8/8/2n5/1P6/4K3 w - -")
            .parse_san("bc3")
            .is_ok()
    );
}

#[test]
fn a_short_capture_is_read_where_it_has_one_reading() {
    let read = |fen, text| {
        let board = board(fen);
        (board.parse_san(text))
            .map_or_else(|error| error.to_string(), |mv| board.san(mv).to_string())
    };
    let two_sides = "4k3/8/8/3p4/2P1P3/8/8/4K3 w - -";
    let doubled = "4k3/8/8/3pP3/4P3/8/8/4K3 w - d6";
    for (fen, text, expected) in [
        (two_sides, "ed", "exd5"),
        (two_sides, "cxd", "cxd5"),
        (
            two_sides,
            "Pxd5",
            "the move is ambiguous: it could be cxd5 or exd5",
        ),
        (doubled, "Pxd5", "exd5"),
        (doubled, "♙xd6 e.p.", "exd6"),
        (
            doubled,
            "ed",
            "the move is ambiguous: it could be exd5 or exd6",
        ),
        // The pawn on e4 is pinned.
        ("4k3/4r3/8/3p4/2P1P3/8/8/4K3 w - -", "Pxd5", "cxd5"),
        ("3r3k/4P3/8/8/8/8/8/4K3 w - -", "edN", "exd8=N"),
    ] {
        assert_eq!(read(fen, text), expected, "{text}");
    }
    for text in ["ef", "ab", "Pxe5", "Pxb5"] {
        assert!(
            matches!(board(two_sides).parse_san(text), Err(SanError::Illegal(_))),
            "{text}"
        );
    }
}

#[test]
fn drops_and_null_moves_parse_with_no_position() {
    let drop = UciMove::drop(skaki::PieceKind::Knight, Square::F3);
    assert_eq!(["N@f3", " n@F3 "].map(str::parse), [Ok(drop); 2]);
    assert_eq!(
        (drop.origin(), drop.promotion(), drop.dropped()),
        (None, None, Some(skaki::PieceKind::Knight))
    );
    let san = San::parse_strict("@e4+").unwrap();
    assert_eq!(
        (san.as_str(), san.is_drop(), san.target()),
        ("P@e4+", true, Some(Square::E4))
    );
    assert_eq!("<>".parse(), Ok(OrNull::<San>::NULL));
}

#[test]
fn malformed_uci_names_the_place() {
    for (text, error) in [
        ("", UciError::ExpectedSquare { offset: 0 }),
        (" e2e9", UciError::ExpectedSquare { offset: 3 }),
        ("eé2e4", UciError::ExpectedSquare { offset: 0 }),
        ("e7e8x", UciError::ExpectedPromotion { offset: 4 }),
        ("e7e8qq", UciError::ExpectedPromotion { offset: 4 }),
        ("N@f9", UciError::ExpectedSquare { offset: 2 }),
        ("N@f3q", UciError::ExpectedSquare { offset: 2 }),
        ("0000", UciError::NullMove),
    ] {
        assert_eq!(Board::default().parse_uci(text), Err(error), "{text}");
    }
}

#[test]
fn only_standard_castling_prints_the_kings_destination() {
    for (rank, rights, printed) in [
        ("R3K3", "Q", "e1c1"),
        ("1R2K3", "B", "e1b1"),
        ("R2K4", "A", "d1a1"),
    ] {
        let board = board(&format!("4k3/8/8/8/8/8/8/{rank} w {rights} -"));
        let mv = board.parse_san("O-O-O").unwrap();
        assert_eq!(
            (mv.to_string(), UciMove::from(mv).to_string(), mv.to()),
            (printed.into(), printed.into(), Square::C1)
        );
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn whatever_is_read_as_san_prints_and_parses_back(text in "[PNK♙]?[de]?[17]?[x@:-]?[de][18]?(=?[QK])?[+#]?") {
        if let Ok(san) = text.parse::<San>() {
            prop_assert_eq!(san.as_str().parse(), Ok(san));
            let german = san.in_language(Language::GERMAN).to_string();
            let (read, repairs) = San::parse_in(&german, Language::GERMAN).unwrap();
            // Other languages give `ed5` its capture mark.
            prop_assert!(read == san || repairs == SanRepairs::MISSING_CAPTURE_MARK, "{}", german);
        }
    }

    #[test]
    fn san_and_uci_round_trip(board in any_board()) {
        for mv in board.legal_moves() {
            let san = board.san(mv);
            prop_assert_eq!(board.parse_san(san.as_str()), Ok(mv));
            prop_assert_eq!(San::parse_strict(san.as_str()).and_then(|san| san.resolve(&board)), Ok(mv));
            prop_assert_eq!(san.as_str().ends_with('#'), after(board, mv).is_checkmate());
            prop_assert_eq!(board.parse_uci(&mv.to_string()), Ok(mv));
            prop_assert_eq!(board.parse_uci(&UciMove::king_takes_rook(mv).to_string()), Ok(mv));
        }
    }

    #[test]
    fn san_names_an_origin_only_when_it_must(board in any_board()) {
        let moves = board.legal_moves();
        for &mv in moves.iter().filter(|mv| !mv.is_castling() && mv.piece_kind() != skaki::PieceKind::Pawn) {
            let rivals = || moves.iter().filter(|other| other.piece_kind() == mv.piece_kind() && other.to() == mv.to() && other.from() != mv.from());
            let origin = match (rivals().count(), rivals().any(|other| other.from().file() == mv.from().file()), rivals().any(|other| other.from().rank() == mv.from().rank())) {
                (0, ..) => String::new(),
                (_, false, _) => mv.from().file().to_string(),
                (_, true, false) => mv.from().rank().to_string(),
                _ => mv.from().to_string(),
            };
            let expected = format!("{}{origin}{}", mv.piece_kind().to_char(), mv.to());
            prop_assert_eq!(board.san(mv).as_str().replace(['x', '+', '#'], ""), expected);
        }
    }

    #[test]
    fn the_fast_path_reads_damaged_moves_as_the_full_parser_does(board in any_board(), patches in prop::collection::vec("[a-h1-8NBRQKOx+#=\\x00-]{0,2}", 8)) {
        for mv in board.legal_moves() {
            let san = board.san(mv).to_string();
            for (place, patch) in (0..san.len()).zip(&patches) {
                let text = format!("{}{patch}{}", &san[..place], &san[place + 1..]);
                prop_assert_eq!(board.parse_san(&text), text.parse::<San>().and_then(|san| san.resolve(&board)), "{}", text);
            }
        }
    }
}
