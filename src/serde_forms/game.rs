//! Games and scoresheets, which are replayed and checked on the way in.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    as_form,
    moves::{MovesOf, StoredMoves, either_position},
    require,
    version::Version,
};
use crate::{
    Color, Playable,
    game::{
        Clock, Contradiction, Game, Outcome, Ply, Reading, Record, Rules, Scoresheet, Timing,
        UnknownTime,
    },
};

/// The version of a game's form: 2 if it has [`Extra`] fields.
#[derive(Clone, Copy)]
struct GameVersion {
    has_extra: bool,
}

as_form!(GameVersion: u8, |version| 1 + u8::from(version.has_extra), |version| match version {
    1 | 2 => Ok(GameVersion { has_extra: version == 2 }),
    _ => Err(format!("version {version} of the stored form is unknown: this release reads versions 1 and 2")),
});

#[derive(Serialize, Deserialize)]
#[serde(rename = "Scoresheet", deny_unknown_fields)]
#[serde(bound(deserialize = "P: Playable + Deserialize<'de>, M: Deserialize<'de>"))]
struct SheetForm<P, M> {
    version: Version,
    rules: Rules,
    #[serde(deserialize_with = "either_position")]
    start: P,
    moves: M,
}

impl<P: Playable + Serialize> Serialize for Scoresheet<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = SheetForm {
            version: Version,
            rules: *self.rules(),
            start: *self.start(),
            moves: MovesOf(self),
        };
        form.serialize(serializer)
    }
}

impl<'de, P: Playable + Deserialize<'de>> Deserialize<'de> for Scoresheet<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = SheetForm::<P, StoredMoves>::deserialize(deserializer)?;
        let mut sheet = Self::from_position(form.start, form.rules);
        let played = form
            .moves
            .replay(&mut sheet, |sheet, mv| Ok(sheet.play(mv)?));
        played.map(|()| sheet).map_err(de::Error::custom)
    }
}

/// A missing `Option` is `None`, since TOML has no other way to say so.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
#[serde(bound(deserialize = "P: Playable + Deserialize<'de>, M: Deserialize<'de>"))]
struct GameForm<P, M> {
    version: GameVersion,
    rules: Rules,
    #[serde(deserialize_with = "either_position")]
    start: P,
    moves: M,
    #[serde(deserialize_with = "either_position")]
    board: P,
    clock: Option<Clock>,
    readings: Vec<Reading>,
    offers: Vec<(usize, Color)>,
    illegal_moves: Vec<(usize, Color)>,
    outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extra: Option<Extra>,
}

const GAME_FIELDS: &[&str] = &[
    "version",
    "rules",
    "start",
    "moves",
    "board",
    "clock",
    "readings",
    "offers",
    "illegal_moves",
    "outcome",
    "extra",
];

/// What version 1 has no place for.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Extra {
    aborted: bool,
    chess960: bool,
    takeback_offer: Option<Color>,
    unknown_times: Vec<(usize, UnknownTime)>,
}

impl<P: Playable + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sheet, record) = self.parts();
        let (clock, readings, unknown_times) = match record.timing.clone() {
            Some(timing) => (Some(timing.clock), timing.readings, timing.unknown),
            None => Default::default(),
        };
        let extra = Extra {
            aborted: record.is_aborted,
            chess960: record.is_marked_chess960,
            takeback_offer: record.takeback_offer,
            unknown_times,
        };
        let has_extra = extra != Extra::default();
        let form = GameForm {
            version: GameVersion { has_extra },
            rules: *self.rules(),
            start: *self.start(),
            moves: MovesOf(sheet),
            board: *self.board(),
            clock,
            readings,
            offers: record.offers.clone(),
            illegal_moves: record.offenses.clone(),
            outcome: self.outcome(),
            extra: has_extra.then_some(extra),
        };
        form.serialize(serializer)
    }
}

impl<'de, P: Playable + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form =
            deserializer.deserialize_struct("Game", GAME_FIELDS, GameVisitor(PhantomData))?;
        read_game(form).map_err(de::Error::custom)
    }
}

/// Where a format names no fields, only the version tells whether the last one is there.
struct GameVisitor<P>(PhantomData<P>);

impl<'de, P: Playable + Deserialize<'de>> de::Visitor<'de> for GameVisitor<P> {
    type Value = GameForm<P, StoredMoves>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        GameForm::deserialize(de::value::MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut seq: A) -> Result<Self::Value, A::Error> {
        let seq = &mut seq;
        let version: GameVersion = next(seq)?;
        Ok(GameForm {
            version,
            rules: next(seq)?,
            start: next(seq)?,
            moves: next(seq)?,
            board: next(seq)?,
            clock: next(seq)?,
            readings: next(seq)?,
            offers: next(seq)?,
            illegal_moves: next(seq)?,
            outcome: next(seq)?,
            extra: if version.has_extra { next(seq)? } else { None },
        })
    }
}

fn next<'de, T: Deserialize<'de>, A: de::SeqAccess<'de>>(seq: &mut A) -> Result<T, A::Error> {
    let field = seq.next_element()?;
    field.ok_or_else(|| de::Error::custom("the game has too few fields"))
}

fn read_game<P: Playable>(form: GameForm<P, StoredMoves>) -> Result<Game<P>, String> {
    require(
        form.version.has_extra == form.extra.is_some(),
        "version 2 of the stored form has the field `extra`, and version 1 has not",
    )?;
    let mut sheet = Scoresheet::unjudged(form.start, form.rules);
    form.moves.replay(&mut sheet, Scoresheet::replay)?;
    require(
        *sheet.board() == form.board,
        "the moves do not lead to the stored board",
    )?;
    let (extra, readings) = (form.extra.unwrap_or_default(), form.readings);
    let timing = match form.clock {
        Some(clock) => Some(Timing {
            clock,
            readings,
            unknown: extra.unknown_times,
        }),
        None if readings.is_empty() && extra.unknown_times.is_empty() => None,
        None => return Err(Contradiction::Clock.to_string()),
    };
    let record = Record {
        timing,
        offers: form.offers,
        offenses: form.illegal_moves,
        takeback_offer: extra.takeback_offer,
        is_aborted: extra.aborted,
        is_marked_chess960: extra.chess960,
    };
    Game::restore(sheet, record, form.outcome).map_err(|contradiction| contradiction.to_string())
}

/// A default type parameter takes no part in inference, so without these `Game::deserialize(from)?`
/// would no longer be known to be standard chess.
macro_rules! infer_standard_chess {
    ($($type:ident),*) => {$(
        impl $type {
            #[doc(hidden)]
            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <Self as Deserialize>::deserialize(deserializer)
            }
        }
    )*};
}

infer_standard_chess!(Game, Scoresheet, Ply);
