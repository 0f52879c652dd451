//! A vertex of the graph of layouts: a layout, what is derived from it, its edges, and the mate test.

use alloc::vec::Vec;

use super::{layout::Layout, transition::Transition};
use crate::{
    attacks,
    types::{Bitboard, Color, Square},
    winnability::geometry::{can_fill, contacts},
};

/// The index of a vertex.
pub(super) type VertexId = u32;

pub(super) struct Vertex {
    pub(super) layout: Layout,
    /// The solid pieces of both sides.
    pub(super) solid: Bitboard,
    /// What each side's solid pieces attack by contact.
    guarded: [Bitboard; 2],
    /// Where a piece other than a free king might stand.
    maybe_occupied: Bitboard,
    /// What each side's tracked sliders attack from afar, over squares that only a king could hold.
    ranged: [Bitboard; 2],
    /// Whether each side has a free piece, whose moves leave the outline as it is.
    pub(super) can_wait: [bool; 2],
    /// Each side's transitions.
    pub(super) edges: [Vec<Edge>; 2],
    winner: Color,
    /// What the winner's pieces might attack, through the loser's king too.
    threatened: Bitboard,
    /// The loser's solid pieces.
    obstacles: Bitboard,
    /// The regions of the loser's free pieces.
    blockers: Vec<Bitboard>,
}

/// A transition, and what has been worked out about it so far.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) transition: Transition,
    sure: Option<SureAttacks>,
    pub(super) target: Option<VertexId>,
}

/// What is sure just after a transition, while no other piece has had the time to move.
#[derive(Clone, Copy)]
struct SureAttacks {
    /// What the solid pieces of the side that did not move attack by contact.
    guarded: Bitboard,
    /// What its tracked pieces attack, unless its own king is free and stands in the way.
    attacked: Bitboard,
    is_winner_bare: bool,
}

/// What the winner's last move says about checks by its pieces.
#[derive(Clone, Copy)]
pub(super) enum LastMove {
    /// A king or pawn left this square, so such a check is one discovered through it.
    Vacated(Square),
    /// Nothing.
    Any,
}

impl Vertex {
    pub(super) fn new(layout: Layout, winner: Color) -> Self {
        let edges = Color::ALL.map(|color| {
            let mut edges = Vec::new();
            layout.transitions(color, |transition| {
                edges.push(Edge {
                    transition,
                    sure: None,
                    target: None,
                })
            });
            edges
        });
        let solid = layout.all_solid();
        let loser_king = layout.tracked_kings[(!winner).index()];
        let threats = layout.pieces_of(winner).map(|located| {
            let attacked = located.attacks(solid - loser_king);
            attacked
                | contacts(located.piece, attacked & loser_king)
                    .when(located.is_slider() && !located.tracked)
        });
        let guarded = Color::ALL.map(|color| layout.guarded(color));
        let maybe_occupied = layout.maybe_occupied();
        Self {
            solid,
            guarded,
            maybe_occupied,
            ranged: Color::ALL.map(|color| {
                layout.tracked_attacks(color, maybe_occupied) - guarded[color.index()]
            }),
            can_wait: Color::ALL.map(|color| layout.free(color).next().is_some()),
            edges,
            winner,
            threatened: threats.fold(Bitboard::EMPTY, |all, threat| all | threat),
            obstacles: layout.solid(!winner),
            blockers: layout.free(!winner).map(|located| located.region).collect(),
            layout,
        }
    }

    /// Whether the transition of `color` with this index, which leaves the kings on these squares, is
    /// surely illegal or leaves the winner a bare king.
    pub(super) fn is_futile(&mut self, color: Color, edge: usize, kings: [Square; 2]) -> bool {
        let edge = &mut self.edges[color.index()][edge];
        let sure = edge.sure.get_or_insert_with(|| {
            let next = self.layout.after(color, edge.transition);
            SureAttacks {
                guarded: next.guarded(!color),
                attacked: next.tracked_attacks(!color, next.maybe_occupied())
                    - next.tracked_kings[(!color).index()],
                is_winner_bare: !next.has_more_than_king(self.winner),
            }
        });
        let (king, other_king) = (kings[color.index()], kings[(!color).index()]);
        sure.is_winner_bare
            || sure.guarded.contains(king)
            || sure.attacked.contains(king) && !sure.attacked.contains(other_king)
    }

    /// What `color`'s pieces other than a free king surely attack, with the kings on these squares.
    #[inline]
    pub(super) fn guarded_by(&self, color: Color, kings: [Square; 2]) -> Bitboard {
        let king = kings[color.index()];
        let (guarded, ranged) = (self.guarded[color.index()], self.ranged[color.index()]);
        if !ranged.is_empty() && (guarded | ranged).contains(king) {
            guarded
                | self
                    .layout
                    .tracked_attacks(color, self.maybe_occupied | king)
        } else {
            guarded | ranged
        }
    }

    /// Whether `winner`'s last move might have mated, with the kings on these squares.
    #[inline]
    pub(super) fn admits_mate(&self, kings: [Square; 2], last: LastMove) -> bool {
        let winner = self.winner;
        let (winner_king, loser_king) = (kings[winner.index()], kings[(!winner).index()]);
        let attacked = self.guarded[winner.index()] | self.threatened;
        if !attacked.contains(loser_king) {
            return false;
        }
        let flights =
            attacks::king(loser_king) - self.obstacles - attacked - attacks::king(winner_king);
        let is_check = || match last {
            LastMove::Vacated(square) if !self.guarded[winner.index()].contains(loser_king) => {
                self.might_discover(winner, square, loser_king, winner_king)
            }
            _ => true,
        };
        can_fill(flights, &self.blockers)
            && is_check()
            && !self.surely_takes_checker(winner, loser_king)
    }

    /// Whether one solid piece alone can be checking `loser_king`, and a solid piece that cannot be pinned takes it.
    fn surely_takes_checker(&self, winner: Color, loser_king: Square) -> bool {
        let layout = &self.layout;
        let mut checkers = attacks::pawn(!winner, loser_king) & layout.pawns[winner.index()];
        let mut pinnable = Bitboard::EMPTY;
        for located in layout.pieces_of(winner) {
            let attacked = located.attacks(self.solid);
            match (attacked.contains(loser_king), located.tracked) {
                (true, true) => checkers |= located.region,
                (true, false) => return false,
                (false, _) => {
                    let in_line = attacks::piece(located.piece, loser_king, self.solid);
                    pinnable |= (attacked & in_line).when(located.is_slider());
                }
            }
        }
        let Some(checker) = checkers.single() else {
            return false;
        };
        let pawns = attacks::pawn(winner, checker) & layout.pawns[(!winner).index()];
        let pieces = layout
            .tracked(!winner)
            .map(|located| located.region & contacts(located.piece, checkers));
        !(pieces.fold(pawns, |all, piece| all | piece) - pinnable).is_empty()
    }

    /// Whether a slider of `winner` might attack `loser_king` through `vacated`.
    fn might_discover(
        &self,
        winner: Color,
        vacated: Square,
        loser_king: Square,
        winner_king: Square,
    ) -> bool {
        let occupied = self.solid | winner_king | loser_king;
        let beyond = attacks::line(loser_king, vacated) - attacks::between(loser_king, vacated);
        self.layout.pieces_of(winner).any(|located| {
            let from_prey = attacks::piece(located.piece, loser_king, occupied);
            let from_vacated = attacks::piece(located.piece, vacated, occupied);
            from_prey.contains(vacated)
                && located.region.intersects(from_prey & from_vacated & beyond)
        })
    }
}
