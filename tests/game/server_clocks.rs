//! What servers do with clocks: other starts, pauses, lag, berserk, and time per move.

use std::time::Duration;

use skaki::{
    Board,
    Color::{Black, White},
    Game, Rules,
    game::{ActionError, Clock, ClockStart, Reason, Speed, TimeControl},
};

use crate::game::{
    action::check_pgn,
    pgn::tree,
    random::{PRESETS, play},
    seconds, timed, times,
};

fn starting(control: &str, start: ClockStart) -> Game {
    let clock = Clock::new(control.parse().unwrap()).with_start(start);
    Game::timed(Board::START, Rules::FIDE, clock)
}

/// Plays each move after so many seconds.
pub(crate) fn think(mut game: Game, time: u64, moves: &str) -> Game {
    for text in moves.split(' ') {
        assert_eq!(game.elapse(seconds(time)), Ok(None));
        game = play(game, text);
    }
    game
}

#[test]
fn a_game_is_restored_from_its_moves_and_two_times() {
    let mut game = play(timed("180+2"), "e4 e5 Nf3");
    game.elapse(seconds(5)).unwrap();
    assert_eq!(game.set_time(White, seconds(100)), Ok(None));
    assert_eq!(game.set_time(Black, seconds(3)), Ok(None));
    assert_eq!(times(&game), [100, 3].map(seconds));
    let flag = game.set_time(Black, Duration::ZERO).unwrap().unwrap();
    assert_eq!(flag.reason(), Reason::Timeout(Black));
}

#[test]
fn a_paused_clock_charges_nothing() {
    let mut game = timed("60");
    game.elapse(seconds(10)).unwrap();
    game.pause().unwrap();
    assert_eq!(game.elapse(seconds(600)), Ok(None));
    assert!(!game.clock().unwrap().is_ticking());
    game.resume().unwrap();
    assert_eq!(times(&think(game, 5, "e4")), [45, 60].map(seconds));
    assert_eq!(Game::new().pause(), Err(ActionError::NoClock));
}

#[test]
fn on_lichess_the_first_moves_cost_and_earn_nothing() {
    let game = think(starting("60+2", ClockStart::AfterFirstMoves), 99, "e4 e5");
    assert_eq!(times(&game), [60, 60].map(seconds));
    assert_eq!(times(&think(game, 10, "d4")), [52, 60].map(seconds));
    for (control, first) in [("0+1", 3), ("0+5", 5), ("1+5", 1)] {
        assert_eq!(
            times(&starting(control, ClockStart::AfterFirstMoves)),
            [seconds(first); 2]
        );
    }
}

#[test]
fn the_increment_may_come_before_each_move() {
    let game = think(starting("0+2", ClockStart::WithIncrement), 1, "e4");
    assert_eq!(times(&game), [3, 2].map(seconds));
    let game = think(starting("1/60+2:30+9", ClockStart::WithIncrement), 0, "e4");
    assert_eq!(times(&game), [62 + 30 + 9, 62].map(seconds));
    assert!(
        starting("0+2", ClockStart::AtOnce)
            .elapse(Duration::from_millis(1))
            .unwrap()
            .is_some()
    );
}

#[test]
fn lag_is_credited_before_the_flag_but_never_gains_time() {
    let mut game = timed("60");
    assert_eq!(game.elapse_with_lag(seconds(1), seconds(5)), Ok(None));
    assert_eq!(times(&game), [60, 60].map(seconds));
    assert_eq!(game.elapse_with_lag(seconds(61), seconds(2)), Ok(None));
    assert_eq!(times(&game), [1, 60].map(seconds));
    assert!(
        game.elapse_with_lag(seconds(3), seconds(2))
            .unwrap()
            .is_some()
    );
}

#[test]
fn berserk_halves_the_time_and_ends_the_increment() {
    let mut game = play(starting("180+2", ClockStart::AfterFirstMoves), "e4");
    assert_eq!(game.berserk(White), Err(ActionError::CannotBerserk(White)));
    assert_eq!(game.berserk(Black), Ok(()));
    assert_eq!(game.berserk(Black), Err(ActionError::CannotBerserk(Black)));
    let mut game = think(game, 10, "e5 d4 d5");
    assert_eq!(times(&game), [172, 80].map(seconds));
    while game.take_back_with_refund().is_ok() {}
    assert_eq!(times(&game), [180, 90].map(seconds));

    let mut game = timed("60+2");
    game.berserk(White).unwrap();
    assert_eq!(times(&think(game, 10, "e4 e5")), [50, 52].map(seconds));
    for control in ["0+2", "60d5", "40/60:30"] {
        assert_eq!(
            timed(control).berserk(White),
            Err(ActionError::CannotBerserk(White))
        );
    }
}

