use crate::{
    attacks,
    types::{Bitboard, Color, Piece, PieceKind, Square},
};

/// Where the pieces stand: a set for each kind and one for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub(crate) kinds: [Bitboard; 6],
    pub(crate) colors: [Bitboard; 2],
}

impl Placement {
    pub(crate) const EMPTY: Self = Self {
        kinds: [Bitboard::EMPTY; 6],
        colors: [Bitboard::EMPTY; 2],
    };

    #[inline]
    pub(crate) const fn kind(&self, kind: PieceKind) -> Bitboard {
        self.kinds[kind.index()]
    }

    #[inline]
    pub(crate) const fn color(&self, color: Color) -> Bitboard {
        self.colors[color.index()]
    }

    #[inline]
    pub(crate) const fn pieces(&self, color: Color, kind: PieceKind) -> Bitboard {
        Bitboard::new(self.color(color).bits() & self.kind(kind).bits())
    }

    #[inline]
    pub(crate) const fn occupied(&self) -> Bitboard {
        Bitboard::new(self.colors[0].bits() | self.colors[1].bits())
    }

    /// Both sides' rooks and queens.
    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.kind(PieceKind::Rook) | self.kind(PieceKind::Queen)
    }

    /// Both sides' bishops and queens.
    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.kind(PieceKind::Bishop) | self.kind(PieceKind::Queen)
    }

    /// The kind of the piece on `square`; a pawn if there is none.
    #[inline(always)]
    pub(crate) fn kind_on(&self, square: Square) -> PieceKind {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
        const BY_INDEX: &[PieceKind; 8] = &[Pawn, Knight, Bishop, Rook, Queen, King, King, King];
        // Each union holds the kinds that have one bit of their index set.
        let [_, knights, bishops, rooks, queens, kings] = self.kinds;
        let bit = |set: Bitboard| usize::from(set.contains(square));
        let index =
            bit(knights | rooks | kings) + 2 * bit(bishops | rooks) + 4 * bit(queens | kings);
        BY_INDEX[index]
    }

    #[inline]
    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::wrapping(self.color(Color::Black).contains(square).into());
        self.occupied()
            .contains(square)
            .then(|| Piece::new(color, self.kind_on(square)))
    }

    /// Adds the piece where it is absent and removes it where it is present.
    #[inline]
    pub(crate) const fn toggle(&mut self, color: Color, kind: PieceKind, squares: Bitboard) {
        self.kinds[kind.index()] = Bitboard::new(self.kind(kind).bits() ^ squares.bits());
        self.colors[color.index()] = Bitboard::new(self.color(color).bits() ^ squares.bits());
    }

    /// Takes a piece of `kind` off `square`. Clearing both colours spares a branch on the turn.
    #[inline(always)]
    pub(crate) fn remove(&mut self, kind: PieceKind, square: Square) {
        self.kinds[kind.index()] ^= square;
        self.colors = self.colors.map(|pieces| pieces - square);
    }

    /// The pieces of `by` that attack `square`, if the occupied squares were `occupied`.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let leapers = attacks::pawn(!by, square) & self.kind(PieceKind::Pawn)
            | attacks::knight(square) & self.kind(PieceKind::Knight)
            | attacks::king(square) & self.kind(PieceKind::King);
        // With no rook or queen in line any entry of the large table will do, so one in the cache is read.
        let straight = self.straight_sliders() & self.color(by);
        let blockers = occupied.when(attacks::rook_rays(square).intersects(straight));
        let diagonal = attacks::bishop(square, occupied) & self.diagonal_sliders();
        (leapers | diagonal) & self.color(by) | attacks::rook(square, blockers) & straight
    }

    /// The sliders of `by` that would attack `square` on an empty board.
    #[inline(always)]
    pub(crate) fn snipers(&self, square: Square, by: Color) -> Bitboard {
        (attacks::rook_rays(square) & self.straight_sliders()
            | attacks::bishop_rays(square) & self.diagonal_sliders())
            & self.color(by)
    }

    pub(crate) fn map(&self, transform: impl Fn(Bitboard) -> Bitboard) -> Self {
        Self {
            kinds: self.kinds.map(&transform),
            colors: self.colors.map(&transform),
        }
    }
}
