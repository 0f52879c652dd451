//! Making boards, telling them apart, and asking about them as wholes.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use proptest::prelude::*;
use skaki::{Board, CastlingRights, Color, Faults, IllegalMove, Setup, SetupError, Square};

use crate::common::{
    board,
    boards::{any_board, played},
    seeded,
};

#[test]
fn boards_and_moves_are_small() {
    assert_eq!(
        (size_of::<Board>(), size_of::<Option<skaki::Move>>()),
        (80, 2)
    );
}

#[test]
fn a_board_prints_as_a_diagram() {
    let diagram = format!("{:#}", board("4k3/8/8/8/8/8/P7/4K2R w K - 0 1"));
    let lines: Vec<&str> = diagram.lines().collect();
    assert_eq!(lines[0], "8 . . . . k . . .");
    assert_eq!(
        lines[6..],
        [
            "2 P . . . . . . .",
            "1 . . . . K . . R",
            "  a b c d e f g h"
        ]
    );
}

#[test]
fn chess960_follows_the_standard_numbering() {
    let array = |board: Board| board.fen()[35..43].to_owned();
    let arrays: Vec<String> = (0..960)
        .map(|number| array(Board::chess960(number).unwrap()))
        .collect();
    assert_eq!(
        [&arrays[0], &arrays[1], &arrays[518], &arrays[959]],
        ["BBQNNRKR", "BQNBNRKR", "RNBQKBNR", "RKRNNQBB"]
    );
    assert_eq!(HashSet::<&String>::from_iter(&arrays).len(), 960);
    for array in &arrays {
        assert_eq!(array.replace(['B', 'N', 'Q'], ""), "RKR");
        assert_ne!(array.find('B').unwrap() % 2, array.rfind('B').unwrap() % 2);
    }
    assert_eq!(Board::chess960(518), Some(Board::default()));
    assert_eq!(
        (Board::chess960(960), Board::double_chess960(0, 960)),
        (None, None)
    );
    assert_eq!(
        Board::double_chess960(518, 0).unwrap().fen(),
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQhf - 0 1"
    );
}

#[test]
fn an_unplayable_setup_says_why() {
    let (kings, attackers) = (Square::A1.bitboard() | Square::E1, Square::E1.bitboard());
    for (fen, reason) in [
        (
            "8/8/8/8/8/8/8/4K3 w - -",
            SetupError::MissingKing {
                color: Color::Black,
            },
        ),
        (
            "4k3/8/8/8/8/8/8/K3K3 w - -",
            SetupError::SeveralKings {
                color: Color::White,
                kings,
            },
        ),
        (
            "4k3/8/8/8/8/8/8/p3K3 w - -",
            SetupError::PawnOnEndRank { square: Square::A1 },
        ),
        (
            "4k3/8/8/8/8/8/8/K3R3 w - -",
            SetupError::WaitingSideInCheck {
                king: Square::E8,
                attackers,
            },
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w K -",
            SetupError::ImpossibleCastlingRight { rook: Square::H1 },
        ),
        (
            "4k3/8/8/8/8/8/4K3/7R w H -",
            SetupError::ImpossibleCastlingRight { rook: Square::H1 },
        ),
        (
            "4k3/8/8/8/8/8/8/4K1RR w GH -",
            SetupError::ImpossibleCastlingRight { rook: Square::G1 },
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - d6",
            SetupError::ImpossibleEnPassant { square: Square::D6 },
        ),
        (
            "4k3/3n4/8/3p4/8/8/8/4K3 w - d6",
            SetupError::ImpossibleEnPassant { square: Square::D6 },
        ),
        (
            "4k3/8/3n4/3p4/8/8/8/4K3 w - d6",
            SetupError::ImpossibleEnPassant { square: Square::D6 },
        ),
        (
            "4k3/8/8/8/3p4/8/8/4K3 w - d5",
            SetupError::ImpossibleEnPassant { square: Square::D5 },
        ),
    ] {
        assert_eq!(
            Board::try_from(fen.parse::<Setup>().unwrap()),
            Err(reason),
            "{fen}"
        );
    }
}

#[test]
fn unreachable_positions_are_accepted_and_their_faults_named() {
    for (fen, faults) in [
        ("4k3/pppppppp/p7/8/8/8/8/4K3 w - -", Faults::TOO_MANY_PAWNS),
        (
            "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -",
            Faults::TOO_MANY_PIECES,
        ),
        ("4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w - -", Faults::empty()),
        (
            "4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w - -",
            Faults::TOO_MANY_PIECES,
        ),
        (
            "4k3/8/8/8/8/N7/PPPPPPP1/RRR1K1NN w - -",
            Faults::TOO_MANY_PIECES,
        ),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w - -", Faults::IMPOSSIBLE_CHECK),
        ("4k3/8/8/8/8/8/8/r3K2r w - -", Faults::IMPOSSIBLE_CHECK),
        ("4k3/8/8/8/7b/3n4/8/r3K3 w - -", Faults::IMPOSSIBLE_CHECK),
        ("4k3/8/8/8/8/3n4/8/r3K3 w - -", Faults::empty()),
        (
            "4k3/8/8/3p4/8/8/8/r3K3 w - d6",
            Faults::CHECK_BEFORE_DOUBLE_STEP,
        ),
        ("2b1k3/8/8/3p4/8/7K/8/8 w - d6", Faults::empty()),
    ] {
        assert_eq!(board(fen).faults(), faults, "{fen}");
    }
}

