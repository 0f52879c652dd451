use skaki::{
    Board, IllegalMove, San,
    notation::Language,
    variant::{
        Position,
        Variant::{self, *},
    },
};

use crate::variant::{after, position};

#[test]
fn each_variant_gives_its_own_reasons() {
    #[rustfmt::skip]
    let cases = [
        (Antichess, "8/8/8/3p4/4P3/2N5/8/8 w - -", "e5", "a capture is compulsory, and one is possible from c3 and e4"),
        (Antichess, "4k3/8/8/8/8/8/8/4K2R w - -", "O-O", "this variant has no castling"),
        (Antichess, "8/4P3/8/8/8/8/8/k7 w - -", "e8=P", "a pawn cannot promote to a pawn"),
        (Antichess, "k7/8/8/8/8/8/8/K1K5 w - -", "Kb1", "the move is ambiguous: it could be Kab1 or Kcb1"),
        (Atomic, "4k3/8/8/8/8/8/4n3/4K3 w - -", "Kxe2", "the king cannot capture on e2: it would explode"),
        (Atomic, "8/8/8/8/8/4k3/R3n3/4K3 w - -", "Rxe2", "capturing on e2 would explode your own king on e1"),
        (Atomic, "4r1k1/8/8/8/R2nB3/8/8/4K3 w - -", "Rxd4", "the explosion on d4 would expose the king to check from e8"),
        (Atomic, "4r1k1/8/8/8/4B3/8/8/4K3 w - -", "Bd3", "the bishop on e4 is pinned to its king by the black rook on e8"),
        (Atomic, "8/8/8/8/8/8/5k2/R3K2q w Q -", "O-O-O", "the king cannot castle across d1, which is attacked from h1"),
        (Atomic, "8/p7/8/8/8/8/8/4K3 b - -", "a6", "the game has ended by the rules of its variant"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Pn] w - -", "N@f3", "white has no knight in the pocket"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w - -", "K@f3", "white has no king in the pocket"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w - -", "@a8", "a pawn cannot be dropped on a8, only on ranks 2 to 7"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Q] w - -", "Q@e8", "nothing can be dropped on e8: the black king stands there"),
        (Crazyhouse, "k3r3/8/8/8/7b/8/8/4K3[Q] w - -", "Q@e2", "the king on e1 would stay in check from h4"),
        (Crazyhouse, "k7/4P3/8/8/8/8/8/4K3 w - -", "e8=K", "a pawn cannot promote to a king"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Q] w - -", "Q@e9", "'9' at byte 3 does not belong in a move"),
        (Horde, "4k3/8/8/8/8/n7/8/P7 w - -", "a3", "the pawn on a1 cannot reach a3: the black knight on a3 is in the way"),
        (Horde, "4k3/8/8/8/8/8/8/R7 w - -", "O-O", "white has no king"),
        (KingOfTheHill, "4k3/8/8/8/4K3/8/8/8 b - -", "Kd8", "the game has ended by the rules of its variant"),
        (RacingKings, "8/8/8/8/8/8/k6K/7R w - -", "Ra1", "the move would check the king on a2, which racing kings forbids"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - -", "N@f3", "pieces can be dropped only in crazyhouse, a variant of chess"),
    ];
    for (variant, fen, san, reason) in cases {
        assert_eq!(
            position(variant, fen)
                .parse_san(san)
                .unwrap_err()
                .to_string(),
            reason,
            "{san} in {fen}"
        );
    }
}

#[test]
fn legal_moves_that_standard_chess_forbids() {
    #[rustfmt::skip]
    let cases = [
        (Atomic, "8/8/8/8/8/8/4k3/R3K2q w Q -", "e1c1", "O-O-O", "8/8/8/8/8/8/4k3/2KR3q b - - 1 1"),
        (Atomic, "k3r3/n7/8/8/8/8/R7/4K3 w - -", "a2a7", "Rxa7#", "4r3/8/8/8/8/8/8/4K3 b - - 0 1"),
        (Atomic, "r3k2r/1p6/8/8/8/8/1R6/4K3 w kq -", "b2b7", "Rxb7", "4k2r/8/8/8/8/8/8/4K3 b k - 0 1"),
        (Atomic, "7k/2n5/8/3pP3/2n5/8/8/K7 w - d6", "e5d6", "exd6", "7k/8/8/8/2n5/8/8/K7 b - - 0 1"),
        (Antichess, "8/4P3/8/8/8/8/8/k7 w - -", "e7e8k", "e8=K", "4K3/8/8/8/8/8/8/k7 b - - 0 1"),
        (Antichess, "8/8/8/8/8/8/k7/K7 w - -", "a1a2", "Kxa2#", "8/8/8/8/8/8/K7/8 b - - 0 1"),
        (Horde, "4k3/8/8/8/8/1p6/8/P7 w - -", "a1a3", "a3", "4k3/8/8/8/8/Pp6/8/8 b - - 0 1"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w - - 7 9", "P@d7", "P@d7+", "4k3/3P4/8/8/8/8/8/4K3[] b - - 0 9"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[N] w - - 7 9", "N@a8", "N@a8", "N3k3/8/8/8/8/8/8/4K3[] b - - 8 9"),
        (Crazyhouse, "q~3k3/1P6/8/8/8/8/8/4K3[] w - -", "b7a8n", "bxa8=N", "N~3k3/8/8/8/8/8/8/4K3[P] b - - 0 1"),
    ];
    for (variant, fen, uci, san, expected) in cases {
        let start = position(variant, fen);
        let mv = start.parse_uci(uci).unwrap();
        assert_eq!(
            [
                mv.to_string(),
                start.san(mv).to_string(),
                after(start, san).to_string()
            ],
            [uci, san, expected]
        );
    }
}

