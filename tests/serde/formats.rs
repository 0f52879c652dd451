//! Formats besides JSON and postcard, and serde's attributes that buffer a value.

use proptest::prelude::*;
use serde::{Deserialize, Deserializer, Serialize};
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

/// Reads through a trait object, so that a type's code is built once for all formats.
struct Erased<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Erased<T> {
    fn deserialize<D: Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        erased_serde::deserialize(&mut <dyn erased_serde::Deserializer>::erase(format))
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

#[track_caller]
fn survives_named_fields<T: Stored>(value: &T) {
    let erased: &dyn erased_serde::Serialize = value;
    let copies: [Erased<T>; 3] = [
        ciborium::from_reader(&cbor(&erased)[..]).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(erased).unwrap()).unwrap(),
        serde_json::from_str(&json(&erased)).unwrap(),
    ];
    copies.iter().for_each(|copy| assert_eq!(&copy.0, value));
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
    let unnamed = rmp_serde::to_vec(&(&value as &dyn erased_serde::Serialize, 1)).unwrap();
    let (Erased::<T>(copy), 1) = rmp_serde::from_slice(&unnamed).unwrap() else {
        panic!("the field after {value:?} is misread");
    };
    assert_eq!(copy, value);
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
        let text = toml::to_string(&game as &dyn erased_serde::Serialize).unwrap();
        prop_assert_eq!(&toml::from_str::<Erased<Game>>(&text).unwrap().0, &game);
        survives_named_fields(&Flattened { id: 1, rest: game.clone() });
        survives_anywhere(game);
    }
}
