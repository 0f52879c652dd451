use std::time::Duration;

use skaki::{
    Color::{Black, White},
    Game, GameResult, Rules,
    game::{ActionError, Clock, Period, Reason, TimeControl, TimeControlError},
};

use crate::{
    common::board,
    game::{ending, random::play, seconds, timed},
};

fn clock(control: &str) -> Clock {
    Clock::new(control.parse().unwrap())
}

/// White's seconds after each of these thinks, with Black replying at once.
fn after_thinks<const N: usize>(control: &str, thinks: [u64; N]) -> [u64; N] {
    let mut clock = clock(control);
    thinks.map(|think| {
        clock.elapse(seconds(think));
        clock.press();
        clock.press();
        clock.remaining(White).as_secs()
    })
}

#[test]
fn each_kind_of_bonus() {
    assert_eq!(after_thinks("60", [2, 10]), [58, 48]);
    assert_eq!(after_thinks("60+5", [2, 10]), [63, 58]);
    assert_eq!(after_thinks("60d5", [2, 10]), [60, 55]);
    assert_eq!(after_thinks("60b5", [2, 10]), [60, 55]);
}

#[test]
fn a_simple_delay_holds_the_clock_and_a_bronstein_delay_does_not() {
    let [mut simple, mut bronstein] = ["60d5", "60b5"].map(clock);
    [&mut simple, &mut bronstein]
        .into_iter()
        .for_each(|clock| clock.elapse(seconds(3)));
    assert_eq!(
        (simple.remaining(White), simple.until_flag()),
        (seconds(60), seconds(62))
    );
    assert_eq!(
        (bronstein.remaining(White), bronstein.until_flag()),
        (seconds(57), seconds(57))
    );
}

#[test]
fn an_hourglass_pours_into_the_other_side() {
    let mut clock = clock("*120");
    clock.elapse(seconds(10));
    clock.press();
    clock.elapse(seconds(4));
    assert_eq!(
        [White, Black].map(|player| clock.remaining(player)),
        [seconds(54), seconds(66)]
    );
}

#[test]
fn periods_carry_time_over_and_the_last_repeats() {
    assert_eq!(
        after_thinks("2/100:1/50:30+5", [10; 5]),
        [90, 130, 150, 145, 140]
    );
    assert_eq!(after_thinks("2/100", [10; 5]), [90, 180, 170, 260, 250]);
    assert_eq!(
        after_thinks("1/100+7:2/20", [10; 5]),
        [117, 107, 117, 107, 117]
    );
}

#[test]
fn each_side_has_its_own_control_and_the_side_to_move_runs_first() {
    let odds = Clock::with_odds("300".parse().unwrap(), "1/60:10".parse().unwrap());
    let mut game = Game::timed(board("4k3/p7/8/8/8/8/P7/4K3 b - - 0 30"), Rules::FIDE, odds);
    game.elapse(seconds(20)).unwrap();
    let game = play(game, "a6 a3");
    assert_eq!(
        [White, Black].map(|player| game.clock().unwrap().remaining(player)),
        [seconds(300), seconds(50)]
    );
}

#[test]
fn the_flag_falls_exactly_when_the_time_is_up() {
    let mut game = timed("60+30");
    assert_eq!(game.elapse(seconds(60) - Duration::from_nanos(1)), Ok(None));
    assert!(game.elapse(Duration::from_nanos(1)).unwrap().is_some());
    assert_eq!(
        ending(&game),
        Some((GameResult::BlackWins, Reason::Timeout(White)))
    );
    assert_eq!(game.clock().unwrap().remaining(White), Duration::ZERO);
}

#[test]
fn a_fallen_flag_stops_the_clock() {
    let mut clock = clock("0+5");
    assert_eq!(clock.flagged(), None);
    clock.elapse(Duration::MAX);
    let fallen = clock.clone();
    clock.press();
    clock.elapse(seconds(1));
    assert_eq!((clock.flagged(), clock), (Some(White), fallen));
}

#[test]
fn time_after_mate_or_without_a_clock_is_refused() {
    let mut game = play(timed("60"), "f3 e5 g4 Qh4");
    assert_eq!(
        game.elapse(seconds(600)),
        Err(ActionError::GameOver(game.outcome().unwrap()))
    );
    assert_eq!(Game::new().elapse(seconds(1)), Err(ActionError::NoClock));
}

#[test]
fn the_largest_times_saturate() {
    let mut clock = clock(&format!("1/{0}+{0}", u64::MAX));
    clock.press();
    assert_eq!(clock.remaining(White), Duration::MAX);
}

#[test]
fn time_controls_read_back_as_they_print() {
    for text in [
        "300",
        "4500+60",
        "40/9000",
        "*180",
        "40/5400+30:1800+30",
        "300d5",
        "300b5",
        "0.5+0.025",
        "1/86400",
        "180+0",
    ] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
    assert_eq!(
        " 40 / 7200 : 60 + 1.50 "
            .parse::<TimeControl>()
            .unwrap()
            .to_string(),
        "40/7200:60+1.5"
    );
}

#[test]
fn a_bad_time_control_names_its_period() {
    for text in [
        "",
        "?",
        "-",
        "5 min",
        "-300",
        "300+",
        "+5",
        "0/300",
        "1e3",
        "300+2+2",
        "1.0000000001",
        "99999999999999999999",
    ] {
        assert_eq!(
            text.parse::<TimeControl>(),
            Err(TimeControlError::Malformed { period: 1 }),
            "{text}"
        );
    }
    assert_eq!(
        "40/300:x".parse::<TimeControl>(),
        Err(TimeControlError::Malformed { period: 2 })
    );
    assert_eq!(
        "300:60".parse::<TimeControl>(),
        Err(TimeControlError::EndlessPeriod { period: 1 })
    );
    assert_eq!(
        TimeControl::new([] as [Period; 0]),
        Err(TimeControlError::Empty)
    );
}
