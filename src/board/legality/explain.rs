//! From two squares to a legal move, or to the reason why there is none.

use super::{CastlingPath, IllegalMove};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, CastlingSide, File, Move, MoveTag, Piece, PieceKind, Rank, Square},
};

impl Board {
    /// The legal move from `from` to `to`, as when a player drags a piece.
    ///
    /// To castle, move the king onto its rook, or onto its destination if that is more than one
    /// step away. `promotion` is what a pawn becomes, and must be `None` for any other move.
    ///
    /// ```
    /// # use skaki::*;
    /// let mv = Board::START.find_move(Square::G1, Square::F3, None)?;
    /// assert_eq!(Board::START.san(mv), "Nf3");
    /// assert!(Board::START.find_move(Square::G1, Square::G3, None).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says why no such move is legal. [`IllegalMove::PromotionMissing`] is given only when the move is
    /// otherwise legal, so it is the cue to ask the player for a piece.
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece { from })?;
        if piece.color() != self.turn() {
            return Err(IllegalMove::NotYourTurn { piece, from });
        }
        match self.castling_meant(from, to) {
            Some(_) if promotion.is_some() => Err(IllegalMove::NotAPromotion { from, to }),
            Some(side) => self.find_castling(side),
            None => self.find_ordinary_move(piece, from, to, promotion),
        }
    }

    /// [`find_move`](Self::find_move) for the mover's `piece` on `from`, where castling is not meant.
    pub(crate) fn find_ordinary_move(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        let mv = self.find_path(piece, from, to)?;
        let attackers = if mv.is_en_passant() {
            self.checkers_after_en_passant(from, to)
        } else {
            self.checkers_after(from, to)
        };
        self.check_king_safety(piece, from, to, attackers)?;
        mv.promoting_to(promotion)
    }

    /// Why the illegal move `mv` is so.
    #[cold]
    pub(crate) fn explain_move(&self, mv: Move) -> IllegalMove {
        let is_other_man = self
            .piece_at(mv.from())
            .is_some_and(|piece| piece.color() == self.turn() && piece.kind() != mv.piece_kind());
        let found = match mv.castling_side() {
            Some(side) if self.king(self.turn()) == mv.from() => self.find_castling(side),
            _ => self.find_move(mv.from(), mv.to(), mv.promotion()),
        };
        found
            .err()
            .filter(|_| !is_other_man)
            .unwrap_or(IllegalMove::FromAnotherPosition { mv })
    }

    /// The castling move on `side`, or the first of its conditions that fails.
    pub(crate) fn find_castling(&self, side: CastlingSide) -> Result<Move, IllegalMove> {
        let (color, king) = (self.turn(), self.king(self.turn()));
        let rook = self
            .castling_rook(color, side)
            .ok_or(IllegalMove::CastlingRightLost { color, side })?;
        if self.is_check() {
            return Err(IllegalMove::CastlingOutOfCheck {
                attackers: self.checkers(),
            });
        }
        let path = CastlingPath::new(color, king, rook);
        if let Some((by, blocker)) = self.nearest_piece(king, path.vacant) {
            return Err(IllegalMove::CastlingBlocked { by, blocker });
        }
        let to = side.king_destination(color);
        let attacked = path
            .safe
            .into_iter()
            .map(|square| (square, self.attackers_while_castling(square, rook)));
        match attacked
            .filter(|(_, attackers)| !attackers.is_empty())
            .min_by_key(|(square, _)| king.distance(*square))
        {
            None => Ok(Move::new(MoveTag::CASTLING, king, rook)),
            Some((square, attackers)) if square == to => {
                Err(IllegalMove::CastlingIntoCheck { to, attackers })
            }
            Some((square, attackers)) => {
                Err(IllegalMove::CastlingThroughCheck { square, attackers })
            }
        }
    }

    /// Which castling the mover means by taking the piece on `from` to `to`, if any.
    pub(crate) fn castling_meant(&self, from: Square, to: Square) -> Option<CastlingSide> {
        let us = self.turn();
        if from != self.king(us) || from.rank() != us.back_rank() || to.rank() != us.back_rank() {
            return None;
        }
        let rook_side = CastlingSide::of(from, to);
        let onto_standard_rook =
            CastlingSide::is_standard(from, to) && self.pieces(us, PieceKind::Rook).contains(to);
        match self.castling_rook(us, rook_side) {
            Some(rook) if rook == to => return Some(rook_side),
            None if onto_standard_rook => return Some(rook_side),
            _ => {}
        }
        CastlingSide::ALL.into_iter().find(|&side| {
            let could_castle = from.file() == File::E || self.castling_rook(us, side).is_some();
            could_castle && to == side.king_destination(us) && from.distance(to) > 1
        })
    }

    /// The move of the mover's `piece`, castling aside, whatever it promotes to and whatever becomes of the king.
    pub(crate) fn find_path(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
    ) -> Result<Move, IllegalMove> {
        if !empty_board_moves(piece, from).contains(to) {
            return Err(IllegalMove::DoesNotMoveSo { piece, from, to });
        }
        let is_pawn = piece.kind() == PieceKind::Pawn;
        let is_push = is_pawn && from.file() == to.file();
        let way = attacks::between(from, to) | (self.by_color(!self.turn()) & to).when(is_push);
        if let Some((by, blocker)) = self.nearest_piece(from, way) {
            return Err(IllegalMove::Blocked {
                piece,
                from,
                to,
                by,
                blocker,
            });
        }
        match self.piece_at(to) {
            Some(piece) if piece.color() == self.turn() => {
                Err(IllegalMove::OwnPieceOnTarget { piece, to })
            }
            None if is_pawn && !is_push => self.find_en_passant(from, to),
            _ => Ok(Move::new(MoveTag::plain(piece.kind()), from, to)),
        }
    }

    fn find_en_passant(&self, from: Square, to: Square) -> Result<Move, IllegalMove> {
        if self.double_step() == Some(to) {
            return Ok(Move::new(MoveTag::EN_PASSANT, from, to));
        }
        let beside = Square::new(to.file(), from.rank());
        if from.rank() == Rank::Fifth.relative_to(self.turn())
            && self.pieces(!self.turn(), PieceKind::Pawn).contains(beside)
        {
            Err(IllegalMove::EnPassantUnavailable { from, to })
        } else {
            Err(IllegalMove::NothingToCapture { from, to })
        }
    }

    /// Names the reason if any `attackers` would bear on the king after the move.
    pub(crate) fn check_king_safety(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        attackers: Bitboard,
    ) -> Result<(), IllegalMove> {
        let king = self.king(self.turn());
        let Some((by, attacker)) = self.nearest_piece(king, attackers) else {
            return Ok(());
        };
        let remaining = attackers & self.checkers();
        Err(if from == king {
            IllegalMove::KingIntoCheck { to, attackers }
        } else if !remaining.is_empty() {
            IllegalMove::KingLeftInCheck {
                king,
                attackers: remaining,
            }
        } else if attacks::between(king, attacker) & self.occupied() == from.bitboard() {
            IllegalMove::Pinned {
                piece,
                from,
                by,
                pinner: attacker,
            }
        } else {
            IllegalMove::EnPassantExposesKing { to, by, attacker }
        })
    }

    /// The piece within `squares` that is closest to `origin`.
    pub(crate) fn nearest_piece(
        &self,
        origin: Square,
        squares: Bitboard,
    ) -> Option<(Piece, Square)> {
        let square = (squares & self.occupied())
            .into_iter()
            .min_by_key(|&square| origin.distance(square))?;
        Some((self.piece_at(square)?, square))
    }
}

