//! From a setup to a playable board.

use core::fmt;

use crate::{
    board::{Board, Setup, legality::SquareList},
    types::{Bitboard, CastlingRights, CastlingSide, Color, PieceKind, Rank, Square},
};

/// Why a [`Setup`] is not a playable [`Board`], or no position of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// A side has no king.
    MissingKing {
        /// That side.
        color: Color,
    },
    /// A side has several kings.
    SeveralKings {
        /// That side.
        color: Color,
        /// Where they stand.
        kings: Bitboard,
    },
    /// A pawn stands on the first or the eighth rank.
    PawnOnEndRank {
        /// Where it stands.
        square: Square,
    },
    /// The side to move could take the other king.
    WaitingSideInCheck {
        /// The attacked king.
        king: Square,
        /// The pieces that attack it.
        attackers: Bitboard,
    },
    /// A castling right lacks its rook, or its king on the back rank, or shares its side of the king with another.
    ImpossibleCastlingRight {
        /// The square that the right names.
        rook: Square,
    },
    /// No pawn can have skipped the en passant square on the last move.
    ImpossibleEnPassant {
        /// That square.
        square: Square,
    },
    /// It has pockets or promoted marks, and the game is not crazyhouse.
    NeedsCrazyhouse,
    /// It counts checks, and the game is not three-check.
    NeedsThreeCheck,
    /// In crazyhouse, the board and the pockets hold too many pieces.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    TooManyPieces {
        /// The most that they may hold.
        limit: usize,
    },
    /// In three-check, both sides have given their third check.
    #[cfg(feature = "variant")]
    ChecksExhausted,
    /// In horde, White has a king.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    KingInHorde {
        /// Where it stands.
        square: Square,
    },
    /// In racing kings, the side to move is in check.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    CheckInRace {
        /// The attacked king.
        king: Square,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MissingKing { color } => write!(f, "{color} has no king"),
            Self::SeveralKings { color, kings } => write!(
                f,
                "{color} has more than one king, on {}",
                SquareList(kings)
            ),
            Self::PawnOnEndRank { square } => write!(f, "a pawn cannot stand on {square}"),
            Self::WaitingSideInCheck { king, attackers } => write!(
                f,
                "the king on {king} is attacked from {} although its side is not to move",
                SquareList(attackers)
            ),
            Self::ImpossibleCastlingRight { rook } => {
                write!(f, "no rook on {rook} can hold a castling right")
            }
            Self::ImpossibleEnPassant { square } => {
                write!(f, "no pawn can just have skipped {square}")
            }
            Self::NeedsCrazyhouse => write!(
                f,
                "pockets and promoted marks belong to the variant crazyhouse"
            ),
            Self::NeedsThreeCheck => write!(f, "check counters belong to the variant three-check"),
            #[cfg(feature = "variant")]
            Self::TooManyPieces { limit } => {
                write!(f, "the board and the pockets hold more than {limit} pieces")
            }
            #[cfg(feature = "variant")]
            Self::ChecksExhausted => write!(f, "both sides cannot have given a third check"),
            #[cfg(feature = "variant")]
            Self::KingInHorde { square } => write!(
                f,
                "the horde has no king, but a white one stands on {square}"
            ),
            #[cfg(feature = "variant")]
            Self::CheckInRace { king } => write!(
                f,
                "the king on {king} is in check, which racing kings forbids"
            ),
        }
    }
}

impl core::error::Error for SetupError {}

impl TryFrom<Setup> for Board {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check_no_extras()?;
        setup.check_pieces()?;
        setup.check_rights()?;
        Ok(Self::from_valid(&setup, setup.placement.key()))
    }
}

impl Setup {
    pub(crate) const fn check_no_extras(&self) -> Result<(), SetupError> {
        if self.extras.is_crazyhouse() {
            Err(SetupError::NeedsCrazyhouse)
        } else if self.extras.checks.is_some() {
            Err(SetupError::NeedsThreeCheck)
        } else {
            Ok(())
        }
    }

    /// Checks the castling rights and the en passant square against the pieces.
    pub(crate) fn check_rights(&self) -> Result<(), SetupError> {
        if let Some(rook) = (self.castling - self.possible_castling_rights())
            .rooks()
            .first()
        {
            return Err(SetupError::ImpossibleCastlingRight { rook });
        }
        match self.en_passant {
            Some(square) if !self.could_have_skipped(square) => {
                Err(SetupError::ImpossibleEnPassant { square })
            }
            _ => Ok(()),
        }
    }

    /// For a reader that has checked the rights, the en passant square and the extras, and hashed the pieces.
    #[inline(always)]
    pub(crate) fn board_with_key(&self, pieces_key: u64) -> Result<Board, SetupError> {
        self.check_pieces()?;
        Ok(Board::from_valid(self, pieces_key))
    }

    #[inline(always)]
    fn check_pieces(&self) -> Result<(), SetupError> {
        for color in Color::ALL {
            let kings = self.pieces(color, PieceKind::King);
            if kings.is_empty() {
                return Err(SetupError::MissingKing { color });
            }
            if kings.has_many() {
                return Err(SetupError::SeveralKings { color, kings });
            }
        }
        if let Some(square) = (self.placement.kind(PieceKind::Pawn) & Bitboard::END_RANKS).first() {
            return Err(SetupError::PawnOnEndRank { square });
        }
        let king = self.pieces(!self.turn, PieceKind::King).first_or_a1();
        let attackers = self.placement.attackers(king, self.turn, self.occupied());
        if attackers.is_empty() {
            Ok(())
        } else {
            Err(SetupError::WaitingSideInCheck { king, attackers })
        }
    }

    /// `color`'s king, if it has just one and that stands on its back rank.
    #[inline]
    pub(crate) fn king_at_home(&self, color: Color) -> Option<Square> {
        self.pieces(color, PieceKind::King)
            .single()
            .filter(|king| king.rank() == color.back_rank())
    }

    /// The claimed rights that the pieces can hold: a rook's, alone on its side of a king on the back rank.
    pub(crate) fn possible_castling_rights(&self) -> CastlingRights {
        let mut possible = Bitboard::EMPTY;
        for color in Color::ALL {
            let Some(king) = self.king_at_home(color) else {
                continue;
            };
            for side in CastlingSide::ALL {
                let rooks =
                    self.castling.rooks() & self.pieces(color, PieceKind::Rook) & side.wing(king);
                possible |= rooks.when(!rooks.has_many());
            }
        }
        CastlingRights::from_rooks(possible)
    }

    /// Whether a pawn of the side that just moved can have passed over `square`.
    #[inline(always)]
    pub(crate) fn could_have_skipped(&self, square: Square) -> bool {
        let (mover, skipped) = (!self.turn, square.bitboard());
        square.rank() == Rank::Third.relative_to(mover)
            && self
                .pieces(mover, PieceKind::Pawn)
                .intersects(skipped.forward(mover))
            && !self
                .occupied()
                .intersects(skipped | skipped.forward(self.turn))
    }
}
