use crate::types::PieceKind;

/// What each kind of piece is worth in an exchange, in any unit. A king is never captured, so it has no value.
///
/// ```
/// use skaki::{PieceKind, analysis::PieceValues};
///
/// const VALUES: PieceValues = PieceValues::new([100, 320, 330, 500, 950]);
/// assert_eq!(VALUES.of(PieceKind::Bishop), 330);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceValues {
    by_kind: [u16; 6],
    /// The order in which pieces join an exchange, before the king.
    pub(super) cheapest_first: [PieceKind; 5],
}

impl PieceValues {
    /// 100, 300, 300, 500 and 900, which is also the default.
    pub const CLASSIC: Self = Self::new([100, 300, 300, 500, 900]);

    /// The values of pawn, knight, bishop, rook and queen.
    #[must_use]
    pub const fn new([pawn, knight, bishop, rook, queen]: [u16; 5]) -> Self {
        let by_kind = [pawn, knight, bishop, rook, queen, 0];
        let mut order = [PieceKind::Pawn; 5];
        let mut sorted = 1;
        while sorted < order.len() {
            let mut place = sorted;
            while place > 0 && by_kind[order[place - 1].index()] > by_kind[sorted] {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = PieceKind::ALL[sorted];
            sorted += 1;
        }
        Self {
            by_kind,
            cheapest_first: order,
        }
    }

    /// The value of one kind; zero for the king.
    #[inline]
    #[must_use]
    pub const fn of(&self, kind: PieceKind) -> i32 {
        self.by_kind[kind.index()] as i32
    }

    /// What a pawn gains by becoming `kind`.
    #[inline]
    pub(super) const fn promotion_gain(&self, kind: PieceKind) -> i32 {
        self.of(kind) - self.of(PieceKind::Pawn)
    }
}

impl Default for PieceValues {
    fn default() -> Self {
        Self::CLASSIC
    }
}
