//! Lichess's formulas. The thresholds are from lila's `Advice`, and the games from its `AccuracyPercentTest`.

use skaki::{
    ByColor,
    Color::{Black, White},
    Score,
    uci::{
        Judgement::{self, Blunder, Inaccuracy, Mistake},
        game_accuracy, move_accuracy,
    },
};

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!(
        (value - expected).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

#[test]
fn win_chances_follow_the_curve_up_to_ten_pawns() {
    for (text, chance) in [
        ("0", 50.0),
        ("1", 59.1026),
        ("-3", 24.8874),
        ("10", 97.5447),
        ("50", 97.5447),
        ("#9", 97.5447),
        ("#0", 97.5447),
        ("#-0", 2.4553),
    ] {
        assert_near(score(text).win_chance(White), chance, 1e-3);
        assert_near(score(text).win_chance(Black), 100.0 - chance, 1e-3);
    }
}

#[test]
fn a_move_s_accuracy_falls_with_the_chance_that_it_loses() {
    assert_eq!(move_accuracy(White, score("0"), score("0")), 100.0);
    assert_eq!(move_accuracy(Black, score("0"), score("-1")), 100.0);
    assert_near(move_accuracy(Black, score("0"), score("1")), 67.24, 0.01);
    assert_eq!(move_accuracy(White, score("#1"), score("#-1")), 0.0);
}

#[test]
fn judgements_change_at_lichess_s_thresholds() {
    for (before, after, expected) in [
        ("0", "-0.54", None),
        ("0", "-0.55", Some(Inaccuracy)),
        ("0", "-1.10", Some(Inaccuracy)),
        ("0", "-1.11", Some(Mistake)),
        ("0", "-1.68", Some(Mistake)),
        ("0", "-1.69", Some(Blunder)),
        ("0", "5", None),
        // From ten pawns this would be no fault.
        ("30", "7.5", Some(Inaccuracy)),
        ("-7.00", "#-5", Some(Blunder)),
        ("-7.01", "#-5", Some(Mistake)),
        ("-9.99", "#-5", Some(Mistake)),
        ("-10.00", "#-0", Some(Inaccuracy)),
        ("#3", "7.00", Some(Blunder)),
        ("#3", "7.01", Some(Mistake)),
        ("#3", "10.00", Some(Inaccuracy)),
        ("#3", "#-3", Some(Blunder)),
        ("#1", "#9", None),
        ("#1", "#0", None),
        ("0", "#4", None),
        ("#-9", "#-1", None),
        ("#-9", "-20", None),
    ] {
        let (before, after) = (score(before), score(after));
        assert_eq!(
            Judgement::of(White, before, after),
            expected,
            "{before} {after}"
        );
        assert_eq!(
            Judgement::of(Black, -before, -after),
            expected,
            "{before} {after}"
        );
    }
}

fn accuracies(first_mover: skaki::Color, centipawns: &[i32]) -> ByColor<Option<f64>> {
    let scores = [15]
        .iter()
        .chain(centipawns)
        .map(|&advantage| Score::centipawns(White, advantage));
    game_accuracy(first_mover, &Vec::from_iter(scores))
}

#[test]
fn game_accuracies_are_within_lila_s_figures() {
    let (perfect, awful) = ((100.0, 1.0), (10.0, 5.0));
    for (first_mover, centipawns, white, black) in [
        (White, vec![15; 20], perfect, perfect),
        (White, vec![-900, -900], awful, perfect),
        (White, vec![15, 900], perfect, awful),
        (White, vec![-900, 0], awful, awful),
        (
            White,
            [vec![15; 20], vec![-900]].concat(),
            (50.0, 5.0),
            perfect,
        ),
        (
            White,
            [vec![15; 21], vec![900]].concat(),
            perfect,
            (50.0, 5.0),
        ),
        (White, [-50, 15].repeat(5), (76.0, 8.0), (76.0, 8.0)),
        (White, [-135, 15].repeat(50), (54.0, 8.0), (54.0, 8.0)),
        (White, [-435, 15].repeat(50), (20.0, 8.0), (20.0, 8.0)),
        (Black, vec![900, 900], perfect, awful),
        (Black, vec![15, -900], awful, perfect),
    ] {
        let accuracy = accuracies(first_mover, &centipawns);
        assert_near(accuracy.white.unwrap(), white.0, white.1);
        assert_near(accuracy.black.unwrap(), black.0, black.1);
    }
    assert_eq!(accuracies(Black, &[15]), ByColor::new(None, Some(100.0)));
    assert_eq!(game_accuracy(White, &[]), ByColor::new(None, None));
}

/// The figures are from a separate program that builds lila's windows one by one.
#[test]
fn sharp_stretches_weigh_more() {
    let accuracy = accuracies(
        White,
        &Vec::from_iter((0..57).map(|ply| ply * ply * 37 % 301 - 150)),
    );
    assert_near(accuracy.white.unwrap(), 74.4987029, 1e-6);
    assert_near(accuracy.black.unwrap(), 82.4776104, 1e-6);
}

/// Lichess's dumps mark the moves that lose five points, but choose the glyph by an older rule of 50, 100 and
/// 300 centipawns. So they show which moves are faulted, and not how badly.
#[test]
#[ignore = "needs the outside data"]
fn the_moves_that_lichess_marks_are_faulted() {
    let text = std::fs::read(crate::common::shared("games/lichess.pgn")).unwrap();
    let (mut marked, mut others) = (0, 0);
    for game in skaki::pgn::games(&text) {
        let mut before = Score::centipawns(White, 15);
        for node in game.unwrap().mainline() {
            let Some(after) = node.annotations().commands().eval().unwrap() else {
                break;
            };
            let is_faulted = Judgement::of(!node.board().turn(), before, after.score).is_some();
            if node.annotations().nags.is_empty() {
                others += u32::from(is_faulted);
            } else {
                assert!(is_faulted, "{before} to {}", after.score);
                marked += 1;
            }
            before = after.score;
        }
    }
    // Lichess spares the engine's own best moves, which the file does not name.
    assert_eq!((marked, others), (503, 2));
}
