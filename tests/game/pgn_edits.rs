//! PGN that lacks times, has been edited, or asks for too much.

use skaki::{
    Board,
    Color::{Black, White},
    Game,
    GameResult::Draw,
    Rules,
    game::Reason,
    pgn::{Extras, GameTree, Omission},
    winnability::Budget,
};

use crate::game::{
    KNIGHTS_OUT_AND_BACK, QUEEN_UP, ending, game,
    pgn::{convert, tree},
    random::play,
    seconds, timed, times,
};

fn without_last_move(game: &Game) -> GameTree {
    let mut tree = game.to_pgn();
    tree.delete(tree.end().id()).unwrap();
    tree
}

/// The game, and the tags that were out of date.
fn resume(tree: &GameTree) -> (Game, Vec<&'static str>) {
    let (game, omissions) = Game::from_pgn(tree).unwrap();
    let stale = omissions.into_iter().filter_map(|omission| match omission {
        Omission::StaleTag { name, .. } => Some(name),
        _ => None,
    });
    (game, stale.collect())
}

#[test]
fn times_that_were_not_given_are_not_written() {
    for (tags, moves) in [
        ("", "1. e4 e5 *"),
        ("[Termination \"time forfeit\"]", "1. e4 e5 0-1"),
        (
            "",
            "1. e4 { [%clk 0:03:00] } 1... e5 { [%emt 0:00:04] } 2. d4 *",
        ),
    ] {
        let (game, _) = convert(&format!("[TimeControl \"180+2\"] {tags} {moves}"));
        let text = game.to_pgn().to_string();
        assert!(
            text.ends_with(&format!("\n{moves}\n\n")) && !text.contains("Skaki"),
            "{text}"
        );
    }
    let (mut game, _) = convert("[TimeControl \"60\"] 1. e4 e5 *");
    game.take_back().unwrap();
    let text = play(game, "c5").to_pgn().to_string();
    assert!(
        text.contains("1. e4 c5 { [%clk 0:01:00] [%emt 0:00:00] }"),
        "{text}"
    );
}

#[test]
fn a_control_of_nothing_but_a_delay_comes_back_equal() {
    let mut game = timed("0d5");
    for san in ["e4", "e5", "d4"] {
        game.elapse(seconds(2)).unwrap();
        game = play(game, san);
    }
    assert_eq!(convert(&game.to_pgn().to_string()), (game, vec![]));
}

#[test]
fn the_clocks_of_a_daily_game_on_chess_com_are_not_its_time() {
    let (game, _) =
        convert("[Site \"Chess.com\"] [TimeControl \"1/259200\"] 1. e4 {[%clk 0:22:44.2]} *");
    assert_eq!(times(&game), [seconds(259_200); 2]);
    assert!(!game.to_pgn().to_string().contains("%clk"));
}

#[test]
fn tags_that_an_edit_has_outdated_are_left_out_and_told() {
    let mut offered = play(timed("60"), "e4 e5");
    offered.elapse(seconds(1)).unwrap();
    offered.offer_draw(White).unwrap();
    offered.offer_takeback(Black).unwrap();
    let (shorter, stale) = resume(&without_last_move(&offered));
    assert_eq!(shorter, play(timed("60"), "e4"));
    assert_eq!(stale, ["SkakiOffers", "SkakiTakeback", "SkakiClock"]);

    let mut forfeited = play(Game::new(), "e4 e5");
    (0..2).for_each(|_| _ = forfeited.penalize_illegal_move(White));
    assert_eq!(
        resume(&without_last_move(&forfeited)).1,
        ["SkakiIllegalMoves", "SkakiEnding"]
    );
    let mut longer = forfeited.to_pgn();
    longer.add_san(longer.end().id(), "d4").unwrap();
    assert_eq!(resume(&longer).1, ["SkakiIllegalMoves", "SkakiEnding"]);

    let mut resigned = game(Rules::FIDE, QUEEN_UP, "Qd2");
    resigned.resign(White).unwrap();
    let mut reopened = resigned.to_pgn();
    reopened.set_result(None);
    assert_eq!(
        resume(&reopened),
        (game(Rules::FIDE, QUEEN_UP, "Qd2"), vec!["SkakiEnding"])
    );
}

#[test]
fn a_game_can_be_exported_without_our_tags_or_its_times() {
    let mut game = play(timed("60"), "e4");
    game.offer_draw(White).unwrap();
    let marks = |extras| {
        let text = game.to_pgn_without(extras).to_string();
        ["Skaki", "%clk", "%emt"].map(|mark| text.contains(mark))
    };
    assert_eq!(marks(Extras::empty()), [true; 3]);
    assert_eq!(marks(Extras::OWN_TAGS), [false, true, true]);
    assert_eq!(marks(Extras::ELAPSED), [true, true, false]);
    assert_eq!(marks(Extras::all()), [false; 3]);
}

#[test]
fn every_chess960_start_keeps_its_variant_tag() {
    for number in 0..960 {
        let game = Game::from_position(Board::chess960(number).unwrap(), Rules::FIDE);
        assert_eq!(game.is_chess960(), number != 518);
        let game = game.with_chess960();
        let tree = game.to_pgn();
        assert_eq!(tree.tags().get("Variant"), Some("Chess960"));
        assert_eq!(Game::from_pgn(&tree), Ok((game, vec![])));
    }
    assert_eq!(Game::new().to_pgn().tags().get("Variant"), None);
}

#[test]
fn an_arbiters_unusual_result_is_told() {
    let tree = tree("[Result \"0-0\"] [Termination \"abandoned\"] 1. e4 0-0");
    let omission = Omission::UnusualResult(tree.recorded_result());
    assert_eq!(omission.to_string(), "the recorded result 0-0");
    assert_eq!(
        Game::from_pgn(&tree),
        Ok((play(Game::new(), "e4"), vec![omission]))
    );
}

#[test]
fn a_tag_buys_no_more_than_the_default_budget() {
    let tree = tree("[SkakiRules \"fide,budget=2000000000\"] 1. e4 1-0");
    let (mut game, _) = Game::from_pgn(&tree).unwrap();
    assert_eq!(game.rules().budget(), Budget::DEFAULT);
    assert_eq!(
        game.to_pgn().tags().get("SkakiRules"),
        tree.tags().get("SkakiRules")
    );
    game.trust_budget();
    assert_eq!(game.rules().budget().nodes(), 2_000_000_000);
}

/// At a cost of moves times periods, or of moves squared, this would take minutes.
#[test]
fn a_long_control_and_a_long_run_without_progress_are_read() {
    const PLIES: usize = 20_000;
    let (game, omissions) = convert(&format!(
        "[SkakiRules \"us-chess\"] [TimeControl \"{}\"] {} 1/2-1/2",
        ["1/60"; PLIES].join(":"),
        KNIGHTS_OUT_AND_BACK.repeat(PLIES / 4)
    ));
    assert_eq!(
        (ending(&game), omissions),
        (Some((Draw, Reason::ThreefoldRepetition)), vec![])
    );
    assert_eq!(game.to_pgn().end().ply(), PLIES);
}
