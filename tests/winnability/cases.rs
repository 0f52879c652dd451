//! A position for each argument, and for each way in which one could go wrong.

use skaki::{
    Board,
    Color::{self, Black, White},
    winnability::{Budget, Proof, Winnability, analyze, analyze_quick, is_dead_quick},
};

use crate::{common::board, winnability::can_mate};

#[track_caller]
fn assert_can_mate(fen: &str, expected: [bool; 2]) {
    let board = board(fen);
    for (board, white) in [(board, White), (board.flipped(), Black)] {
        for (side, expected) in [white, !white].into_iter().zip(expected) {
            let answer = can_mate(&board, side, Budget::DEFAULT);
            assert_eq!(answer, Some(expected), "{side} in {board}");
        }
    }
}

#[test]
fn each_proof_is_named() {
    for (fen, proof, phrase) in [
        (
            "4k3/8/8/8/8/8/8/4KB2 w - -",
            Proof::Material,
            "insufficient material",
        ),
        (
            "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -",
            Proof::Locked,
            "locked position",
        ),
        (
            "8/8/8/8/4K3/8/1Q6/k7 b - -",
            Proof::Exhausted,
            "every line exhausted",
        ),
    ] {
        let board = board(fen);
        assert_eq!(
            analyze(&board, White, Budget::DEFAULT),
            Winnability::Unwinnable(proof)
        );
        assert_eq!(analyze_quick(&board, White), Some(proof));
        assert_eq!(proof.to_string(), phrase);
    }
}

#[test]
fn little_material_mates_only_with_the_right_blocker() {
    assert_can_mate("4k3/8/8/8/8/8/8/1N2K1N1 w - -", [true, false]);
    assert_can_mate("1n2k3/8/8/8/8/8/8/4K1N1 w - -", [true, true]);
    assert_can_mate("r3k3/8/8/8/8/8/8/4K1N1 w - -", [true, true]);
    assert_can_mate("3qk3/8/8/8/8/8/8/4K1N1 w - -", [false, true]);
    assert_can_mate("r3k3/8/8/8/8/8/8/4KB2 w - -", [false, true]);
    assert_can_mate("4kb2/8/8/8/8/8/8/4KB2 w - -", [true, true]);
    assert_can_mate("2b1k3/8/8/8/8/8/8/4KB2 w - -", [false, false]);
}

#[test]
fn a_mate_on_the_board_counts_even_with_too_little_material() {
    let mated = board("8/8/8/8/8/rB6/k1K5/rB6 b - -");
    assert!(mated.is_checkmate() && !mated.has_mating_material(White));
    assert_eq!(
        analyze(&mated, White, Budget::from_nodes(0)),
        Winnability::Winnable(vec![])
    );
    assert_eq!(analyze_quick(&mated, White), None);
    assert_eq!(can_mate(&mated, Black, Budget::DEFAULT), Some(false));
    assert!(!is_dead_quick(&mated));
}

#[test]
fn a_stalemate_is_dead() {
    assert!(is_dead_quick(&board("7k/5Q2/6K1/8/8/8/8/8 b - -")));
}

#[test]
fn the_defender_may_have_to_underpromote() {
    // A black queen or rook would always answer the bishop's check, and no pawn can stand in the corner.
    assert_can_mate("7k/8/8/8/8/8/p7/4KB2 b - -", [true, true]);
}

#[test]
fn en_passant_can_open_a_lock() {
    assert_can_mate(
        "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -",
        [false, false],
    );
    assert_can_mate(
        "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - a3",
        [true, true],
    );
}

#[test]
fn chess960_castling_can_lift_a_rook_out_of_its_cage() {
    // White's king cannot move, and the rook behind it gets out only by castling over it.
    let pieces = "4k3/8/p1p1p1p1/P1P1P1P1/7B/1p1p1p2/1P1PpP2/BRK1B3";
    assert_can_mate(&format!("{pieces} b - -"), [false, false]);
    assert_can_mate(&format!("{pieces} b B -"), [true, true]);
}

#[test]
fn bishops_are_harmless_on_the_colour_of_their_own_pawns() {
    assert_can_mate("4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w - -", [false, false]);
    assert_can_mate("4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - -", [true, true]);
}

#[test]
fn a_spent_budget_is_unknown_and_the_same_call_gives_the_same_line() {
    let start = Board::default();
    for side in Color::ALL {
        assert_eq!(
            analyze(&start, side, Budget::from_nodes(1)),
            Winnability::Unknown
        );
        let answer = analyze(&start, side, Budget::default());
        assert!(matches!(answer, Winnability::Winnable(_)));
        assert_eq!(analyze(&start, side, Budget::DEFAULT), answer);
    }
}

#[test]
fn a_composed_lock_with_many_bishops_is_dead() {
    assert_can_mate(
        "3k1b2/2p1pBp1/KpP1P1P1/1P3B2/4B1B1/5B2/8/8 w - -",
        [false, false],
    );
}
