//! What resolving notation asks of a position, so that variants read SAN by the same code.

use crate::{
    board::{Board, IllegalMove},
    types::{Bitboard, CastlingSide, Move, Piece, PieceKind, Square},
};

/// The methods are [`Board`]'s of the same names, under the position's own rules.
pub(crate) trait MoveFinder {
    /// Where the pieces stand, and whose turn it is.
    fn board(&self) -> &Board;

    fn find_castling(&self, side: CastlingSide) -> Result<Move, IllegalMove>;

    fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove>;

    fn find_ordinary_move(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove>;

    fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard;
}

impl MoveFinder for Board {
    fn board(&self) -> &Board {
        self
    }

    fn find_castling(&self, side: CastlingSide) -> Result<Move, IllegalMove> {
        self.find_castling(side)
    }

    fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        self.find_move(from, to, promotion)
    }

    fn find_ordinary_move(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        self.find_ordinary_move(piece, from, to, promotion)
    }

    fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard {
        self.legal_origins(kind, to)
    }
}
