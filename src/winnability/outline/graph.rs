//! The moves between outlines. The graph of layouts is built as far as they are asked for.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    layout::Layout,
    settle::Effort,
    transition::{Mover, Transition},
    vertex::{LastMove, Vertex, VertexId},
};
use crate::{
    attacks,
    board::Board,
    types::{Color, Square},
    winnability::budget::Meter,
};

/// What a vertex costs in nodes, besides one for each edge: about its size in the search's positions.
const VERTEX_COST: u64 = 48;
/// What it costs in nodes to work out the layout after a transition.
const TRANSITION_COST: u64 = 4;

/// A layout, the turn, and where the kings stand.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) vertex: VertexId,
    pub(super) turn: Color,
    pub(super) kings: [Square; 2],
}

impl Outline {
    /// The outline after the side to move has left its king on `king`, in the same layout.
    #[inline]
    fn after(mut self, king: Square) -> Self {
        self.kings[self.turn.index()] = king;
        self.turn = !self.turn;
        self
    }
}

/// Why a search ended without a proof.
#[derive(Debug)]
pub(in crate::winnability) enum Stop {
    /// Some outline in reach admits a mate.
    MightMate,
    /// The meter ran out.
    Spent,
}

pub(super) struct Graph {
    winner: Color,
    effort: Effort,
    ids: BTreeMap<Layout, VertexId>,
    vertices: Vec<Vertex>,
}

impl Graph {
    pub(super) fn new(winner: Color, effort: Effort) -> Self {
        Self {
            winner,
            effort,
            ids: BTreeMap::new(),
            vertices: Vec::new(),
        }
    }

    pub(super) fn outline_of(&mut self, board: &Board, meter: &mut Meter) -> Result<Outline, Stop> {
        Ok(Outline {
            vertex: self.vertex_of(Layout::of(board), meter)?,
            turn: board.turn(),
            kings: Color::ALL.map(|color| board.king(color)),
        })
    }

    #[inline]
    pub(super) fn vertex(&self, id: VertexId) -> &Vertex {
        &self.vertices[id as usize]
    }

    /// Settles `layout`, and finds or adds its vertex.
    fn vertex_of(&mut self, layout: Layout, meter: &mut Meter) -> Result<VertexId, Stop> {
        let layout = layout.settled(self.winner, self.effort);
        if let Some(&id) = self.ids.get(&layout) {
            return Ok(id);
        }
        meter.spend(VERTEX_COST).ok_or(Stop::Spent)?;
        let id = VertexId::try_from(self.vertices.len()).map_err(|_| Stop::Spent)?;
        let vertex = Vertex::new(layout, self.winner);
        let edges = vertex.edges.iter().map(Vec::len).sum::<usize>();
        meter.spend(edges as u64).ok_or(Stop::Spent)?;
        self.ids.insert(vertex.layout.clone(), id);
        self.vertices.push(vertex);
        Ok(id)
    }

    /// Passes to `visit` each outline that might follow `outline` and leaves the winner more than its
    /// king, with whether it might be mate.
    #[inline]
    pub(super) fn successors(
        &mut self,
        outline: Outline,
        meter: &mut Meter,
        mut visit: impl FnMut(Outline, bool) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let is_winners_move = outline.turn == self.winner;
        let mut arrive = |vertex: &Vertex, next: Outline, last| {
            visit(
                next,
                is_winners_move && vertex.admits_mate(next.kings, last),
            )
        };
        self.walk(outline, &mut arrive)?;
        // Last in, so first out: where there is a mate, transitions soon lead to it.
        for edge in 0..self.vertex(outline.vertex).edges[outline.turn.index()].len() {
            if let Some((next, last)) = self.follow(outline, edge, meter)? {
                arrive(self.vertex(next.vertex), next, last)?;
            }
        }
        Ok(())
    }

    /// Makes the moves that keep the layout: the king's, and those of free pieces.
    #[inline]
    fn walk(
        &self,
        outline: Outline,
        mut arrive: impl FnMut(&Vertex, Outline, LastMove) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Outline { turn, kings, .. } = outline;
        let vertex = self.vertex(outline.vertex);
        let (king, other_king) = (kings[turn.index()], kings[(!turn).index()]);
        let guarded = vertex.guarded_by(!turn, kings);
        // A free piece can answer a sure check only by a capture, which is a transition.
        if vertex.can_wait[turn.index()] && !guarded.contains(king) {
            arrive(vertex, outline.after(king), LastMove::Any)?;
        }
        for to in attacks::king(king) - vertex.solid - guarded - attacks::king(other_king) {
            arrive(vertex, outline.after(to), LastMove::Vacated(king))?;
        }
        Ok(())
    }

    /// Makes the transition with the index `edge`, unless it is surely illegal or hopeless.
    #[inline]
    fn follow(
        &mut self,
        outline: Outline,
        edge: usize,
        meter: &mut Meter,
    ) -> Result<Option<(Outline, LastMove)>, Stop> {
        let (here, turn) = (outline.vertex as usize, outline.turn);
        let vertex = &mut self.vertices[here];
        let known = vertex.edges[turn.index()][edge];
        let Some((king, last)) = among_kings(&vertex.layout, known.transition, outline) else {
            return Ok(None);
        };
        let mut next = outline.after(king);
        match self.effort {
            Effort::Quick if known.transition.is_promotion() => return Err(Stop::MightMate),
            Effort::Full if vertex.is_futile(turn, edge, next.kings) => return Ok(None),
            _ => {}
        }
        next.vertex = match known.target {
            Some(id) => id,
            None => {
                meter.spend(TRANSITION_COST).ok_or(Stop::Spent)?;
                let layout = vertex.layout.after(turn, known.transition);
                self.vertex_of(layout, meter)?
            }
        };
        self.vertices[here].edges[turn.index()][edge].target = Some(next.vertex);
        let vertex = self.vertex(next.vertex);
        let is_left_in_check = vertex.guarded_by(!turn, next.kings).contains(king);
        Ok(
            (!is_left_in_check && vertex.layout.has_more_than_king(self.winner))
                .then_some((next, last)),
        )
    }
}

/// Where `transition` leaves the mover's king and what it says about checks, if the kings allow it.
#[inline]
fn among_kings(
    layout: &Layout,
    transition: Transition,
    outline: Outline,
) -> Option<(Square, LastMove)> {
    let (king, other_king) = (
        outline.kings[outline.turn.index()],
        outline.kings[(!outline.turn).index()],
    );
    let (kings, to) = (king.bitboard() | other_king, transition.to);
    match transition.mover {
        Mover::King => (attacks::king(king) - attacks::king(other_king))
            .contains(to)
            .then_some((to, LastMove::Vacated(king))),
        Mover::Pawn { from, .. } if (attacks::between(from, to) | to).intersects(kings) => None,
        Mover::Pawn {
            from,
            promotion: None,
        } if !layout.is_en_passant(transition) => Some((king, LastMove::Vacated(from))),
        Mover::Pawn { .. } | Mover::Piece(_) => {
            (!kings.contains(to)).then_some((king, LastMove::Any))
        }
    }
}
