//! A position without its kings and its turn, and with each free piece blurred over its region.

use alloc::vec::Vec;

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind, Rank, Square},
    winnability::{
        geometry::officers,
        regions::{contacts, flood},
    },
};

/// A piece is followed move by move while it has no more squares than this, its own included.
const CRAMPED: usize = 2;

/// A knight, bishop, rook or queen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unit {
    pub(super) region: Bitboard,
    pub(super) piece: Piece,
    /// A parked piece surely stands on the one square of its region, and each of its moves is a
    /// shift. Any other *roams*: it is somewhere in its region, or already captured.
    pub(super) parked: bool,
}

impl Unit {
    /// Every square that the piece might attack, given the `solid` pieces.
    pub(super) fn attacks(&self, solid: Bitboard) -> Bitboard {
        match self.region.first() {
            Some(square) if self.parked => attacks::piece(self.piece, square, solid),
            // The region holds every empty square that a slide passes.
            _ => contacts(self.piece, self.region),
        }
    }

    pub(super) fn is_slider(&self) -> bool {
        self.piece.kind() != PieceKind::Knight
    }
}

/// Pawns, parked pieces and parked kings are the *solid* pieces: only they block and guard.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout {
    pub(super) pawns: [Bitboard; 2],
    /// The square of each king that can move only by taking a solid piece.
    pub(super) parked_kings: [Bitboard; 2],
    /// The square that a double step passed. The right lasts as long as the layout does, which
    /// only adds moves.
    en_passant: Bitboard,
    pub(super) units: Vec<Unit>,
}

/// A move that changes the layout: that of a pawn or a parked piece, or the capture of a solid piece.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub(super) mover: Mover,
    pub(super) to: Square,
    /// The index of the piece taken, if one is.
    victim: Option<u8>,
}

impl Shift {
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
    Unit(u8),
}

impl Layout {
    pub(super) fn of(board: &Board) -> Self {
        let men = |kind| Color::ALL.map(|color| board.pieces(color, kind));
        let pieces = officers(board, Color::White) | officers(board, Color::Black);
        let units = pieces.into_iter().filter_map(|square| {
            Some(Unit {
                region: square.into(),
                piece: board.piece_at(square)?,
                parked: true,
            })
        });
        Self {
            pawns: men(PieceKind::Pawn),
            parked_kings: men(PieceKind::King),
            en_passant: board.en_passant().into_iter().collect(),
            units: units.collect(),
        }
        .settled()
    }

    /// Whether `color` has anything but its king.
    pub(super) fn has_men(&self, color: Color) -> bool {
        !self.pawns[color.index()].is_empty() || self.units_of(color).next().is_some()
    }

    pub(super) fn units_of(&self, color: Color) -> impl Iterator<Item = &Unit> {
        self.units
            .iter()
            .filter(move |unit| unit.piece.color() == color)
    }

    /// The squares of `color`'s solid pieces.
    pub(super) fn solid(&self, color: Color) -> Bitboard {
        let men = self.pawns[color.index()] | self.parked_kings[color.index()];
        self.parked(color).fold(men, |men, unit| men | unit.region)
    }

    /// What `color`'s solid pieces attack by contact.
    pub(super) fn guarded(&self, color: Color) -> Bitboard {
        let guarded = attacks::pawns(color, self.pawns[color.index()])
            | attacks::kings(self.parked_kings[color.index()]);
        self.parked(color)
            .fold(guarded, |all, unit| all | contacts(unit.piece, unit.region))
    }

    /// What `color`'s parked pieces attack, if the pieces stand on `occupied`.
    pub(super) fn parked_attacks(&self, color: Color, occupied: Bitboard) -> Bitboard {
        self.parked(color)
            .fold(Bitboard::EMPTY, |all, unit| all | unit.attacks(occupied))
    }

    /// `color`'s pieces that are not parked.
    pub(super) fn roaming(&self, color: Color) -> impl Iterator<Item = &Unit> {
        self.units_of(color).filter(|unit| !unit.parked)
    }

    pub(super) fn parked(&self, color: Color) -> impl Iterator<Item = &Unit> {
        self.units_of(color).filter(|unit| unit.parked)
    }

