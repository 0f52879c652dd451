//! A game's moves, and a single ply.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Display};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{as_form, require, visitors};
#[cfg(feature = "variant")]
use crate::variant::Position;
use crate::{
    Board, Playable, PlayableMove, UciMove, binary,
    game::{MoveError, Ply, Scoresheet},
};

/// How many characters of a refused move its error repeats.
const QUOTED: usize = 12;

/// Reads a position of a game. Where a board is wanted, a human-readable format may also hold a
/// variant's position of standard chess. A lone [`Board`] may not, since CSV and XML cannot be asked for "any" value.
pub(super) fn either_position<'de, P: Playable + Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<P, D::Error> {
    use serde::de::{IntoDeserializer, value};

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Named {
        variant: String,
        fen: String,
    }

    struct EitherForm;

    impl<'de> de::Visitor<'de> for EitherForm {
        type Value = Board;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a FEN")
        }

        fn visit_str<E: de::Error>(self, fen: &str) -> Result<Board, E> {
            Board::deserialize(fen.into_deserializer())
        }

        fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Board, E> {
            binary::unpack_board(bytes).map_err(E::custom)
        }

        fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Board, A::Error> {
            let Named { variant, fen } =
                Named::deserialize(value::MapAccessDeserializer::new(map))?;
            if variant != "standard" {
                return Err(de::Error::custom(format_args!(
                    "the game is of the variant {variant:?}, so read it with variant::Position"
                )));
            }
            self.visit_str(&fen)
        }
    }

    let plays_variants = P::variant_start("atomic").is_some();
    if deserializer.is_human_readable() && !plays_variants {
        deserializer.deserialize_any(EitherForm).map(P::from)
    } else {
        P::deserialize(deserializer)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ply", deny_unknown_fields)]
#[serde(bound(deserialize = "P: Playable + Deserialize<'de>, M: Deserialize<'de>"))]
struct PlyForm<P, M> {
    #[serde(deserialize_with = "either_position")]
    before: P,
    #[serde(rename = "move")]
    mv: M,
    #[serde(deserialize_with = "either_position")]
    after: P,
}

as_form!(Ply: PlyForm<Board, UciMove>, |ply| write_ply(ply, ply.mv().into()), read_ply);

#[cfg(feature = "variant")]
as_form!(Ply<Position>: PlyForm<Position, String>, |ply| write_ply(ply, ply.mv().to_string()), read_ply);

fn write_ply<P: Playable, M>(ply: &Ply<P>, mv: M) -> PlyForm<P, M> {
    PlyForm {
        before: *ply.before(),
        mv,
        after: *ply.after(),
    }
}

fn read_ply<P: Playable>(form: PlyForm<P, impl Display>) -> Result<Ply<P>, String> {
    let mut reached = form.before;
    let mv = reached.parse_uci(&form.mv.to_string());
    let mv = mv.map_err(|reason| reason.to_string())?;
    reached.play_unchecked(mv);
    let fits = [reached, reached.without_double_step()].contains(&form.after);
    require(fits, "the move does not lead to the board after it")?;
    Ok(Ply::new(form.before, mv, form.after))
}

/// A record's moves on the way out: a list in UCI form, or bytes.
pub(super) struct MovesOf<'a, P: Playable>(pub(super) &'a Scoresheet<P>);

impl<P: Playable> Serialize for MovesOf<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.0.history().map(|ply| ply.mv());
        let texts = moves.clone().map(|mv| mv.to_string());
        if serializer.is_human_readable() {
            return serializer.collect_seq(texts);
        }
        serializer.serialize_bytes(&match self.0.start().as_standard() {
            Some(start) => binary::pack_moves(start, moves.filter_map(PlayableMove::to_standard))
                .map_err(ser::Error::custom)?,
            None => Vec::from_iter(texts).join(" ").into_bytes(),
        })
    }
}

/// The same on the way in, before they have met their board.
pub(super) enum StoredMoves {
    Listed(Vec<String>),
    Bytes(Vec<u8>),
}

impl<'de> Deserialize<'de> for StoredMoves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if visitors::is_buffered::<D>() {
            deserializer.deserialize_any(MovesVisitor)
        } else if deserializer.is_human_readable() {
            deserializer.deserialize_seq(MovesVisitor)
        } else {
            deserializer.deserialize_byte_buf(MovesVisitor)
        }
    }
}

struct MovesVisitor;

impl<'de> de::Visitor<'de> for MovesVisitor {
    type Value = StoredMoves;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game's moves")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, seq: A) -> Result<StoredMoves, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(seq)).map(StoredMoves::Listed)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<StoredMoves, E> {
        Ok(StoredMoves::Bytes(bytes.to_vec()))
    }
}

type Play<P> = fn(&mut Scoresheet<P>, <P as Playable>::Move) -> Result<(), MoveError>;

impl StoredMoves {
    /// Has `play` record each move on the empty `sheet`, and names the ply in any refusal.
    pub(super) fn replay<P: Playable>(
        self,
        sheet: &mut Scoresheet<P>,
        play: Play<P>,
    ) -> Result<(), String> {
        let refusal = |ply: usize, text: &str, error| {
            let quoted = String::from_iter(text.chars().take(QUOTED));
            format!("ply {ply}, {}: {error}", quoted.escape_debug())
        };
        let texts = match (self, sheet.start().as_standard()) {
            (Self::Bytes(bytes), Some(start)) => {
                let moves =
                    binary::unpack_moves(start, &bytes).map_err(|error| error.to_string())?;
                return (1..).zip(moves).try_for_each(|(ply, mv)| {
                    play(sheet, mv.into()).map_err(|error| refusal(ply, &mv.to_string(), error))
                });
            }
            (Self::Bytes(bytes), None) => {
                let text = String::from_utf8_lossy(&bytes);
                text.split_terminator(' ').map(String::from).collect()
            }
            (Self::Listed(texts), _) => texts,
        };
        (1..).zip(texts).try_for_each(|(ply, text)| {
            let played = sheet.parse_uci(&text).and_then(|mv| play(sheet, mv));
            played.map_err(|error| refusal(ply, &text, error))
        })
    }
}
