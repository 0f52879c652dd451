use skaki::{
    Color,
    GameResult::{BlackWins, Draw, WhiteWins},
    Square, Status,
    variant::{Ending, Variant::*},
};

use crate::variant::{after, position};

#[test]
fn each_ending_has_its_reason_and_result() {
    #[rustfmt::skip]
    let cases = [
        (Atomic, "4k3/4p3/8/8/8/8/8/K3R3 w", "Rxe7", Ending::KingExploded, WhiteWins),
        (Antichess, "8/8/8/8/8/8/k7/K7 w", "Kxa2", Ending::NoPieces, BlackWins),
        (Antichess, "8/8/8/p7/8/P7/8/8 w", "a4", Ending::NoMoves, BlackWins),
        (ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "Ra8", Ending::ThirdCheck, WhiteWins),
        (KingOfTheHill, "8/8/4k3/8/8/8/8/4K3 b", "Kd5", Ending::KingOnHill, BlackWins),
        (Horde, "4k3/4P3/8/8/8/8/8/8 b", "Kxe7", Ending::HordeCaptured, BlackWins),
        (RacingKings, "8/7K/k7/8/8/8/8/8 w", "Kh8", Ending::RaceWon, WhiteWins),
        (RacingKings, "8/k6K/8/8/8/8/8/8 b", "Ka8", Ending::RaceWon, BlackWins),
        (RacingKings, "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", Ending::RaceTied, Draw),
        (RacingKings, "8/k6K/8/8/8/8/8/8 w", "Kh8 Kb7", Ending::RaceWon, WhiteWins),
        (RacingKings, "nn6/k6K/8/8/8/8/8/8 w", "Kh8", Ending::RaceWon, WhiteWins),
    ];
    for (variant, fen, moves, ending, result) in cases {
        let end = after(position(variant, fen), moves);
        assert_eq!(end.status(), Status::Variant { ending, result }, "{end:?}");
        assert!(
            !end.has_legal_move() && !end.is_checkmate() && !end.is_stalemate(),
            "{end:?}"
        );
    }
}

#[test]
fn checkmate_and_stalemate() {
    assert!(after(position(ThreeCheck, "k7/8/1K6/8/8/8/8/7R w - - 1+3"), "Rh8").is_checkmate());
    assert!(position(Crazyhouse, "k6R/8/1K6/8/8/8/8/8[p] b").is_checkmate());
    assert!(!position(Crazyhouse, "k6R/8/1K6/8/8/8/8/8[n] b").is_checkmate());
    assert!(position(Crazyhouse, "k7/2Q5/1K6/8/8/8/8/8[P] b").is_stalemate());
    assert!(!position(Crazyhouse, "k7/2Q5/1K6/8/8/8/8/8[p] b").is_stalemate());
    // A king cannot take the queen beside it.
    assert!(position(Atomic, "k7/1Q6/8/8/8/8/8/7K b").is_checkmate());
    assert!(position(Horde, "k7/8/8/p7/P7/8/8/8 w").is_stalemate());
}

#[test]
fn seventy_five_moves_end_every_variant_but_crazyhouse() {
    for variant in [
        Standard,
        Atomic,
        Antichess,
        ThreeCheck,
        KingOfTheHill,
        Crazyhouse,
    ] {
        let status =
            |clock| position(variant, &format!("k6r/8/8/8/8/8/8/KQ6 w - - {clock} 90")).status();
        assert_eq!(status(149), Status::Ongoing);
        assert_eq!(
            status(150) == Status::SeventyFiveMoves,
            variant != Crazyhouse
        );
    }
}

#[test]
fn kings_pins_and_irreversible_moves_follow_the_variant() {
    let fen = "k3r3/8/8/8/8/8/P3R3/4K3 w";
    for (variant, check_counts, pawn_counts) in [
        (Standard, false, true),
        (Atomic, false, true),
        (ThreeCheck, true, true),
        (Crazyhouse, false, false),
    ] {
        let start = position(variant, fen);
        assert!(start.pin_line(Square::E2).is_some());
        assert_eq!(
            start.is_irreversible(start.parse_san("a3").unwrap()),
            pawn_counts
        );
        let open = position(variant, "k7/8/8/8/8/8/4R3/4K3 w");
        assert_eq!(
            open.is_irreversible(open.parse_san("Ra2").unwrap()),
            check_counts
        );
    }
    let antichess = position(Antichess, fen);
    assert_eq!(
        (antichess.king(Color::White), antichess.pin_line(Square::E2)),
        (None, None)
    );
    let touching = position(Atomic, "4r3/8/8/8/8/8/4R3/3kK3 w");
    assert!(touching.pinned(Color::White).is_empty());
}

