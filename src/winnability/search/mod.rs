//! The complete search: it expands positions until one is mate or none is left.
//!
//! Guesses decide only the order. Every legal move of every expanded position is followed, a
//! position is dropped only when it is proved hopeless or exactly equals one already stored, and so
//! an empty frontier is a proof.

mod heuristic;
mod novelty;
mod prover;
mod tree;

use alloc::vec::Vec;

use self::{
    heuristic::{Heuristic, PLANS},
    prover::Prover,
    tree::{NodeId, ROOT, Tree},
};
use super::{Proof, Winnability, budget::Meter, is_won, outline::Stop};
use crate::{board::Board, types::Color};

/// Proofs are tried after every move up to this ply, by when a check or other passing freedom is over.
const EARLY_PLIES: u16 = 3;

/// Searches from `board`, in which `winner` has not already mated.
pub(super) fn decide(board: &Board, winner: Color, meter: &mut Meter) -> Winnability {
    let mut search = Search {
        winner,
        tree: Tree::new(board),
        frontier: Frontier::default(),
        heuristic: Heuristic::new(winner),
        prover: Prover::new(winner),
    };
    meter.lend(Tree::CAPACITY, |meter| search.run(board, meter))
}

struct Search {
    winner: Color,
    tree: Tree,
    frontier: Frontier,
    heuristic: Heuristic,
    prover: Prover,
}

impl Search {
    fn run(&mut self, root: &Board, meter: &mut Meter) -> Winnability {
        let mut next = Some(ROOT);
        let mut is_root_in_doubt = true;
        while let Some(node) = next {
            // A proof for the root ends the search, so it is tried again whenever more can be spent on it.
            let positions = self.tree.len() as u64;
            if is_root_in_doubt && self.prover.allowance(positions) > 0 {
                match self.prover.rule_out_mate(root, positions, meter) {
                    Ok(()) => return Winnability::Unwinnable(Proof::Locked),
                    Err(Stop::MightMate) => is_root_in_doubt = false,
                    Err(Stop::Spent) => {}
                }
            }
            if self.tree.close(node)
                && let Some(answer) = self.expand(node, meter)
            {
                return answer;
            }
            next = self.frontier.pop();
        }
        Winnability::Unwinnable(Proof::Exhausted)
    }

    /// Adds the positions that follow `node`, unless it is hopeless. An answer ends the search.
    fn expand(&mut self, node: NodeId, meter: &mut Meter) -> Option<Winnability> {
        let Some(board) = self.tree.board(node) else {
            return Some(Winnability::Unknown);
        };
        let mut is_proof_owed = self.tree.ply(node) < EARLY_PLIES || board.en_passant().is_some();
        if self.tree.wants_proof(node) {
            match self
                .prover
                .rule_out_mate(&board, self.tree.len() as u64, meter)
            {
                Ok(()) => return None,
                Err(Stop::Spent) => is_proof_owed = true,
                Err(Stop::MightMate) => {}
            }
        }
        for mv in board.legal_moves() {
            let child = board.after(mv);
            if is_won(&child, self.winner) {
                let mut line = self.tree.line(node);
                line.push(mv);
                return Some(Winnability::Winnable(line));
            }
            if !child.has_mating_material(self.winner) {
                continue;
            }
            // A proof that failed would fail again after a move that can be taken back.
            let is_irreversible =
                child.halfmove_clock() == 0 || child.castling_rights() != board.castling_rights();
            if let Some(added) = self
                .tree
                .add(&child, node, mv, is_proof_owed || is_irreversible)
            {
                if meter.spend(1).is_none() {
                    return Some(Winnability::Unknown);
                }
                self.frontier
                    .push(added, self.heuristic.rank(&child, mv, self.tree.ply(added)));
            }
        }
        None
    }
}

/// The positions waiting to be expanded, in a queue for each of the heuristic's plans.
/// The queues take turns, so a plan that leads nowhere costs only its share.
#[derive(Default)]
struct Frontier {
    queues: [Queue; PLANS],
    turn: usize,
}

impl Frontier {
    fn push(&mut self, node: NodeId, ranks: [usize; PLANS]) {
        for (queue, rank) in self.queues.iter_mut().zip(ranks) {
            queue.push(node, rank);
        }
    }

    /// The next node, perhaps one given before. Every queue gets every node, so once any is empty
    /// all have been given.
    fn pop(&mut self) -> Option<NodeId> {
        self.turn = (self.turn + 1) % PLANS;
        self.queues[self.turn].pop()
    }
}

/// Gives the lowest rank first, and among equals the newest.
#[derive(Default)]
struct Queue {
    by_rank: Vec<Vec<NodeId>>,
    /// No node has a lower rank.
    lowest: usize,
}

impl Queue {
    fn push(&mut self, node: NodeId, rank: usize) {
        if rank >= self.by_rank.len() {
            self.by_rank.resize_with(rank + 1, Vec::new);
        }
        self.by_rank[rank].push(node);
        self.lowest = self.lowest.min(rank);
    }

    fn pop(&mut self) -> Option<NodeId> {
        loop {
            match self.by_rank.get_mut(self.lowest)?.pop() {
                None => self.lowest += 1,
                node => return node,
            }
        }
    }
}
