//! The deductions alone, against a plain search: in an analysis, a mate found first would hide their faults.

use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{RngAlgorithm, TestRng, TestRunner},
};

use super::{
    Budget, Winnability, analyze,
    budget::Meter,
    mobility,
    outline::{Effort, Outlines},
};
use crate::{
    Board, Color,
    testing::{
        self,
        boards::{after, any_board},
        locked::{Found, nearly_locked, search},
        seeded,
    },
};

fn outlines_rule_out_mate(board: &Board, winner: Color) -> bool {
    Outlines::new(winner, Effort::Full)
        .rule_out_mate(board, &mut Meter::new(20_000))
        .is_ok()
}

#[track_caller]
fn assert_not_ruled_out(board: &Board, winner: Color) {
    assert!(
        !mobility::rules_out_mate(board, winner),
        "by the bound: {winner} in {board}"
    );
    assert!(
        !outlines_rule_out_mate(board, winner),
        "by outlines: {winner} in {board}"
    );
}

/// The positions before a mate by `winner`, if one is soon found.
fn way_to_mate(start: Board, winner: Color) -> Vec<Board> {
    match search(start, winner, 1_500) {
        Found::Mate(line) => line[1..].to_vec(),
        Found::NoMate => Vec::new(),
        Found::TooMany => match analyze(&start, winner, Budget::from_nodes(5_000)) {
            Winnability::Winnable(line) => line
                .into_iter()
                .scan(start, |board, mv| {
                    Some(core::mem::replace(board, after(*board, mv)))
                })
                .collect(),
            _ => Vec::new(),
        },
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_deduction_rules_out_a_mate_that_exists(start in prop_oneof![5 => nearly_locked(), 1 => any_board()]) {
        for winner in Color::ALL {
            way_to_mate(start, winner).iter().for_each(|board| assert_not_ruled_out(board, winner));
        }
    }
}

#[test]
fn the_deductions_keep_their_strength_and_the_random_positions_often_hold_a_mate() {
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut passer = TestRunner::new_with_rng(seeded(1), rng);
    let boards: Vec<Board> = (0..4000)
        .map(|_| nearly_locked().new_tree(&mut passer).unwrap().current())
        .collect();
    let count = |holds: fn(&Board) -> bool| boards.iter().filter(|board| holds(board)).count();
    let by_bound = count(|board| mobility::rules_out_mate(board, Color::White));
    let by_outlines = count(|board| outlines_rule_out_mate(board, Color::White));
    let has_mate = |board: &&Board| !way_to_mate(**board, Color::White).is_empty();
    let mates = boards[..300].iter().filter(has_mate).count();
    // What they prove today, so that a change that weakens one shows.
    assert!(
        by_bound >= 764 && by_outlines >= 855 && mates >= 100,
        "{by_bound}, {by_outlines}, {mates}"
    );
}

#[test]
fn outlines_alone_see_through_cramped_and_composed_locks() {
    for fen in [
        "3k1b2/2p1pBp1/KpP1P1P1/1P3B2/4B1B1/5B2/8/8 w - -",
        "4k3/8/p1p1p1p1/P1P1P1P1/7B/1p1p1p2/1P1PpP2/BRK1B3 b - -",
    ] {
        for winner in Color::ALL {
            let meter = &mut Meter::new(Budget::DEFAULT.nodes());
            let proof = Outlines::new(winner, Effort::Full)
                .rule_out_mate(&testing::board(fen), meter);
            assert!(proof.is_ok(), "{winner} in {fen}");
        }
    }
}

#[test]
#[ignore = "needs the outside data"]
fn no_deduction_rules_out_a_labelled_mate() {
    for row in testing::table(&testing::shared("winnability/hard.tsv")) {
        let start = testing::board(&row[0]);
        let winners = Color::ALL
            .into_iter()
            .filter(|side| row[1 + side.index()] == "1");
        for winner in winners.filter(|_| start.has_legal_move()) {
            assert_not_ruled_out(&start, winner);
            way_to_mate(start, winner)
                .iter()
                .for_each(|board| assert_not_ruled_out(board, winner));
        }
    }
}
