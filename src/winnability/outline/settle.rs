//! Settling a layout: choosing which pieces to track, and flooding the regions of the others.

use super::layout::{Layout, Located};
use crate::{
    attacks,
    types::{Bitboard, Color, Piece, PieceKind},
    winnability::geometry::{behind, contacts, flood, flood_by},
};

/// A piece is tracked while it has no more squares than this, its own included.
const CRAMPED: usize = 2;

/// How hard a search of outlines tries.
///
/// A stored game is replayed under the quick test and ends where that finds it dead, so a refinement
/// that proves more belongs to the full analysis alone.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::winnability) enum Effort {
    /// Gives up when a pawn promotes, after which a proof is rare and long.
    Quick,
    /// Follows promotions, makes runners, and looks at checks more closely.
    Full,
}

impl Layout {
    /// Frees the tracked pieces that have room, and floods the regions of the free ones. Only then does
    /// a layout allow for the moves that follow.
    pub(super) fn settled(mut self, winner: Color, effort: Effort) -> Self {
        if effort == Effort::Full
            && let Some(frozen) = Color::ALL
                .into_iter()
                .find_map(|color| self.frozen_by_check(color, winner))
        {
            return frozen;
        }
        while self.free_pieces() | (effort == Effort::Full && self.free_runners(!winner)) {}
        self.flood_regions(|_| true);
        self
    }

    /// The layout with no piece freed, if the king of `color` is in a sure check that only a transition
    /// can answer. The other side never moves in it, so its regions are flooded only if it is the winner,
    /// whose attacks the mate test reads from them.
    fn frozen_by_check(&self, color: Color, winner: Color) -> Option<Self> {
        let king = self.tracked_kings[color.index()];
        let is_checked = |layout: &Self| {
            // A free king might stand in a slider's way.
            let from_afar = layout
                .tracked_attacks(!color, layout.maybe_occupied())
                .when(!layout.tracked_kings[(!color).index()].is_empty());
            king.intersects(layout.guarded(!color) | from_afar)
        };
        if king.is_empty() || self.king_has_step(color, self.all_solid()) || !is_checked(self) {
            return None;
        }
        let mut frozen = self.clone();
        frozen.flood_regions(|owner| owner == color || owner == winner);
        is_checked(&frozen).then_some(frozen)
    }

    fn king_has_step(&self, color: Color, solid: Bitboard) -> bool {
        let steps = attacks::kings(self.tracked_kings[color.index()]) - solid;
        !steps.is_empty() && !(steps - self.guarded(!color)).is_empty()
    }

    /// Frees the pieces and kings that are not worth tracking, and tells whether there were any.
    fn free_pieces(&mut self) -> bool {
        let solid = self.all_solid();
        let mut freed = false;
        for index in 0..self.pieces.len() {
            if self.pieces[index].tracked && !self.is_worth_tracking(&self.pieces[index], solid) {
                self.pieces[index].tracked = false;
                freed = true;
            }
        }
        for color in Color::ALL {
            if self.king_has_step(color, solid) {
                self.tracked_kings[color.index()] = Bitboard::EMPTY;
                freed = true;
            }
        }
        freed
    }

    /// Makes runners of the pawns of `color` that nothing solid keeps from promoting, and tells whether
    /// there were any. Each would otherwise multiply the layouts by ten.
    fn free_runners(&mut self, color: Color) -> bool {
        // Runners know nothing of en passant.
        if !self.pawns[(!color).index()].is_empty() {
            return false;
        }
        let runners = self.pawns[color.index()] - behind(self.all_solid(), color);
        self.pawns[color.index()] -= runners;
        self.pieces
            .extend(runners.into_iter().map(|square| Located {
                region: square.into(),
                piece: Piece::new(color, PieceKind::Pawn),
                tracked: false,
            }));
        !runners.is_empty()
    }

    /// Floods the regions of the sides that `may_move`, and puts the pieces in a standard order.
    fn flood_regions(&mut self, may_move: impl Fn(Color) -> bool) {
        let solid = self.all_solid();
        for located in self.pieces.iter_mut().filter(|located| !located.tracked) {
            let open = (!solid).when(may_move(located.piece.color()));
            located.region = flood_by(
                |squares| located.steps(squares),
                located.region - solid,
                open,
            );
        }
        self.pieces.retain(|located| !located.region.is_empty());
        self.pieces.sort_unstable();
    }

    /// Whether to go on tracking a piece. Either answer is sound. It pays when
    /// the piece is cramped, or when it or its quiet moves check a king that cannot run.
    fn is_worth_tracking(&self, located: &Located, solid: Bitboard) -> bool {
        if flood(located.piece, located.region, !solid).len() <= CRAMPED {
            return true;
        }
        let color = located.piece.color();
        let Some(king) = self.tracked_kings[(!color).index()].first() else {
            return false;
        };
        let checks = contacts(located.piece, king.into());
        let is_masked = |slider: &Located| {
            let unmasked = slider.attacks(solid - located.region);
            unmasked.contains(king) && !slider.attacks(solid).contains(king)
        };
        checks.intersects(located.region)
            || (located.attacks(solid) - solid - checks).is_empty()
            || (attacks::king(king).intersects(located.region)
                && self.tracked(color).any(is_masked))
    }
}
