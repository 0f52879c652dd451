//! Moves seen from their target: which pieces could have gone there.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, PieceKind, Rank, Square},
};

/// A way of reaching a square: by a piece's attack, or by one of a pawn's two moves.
#[derive(Clone, Copy)]
pub(super) struct Mover(u8);

impl Mover {
    /// Neither of a pawn's moves includes the promotions.
    const PAWN_PUSH: Self = Self(6);
    const PAWN_CAPTURE: Self = Self(7);
    const COUNT: usize = 8;

    pub(super) const fn new(kind: PieceKind, captures: bool) -> Self {
        match kind {
            PieceKind::Pawn if captures => Self::PAWN_CAPTURE,
            PieceKind::Pawn => Self::PAWN_PUSH,
            _ => Self::attack_of(kind),
        }
    }

    #[inline(always)]
    const fn attack_of(kind: PieceKind) -> Self {
        Self(kind as u8)
    }

    #[inline(always)]
    const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

/// By colour, target and [`Mover`].
static ORIGINS: [[[Bitboard; Mover::COUNT]; 64]; 2] = {
    let mut table = [[[Bitboard::EMPTY; Mover::COUNT]; 64]; 2];
    let mut index = 0;
    while index < 2 * 64 {
        let (color, to) = (Color::wrapping(index / 64), Square::wrapping(index));
        let row = &mut table[color.index()][to.index()];
        let mut kind = 0;
        while kind < PieceKind::ALL.len() {
            row[kind] = attacks::unobstructed(PieceKind::ALL[kind], to);
            kind += 1;
        }
        let attacking_pawns = attacks::pawn(color.opponent(), to);
        row[PieceKind::Pawn.index()] = attacking_pawns;
        if !Bitboard::END_RANKS.contains(to) {
            let one = to.bitboard().forward(color.opponent());
            let two = one
                .forward(color.opponent())
                .when(matches!(to.rank().relative_to(color), Rank::Fourth));
            row[Mover::PAWN_PUSH.index()] = Bitboard::new(one.bits() | two.bits());
            row[Mover::PAWN_CAPTURE.index()] = attacking_pawns;
        }
        index += 1;
    }
    table
};

/// Where a piece of `color` could come from to reach `to` on an empty board.
#[inline(always)]
pub(super) fn origins(color: Color, mover: Mover, to: Square) -> Bitboard {
    ORIGINS[color.index()][to.index()][mover.index()]
}

impl Board {
    /// The mover's pieces of `kind` that can legally go to `to`, which holds no piece of theirs. None for pawns.
    pub(crate) fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard {
        self.free_to_go(self.possible_origins(kind, to), to)
    }

    /// The other pieces of its kind that could legally make `mv`. None for pawns.
    #[inline(always)]
    pub(super) fn rivals(&self, mv: Move) -> Bitboard {
        let others = self.possible_origins(mv.piece_kind(), mv.target()) - mv.from();
        if others.is_empty() {
            others
        } else {
            self.free_to_go(others, mv.target())
        }
    }

    #[inline(always)]
    fn possible_origins(&self, kind: PieceKind, to: Square) -> Bitboard {
        let pieces = self.pieces(self.turn(), kind) - self.by_kind(PieceKind::Pawn);
        origins(self.turn(), Mover::attack_of(kind), to) & pieces
    }

    /// Those of `pieces` that are [free to go](Self::is_free_to_go) to `to`.
    #[inline(never)]
    pub(super) fn free_to_go(&self, pieces: Bitboard, to: Square) -> Bitboard {
        let is_free = |&from: &Square| self.is_free_to_go(from, to);
        pieces.into_iter().filter(is_free).collect()
    }

    /// Whether the way from `from` to `to` is clear, and the move leaves the king safe.
    #[inline(always)]
    pub(super) fn is_free_to_go(&self, from: Square, to: Square) -> bool {
        self.obstacles(self.turn(), from, to).is_empty()
    }

    /// False if a normal move gives no check, as most do not. True is seldom wrong, but proves nothing.
    #[inline(always)]
    pub(super) fn may_give_check(
        &self,
        us: Color,
        kind: PieceKind,
        from: Square,
        to: Square,
    ) -> bool {
        let king = self.king(!us);
        let sliders = self.placement().straight_sliders() | self.placement().diagonal_sliders();
        let direct =
            origins(us, Mover::attack_of(kind), king).contains(to) & self.is_clear(king, to);
        let discovered = attacks::line(king, from).intersects((sliders & self.by_color(us)) - from)
            & self.is_clear(king, from);
        direct | discovered
    }

    #[inline(always)]
    fn is_clear(&self, a: Square, b: Square) -> bool {
        !attacks::between(a, b).intersects(self.occupied())
    }
}
