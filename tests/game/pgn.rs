//! A game to PGN and back.

use proptest::prelude::*;
use skaki::{
    Color::{self, Black, White},
    Game,
    GameResult::{BlackWins, Draw, WhiteWins},
    Rules,
    game::{Clock, Ground, Reason},
    pgn::{self, ConvertError, GameTree, Omission},
};

use crate::{
    common::{board, seeded, shared},
    game::{
        KNIGHTS_OUT_AND_BACK, QUEEN_UP,
        action::{Action, check_pgn},
        ending,
        random::{actions, any_game, fresh, play},
        seconds,
    },
};

pub(crate) fn tree(text: &str) -> GameTree {
    pgn::games(text).next().unwrap().unwrap()
}

pub(crate) fn convert(text: &str) -> (Game, Vec<Omission>) {
    Game::from_pgn(&tree(text)).unwrap()
}

#[test]
fn the_written_form_is_pinned() {
    let clock = Clock::with_odds("300+2".parse().unwrap(), "60d5".parse().unwrap());
    let mut game = Game::timed(board(QUEEN_UP), Rules::FIDE_ONLINE, clock);
    game.elapse(seconds(10)).unwrap();
    game.offer_draw(White).unwrap();
    game = play(game, "Qd2");
    game.penalize_illegal_move(Black).unwrap();
    game.elapse(seconds(15) / 2).unwrap();
    game.decide_on(Draw, Ground::Tablebase).unwrap();
    let text = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "1/2-1/2"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"]
[WhiteTimeControl "300+2"]
[BlackTimeControl "60d5"]
[Termination "adjudication"]
[SkakiRules "fide-online"]
[SkakiEnding "decision tablebase"]
[SkakiClock "1 292 60 7.5"]
[SkakiOffers "0 white, 1 white"]
[SkakiIllegalMoves "1 black"]

1. Qd2 { [%clk 0:04:52] [%emt 0:00:10] } 1/2-1/2

"#;
    assert_eq!(game.to_pgn().to_string(), text);
    assert_eq!(convert(text), (game, vec![]));

    // As release 0.1.0 wrote it, where Lichess's rules let such an offer stand.
    let released = text
        .replace("adjudication", "normal")
        .replace("fide-online", "lichess")
        .replace("decision tablebase", "resignation white");
    let (game, omissions) = convert(&released);
    assert_eq!(ending(&game), Some((Draw, Reason::Resignation(White))));
    assert_eq!((game.to_pgn().to_string(), omissions), (released, vec![]));
}

