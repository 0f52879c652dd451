//! The deductions alone, against a plain search: in an analysis, a mate found first would hide their faults.

use proptest::prelude::*;

use super::{
    Budget, Winnability, analyze,
    budget::Meter,
    is_dead, mobility,
    outline::{Effort, Outlines},
    quick,
    samples::{positions, sample},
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
    let boards = sample(nearly_locked(), 4000);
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
fn the_quick_test_proves_just_what_it_did() {
    // Stored games are replayed under it, and must not end sooner or later than they did.
    let (mut proofs, mut nodes) = ([0; 3], 0);
    for board in positions(2000) {
        for side in Color::ALL {
            let meter = &mut Meter::new(quick::NODES);
            if let Some(proof) = quick::prove(&board, side, meter) {
                proofs[proof as usize] += 1;
            }
            nodes += quick::NODES - meter.left();
        }
    }
    assert_eq!((proofs, nodes), ([426, 214, 90], 1_595_633));
}

#[test]
fn the_shortcuts_for_open_positions_miss_no_dead_one() {
    let budget = Budget::from_nodes(3_000);
    let (mut dead, mut open) = (0, 0);
    for board in positions(400) {
        let is_hopeless =
            |side| matches!(analyze(&board, side, budget), Winnability::Unwinnable(_));
        let expected = Color::ALL.into_iter().all(is_hopeless);
        assert_eq!(is_dead(&board, budget), expected, "{board}");
        dead += usize::from(expected);
        open += usize::from(quick::looks_alive(&board));
    }
    assert!(dead >= 20, "{dead}");
    assert_eq!(open, 60);
}

#[test]
fn a_stalemate_among_many_pieces_is_dead_and_so_is_the_forced_move_into_it() {
    // After a composition in Miguel Ambrona's collection.
    for fen in [
        "1k3n1N/5Pb1/6P1/4N3/8/4q3/1K6/Bbr5 w - -",
        "1Q3n1N/2k2Pb1/6P1/4N3/8/4q3/1K6/Bbr5 b - -",
    ] {
        assert!(is_dead(&testing::board(fen), Budget::DEFAULT), "{fen}");
    }
}

#[test]
#[ignore = "needs the outside data"]
fn just_the_labelled_dead_positions_are_dead() {
    for name in ["hard", "lichess-final", "lichess-misjudged"] {
        for row in testing::table(&testing::shared(&format!("winnability/{name}.tsv"))) {
            let is_dead = is_dead(&testing::board(&row[0]), Budget::DEFAULT);
            assert_eq!(is_dead, row[1..] == ["0", "0"], "{}", row[0]);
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
