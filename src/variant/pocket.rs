use core::fmt;

use crate::types::PieceKind;

/// The pieces that one side may drop in crazyhouse. It never holds a king.
///
/// ```
/// use skaki::{Color, PieceKind, variant::{Position, Variant}};
///
/// let position = Position::from_fen(Variant::Crazyhouse, "4k3/8/8/8/8/8/8/4K3[NPP] w - - 0 1")?;
/// let pocket = position.pocket(Color::White);
/// assert_eq!(Vec::from_iter(pocket.iter()), [(PieceKind::Pawn, 2), (PieceKind::Knight, 1)]);
/// # Ok::<(), skaki::notation::FenError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pocket(
    /// A byte for each kind's count, the pawns' lowest.
    u64,
);

impl Pocket {
    pub(super) const EMPTY: Self = Self(0);

    /// How many pieces of `kind` it holds.
    #[inline]
    #[must_use]
    pub const fn count(self, kind: PieceKind) -> usize {
        (self.0 >> (8 * kind.index())) as u8 as usize
    }

    /// How many pieces it holds.
    #[must_use]
    pub fn len(self) -> usize {
        self.iter().map(|(_, count)| count).sum()
    }

    /// Whether it holds nothing.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each kind that it holds, from pawn to queen, with its count.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = (PieceKind, usize)> + Clone {
        PieceKind::ALL
            .into_iter()
            .map(move |kind| (kind, self.count(kind)))
            .filter(|&(_, count)| count != 0)
    }

    /// `counts` is by kind.
    pub(super) fn from_counts([pawns, knights, bishops, rooks, queens]: [u8; 5]) -> Self {
        Self(u64::from_le_bytes([
            pawns, knights, bishops, rooks, queens, 0, 0, 0,
        ]))
    }

    pub(super) fn counts(self) -> [u8; 5] {
        let [counts @ .., _, _, _] = self.0.to_le_bytes();
        counts
    }

    #[inline]
    pub(super) const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub(super) const fn add(&mut self, kind: PieceKind) {
        self.0 = self.0.wrapping_add(1 << (8 * kind.index()));
    }

    #[inline]
    pub(super) const fn remove(&mut self, kind: PieceKind) {
        self.0 = self.0.wrapping_sub(1 << (8 * kind.index()));
    }
}

impl fmt::Debug for Pocket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
