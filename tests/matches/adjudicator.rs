//! The adjudicator of engine matches. `tests/syzygy` has its tablebase rule.

use skaki::{
    Color, Game, GameResult, Score,
    game::{Adjudicator, Ground, Reason},
};

/// A score as the mover's engine says it.
#[derive(Clone, Copy)]
enum Report {
    Centipawns(i32),
    Mate(i32),
}
use Report::{Centipawns, Mate};

impl Report {
    fn by(self, mover: Color) -> Score {
        match self {
            Centipawns(advantage) => Score::centipawns(mover, advantage),
            Mate(moves) => Score::mate(mover, moves),
        }
    }
}

/// Sixteen plies with no capture, pawn move or repetition.
const QUIET: &str = "Nf3 Nf6 Nc3 Nc6 Rb1 Rb8 Rg1 Rg8 Nb5 Nb4 Ng5 Ng4 Nh3 Nh6 Na3 Na6";

/// The ply after which the game was decided, its result and the ground. The last two scores repeat.
fn run(
    mut adjudicator: Adjudicator,
    mut game: Game,
    moves: &str,
    scores: &[Option<Report>],
) -> Option<(usize, GameResult, Ground)> {
    let scores = scores
        .iter()
        .chain(scores[scores.len() - 2..].iter().cycle());
    for (ply, (san, &score)) in (1..).zip(moves.split(' ').zip(scores)) {
        let score = score.map(|score| score.by(game.turn()));
        game.play_san(san).unwrap();
        let outcome = adjudicator.after_move(&mut game, score);
        assert_eq!(outcome, game.outcome());
        if let Some(outcome) = outcome {
            assert_eq!(outcome.reason(), Reason::Decision);
            return Some((ply, outcome.result(), outcome.ground().unwrap()));
        }
    }
    None
}

fn quiet(adjudicator: Adjudicator, centipawns: &[i32]) -> Option<(usize, GameResult, Ground)> {
    let scores = Vec::from_iter(centipawns.iter().map(|&score| Some(Centipawns(score))));
    run(adjudicator, Game::new(), QUIET, &scores)
}

fn drawn(ply: usize) -> Option<(usize, GameResult, Ground)> {
    Some((ply, GameResult::Draw, Ground::Score))
}

/// Lost by the side that played `ply`.
fn resigned(ply: usize) -> Option<(usize, GameResult, Ground)> {
    Some((
        ply,
        [GameResult::WhiteWins, GameResult::BlackWins][ply % 2],
        Ground::Score,
    ))
}

#[test]
fn no_rule_and_zeros_end_nothing() {
    let off = Adjudicator::new()
        .with_draw(0, 10)
        .with_resignation(0, 0)
        .with_max_moves(0);
    for adjudicator in [Adjudicator::new(), off] {
        assert_eq!(quiet(adjudicator, &[0, 0]), None);
    }
}

#[test]
fn a_draw_needs_level_scores_from_both_sides_in_a_row() {
    let draw = |from_move| {
        Adjudicator::new()
            .with_draw(2, 10)
            .with_draw_from_move(from_move)
    };
    assert_eq!(quiet(draw(1), &[10, -10]), drawn(4));
    assert_eq!(quiet(draw(1), &[0, 0, -11, 0, 0]), drawn(7));
    assert_eq!(quiet(draw(1), &[0, 11]), None);
    assert_eq!(quiet(draw(1), &[i32::MIN, i32::MAX]), None);
    assert_eq!(quiet(draw(0), &[0, 0]), drawn(4));
    // The plies before the move number count.
    assert_eq!(quiet(draw(5), &[0, 0]), drawn(10));

    let level = [Some(Centipawns(0)); 2];
    // A pawn move or capture is the first of a new count.
    assert_eq!(
        run(
            draw(1),
            Game::new(),
            "Nf3 Nf6 Nc3 e5 Nxe5 Nc6 Rb1 Rb8",
            &level
        ),
        drawn(8)
    );
    assert_eq!(
        run(
            Adjudicator::new().with_draw(1, u32::MAX),
            Game::new(),
            QUIET,
            &[Some(Mate(3)); 2]
        ),
        None
    );
}

#[test]
fn moves_count_from_the_game_s_start() {
    let late = || {
        Game::from_position(
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 60"
                .parse()
                .unwrap(),
            skaki::Rules::FIDE,
        )
    };
    let level = [Some(Centipawns(0)); 2];
    assert_eq!(
        run(
            Adjudicator::new().with_draw(1, 0).with_draw_from_move(4),
            late(),
            QUIET,
            &level
        ),
        drawn(8)
    );

    // The moves of an opening count, whether or not the adjudicator saw them.
    let mut game = late();
    game.play_san("e4").unwrap();
    game.play_san("e5").unwrap();
    assert_eq!(
        run(Adjudicator::new().with_max_moves(3), game, QUIET, &level),
        Some((4, GameResult::Draw, Ground::Length))
    );
}