#[test]
fn time_per_move_does_not_pile_up() {
    let mut game = think(timed("60/move"), 59, "e4 e5 d4");
    assert_eq!(times(&game), [60, 60].map(seconds));
    assert!(game.elapse(seconds(60)).unwrap().is_some());
    assert_eq!(
        times(&think(timed("1/60"), 10, "e4")),
        [110, 60].map(seconds)
    );
}

#[test]
fn the_controls_of_other_programs_are_read() {
    for (tags, value, control) in [
        ("", "3 days per move", Some("259200/move")),
        ("", "1 day per move", Some("86400/move")),
        ("", "0.5/move", Some("0.5/move")),
        ("", "hg60", Some("*120")),
        ("", "inf", None),
        ("", "1/259200", Some("1/259200")),
        ("[Site \"Chess.com\"]", "1/259200", Some("259200/move")),
        (
            "[Site \"https://www.chess.com/game/daily/1\"]",
            "1/86400",
            Some("86400/move"),
        ),
        (
            "[Site \"Chess.com\"] [Termination \"unterminated\"]",
            "1/86400",
            Some("1/86400"),
        ),
        ("[Site \"freechess.com\"]", "1/86400", Some("1/86400")),
        ("[Site \"Chess.com\"]", "180+2", Some("180+2")),
    ] {
        let tree = tree(&format!("{tags} [TimeControl \"{value}\"] *"));
        let read = tree.tags().time_control(White).unwrap();
        assert_eq!(read.map(|it| it.to_string()).as_deref(), control, "{value}");
    }
    for text in [
        "3 weeks per move",
        "days per move",
        "5+1/move",
        "/move",
        "hg",
    ] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn an_hourglass_holds_half_its_time_in_each_chamber() {
    assert_eq!(times(&timed("*180")), [90, 90].map(seconds));
    assert_eq!(times(&timed("hg60")), [60, 60].map(seconds));
    let largest: TimeControl = format!("hg{}", u64::MAX).parse().unwrap();
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn a_refund_returns_the_thinking_and_keeps_the_gifts() {
    let mut game = think(timed("60+2"), 10, "e4");
    game.add_time(White, seconds(15)).unwrap();
    game.elapse(seconds(7)).unwrap();
    let mut plain = game.clone();
    game.take_back_with_refund().unwrap();
    plain.take_back().unwrap();
    assert_eq!(
        [times(&game), times(&plain)],
        [[75, 60], [50, 60]].map(|both| both.map(seconds))
    );
}

#[test]
fn speeds_change_at_lichesss_limits() {
    use Speed::*;
    assert_eq!("ultraBullet".parse(), Ok(UltraBullet));
    for (controls, speed) in [
        ("15 29 0.5/move", UltraBullet),
        ("30 0+1 120+1 179", Bullet),
        ("180 120+2 300d4 479", Blitz),
        ("480 300+5 900+10 1499", Rapid),
        ("1500 40/5400+30:1800+30 21599", Classical),
        ("21600 1/86400 86400/move", Correspondence),
    ] {
        for control in controls.split(' ') {
            assert_eq!(
                control.parse::<TimeControl>().unwrap().speed(),
                speed,
                "{control}"
            );
        }
    }
}

#[test]
fn a_clock_starts_as_the_rules_say_unless_told_otherwise() {
    let clock = Clock::new(TimeControl::from_minutes(3, 2));
    let after_a_move =
        |rules, clock| times(&think(Game::timed(Board::START, rules, clock), 10, "e4"));
    for (rules, expected) in [
        (Rules::FIDE, [172, 180]),
        (Rules::US_CHESS, [174, 182]),
        (Rules::LICHESS, [180, 180]),
    ] {
        assert_eq!(after_a_move(rules, clock.clone()), expected.map(seconds));
        let told = clock.clone().with_start(ClockStart::AtOnce);
        assert_eq!(after_a_move(rules, told), [172, 180].map(seconds));
    }
    let mut set = clock;
    set.set_time(Black, seconds(30));
    assert_eq!(after_a_move(Rules::LICHESS, set), [180, 30].map(seconds));
}

#[test]
fn no_default_loses_before_the_first_move() {
    for control in ["0+2", "0d2", "0b2", "0"] {
        let mut clock = Clock::new(control.parse().unwrap());
        for rules in PRESETS
            .into_iter()
            .chain([Rules::CHESS_COM, Rules::US_CHESS])
        {
            let game = think(Game::timed(Board::START, rules, clock.clone()), 1, "e4 e5");
            check_pgn(&game);
        }
        clock.elapse(seconds(1));
        assert_eq!(clock.flagged(), None, "{control}");
    }
    assert_eq!(times(&timed("0+2")), [2, 2].map(seconds));
}

#[test]
fn a_period_counts_its_moves_down() {
    let to_go = |moves| {
        let game = play(timed("2/60:30"), moves);
        [White, Black].map(|player| game.clock().unwrap().moves_to_go(player))
    };
    assert_eq!(
        [to_go("e4"), to_go("e4 e5 d4")],
        [[Some(1), Some(2)], [None, Some(1)]]
    );
}
