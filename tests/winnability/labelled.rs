//! Miguel Ambrona's labelled positions.

use skaki::{
    Board, Color, Rules,
    game::Scoresheet,
    winnability::{Budget, analyze_quick},
};

use crate::{
    common,
    winnability::{SMALL_BUDGET, can_mate},
};

/// Each position and side of a file, with whether that side can mate.
fn queries(name: &str) -> Vec<(Board, Color, bool)> {
    let rows = common::table(&common::shared(&format!("winnability/{name}.tsv")));
    let both_sides = |row: &Vec<String>| {
        Color::ALL.map(|side| (common::board(&row[0]), side, row[1 + side.index()] == "1"))
    };
    rows.iter().flat_map(both_sides).collect()
}

#[test]
#[ignore = "needs the outside data"]
fn every_lichess_position_is_soon_decided_and_the_quick_test_misses_none() {
    for (board, side, label) in [queries("lichess-final"), queries("lichess-misjudged")].concat() {
        let answers = (
            can_mate(&board, side, SMALL_BUDGET),
            analyze_quick(&board, side).is_none(),
        );
        assert_eq!(answers, (Some(label), label), "{side} in {board}");
    }
}

#[test]
#[ignore = "needs the outside data"]
fn the_hard_positions_are_all_decided_within_a_million_nodes() {
    let queries = queries("hard");
    let (mut unwinnable, mut found_quickly) = (0, 0);
    for &(board, side, label) in &queries {
        let answer = can_mate(&board, side, Budget::from_nodes(1_000_000));
        let is_proved = analyze_quick(&board, side).is_some();
        assert!(
            answer == Some(label) && !(is_proved && label),
            "{side} in {board}"
        );
        unwinnable += usize::from(!label);
        found_quickly += usize::from(is_proved);
    }
    assert!(
        found_quickly * 100 >= unwinnable * 90,
        "{found_quickly} of {unwinnable} found quickly"
    );
}

#[test]
#[ignore = "needs the outside data"]
fn a_scoresheet_finds_all_the_dead_positions() {
    let missed = queries("hard")
        .as_chunks()
        .0
        .iter()
        .filter(|[(board, _, white), (_, _, black)]| {
            let ends = || {
                let mut sheet = Scoresheet::from_position(*board, Rules::FIDE);
                sheet.analyze_ending();
                sheet.outcome().is_some()
            };
            !white && !black && !ends()
        })
        .count();
    assert_eq!(missed, 0);
}
