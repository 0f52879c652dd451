use core::fmt;

use crate::types::{self, CastlingSide, MoveTag, PieceKind, Square};

/// A move in some [`Position`](super::Position), in 16 bits: a move of standard chess, a drop, or a
/// promotion to king. It prints in UCI form, such as `e2e4`, `N@f3` or `e7e8k`.
///
/// To send or store one, keep that text, and read it with [`parse_uci`](super::Position::parse_uci).
///
/// ```
/// use skaki::{PieceKind, Square, variant::{Position, Variant}};
///
/// let position = Position::from_fen(Variant::Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w - - 0 1")?;
/// let mv = position.parse_san("@e4")?;
/// assert_eq!((mv.piece_kind(), mv.from(), mv.to()), (PieceKind::Pawn, None, Square::E4));
/// assert_eq!(mv.to_string(), "P@e4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(
    /// A drop is a plain move from its square to the same square, and a promotion to king has the
    /// tag after the queen's. Neither may leave this module as a standard move.
    pub(super) types::Move,
);

impl Move {
    #[inline]
    pub(crate) const fn drop(kind: PieceKind, to: Square) -> Self {
        Self::new(MoveTag::plain(kind), to, to)
    }

    #[inline]
    pub(crate) const fn new(tag: MoveTag, from: Square, target: Square) -> Self {
        Self(types::Move::new(tag, from, target))
    }

    /// The square that the piece leaves; in castling, the king's. A drop has none.
    #[inline]
    #[must_use]
    pub const fn from(self) -> Option<Square> {
        if self.is_drop() {
            None
        } else {
            Some(self.0.from())
        }
    }

    /// The square where the piece lands; in castling, the king's.
    #[inline]
    #[must_use]
    pub const fn to(self) -> Square {
        self.0.to()
    }

    /// The kind of piece that moves or is dropped: a pawn in a promotion, the king in castling.
    #[inline]
    #[must_use]
    pub const fn piece_kind(self) -> PieceKind {
        self.0.piece_kind()
    }

    /// What the pawn becomes, if this is a promotion. In antichess that may be a king.
    #[inline]
    #[must_use]
    pub const fn promotion(self) -> Option<PieceKind> {
        self.0.promotion()
    }

    /// Whether the piece comes from a pocket.
    #[inline]
    #[must_use]
    pub const fn is_drop(self) -> bool {
        self.0.from().index() == self.0.target().index()
    }

    /// Whether this is a capture en passant.
    #[inline]
    #[must_use]
    pub const fn is_en_passant(self) -> bool {
        self.0.is_en_passant()
    }

    /// Whether this is castling.
    #[inline]
    #[must_use]
    pub const fn is_castling(self) -> bool {
        self.0.is_castling()
    }

    /// The square that the rook leaves, if this is castling.
    #[inline]
    #[must_use]
    pub const fn castling_rook(self) -> Option<Square> {
        self.0.castling_rook()
    }

    /// Which way the king castles, if it does.
    #[inline]
    #[must_use]
    pub const fn castling_side(self) -> Option<CastlingSide> {
        self.0.castling_side()
    }

    /// The same move as standard chess has it; `None` for a drop or a promotion to king.
    #[inline]
    #[must_use]
    pub const fn to_standard(self) -> Option<types::Move> {
        if self.is_drop() || matches!(self.promotion(), Some(PieceKind::King)) {
            None
        } else {
            Some(self.0)
        }
    }
}

impl From<types::Move> for Move {
    #[inline]
    fn from(mv: types::Move) -> Self {
        Self(mv)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_uci().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({} {self})", self.piece_kind())
    }
}
