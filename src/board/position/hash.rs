//! A board's hashes. The values are a stored format: `docs/formats.md` specifies them.

use super::{
    board::Board,
    keys::{CASTLING_FACTOR, FIRST_EN_PASSANT_KEY, key, mix},
};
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
    ///     board.play(board.parse_san(san)?)?;
    /// }
    /// assert_eq!(board.position_hash(), start);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    #[inline]
    #[must_use]
    pub const fn pawn_hash(&self) -> u64 {
        let white = self.pieces(Color::White, PieceKind::Pawn).bits();
        let black = self.pieces(Color::Black, PieceKind::Pawn).bits();
        mix(mix(white ^ key(0)) ^ black)
    }
}
