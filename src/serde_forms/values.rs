//! The small values.

use core::{convert::identity, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{as_flags, as_name, as_text, as_text_or, visitors};
use crate::{
    Bitboard, CastlingRights, CastlingSide, Color, Faults, File, GameResult, Move, Piece,
    PieceKind, Rank, San, Square, UciMove,
    analysis::{Phase, PieceValues},
    notation::{CheckMark, FenRepairs, Language, SanRepairs},
};

macro_rules! as_text_or_index {
    ($($type:ty: $expecting:literal),* $(,)?) => {$(
        as_text_or!($type: $expecting, identity, |text| text.parse().ok(),
            u8, |value| value.index() as u8, |index| <$type>::ALL.get(usize::from(index)).copied());
    )*};
}

as_text_or_index!(
    Color: "a colour, white or black",
    PieceKind: "a kind of piece, such as knight",
    Piece: "a piece letter from PNBRQK or pnbrqk",
    File: "a file from a to h",
    Square: "a square from a1 to h8",
);

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u8(self.index() as u8)
        }
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expecting = "a rank from 1 to 8";
        if visitors::is_buffered::<D>() {
            // Here a 4 could be an index, or the rank that somebody wrote in JSON.
            return visitors::text(deserializer, expecting, str::parse);
        }
        visitors::text_or_compact(
            deserializer,
            expecting,
            |text| text.parse().ok(),
            |index: u8| Self::ALL.get(usize::from(index)).copied(),
        )
    }
}

as_name!(CastlingSide: "kingside or queenside", "kingside" => Kingside, "queenside" => Queenside);
as_name!(GameResult: "a result: 1-0, 0-1 or 1/2-1/2", or_parse, "1-0" => WhiteWins, "0-1" => BlackWins, "1/2-1/2" => Draw);
as_name!(CheckMark: "check or mate", "check" => Check, "mate" => Mate);
as_name!(Phase: "opening, middlegame or endgame", "opening" => Opening, "middlegame" => Middlegame, "endgame" => Endgame);
as_flags!(Faults: "the names of faults", u32);
as_flags!(FenRepairs: "the names of FEN repairs", u32);
as_flags!(SanRepairs: "the names of SAN repairs", u32);
as_text!(Language: "a language's code or letters", San: "a move in SAN");

as_text_or!(Bitboard: "squares separated by spaces",
    SquareNames, |text| text.split_whitespace().map(|name| name.parse::<Square>().ok()).collect(),
    u64, Bitboard::bits, |bits| Some(Bitboard::new(bits)));
as_text_or!(CastlingRights: "the files of castling rooks, such as HAha, or -",
    RookFiles, read_rook_files,
    u16, |rights| rights.bits(), CastlingRights::from_bits);
as_text_or!(UciMove: "a move in UCI form", identity, |text| text.parse().ok(), u16, pack_move, unpack_move);

/// Writes the move as its [`UciMove`]. Only a board can make a `Move` of that again.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        UciMove::from(*self).serialize(serializer)
    }
}

impl Serialize for PieceValues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        core::array::from_fn::<u16, 5, _>(|index| self.of(PieceKind::ALL[index]) as u16)
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PieceValues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(Self::new)
    }
}

/// Set in a drop, which has no origin and names its piece as a promotion does.
const DROP: usize = 1 << 15;

fn pack_move(mv: UciMove) -> u16 {
    let kind = mv
        .promotion()
        .or(mv.dropped())
        .map_or(0, |kind| kind.index() + 1);
    let origin = mv.origin().map_or(DROP, |from| from.index() << 6);
    (kind << 12 | origin | mv.target().index()) as u16
}

fn unpack_move(code: u16) -> Option<UciMove> {
    let bits = usize::from(code);
    let kind = ((bits & !DROP) >> 12)
        .checked_sub(1)
        .and_then(PieceKind::from_index);
    let (from, to) = (Square::wrapping(bits >> 6), Square::wrapping(bits));
    let mv = match bits & DROP {
        0 => UciMove::new(from, to, kind),
        _ => UciMove::drop(kind?, to),
    };
    (pack_move(mv) == code).then_some(mv)
}

pub(super) struct FlagNames<F>(pub(super) F);

impl<F: bitflags::Flags> fmt::Display for FlagNames<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        bitflags::parser::to_writer_strict(&self.0, f)
    }
}

struct SquareNames(Bitboard);

impl fmt::Display for SquareNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, square) in self.0.into_iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// Shredder-FEN's castling field.
struct RookFiles(CastlingRights);

impl fmt::Display for RookFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files = |color| {
            self.0
                .of(color)
                .rooks()
                .into_iter()
                .rev()
                .map(|rook| rook.file().to_char())
        };
        let letters = files(Color::White)
            .map(|file| file.to_ascii_uppercase())
            .chain(files(Color::Black));
        letters
            .chain(self.0.is_empty().then_some('-'))
            .try_for_each(|letter| write!(f, "{letter}"))
    }
}

fn read_rook_files(text: &str) -> Option<CastlingRights> {
    let rook = |letter: char| {
        let color = if letter.is_ascii_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        Some(Square::new(
            File::from_char(letter.to_ascii_lowercase())?,
            color.back_rank(),
        ))
    };
    match text {
        "" => None,
        "-" => Some(CastlingRights::empty()),
        _ => text
            .chars()
            .map(rook)
            .collect::<Option<_>>()
            .map(CastlingRights::from_rooks),
    }
}
