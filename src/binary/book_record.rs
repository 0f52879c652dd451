//! The 16 bytes of one entry in a Polyglot book: key, move, weight and learn, each big-endian.

use crate::{
    notation::UciMove,
    types::{PieceKind, Square},
};

pub(super) const RECORD_LEN: usize = 16;
pub(super) type Record = [u8; RECORD_LEN];

const KEY_SHIFT: u32 = 64;
const MOVE_SHIFT: u32 = 48;
const WEIGHT_SHIFT: u32 = 32;
// Within the move, whose lowest bits are the target.
const ORIGIN_SHIFT: u32 = 6;
const PROMOTION_SHIFT: u32 = 12;

pub(super) const fn key(record: &Record) -> u64 {
    (u128::from_be_bytes(*record) >> KEY_SHIFT) as u64
}

const fn move_code(record: &Record) -> usize {
    (u128::from_be_bytes(*record) >> MOVE_SHIFT) as u16 as usize
}

/// The format says to pass over the move a1a1.
pub(super) const fn is_ignored(record: &Record) -> bool {
    move_code(record) == 0
}

/// An entry as a [`Book`](super::Book) stores it, apart from any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BookRecord {
    pub(super) key: u64,
    pub(super) mv: UciMove,
    pub(super) weight: u16,
    pub(super) learn: u32,
}

impl BookRecord {
    /// `None` if the move promotes to a kind of piece that chess does not have.
    pub(super) fn from_bytes(record: &Record) -> Option<Self> {
        let (bits, code) = (u128::from_be_bytes(*record), move_code(record));
        let promotion = match code >> PROMOTION_SHIFT {
            0 => None,
            kind @ 1..=4 => PieceKind::from_index(kind),
            _ => return None,
        };
        let (from, to) = (
            Square::wrapping(code >> ORIGIN_SHIFT),
            Square::wrapping(code),
        );
        Some(Self {
            key: key(record),
            mv: UciMove::new(from, to, promotion),
            weight: (bits >> WEIGHT_SHIFT) as u16,
            learn: bits as u32,
        })
    }

    #[cfg(feature = "alloc")]
    pub(super) fn to_bytes(self) -> Record {
        let code = self.mv.promotion().map_or(0, |kind| kind as u128) << PROMOTION_SHIFT
            | self.mv.origin().map_or(0, |from| from as u128) << ORIGIN_SHIFT
            | self.mv.target() as u128;
        let bits = u128::from(self.key) << KEY_SHIFT
            | code << MOVE_SHIFT
            | u128::from(self.weight) << WEIGHT_SHIFT
            | u128::from(self.learn);
        bits.to_be_bytes()
    }

    /// The position's [Polyglot key](crate::Board::polyglot_key).
    #[must_use]
    pub const fn key(self) -> u64 {
        self.key
    }

    /// The move. The format writes castling as the king taking its rook.
    #[must_use]
    pub const fn mv(self) -> UciMove {
        self.mv
    }

    /// How often to choose the move, relative to the key's other records. Zero means never.
    #[must_use]
    pub const fn weight(self) -> u16 {
        self.weight
    }

    /// A field that the format leaves to programs that learn; usually zero.
    #[must_use]
    pub const fn learn(self) -> u32 {
        self.learn
    }
}
