//! Pins, and checks by sliders.

use crate::{
    attacks,
    types::{Bitboard, Square},
};

/// What stands on the lines from a king to the enemy sliders that aim at it.
#[derive(Clone, Copy)]
pub(crate) struct KingLines {
    /// The pieces, of either side, that alone block such a line. The king's own are pinned.
    pub(crate) blockers: Bitboard,
    /// The sliders that nothing blocks, and the squares between them and the king.
    pub(crate) checks: Bitboard,
}

impl KingLines {
    /// Each of `snipers` must share a line with `king`.
    #[inline(always)]
    pub(crate) fn new(king: Square, snipers: Bitboard, occupied: Bitboard) -> Self {
        let (mut blockers, mut checks) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for sniper in snipers {
            let between = attacks::between(king, sniper);
            let in_the_way = between & occupied;
            blockers |= in_the_way.when(!in_the_way.has_many());
            checks |= (between | sniper).when(in_the_way.is_empty());
        }
        Self { blockers, checks }
    }
}
