//! The variants' names, positions and moves.

use core::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{as_name, visitors};
use crate::{
    notation::{EnPassantStyle, FenReader, FenWriter},
    variant::{Move, Position, Variant},
};

as_name!(Variant: "a variant, such as three-check",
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
#[serde(rename = "Position", deny_unknown_fields)]
struct PositionForm<F> {
    variant: Variant,
    fen: F,
}

struct Printed<T>(T);

impl<T: Display> Serialize for Printed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A FEN that waits on the stack for its variant, which may come after it.
struct StoredFen {
    bytes: [u8; 256],
    len: usize,
}

impl<'de> Deserialize<'de> for StoredFen {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        visitors::text(deserializer, "a FEN", |text| {
            let (mut bytes, len) = ([0; _], text.len());
            let room = bytes
                .get_mut(..len)
                .ok_or("the text is too long for a FEN")?;
            room.copy_from_slice(text.as_bytes());
            Ok::<_, &str>(Self { bytes, len })
        })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fen = Printed(self.fen_with(FenWriter::new().en_passant(EnPassantStyle::Always)));
        PositionForm {
            variant: self.variant(),
            fen,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PositionForm { variant, fen } = PositionForm::<StoredFen>::deserialize(deserializer)?;
        let text = str::from_utf8(&fen.bytes[..fen.len]).map_err(de::Error::custom)?;
        let read = Self::read_any_material(variant, FenReader::strict(), text);
        read.map(|(position, _)| position)
            .map_err(de::Error::custom)
    }
}
