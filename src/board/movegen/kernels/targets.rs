//! From one piece's set of targets to its moves.

use crate::{
    board::movegen::buffer::MoveWriter,
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

#[inline(always)]
pub(super) fn one_by_one(
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    pieces: Bitboard,
    targets: Bitboard,
) {
    let (from, targets) = (pieces.first_or_a1(), targets.bits());
    let move_to = |slot| Move::new(MoveTag::plain(kind), from, Square::wrapping(slot));
    match kind {
        PieceKind::Queen => out.push_each::<8>(targets, move_to),
        PieceKind::King => out.push_each::<5>(targets, move_to),
        _ => out.push_each::<6>(targets, move_to),
    }
}

/// Compresses the numbers 0 to 63 by the set. `origin` is in its place within a move's bits.
#[cfg(skaki_avx512)]
#[inline(always)]
pub(super) fn by_compression(
    simd: crate::simd::Avx512,
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    origin: u16,
    targets: Bitboard,
) {
    let tag = Move::new(MoveTag::plain(kind), Square::A1, Square::A1);
    // Half a vector is enough for any piece but a queen.
    if kind == PieceKind::Queen {
        simd.push_indices::<32, _>(out, targets.bits(), (0, origin), tag);
    } else {
        simd.push_indices::<16, _>(out, targets.bits(), (0, origin), tag);
    }
}

/// A piece has at most 27 moves that it could ever make from where it stands. One comparison tests
/// them all against the targets, and shuffles pack the hits, eight at a time and without a branch.
#[cfg(skaki_lookup)]
pub(super) mod by_shuffle {
    use super::{Bitboard, Move, MoveTag, MoveWriter, PieceKind, Square};
    use crate::{
        attacks,
        simd::{Lookup, NO_INDEX, Vector, Vectors},
    };

    /// The moves that a piece has on an empty board, in ascending order, then fillers.
    #[derive(Clone, Copy)]
    #[repr(C, align(32))]
    struct Reach<const N: usize> {
        /// Which byte of a bitboard holds each target. A filler's makes a lookup yield zero.
        byte: [u8; N],
        /// Which bit of that byte. A filler's is not zero, and so never matches.
        bit: [u8; N],
        moves: [Move; N],
    }

    static KNIGHT: [Reach<8>; 65] = reach_table(PieceKind::Knight);
    static BISHOP: [Reach<16>; 65] = reach_table(PieceKind::Bishop);
    static ROOK: [Reach<16>; 65] = reach_table(PieceKind::Rook);
    static QUEEN: [Reach<32>; 65] = reach_table(PieceKind::Queen);
    static KING: [Reach<8>; 65] = reach_table(PieceKind::King);

    const fn reach_table<const N: usize>(kind: PieceKind) -> [Reach<N>; 65] {
        let tag = MoveTag::plain(kind);
        let filler = Move::new(tag, Square::A1, Square::A1);
        let mut table = [Reach {
            byte: [NO_INDEX; N],
            bit: [1; N],
            moves: [filler; N],
        }; 65];
        let mut index = 0;
        while let Some(from) = Square::from_index(index) {
            let (mut rest, mut place) = (attacks::unobstructed(kind, from), 0);
            while let Some(to) = rest.first() {
                table[index].byte[place] = to as u8 / 8;
                table[index].bit[place] = 1 << (to as u8 % 8);
                table[index].moves[place] = Move::new(tag, from, to);
                rest = rest.without_first();
                place += 1;
            }
            index += 1;
        }
        table
    }

    #[inline(always)]
    pub(in super::super) fn push(
        simd: impl Lookup,
        out: &mut MoveWriter<'_>,
        kind: PieceKind,
        pieces: Bitboard,
        targets: Bitboard,
    ) {
        let (slot, narrow) = (pieces.first_slot(), simd.narrow());
        match kind {
            PieceKind::Pawn => {}
            PieceKind::Knight => KNIGHT[slot].push(narrow, out, targets),
            PieceKind::Bishop => BISHOP[slot].push(narrow, out, targets),
            PieceKind::Rook => ROOK[slot].push(narrow, out, targets),
            PieceKind::Queen => QUEEN[slot].push(simd, out, targets),
            PieceKind::King => KING[slot].push(narrow, out, targets),
        }
    }

    impl<const N: usize> Reach<N> {
        #[inline(always)]
        fn push<S: Lookup>(&self, simd: S, out: &mut MoveWriter<'_>, targets: Bitboard) {
            let (targets, mut hits) = (simd.splat(targets.bits()), 0);
            for part in 0..N.div_ceil(S::Vector::BYTES) {
                let at = part * S::Vector::BYTES;
                let (byte, bit) = (load(simd, &self.byte[at..]), load(simd, &self.bit[at..]));
                hits |= (simd.lookup(targets, byte) & bit)
                    .bytes_equal(bit)
                    .top_bits()
                    << at;
            }
            out.push_chosen(simd, &self.moves, hits as u32);
        }
    }

    /// A whole vector, or exactly eight bytes in each lane.
    #[inline(always)]
    fn load<S: Vectors>(simd: S, bytes: &[u8]) -> S::Vector {
        match bytes.try_into() {
            Ok(eight) => simd.splat(u64::from_le_bytes(eight)),
            Err(_) => simd.load(bytes),
        }
    }
}