#[test]
fn a_side_resigns_by_its_own_scores() {
    let resign = || Adjudicator::new().with_resignation(3, 500);
    assert_eq!(quiet(resign(), &[-500, 0]), resigned(5));
    assert_eq!(quiet(resign(), &[0, -500]), resigned(6));
    assert_eq!(quiet(resign(), &[-500, 0, -499, 0, -500, 0]), resigned(9));
    assert_eq!(quiet(resign(), &[900, 900]), None);

    let scores = [Some(Mate(4)), Some(Mate(-4))];
    assert_eq!(
        run(resign(), Game::new(), "e4 d5 exd5 Qxd5 Nc3 Qxg2", &scores),
        resigned(6)
    );
}

#[test]
fn two_sided_resignation_needs_the_opponent_to_agree() {
    let resign = || Adjudicator::new().with_two_sided_resignation(2, 500);
    assert_eq!(quiet(resign(), &[500, -500]), resigned(4));
    assert_eq!(quiet(resign(), &[499, -500]), None);
    assert_eq!(quiet(resign(), &[-500, -500]), None);
    // It is tested only after the loser's move.
    assert_eq!(quiet(resign(), &[-500, 500]), resigned(5));
    assert_eq!(
        quiet(resign().with_resignation(2, 500), &[0, -500]),
        resigned(4)
    );
}

#[test]
fn a_move_without_a_score_starts_the_counts_anew_and_ends_nothing() {
    let (level, lost, won) = (
        Some(Centipawns(0)),
        Some(Centipawns(-900)),
        Some(Centipawns(900)),
    );
    let quiet = |adjudicator, scores: &[_]| run(adjudicator, Game::new(), QUIET, scores);
    assert_eq!(
        quiet(
            Adjudicator::new().with_draw(1, 0),
            &[level, None, level, level]
        ),
        drawn(4)
    );
    assert_eq!(
        quiet(
            Adjudicator::new().with_resignation(2, 900),
            &[lost, won, None, won, lost, won]
        ),
        resigned(7)
    );
    assert_eq!(
        quiet(Adjudicator::new().with_resignation(2, 900), &[lost, None]),
        resigned(3)
    );
    assert_eq!(
        quiet(
            Adjudicator::new().with_two_sided_resignation(1, 900),
            &[lost, None]
        ),
        None
    );
    assert_eq!(
        quiet(
            Adjudicator::new().with_max_moves(1),
            &[None, None, None, level]
        ),
        Some((4, GameResult::Draw, Ground::Length))
    );
}

#[test]
fn the_rules_of_chess_come_first_then_draw_resignation_and_length() {
    let all = Adjudicator::new().with_max_moves(1).with_resignation(1, 0);
    assert_eq!(quiet(all.clone().with_draw(1, 5), &[1, 0]), drawn(2));
    assert_eq!(quiet(all, &[1, 0]), resigned(2));

    let (mut adjudicator, mut game) = (Adjudicator::new().with_max_moves(2), Game::new());
    let outcomes = ["f3", "e5", "g4", "Qh4#"].map(|san| {
        game.play_san(san).unwrap();
        adjudicator
            .after_move(&mut game, Some(Score::mate(Color::Black, 1)))
            .map(|outcome| outcome.reason())
    });
    assert_eq!(outcomes, [None, None, None, Some(Reason::Checkmate)]);
}

#[test]
fn no_count_outlives_its_game_or_a_takeback() {
    let (mut adjudicator, lost) = (
        Adjudicator::new().with_resignation(2, 500),
        Some(Score::centipawns(Color::White, -900)),
    );
    for _ in 0..2 {
        let mut game = Game::new();
        assert_eq!(adjudicator.after_move(&mut game, lost), None);
        for san in ["d4", "e4"] {
            game.play_san(san).unwrap();
            assert_eq!(adjudicator.after_move(&mut game, lost), None);
            assert_eq!(adjudicator.after_move(&mut game, lost), None);
            game.take_back().unwrap();
        }
    }
}

#[test]
fn the_ground_survives_pgn_and_serde() {
    for adjudicator in [
        Adjudicator::new().with_max_moves(1),
        Adjudicator::new().with_draw(1, 50),
        Adjudicator::new().with_resignation(1, 20),
    ] {
        let (mut adjudicator, mut game) = (adjudicator, Game::new());
        for (san, score) in [("Nf3", 30), ("Nf6", 30)] {
            game.play_san(san).unwrap();
            adjudicator.after_move(&mut game, Some(Score::centipawns(Color::White, score)));
        }
        assert!(game.outcome().unwrap().ground().is_some());
        let text = game.to_pgn().to_string();
        assert!(text.contains("[Termination \"adjudication\"]"), "{text}");
        let tree = skaki::pgn::games(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(Game::from_pgn(&tree).unwrap().0.outcome(), game.outcome());
        #[cfg(feature = "serde")]
        {
            let stored: Game =
                serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!(stored.outcome(), game.outcome());
        }
    }
}
