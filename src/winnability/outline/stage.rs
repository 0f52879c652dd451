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
    /// The solid pieces of both sides.
    pub(super) solid: Bitboard,
    /// What each side's solid pieces attack by contact.
    guarded: [Bitboard; 2],
    /// Where a piece other than a free king might stand.
    maybe_occupied: Bitboard,
    /// What each side's parked sliders attack from afar, over squares that only a king could hold.
    raked: [Bitboard; 2],
    /// Whether each side has a roaming piece, whose moves leave the outline as it is.
    pub(super) can_wait: [bool; 2],
    /// Each side's shifts, with the stage that each leads to once that is known.
    pub(super) exits: [Vec<(Shift, Option<StageId>)>; 2],
    /// What the winner's pieces might attack, through the loser's king too.
    threatened: Bitboard,
    /// The loser's solid pieces.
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
        let guarded = Color::ALL.map(|color| layout.guarded(color));
        let maybe_occupied = layout
            .units
            .iter()
            .fold(solid, |all, unit| all | unit.region);
        Self {
            solid,
            guarded,
            maybe_occupied,
            raked: Color::ALL
                .map(|color| layout.parked_attacks(color, maybe_occupied) - guarded[color.index()]),
            can_wait: Color::ALL.map(|color| layout.roaming(color).next().is_some()),
            exits,
            threatened: threats.fold(Bitboard::EMPTY, |all, threat| all | threat),
            obstacles: layout.solid(!winner),
            blockers: layout.roaming(!winner).map(|unit| unit.region).collect(),
            layout,
        }
    }

    /// What `color`'s pieces other than a free king surely attack, when its king is on `king`.
    #[inline]
    pub(super) fn guarded_by(&self, color: Color, king: Square) -> Bitboard {
        let (guarded, raked) = (self.guarded[color.index()], self.raked[color.index()]);
        if !raked.is_empty() && (guarded | raked).contains(king) {
            guarded
                | self
                    .layout
                    .parked_attacks(color, self.maybe_occupied | king)
        } else {
            guarded | raked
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

    /// Whether one solid piece alone can be checking `prey`, and a solid piece that cannot be pinned takes it.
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
