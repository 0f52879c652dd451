//! Win, draw or loss. Where a capture is best, a table may store any value that is no better.

use super::Node;
use crate::{
    Board, PieceKind,
    syzygy::{
        error::ProbeError,
        material::{MAX_PIECES, Material, Metric},
        source::Source,
        tablebase::Tablebase,
        wdl::Wdl,
    },
};

/// A position's result, and whether a capture is known to reach it.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) wdl: Wdl,
    /// Exact unless the result is a loss.
    pub(super) is_by_capture: bool,
}

impl<S: Source> Tablebase<S> {
    /// The result of perfect play for the side to move, as if the halfmove clock were zero.
    ///
    /// This is the probe for a search, just after a capture or pawn move. With a later clock a win or a
    /// loss may have become a draw, which [`verdict`](Self::verdict) tells.
    ///
    /// It needs the WDL tables of the position and of those that captures lead to.
    ///
    /// # Errors
    ///
    /// The position has castling rights or more than seven pieces, or a table is missing, damaged or unreadable.
    #[doc(alias = "probe_wdl", alias = "probe_wdl_after_zeroing")]
    pub fn wdl(&self, board: &Board) -> Result<Wdl, ProbeError<S::Error>> {
        self.value(&self.root(board)?).map(|value| value.wdl)
    }

    /// Checks that `board` is in the tables.
    #[inline]
    pub(super) fn root(&self, board: &Board) -> Result<Node, ProbeError<S::Error>> {
        let pieces = board.occupied().len();
        if pieces > MAX_PIECES {
            return Err(ProbeError::TooManyPieces(pieces));
        }
        if !board.castling_rights().is_empty() {
            return Err(ProbeError::CastlingRights);
        }
        let material = Material::of(board);
        if pieces > 2 {
            // If several tables are missing, the position's own is the one to name.
            self.table(material, Metric::Wdl)?;
        }
        Ok(Node {
            board: *board,
            material,
        })
    }

    #[inline]
    pub(super) fn value(&self, node: &Node) -> Result<Value, ProbeError<S::Error>> {
        self.search(node, Wdl::Loss, Wdl::Win)
    }

    /// Alpha-beta over the captures. A result of at most `alpha` or at least `beta` is only a bound.
    pub(super) fn search(
        &self,
        node: &Node,
        alpha: Wdl,
        beta: Wdl,
    ) -> Result<Value, ProbeError<S::Error>> {
        let by_capture = self.best_capture(node, alpha, beta)?;
        let stored = if by_capture >= beta || is_forced_en_passant(&node.board) {
            Wdl::Loss
        } else if node.material.pieces() == 2 {
            Wdl::Draw
        } else {
            self.table(node.material, Metric::Wdl)?
                .wdl(&node.board, node.material)?
        };
        Ok(Value {
            wdl: by_capture.max(stored),
            is_by_capture: by_capture >= stored && by_capture > alpha,
        })
    }

    /// The result of the best capture, or `alpha` if none is better.
    #[inline]
    pub(super) fn best_capture(
        &self,
        node: &Node,
        mut alpha: Wdl,
        beta: Wdl,
    ) -> Result<Wdl, ProbeError<S::Error>> {
        if !may_capture(&node.board) {
            return Ok(alpha);
        }
        for &mv in &node.board.tactical_moves() {
            if node.board.is_capture(mv) {
                alpha = alpha.max(-self.search(&node.after(mv), -beta, -alpha)?.wdl);
                if alpha >= beta {
                    break;
                }
            }
        }
        Ok(alpha)
    }

    /// The error for a position whose result none of its moves has.
    #[cold]
    pub(super) fn contradiction(&self, node: &Node) -> ProbeError<S::Error> {
        match self.table(node.material, Metric::Wdl) {
            Ok(table) => table.contradiction(&node.board, node.material),
            Err(error) => error,
        }
    }
}

/// With so few pieces there is mostly no capture, and this is quicker than listing the moves.
#[inline]
fn may_capture(board: &Board) -> bool {
    let victims = board.by_color(!board.turn()) - board.by_kind(PieceKind::King);
    let is_attacked = |victim| !board.attackers(victim, board.turn()).is_empty();
    board.double_step().is_some() || victims.into_iter().any(is_attacked)
}

/// Whether capturing en passant is all that the side to move can do. The table sees a mate or stalemate there.
#[inline]
pub(super) fn is_forced_en_passant(board: &Board) -> bool {
    board.en_passant().is_some() && board.legal_moves().iter().all(|mv| mv.is_en_passant())
}