impl Move {
    /// This plain move or capture en passant with `promotion`, if that is what its piece and target call for.
    pub(crate) fn promoting_to(self, promotion: Option<PieceKind>) -> Result<Self, IllegalMove> {
        let (from, to) = (self.from(), self.target());
        let promotes = self.piece_kind() == PieceKind::Pawn && Bitboard::END_RANKS.contains(to);
        match (promotes, promotion) {
            (false, None) => Ok(self),
            (false, Some(_)) => Err(IllegalMove::NotAPromotion { from, to }),
            (true, None) => Err(IllegalMove::PromotionMissing { to }),
            (true, Some(kind @ (PieceKind::Pawn | PieceKind::King))) => {
                Err(IllegalMove::PromotionToWrongKind { kind })
            }
            (true, Some(kind)) => Ok(Self::new(MoveTag::promotion(kind), from, to)),
        }
    }
}

/// Where `piece` could go from `from` if nothing blocked it and a pawn always had something to capture.
fn empty_board_moves(piece: Piece, from: Square) -> Bitboard {
    let captures = attacks::piece(piece, from, Bitboard::EMPTY);
    if piece.kind() != PieceKind::Pawn {
        return captures;
    }
    let step = from.bitboard().forward(piece.color());
    captures | step | (step & Rank::Third.relative_to(piece.color())).forward(piece.color())
}
