//! Boards and setups: FEN, or packed bytes.

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::visitors;
use crate::{
    Bitboard, Board, CastlingRights, Color, Piece, PieceKind, Setup, Square, binary,
    board::Extras,
    notation::{EnPassantStyle, FenReader, FenWriter},
};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(
                &FenWriter::new()
                    .en_passant(EnPassantStyle::Always)
                    .write(self),
            )
        } else {
            serializer.serialize_bytes(&binary::pack_board(self))
        }
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| FenReader::STORED.read(text).map(|(board, _)| board);
        visitors::text_or_bytes(
            deserializer,
            ("a FEN", parse),
            ("a packed position", binary::unpack_board),
        )
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&FenWriter::new().write_setup(self))
        } else {
            serializer.serialize_bytes(&pack_setup(self))
        }
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parse = |text: &str| FenReader::STORED.read_setup(text).map(|(setup, _)| setup);
        let unpack = |bytes: &[u8]| unpack_setup(bytes).ok_or("the packed setup is damaged");
        visitors::text_or_bytes(deserializer, ("a FEN", parse), ("a packed setup", unpack))
    }
}

const HEADER_LEN: usize = 16;
const NO_SQUARE: u8 = 64;
/// After the pieces, if the setup has any extras: the marks, the pockets' counts and the checks.
const EXTRAS_LEN: usize = 8 + 2 * POCKET_KINDS + 2;
const POCKET_KINDS: usize = 5;
/// Each count of pockets or checks that the setup does not have.
const ABSENT: u8 = 0xff;

const fn packed_len(occupied: Bitboard) -> usize {
    HEADER_LEN + occupied.len().div_ceil(2)
}

/// The earlier of two pieces takes the high half of their byte.
const fn shift(index: usize) -> usize {
    4 * (1 - index % 2)
}

fn pack_setup(setup: &Setup) -> ArrayVec<u8, { packed_len(Bitboard::FULL) + EXTRAS_LEN }> {
    let mut bytes = ArrayVec::from([0; _]);
    bytes.truncate(packed_len(setup.occupied()));
    bytes[0] = setup.turn.index() as u8;
    bytes[1] = setup
        .en_passant
        .map_or(NO_SQUARE, |square| square.index() as u8);
    bytes[2..4].copy_from_slice(&setup.castling.bits().to_be_bytes());
    bytes[4..6].copy_from_slice(&setup.halfmove_clock.to_be_bytes());
    bytes[6..8].copy_from_slice(&setup.fullmove_number.to_be_bytes());
    bytes[8..HEADER_LEN].copy_from_slice(&setup.occupied().bits().to_be_bytes());
    for (index, piece) in Square::ALL
        .into_iter()
        .filter_map(|square| setup.piece_at(square))
        .enumerate()
    {
        bytes[HEADER_LEN + index / 2] |= (piece.index() as u8) << shift(index);
    }
    if setup.extras != Extras::NONE {
        bytes.extend(setup.promoted().bits().to_be_bytes());
        for color in Color::ALL {
            let count = |&kind| {
                setup
                    .extras
                    .pockets
                    .map_or(ABSENT, |_| setup.pocket(color).count(kind) as u8)
            };
            bytes.extend(PieceKind::ALL[..POCKET_KINDS].iter().map(count));
        }
        bytes.extend(setup.extras.checks.unwrap_or([ABSENT; 2]));
    }
    bytes
}

fn unpack_extras(setup: &mut Setup, bytes: &[u8]) -> Option<()> {
    let (&promoted, counts) = bytes.split_first_chunk()?;
    let (&[white, black], &checks) = (
        counts.as_chunks::<POCKET_KINDS>().0.first_chunk()?,
        counts.last_chunk::<2>()?,
    );
    setup.set_promoted(Bitboard::new(u64::from_be_bytes(promoted)));
    for (color, (counts, checks)) in Color::ALL
        .into_iter()
        .zip([white, black].into_iter().zip(checks))
    {
        for (kind, count) in PieceKind::ALL
            .into_iter()
            .zip(counts)
            .filter(|&(_, count)| count != ABSENT)
        {
            setup.set_pocket(color, setup.pocket(color).with(kind, count.into())?);
        }
        if checks != ABSENT {
            setup.set_remaining_checks(color, checks.into());
        }
    }
    Some(())
}

fn unpack_setup(bytes: &[u8]) -> Option<Setup> {
    let (&[turn, en_passant, a, b, c, d, e, f, occupied @ ..], pieces) =
        bytes.split_first_chunk::<HEADER_LEN>()?;
    let mut setup = Setup::EMPTY;
    setup.set_turn(Color::from_index(turn.into())?);
    setup.set_en_passant(Square::from_index(en_passant.into()));
    setup.set_castling_rights(CastlingRights::from_bits(u16::from_be_bytes([a, b]))?);
    setup.set_halfmove_clock(u16::from_be_bytes([c, d]).into());
    setup.set_fullmove_number(u16::from_be_bytes([e, f]).into());
    for (index, square) in Bitboard::new(u64::from_be_bytes(occupied))
        .into_iter()
        .enumerate()
    {
        setup.put(
            square,
            *Piece::ALL.get(usize::from(pieces.get(index / 2)? >> shift(index) & 15))?,
        );
    }
    if let extras @ [_, ..] = bytes.get(packed_len(setup.occupied())..)? {
        unpack_extras(&mut setup, extras)?;
    }
    // A setup has one encoding, which rules out spare bytes and values out of range at a stroke.
    (*pack_setup(&setup) == *bytes).then_some(setup)
}
