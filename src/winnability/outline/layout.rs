//! A position without its kings and its turn, in which only the region of each free piece is known.

use alloc::vec::Vec;

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind, Rank, Square},
    winnability::{
        geometry::minors_and_majors,
        regions::{contacts, flood},
    },
};

/// A piece is followed move by move while it has no more squares than this, its own included.
const CRAMPED: usize = 2;

/// A knight, bishop, rook or queen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Located {
    pub(super) region: Bitboard,
    pub(super) piece: Piece,
    /// A tracked piece surely stands on the one square of its region, and each of its moves is a
    /// transition. Any other is *free*: it is somewhere in its region, or already captured.
    pub(super) tracked: bool,
}

impl Located {
    /// Every square that the piece might attack, given the `solid` pieces.
    pub(super) fn attacks(&self, solid: Bitboard) -> Bitboard {
        match self.region.first() {
            Some(square) if self.tracked => attacks::piece(self.piece, square, solid),
            // The region holds every empty square that a slide passes.
            _ => contacts(self.piece, self.region),
        }
    }

    pub(super) fn is_slider(&self) -> bool {
        self.piece.kind() != PieceKind::Knight
    }
}

/// Pawns, tracked pieces and tracked kings are the *solid* pieces: only they block and guard.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout {
    pub(super) pawns: [Bitboard; 2],
    /// The square of each king that can move only by taking a solid piece.
    pub(super) tracked_kings: [Bitboard; 2],
    /// The square that a double step passed. The right lasts as long as the layout does, which
    /// only adds moves.
    en_passant: Bitboard,
    pub(super) pieces: Vec<Located>,
}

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
    pub(super) fn of(board: &Board) -> Self {
        let by_color = |kind| Color::ALL.map(|color| board.pieces(color, kind));
        let squares =
            minors_and_majors(board, Color::White) | minors_and_majors(board, Color::Black);
        let pieces = squares.into_iter().filter_map(|square| {
            Some(Located {
                region: square.into(),
                piece: board.piece_at(square)?,
                tracked: true,
            })
        });
        Self {
            pawns: by_color(PieceKind::Pawn),
            tracked_kings: by_color(PieceKind::King),
            en_passant: board.en_passant().into_iter().collect(),
            pieces: pieces.collect(),
        }
        .settled()
    }

    /// Whether `color` has anything but its king.
    pub(super) fn has_more_than_king(&self, color: Color) -> bool {
        !self.pawns[color.index()].is_empty() || self.pieces_of(color).next().is_some()
    }

    pub(super) fn pieces_of(&self, color: Color) -> impl Iterator<Item = &Located> {
        self.pieces
            .iter()
            .filter(move |located| located.piece.color() == color)
    }

    /// The squares of `color`'s solid pieces.
    pub(super) fn solid(&self, color: Color) -> Bitboard {
        let solid = self.pawns[color.index()] | self.tracked_kings[color.index()];
        self.tracked(color)
            .fold(solid, |solid, located| solid | located.region)
    }

    /// What `color`'s solid pieces attack by contact.
    pub(super) fn guarded(&self, color: Color) -> Bitboard {
        let guarded = attacks::pawns(color, self.pawns[color.index()])
            | attacks::kings(self.tracked_kings[color.index()]);
        self.tracked(color).fold(guarded, |all, located| {
            all | contacts(located.piece, located.region)
        })
    }

    /// What `color`'s tracked pieces attack, if the pieces stand on `occupied`.
    pub(super) fn tracked_attacks(&self, color: Color, occupied: Bitboard) -> Bitboard {
        self.tracked(color).fold(Bitboard::EMPTY, |all, located| {
            all | located.attacks(occupied)
        })
    }

    /// `color`'s pieces that are not tracked.
    pub(super) fn free(&self, color: Color) -> impl Iterator<Item = &Located> {
        self.pieces_of(color).filter(|located| !located.tracked)
    }

    pub(super) fn tracked(&self, color: Color) -> impl Iterator<Item = &Located> {
        self.pieces_of(color).filter(|located| located.tracked)
    }

    /// Whether to go on following a tracked piece move by move. Either answer is sound. It pays when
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

    /// Lets the tracked pieces that have room go free, and spreads the free pieces.
    fn settled(mut self) -> Self {
        let solid = loop {
            let solid = self.solid(Color::White) | self.solid(Color::Black);
            let mut freed = false;
            for index in 0..self.pieces.len() {
                if self.pieces[index].tracked && !self.is_worth_tracking(&self.pieces[index], solid)
                {
                    self.pieces[index].tracked = false;
                    freed = true;
                }
            }
            for color in Color::ALL {
                let steps = attacks::kings(self.tracked_kings[color.index()]) - solid;
                if !steps.is_empty() && !(steps - self.guarded(!color)).is_empty() {
                    self.tracked_kings[color.index()] = Bitboard::EMPTY;
                    freed = true;
                }
            }
            if !freed {
                break solid;
            }
        };
        for located in self.pieces.iter_mut().filter(|located| !located.tracked) {
            located.region = flood(located.piece, located.region - solid, !solid);
        }
        self.pieces.retain(|located| !located.region.is_empty());
        self.pieces.sort_unstable();
        self
    }

    /// Passes to `add` every transition that `color` might make, wherever the kings are.
    pub(super) fn transitions(&self, color: Color, mut add: impl FnMut(Transition)) {
        let solid = self.solid(color) | self.solid(!color);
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

    /// The layout after `color` makes `transition`.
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
                (located.region, located.tracked) = (to, true);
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
        next.settled()
    }
}
