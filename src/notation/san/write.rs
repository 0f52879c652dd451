//! From a move to its standard notation.

use core::hint::select_unpredictable;

use super::{
    CheckMark, San,
    value::{Body, Parts},
};
use crate::{
    attacks,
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
        if !mv.is_plain() {
            return self.san_of_special(mv);
        }
        let parts = Parts {
            promotion: None,
            ..standard_parts(mv, self.is_capture(mv), self.rivals(mv))
        };
        let unmarked = San::new(Body::Normal(parts), None);
        if self.may_give_check(mv.piece_kind(), mv.from(), mv.target()) {
            self.check_mark(mv)
                .map_or(unmarked, |mark| unmarked.with_check_mark(mark))
        } else {
            unmarked
        }
    }

    /// Castling, a promotion or en passant.
    #[inline(never)]
    fn san_of_special(&self, mv: Move) -> San {
        let body = match mv.castling_side() {
            Some(side) => Body::Castling(side),
            None => Body::Normal(standard_parts(mv, self.is_capture(mv), Bitboard::EMPTY)),
        };
        San::new(body, self.check_mark(mv))
    }

    /// The mark that the legal move `mv` deserves.
    #[inline(never)]
    pub(super) fn check_mark(&self, mv: Move) -> Option<CheckMark> {
        if !self.gives_check(mv) {
            return None;
        }
        let after = self.after(mv);
        // Mostly the king can step aside, which is cheaper to see than all the evasions.
        let king = after.king(after.turn());
        let mut flights = (attacks::king(king) - after.by_color(after.turn())).into_iter();
        let can_move = flights.any(|to| after.checkers_after(king, to).is_empty())
            || after.count_legal_moves() != 0;
        Some(if can_move {
            CheckMark::Check
        } else {
            CheckMark::Mate
        })
    }
}

/// Tells `mv` from the moves of its `rivals` by its file if that does, else by its rank, else by both.
#[inline(always)]
pub(super) fn standard_parts(mv: Move, captures: bool, rivals: Bitboard) -> Parts {
    let (kind, from) = (mv.piece_kind(), mv.from());
    let mut names_file = captures & (kind == PieceKind::Pawn);
    let mut names_rank = false;
    if !rivals.is_empty() {
        names_rank = rivals.intersects(from.file().into());
        names_file = !names_rank || rivals.intersects(from.rank().into());
    }
    Parts {
        kind: Some(kind),
        from_file: select_unpredictable(names_file, Some(from.file()), None),
        from_rank: names_rank.then(|| from.rank()),
        captures,
        to: mv.target(),
        promotion: mv.promotion(),
    }
}
