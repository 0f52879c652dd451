//! From a move to its standard notation.

use core::hint::select_unpredictable;

use super::{
    CheckMark, San,
    value::{Body, Step},
};
use crate::{
    board::Board,
    types::{Bitboard, Move, PieceKind},
};

impl Board {
    /// The standard notation of the legal move `mv`, with its check mark. For an illegal move it means nothing.
    ///
    /// ```
    /// let board: skaki::Board = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(board.san(board.parse_uci("a1a8")?), "Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn san(&self, mv: Move) -> San {
        let check = self.gives_check(mv).then(|| self.check_mark_of(mv));
        if let Some(side) = mv.castling_side() {
            return San::new(Body::Castling(side), check);
        }
        let rivals = self.legal_origins(mv.piece_kind(), mv.target(), !mv.from().bitboard());
        San::new(
            Body::Step(piece_step(mv, self.is_capture(mv), rivals)),
            check,
        )
    }

    #[inline(never)]
    fn check_mark_of(&self, mv: Move) -> CheckMark {
        if self.after(mv).count_legal_moves() == 0 {
            CheckMark::Mate
        } else {
            CheckMark::Check
        }
    }
}

/// Tells `mv` from the moves of its `rivals` by its file if that does, else by its rank, else by both.
#[inline(always)]
pub(super) fn piece_step(mv: Move, captures: bool, rivals: Bitboard) -> Step {
    let (kind, from) = (mv.piece_kind(), mv.from());
    let mut names_file = captures & (kind == PieceKind::Pawn);
    let mut names_rank = false;
    if !rivals.is_empty() {
        names_rank = rivals.intersects(from.file().into());
        names_file = !names_rank || rivals.intersects(from.rank().into());
    }
    Step {
        kind: Some(kind),
        from_file: select_unpredictable(names_file, Some(from.file()), None),
        from_rank: names_rank.then(|| from.rank()),
        captures,
        to: mv.target(),
        promotion: mv.promotion(),
    }
}
