//! The complete search: it expands positions until one is mate or none is left.
//!
//! Guesses decide only the order. Every legal move of every expanded position is followed, a
//! position is dropped only when it is proved hopeless or exactly equals one already stored, and so
//! an empty frontier is a proof.

mod frontier;
mod guide;
mod tree;

use self::{
    frontier::Frontier,
    guide::Guide,
    tree::{NodeId, ROOT, Tree},
};
use super::{
    Proof, Winnability,
    budget::Meter,
    is_won, mobility,
    outline::{Outlines, Stop},
};
use crate::{
    board::Board,
    types::{Color, Move},
};

/// Searches from `board`, in which `winner` has not already mated.
pub(super) fn decide(board: &Board, winner: Color, meter: &mut Meter) -> Winnability {
    let mut search = Search {
        winner,
        tree: Tree::new(board),
        frontier: Frontier::default(),
        guide: Guide::new(winner),
        outlines: Outlines::new(winner),
        outline_nodes: 0,
        stake: 200,
    };
    meter
        .lend(Tree::CAPACITY, |meter| search.run(meter))
        .unwrap_or(Winnability::Unknown)
}

struct Search {
    winner: Color,
    tree: Tree,
    frontier: Frontier,
    guide: Guide,
    outlines: Outlines,
    /// The nodes that outlines have used.
    outline_nodes: u64,
    stake: u64,
}

impl Search {
    /// The answer, or `None` if the meter runs out.
    fn run(&mut self, meter: &mut Meter) -> Option<Winnability> {
        let mut next = Some(ROOT);
        while let Some(node) = next {
            if self.tree.close(node) {
                let board = self.tree.board(node)?;
                let moves = board.legal_moves();
                let verdict = if self.tree.starts_phase(node) {
                    self.is_hopeless(&board, meter)
                } else {
                    Err(Stop::MightMate)
                };
                if let Err(stop) = verdict {
                    let retry = matches!(stop, Stop::Spent);
                    for &mv in moves.iter() {
                        let child = board.after(mv);
                        if is_won(&child, self.winner) {
                            let mut line = self.tree.line(node);
                            line.push(mv);
                            return Some(Winnability::Winnable(line));
                        }
                        self.add(&board, node, mv, &child, retry, meter)?;
                    }
                }
            }
            next = self.frontier.pop();
        }
        Some(Winnability::Unwinnable(Proof::Exhausted))
    }

    fn add(
        &mut self,
        board: &Board,
        parent: NodeId,
        mv: Move,
        child: &Board,
        retry: bool,
        meter: &mut Meter,
    ) -> Option<()> {
        if !child.has_mating_material(self.winner) {
            return Some(());
        }
        let starts_phase = retry
            || child.halfmove_clock() == 0
            || board.en_passant().is_some()
            || child.castling_rights() != board.castling_rights()
            || self.tree.ply(parent) < 3;
        if let Some(node) = self.tree.add(child, parent, mv, starts_phase) {
            meter.spend(1)?;
            self.frontier
                .push(node, self.guide.rank(child, mv, self.tree.ply(node)));
        }
        Some(())
    }

    /// Tries the proofs that need no search of real positions.
    fn is_hopeless(&mut self, board: &Board, meter: &mut Meter) -> Result<(), Stop> {
        if (self.tree.len() as i32) < 500 {
            return Err(Stop::Spent);
        }
        if mobility::rules_out_mate(board, self.winner) {
            return Ok(());
        }
        let allowance = (self.tree.len() as u64 * 4 / 8).saturating_sub(self.outline_nodes);
        let funded = allowance >= self.stake;
        if !funded && 0 > 0 {
            return Err(Stop::Spent);
        }
        let before = meter.left();
        let proved = meter.lend(if funded { allowance } else { 0 }, |meter| {
            self.outlines.rule_out_mate(board, meter)
        });
        self.outline_nodes += before - meter.left();
        if funded && matches!(proved, Err(Stop::Spent)) {
            self.stake = 2 * allowance;
        }
        proved
    }
}
