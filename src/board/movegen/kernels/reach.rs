//! From one piece's targets to its moves without a branch.
//!
//! A piece has at most 27 moves that it could ever make from where it stands. One comparison tests
//! them all against the targets, and shuffles pack the hits, eight at a time.

use crate::{
    attacks,
    board::movegen::move_list::MoveWriter,
    simd::{Lookup, NO_INDEX, Vector, Vectors},
    types::{Bitboard, Move, MoveTag, PieceKind, Square},
};

/// The moves that a piece has on an empty board, in ascending order, then fillers.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Reach<const N: usize> {
    /// Which byte of two bitboards holds each target: the second serves the piece's file and its
    /// falling diagonal, the first all else. A filler's makes a lookup yield zero.
    pub(super) byte: [u8; N],
    /// Which bit of that byte. A filler's is not zero, and so never matches.
    pub(super) bit: [u8; N],
    pub(super) moves: [Move; N],
}

// By square. The 65th has no moves, and stands for a piece that is not there.
pub(super) static KNIGHT: [Reach<8>; 65] = reach_table(PieceKind::Knight);
pub(super) static BISHOP: [Reach<16>; 65] = reach_table(PieceKind::Bishop);
pub(super) static ROOK: [Reach<16>; 65] = reach_table(PieceKind::Rook);
pub(super) static QUEEN: [Reach<32>; 65] = reach_table(PieceKind::Queen);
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
        let (from_file, from_rank) = (from as u8 % 8, from as u8 / 8);
        while let Some(to) = rest.first() {
            let (file, rank) = (to as u8 % 8, to as u8 / 8);
            let is_second = file == from_file || file + rank == from_file + from_rank;
            table[index].byte[place] = rank + 8 * is_second as u8;
            table[index].bit[place] = 1 << file;
            table[index].moves[place] = Move::new(tag, from, to);
            rest = rest.without_first();
            place += 1;
        }
        index += 1;
    }
    table
}

#[inline(always)]
pub(super) fn push_targets(
    simd: impl Lookup,
    out: &mut MoveWriter<'_>,
    kind: PieceKind,
    pieces: Bitboard,
    targets: Bitboard,
) {
    let (slot, narrow) = (pieces.first_slot(), simd.narrow());
    let (one, all) = (narrow.splat(targets.bits()), simd.splat(targets.bits()));
    match kind {
        PieceKind::Pawn => {}
        PieceKind::Knight => KNIGHT[slot].push(narrow, out, one),
        PieceKind::Bishop => BISHOP[slot].push(narrow, out, one),
        PieceKind::Rook => ROOK[slot].push(narrow, out, one),
        PieceKind::Queen => QUEEN[slot].push(simd, out, all),
        PieceKind::King => KING[slot].push(narrow, out, one),
    }
}

impl<const N: usize> Reach<N> {
    /// Appends those of the moves that go to `targets`.
    #[inline(always)]
    pub(super) fn push<S: Lookup>(&self, simd: S, out: &mut MoveWriter<'_>, targets: S::Vector) {
        let mut all = 0;
        for part in 0..N.div_ceil(S::Vector::BYTES) {
            let at = part * S::Vector::BYTES;
            all |= hits(
                simd,
                targets,
                load(simd, &self.byte[at..]),
                load(simd, &self.bit[at..]),
            ) << at;
        }
        out.push_chosen(simd, &self.moves, all);
    }
}

/// Bit *n* tells whether `targets` has the *n*th `bit` in the *n*th `byte`.
#[inline(always)]
pub(super) fn hits<S: Lookup>(simd: S, targets: S::Vector, byte: S::Vector, bit: S::Vector) -> u32 {
    (simd.lookup(targets, byte) & bit)
        .bytes_equal(bit)
        .top_bits() as u32
}

/// A whole vector, or exactly eight bytes in each lane.
#[inline(always)]
fn load<S: Vectors>(simd: S, bytes: &[u8]) -> S::Vector {
    match bytes.try_into() {
        Ok(eight) => simd.splat(u64::from_le_bytes(eight)),
        Err(_) => simd.load(bytes),
    }
}
