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
        boards::{after, any_board},
        locked::{Found, search, walled},
        seeded,
    },
};

fn outlines_rule_out_mate(board: &Board, winner: Color) -> bool {
    Outlines::new(winner, Promotions::Follow)
        .rule_out_mate(board, &mut Meter::new(20_000))
        .is_ok()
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
    #![proptest_config(seeded(600))]

    #[test]
    fn no_deduction_rules_out_a_mate_that_exists(start in prop_oneof![5 => walled(), 1 => any_board()]) {
        for winner in Color::ALL {
            for board in way_to_mate(start, winner) {
                prop_assert!(!mobility::rules_out_mate(&board, winner), "{winner} in {board}");
                prop_assert!(!outlines_rule_out_mate(&board, winner), "{winner} in {board}");
            }
        }
    }
}

#[test]
fn the_walled_positions_give_both_deductions_work_and_often_hold_a_mate() {
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(seeded(1), rng);
    let boards: Vec<Board> = (0..200)
        .map(|_| walled().new_tree(&mut runner).unwrap().current())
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
