//! An exhaustive search of a simpler game, in which every real line has an image.
//!
//! An *outline* keeps the kings, the pawns, the turn and the pieces that cannot move, and knows of
//! each other piece only its region. Millions of positions that differ in where the bishops stand
//! share one outline, yet stalemates, lost tempi and the order of pawn moves still show.

mod layout;
mod vertex;

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};

use self::{
    layout::{Layout, Mover},
    vertex::{LastMove, Vertex, VertexId},
};
use super::budget::Meter;
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Square},
};

/// What a vertex costs in nodes, besides one for each transition: about its size in the search's positions.
const VERTEX_COST: u64 = 48;
/// What it costs in nodes to work out the layout after a transition.
const TRANSITION_COST: u64 = 4;

#[derive(Clone, Copy)]
struct Outline {
    vertex: VertexId,
    turn: Color,
    kings: [Square; 2],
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

/// Why a search ended without a proof.
pub(super) enum Stop {
    /// Some outline in reach admits a mate.
    MightMate,
    /// The meter ran out.
    Spent,
}

/// What a search does when a pawn promotes, after which a proof is rare and long.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Promotions {
    Follow,
    GiveUp,
}

/// Searches outlines, and remembers from one search to the next what it has settled.
pub(super) struct Outlines {
    winner: Color,
    promotions: Promotions,
    ids: BTreeMap<Layout, VertexId>,
    vertices: Vec<Vertex>,
    #[expect(
        clippy::vec_box,
        reason = "spare capacity in 2 KB items would break the memory bound"
    )]
    marks: Vec<Box<Marks>>,
    /// The outlines met by the running search, each with the index of its parent.
    visited: Vec<(Outline, u32)>,
    /// Indices into the visited of the outlines still to expand.
    pending: Vec<u32>,
    /// The index of the outline being expanded.
    current: u32,
}

impl Outlines {
    pub(super) fn new(winner: Color, promotions: Promotions) -> Self {
        Self {
            winner,
            promotions,
            ids: BTreeMap::new(),
            vertices: Vec::new(),
            marks: Vec::new(),
            visited: Vec::new(),
            pending: Vec::new(),
            current: 0,
        }
    }

    /// Tries to prove that no line of one move or more from `board` ends in a mate by the winner.
    pub(super) fn rule_out_mate(&mut self, board: &Board, meter: &mut Meter) -> Result<(), Stop> {
        // Outlines know nothing of castling.
        if !board.castling_rights().is_empty() {
            return Err(Stop::MightMate);
        }
        self.visited.clear();
        self.pending.clear();
        self.current = 0;
        self.search(board, meter).inspect_err(|stop| {
            for &(outline, _) in &self.visited {
                self.marks[outline.vertex as usize].seen.toggle(outline);
            }
            if matches!(stop, Stop::MightMate) {
                self.mark_current_line();
            }
        })
    }

    fn mark_current_line(&mut self) {
        let mut index = self.current;
        while let Some(&(outline, parent)) = self.visited.get(index as usize) {
            self.marks[outline.vertex as usize].may_mate.toggle(outline);
            if index == 0 {
                break;
            }
            index = parent;
        }
    }

    fn search(&mut self, board: &Board, meter: &mut Meter) -> Result<(), Stop> {
        let vertex = self.vertex_of(Layout::of(board), meter)?;
        let kings = Color::ALL.map(|color| board.king(color));
        self.visit(Outline {
            vertex,
            turn: board.turn(),
            kings,
        })?;
        while let Some(index) = self.pending.pop() {
            self.current = index;
            let met = self.visited.len();
            let (outline, _) = self.visited[index as usize];
            self.walk(outline)?;
            // Last in, so first out: where there is a mate, transitions soon lead to it.
            self.transition(outline, meter)?;
            meter
                .spend((self.visited.len() - met) as u64)
                .ok_or(Stop::Spent)?;
        }
        Ok(())
    }

