//! Recorded results against the rules.

use proptest::{prelude::*, sample::select};
use skaki::{
    GameResult, Rules,
    game::{DrawRule, Reason, Scoresheet},
    pgn::{Judge, Reader},
    winnability::Budget,
};

use crate::{
    common::{boards, locked, seeded, shared, table},
    game::{KNIGHTS_OUT_AND_BACK, QUEEN_UP},
};

/// The rules' outcome and the correction, which the stream and the tree must agree on.
fn judged(rules: Rules, text: &str) -> [String; 2] {
    let game = Reader::new().stream(text.as_bytes()).next().unwrap();
    let mut judge = Judge::new(rules);
    let ruling = judge.check(&game).unwrap();
    assert_eq!(judge.check_tree(&game.to_tree().unwrap()), Ok(ruling));
    [ruling.outcome(), ruling.correction()].map(|outcome| {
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
fn a_move_that_came_too_late_ends_nothing() {
    let flag = "[Termination \"time forfeit\"]";
    let comment = "{+M1/1 0.6s, Black loses on time}";
    for (tag, comment) in [(flag, comment), (flag, ""), ("", comment)] {
        let text = format!("{tag} 1. f3 e5 2. g4 Qh4# {comment} 1-0");
        assert_eq!(judged(Rules::FIDE, &text), ["1-0 timeout", "-"]);
    }
    let mate = ["0-1 checkmate"; 2];
    assert_eq!(judged(Rules::FIDE, "1. f3 e5 2. g4 Qh4# {oops} 1-0"), mate);
    // A side that could not have mated still wins nothing.
    let bare = format!("{flag} [FEN \"{QUEEN_UP}\"] 1. Qd2 0-1");
    assert_eq!(judged(Rules::FIDE, &bare), ["1/2-1/2 timeout"; 2]);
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
        let mut sheet = Scoresheet::from_position(start, rules);
        sheet.play(sheet.parse_san("Kd7").unwrap()).unwrap();
        assert_eq!(sheet.outcome(), None);
        sheet.analyze_ending();
        assert_eq!(sheet.ended_after(), ending);

        let ruling = Judge::new(rules).check_moves(start, [], Some(GameResult::WhiteWins), None);
        let reason = ruling.unwrap().correction().map(|outcome| outcome.reason());
        assert_eq!(reason, ending.map(|_| Reason::DeadPosition));
    }
}

fn auto_rules(tags: &str) -> Rules {
    let text = format!("{tags} *");
    let game = Reader::new().stream(&text).next().unwrap();
    let ruling = Judge::default().check(&game).unwrap();
    assert_eq!(
        Judge::auto().check_tree(&game.to_tree().unwrap()),
        Ok(ruling)
    );
    *ruling.rules()
}

#[test]
fn an_auto_judge_goes_by_the_site() {
    for (site, rules) in [
        ("https://lichess.org/AbCd1234", Rules::LICHESS),
        ("lichess.org INT", Rules::LICHESS),
        ("Lichess", Rules::LICHESS),
        ("Chess.com", Rules::CHESS_COM),
        ("https://www.chess.com/game/live/1", Rules::CHESS_COM),
        ("https://lichess.org/broadcast/open/round-1", Rules::FIDE),
        ("https://lichess.org/study/AbCd1234", Rules::FIDE),
        ("playchess.com", Rules::FIDE),
        ("chess.com.au", Rules::FIDE),
        ("Hastings", Rules::FIDE),
    ] {
        assert_eq!(auto_rules(&format!("[Site \"{site}\"]")), rules, "{site}");
    }
    let daily = auto_rules("[Site \"Chess.com\"] [TimeControl \"1/259200\"]");
    assert_eq!(daily.repetition(), DrawRule::ClaimedOnly);
}

#[test]
fn an_auto_judge_goes_by_the_date() {
    use DrawRule::{Claimed, ClaimedOnly};
    for (tags, repetition, resignation_can_draw) in [
        ("[Date \"2014.06.30\"]", ClaimedOnly, false),
        ("[Date \"2014.??.??\"]", ClaimedOnly, false),
        (
            "[Date \"????.??.??\"] [UTCDate \"2010.01.01\"]",
            ClaimedOnly,
            false,
        ),
        ("[Date \"2014.07.01\"]", Claimed, false),
        ("[Date \"2023.01.01\"]", Claimed, true),
        ("[Date \"spring\"]", Claimed, true),
        (
            "[Site \"lichess.org\"] [Date \"2025.05.01\"]",
            Claimed,
            false,
        ),
        (
            "[Site \"lichess.org\"] [Date \"2026.09.01\"]",
            Claimed,
            true,
        ),
    ] {
        let rules = auto_rules(tags);
        let found = (rules.repetition(), rules.resignation_can_draw());
        assert_eq!(found, (repetition, resignation_can_draw), "{tags}");
    }
}

#[test]
fn an_auto_judge_takes_a_games_own_rules_but_not_its_budget() {
    assert_eq!(
        auto_rules("[Site \"Chess.com\"] [SkakiRules \"home\"]"),
        Rules::HOME
    );
    let rules = auto_rules("[SkakiRules \"fide,budget=2000000000\"]");
    assert_eq!(rules.budget(), Rules::FIDE.budget());
}

#[test]
fn a_replay_that_has_begun_is_judged_whole() {
    let text = KNIGHTS_OUT_AND_BACK.repeat(4) + "e4 1-0";
    let game = Reader::new().stream(&text).next().unwrap();
    let (mut judge, mut replay) = (Judge::new(Rules::FIDE), game.replay());
    replay.nth(5);
    assert_eq!(judge.check_replay(&mut replay), judge.check(&game));
}

#[test]
fn an_ending_is_not_hidden_by_a_later_mate_or_stalemate() {
    let mate = "[FEN \"kb6/8/1K6/8/8/8/4B3/8 w - - 0 1\"] Bd1 Bh2 Be2 Bb8 Bf3# 1-0";
    assert_eq!(judged(Rules::FIDE, mate)[0], "1-0 checkmate");
    assert_eq!(judged(Rules::CHESS_COM, mate)[0], "1/2-1/2 dead");
    let stalemate = "[FEN \"k7/8/1K6/8/8/8/3B4/8 w - - 0 1\"] Bf4 1/2-1/2";
    assert_eq!(judged(Rules::FIDE, stalemate)[0], "1/2-1/2 dead");
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A stream is mostly judged by its last position, and a tree move by move.
    #[test]
    fn judging_the_last_position_equals_judging_each(
        start in prop_oneof![boards::any_board(), locked::nearly_locked()],
        clock in prop_oneof![Just(0), 0..150u32],
        choices in boards::choices(80),
        // With few choices, the players repeat.
        breadth in prop_oneof![Just(u16::MAX), 1..4u16],
        rules in select(vec![Rules::FIDE, Rules::FIDE_ONLINE, Rules::LICHESS, Rules::CHESS_COM, Rules::US_CHESS]),
        ending in select(vec!["1-0", "0-1", "1/2-1/2"]),
        termination in select(vec!["normal", "time forfeit"]),
    ) {
        let fen = start.to_string();
        let fields: Vec<_> = fen.split(' ').take(4).collect();
        let clock = if fields[3] == "-" { clock } else { 0 };
        let choices: Vec<_> = choices.iter().map(|choice| choice % breadth).collect();
        let moves: String = boards::playout(start, &choices).map(|(board, mv)| format!("{} ", board.san(mv))).collect();
        let text = format!(
            "[Variant \"Chess960\"] [FEN \"{} {clock} 90\"] [Termination \"{termination}\"] {moves} {ending}",
            fields.join(" ")
        );
        judged(rules.with_budget(Budget::from_nodes(50_000)), &text);
    }
}
