//! The deductions alone, against a plain search: in an analysis, a mate found first would hide their faults.

use proptest::prelude::*;

use super::{
    Budget, Winnability, analyze,
    budget::Meter,
    ends_in_mate, is_dead, mobility,
    outline::{Effort, Outlines},
    playout, quick,
    samples::{doubtful, positions, sample},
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

/// Whether a playout for `winner` finds a line within so many nodes. The line must be a mate.
#[track_caller]
fn playouts_mate(board: &Board, winner: Color, nodes: u64) -> bool {
    let line = playout::find_mate(board, winner, &mut Meter::new(nodes));
    line.inspect(|line| assert!(ends_in_mate(board, winner, line), "{winner} in {board}"))
        .is_some()
}

#[test]
fn every_line_of_a_playout_is_a_mate_and_no_proof_denies_it() {
    let mut mates = 0;
    for board in sample(prop_oneof![doubtful(), any_board()], 2000) {
        for winner in Color::ALL {
            if playouts_mate(&board, winner, 300) {
                assert_eq!(super::analyze_quick(&board, winner), None, "{board}");
                mates += 1;
            }
        }
    }
    assert!(mates >= 2000, "{mates}");
}

#[test]
fn no_playout_mates_where_the_material_only_seems_to_allow_it() {
    for fen in [
        // The only move takes White's last piece.
        "8/p7/8/8/4K3/8/1Q6/k7 b - -",
        "7R/5ppk/4p1r1/8/7K/8/8/8 b - -",
        // It is stalemate, now or after the only move.
        "k7/2Q5/1K6/8/8/8/8/8 b - -",
        "1Q3n1N/2k2Pb1/6P1/4N3/8/4q3/1K6/Bbr5 b - -",
        // White is mated.
        "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq -",
    ] {
        let board = testing::board(fen);
        let is_hopeless = matches!(
            analyze(&board, Color::White, Budget::DEFAULT),
            Winnability::Unwinnable(_)
        );
        assert!(
            is_hopeless && !playouts_mate(&board, Color::White, 3_000),
            "{fen}"
        );
    }
}

#[test]
#[ignore = "needs the outside data"]
fn playouts_mate_only_where_the_labels_allow_and_soon_in_real_games() {
    for (name, least) in [
        ("hard", 0.2),
        ("lichess-final", 0.96),
        ("lichess-misjudged", 0.85),
    ] {
        let (mut winnable, mut found) = (0., 0.);
        for row in testing::table(&testing::shared(&format!("winnability/{name}.tsv"))) {
            let board = testing::board(&row[0]);
            for winner in Color::ALL {
                let label = row[1 + winner.index()] == "1";
                assert!(
                    label || !playouts_mate(&board, winner, 300),
                    "{winner} in {board}"
                );
                winnable += f64::from(label);
                found += f64::from(label && playouts_mate(&board, winner, 40));
            }
        }
        assert!(found >= least * winnable, "{name}: {found} of {winnable}");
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
    assert_eq!((proofs, nodes), ([426, 214, 90], 647_112));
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
