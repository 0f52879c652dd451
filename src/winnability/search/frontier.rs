//! The positions waiting to be expanded, in several orders at once.

use alloc::vec::Vec;

use super::{heuristic::PLANS, tree::NodeId};

/// A queue for each of the heuristic's plans. They take turns, so a plan that leads nowhere costs only its share.
#[derive(Default)]
pub(super) struct Frontier {
    queues: [Queue; PLANS],
    turn: usize,
}

impl Frontier {
    pub(super) fn push(&mut self, node: NodeId, ranks: [usize; PLANS]) {
        for (queue, rank) in self.queues.iter_mut().zip(ranks) {
            queue.push(node, rank);
        }
    }

    /// The next node, perhaps one given before. Every queue gets every node, so once any is empty
    /// all have been given.
    pub(super) fn pop(&mut self) -> Option<NodeId> {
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