#[test]
fn each_ending_has_its_termination_and_no_tag_of_ours_unless_needed() {
    let tags = |act: fn(&mut Game)| {
        let mut game = play(Game::new(), "e4 e5");
        act(&mut game);
        let tree = game.to_pgn();
        tree.tags()
            .iter()
            .skip(6)
            .map(|(_, value)| value)
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(tags(|_| ()), "*, unterminated");
    assert_eq!(tags(|game| _ = game.resign(Black)), "1-0, normal");
    assert_eq!(tags(|game| _ = game.time_out(White)), "0-1, time forfeit");
    assert_eq!(tags(|game| _ = game.decide(Draw)), "1/2-1/2, adjudication");
    assert_eq!(
        tags(|game| (0..2).for_each(|_| _ = game.penalize_illegal_move(White))),
        "0-1, rules infraction, illegal white, 2 white, 2 white"
    );
}

#[test]
fn the_result_and_termination_of_other_programs_give_a_reason() {
    let reason = |text: &str| ending(&convert(text).0);
    assert_eq!(reason("1. e4 e5 *"), None);
    assert_eq!(
        reason("1. e4 e5 0-1"),
        Some((BlackWins, Reason::Resignation(White)))
    );
    assert_eq!(reason("1. e4 e5 1/2-1/2"), Some((Draw, Reason::Agreement)));
    assert_eq!(
        reason(&(KNIGHTS_OUT_AND_BACK.repeat(2) + "1/2-1/2")),
        Some((Draw, Reason::ThreefoldRepetition))
    );
    assert_eq!(
        reason("[Termination \"Time forfeit\"] 1. e4 1-0"),
        Some((WhiteWins, Reason::Timeout(Black)))
    );
    assert_eq!(
        reason("[Termination \"Abandoned\"] 1. e4 1-0"),
        Some((WhiteWins, Reason::Decision))
    );
}

#[test]
fn play_after_an_ending_is_left_out_and_told() {
    let (game, omissions) = convert(&(KNIGHTS_OUT_AND_BACK.repeat(4) + "e4 e5 Nf3 1-0"));
    assert_eq!(ending(&game), Some((Draw, Reason::FivefoldRepetition)));
    assert_eq!(
        omissions,
        [
            Omission::MovesAfterEnding { plies: 3 },
            Omission::Result(WhiteWins)
        ]
    );
}

#[test]
fn a_null_move_stops_the_game_unfinished() {
    let (game, omissions) = convert("1. e4 -- 2. d4 1-0");
    assert_eq!((game.history().len(), game.outcome()), (1, None));
    assert_eq!(
        omissions,
        [Omission::NullMove { plies: 2 }, Omission::Result(WhiteWins)]
    );
}

#[test]
fn a_result_that_the_rules_contradict_is_replaced_and_told() {
    let (game, omissions) = convert(&format!(
        "[FEN \"{QUEEN_UP}\"] [Termination \"time forfeit\"] 0-1"
    ));
    assert_eq!(
        (ending(&game), omissions),
        (
            Some((Draw, Reason::Timeout(White))),
            vec![Omission::Result(BlackWins)]
        )
    );
}

#[test]
fn the_clock_follows_the_comments() {
    let (mut game, omissions) = convert(
        "[TimeControl \"60+2\"] 1. e4 {[%clk 0:00:55]} e5 {[%emt 0:00:12]} 2. d4 {[%clk soon]} *",
    );
    assert_eq!(omissions, [Omission::MoveTime { ply: 3 }]);
    assert_eq!(
        Color::ALL.map(|player| game.clock().unwrap().remaining(player)),
        [seconds(57), seconds(50)]
    );
    (0..3).for_each(|_| _ = game.take_back());
    assert_eq!(game.clock().unwrap().used(), seconds(7));
}

#[test]
fn an_unknown_time_control_costs_only_the_clock() {
    assert_eq!(convert("[TimeControl \"-\"] *"), (Game::new(), vec![]));
    assert_eq!(
        convert("[TimeControl \"90 min\"] *"),
        (Game::new(), vec![Omission::TimeControl])
    );
}

#[test]
fn a_wrong_tag_of_ours_is_an_error_that_names_it() {
    for (name, value, result) in [
        ("SkakiEnding", "checkmate", "1-0"),
        ("SkakiEnding", "resignation white", "1-0"),
        ("SkakiEnding", "decision whim", "1-0"),
        ("SkakiOffers", "2 white, 1 white", "*"),
        ("SkakiTakeback", "2 white, 2 black", "*"),
        ("SkakiClockMode", "paused", "*"),
        ("SkakiOffers", "white", "*"),
        ("SkakiIllegalMoves", "0 white, 1 white", "*"),
        ("SkakiClock", "2 60 60 61", "*"),
        ("SkakiClock", "2 60 60 60", "*"),
        ("SkakiClock", "2 60", "*"),
        ("SkakiMoves", "e4e6", "*"),
        ("SkakiMoves", "d2d4 60", "*"),
    ] {
        let text = format!("[TimeControl \"60\"] [{name} \"{value}\"] 1. e4 e5 {result}");
        assert_eq!(
            Game::from_pgn(&tree(&text)),
            Err(ConvertError::Tag {
                name,
                value: value.into()
            })
        );
    }
    assert!(matches!(
        Game::from_pgn(&tree("[SkakiRules \"shogi\"] *")),
        Err(ConvertError::Rules(_))
    ));
}

#[test]
fn a_move_that_the_rules_forbid_is_an_error() {
    let error =
        Game::from_pgn_under(&tree("1. e4 a6 2. e5 d5 3. exd6 *"), Rules::HOME).unwrap_err();
    assert_eq!(
        error.to_string(),
        "ply 5: the pawn on e5 cannot capture on d6: these rules have no en passant"
    );
}

#[test]
#[ignore = "reads ../shared"]
fn lichess_games_keep_their_results_and_clocks() {
    let mut timed = 0;
    for tree in pgn::games(&std::fs::read(shared("games/lichess.pgn")).unwrap()) {
        let tree = tree.unwrap();
        let (game, omissions) = Game::from_pgn(&tree).unwrap();
        assert_eq!(
            (game.outcome().map(|outcome| outcome.result()), omissions),
            (tree.result(), vec![]),
            "{tree}"
        );
        if game.clock().is_some() {
            let clocks = |tree: &GameTree| {
                tree.mainline()
                    .map(|node| node.annotations().commands().clock().unwrap())
                    .collect::<Vec<_>>()
            };
            let recorded = clocks(&tree);
            timed += usize::from(!recorded.contains(&None));
            assert!(
                recorded.contains(&None) || clocks(&game.to_pgn()) == recorded,
                "{tree}"
            );
        }
    }
    assert!(timed > 100);
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn any_game_resumes_as_it_stood(game in any_game()) {
        check_pgn(&game);
    }

    #[test]
    fn a_game_with_no_added_time_comes_back_equal(mut game in fresh(), actions in actions()) {
        // A takeback on Lichess sets the asker's time.
        let is_lichess = game.rules().lichess_conventions();
        let adds_time = |action: &Action| matches!(action, Action::AddTime(_) | Action::SetTime(..) | Action::Illegal(_))
            || is_lichess && matches!(action, Action::OfferTakeback(_));
        actions.into_iter().filter(|action| !adds_time(action)).for_each(|action| _ = action.apply(&mut game));
        prop_assert_eq!(convert(&game.to_pgn().to_string()), (game, vec![]));
    }
}

#[test]
fn a_move_with_no_time_shown_was_made_in_time() {
    let (mut game, _) =
        convert("[TimeControl \"60\"]\n\n1. e4 { [%clk 0:00:00] } e5 { [%clk 0:00:59] } *");
    assert_eq!(game.clock().unwrap().flagged(), None);
    assert!(game.to_pgn().to_string().contains("1. e4 { [%clk 0:00:00]"));
    assert_eq!(
        game.elapse(seconds(1)).unwrap().unwrap().reason(),
        Reason::Timeout(White)
    );
}

#[test]
fn a_time_at_or_below_the_increment_is_written_as_it_was_read() {
    for time in ["0:00:02", "0:00:01"] {
        let moves = format!("1. e4 {{ [%clk {time}] }} e5 {{ [%clk {time}] }} *");
        let (game, _) = convert(&format!("[TimeControl \"60+2\"]\n\n{moves}"));
        let written = game.to_pgn().to_string();
        assert_eq!(
            written.matches(&format!("[%clk {time}]")).count(),
            2,
            "{written}"
        );
        assert_eq!(convert(&written).0.clock(), game.clock());
    }
}

#[test]
fn times_that_no_clock_can_follow_are_told() {
    for (tags, comment) in [
        ("", "[%clk 0:01:00]"),
        ("[TimeControl \"-\"]", "[%emt 0:00:02]"),
        (
            "[Site \"Chess.com\"] [TimeControl \"1/86400\"]",
            "[%clk 0:01:00]",
        ),
    ] {
        let (_, omissions) = convert(&format!("{tags} 1. e4 {{{comment}}} e5 {{{comment}}} *"));
        assert_eq!(omissions, [Omission::MoveTimes]);
    }
}

#[test]
fn the_rules_are_those_of_the_site_and_date() {
    let locked = "[FEN \"4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - - 0 1\"] [Termination \"Time forfeit\"] 1. Ke2 1-0";
    assert_eq!(convert(locked).0.result(), Some(Draw));
    let (game, omissions) = convert(&format!("[Site \"https://lichess.org/AbCd1234\"] {locked}"));
    assert_eq!(
        (ending(&game), omissions),
        (Some((WhiteWins, Reason::Timeout(Black))), vec![])
    );

    // The second has the tags of a game of ours, which it cannot be.
    let roster = "[Event \"?\"] [Site \"?\"] [Round \"?\"] [White \"?\"] [Black \"?\"] [Termination \"normal\"]";
    for tags in ["", roster] {
        let (game, omissions) = convert(&format!(
            "{tags} [Date \"1999.05.01\"] {} e4 1-0",
            KNIGHTS_OUT_AND_BACK.repeat(4)
        ));
        assert_eq!(
            (game.history().len(), game.result(), omissions),
            (17, Some(WhiteWins), vec![])
        );
    }
}

#[test]
fn a_move_that_came_too_late_is_left_out_and_told() {
    let (game, omissions) = convert("1. f3 e5 2. g4 Qh4# {Black loses on time} 1-0");
    assert_eq!(ending(&game), Some((WhiteWins, Reason::Timeout(Black))));
    assert_eq!(omissions, [Omission::MovesAfterEnding { plies: 1 }]);
}
