//! What can be read off a position or a move, beyond what generating and playing moves need.

use crate::{
    attacks,
    board::{CastlingTarget, PieceChanges, Setup},
    types::{Bitboard, CastlingSide, Color, Piece, PieceKind, Rank, Square},
    variant::{Move, Position, Variant, rules::atomic},
};

impl Position {
    /// The square of one side's king. The horde has none, atomic's can explode, and in antichess a
    /// king is a piece like any other, for which see [`pieces`](Self::pieces).
    #[doc(alias = "king_of")]
    #[inline]
    #[must_use]
    pub fn king(&self, color: Color) -> Option<Square> {
        let kings = self.pieces(color, PieceKind::King);
        kings.when(self.variant != Variant::Antichess).first()
    }

    /// The square of the rook with which `color` keeps the right to castle on `side`.
    #[inline]
    #[must_use]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        self.board.castling_rook(color, side)
    }

    /// The square that a pawn from its second rank skipped on the last move, whether or not it can be captured.
    #[inline]
    #[must_use]
    pub const fn double_step(&self) -> Option<Square> {
        self.board.double_step()
    }

    /// The plies played before this position, going by its move number.
    #[inline]
    #[must_use]
    pub const fn ply(&self) -> u32 {
        self.board.ply()
    }

    /// The pieces of `by` that attack `square`, whether or not the rules would let them capture there.
    #[doc(alias("is_attacked_by", "attacks_to"))]
    #[inline]
    #[must_use]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.board.attackers(square, by)
    }

    /// The pieces of `by` that would attack `square` if only the `occupied` squares blocked sliders.
    #[inline]
    #[must_use]
    pub fn attackers_with(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.board.attackers_with(square, by, occupied)
    }

    /// The pieces of `color` that alone shield their [`king`](Self::king) from a slider's check.
    #[must_use]
    pub fn pinned(&self, color: Color) -> Bitboard {
        let can_be_checked = self.king(color).is_some_and(|king| {
            let far_king = self.pieces(!color, PieceKind::King) - attacks::king(king);
            self.variant != Variant::Atomic || !far_king.is_empty()
        });
        self.board.pinned(color).when(can_be_checked)
    }

    /// The whole rank, file or diagonal on which the piece on `square` is [pinned](Self::pinned), if it is.
    #[must_use]
    pub fn pin_line(&self, square: Square) -> Option<Bitboard> {
        let pinned = self.pinned(self.piece_at(square)?.color());
        self.board
            .pin_line(square)
            .filter(|_| pinned.contains(square))
    }

    /// What the legal move `mv` would change on the board.
    ///
    /// ```
    /// use skaki::{Square, variant::{Position, Variant}};
    ///
    /// let position = Position::from_fen(Variant::Atomic, "k7/3np3/8/8/8/8/8/K3R3 w - - 0 1")?;
    /// let changes = position.piece_changes(position.parse_san("Rxe7")?);
    /// let cleared = changes.removed().iter().map(|&(square, _)| square);
    /// assert_eq!(Vec::from_iter(cleared), [Square::E1, Square::E7, Square::D7]);
    /// assert_eq!(changes.added(), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn piece_changes(&self, mv: Move) -> PieceChanges {
        let Some(from) = mv.from() else {
            return PieceChanges::of_drop(mv.to(), Piece::new(self.turn(), mv.piece_kind()));
        };
        let changes = self.board.piece_changes(mv.0);
        if self.variant != Variant::Atomic || !self.is_capture(mv) {
            return changes;
        }
        let around = atomic::blast(&self.board, mv.to()) - mv.to() - from;
        changes.exploding(
            around
                .into_iter()
                .filter_map(|square| Some((square, self.piece_at(square)?))),
        )
    }

    /// A legal move after which the pieces stand as in `setup`, whose other fields are ignored. Only in
    /// atomic can there be several, and they all lead to the same position.
    #[must_use]
    pub fn find_move_to(&self, setup: &Setup) -> Option<Move> {
        let mut moves = self.legal_moves().into_iter();
        moves.find(|&mv| self.after(mv).board.has_pieces_of(setup))
    }

    /// Whether this position can never occur again after the legal move `mv`. In crazyhouse that takes the
    /// loss of a castling right, and in three-check a check is enough.
    #[must_use]
    pub fn is_irreversible(&self, mv: Move) -> bool {
        let after = self.after(mv);
        after.castling_rights() != self.castling_rights()
            || after.checks != self.checks
            || self.variant != Variant::Crazyhouse
                && (after.halfmove_clock() == 0 || self.en_passant().is_some())
    }

    /// The squares to which the piece on `from` can legally go; none unless it belongs to the side to
    /// move. [`find_move`](Self::find_move) turns each into its move.
    #[doc(alias = "dests")]
    #[must_use]
    pub fn destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        let moves = self.legal_moves_between(from, Bitboard::FULL);
        let squares = |mv: &Move| match mv.castling_rook() {
            Some(rook) => castling.squares(self.turn(), from, rook),
            None => mv.to().bitboard(),
        };
        moves
            .iter()
            .fold(Bitboard::EMPTY, |all, mv| all | squares(mv))
    }

    /// The squares on which the side to move can legally drop a piece of `kind`.
    /// [`find_drop`](Self::find_drop) turns each into its move.
    #[inline(always)]
    #[must_use]
    pub fn drop_destinations(&self, kind: PieceKind) -> Bitboard {
        self.drop_squares() & self.reach_from_pocket(kind)
    }

    /// The squares to offer for a premove of the piece on `from`, as
    /// [`Board::premove_destinations`](crate::Board::premove_destinations) has them.
    #[must_use]
    pub fn premove_destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard {
        let horde = self.pieces(Color::White, PieceKind::Pawn) & Rank::First;
        self.board.premove_destinations(from, castling) | (horde & from).offset(0, 2)
    }
}
