//! Recorded results against the rules.

use skaki::{
    GameResult, Rules,
    game::{Reason, Scoresheet},
    pgn::{Judge, Reader},
};

use crate::{
    KNIGHTS_OUT_AND_BACK, QUEEN_UP,
    common::{shared, table},
};

/// The rules' outcome and the correction, which the stream and the tree must agree on.
fn judged(rules: Rules, text: &str) -> [String; 2] {
    let game = Reader::new().stream(text.as_bytes()).next().unwrap();
    let mut judge = Judge::new(rules);
    let verdict = judge.check(&game).unwrap();
    assert_eq!(judge.check_tree(&game.to_tree().unwrap()), Ok(verdict));
    [verdict.outcome(), verdict.correction()].map(|outcome| {
        outcome.map_or("-".into(), |outcome| {
            format!("{} {}", outcome.result(), outcome.reason().name())
        })
    })
}

fn queen_up(termination: &str, result: &str) -> [String; 2] {
    judged(
        Rules::FIDE,
        &format!("[FEN \"{QUEEN_UP}\"] [Termination \"{termination}\"] {result}"),
    )
}

#[test]
fn a_mate_corrects_any_other_result_but_not_an_unfinished_one() {
    let mate = |result| judged(Rules::FIDE, &format!("1. f3 e5 2. g4 Qh4# {result}"));
    assert_eq!(mate("0-1"), ["0-1 checkmate", "-"]);
    assert_eq!(mate("*"), ["0-1 checkmate", "-"]);
    assert_eq!(mate("1/2-1/2"), ["0-1 checkmate"; 2]);
}

#[test]
fn the_first_ending_counts() {
    let text = format!(
        "[Termination \"time forfeit\"] {} f3 e5 g4 Qh4 0-1",
        KNIGHTS_OUT_AND_BACK.repeat(4)
    );
    assert_eq!(judged(Rules::FIDE, &text), ["1/2-1/2 fivefold"; 2]);
    assert_eq!(judged(Rules::FIDE_ONLINE, &text), ["1/2-1/2 threefold"; 2]);
    assert_eq!(judged(Rules::HOME, &text), ["0-1 checkmate", "-"]);
}

#[test]
fn a_flag_is_the_losers_or_else_that_of_the_player_to_move() {
    assert_eq!(queen_up("time forfeit", "1-0"), ["1-0 timeout", "-"]);
    assert_eq!(queen_up("Time forfeit", "0-1"), ["1/2-1/2 timeout"; 2]);
    assert_eq!(queen_up("Boris won on time", "0-1"), ["1/2-1/2 timeout"; 2]);
    assert_eq!(
        queen_up("Game drawn by timeout vs insufficient material", "1/2-1/2"),
        ["1/2-1/2 timeout", "-"]
    );
    assert_eq!(
        judged(Rules::FIDE, "[Termination \"time forfeit\"] 1. e4 1/2-1/2"),
        ["1-0 timeout"; 2]
    );
}

#[test]
fn a_bare_king_wins_by_an_infraction_but_not_by_resignation() {
    assert_eq!(queen_up("normal", "0-1"), ["-", "1/2-1/2 resignation"]);
    assert_eq!(
        queen_up("Boris won by resignation", "0-1"),
        ["-", "1/2-1/2 resignation"]
    );
    assert_eq!(queen_up("normal", "1-0"), ["-"; 2]);
    assert_eq!(queen_up("rules infraction", "0-1"), ["-"; 2]);
}

#[test]
fn a_null_move_keeps_an_earlier_ending_and_allows_a_later_one() {
    assert_eq!(
        judged(Rules::FIDE, "1. f3 e5 2. g4 -- 3. a3 Qh4# 0-1")[0],
        "0-1 checkmate"
    );
    assert_eq!(
        judged(Rules::FIDE, &(KNIGHTS_OUT_AND_BACK.repeat(4) + "-- e5 *"))[0],
        "1/2-1/2 fivefold"
    );
}

#[test]
fn a_forbidden_move_is_an_error_at_its_place() {
    let game = Reader::new()
        .stream(b"1. e4 a6 2. e5 d5\n3.exd6! e6 *")
        .next()
        .unwrap();
    let error = Judge::new(Rules::HOME).check(&game).unwrap_err();
    assert_eq!(
        (error.place().line(), error.place().column(), error.token()),
        (2, 3, "exd6")
    );
    assert!(error.to_string().contains("these rules have no en passant"));
}

#[test]
#[ignore = "reads ../shared"]
fn every_misjudged_lichess_timeout_is_corrected() {
    for row in table(&shared("winnability/lichess-misjudged.tsv")) {
        let loss = if row[0].contains(" w ") { "0-1" } else { "1-0" };
        let [_, correction] = judged(
            Rules::FIDE,
            &format!("[FEN \"{}\"] [Termination \"Time forfeit\"] {loss}", row[0]),
        );
        assert!(correction.starts_with("1/2-1/2"), "{}", row[0]);
    }
}

#[test]
fn the_full_analysis_finds_a_dead_position_that_the_quick_test_misses() {
    let start = crate::common::board("2k5/6p1/6P1/6PK/6P1/6PR/7P/8 b - - 0 1");
    for (rules, ending) in [(Rules::FIDE, Some(0)), (Rules::LICHESS, None)] {
        let mut sheet = Scoresheet::new(start, rules);
        sheet.play(sheet.parse_san("Kd7").unwrap()).unwrap();
        assert_eq!(sheet.outcome(), None);
        sheet.analyze_ending();
        assert_eq!(sheet.ended_after(), ending);

        let verdict = Judge::new(rules).check_moves(start, [], Some(GameResult::WhiteWins), None);
        let reason = verdict
            .unwrap()
            .correction()
            .map(|outcome| outcome.reason());
        assert_eq!(reason, ending.map(|_| Reason::DeadPosition));
    }
}