    fn vertex_of(&mut self, layout: Layout, meter: &mut Meter) -> Result<VertexId, Stop> {
        if let Some(&id) = self.ids.get(&layout) {
            return Ok(id);
        }
        meter.spend(VERTEX_COST).ok_or(Stop::Spent)?;
        let id = VertexId::try_from(self.vertices.len()).map_err(|_| Stop::Spent)?;
        let vertex = Vertex::new(layout, self.winner);
        let transitions = vertex.edges.iter().map(Vec::len).sum::<usize>();
        meter.spend(transitions as u64).ok_or(Stop::Spent)?;
        self.ids.insert(vertex.layout.clone(), id);
        self.vertices.push(vertex);
        self.marks.push(
            Marks {
                seen: OutlineSet::EMPTY,
                may_mate: OutlineSet::EMPTY,
            }
            .into(),
        );
        Ok(id)
    }

    /// Makes the moves that keep the layout: the king's, and those of free pieces.
    fn walk(&mut self, outline: Outline) -> Result<(), Stop> {
        let Outline { turn, kings, .. } = outline;
        let vertex = &self.vertices[outline.vertex as usize];
        let (king, other_king) = (kings[turn.index()], kings[(!turn).index()]);
        let guarded = vertex.guarded_by(!turn, other_king);
        let steps = attacks::king(king) - vertex.solid - guarded - attacks::king(other_king);
        // A free piece can answer a sure check only by a capture, which is a transition.
        if vertex.can_wait[turn.index()] && !guarded.contains(king) {
            self.arrive(
                Outline {
                    turn: !turn,
                    ..outline
                },
                LastMove::Any,
            )?;
        }
        for to in steps {
            let mut next = Outline {
                turn: !turn,
                ..outline
            };
            next.kings[turn.index()] = to;
            self.arrive(next, LastMove::Vacated(king))?;
        }
        Ok(())
    }

    /// Makes the moves that change the layout.
    fn transition(&mut self, outline: Outline, meter: &mut Meter) -> Result<(), Stop> {
        let Outline { turn, kings, .. } = outline;
        let (here, us, them) = (outline.vertex as usize, turn.index(), (!turn).index());
        for edge in 0..self.vertices[here].edges[us].len() {
            let vertex = &self.vertices[here];
            let (transition, known) = vertex.edges[us][edge];
            let mut next = Outline {
                turn: !turn,
                ..outline
            };
            let last = match transition.mover {
                Mover::King
                    if (attacks::king(kings[us]) - attacks::king(kings[them]))
                        .contains(transition.to) =>
                {
                    next.kings[us] = transition.to;
                    LastMove::Vacated(kings[us])
                }
                Mover::King => continue,
                Mover::Pawn { from, .. }
                    if (attacks::between(from, transition.to) | transition.to)
                        .intersects(kings[0].bitboard() | kings[1]) =>
                {
                    continue;
                }
                Mover::Pawn {
                    from,
                    promotion: None,
                } if !vertex.layout.is_en_passant(transition) => LastMove::Vacated(from),
                Mover::Piece(_) if kings.contains(&transition.to) => continue,
                Mover::Pawn { .. } | Mover::Piece(_) => LastMove::Any,
            };
            if self.promotions == Promotions::GiveUp && transition.is_promotion() {
                return Err(Stop::MightMate);
            }
            next.vertex = match known {
                Some(id) => id,
                None => {
                    meter.spend(TRANSITION_COST).ok_or(Stop::Spent)?;
                    self.vertex_of(vertex.layout.after(turn, transition), meter)?
                }
            };
            self.vertices[here].edges[us][edge].1 = Some(next.vertex);
            let vertex = &self.vertices[next.vertex as usize];
            let is_left_in_check = vertex
                .guarded_by(!turn, kings[them])
                .contains(next.kings[us]);
            if !is_left_in_check && vertex.layout.has_more_than_king(self.winner) {
                self.arrive(next, last)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn arrive(&mut self, outline: Outline, last: LastMove) -> Result<(), Stop> {
        let vertex = &self.vertices[outline.vertex as usize];
        if outline.turn != self.winner && vertex.admits_mate(self.winner, outline.kings, last) {
            return Err(Stop::MightMate);
        }
        self.visit(outline)
    }

    #[inline]
    fn visit(&mut self, outline: Outline) -> Result<(), Stop> {
        let marks = &mut self.marks[outline.vertex as usize];
        if marks.seen.contains(outline) {
            return Ok(());
        }
        if marks.may_mate.contains(outline) {
            return Err(Stop::MightMate);
        }
        self.pending
            .push(u32::try_from(self.visited.len()).map_err(|_| Stop::Spent)?);
        self.visited.push((outline, self.current));
        marks.seen.toggle(outline);
        Ok(())
    }
}
