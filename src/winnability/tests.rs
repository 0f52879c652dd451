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
    outline::{Outlines, Promotions},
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
    Outlines::new(winner, Promotions::Follow)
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
fn the_random_positions_give_both_deductions_work_and_often_hold_a_mate() {
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(seeded(1), rng);
    let boards: Vec<Board> = (0..600)
        .map(|_| nearly_locked().new_tree(&mut runner).unwrap().current())
        .collect();
    let count = |holds: fn(&Board) -> bool| boards.iter().filter(|board| holds(board)).count();
    let by_bound = count(|board| mobility::rules_out_mate(board, Color::White));
    let by_outlines = count(|board| outlines_rule_out_mate(board, Color::White));
    let mates = count(|board| !way_to_mate(*board, Color::White).is_empty());
    assert!(
        by_bound >= 20 && by_outlines > by_bound && mates >= 20,
        "{by_bound}, {by_outlines}, {mates}"
    );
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
