//! The serde forms. The literal texts and bytes here are stored forms: they must never change.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use skaki::variant::{Position, Variant};

use crate::{
    common::seeded,
    variant::{games::game_along, position, properties::any_line},
};

pub(crate) fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).expect(&json), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).expect(&json), value);
}

#[test]
fn the_forms_are_pinned() {
    let fen = "4k3/8/8/8/4P3/8/8/Q~3K3[Nn] b - e3 0 1";
    let stored = position(Variant::Crazyhouse, fen);
    assert_eq!(
        serde_json::to_string(&stored).unwrap(),
        format!(r#"{{"variant":"crazyhouse","fen":"{fen}"}}"#)
    );
    assert_eq!(
        postcard::to_allocvec(&stored).unwrap(),
        [&[1, fen.len() as u8], fen.as_bytes()].concat()
    );
    let reordered = format!(r#"{{"fen":"{fen}","variant":"crazyhouse"}}"#);
    assert_eq!(
        serde_json::from_str::<Position>(&reordered).unwrap(),
        stored
    );

    let drop = stored.parse_san("N@f3").unwrap();
    assert_eq!(serde_json::to_string(&drop).unwrap(), r#""N@f3""#);
    assert_eq!(postcard::to_allocvec(&drop).unwrap(), b"\x04N@f3");

    let names = r#"["standard","crazyhouse","atomic","antichess","three-check","king-of-the-hill","horde","racing-kings"]"#;
    assert_eq!(serde_json::to_string(Variant::ALL).unwrap(), names);
    assert_eq!(
        postcard::to_allocvec(Variant::ALL).unwrap(),
        [8, 0, 1, 2, 3, 4, 5, 6, 7]
    );
}

#[test]
fn a_stored_game_of_standard_chess_opens_as_one_of_positions() {
    let mut game = skaki::Game::new();
    game.play_san("e4").unwrap();
    let opened: skaki::Game<Position> =
        serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(opened.board().as_standard(), Some(game.board()));
}

#[test]
fn a_stored_game_of_positions_opens_as_one_of_boards_if_it_is_standard_chess() {
    let reopened = |variant| {
        let mut game = skaki::Game::from_position(Position::new(variant), skaki::Rules::FIDE);
        game.play_san("e4").unwrap();
        serde_json::from_str::<skaki::Game>(&serde_json::to_string(&game).unwrap())
    };
    let mut game = skaki::Game::new();
    game.play_san("e4").unwrap();
    assert_eq!(reopened(Variant::Standard).unwrap(), game);
    let refusal = reopened(Variant::Atomic).unwrap_err();
    assert!(refusal.to_string().contains("variant \"atomic\""));
}

#[test]
fn damaged_forms_are_refused() {
    for json in [
        r#"{"variant":"suicide","fen":"8/8/8/8/8/8/8/k6K w - - 0 1"}"#.into(),
        r#"{"variant":"horde","fen":"8/8/8/8/8/8/8/k6K w - - 0 1"}"#.into(),
        r#"{"variant":"atomic","fen":"8/8/8/8/8/8/8/k6K w"}"#.into(),
        format!(r#"{{"variant":"atomic","fen":"{}"}}"#, "8".repeat(1_000)),
    ] {
        assert!(serde_json::from_str::<Position>(&json).is_err(), "{json}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn positions_games_and_trees_round_trip(line in any_line(40)) {
        let game = game_along(&line);
        assert_round_trips(game.board());
        assert_round_trips(&game);
        assert_round_trips(&game.to_pgn());
    }
}
