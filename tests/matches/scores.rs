//! Whose side a score is from, and the scores that match runners write.

use skaki::{
    Color::{self, Black, White},
    Score,
    pgn::GameTree,
};

#[test]
fn a_score_reads_from_either_side() {
    let facts = |score: Score| {
        (
            score.centipawns_for(Black),
            score.mate_for(White),
            score.mate_for(Black),
            score.winner(),
        )
    };
    assert_eq!(
        facts(Score::centipawns(White, 7)),
        (Some(-7), None, None, None)
    );
    assert_eq!(
        facts(Score::mate(Black, -2)),
        (None, Some(2), Some(-2), Some(White))
    );
    assert_eq!(
        facts(Score::mate(White, 0)),
        (None, Some(0), Some(0), Some(Black))
    );
    assert_eq!(Score::mate(Black, 0), Score::mated(Black));
    assert!(Score::mated(Black).is_mated(Black) && !Score::mated(Black).is_mated(White));
    assert!(!Score::mate(Black, -1).is_mated(Black));
}

#[test]
fn every_score_prints_and_parses() {
    for number in [i32::MIN, -i32::MAX, -101, -5, 0, 1, 100, i32::MAX] {
        for side in Color::ALL {
            for score in [Score::centipawns(side, number), Score::mate(side, number)] {
                assert_eq!(score.to_string().parse(), Ok(score));
                assert_eq!((-score).to_string().parse(), Ok(-score));
            }
        }
    }
    for text in [
        "",
        "#",
        ".5",
        "+-1",
        "1e3",
        "0.2x",
        "#1.5",
        "21474836.48",
        "0.25,18",
    ] {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}

#[test]
fn runners_write_from_the_mover_s_side_and_count_mates_in_plies() {
    for (mover, comment, expected) in [
        (White, "+0.31/14 0.52s", Some("0.31,14")),
        (Black, "+0.31/14 0.52s", Some("-0.31,14")),
        (
            Black,
            "0.00/1 0s, Draw by 3-fold repetition",
            Some("0.00,1"),
        ),
        (
            White,
            "[%clk 0:01:00] -12.50/9\n0.120s, tl=9.8s",
            Some("-12.50,9"),
        ),
        (White, "+M5/20 1.2s", Some("#2,20")),
        (Black, "-M4/20 1.2s", Some("#2,20")),
        (White, "-M5/20 1.2s", Some("#-2,20")),
        (Black, "+M1/245 0.003s, Black mates", Some("#-0,245")),
        (
            Black,
            "d=31, sd=45, pd=Nf3, mt=5000, pv=e5 Nf3, R50=50, wv=0.42, Rd=-11,",
            Some("0.42,31"),
        ),
        (
            Black,
            "ev=0.10, d=1, mt=00:00:00, s=0 kN/s, wv=-0.10,  ",
            Some("-0.10,1"),
        ),
        (White, "sd=3, wv=-M7", Some("#-3")),
        (White, "book", None),
        (White, "0.52s", None),
        (Black, "-0.31/14", None),
        (White, "He scored 6.5/9 points", None),
        (White, "1/2 5s", None),
    ] {
        let game: GameTree = format!("1. e4 {{{comment}}} *").parse().unwrap();
        let eval = game.end().annotations().commands().runner_eval(mover);
        assert_eq!(
            eval.map(|eval| eval.to_string()).as_deref(),
            expected,
            "{comment}"
        );
    }
}
