//! Stands in for `variants.rs` without the feature `variant`.

#[allow(dead_code, reason = "only its stand-ins are needed")]
#[path = "../common/variant.rs"]
mod stand_ins;

pub(crate) use skaki::Move;
use skaki::{
    Color, Piece, Square,
    notation::{FenError, FenReader, FenRepairs},
};
pub(crate) use stand_ins::{Position, Variant};

use crate::locale::Locale;

pub(crate) fn start(_: Option<Variant>) -> Position {
    Position::default()
}

pub(crate) fn read_fen(
    _: Option<Variant>,
    reader: FenReader,
    fen: &str,
) -> Result<(Position, FenRepairs), FenError> {
    reader.read(fen)
}

pub(crate) fn origin(mv: Move) -> Option<Square> {
    Some(mv.from())
}

pub(crate) fn standard(mv: Move) -> Option<Move> {
    Some(mv)
}

pub(crate) fn from_standard(mv: Move) -> Move {
    mv
}

pub(crate) fn introduction(_: &Position, _: Locale) -> Option<&'static str> {
    None
}

pub(crate) fn holdings(_: &Position, _: Color, _: Locale, _: fn(Piece) -> char) -> Option<String> {
    None
}
