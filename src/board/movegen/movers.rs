use crate::types::{Bitboard, Square};

/// The knights, bishops, rooks and queens whose moves are wanted, and what limits those moves.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) struct Movers {
    /// Both sides' pieces of those four kinds.
    pub(super) kinds: [Bitboard; 4],
    /// Where the wanted ones stand.
    pub(super) origins: Bitboard,
    pub(super) occupied: Bitboard,
    /// Where they may land.
    pub(super) allowed: Bitboard,
    pub(super) pinned: Bitboard,
    pub(super) king: Square,
}
