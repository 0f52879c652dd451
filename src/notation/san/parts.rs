//! What a [`San`] says of its move, with no board at hand.

use super::{San, value::Body};
use crate::types::{CastlingSide, PieceKind, Square};

impl San {
    /// The kind of piece that moves: the king in castling, and unknown in coordinate notation such as `g1f3`.
    ///
    /// ```
    /// use skaki::{PieceKind, San, Square};
    ///
    /// let san: San = "exd8=N+".parse()?;
    /// assert_eq!(san.piece_kind(), Some(PieceKind::Pawn));
    /// assert_eq!((san.target(), san.promotion()), (Some(Square::D8), Some(PieceKind::Knight)));
    /// assert_eq!(san.castling_side(), None);
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    #[doc(alias = "role")]
    #[must_use]
    pub fn piece_kind(&self) -> Option<PieceKind> {
        match self.body() {
            Body::Castling(_) => Some(PieceKind::King),
            Body::Normal(parts) => parts.kind.or(parts.promotion.map(|_| PieceKind::Pawn)),
        }
    }

    /// The square that the piece goes to. Castling names none.
    #[must_use]
    pub fn target(&self) -> Option<Square> {
        match self.body() {
            Body::Castling(_) => None,
            Body::Normal(parts) => Some(parts.to),
        }
    }

    /// What the pawn becomes.
    #[must_use]
    pub fn promotion(&self) -> Option<PieceKind> {
        match self.body() {
            Body::Normal(parts) => parts.promotion,
            _ => None,
        }
    }

    /// Which way the king castles, if this is `O-O` or `O-O-O`.
    #[must_use]
    pub fn castling_side(&self) -> Option<CastlingSide> {
        match self.body() {
            Body::Castling(side) => Some(side),
            _ => None,
        }
    }
}
