//! A layout as the ground on which the two kings walk: what is derived from it, and the mate test.

use alloc::vec::Vec;

use super::layout::{Layout, Shift};
use crate::{
    attacks,
    types::{Bitboard, Color, Square},
    winnability::regions::{can_fill, contacts},
};

/// The index of a stage.
pub(super) type StageId = u32;

pub(super) struct Stage {
    pub(super) layout: Layout,
    /// The solid men of both sides.
    pub(super) solid: Bitboard,
    /// What each side's solid men surely attack.
    pub(super) guarded: [Bitboard; 2],
    /// Whether each side has a roaming piece, whose moves leave the outline as it is.
    pub(super) can_wait: [bool; 2],
    /// Each side's shifts, with the stage that each leads to once that is known.
    pub(super) exits: [Vec<(Shift, Option<StageId>)>; 2],
    /// What the winner's pieces might attack, through the loser's king too.
    threatened: Bitboard,
    /// The loser's solid men.
    obstacles: Bitboard,
    /// The regions of the loser's roaming pieces.
    blockers: Vec<Bitboard>,
}

/// What the winner's last move says about checks by its pieces.
#[derive(Clone, Copy)]
pub(super) enum LastMove {
    /// A king or pawn left this square, so such a check is one discovered through it.
    Vacated(Square),
    /// Nothing.
    Any,
}

impl Stage {
    pub(super) fn new(layout: Layout, winner: Color) -> Self {
        let exits = Color::ALL.map(|color| {
            let mut exits = Vec::new();
            layout.shifts(color, |shift| exits.push((shift, None)));
            exits
        });
        let solid = layout.solid(Color::White) | layout.solid(Color::Black);
        let prey = layout.parked_kings[(!winner).index()];
        let threats = layout.units_of(winner).map(|unit| {
            let attacked = unit.attacks(solid - prey);
            attacked | contacts(unit.piece, attacked & prey).when(unit.is_slider() && !unit.parked)
        });
        Self {
            solid,
            guarded: Color::ALL
                .map(|color| layout.guarded(color) | near_check(&layout, color, solid)),
            can_wait: Color::ALL.map(|color| layout.roaming(color).next().is_some()),
            exits,
            threatened: threats.fold(Bitboard::EMPTY, |all, threat| all | threat),
            obstacles: layout.solid(!winner),
            blockers: layout.roaming(!winner).map(|unit| unit.region).collect(),
            layout,
        }
    }

    /// Whether `winner`'s last move might have mated, with the kings on these squares.
    #[inline]
    pub(super) fn admits_mate(&self, winner: Color, kings: [Square; 2], last: LastMove) -> bool {
        let (hunter, prey) = (kings[winner.index()], kings[(!winner).index()]);
        let attacked = self.guarded[winner.index()] | self.threatened;
        if !attacked.contains(prey) {
            return false;
        }
        let flights = attacks::king(prey) - self.obstacles - attacked - attacks::king(hunter);
        let is_check = || match last {
            LastMove::Vacated(square) if !self.guarded[winner.index()].contains(prey) => {
                self.might_discover(winner, square, prey, hunter)
            }
            _ => true,
        };
        can_fill(flights, &self.blockers) && is_check() && !self.surely_takes_checker(winner, prey)
    }

    /// Whether one solid man alone can be checking `prey`, and a solid man that cannot be pinned takes it.
    fn surely_takes_checker(&self, winner: Color, prey: Square) -> bool {
        let layout = &self.layout;
        let mut checkers = attacks::pawn(!winner, prey) & layout.pawns[winner.index()];
        let mut pinnable = Bitboard::EMPTY;
        for unit in layout.units_of(winner) {
            let attacked = unit.attacks(self.solid);
            match (attacked.contains(prey), unit.parked) {
                (true, true) => checkers |= unit.region,
                (true, false) => return false,
                (false, _) => {
                    let in_line = attacks::piece(unit.piece, prey, self.solid);
                    pinnable |= (attacked & in_line).when(unit.is_slider());
                }
            }
        }
        let Some(checker) = checkers.single() else {
            return false;
        };
        let pawns = attacks::pawn(winner, checker) & layout.pawns[(!winner).index()];
        let pieces = layout
            .parked(!winner)
            .map(|unit| unit.region & contacts(unit.piece, checkers));
        !(pieces.fold(pawns, |all, piece| all | piece) - pinnable).is_empty()
    }

    /// Whether a slider of `winner` might attack `prey` through `vacated`.
    fn might_discover(&self, winner: Color, vacated: Square, prey: Square, hunter: Square) -> bool {
        let occupied = self.solid | hunter | prey;
        let beyond = attacks::line(prey, vacated) - attacks::between(prey, vacated);
        self.layout.units_of(winner).any(|unit| {
            let from_prey = attacks::piece(unit.piece, prey, occupied);
            let from_vacated = attacks::piece(unit.piece, vacated, occupied);
            from_prey.contains(vacated) && unit.region.intersects(from_prey & from_vacated & beyond)
        })
    }
}

/// The square of the other side's parked king, if a parked slider of `color` checks it across one
/// square on which no man can be. No king can, as the square is next to a king.
fn near_check(layout: &Layout, color: Color, solid: Bitboard) -> Bitboard {
    let king = layout.parked_kings[(!color).index()];
    let maybe_occupied = layout
        .units
        .iter()
        .fold(solid, |all, unit| all | unit.region);
    king.when(king.first().is_some_and(|square| {
        let blockers = maybe_occupied | !attacks::king(square);
        layout
            .parked(color)
            .any(|unit| attacks::piece(unit.piece, square, blockers).intersects(unit.region))
    }))
}
