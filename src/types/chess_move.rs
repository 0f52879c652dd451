use core::{fmt, num::NonZeroU16};

use super::{CastlingSide, File, PieceKind, Square};

/// A move in some position, in 16 bits.
///
/// Moves come from a [`Board`](crate::Board): from its move lists, or from squares or text resolved
/// against it. They print in UCI form.
///
/// ```
/// use skaki::{Board, CastlingSide, Square};
///
/// let board: Board = "4k3/8/8/8/8/8/8/4K2R w K - 0 1".parse()?;
/// let mv = board.parse_san("O-O")?;
/// assert_eq!((mv.from(), mv.to()), (Square::E1, Square::G1));
/// assert_eq!(mv.castling_side(), Some(CastlingSide::Kingside));
/// assert_eq!(mv.castling_rook(), Some(Square::H1));
/// assert_eq!(mv.to_string(), "e1g1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(pub(crate) NonZeroU16);

/// The top four bits of a move, which are never zero: which piece moves, or which special move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveTag(u16);

impl MoveTag {
    /// The tag's place within a move's bits.
    pub(crate) const SHIFT: u32 = 12;
    pub(crate) const EN_PASSANT: Self = Self(7);
    pub(crate) const CASTLING: Self = Self(8);
    /// Promotion tags are this plus the new piece's index, and so follow `CASTLING`.
    const PROMOTION_BASE: u16 = 8;
    const LAST: Self = Self::promotion(PieceKind::Queen);

    #[inline]
    pub(crate) const fn plain(kind: PieceKind) -> Self {
        Self(kind as u16 + 1)
    }

    /// `kind` is one of [`PieceKind::PROMOTIONS`].
    #[inline]
    pub(crate) const fn promotion(kind: PieceKind) -> Self {
        Self(Self::PROMOTION_BASE + kind as u16)
    }

    /// The tag in its place within a move's bits.
    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0 << Self::SHIFT
    }
}

impl Move {
    /// The origin's place within a move's bits; the target takes the lowest six.
    pub(crate) const ORIGIN_SHIFT: u32 = 6;

    /// `target` is the destination, except in castling, where it is the rook's square.
    #[inline]
    pub(crate) const fn new(tag: MoveTag, from: Square, target: Square) -> Self {
        let bits = tag.bits() | (from as u16) << Self::ORIGIN_SHIFT | target as u16;
        match NonZeroU16::new(bits) {
            Some(bits) => Self(bits),
            None => Self(NonZeroU16::MAX),
        }
    }

    /// Any bits with a known tag, legal or not.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Option<Self> {
        match (bits >> MoveTag::SHIFT, NonZeroU16::new(bits)) {
            (tag, Some(bits)) if tag != 0 && tag <= MoveTag::LAST.0 => Some(Self(bits)),
            _ => None,
        }
    }

    /// The move as a number that is never zero, for hash tables.
    /// [`Board::move_from_u16`](crate::Board::move_from_u16) checks it on the way back.
    ///
    /// The numbering may change between releases: keep it in memory, not in files.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::START.parse_san("Nf3")?;
    /// assert_eq!(Board::START.move_from_u16(mv.to_u16()), Some(mv));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_u16(self) -> u16 {
        self.0.get()
    }

    /// The square that the piece leaves; in castling, the king's.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::START.parse_san("Nf3")?;
    /// assert_eq!(mv.from(), Square::G1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn from(self) -> Square {
        Square::wrapping((self.to_u16() >> Self::ORIGIN_SHIFT) as usize)
    }

    /// The square where the piece lands; in castling, the king's.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")?.parse_san("O-O-O")?;
    /// assert_eq!(mv.to(), Square::C1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn to(self) -> Square {
        match self.castling_side() {
            None => self.target(),
            Some(CastlingSide::Kingside) => Square::new(File::G, self.from().rank()),
            Some(CastlingSide::Queenside) => Square::new(File::C, self.from().rank()),
        }
    }

    /// The kind of piece that moves: a pawn in a promotion, the king in castling.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::START.parse_san("Nf3")?;
    /// assert_eq!(mv.piece_kind(), PieceKind::Knight);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn piece_kind(self) -> PieceKind {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
        // A table, because the compiler turns arithmetic on the kind into a mispredicted jump.
        const BY_TAG: [PieceKind; 16] = [
            Pawn, Pawn, Knight, Bishop, Rook, Queen, King, Pawn, King, Pawn, Pawn, Pawn, Pawn,
            Pawn, Pawn, Pawn,
        ];
        BY_TAG[self.tag().0 as usize % 16]
    }

    /// What the pawn becomes, if this is a promotion.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::from_fen("8/P7/8/8/8/8/7k/K7 w - - 0 1")?.parse_san("a8=N")?;
    /// assert_eq!(mv.promotion(), Some(PieceKind::Knight));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn promotion(self) -> Option<PieceKind> {
        match self.tag().0.saturating_sub(MoveTag::PROMOTION_BASE) {
            0 => None,
            index => PieceKind::from_index(index as usize),
        }
    }

    /// Whether this is a capture en passant.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")?.parse_san("exd6")?;
    /// assert!(mv.is_en_passant());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_en_passant(self) -> bool {
        self.tag().0 == MoveTag::EN_PASSANT.0
    }

    /// Whether this is castling.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")?.parse_san("O-O")?;
    /// assert!(mv.is_castling());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_castling(self) -> bool {
        self.tag().0 == MoveTag::CASTLING.0
    }

    /// Which way the king castles, if it does.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")?.parse_san("O-O-O")?;
    /// assert_eq!(mv.castling_side(), Some(CastlingSide::Queenside));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn castling_side(self) -> Option<CastlingSide> {
        if self.is_castling() {
            Some(CastlingSide::of(self.from(), self.target()))
        } else {
            None
        }
    }

    /// The square that the rook leaves, if this is castling.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")?.parse_san("O-O-O")?;
    /// assert_eq!(mv.castling_rook(), Some(Square::A1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn castling_rook(self) -> Option<Square> {
        if self.is_castling() {
            Some(self.target())
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn tag(self) -> MoveTag {
        MoveTag(self.to_u16() >> MoveTag::SHIFT)
    }

    /// The destination, or the rook's square in castling.
    #[inline]
    pub(crate) const fn target(self) -> Square {
        Square::wrapping(self.to_u16() as usize)
    }

    /// Whether this is anything but castling, a promotion or en passant.
    #[inline]
    pub(crate) const fn is_plain(self) -> bool {
        self.to_u16() < MoveTag::EN_PASSANT.bits()
    }

    /// The square that follows the origin in UCI: only standard castling names the king's destination.
    #[inline]
    pub(crate) fn uci_target(self) -> Square {
        if CastlingSide::is_standard(self.from(), self.target()) {
            self.to()
        } else {
            self.target()
        }
    }
}

/// Writes UCI: `e2e4`, `e7e8q`, `e1g1` for standard castling, and king-takes-rook for any other.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_uci(f, self.from(), self.uci_target(), self.promotion())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({} {self})", self.piece_kind())
    }
}

pub(crate) fn write_uci(
    f: &mut fmt::Formatter<'_>,
    from: Square,
    to: Square,
    promotion: Option<PieceKind>,
) -> fmt::Result {
    let ([a, b], [c, d]) = (from.to_ascii(), to.to_ascii());
    let letter = promotion.map_or(0, |kind| kind.to_char().to_ascii_lowercase() as u8);
    let text = &[a, b, c, d, letter][..4 + usize::from(promotion.is_some())];
    f.pad(str::from_utf8(text).map_err(|_| fmt::Error)?)
}
