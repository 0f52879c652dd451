use core::fmt;

use crate::types::{Bitboard, CastlingSide, Color, Move, Piece, PieceKind, Square};

/// Why a move cannot be played, with the squares involved. It prints as a plain English sentence.
///
/// ```
/// use skaki::{Board, IllegalMove, Square};
///
/// let reason = Board::default().find_move(Square::F1, Square::C4, None).unwrap_err();
/// assert!(matches!(reason, IllegalMove::Blocked { blocker: Square::E2, .. }));
/// assert_eq!(reason.to_string(), "the bishop on f1 cannot reach c4: the white pawn on e2 is in the way");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The origin is empty.
    NoPiece {
        /// The origin.
        from: Square,
    },
    /// The piece on the origin is the opponent's.
    NotYourTurn {
        /// That piece.
        piece: Piece,
        /// The origin.
        from: Square,
    },
    /// The mover has no piece of the kind that the notation names, where it says.
    NoSuchPiece {
        /// The piece that is named.
        piece: Piece,
        /// Where it should be: a square, a file, a rank or the whole board.
        within: Bitboard,
    },
    /// Several pieces fit the notation, but none of them moves to the target from where it stands.
    OutOfReach {
        /// The piece that is named.
        piece: Piece,
        /// Where those pieces stand.
        pieces: Bitboard,
        /// The target.
        to: Square,
    },
    /// The piece does not move that way, even on an empty board.
    DoesNotMoveSo {
        /// The piece.
        piece: Piece,
        /// The origin.
        from: Square,
        /// The target.
        to: Square,
    },
    /// Another piece is in the way. For a pawn's step, it may stand on the target itself.
    Blocked {
        /// The piece that would move.
        piece: Piece,
        /// The origin.
        from: Square,
        /// The target.
        to: Square,
        /// The first piece in the way.
        by: Piece,
        /// Where that stands.
        blocker: Square,
    },
    /// One of the mover's own pieces stands on the target.
    OwnPieceOnTarget {
        /// That piece.
        piece: Piece,
        /// The target.
        to: Square,
    },
    /// A pawn would step diagonally onto an empty square.
    NothingToCapture {
        /// The origin.
        from: Square,
        /// The target.
        to: Square,
    },
    /// A pawn stands where it could be taken en passant, but that capture is not open.
    EnPassantUnavailable {
        /// The origin.
        from: Square,
        /// The target.
        to: Square,
    },
    /// A pawn would capture en passant in a game whose rules have no such capture.
    EnPassantNotInRules {
        /// The origin.
        from: Square,
        /// The target.
        to: Square,
    },
    /// Capturing en passant would uncover an attack on the king through the captured pawn's square.
    EnPassantExposesKing {
        /// The target.
        to: Square,
        /// The piece that would attack the king.
        by: Piece,
        /// Where that stands.
        attacker: Square,
    },
    /// The piece shields its king, and the move leaves the line.
    Pinned {
        /// The pinned piece.
        piece: Piece,
        /// The origin.
        from: Square,
        /// The piece that pins it.
        by: Piece,
        /// Where that stands.
        pinner: Square,
    },
    /// The king would step onto an attacked square.
    KingIntoCheck {
        /// The target.
        to: Square,
        /// The pieces that would attack it there.
        attackers: Bitboard,
    },
    /// The king is in check, and the move does not end that.
    KingLeftInCheck {
        /// Where the king stands.
        king: Square,
        /// The checkers that would remain.
        attackers: Bitboard,
    },
    /// A pawn reaches the last rank, and no new piece is named.
    PromotionMissing {
        /// The target.
        to: Square,
    },
    /// The new piece is a king or a pawn.
    PromotionToWrongKind {
        /// The kind that is named.
        kind: PieceKind,
    },
    /// A new piece is named, but the move is not a pawn's to the last rank.
    NotAPromotion {
        /// The origin.
        from: Square,
        /// The target.
        to: Square,
    },
    /// The king or the rook has moved, or the rook was taken.
    CastlingRightLost {
        /// The mover.
        color: Color,
        /// The side of the castling.
        side: CastlingSide,
    },
    /// The king would castle out of check.
    CastlingOutOfCheck {
        /// The checkers.
        attackers: Bitboard,
    },
    /// A piece stands on a square that the king or the rook must cross or land on.
    CastlingBlocked {
        /// That piece.
        by: Piece,
        /// Where it stands.
        blocker: Square,
    },
    /// The king would cross an attacked square.
    CastlingThroughCheck {
        /// That square.
        square: Square,
        /// The pieces that attack it.
        attackers: Bitboard,
    },
    /// The king would land on an attacked square.
    CastlingIntoCheck {
        /// The king's destination.
        to: Square,
        /// The pieces that would attack it there.
        attackers: Bitboard,
    },
    /// The [`Move`] was made for another position: here its squares mean a different move.
    FromAnotherPosition {
        /// That move.
        mv: Move,
    },
    /// The variant's own ending has come.
    #[cfg(feature = "variant")]
    VariantEnded,
    /// In antichess, the move captures nothing although another does.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    CaptureCompulsory {
        /// The pieces that can capture.
        capturers: Bitboard,
    },
    /// In atomic, the king would capture.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    KingCannotCapture {
        /// The target.
        to: Square,
    },
    /// In atomic, the capture is next to the mover's king.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    ExplodesOwnKing {
        /// The target.
        to: Square,
        /// Where the king stands.
        king: Square,
    },
    /// In atomic, the explosion would open a line to the mover's king.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    ExplosionExposesKing {
        /// The target.
        to: Square,
        /// The pieces that would give check.
        attackers: Bitboard,
    },
    /// In racing kings, the move would give check.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    GivesCheck {
        /// Where the other king stands.
        king: Square,
    },
    /// The variant has no castling.
    #[cfg(feature = "variant")]
    CastlingNotInRules,
    /// A piece would be dropped outside crazyhouse.
    DropNotInRules,
    /// The mover's pocket has no such piece.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    NotInPocket {
        /// The piece that is named.
        piece: Piece,
    },
    /// A drop's square is not empty.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    DropOnPiece {
        /// The piece that stands there.
        by: Piece,
        /// The target.
        to: Square,
    },
    /// A pawn would be dropped on the first or the eighth rank.
    #[cfg(feature = "variant")]
    #[non_exhaustive]
    PawnDropOnEndRank {
        /// The target.
        to: Square,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPiece { from } => write!(f, "there is no piece on {from}"),
            Self::NotYourTurn { piece, from } => write!(
                f,
                "the {} on {from} is {}, but {} is to move",
                piece.kind(),
                piece.color(),
                piece.color().opponent()
            ),
            Self::NoSuchPiece { piece, within } => write!(
                f,
                "{} has no {}{}",
                piece.color(),
                piece.kind(),
                Origin(within)
            ),
            Self::OutOfReach { piece, pieces, to } => {
                write!(
                    f,
                    "no {piece:#} can move to {to} from {}",
                    SquareList(pieces)
                )
            }
            Self::DoesNotMoveSo { piece, from, to } => {
                write!(f, "a {} does not move from {from} to {to}", piece.kind())
            }
            Self::Blocked {
                piece,
                from,
                to,
                by,
                blocker,
            } => write!(
                f,
                "the {} on {from} cannot reach {to}: the {by:#} on {blocker} is in the way",
                piece.kind()
            ),
            Self::OwnPieceOnTarget { piece, to } => {
                write!(f, "{}'s own {} stands on {to}", piece.color(), piece.kind())
            }
            Self::NothingToCapture { from, to } => {
                write!(f, "the pawn on {from} has nothing to capture on {to}")
            }
            Self::EnPassantUnavailable { from, to } => write!(
                f,
                "the pawn on {from} cannot capture en passant on {to}: that is possible only directly after a double step"
            ),
            Self::EnPassantNotInRules { from, to } => write!(
                f,
                "the pawn on {from} cannot capture on {to}: these rules have no en passant"
            ),
            Self::EnPassantExposesKing { to, by, attacker } => write!(
                f,
                "capturing en passant on {to} would expose the king to the {by:#} on {attacker}"
            ),
            Self::Pinned {
                piece,
                from,
                by,
                pinner,
            } => write!(
                f,
                "the {} on {from} is pinned to its king by the {by:#} on {pinner}",
                piece.kind()
            ),
            Self::KingIntoCheck { to, attackers } => write!(
                f,
                "the king would be in check on {to}, from {}",
                SquareList(attackers)
            ),
            Self::KingLeftInCheck { king, attackers } => write!(
                f,
                "the king on {king} would stay in check from {}",
                SquareList(attackers)
            ),
            Self::PromotionMissing { to } => write!(
                f,
                "the pawn must become a queen, rook, bishop or knight on {to}"
            ),
            Self::PromotionToWrongKind { kind } => write!(f, "a pawn cannot promote to a {kind}"),
            Self::NotAPromotion { from, to } => write!(
                f,
                "the move from {from} to {to} is no promotion: only a pawn promotes, on the last rank"
            ),
            Self::CastlingRightLost { color, side } => {
                write!(f, "{color} no longer has the right to castle {side}")
            }
            Self::CastlingOutOfCheck { attackers } => write!(
                f,
                "the king cannot castle while in check from {}",
                SquareList(attackers)
            ),
            Self::CastlingBlocked { by, blocker } => write!(
                f,
                "the king cannot castle: the {by:#} on {blocker} is in the way"
            ),
            Self::CastlingThroughCheck { square, attackers } => write!(
                f,
                "the king cannot castle across {square}, which is attacked from {}",
                SquareList(attackers)
            ),
            Self::CastlingIntoCheck { to, attackers } => write!(
                f,
                "the king cannot castle into check on {to}, from {}",
                SquareList(attackers)
            ),
            Self::FromAnotherPosition { mv } => write!(
                f,
                "the {} move {mv} belongs to another position",
                mv.piece_kind()
            ),
            #[cfg(feature = "variant")]
            Self::VariantEnded => write!(f, "the game has ended by the rules of its variant"),
            #[cfg(feature = "variant")]
            Self::CaptureCompulsory { capturers } => write!(
                f,
                "a capture is compulsory, and one is possible from {}",
                SquareList(capturers)
            ),
            #[cfg(feature = "variant")]
            Self::KingCannotCapture { to } => {
                write!(f, "the king cannot capture on {to}: it would explode")
            }
            #[cfg(feature = "variant")]
            Self::ExplodesOwnKing { to, king } => {
                write!(f, "capturing on {to} would explode your own king on {king}")
            }
            #[cfg(feature = "variant")]
            Self::ExplosionExposesKing { to, attackers } => write!(
                f,
                "the explosion on {to} would expose the king to check from {}",
                SquareList(attackers)
            ),
            #[cfg(feature = "variant")]
            Self::GivesCheck { king } => write!(
                f,
                "the move would check the king on {king}, which racing kings forbids"
            ),
            #[cfg(feature = "variant")]
            Self::CastlingNotInRules => write!(f, "this variant has no castling"),
            Self::DropNotInRules => write!(
                f,
                "pieces can be dropped only in crazyhouse, a variant of chess"
            ),
            #[cfg(feature = "variant")]
            Self::NotInPocket { piece } => {
                write!(f, "{} has no {} in the pocket", piece.color(), piece.kind())
            }
            #[cfg(feature = "variant")]
            Self::DropOnPiece { by, to } => {
                write!(f, "nothing can be dropped on {to}: the {by:#} stands there")
            }
            #[cfg(feature = "variant")]
            Self::PawnDropOnEndRank { to } => {
                write!(f, "a pawn cannot be dropped on {to}, only on ranks 2 to 7")
            }
        }
    }
}

impl core::error::Error for IllegalMove {}

/// Writes `a1`, `a1 and b2`, or `a1, b2 and c3`.
pub(crate) struct SquareList(pub(crate) Bitboard);

impl fmt::Display for SquareList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut squares = self.0.into_iter();
        while let Some(square) = squares.next() {
            let separator = ["", " and ", ", "][squares.len().min(2)];
            write!(f, "{square}{separator}")?;
        }
        Ok(())
    }
}

/// Writes where in a sentence a square, a file or a rank is; nothing for any other set.
struct Origin(Bitboard);

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.first() {
            Some(first) if self.0 == first.into() => write!(f, " on {first}"),
            Some(first) if self.0 == first.file().into() => {
                write!(f, " on the {}-file", first.file())
            }
            Some(first) if self.0 == first.rank().into() => write!(f, " on rank {}", first.rank()),
            _ => Ok(()),
        }
    }
}