#[test]
fn draws_by_material() {
    #[rustfmt::skip]
    let cases = [
        (Atomic, "k7/8/8/8/8/8/8/7K w", true),
        (Atomic, "k7/8/8/8/8/8/8/6RK w", true),
        (Atomic, "k7/8/8/8/8/8/8/5NNK w", true),
        (Atomic, "k7/8/8/8/8/8/8/4NNNK w", false),
        (Atomic, "k7/8/8/8/8/8/8/5QK1 w", false),
        (Atomic, "k7/8/8/8/8/8/8/5NBK w", false),
        (Atomic, "kn6/8/8/8/8/8/8/6NK w", false),
        (Atomic, "kb6/8/8/8/8/8/8/5B1K w", true),
        (Atomic, "kb6/8/8/8/8/8/8/6BK w", false),
        (Atomic, "kb6/8/8/8/8/8/8/3B1B1K w", false),
        (Atomic, "k7/8/8/8/8/8/8/3B1B1K w", true),
        (Atomic, "k7/8/8/4p3/4P3/8/8/7K w", true),
        (Atomic, "k7/8/8/4p3/4P3/8/8/5B1K w", true),
        (Atomic, "k7/8/8/4p3/4P3/8/8/6BK w", false),
        (Atomic, "k7/8/8/3pp3/3PP3/8/8/7K w", false),
        (Antichess, "1b6/8/8/8/8/8/8/3B1B2 w", true),
        (Antichess, "1b6/8/8/8/8/8/8/6B1 w", false),
        (Antichess, "1b6/8/8/4p3/4P3/8/8/5B2 w", true),
        (Antichess, "1b6/8/8/3p4/3P4/8/8/5B2 w", false),
        (ThreeCheck, "k7/8/8/8/8/8/8/7K w", true),
        (ThreeCheck, "k7/8/8/8/8/8/8/6NK w", false),
        (Crazyhouse, "k7/8/8/8/8/8/8/7K w", false),
        (KingOfTheHill, "k7/8/8/8/8/8/8/7K w", false),
        (RacingKings, "8/8/8/8/8/8/8/k6K w", false),
        (Horde, "8/p7/P7/8/8/8/8/7k b", true),
        (Horde, "8/8/2pk4/2P5/2P5/8/8/8 b", true),
        (Horde, "8/p7/pk6/P7/P7/8/8/8 b", true),
        (Horde, "b7/pk6/P7/P7/8/8/8/8 b", true),
        (Horde, "krb5/pb1p4/P2Pp3/P3Pp2/5Pp1/6Pp/7P/8 b", true),
        (Horde, "8/pk6/P7/8/8/8/8/8 b", false),
        (Horde, "8/p7/P1k5/8/8/8/8/r7 b", false),
        (Horde, "8/8/p7/P7/8/8/1p6/7k b", true),
        (Horde, "8/1p6/p7/P7/8/8/8/7k b", false),
    ];
    for (variant, fen, is_drawn) in cases {
        let result = position(variant, fen).status().result();
        assert_eq!(result, is_drawn.then_some(Draw), "{variant} {fen}");
    }
}

#[test]
fn who_can_win_on_time() {
    #[rustfmt::skip]
    let cases = [
        (Atomic, "kq6/8/8/8/8/8/8/6NK w", [true, true]),
        (Atomic, "kq6/8/8/8/8/8/8/7K w", [false, true]),
        (Antichess, "7n/8/8/8/8/8/8/N7 w", [true, false]),
        (Antichess, "7n/8/8/8/8/8/8/N7 b", [false, true]),
        (Antichess, "n7/8/8/8/8/8/8/N7 w", [false, true]),
        (Antichess, "n7/8/8/8/8/8/8/NN6 w", [true, true]),
        (Crazyhouse, "k7/8/8/8/8/8/8/7K w", [true, true]),
        (KingOfTheHill, "k7/8/8/8/8/8/8/7K w", [true, true]),
        (RacingKings, "8/8/8/8/8/8/8/k6K w", [true, true]),
        (Horde, "k7/8/8/8/8/8/8/7Q b", [false, true]),
        (Horde, "k7/p7/8/8/8/8/8/7Q b", [true, true]),
        (Horde, "k7/8/8/8/8/8/8/6PP b", [true, true]),
        (Horde, "k7/8/8/8/8/8/8/6BR b", [false, true]),
        (Horde, "kn6/8/8/8/8/8/8/6BR b", [true, true]),
        (Horde, "kn6/n7/8/8/8/8/8/7N b", [false, true]),
        (Horde, "kn6/nq6/8/8/8/8/8/7N b", [true, true]),
    ];
    for (variant, fen, expected) in cases {
        let position = position(variant, fen);
        assert_eq!(
            Color::ALL.map(|color| position.has_mating_material(color)),
            expected,
            "{position:?}"
        );
    }
}
