//! A packed position: a header, half a byte for each piece, and a checksum.

use core::{fmt, ops::Deref};

use super::{
    UnpackError,
    checksum::Checksum,
    error::{check_format, check_len},
};
use crate::{
    board::{Board, PIECE_KEYS, Placement, Setup, key_row},
    types::{Bitboard, CastlingRights, Color, File, PieceKind, Rank, Square},
};

const FORMAT: u8 = 0x11;
const STATE_OFFSET: usize = 1;
const FULLMOVE_OFFSET: usize = 4;
const HEADER_LEN: usize = 14;

// The state byte. Its lowest three bits are the file of the double step.
const FILE_BITS: u8 = 7;
const DOUBLE_STEP: u8 = 8;
const BLACK_TO_MOVE: u8 = 16;

// A piece's code is its kind's index, or `CASTLING_ROOK`, plus `BLACK` for Black's.
const CASTLING_ROOK: usize = 6;
const NO_KIND: usize = 7;
const BLACK: usize = 8;

/// By a piece's code, its row of the hash keys.
static KEY_ROWS: [usize; 16] = {
    let mut rows = [0; 16];
    let mut code = 0;
    while code < 16 {
        let kind = match PieceKind::from_index(code % BLACK) {
            Some(kind) => kind,
            None => PieceKind::Rook,
        };
        rows[code] = key_row(Color::wrapping(code / BLACK), kind);
        code += 1;
    }
    rows
};

const fn packed_len(pieces: usize) -> usize {
    HEADER_LEN + pieces.div_ceil(2) + Checksum::LEN
}

/// The bytes of a packed position, on the stack. It dereferences to `[u8]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PackedBoard {
    bytes: [u8; Self::MAX_LEN],
    len: u8,
}

impl PackedBoard {
    /// The length with a piece on every square. With up to 32 pieces it is at most 32.
    pub const MAX_LEN: usize = packed_len(64);
}

impl Deref for PackedBoard {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len.into()]
    }
}

impl AsRef<[u8]> for PackedBoard {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for PackedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PackedBoard({:02x?})", &**self)
    }
}

/// Packs a position into 16 bytes and half a byte a piece.
///
/// Everything is kept, the counters and the [`double_step`](Board::double_step) included. So two
/// boards that are `==` pack differently if only one follows a double step that cannot be captured;
/// to find a position in a database, index it by [`position_hash`](Board::position_hash).
#[must_use]
pub fn pack_board(board: &Board) -> PackedBoard {
    let setup = board.to_setup();
    let mut bytes = [0; PackedBoard::MAX_LEN];
    let double_step = setup.en_passant.map(|square| square.file().index() as u8);
    bytes[0] = FORMAT;
    bytes[STATE_OFFSET] = double_step.map_or(0, |file| DOUBLE_STEP | file)
        | (BLACK_TO_MOVE * u8::from(setup.turn == Color::Black));
    bytes[2..4].copy_from_slice(&setup.halfmove_clock.to_be_bytes());
    bytes[4..6].copy_from_slice(&setup.fullmove_number.to_be_bytes());
    bytes[6..HEADER_LEN].copy_from_slice(&board.occupied().bits().to_be_bytes());
    for (index, square) in board.occupied().into_iter().enumerate() {
        // The earlier of two pieces takes the high half of their byte.
        bytes[HEADER_LEN + index / 2] |= man_code(&setup, square) << (4 * (1 - index % 2));
    }
    let len = packed_len(board.occupied().len());
    let (body, checksum) = bytes[..len].split_at_mut(len - Checksum::LEN);
    checksum.copy_from_slice(&Checksum::START.with(body).to_bytes());
    let len = len as u8;
    PackedBoard { bytes, len }
}

fn man_code(setup: &Setup, square: Square) -> u8 {
    let kind = if setup.castling.rooks().contains(square) {
        CASTLING_ROOK
    } else {
        setup.placement.kind_on(square).index()
    };
    (kind + BLACK * usize::from(setup.placement.color(Color::Black).contains(square))) as u8
}

