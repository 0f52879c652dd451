//! Results that are glued to a move, and those that only an arbiter gives.

use skaki::{
    GameResult,
    pgn::{ErrorKind, Reader, RecordedResult, WarningKind as Kind},
};

use crate::pgn::support::{assert_strict_refuses, replayed};

/// The recorded result, the plies and the warnings of a game with this `Result` tag.
fn read(tag: &str, moves: &str) -> (String, usize, Vec<Kind>) {
    let text = format!("[Result \"{tag}\"]\n\n{moves}");
    let (plies, warnings) = replayed(&text);
    let game = Reader::new().stream(&text).next().unwrap();
    (game.recorded_result().to_string(), plies, warnings)
}

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";

#[test]
fn an_arbiters_score_ends_the_game_where_the_tag_agrees() {
    let scores = [
        "0-0", "1/2-0", "0-1/2", "½-0", "0.5-0", "1-1", "+/-", "-/+", "-/-", "+:-", "-:+", "-:-",
        "--:--", "+-", "-+", "+--", "1F-0F", "0F-1F", "0F-0F", "1-0F", "F-F", "0:0", "0 - 0",
        "0–0", "=:=", "1U-0U",
    ];
    for score in scores {
        for (moves, plies) in [("", 0), (ITALIAN, 6)] {
            let expected = (score.into(), plies, vec![Kind::UnusualResult]);
            assert_eq!(read(score, &format!("{moves} {score}")), expected);
            let text = format!("[Result \"{score}\"]\n\n{moves} {score}\n\n").repeat(2) + "1. d4 *";
            let games: Vec<_> = Reader::new().stream(&text).collect();
            assert_eq!(games.len(), 3, "{text}");
            assert_eq!(
                (games[1].result(), games[1].has_result_token()),
                (None, true)
            );
            assert_eq!(games[1].tokens().map(Result::unwrap).count(), plies);
            assert_strict_refuses(&text);
        }
        let parsed: RecordedResult = score.parse().unwrap();
        assert_eq!(
            (parsed.as_str(), parsed.is_standard(), parsed.result()),
            (score, false, None)
        );
    }
}

#[test]
fn zeros_are_castling_unless_they_can_only_be_the_result() {
    for (tag, rest, result, plies) in [
        ("0-0", "4. 0-0 Nf6 5. d3 0-0 0-0", "0-0", 10),
        ("0-0", "4. O-O 0-0", "0-0", 7),
        ("0-0", "4. 0-0", "0-0", 7),
        ("0-0", "0-0 Nf6", "0-0", 8),
        ("0-0", "0-0 *", "*", 7),
        ("0-0", "0-0 {both defaulted}", "0-0", 6),
        ("0-0", "0-0 forfeit", "0-0", 6),
        ("0-0", "4. d3 (4. 0-0 Nf6 5. d3 0-0) 0-0", "0-0", 7),
        ("1-0", "0-0", "1-0", 7),
        ("*", "0-0", "*", 7),
        ("1/2-0", "½-0", "1/2-0", 6),
        ("+/-", "+/- 4. d3 +/-", "+/-", 7),
    ] {
        let (found, count, _) = read(tag, &format!("{ITALIAN} {rest}"));
        assert_eq!((&*found, count), (result, plies), "{rest}");
    }
    assert_eq!(read("0-0", "1. 0-0").1, 0);
    let game = Reader::new()
        .stream("[Result \"1-0\"] 1. e4 1F-0F")
        .next()
        .unwrap();
    assert!(matches!(
        game.mainline().finish().unwrap_err().kind(),
        ErrorKind::UnknownToken(_)
    ));
}

#[test]
fn only_results_parse_as_results() {
    for result in [None, Some(GameResult::WhiteWins), Some(GameResult::Draw)] {
        let recorded = RecordedResult::from(result);
        assert_eq!(recorded.as_str().parse(), Ok(recorded));
        assert_eq!((recorded.result(), recorded.is_standard()), (result, true));
    }
    for text in [
        "",
        "?",
        "-",
        "O-O",
        "0-0-0",
        "00",
        "e4",
        "0-0 x",
        "0-0\n[",
        "0 -                      0",
    ] {
        assert!(text.parse::<RecordedResult>().is_err(), "{text}");
    }
}

#[test]
fn a_result_may_be_glued_to_the_last_move() {
    let castles = format!("{ITALIAN} 4. O-O");
    let promotes = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q";
    for (moves, plies) in [
        ("1. e4", 1),
        ("1. Nf3 a6 2. Ng1", 3),
        (&castles, 7),
        (promotes, 9),
    ] {
        for result in ["1-0", "0-1", "1/2-1/2"] {
            let expected = (result.into(), plies, vec![Kind::MissingSpace]);
            assert_eq!(read(result, &format!("{moves}{result}\n")), expected);
        }
    }
}

#[test]
fn an_empty_result_tag_contradicts_nothing() {
    for tag in ["", " ", "?"] {
        assert_eq!(read(tag, "1. e4 1-0"), ("1-0".into(), 1, vec![]));
    }
    assert_eq!(read("0-0", "1. e4 1-0").2, [Kind::ResultsDisagree]);
}
