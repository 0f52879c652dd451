//! Formats besides JSON and postcard, and serde's attributes that buffer a value.

use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use skaki::{
    Bitboard, Board, Color, Faults, Game, GameResult, Rank, Square, UciMove,
    game::{Scoresheet, TimeControl},
    notation::Epd,
};

use crate::{
    common::seeded,
    serde::{Stored, json, random::any_game, refusal},
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Field { value: T },
    Whole(Field<T>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    value: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    id: u32,
    #[serde(flatten)]
    rest: T,
}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

#[track_caller]
fn survives_named_fields<T: Stored>(value: &T) {
    let copies: [T; 3] = [
        ciborium::from_reader(&cbor(value)[..]).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(value).unwrap()).unwrap(),
        serde_json::from_str(&json(value)).unwrap(),
    ];
    copies.iter().for_each(|copy| assert_eq!(copy, value));
}

#[track_caller]
fn survives_anywhere<T: Stored + Clone>(value: T) {
    let field = || Field {
        value: value.clone(),
    };
    survives_named_fields(&value);
    survives_named_fields(&Tagged::Field {
        value: value.clone(),
    });
    survives_named_fields(&Tagged::Whole(field()));
    survives_named_fields(&Flattened {
        id: 1,
        rest: field(),
    });
    let unnamed = rmp_serde::to_vec(&(&value, 1)).unwrap();
    assert_eq!(rmp_serde::from_slice::<(T, u8)>(&unnamed).unwrap().0, value);
}

#[test]
fn values_survive_inside_tagged_enums_and_flattened_structs() {
    survives_anywhere((Square::E4, Color::Black, GameResult::Draw, Faults::all()));
    survives_anywhere((Bitboard::FULL, "e7e8q".parse::<UciMove>().unwrap()));
    survives_anywhere((Board::START, Board::START.to_setup()));
    survives_anywhere(Scoresheet::from_position(Board::START, Default::default()));
}

#[test]
fn a_number_is_never_taken_for_another_rank() {
    assert!(refusal::<Tagged<Rank>>(r#"{"type":"Field","value":4}"#).contains("a rank"));
    assert!(refusal::<Square>("28").contains("a square"));
}

#[test]
fn texts_longer_than_a_readers_buffer_survive() {
    let epd = format!(
        "4k3/8/8/8/8/8/8/4K3 w - - c0 \"{}\";",
        "long ".repeat(2_000)
    );
    survives_anywhere(epd.parse::<Epd>().unwrap());
    survives_anywhere(["1/60"; 2_000].join(":").parse::<TimeControl>().unwrap());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_game_survives_in_every_format(game in any_game()) {
        let text = toml::to_string(&game).unwrap();
        prop_assert_eq!(&toml::from_str::<Game>(&text).unwrap(), &game);
        survives_named_fields(&Flattened { id: 1, rest: game.clone() });
        survives_anywhere(game);
    }
}