/// The position that [`pack_board`] made these bytes of.
///
/// # Errors
///
/// Says how the bytes are damaged. Only what `pack_board` can write is accepted.
pub fn unpack_board(bytes: &[u8]) -> Result<Board, UnpackError> {
    check_format(bytes, FORMAT)?;
    let header: &[u8; HEADER_LEN] = bytes
        .first_chunk()
        .ok_or(UnpackError::Truncated { len: bytes.len() })?;
    let [_, state, a, b, c, d, occupied @ ..] = *header;
    let occupied = Bitboard::new(u64::from_be_bytes(occupied));
    check_len(bytes, packed_len(occupied.len()))?;
    let (body, checksum) = bytes.split_at(bytes.len() - Checksum::LEN);
    if checksum != Checksum::START.with(body).to_bytes() {
        return Err(UnpackError::WrongChecksum);
    }

    let (turn, en_passant) = read_state(state).ok_or(invalid(STATE_OFFSET))?;
    let (pieces, castling, key) = read_pieces(occupied, &body[HEADER_LEN..])?;
    let setup = Setup {
        placement: pieces,
        turn,
        castling,
        en_passant,
        halfmove_clock: u16::from_be_bytes([a, b]),
        fullmove_number: u16::from_be_bytes([c, d]),
        ..Setup::EMPTY
    };
    if setup.fullmove_number == 0 {
        return Err(invalid(FULLMOVE_OFFSET));
    }
    let claims_hold = setup.castling == setup.possible_castling_rights()
        && en_passant.is_none_or(|square| setup.could_have_skipped(square));
    let board = if claims_hold {
        setup.board_with_key(key)
    } else {
        Board::try_from(setup)
    };
    board.map_err(UnpackError::Unplayable)
}

const fn invalid(offset: usize) -> UnpackError {
    UnpackError::InvalidByte { offset }
}

fn read_state(state: u8) -> Option<(Color, Option<Square>)> {
    let turn = Color::wrapping((state & BLACK_TO_MOVE != 0).into());
    let file = File::wrapping(state.into());
    let skipped = Square::new(file, Rank::Sixth.relative_to(turn));
    match state & !BLACK_TO_MOVE {
        0 => Some((turn, None)),
        step if step & !FILE_BITS == DOUBLE_STEP => Some((turn, Some(skipped))),
        _ => None,
    }
}

/// The pieces, their castling rights and their hash.
fn read_pieces(
    occupied: Bitboard,
    codes: &[u8],
) -> Result<(Placement, CastlingRights, u64), UnpackError> {
    let (mut by_code, mut key, mut squares) = ([Bitboard::EMPTY; 16], 0, occupied);
    for &byte in codes {
        for code in [byte / 16, byte % 16].map(usize::from) {
            let Some(square) = squares.first() else { break };
            by_code[code] |= square;
            key ^= PIECE_KEYS[KEY_ROWS[code] % 16][square.index()];
            squares = squares.without_first();
        }
    }
    let both = |kind: usize| by_code[kind] | by_code[BLACK + kind];
    let meaningless = both(NO_KIND) | (both(CASTLING_ROOK) - Bitboard::END_RANKS);
    if let Some(square) = meaningless.first() {
        let index = occupied.into_iter().take_while(|&at| at < square).count();
        return Err(invalid(HEADER_LEN + index / 2));
    }
    if codes
        .get(occupied.len() / 2)
        .is_some_and(|byte| byte % 16 != 0)
    {
        return Err(invalid(HEADER_LEN + occupied.len() / 2));
    }

    let white = by_code[..BLACK]
        .iter()
        .fold(Bitboard::EMPTY, |all, &pieces| all | pieces);
    let mut pieces = Placement {
        kinds: core::array::from_fn(both),
        colors: [white, occupied - white],
    };
    pieces.kinds[PieceKind::Rook.index()] |= both(CASTLING_ROOK);
    Ok((pieces, CastlingRights::from_rooks(both(CASTLING_ROOK)), key))
}
