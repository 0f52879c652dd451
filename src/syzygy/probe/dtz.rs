//! The distance to zeroing. A table omits it where a zeroing move is best, and has it for one side to move only.

use super::{
    Node,
    wdl::{Value, is_forced_en_passant},
};
use crate::{
    Board, PieceKind,
    syzygy::{
        dtz::{Distance, Dtz},
        error::ProbeError,
        material::Metric,
        source::Source,
        tablebase::Tablebase,
        wdl::{Verdict, Wdl},
    },
};

impl<S: Source> Tablebase<S> {
    /// The plies to the next capture, pawn move or mate, with the sign of the result. The halfmove clock plays no part.
    ///
    /// It needs the position's DTZ table, unless it is a draw, and the WDL tables that captures and promotions lead to.
    ///
    /// # Errors
    ///
    /// The position has castling rights or more than seven pieces, or a table is missing, damaged or unreadable.
    #[doc(alias = "probe_dtz")]
    pub fn dtz(&self, board: &Board) -> Result<Dtz, ProbeError<S::Error>> {
        let node = self.root(board)?;
        let value = self.value(&node)?;
        Ok(Dtz::new(value.wdl, self.distance(&node, value, None)?))
    }

    /// The result of perfect play for the side to move, under the board's halfmove clock. A mate on the
    /// board is a loss whatever the clock.
    ///
    /// It needs what [`dtz`](Self::dtz) needs for a win or a loss with a clock above zero, and otherwise only WDL tables.
    ///
    /// # Errors
    ///
    /// The position has castling rights or more than seven pieces, or a table is missing, damaged or unreadable.
    #[doc(alias = "probe_wdl")]
    pub fn verdict(&self, board: &Board) -> Result<Verdict, ProbeError<S::Error>> {
        let node = self.root(board)?;
        let value = self.value(&node)?;
        if board.halfmove_clock() == 0 || !matches!(value.wdl, Wdl::Win | Wdl::Loss) {
            return Ok(value.wdl.into());
        }
        Ok(match self.distance(&node, value, None)? {
            Distance::MATED => Verdict::Loss,
            distance => Dtz::new(value.wdl, distance).verdict(board.halfmove_clock()),
        })
    }

    /// The distance of `node`. Once the side to move is known to do at least as well as `enough`, the
    /// answer may be only such a bound.
    pub(super) fn distance(
        &self,
        node: &Node,
        value: Value,
        enough: Option<Distance>,
    ) -> Result<Distance, ProbeError<S::Error>> {
        match self.distance_without_search(node, value)? {
            Some(distance) => Ok(distance),
            None if value.wdl > Wdl::Draw => self.shortest_win(node, value.wdl, enough),
            None => self.longest_loss(node, value.wdl, enough),
        }
    }

    /// `None` if the table has only the other side to move.
    fn distance_without_search(
        &self,
        node: &Node,
        value: Value,
    ) -> Result<Option<Distance>, ProbeError<S::Error>> {
        let Value { wdl, is_by_capture } = value;
        if wdl == Wdl::Loss && node.board.is_checkmate() {
            return Ok(Some(Distance::MATED));
        }
        let zeroes_at_once = match wdl {
            Wdl::Draw => true,
            Wdl::Win | Wdl::CursedWin => is_by_capture || self.wins_by_pawn_move(node, wdl)?,
            Wdl::Loss | Wdl::BlessedLoss => self.must_capture_en_passant(node, wdl)?,
        };
        if zeroes_at_once {
            return Ok(Some(Distance::of_zeroing(wdl)));
        }
        let table = self.table(node.material, Metric::Dtz)?;
        let stored = table.distance(&node.board, node.material, wdl)?;
        Ok(stored.map(|distance| sharpened(distance, node, wdl)))
    }

