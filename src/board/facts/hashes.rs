//! Hashes that are computed when asked for. They are stored formats: `docs/formats.md` specifies them.

use crate::{
    board::{
        Board,
        position::{hash_constant, mix},
    },
    types::{Color, PieceKind},
};

// The constants follow those of the position hash.
const MATERIAL_KEY: u64 = hash_constant(778);
const FIRST_NON_PAWN_KEY: usize = 779;
const WIDE_KEY: u64 = hash_constant(791);

/// A side has at most 62 pieces beside its king.
const COUNT_BITS: u32 = 6;

impl Board {
    /// A hash of how many pieces of each kind each side has, wherever they stand. No two sets of
    /// material share one.
    ///
    /// Like all of a board's hashes, it is the same on every machine and in every release.
    ///
    /// ```
    /// use skaki::{Board, Color};
    ///
    /// let (start, mut board) = (Board::default(), Board::default());
    /// board.play(board.parse_san("Nf3")?)?;
    /// assert_eq!(board.material_hash(), start.material_hash());
    /// assert_eq!(board.non_pawn_hash(Color::Black), start.non_pawn_hash(Color::Black));
    /// assert_ne!(board.non_pawn_hash(Color::White), start.non_pawn_hash(Color::White));
    /// assert_eq!(board.position_hash128() as u64, board.position_hash());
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
    #[doc(alias = "non_pawn_key")]
    #[inline]
    #[must_use]
    pub fn non_pawn_hash(&self, color: Color) -> u64 {
        const KEYS: [[u64; 6]; 2] = {
            let mut keys = [[0; 6]; 2];
            let mut index = 0;
            while index < 12 {
                keys[index / 6][index % 6] = hash_constant(FIRST_NON_PAWN_KEY + index);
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
