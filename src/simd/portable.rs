//! The back end in plain Rust.

use super::{Kernels, MoveWriter, ROW_BYTES, Siege, SliderThreats, rows};
use crate::{
    attacks,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Portable {
    /// Out of line like the other back ends, so that a dispatching function stays small.
    #[cfg_attr(skaki_avx2, inline(never))]
    #[cfg_attr(not(skaki_avx2), inline(always))]
    pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        work(self)
    }
}

impl Kernels for Portable {
    #[inline(always)]
    fn slider_threats(self, siege: Siege) -> SliderThreats {
        let Siege {
            king,
            own,
            enemy,
            straight,
            diagonal,
        } = siege;
        let occupied = own | enemy;
        let attacked = attacks_of_all(straight, occupied - king, attacks::first_rook)
            | attacks_of_all(diagonal, occupied - king, attacks::first_bishop);

        // Looking through our own pieces, the king sees every slider that could check or pin.
        let snipers =
            attacks::rook(king, enemy) & straight | attacks::bishop(king, enemy) & diagonal;
        let mut at_king = Bitboard::EMPTY;
        for sniper in snipers {
            let between = attacks::between(king, sniper);
            let shields = between & own;
            at_king |=
                (between | sniper).when(shields.is_empty()) | shields.when(!shields.has_many());
        }
        SliderThreats { attacked, at_king }
    }

    #[inline(always)]
    fn push_targets(
        self,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        men: Bitboard,
        targets: Bitboard,
    ) {
        let from = men.first_or_a1();
        let to_move = |slot| Move::new(MoveTag::plain(kind), from, Square::wrapping(slot));
        match kind {
            PieceKind::Queen => out.push_each::<8>(targets, to_move),
            PieceKind::King => out.push_each::<5>(targets, to_move),
            _ => out.push_each::<6>(targets, to_move),
        }
    }

    #[inline(always)]
    fn spell_rows(
        self,
        kinds: &[Bitboard; 6],
        colors: &[Bitboard; 2],
        out: &mut [u8; ROW_BYTES],
    ) -> usize {
        rows::spell(kinds, colors, out)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 64]) -> u64 {
        const TOP_BITS: u64 = u64::from_ne_bytes([0x80; 8]);
        // The product has a word's eight top bits side by side in its last byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let mut bits = 0;
        for (index, &word) in bytes.as_chunks::<8>().0.iter().enumerate() {
            bits |= (u64::from_le_bytes(word) & TOP_BITS).wrapping_mul(GATHER) >> 56 << (8 * index);
        }
        bits
    }
}

/// A side usually has at most three sliders of a sort, so three are looked up unasked.
#[inline(always)]
fn attacks_of_all(
    mut sliders: Bitboard,
    occupied: Bitboard,
    attacks_of_first: impl Fn(Bitboard, Bitboard) -> Bitboard,
) -> Bitboard {
    let mut attacked = Bitboard::EMPTY;
    loop {
        for _ in 0..3 {
            attacked |= attacks_of_first(sliders, occupied);
            sliders = sliders.without_first();
        }
        if sliders.is_empty() {
            return attacked;
        }
    }
}
