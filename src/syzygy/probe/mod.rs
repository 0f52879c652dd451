//! From stored values to answers.
//!
//! To compress well, the tables leave out whatever a short search can find, and hold any convenient
//! value in its place. They also know nothing of en passant.

mod dtz;
mod ranking;
mod wdl;
use crate::{Board, Move, MoveList, PieceKind, syzygy::material::Material};
pub use ranking::{RankedMove, RankedMoves};

/// A position in a probe's search: at most seven pieces, and no castling rights.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    material: Material,
}

impl Node {
    #[inline]
    fn after(&self, mv: Move) -> Self {
        let mut board = self.board;
        board.play_unchecked(mv);
        Self {
            board,
            material: self.material.after(&self.board, mv),
        }
    }

    /// Whether `mv` resets the halfmove clock.
    #[inline]
    fn is_zeroing(&self, mv: Move) -> bool {
        mv.piece_kind() == PieceKind::Pawn || self.board.is_capture(mv)
    }

    #[inline]
    fn is_mating(&self, mv: Move) -> bool {
        self.board.gives_check(mv) && self.after(mv).board.is_checkmate()
    }

    /// The legal moves that do not reset the halfmove clock.
    #[inline]
    fn reversible_moves(&self) -> MoveList {
        let board = &self.board;
        board.legal_moves_between(!board.by_kind(PieceKind::Pawn), !board.occupied())
    }
}
