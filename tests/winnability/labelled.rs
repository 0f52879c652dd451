//! Miguel Ambrona's labelled positions.

use skaki::{
    Board, Color, Rules,
    game::Scoresheet,
    winnability::{Budget, analyze_quick},
};

use crate::{can_mate, common};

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
fn every_lichess_position_is_decided_and_the_quick_test_misses_none() {
    for (board, side, label) in [queries("lichess-final"), queries("lichess-misjudged")].concat() {
        let answers = (
            can_mate(&board, side, Budget::DEFAULT),
            analyze_quick(&board, side).is_none(),
        );
        assert_eq!(answers, (Some(label), label), "{side} in {board}");
    }
}

#[test]
#[ignore = "needs the outside data"]
fn the_hard_positions_are_nearly_all_decided_and_none_wrongly() {
    let queries = queries("hard");
    let (mut unknown, mut unwinnable, mut found_quickly) = (0, 0, 0);
    for &(board, side, label) in &queries {
        let answer = can_mate(&board, side, Budget::DEFAULT);
        let is_proved = analyze_quick(&board, side).is_some();
        assert!(
            answer != Some(!label) && !(is_proved && label),
            "{side} in {board}"
        );
        unknown += usize::from(answer.is_none());
        unwinnable += usize::from(!label);
        found_quickly += usize::from(is_proved);
    }
    assert!(unknown <= 5, "{unknown} of {} unknown", queries.len());
    assert!(
        found_quickly * 100 >= unwinnable * 90,
        "{found_quickly} of {unwinnable} found quickly"
    );
}

#[test]
#[ignore = "needs the outside data"]
fn a_scoresheet_finds_all_but_one_of_the_dead_positions() {
    let missed = queries("hard")
        .as_chunks()
        .0
        .iter()
        .filter(|[(board, _, white), (_, _, black)]| {
            let ends = || {
                let mut sheet = Scoresheet::new(*board, Rules::FIDE);
                sheet.analyze_ending();
                sheet.outcome().is_some()
            };
            !white && !black && !ends()
        })
        .count();
    assert!(missed <= 1, "{missed}");
}
