//! Random games: any rules, any clock, and any sequence of moves and other actions.

use std::time::Duration;

use proptest::{prelude::*, sample::select};
use skaki::{
    Color, Game, GameResult, Rules,
    game::{Clock, DrawRule, MateTest},
    winnability::Budget,
};

use crate::common::{action::Action, board, boards};

pub(crate) const PRESETS: [Rules; 4] =
    [Rules::FIDE, Rules::FIDE_ONLINE, Rules::LICHESS, Rules::HOME];
const CONTROLS: [&str; 8] = [
    "600",
    "60+0.5",
    "3/40:2/30+1:90d2",
    "2/45",
    "120b3",
    "90d4",
    "*50",
    "0+9",
];

pub(crate) fn action() -> impl Strategy<Value = Action> {
    let player = || select(&Color::ALL[..]);
    let results = [
        GameResult::WhiteWins,
        GameResult::BlackWins,
        GameResult::Draw,
    ];
    prop_oneof![
        40 => any::<u16>().prop_map(Action::Play),
        120 => Just(Action::Retreat),
        12 => Just(Action::TakeBack),
        40 => (0..12_000u64).prop_map(|millis| Action::Elapse(Duration::from_millis(millis))),
        4 => player().prop_map(Action::AddTime),
        10 => player().prop_map(Action::Offer),
        3 => player().prop_map(Action::Accept),
        5 => player().prop_map(Action::Decline),
        6 => player().prop_map(Action::Claim),
        4 => Just(Action::ClaimByRetreat),
        5 => player().prop_map(Action::Illegal),
        1 => player().prop_map(Action::Resign),
        1 => player().prop_map(Action::TimeOut),
        1 => select(results.to_vec()).prop_map(Action::Decide),
    ]
}

/// A preset or any mixture. The budgets are small, which keeps forfeits quick and leaves some unproved.
pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    let draw_rule = || select(&[DrawRule::Claimed, DrawRule::Automatic, DrawRule::Never][..]);
    let mixed = (any::<[bool; 5]>(), draw_rule(), draw_rule(), 0..200_000u64).prop_map(
        |(on, repetition, fifty_moves, millis)| {
            Rules::FIDE
                .with_en_passant(on[0])
                .with_pawn_resets_count(on[1])
                .with_resignation_can_draw(on[2])
                .with_illegal_moves_lose(on[3])
                .with_mate_test(if on[4] {
                    MateTest::Analysis
                } else {
                    MateTest::Material
                })
                .with_repetition(repetition)
                .with_fifty_moves(fifty_moves)
                .with_time_penalty(Duration::from_millis(millis))
        },
    );
    (
        prop_oneof![3 => select(&PRESETS[..]), 1 => mixed],
        select(&[0, 3_000][..]),
    )
        .prop_map(|(rules, nodes)| rules.with_budget(Budget::from_nodes(nodes)))
}

/// A game before its first action.
pub(crate) fn fresh() -> impl Strategy<Value = Game> {
    let near_ends = [
        "6k1/5ppp/8/8/8/8/7P/R3K3 w Q - 94 120",
        "4k3/8/8/8/8/8/8/R3K3 b - - 144 120",
        "4k3/8/8/8/8/8/3p4/4K3 w - - 0 1",
        "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1",
        "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1",
    ];
    let start = prop_oneof![
        boards::start(),
        boards::any_board(),
        select(near_ends.to_vec()).prop_map(board)
    ];
    let control = || select(&CONTROLS[..]).prop_map(|text| text.parse().unwrap());
    let clock = prop_oneof![
        Just(None),
        control().prop_map(|control| Some(Clock::new(control))),
        (control(), control()).prop_map(|(white, black)| Some(Clock::with_odds(white, black))),
    ];
    (start, rules(), clock).prop_map(|(start, rules, clock)| match clock {
        Some(clock) => Game::timed(start, rules, clock),
        None => Game::with_rules(start, rules),
    })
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
pub(crate) fn play(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        if let Err(error) = game.play_san(text) {
            panic!("{text}: {error}");
        }
    }
    game
}
