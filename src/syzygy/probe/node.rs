use crate::{Board, Move, MoveList, PieceKind, syzygy::material::Material};

/// A position in a probe's search: at most seven pieces, and no castling rights.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) material: Material,
}

impl Node {
    #[inline]
    pub(super) fn after(&self, mv: Move) -> Self {
        let mut board = self.board;
        board.play_unchecked(mv);
        Self {
            board,
            material: self.material.after(&self.board, mv),
        }
    }

    /// Whether `mv` resets the halfmove clock.
    #[inline]
    pub(super) fn is_zeroing(&self, mv: Move) -> bool {
        mv.piece_kind() == PieceKind::Pawn || self.board.is_capture(mv)
    }

    #[inline]
    pub(super) fn is_mating(&self, mv: Move) -> bool {
        self.board.gives_check(mv) && self.after(mv).board.is_checkmate()
    }

    /// The legal moves that do not reset the halfmove clock.
    #[inline]
    pub(super) fn reversible_moves(&self) -> MoveList {
        let board = &self.board;
        board.legal_moves_between(!board.by_kind(PieceKind::Pawn), !board.occupied())
    }
}
