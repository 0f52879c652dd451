//! An exhaustive search of a simpler game, in which every real line has an image.
//!
//! An *outline* keeps the kings, the pawns, the turn and the pieces that cannot move, and knows of
//! each other piece only its region. Millions of positions that differ in where the bishops stand
//! share one outline, yet stalemates, lost tempi and the order of pawn moves still show.

mod graph;
mod layout;
mod settle;
#[cfg(test)]
mod tests;
mod transition;
mod vertex;

use alloc::{boxed::Box, vec::Vec};

use self::graph::{Graph, Outline};
pub(super) use self::{graph::Stop, settle::Effort};
use super::budget::Meter;
use crate::{
    board::Board,
    types::{Bitboard, Color},
};

/// Searches outlines, and remembers from one search to the next what it has settled.
pub(super) struct Outlines {
    graph: Graph,
    search: Search,
}

impl Outlines {
    pub(super) fn new(winner: Color, effort: Effort) -> Self {
        Self {
            graph: Graph::new(winner, effort),
            search: Search::default(),
        }
    }

    /// Tries to prove that no line of one move or more from `board` ends in a mate by the winner.
    pub(super) fn rule_out_mate(&mut self, board: &Board, meter: &mut Meter) -> Result<(), Stop> {
        // Outlines know nothing of castling.
        if !board.castling_rights().is_empty() {
            return Err(Stop::MightMate);
        }
        let root = self.graph.outline_of(board, meter)?;
        self.search
            .run(&mut self.graph, root, meter)
            .inspect_err(|stop| self.search.abandon(stop))
    }
}

/// A set of the outlines of one vertex: Black's king squares, by turn and White's king square.
struct OutlineSet([[Bitboard; 64]; 2]);

impl OutlineSet {
    const EMPTY: Self = Self([[Bitboard::EMPTY; 64]; 2]);

    fn contains(&self, outline: Outline) -> bool {
        self.0[outline.turn.index()][outline.kings[0].index()].contains(outline.kings[1])
    }

    fn toggle(&mut self, outline: Outline) {
        self.0[outline.turn.index()][outline.kings[0].index()] ^= outline.kings[1];
    }
}

struct Marks {
    /// Outlines met by the running search, or by one that ended in a proof.
    seen: OutlineSet,
    /// Outlines known to lead to a possible mate.
    may_mate: OutlineSet,
}

/// A depth-first search of outlines.
#[derive(Default)]
struct Search {
    /// By vertex.
    #[expect(
        clippy::vec_box,
        reason = "spare capacity in 2 KB items would break the memory bound"
    )]
    marks: Vec<Box<Marks>>,
    /// The outlines met by the running search, each with the index of its parent.
    visited: Vec<(Outline, u32)>,
    /// The indices of the visited outlines that are still to expand.
    pending: Vec<u32>,
    /// The index of the outline being expanded.
    current: u32,
}

impl Search {
    fn run(&mut self, graph: &mut Graph, root: Outline, meter: &mut Meter) -> Result<(), Stop> {
        self.visited.clear();
        self.pending.clear();
        self.visit(root, false)?;
        while let Some(index) = self.pending.pop() {
            self.current = index;
            let met = self.visited.len();
            let (outline, _) = self.visited[index as usize];
            graph.successors(outline, meter, |next, might_be_mate| {
                self.visit(next, might_be_mate)
            })?;
            meter
                .spend((self.visited.len() - met) as u64)
                .ok_or(Stop::Spent)?;
        }
        Ok(())
    }

    #[inline]
    fn visit(&mut self, outline: Outline, might_be_mate: bool) -> Result<(), Stop> {
        while self.marks.len() <= outline.vertex as usize {
            self.marks.push(Box::new(Marks {
                seen: OutlineSet::EMPTY,
                may_mate: OutlineSet::EMPTY,
            }));
        }
        let marks = &mut self.marks[outline.vertex as usize];
        if might_be_mate || marks.may_mate.contains(outline) {
            return Err(Stop::MightMate);
        }
        if !marks.seen.contains(outline) {
            let index = u32::try_from(self.visited.len()).map_err(|_| Stop::Spent)?;
            self.pending.push(index);
            self.visited.push((outline, self.current));
            marks.seen.toggle(outline);
        }
        Ok(())
    }

    /// Forgets what a failed search has seen, but for the line that led to a possible mate.
    fn abandon(&mut self, stop: &Stop) {
        for &(outline, _) in &self.visited {
            self.marks[outline.vertex as usize].seen.toggle(outline);
        }
        let mut index = self.current;
        while let (Stop::MightMate, Some(&(outline, parent))) =
            (stop, self.visited.get(index as usize))
        {
            self.marks[outline.vertex as usize].may_mate.toggle(outline);
            if index == 0 {
                break;
            }
            index = parent;
        }
    }
}