    /// Whether to go on following a parked piece move by move. Either answer is sound. It pays when
    /// the piece is cramped, or when it or its quiet moves check a king that cannot run.
    fn is_worth_following(&self, unit: &Unit, solid: Bitboard) -> bool {
        if flood(unit.piece, unit.region, !solid).len() <= CRAMPED {
            return true;
        }
        let color = unit.piece.color();
        let Some(king) = self.parked_kings[(!color).index()].first() else {
            return false;
        };
        let checks = contacts(unit.piece, king.into());
        let is_masked = |slider: &Unit| {
            let unmasked = slider.attacks(solid - unit.region);
            unmasked.contains(king) && !slider.attacks(solid).contains(king)
        };
        checks.intersects(unit.region)
            || (unit.attacks(solid) - solid - checks).is_empty()
            || (attacks::king(king).intersects(unit.region) && self.parked(color).any(is_masked))
    }

    /// Lets the parked pieces that have room go free, and spreads the roaming pieces.
    fn settled(mut self) -> Self {
        let solid = loop {
            let solid = self.solid(Color::White) | self.solid(Color::Black);
            let mut freed = false;
            for index in 0..self.units.len() {
                if self.units[index].parked && !self.is_worth_following(&self.units[index], solid) {
                    self.units[index].parked = false;
                    freed = true;
                }
            }
            for color in Color::ALL {
                let steps = attacks::kings(self.parked_kings[color.index()]) - solid;
                if !steps.is_empty() && !(steps - self.guarded(!color)).is_empty() {
                    self.parked_kings[color.index()] = Bitboard::EMPTY;
                    freed = true;
                }
            }
            if !freed {
                break solid;
            }
        };
        for unit in self.units.iter_mut().filter(|unit| !unit.parked) {
            unit.region = flood(unit.piece, unit.region - solid, !solid);
        }
        self.units.retain(|unit| !unit.region.is_empty());
        self.units.sort_unstable();
        self
    }

    /// Passes to `add` every shift that `color` might make, wherever the kings are.
    pub(super) fn shifts(&self, color: Color, mut add: impl FnMut(Shift)) {
        let solid = self.solid(color) | self.solid(!color);
        let prey = self.solid(!color) - self.parked_kings[(!color).index()];
        for from in self.pawns[color.index()] {
            self.pawn_shifts(color, from, solid, &mut add);
        }
        let mut go = |mover, targets: Bitboard| {
            for to in targets {
                // A roaming piece that is taken may stay: it is allowed to be captured already.
                let victim = self.victims(!color, to).find(|_| prey.contains(to));
                add(Shift { mover, to, victim });
            }
        };
        go(Mover::King, prey - self.guarded(!color));
        for (index, unit) in (0..).zip(&self.units) {
            if unit.piece.color() == color {
                go(
                    Mover::Unit(index),
                    unit.attacks(solid) & (prey | (!solid).when(unit.parked)),
                );
            }
        }
    }

    fn pawn_shifts(
        &self,
        color: Color,
        from: Square,
        solid: Bitboard,
        add: &mut impl FnMut(Shift),
    ) {
        let mut go = |to: Square, victim| {
            let mut add_as = |promotion| {
                add(Shift {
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
        let is_there =
            move |unit: &Unit| unit.piece.color() == color && unit.region.contains(square);
        (0..)
            .zip(&self.units)
            .filter_map(move |(index, unit)| is_there(unit).then_some(index))
    }

    /// Whether `shift` is a capture en passant.
    pub(super) fn is_en_passant(&self, shift: Shift) -> bool {
        matches!(shift.mover, Mover::Pawn { from, .. } if from.file() != shift.to.file())
            && shift.victim.is_none()
            && self.en_passant.contains(shift.to)
    }

    /// The layout after `color` makes `shift`.
    pub(super) fn after(&self, color: Color, shift: Shift) -> Self {
        let (us, them) = (color.index(), (!color).index());
        let to = shift.to.bitboard();
        let mut next = Self {
            en_passant: Bitboard::EMPTY,
            ..self.clone()
        };
        next.pawns[them] -= if self.is_en_passant(shift) {
            to.forward(!color)
        } else {
            to
        };
        match shift.mover {
            Mover::King => next.parked_kings[us] = to,
            Mover::Unit(index) => {
                let unit = &mut next.units[usize::from(index)];
                (unit.region, unit.parked) = (to, true);
            }
            Mover::Pawn {
                from,
                promotion: Some(kind),
            } => {
                next.pawns[us] -= from;
                next.units.push(Unit {
                    region: to,
                    piece: Piece::new(color, kind),
                    parked: true,
                });
            }
            Mover::Pawn {
                from,
                promotion: None,
            } => {
                next.pawns[us] ^= to | from;
                next.en_passant =
                    attacks::between(from, shift.to) & attacks::pawns(!color, next.pawns[them]);
            }
        }
        if let Some(victim) = shift.victim {
            next.units.swap_remove(usize::from(victim));
        }
        next.settled()
    }
}