#[test]
fn mating_material_is_judged_for_each_side() {
    for (pieces, white, black) in [
        ("8/8", false, false),
        ("8/N7", false, false),
        ("8/NN6", true, false),
        ("8/NB6", true, false),
        ("q7/N7", false, true),
        ("r7/N7", true, true),
        ("n7/N7", true, true),
        ("r7/B7", false, true),
        ("n7/B7", true, true),
        ("p7/B7", true, true),
        ("1b6/B7", false, false),
        ("b7/B7", true, true),
        ("8/BB6", true, false),
        ("8/B1B5", false, false),
        ("8/R7", true, false),
    ] {
        let board = board(&format!("8/8/7k/8/{pieces}/7K/8 w - -"));
        assert_eq!(
            Color::ALL.map(|color| board.has_mating_material(color)),
            [white, black],
            "{pieces}"
        );
        assert_eq!(board.is_insufficient_material(), !white && !black);
    }
}

#[test]
fn identity_counts_en_passant_only_when_it_is_legal() {
    let hasher = RandomState::new();
    let identities = |a: Board, b: Board| {
        [
            a == b,
            hasher.hash_one(a) == hasher.hash_one(b),
            a.same_position(&b),
            a.position_hash() == b.position_hash(),
        ]
    };
    let pair = |pieces: &str, a: &str, b: &str| {
        identities(
            board(&format!("{pieces} {a}")),
            board(&format!("{pieces} {b}")),
        )
    };
    let (free, pinned) = ("r3k3/8/8/3pP3/8/8/8/4K3", "4r1k1/8/8/3pP3/8/8/8/4K3");
    assert_eq!(pair(pinned, "w - d6 0 1", "w - - 0 1"), [true; 4]);
    assert_eq!(pair(free, "w - d6 0 1", "w - - 0 1"), [false; 4]);
    assert_eq!(pair(free, "w q - 0 1", "w - - 0 1"), [false; 4]);
    assert_eq!(pair(free, "b - - 0 1", "w - - 0 1"), [false; 4]);
    assert_eq!(
        pair(free, "w - - 1 1", "w - - 0 1"),
        [false, false, true, true]
    );
    assert_eq!(
        pair(free, "w - - 0 2", "w - - 0 1"),
        [false, false, true, true]
    );
    assert_eq!(
        board(&format!("{pinned} w - d6")).double_step(),
        Some(Square::D6)
    );
}

#[test]
fn counters_saturate() {
    for san in ["Kd8", "O-O"] {
        let mut board = board("4k2r/8/8/8/8/8/8/4K3 b k - 65535 65535");
        board.play(board.parse_san(san).unwrap()).unwrap();
        assert_eq!(
            (board.halfmove_clock(), board.fullmove_number()),
            (65_535, 65_535)
        );
    }
    for (before, after) in [("65535 9", (65_535, 10)), ("0 65535", (1, 65_535))] {
        let mut board = board(&format!("4k3/8/8/8/8/8/8/4K3 b - - {before}"));
        board.play(board.parse_san("Kd8").unwrap()).unwrap();
        assert_eq!((board.halfmove_clock(), board.fullmove_number()), after);
    }
    let mut setup = Setup::default();
    setup.set_halfmove_clock(u32::MAX);
    setup.set_fullmove_number(0);
    assert_eq!(
        (setup.halfmove_clock(), setup.fullmove_number()),
        (65_535, 1)
    );
}

#[test]
fn a_null_move_passes_the_turn_unless_in_check() {
    let mut passed = board("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9");
    passed.play_null().unwrap();
    let expected = board("4k3/8/8/8/3pP3/8/8/4K3 w - - 1 10");
    assert_eq!(
        (passed, passed.position_hash()),
        (expected, expected.position_hash())
    );
    let refusal = IllegalMove::KingLeftInCheck {
        king: Square::E1,
        attackers: Square::A1.into(),
    };
    assert_eq!(
        board("4k3/8/8/8/8/8/8/r3K3 w - -").play_null(),
        Err(refusal)
    );
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn positions_from_games_have_no_faults(board in played()) {
        prop_assert_eq!(board.faults(), Faults::empty());
    }

    #[test]
    fn reflections_keep_the_play(board in any_board()) {
        let mut setup = board.to_setup();
        prop_assert_eq!(Board::try_from(board.flipped().to_setup()), Ok(board.flipped()));
        prop_assert_eq!(board.flipped().flipped().to_setup(), setup);
        prop_assert_eq!((board.flipped().turn(), board.flipped().count_legal_moves()), (!board.turn(), board.count_legal_moves()));

        setup.set_castling_rights(CastlingRights::empty());
        prop_assert_eq!(board.mirrored().mirrored().to_setup(), setup);
        prop_assert_eq!(board.mirrored().king(Color::White), board.king(Color::White).mirrored());
        prop_assert_eq!(board.mirrored().perft(2), Board::try_from(setup).unwrap().perft(2));
    }
}
