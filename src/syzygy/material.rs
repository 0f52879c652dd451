//! Which pieces each side has, and the names that tables take from that.

use core::fmt::{self, Write};

use crate::{Board, Color, Move, Piece, PieceKind};

/// The most pieces in a table, kings included.
pub(super) const MAX_PIECES: usize = 7;

/// The kinds besides the king, in the order of a table's name.
const KINDS: [PieceKind; 5] = {
    use PieceKind::{Bishop, Knight, Pawn, Queen, Rook};
    [Queen, Rook, Bishop, Knight, Pawn]
};
const COUNT_BITS: usize = 4;
const TOTAL_SHIFT: usize = COUNT_BITS * KINDS.len();

/// The pieces besides the kings. Each side is a row of counts: all its pieces first, then its queens
/// and so on down to its pawns. So the side that a table names first is the greater number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Material([u32; 2]);

impl Material {
    /// For a board with at most [`MAX_PIECES`] pieces.
    #[inline]
    pub(super) fn of(board: &Board) -> Self {
        let squares = board.occupied() - board.by_kind(PieceKind::King);
        Self::from_pieces(
            squares
                .into_iter()
                .filter_map(|square| board.piece_at(square)),
        )
    }

    #[inline]
    pub(super) fn from_pieces(pieces: impl Iterator<Item = Piece>) -> Self {
        let mut material = Self::default();
        for piece in pieces.filter(|piece| piece.kind() != PieceKind::King) {
            material.0[piece.color().index()] += unit(piece.kind());
        }
        material
    }

    /// The material once the legal move `mv` is played on `board`, which has this material.
    #[inline]
    pub(super) fn after(mut self, board: &Board, mv: Move) -> Self {
        if let Some(victim) = board.captured_by(mv) {
            self.0[(!board.turn()).index()] -= unit(victim);
        }
        if let Some(kind) = mv.promotion() {
            self.0[board.turn().index()] += unit(kind) - unit(PieceKind::Pawn);
        }
        self
    }

    #[inline]
    pub(super) fn count(self, color: Color, kind: PieceKind) -> usize {
        match kind {
            PieceKind::King => 1,
            _ => {
                (self.0[color.index()] >> (COUNT_BITS * kind.index())) as usize % (1 << COUNT_BITS)
            }
        }
    }

    /// The number of pieces, kings included.
    #[inline]
    pub(super) fn pieces(self) -> usize {
        2 + ((self.0[0] + self.0[1]) >> TOTAL_SHIFT) as usize
    }

    #[inline]
    pub(super) fn is_symmetric(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// The same material with White as the side that is named first.
    #[inline]
    pub(super) fn normalized(self) -> Self {
        let [white, black] = self.0;
        Self([white.max(black), white.min(black)])
    }

    #[inline]
    pub(super) fn key(self) -> u64 {
        u64::from(self.0[0]) << 32 | u64::from(self.0[1])
    }
}

/// What one piece adds to its side's row.
#[inline]
fn unit(kind: PieceKind) -> u32 {
    1 << TOTAL_SHIFT | 1 << (COUNT_BITS * kind.index())
}

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Win, draw or loss: a `.rtbw` file.
    Wdl,
    /// The distance to a zeroing move: a `.rtbz` file.
    Dtz,
}

/// Which table is meant. It prints as the file's usual name, such as `KRPvKR.rtbw`. Names sort by their
/// first side, from the fewest pieces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableName {
    pub(super) material: Material,
    metric: Metric,
}

impl TableName {
    #[inline]
    pub(super) fn new(material: Material, metric: Metric) -> Self {
        Self {
            material: material.normalized(),
            metric,
        }
    }

    /// What the table holds.
    #[inline]
    #[must_use]
    pub const fn metric(self) -> Metric {
        self.metric
    }

    /// The number of pieces, kings included.
    #[inline]
    #[must_use]
    pub fn piece_count(self) -> usize {
        self.material.pieces()
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (color, king) in [(Color::White, "K"), (Color::Black, "vK")] {
            f.write_str(king)?;
            for kind in KINDS {
                for _ in 0..self.material.count(color, kind) {
                    f.write_char(kind.to_char().to_ascii_uppercase())?;
                }
            }
        }
        f.write_str(match self.metric {
            Metric::Wdl => ".rtbw",
            Metric::Dtz => ".rtbz",
        })
    }
}

impl fmt::Debug for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
