//! Any actions on any game: a refusal changes nothing, a takeback restores, and saving loses nothing.

#![no_main]

#[path = "../../tests/game/action.rs"]
mod action;
mod lots;
mod position;

use std::{sync::OnceLock, time::Duration};

use action::{Action, GROUNDS, LEFT_OUT, RESULTS, check_pgn_without, chosen};
use libfuzzer_sys::fuzz_target;
use lots::Lots;
use serde::{Serialize, de::DeserializeOwned};
use skaki::{
    Color, Game, Playable, Rules,
    game::{Clock, ClockStart},
    variant::{Position, Variant},
    winnability::Budget,
};

const RULES: [Rules; 8] = [
    Rules::FIDE,
    Rules::FIDE_ONLINE,
    Rules::LICHESS,
    Rules::HOME,
    Rules::CHESS_COM,
    Rules::US_CHESS,
    Rules::FIDE.with_draw_odds(Some(Color::Black)),
    Rules::LICHESS.with_draw_odds(Some(Color::White)),
];
const CONTROLS: [&str; 12] = [
    "60",
    "6+0.5",
    "3/40:2/30+1:90d2",
    "2/45",
    "12b3",
    "*50",
    "0+9",
    "0d5",
    "20/move",
    "2/30+1:1/15/move:2/*40",
    "100+1",
    "0",
];
const STARTS: [ClockStart; 3] = [
    ClockStart::AtOnce,
    ClockStart::WithIncrement,
    ClockStart::AfterFirstMoves,
];
const MOST_ACTIONS: usize = 40;

// After the position come three bytes of settings, and then two for each action.
fuzz_target!(|bytes: &[u8]| {
    let Some((start, &[settings, controls, kind, ref actions @ ..])) = position::take(bytes) else {
        return;
    };
    let rules = pick(&RULES, settings).with_budget(Budget::from_nodes(300));
    let controls = [controls % 16, controls / 16]
        .map(|choice| CONTROLS.get(usize::from(choice))?.parse().ok());
    let clock = match controls {
        [Some(white), Some(black)] => {
            Some(Clock::with_odds(white, black).with_start(pick(&STARTS, settings / 8)))
        }
        _ => None,
    };
    let lots = Lots::new(bytes);
    match kind.checked_sub(128) {
        None if kind % 2 == 0 => run(begin(start, rules, clock), actions, lots),
        None => run(begin(start, rules, clock).with_chess960(), actions, lots),
        Some(kind) => run(begin(variant_start(kind), rules, clock), actions, lots),
    }
});

fn pick<T: Copy>(all: &[T], choice: u8) -> T {
    all[usize::from(choice) % all.len()]
}

/// A variant's position after up to 120 plies, so that its endings are within reach.
fn variant_start(kind: u8) -> Position {
    static KNOWN: [OnceLock<Position>; 128] = [const { OnceLock::new() }; 128];
    *KNOWN[usize::from(kind)].get_or_init(|| {
        let mut position = Position::new(pick(Variant::ALL, kind));
        for _ in 0..kind / 8 * 8 {
            if let Some(mv) = chosen(&position, position.position_hash() as u16) {
                position.play(mv).expect("the move is legal");
            }
        }
        position
    })
}

fn run<P: Playable + Serialize + DeserializeOwned>(
    mut game: Game<P>,
    actions: &[u8],
    mut lots: Lots,
) {
    let actions = &actions.as_chunks().0[..MOST_ACTIONS.min(actions.len() / 2)];
    let actions = &actions[..lots.below(actions.len() + 1)];
    for (index, &[kind, detail]) in actions.iter().enumerate() {
        if index + 1 == actions.len() {
            action(kind, detail).apply_and_check(&mut game);
        } else {
            action(kind, detail).apply(&mut game);
        }
    }
    match lots.below(36) {
        0 => {
            let json = serde_json::to_string(&game).expect("a game can be saved");
            assert_eq!(serde_json::from_str::<Game<P>>(&json).expect(&json), game);
        }
        1 | 2 => {
            let bytes = postcard::to_allocvec(&game).expect("a game can be saved");
            assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(&game));
        }
        3 | 4 => check_pgn_without(&game, LEFT_OUT[lots.below(LEFT_OUT.len())]),
        _ => {}
    }
}

fn action(kind: u8, detail: u8) -> Action {
    let player = pick(&Color::ALL, detail);
    let time = |size: u8| Duration::from_millis(u64::from(size).pow(2));
    match kind % 48 {
        0 => Action::TakeBack,
        1 => Action::Elapse(time(detail)),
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
        12 => Action::Decide(pick(&RESULTS, detail)),
        13 => Action::DecideOn(pick(&RESULTS, detail), pick(&GROUNDS, detail)),
        14 => Action::Abort,
        15 => Action::TakeBackWithRefund,
        16 => Action::OfferTakeback(player),
        17 => Action::AcceptTakeback(player),
        18 => Action::DeclineTakeback(player),
        19 => Action::ElapseWithLag(time(detail & 0xf0), time(detail << 4)),
        20 => Action::SetTime(player, time(detail & !1)),
        21 => Action::Pause,
        22 => Action::Resume,
        23 => Action::Berserk(player),
        24..36 => Action::Retreat,
        _ => Action::Play(detail.into()),
    }
}

fn begin<P: Playable>(start: P, rules: Rules, clock: Option<Clock>) -> Game<P> {
    match clock {
        Some(clock) => Game::timed(start, rules, clock),
        None => Game::from_position(start, rules),
    }
}
