//! Any actions on any game: a refusal changes nothing, a takeback restores, and saving loses nothing.

#![no_main]

#[path = "../../tests/common/action.rs"]
mod action;
mod position;

use std::time::Duration;

use action::Action;
use libfuzzer_sys::fuzz_target;
use skaki::{Color, Game, GameResult, Rules, game::Clock, pgn, winnability::Budget};

const PRESETS: [Rules; 4] = [Rules::FIDE, Rules::FIDE_ONLINE, Rules::LICHESS, Rules::HOME];
const CONTROLS: [&str; 7] = [
    "60",
    "6+0.5",
    "3/40:2/30+1:90d2",
    "2/45",
    "12b3",
    "*50",
    "0+9",
];
const MOST_ACTIONS: usize = 200;

fuzz_target!(|bytes: &[u8]| {
    let Some((start, &[settings, ref actions @ ..])) = position::take(bytes) else {
        return;
    };
    let settings = usize::from(settings);
    let rules = PRESETS[settings % 4].with_budget(Budget::from_nodes(300));
    let controls =
        [settings / 4 % 8, settings / 32].map(|choice| CONTROLS.get(choice)?.parse().ok());
    let mut game = match controls {
        [Some(white), Some(black)] => Game::timed(start, rules, Clock::with_odds(white, black)),
        _ => Game::with_rules(start, rules),
    };
    for &[kind, detail] in actions.as_chunks().0.iter().take(MOST_ACTIONS) {
        step(&mut game, action(kind, detail));
    }
    check_saving(&game);
});

fn action(kind: u8, detail: u8) -> Action {
    let player = Color::ALL[usize::from(detail % 2)];
    let results = [
        GameResult::WhiteWins,
        GameResult::BlackWins,
        GameResult::Draw,
    ];
    match kind % 24 {
        0 => Action::TakeBack,
        1 => Action::Elapse(Duration::from_millis(u64::from(detail).pow(2))),
        2 => Action::Elapse(Duration::MAX / (1 + u32::from(detail))),
        3 => Action::AddTime(player),
        4 => Action::Offer(player),
        5 => Action::Accept(player),
        6 => Action::Decline(player),
        7 => Action::Claim(player),
        8 => Action::ClaimByRetreat,
        9 => Action::Illegal(player),
        10 => Action::Resign(player),
        11 => Action::TimeOut(player),
        12 => Action::Decide(results[usize::from(detail % 3)]),
        13..=18 => Action::Retreat,
        _ => Action::Play(detail.into()),
    }
}

fn step(game: &mut Game, action: Action) {
    let before = game.clone();
    if !action.apply(game) {
        return assert_eq!(*game, before, "{action:?} was refused");
    }
    assert!(before.outcome().is_none() || matches!(action, Action::TakeBack));
    if game.history().len() > before.history().len() {
        let mut undone = game.clone();
        undone.take_back().expect("a move was just made");
        assert_eq!(undone, before);
    }
    let earlier = game
        .history()
        .filter(|ply| ply.before().same_position(game.board()));
    assert_eq!(game.repetitions() as usize, earlier.count() + 1);
}

fn check_saving(game: &Game) {
    let json = serde_json::to_string(game).expect("a game can be saved");
    assert_eq!(serde_json::from_str::<Game>(&json).expect(&json), *game);
    let bytes = postcard::to_allocvec(game).expect("a game can be saved");
    assert_eq!(postcard::from_bytes::<Game>(&bytes).as_ref(), Ok(game));

    let text = game.to_pgn().to_string();
    let tree = pgn::games(&text).next().expect(&text).expect(&text);
    let (resumed, omissions) = Game::from_pgn(&tree).expect(&text);
    assert_eq!(omissions, [], "{text}");
    assert_eq!(resumed.to_pgn().to_string(), text);
    assert_eq!(
        (resumed.outcome(), resumed.clock()),
        (game.outcome(), game.clock())
    );
}