#[test]
fn the_list_holds_the_most_moves_known() {
    let most = position(
        Crazyhouse,
        "Q4Q~2/2Q~4Q~/4Q~3/1Q~4Q~1/3Q~4/Q~4Q~2/2Q~3RB/4Q~K1k[PNBRQ] w - - 0 1",
    );
    let mut moves = most.legal_moves();
    assert_eq!(moves.len(), 461);
    crate::variant::checks::assert_follows_the_rules(&most);
    moves.retain(|mv| mv.is_drop());
    assert!(moves.len() > 200 && moves.into_iter().rev().all(|mv| mv.to_standard().is_none()));
}

#[test]
fn drops_are_read_as_people_write_them() {
    let start = position(Crazyhouse, "4k3/8/8/8/8/8/8/4K3[PN] w - -");
    for (text, uci) in [
        ("@e4", "P@e4"),
        (" P@e4!? ", "P@e4"),
        ("♘@f6+", "N@f6"),
        ("N@f6", "N@f6"),
    ] {
        assert_eq!(start.parse_san(text).unwrap().to_string(), uci);
    }
    assert_eq!(start.parse_uci(" n@F6"), start.parse_uci("N@f6"));
    for language in [Language::GERMAN, Language::RUSSIAN, Language::FIGURINES] {
        for mv in start.legal_moves() {
            let text = start.san(mv).in_language(language).to_string();
            assert_eq!(start.parse_san_in(&text, language), Ok(mv), "{text}");
        }
    }
    let pawn = start.san(start.parse_san("@e4").unwrap());
    assert_eq!(pawn.in_language(Language::ENGLISH).to_string(), "P@e4");
    let drop = start.san(start.parse_san("N@f3").unwrap());
    assert_eq!(
        drop.resolve(&Board::START),
        Err(IllegalMove::DropNotInRules.into())
    );
    assert!("N@f3".parse::<San>().unwrap().is_drop());
}

#[test]
fn destinations_for_a_front_end() {
    use skaki::{
        CastlingTarget, PieceKind,
        Square::{A1, A2, A3, B2, C1, D1, E1, F1, G1},
    };

    let zh = position(Crazyhouse, "k7/8/8/8/8/8/8/4K2r[PN] w - -");
    assert_eq!(
        Vec::from_iter(zh.drop_destinations(PieceKind::Knight)),
        [F1, G1]
    );
    assert!(
        (zh.drop_destinations(PieceKind::Pawn) | zh.drop_destinations(PieceKind::Rook)).is_empty()
    );
    let atomic = position(Atomic, "8/8/8/8/8/8/3PkP2/R3K2q w Q -");
    assert_eq!(
        Vec::from_iter(atomic.destinations(E1, CastlingTarget::Both)),
        [A1, C1, D1, F1]
    );
    let premoves = Position::new(Horde).premove_destinations(A1, CastlingTarget::Both);
    assert_eq!(Vec::from_iter(premoves), [A2, B2, A3]);
}

#[test]
fn only_legal_rivals_force_an_origin() {
    // The other knight would uncover a check.
    let race = position(RacingKings, "8/8/8/8/k1N4Q/8/7K/1N6 w - -");
    assert_eq!(race.san(race.parse_uci("b1d2").unwrap()), "Nd2");
}

#[test]
fn a_null_move_needs_a_game_that_goes_on() {
    let mut touching = position(Atomic, "4r3/8/8/8/8/8/3k4/4K3 w - -");
    assert_eq!(touching.play_null(), Ok(()));
    assert_eq!(
        position(Horde, "4k3/8/8/8/8/8/8/8 w - -").play_null(),
        Err(IllegalMove::VariantEnded)
    );
    assert!(
        position(Horde, "4k3/3P4/8/8/8/8/8/8 b - -")
            .play_null()
            .is_err()
    );
}

#[test]
fn names_of_sites_and_programs() {
    for (names, variant) in [
        (
            ["Three-check", "threeCheck", "3check", "3-Check"],
            ThreeCheck,
        ),
        (
            [
                "King of the Hill",
                "kingOfTheHill",
                "KOTH",
                "king-of-the-hill",
            ],
            KingOfTheHill,
        ),
        (
            ["Antichess", "Anti-chess", "antichess", "ANTICHESS"],
            Antichess,
        ),
    ] {
        assert_eq!(names.map(str::parse), [Ok(variant); 4]);
    }
    for &variant in Variant::ALL {
        assert_eq!(
            [variant.name(), variant.pgn_name()].map(str::parse),
            [Ok(variant); 2]
        );
        assert_eq!(
            Position::new(variant).as_standard().is_some(),
            variant == Standard
        );
    }
    for other in ["suicide", "giveaway", "losers", "bughouse", ""] {
        assert!(other.parse::<Variant>().is_err());
    }
}
