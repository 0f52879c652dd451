use core::fmt;

use crate::types::PieceKind;

/// The pieces that one side may drop in crazyhouse. It never holds a king.
///
/// ```
/// use skaki::{Color, PieceKind, Setup};
///
/// let setup: Setup = "4k3/8/8/8/8/8/8/4K3[NPP] w - - 0 1".parse()?;
/// let pocket = setup.pocket(Color::White);
/// assert_eq!(Vec::from_iter(pocket.iter()), [(PieceKind::Pawn, 2), (PieceKind::Knight, 1)]);
/// # Ok::<(), skaki::notation::FenError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pocket(
    /// A byte for each kind's count, the pawns' lowest.
    u64,
);

impl Pocket {
    /// No pieces, which is also the default.
    pub const EMPTY: Self = Self(0);

    /// The most pieces that a pocket holds, and that a position has with both its pockets: two chess
    /// sets, as in bughouse.
    pub const MAX_LEN: usize = 64;

    /// The same pocket with `count` pieces of `kind`, unless that would put a king in it or more than
    /// [`MAX_LEN`](Self::MAX_LEN) pieces.
    ///
    /// ```
    /// use skaki::{PieceKind, Pocket};
    ///
    /// assert_eq!(Pocket::EMPTY.with(PieceKind::Rook, 2).map(Pocket::len), Some(2));
    /// assert_eq!(Pocket::EMPTY.with(PieceKind::King, 1), None);
    /// ```
    #[must_use]
    pub fn with(self, kind: PieceKind, count: usize) -> Option<Self> {
        let mut counts = self.0.to_le_bytes();
        counts[kind.index()] = count.try_into().ok()?;
        let pocket = Self(u64::from_le_bytes(counts));
        (pocket.len() <= Self::MAX_LEN && pocket.count(PieceKind::King) == 0).then_some(pocket)
    }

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
}

#[cfg(feature = "variant")]
impl Pocket {
    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub(crate) const fn add(&mut self, kind: PieceKind) {
        self.0 = self.0.wrapping_add(1 << (8 * kind.index()));
    }

    #[inline]
    pub(crate) const fn remove(&mut self, kind: PieceKind) {
        self.0 = self.0.wrapping_sub(1 << (8 * kind.index()));
    }
}

impl fmt::Debug for Pocket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
