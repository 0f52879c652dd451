//! A board's hashes and their Zobrist keys. The values are a stored format: `docs/formats.md` specifies them.

use super::{Board, placement::Placement};
use crate::types::{Color, PieceKind, Square};

impl Board {
    /// A 64-bit Zobrist hash of the position, kept up to date by every move.
    ///
    /// Boards that are the [`same_position`](Self::same_position) have the same hash. It is the same
    /// on every machine and in every release, so it may be stored. It is not the Polyglot key.
    ///
    /// ```
    /// let mut board = skaki::Board::default();
    /// let start = board.position_hash();
    /// for san in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     board.play_san(san)?;
    /// }
    /// assert_eq!(board.position_hash(), start);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("zobrist_hash", "transposition_key"))]
    #[inline]
    #[must_use]
    pub fn position_hash(&self) -> u64 {
        self.hash_given(self.en_passant())
    }

    #[inline(always)]
    pub(super) fn hash_given(&self, en_passant: Option<Square>) -> u64 {
        // Rights and en passant join here, which spares every move the work of updating them.
        let castling = u64::from(self.castling_rights().bits()).wrapping_mul(CASTLING_FACTOR);
        let en_passant =
            en_passant.map_or(
                0,
                |square| key(FIRST_EN_PASSANT_KEY + square.file().index()),
            );
        self.key ^ castling ^ en_passant
    }

    /// A 64-bit hash of both sides' pawns alone, for an engine's pawn-structure cache.
    ///
    /// Like [`position_hash`](Self::position_hash), it may be stored.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// board.play_san("Nf3")?;
    /// assert_eq!(board.pawn_hash(), Board::START.pawn_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn pawn_hash(&self) -> u64 {
        let white = self.pieces(Color::White, PieceKind::Pawn).bits();
        let black = self.pieces(Color::Black, PieceKind::Pawn).bits();
        mix(mix(white ^ key(0)) ^ black)
    }
}

/// Output number `index`, from zero, of the SplitMix64 generator seeded with "skaki" in ASCII.
pub(super) const fn key(index: usize) -> u64 {
    const SEED: u64 = 0x73_6b_61_6b_69;
    mix(SEED.wrapping_add((index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// SplitMix64's output function.
#[inline]
pub(crate) const fn mix(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// By [`key_row`] and square. The rows that are no piece's hold zeros.
pub(crate) static PIECE_KEYS: [[u64; 64]; 16] = {
    let mut table = [[0; 64]; 16];
    let mut index = 0;
    while index < 12 * 64 {
        let (piece, square) = (index / 64, index % 64);
        table[key_row(Color::wrapping(piece / 6), PieceKind::wrapping(piece))][square] = key(index);
        index += 1;
    }
    table
};
pub(super) const BLACK_TO_MOVE: u64 = key(768);
/// Odd, so that no two sets of rights give the same product.
pub(super) const CASTLING_FACTOR: u64 = key(769) | 1;
pub(super) const FIRST_EN_PASSANT_KEY: usize = 770;

#[inline]
pub(crate) const fn key_row(color: Color, kind: PieceKind) -> usize {
    8 * color.index() + kind.index()
}

#[inline]
pub(super) const fn piece_key(color: Color, kind: PieceKind, square: Square) -> u64 {
    PIECE_KEYS[key_row(color, kind)][square.index()]
}

impl Placement {
    /// The pieces' share of the hash, from scratch.
    pub(crate) const fn key(&self) -> u64 {
        let mut key = 0;
        let mut piece = 0;
        while piece < 12 {
            let (color, kind) = (Color::wrapping(piece / 6), PieceKind::wrapping(piece));
            let mut pieces = self.pieces(color, kind);
            while let Some(square) = pieces.first() {
                key ^= piece_key(color, kind, square);
                pieces = pieces.without_first();
            }
            piece += 1;
        }
        key
    }
}

// The constants follow those of the position hash.
const MATERIAL_KEY: u64 = key(778);
const FIRST_NON_PAWN_KEY: usize = 779;
const WIDE_KEY: u64 = key(791);

/// A side has at most 62 pieces beside its king.
const COUNT_BITS: u32 = 6;

impl Board {
    /// A hash of how many pieces of each kind each side has, wherever they stand. No two sets of
    /// material share one.
    ///
    /// Like all of a board's hashes, it is the same on every machine and in every release.
    ///
    /// ```
    /// use skaki::Board;
    ///
    /// let (start, mut board) = (Board::default(), Board::default());
    /// board.play_san("Nf3")?;
    /// assert_eq!(board.material_hash(), start.material_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "material_key")]
    #[inline]
    #[must_use]
    pub fn material_hash(&self) -> u64 {
        let mut counts = 0;
        for color in Color::ALL {
            for &kind in &PieceKind::ALL[..PieceKind::King.index()] {
                counts = counts << COUNT_BITS | self.pieces(color, kind).len() as u64;
            }
        }
        mix(counts ^ MATERIAL_KEY)
    }

    /// A hash of where the pieces of `color` stand, its king included and its pawns left out, for an
    /// engine's correction history. The exclusive or of both colours' covers both.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// board.play_san("e4")?;
    /// assert_eq!(board.non_pawn_hash(Color::White), Board::START.non_pawn_hash(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "non_pawn_key")]
    #[inline]
    #[must_use]
    pub fn non_pawn_hash(&self, color: Color) -> u64 {
        const KEYS: [[u64; 6]; 2] = {
            let mut keys = [[0; 6]; 2];
            let mut index = 0;
            while index < 12 {
                keys[index / 6][index % 6] = key(FIRST_NON_PAWN_KEY + index);
                index += 1;
            }
            keys
        };
        let term = |&kind: &PieceKind| {
            mix(self.pieces(color, kind).bits() ^ KEYS[color.index()][kind.index()])
        };
        let kinds = &PieceKind::ALL[PieceKind::Knight.index()..];
        kinds.iter().map(term).fold(0, |hash, term| hash ^ term)
    }

    /// A 128-bit hash of the position, for databases so large that 64 bits would collide. Its low half
    /// is the [`position_hash`](Self::position_hash), and it tells the same positions apart.
    ///
    /// It is no defence against positions that are made to collide.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.position_hash128() as u64, Board::START.position_hash());
    /// ```
    #[doc(alias = "Zobrist128")]
    #[must_use]
    pub fn position_hash128(&self) -> u128 {
        let en_passant = self.en_passant().map_or(0, |square| square as u64);
        let state = u64::from(self.castling_rights().bits())
            | en_passant << 16
            | (self.turn() as u64) << 24;
        let sets = PieceKind::ALL.map(|kind| self.by_kind(kind).bits());
        let words = sets
            .into_iter()
            .chain([self.by_color(Color::White).bits(), state]);
        let high = words.fold(WIDE_KEY, |hash, word| mix(hash ^ word));
        u128::from(high) << 64 | u128::from(self.position_hash())
    }
}
