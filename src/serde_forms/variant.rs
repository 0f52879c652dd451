//! The variants' names, positions and moves.

use core::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{as_name, visitors};
use crate::{
    notation::{EnPassantStyle, FenReader, FenWriter},
    variant::{Move, Position, Variant},
};

as_name!(Variant: "a variant, such as three-check", or_parse,
    "standard" => Standard, "crazyhouse" => Crazyhouse, "atomic" => Atomic, "antichess" => Antichess,
    "three-check" => ThreeCheck, "king-of-the-hill" => KingOfTheHill, "horde" => Horde,
    "racing-kings" => RacingKings);

/// Writes the move as UCI text, in every format. Only a position can make a `Move` of that again.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Position",
    expecting = "a variant with its FEN",
    deny_unknown_fields
)]
struct PositionForm<F> {
    variant: Variant,
    fen: F,
}

/// A FEN that waits on the stack for its variant, which may come after it.
struct StoredFen(ArrayString<256>);

impl<'de> Deserialize<'de> for StoredFen {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        visitors::text(deserializer, "a FEN", |text| {
            ArrayString::from(text)
                .map(Self)
                .map_err(|_| "the text is too long for a FEN")
        })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fen = FenWriter::new()
            .en_passant(EnPassantStyle::Always)
            .write(self);
        PositionForm {
            variant: self.variant(),
            fen: fen.as_str(),
        }
        .serialize(serializer)
    }
}

/// A human-readable format may also hold a stored `Board`, so that games of standard chess open as games of positions.
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(PositionVisitor)
        } else {
            read_form(deserializer)
        }
    }
}

fn read_form<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    let PositionForm { variant, fen } = PositionForm::<StoredFen>::deserialize(deserializer)?;
    read(variant, &fen.0)
}

fn read<E: de::Error>(variant: Variant, fen: &str) -> Result<Position, E> {
    let read = FenReader::STORED.read_variant(variant, fen);
    read.map(|(position, _)| position).map_err(E::custom)
}

struct PositionVisitor;

impl<'de> de::Visitor<'de> for PositionVisitor {
    type Value = Position;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a variant with its FEN, or the FEN of standard chess")
    }

    fn visit_str<E: de::Error>(self, fen: &str) -> Result<Position, E> {
        read(Variant::Standard, fen)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Position, A::Error> {
        read_form(de::value::MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, seq: A) -> Result<Position, A::Error> {
        read_form(de::value::SeqAccessDeserializer::new(seq))
    }
}
