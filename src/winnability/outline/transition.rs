//! The moves that change a layout.

use super::layout::{Layout, Located};
use crate::{
    attacks,
    types::{Bitboard, Color, Piece, PieceKind, Rank, Square},
};

/// A move that changes the layout: that of a pawn or a tracked piece, or the capture of a solid piece.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub(super) mover: Mover,
    pub(super) to: Square,
    /// The index of the piece taken, if one is.
    victim: Option<u8>,
}

impl Transition {
    pub(super) fn is_promotion(self) -> bool {
        matches!(
            self.mover,
            Mover::Pawn {
                promotion: Some(_),
                ..
            }
        )
    }
}

#[derive(Clone, Copy)]
pub(super) enum Mover {
    King,
    Pawn {
        from: Square,
        promotion: Option<PieceKind>,
    },
    Piece(u8),
}

impl Layout {
    /// Passes to `add` every transition that `color` might make, wherever the kings are.
    pub(super) fn transitions(&self, color: Color, mut add: impl FnMut(Transition)) {
        let solid = self.all_solid();
        let enemies = self.solid(!color) - self.tracked_kings[(!color).index()];
        for from in self.pawns[color.index()] {
            self.pawn_transitions(color, from, solid, &mut add);
        }
        let mut go = |mover, targets: Bitboard| {
            for to in targets {
                // A free piece that is taken may stay: it is allowed to be captured already.
                let victim = self.victims(!color, to).find(|_| enemies.contains(to));
                add(Transition { mover, to, victim });
            }
        };
        go(Mover::King, enemies - self.guarded(!color));
        for (index, located) in (0..).zip(&self.pieces) {
            if located.piece.color() == color {
                go(
                    Mover::Piece(index),
                    located.attacks(solid) & (enemies | (!solid).when(located.tracked)),
                );
            }
        }
    }

    fn pawn_transitions(
        &self,
        color: Color,
        from: Square,
        solid: Bitboard,
        add: &mut impl FnMut(Transition),
    ) {
        let mut go = |to: Square, victim| {
            let mut add_as = |promotion| {
                add(Transition {
                    mover: Mover::Pawn { from, promotion },
                    to,
                    victim,
                })
            };
            if Bitboard::END_RANKS.contains(to) {
                PieceKind::PROMOTIONS
                    .into_iter()
                    .rev()
                    .map(Some)
                    .for_each(add_as);
            } else {
                add_as(None);
            }
        };
        let step = from.bitboard().forward(color) - solid;
        let double_step = (step.forward(color) & Rank::Fourth.relative_to(color)) - solid;
        let passed = self.en_passant & Rank::Sixth.relative_to(color);
        let diagonals = attacks::pawn(color, from);
        for to in step | double_step | (diagonals & (self.pawns[(!color).index()] | passed)) {
            go(to, None);
        }
        for to in diagonals {
            self.victims(!color, to)
                .for_each(|victim| go(to, Some(victim)));
        }
    }

    /// The indices of `color`'s pieces that might stand on `square`.
    fn victims(&self, color: Color, square: Square) -> impl Iterator<Item = u8> {
        let is_there = move |located: &Located| {
            located.piece.color() == color && located.region.contains(square)
        };
        (0..)
            .zip(&self.pieces)
            .filter_map(move |(index, located)| is_there(located).then_some(index))
    }

    /// Whether `transition` is a capture en passant.
    pub(super) fn is_en_passant(&self, transition: Transition) -> bool {
        matches!(transition.mover, Mover::Pawn { from, .. } if from.file() != transition.to.file())
            && transition.victim.is_none()
            && self.en_passant.contains(transition.to)
    }

    /// The layout just after `color` makes `transition`, not yet [settled](Self::settled).
    pub(super) fn after(&self, color: Color, transition: Transition) -> Self {
        let (us, them) = (color.index(), (!color).index());
        let to = transition.to.bitboard();
        let mut next = Self {
            en_passant: Bitboard::EMPTY,
            ..self.clone()
        };
        next.pawns[them] -= if self.is_en_passant(transition) {
            to.forward(!color)
        } else {
            to
        };
        match transition.mover {
            Mover::King => next.tracked_kings[us] = to,
            Mover::Piece(index) => {
                let located = &mut next.pieces[usize::from(index)];
                (located.region, located.tracked) = (to, !located.is_runner());
            }
            Mover::Pawn {
                from,
                promotion: Some(kind),
            } => {
                next.pawns[us] -= from;
                next.pieces.push(Located {
                    region: to,
                    piece: Piece::new(color, kind),
                    tracked: true,
                });
            }
            Mover::Pawn {
                from,
                promotion: None,
            } => {
                next.pawns[us] ^= to | from;
                next.en_passant = attacks::between(from, transition.to)
                    & attacks::pawns(!color, next.pawns[them]);
            }
        }
        if let Some(victim) = transition.victim {
            next.pieces.swap_remove(usize::from(victim));
        }
        next
    }
}
