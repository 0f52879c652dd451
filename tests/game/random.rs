//! Random games: any rules, any clock, and any sequence of moves and other actions.

use std::time::Duration;

use proptest::{prelude::*, sample::select};
use skaki::{
    Color, Game, Playable, Rules,
    game::{Clock, ClockStart, DrawRule, MateTest},
    winnability::Budget,
};

use crate::{
    common::{board, boards},
    game::action::{Action, GROUNDS, RESULTS},
};

pub(crate) const PRESETS: [Rules; 4] =
    [Rules::FIDE, Rules::FIDE_ONLINE, Rules::LICHESS, Rules::HOME];
const STARTS: [ClockStart; 3] = [
    ClockStart::AtOnce,
    ClockStart::WithIncrement,
    ClockStart::AfterFirstMoves,
];
const CONTROLS: [&str; 12] = [
    "600",
    "60+0.5",
    "3/40:2/30+1:90d2",
    "2/45",
    "120b3",
    "90d4",
    "*50",
    "0+9",
    "0d5",
    "20/move",
    "2/30+1:1/15/move:2/*40",
    "100+1",
];

pub(crate) fn action() -> impl Strategy<Value = Action> {
    let player = || select(&Color::ALL[..]);
    let time = |most: u64| (0..most).prop_map(Duration::from_millis);
    let result = || select(&RESULTS[..]);
    prop_oneof![
        40 => any::<u16>().prop_map(Action::Play),
        120 => Just(Action::Retreat),
        8 => Just(Action::TakeBack),
        4 => Just(Action::TakeBackWithRefund),
        8 => player().prop_map(Action::OfferTakeback),
        8 => player().prop_map(Action::AcceptTakeback),
        2 => player().prop_map(Action::DeclineTakeback),
        40 => time(12_000).prop_map(Action::Elapse),
        8 => (time(4_000), time(2_000)).prop_map(|(time, lag)| Action::ElapseWithLag(time, lag)),
        4 => (player(), prop_oneof![time(1), time(3_000), time(90_000)]).prop_map(|(player, time)| Action::SetTime(player, time)),
        2 => Just(Action::Pause),
        6 => Just(Action::Resume),
        10 => player().prop_map(Action::Berserk),
        4 => player().prop_map(Action::AddTime),
        10 => player().prop_map(Action::Offer),
        3 => player().prop_map(Action::Accept),
        5 => player().prop_map(Action::Decline),
        6 => player().prop_map(Action::Claim),
        4 => Just(Action::ClaimByRetreat),
        5 => player().prop_map(Action::Illegal),
        1 => player().prop_map(Action::Resign),
        1 => player().prop_map(Action::TimeOut),
        1 => result().prop_map(Action::Decide),
        1 => (result(), select(&GROUNDS[..])).prop_map(|(result, ground)| Action::DecideOn(result, ground)),
        1 => Just(Action::Abort),
    ]
}

/// A preset or any mixture. The budgets are small, which keeps forfeits quick and leaves some unproved.
pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    use {DrawRule::*, MateTest::*};
    let draw_rule = || select(&[Claimed, Automatic, Never, ClaimedOnly][..]);
    let penalty =
        || prop_oneof![Just(60_000), Just(120_000), 0..200_000u64].prop_map(Duration::from_millis);
    let settings = (
        (any::<[bool; 9]>(), select(&STARTS[..])),
        [draw_rule(), draw_rule()],
        select(&[Analysis, Material, ChessCom, UsChess][..]),
        prop::option::of(select(&Color::ALL[..])),
        [penalty(), penalty()],
    );
    let mixed = settings.prop_map(|((on, clock_start), draws, mate_test, odds, penalties)| {
        Rules::FIDE
            .with_en_passant(on[0])
            .with_pawn_resets_count(on[1])
            .with_resignation_can_draw(on[2])
            .with_illegal_moves_lose(on[3])
            .with_early_agreement(on[4])
            .with_claims_out_of_turn(on[5])
            .with_offer_can_draw(on[6])
            .with_abandonment_can_draw(on[7])
            .with_lichess_conventions(on[8])
            .with_clock_start(clock_start)
            .with_repetition(draws[0])
            .with_fifty_moves(draws[1])
            .with_mate_test(mate_test)
            .with_draw_odds(odds)
            .with_time_penalty(penalties[0])
            .with_rapid_time_penalty(penalties[1])
    });
    (
        prop_oneof![2 => select(&PRESETS[..]), 1 => select(&[Rules::CHESS_COM, Rules::US_CHESS][..]), 2 => mixed],
        select(&[0, 3_000][..]),
    )
        .prop_map(|(rules, nodes)| rules.with_budget(Budget::from_nodes(nodes)))
}