    /// Whether a pawn move that captures nothing reaches `wdl`. If one does, the tables of the others may be missing.
    #[inline]
    fn wins_by_pawn_move(&self, node: &Node, wdl: Wdl) -> Result<bool, ProbeError<S::Error>> {
        let board = &node.board;
        let pawns = board.pieces(board.turn(), PieceKind::Pawn);
        let mut otherwise = Ok(false);
        if pawns.is_empty() {
            return otherwise;
        }
        let moves = board.legal_moves_between(pawns, !board.occupied());
        for &mv in moves.iter().filter(|mv| !mv.is_en_passant()) {
            match self.search(&node.after(mv), -wdl, -wdl.worse()) {
                Ok(reply) if -reply.wdl >= wdl => return Ok(true),
                Ok(_) => {}
                Err(missing @ ProbeError::MissingTable(_)) => {
                    otherwise = otherwise.and(Err(missing))
                }
                Err(error) => return Err(error),
            }
        }
        otherwise
    }

    /// Whether the side to move, which loses, has no other move or would lose worse with one.
    #[inline]
    fn must_capture_en_passant(&self, node: &Node, wdl: Wdl) -> Result<bool, ProbeError<S::Error>> {
        if node.board.en_passant().is_none() {
            return Ok(false);
        }
        let without_right = Node {
            board: node.board.without_double_step(),
            ..*node
        };
        Ok(is_forced_en_passant(&node.board) || self.value(&without_right)?.wdl < wdl)
    }

    fn shortest_win(
        &self,
        node: &Node,
        wdl: Wdl,
        enough: Option<Distance>,
    ) -> Result<Distance, ProbeError<S::Error>> {
        let mut shortest = None;
        for &mv in &node.reversible_moves() {
            let child = node.after(mv);
            let reply = self.search(&child, Wdl::Loss, -wdl.worse())?;
            if -reply.wdl < wdl {
                continue;
            }
            let distance = self.stored_distance(&child, reply)?.one_ply_more();
            if distance <= enough.unwrap_or(Distance::MATED.one_ply_more()) {
                return Ok(distance);
            }
            shortest = Some(distance.min(shortest.unwrap_or(distance)));
        }
        shortest.ok_or_else(|| self.contradiction(node))
    }

    fn longest_loss(
        &self,
        node: &Node,
        wdl: Wdl,
        enough: Option<Distance>,
    ) -> Result<Distance, ProbeError<S::Error>> {
        let mut longest = Distance::of_zeroing(wdl);
        for &mv in &node.reversible_moves() {
            if enough.is_some_and(|enough| longest >= enough) {
                break;
            }
            let child = node.after(mv);
            let reply = self.value_of_child(&child, wdl)?;
            if reply.wdl <= Wdl::Draw {
                return Err(self.contradiction(node));
            }
            longest = longest.max(self.stored_distance(&child, reply)?.one_ply_more());
        }
        Ok(longest)
    }

    /// The value of `child`, whose parent has the result `parent`. After a plain loss, that needs no lookup of its own.
    #[inline]
    pub(super) fn value_of_child(
        &self,
        child: &Node,
        parent: Wdl,
    ) -> Result<Value, ProbeError<S::Error>> {
        if parent != Wdl::Loss {
            return self.value(child);
        }
        Ok(Value {
            wdl: Wdl::Win,
            is_by_capture: self.best_capture(child, Wdl::CursedWin, Wdl::Win)? == Wdl::Win,
        })
    }

    /// The distance after a reversible move from a position that is not stored. The pawns are where
    /// they were, so the part is the same, and it has the side that is now to move.
    #[inline]
    fn stored_distance(
        &self,
        child: &Node,
        value: Value,
    ) -> Result<Distance, ProbeError<S::Error>> {
        self.distance_without_search(child, value)?
            .ok_or_else(|| self.contradiction(child))
    }
}

/// Makes a rounded distance of one ply exact, where the moves show that it is.
#[inline]
fn sharpened(distance: Distance, node: &Node, wdl: Wdl) -> Distance {
    if distance != Distance::new(1, true) {
        return distance;
    }
    let moves = node.reversible_moves();
    let is_exact = match wdl {
        Wdl::Win => moves.iter().any(|&mv| node.is_mating(mv)),
        _ => moves.is_empty(),
    };
    Distance::new(1, !is_exact)
}
