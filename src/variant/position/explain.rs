//! From squares to a legal move, or to the reason why there is none.

use crate::{
    board::IllegalMove,
    types::{self, Bitboard, CastlingSide, Color, MoveTag, Piece, PieceKind, Rank, Square},
    variant::{Move, Position, Variant, rules::atomic},
};

impl Position {
    /// The legal move from `from` to `to`, as [`Board::find_move`](crate::Board::find_move) finds it.
    ///
    /// # Errors
    ///
    /// Says why no such move is legal.
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        self.require_no_ending()?;
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece { from })?;
        if piece.color() != self.turn() {
            return Err(IllegalMove::NotYourTurn { piece, from });
        }
        let may_castle = piece.kind() == PieceKind::King && self.variant.has_castling();
        match self.board.castling_meant(from, to).filter(|_| may_castle) {
            Some(_) if promotion.is_some() => Err(IllegalMove::NotAPromotion { from, to }),
            Some(side) => self.find_castling(side),
            None => self.find_ordinary_move(piece, from, to, promotion),
        }
    }

    /// The legal drop of a piece of `kind` on `to`.
    ///
    /// ```
    /// use skaki::{PieceKind, Square, variant::{Position, Variant}};
    ///
    /// let reason = Position::new(Variant::Crazyhouse).find_drop(PieceKind::Knight, Square::F3).unwrap_err();
    /// assert_eq!(reason.to_string(), "white has no knight in the pocket");
    /// ```
    ///
    /// # Errors
    ///
    /// Says why that drop is not legal.
    #[inline]
    pub fn find_drop(&self, kind: PieceKind, to: Square) -> Result<Move, IllegalMove> {
        let us = self.turn();
        if self.drop_destinations(kind).contains(to) {
            Ok(Move::drop(kind, to))
        } else if self.variant != Variant::Crazyhouse {
            Err(IllegalMove::DropNotInRules)
        } else if self.pocket(us).count(kind) == 0 {
            Err(IllegalMove::NotInPocket {
                piece: Piece::new(us, kind),
            })
        } else if let Some(by) = self.piece_at(to) {
            Err(IllegalMove::DropOnPiece { by, to })
        } else if kind == PieceKind::Pawn && Bitboard::END_RANKS.contains(to) {
            Err(IllegalMove::PawnDropOnEndRank { to })
        } else {
            let king = self.board.king(us);
            let attackers = self
                .board
                .placement()
                .attackers(king, !us, self.occupied() | to);
            Err(IllegalMove::KingLeftInCheck { king, attackers })
        }
    }

    pub(crate) fn require_no_ending(&self) -> Result<(), IllegalMove> {
        if self.has_reached_goal() || self.by_color(self.turn()).is_empty() {
            Err(IllegalMove::VariantEnded)
        } else {
            Ok(())
        }
    }

    /// The legal move here that has the squares of `mv`, which may belong to another position.
    pub(in crate::variant) fn find_again(&self, mv: Move) -> Result<Move, IllegalMove> {
        let own_kings = self.pieces(self.turn(), PieceKind::King);
        match (mv.from(), mv.castling_side()) {
            (None, _) => self.find_drop(mv.piece_kind(), mv.to()),
            (Some(king), Some(side)) if own_kings.contains(king) => self
                .require_no_ending()
                .and_then(|()| self.find_castling(side)),
            (Some(from), _) => self.find_move(from, mv.to(), mv.promotion()),
        }
    }

    /// Why the illegal move `mv` is so.
    #[cold]
    pub(in crate::variant) fn explain_move(&self, mv: Move) -> IllegalMove {
        if let (Some(board), Some(mv)) = (self.as_standard(), mv.to_standard()) {
            return board.explain_move(mv);
        }
        // A drop or a promotion that is found again is the same move, so what is left is a standard one.
        self.find_again(mv)
            .err()
            .unwrap_or(IllegalMove::FromAnotherPosition { mv: mv.0 })
    }

    pub(crate) fn find_castling(&self, side: CastlingSide) -> Result<Move, IllegalMove> {
        let color = self.turn();
        match self.variant {
            variant if !variant.has_castling() => Err(IllegalMove::CastlingNotInRules),
            Variant::Horde if color == Color::White => Err(IllegalMove::NoSuchPiece {
                piece: Piece::new(color, PieceKind::King),
                within: Bitboard::FULL,
            }),
            Variant::Atomic => atomic::find_castling(&self.board, side).map(Move),
            _ => self.board.find_castling(side).map(Move),
        }
    }

    /// The move of the mover's `piece` on `from`, where castling is not meant and the game goes on.
    pub(crate) fn find_ordinary_move(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        let mv = if self.moves_as_in_chess() {
            self.board.find_ordinary_move(piece, from, to, promotion)?
        } else {
            let step = self.find_path(piece, from, to)?;
            match self.variant {
                Variant::Atomic => self.check_atomic(piece, step)?,
                Variant::Antichess => self.check_antichess(step)?,
                _ => {}
            }
            if self.variant == Variant::Antichess && promotion == Some(PieceKind::King) {
                step.promoting_to(Some(PieceKind::Queen))?;
                return Ok(Move::new(MoveTag::promotion(PieceKind::King), from, to));
            }
            step.promoting_to(promotion)?
        };
        if self.variant == Variant::RacingKings && self.board.gives_check(mv) {
            return Err(IllegalMove::GivesCheck {
                king: self.board.king(!self.turn()),
            });
        }
        Ok(Move(mv))
    }

    /// The step as the piece's way of moving allows it, whatever becomes of the kings.
    fn find_path(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
    ) -> Result<types::Move, IllegalMove> {
        let is_double_step_of_horde = piece.kind() == PieceKind::Pawn
            && from.rank() == Rank::First
            && from.offset(0, 2) == Some(to);
        if !is_double_step_of_horde {
            return self.board.find_path(piece, from, to);
        }
        match self
            .board
            .nearest_piece(from, from.bitboard().forward(Color::White) | to)
        {
            Some((by, blocker)) => Err(IllegalMove::Blocked {
                piece,
                from,
                to,
                by,
                blocker,
            }),
            None => Ok(types::Move::new(MoveTag::plain(PieceKind::Pawn), from, to)),
        }
    }

    fn check_atomic(&self, piece: Piece, mv: types::Move) -> Result<(), IllegalMove> {
        let (board, to) = (&self.board, mv.target());
        let king = board.king(self.turn());
        if atomic::explodes_own_king(board, mv) {
            return Err(match piece.kind() {
                PieceKind::King => IllegalMove::KingCannotCapture { to },
                _ => IllegalMove::ExplodesOwnKing { to, king },
            });
        }
        let attackers = atomic::checkers_after(board, mv);
        if board.is_capture(mv) && !attackers.is_empty() && !attackers.intersects(self.checkers()) {
            return Err(IllegalMove::ExplosionExposesKing { to, attackers });
        }
        board.check_king_safety(piece, mv.from(), to, attackers)
    }

    fn check_antichess(&self, mv: types::Move) -> Result<(), IllegalMove> {
        if self.board.is_capture(mv) || !self.must_capture() {
            return Ok(());
        }
        let capturers = self
            .legal_moves()
            .iter()
            .filter_map(|mv| mv.from())
            .collect();
        Err(IllegalMove::CaptureCompulsory { capturers })
    }
}