pub(crate) fn begin<P: Playable>(start: P, rules: Rules, clock: Option<Clock>) -> Game<P> {
    match clock {
        Some(clock) => Game::timed(start, rules, clock),
        None => Game::from_position(start, rules),
    }
}

/// A game before its first action.
pub(crate) fn fresh() -> impl Strategy<Value = Game> {
    let near_ends = [
        "6k1/5ppp/8/8/8/8/7P/R3K3 w Q - 94 120",
        "4k3/8/8/8/8/8/8/R3K3 b - - 144 120",
        "4k3/8/8/8/8/8/3p4/4K3 w - - 0 1",
        "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1",
        "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1",
        "8/8/8/8/8/p7/2K1N3/k7 w - - 0 1",
    ];
    let start = prop_oneof![
        boards::start(),
        boards::any_board(),
        select(near_ends.to_vec()).prop_map(board)
    ];
    (start, rules(), clock(), prop::bool::weighted(0.1)).prop_map(
        |(start, rules, clock, is_chess960)| {
            let game = begin(start, rules, clock);
            if is_chess960 {
                game.with_chess960()
            } else {
                game
            }
        },
    )
}

/// A game of any variant, some random moves after its start.
#[cfg(feature = "variant")]
pub(crate) fn fresh_variant() -> impl Strategy<Value = Game<skaki::variant::Position>> {
    use skaki::variant::{Position, Variant};
    let opening = prop::collection::vec(any::<u16>(), 0..90);
    (select(Variant::ALL), opening, rules(), clock()).prop_map(
        |(variant, opening, rules, clock)| {
            let mut start = Position::new(variant);
            for choice in opening {
                if let Some(mv) = crate::game::action::chosen(&start, choice) {
                    start.play(mv).unwrap();
                }
            }
            begin(start, rules, clock)
        },
    )
}

pub(crate) fn clock() -> impl Strategy<Value = Option<Clock>> {
    let control = || select(&CONTROLS[..]).prop_map(|text| text.parse().unwrap());
    let clock = prop_oneof![
        control().prop_map(Clock::new),
        (control(), control()).prop_map(|(white, black)| Clock::with_odds(white, black)),
    ];
    let start = prop::option::of(select(&STARTS[..]));
    prop::option::weighted(
        0.75,
        (clock, start).prop_map(|(clock, start)| start.into_iter().fold(clock, Clock::with_start)),
    )
}

pub(crate) fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec(action(), 0..70)
}

/// A game after any actions, finished or not.
pub(crate) fn any_game() -> impl Strategy<Value = Game> {
    (fresh(), actions()).prop_map(|(mut game, actions)| {
        actions
            .into_iter()
            .for_each(|action| _ = action.apply(&mut game));
        game
    })
}

/// Plays moves in SAN or UCI form, separated by spaces.
#[track_caller]
pub(crate) fn play<P: Playable>(mut game: Game<P>, moves: &str) -> Game<P> {
    for text in moves.split_whitespace() {
        if let Err(error) = game.play_san(text) {
            panic!("{text}: {error}");
        }
    }
    game
}
