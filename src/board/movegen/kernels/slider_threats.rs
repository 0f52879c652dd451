//! What the enemy's sliders attack, check and pin.

use crate::{
    attacks::{self, RookTable},
    board::legality::KingLines,
    types::{Bitboard, Square},
};

/// A king, the pieces around it, and the enemy's sliders.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) struct KingAndSliders {
    pub(in crate::board) king: Square,
    pub(in crate::board) own: Bitboard,
    pub(in crate::board) enemy: Bitboard,
    /// The enemy's rooks and queens.
    pub(in crate::board) straight: Bitboard,
    /// The enemy's bishops and queens.
    pub(in crate::board) diagonal: Bitboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::board) struct SliderThreats {
    /// The squares that they attack, with the king lifted off the board.
    pub(in crate::board) attacked: Bitboard,
    /// Three sets that the colours tell apart: pinned pieces (own), checking sliders (enemy), and the
    /// squares between those and the king (empty).
    pub(in crate::board) at_king: Bitboard,
}

#[inline(always)]
pub(super) fn by_table(pieces: KingAndSliders, rooks: RookTable) -> SliderThreats {
    let KingAndSliders {
        king,
        own,
        enemy,
        straight,
        diagonal,
    } = pieces;
    let occupied = own | enemy;
    let attacked = attacks_of_all(
        straight,
        occupied - king,
        #[inline(always)]
        |sliders, occupied| rooks.first_rook(sliders, occupied),
    ) | attacks_of_all(diagonal, occupied - king, attacks::first_bishop);

    // Looking through our own pieces, the king sees every slider that could check or pin.
    let snipers = rooks.first_rook(king.bitboard(), enemy) & straight
        | attacks::bishop(king, enemy) & diagonal;
    let lines = KingLines::new(king, snipers, own);
    SliderThreats {
        attacked,
        at_king: lines.blockers | lines.checks,
    }
}

/// A side usually has at most three sliders of a sort, so three are looked up even if there are fewer.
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

/// All rays at once: four directions a vector, filled by doubling steps (Kogge-Stone).
#[cfg(skaki_avx2)]
pub(super) mod four_lanes {
    use super::{KingAndSliders, SliderThreats};
    use crate::{
        simd::{Avx2, Vectors, Ymm},
        types::{Bitboard, File},
    };

    const NOT_A: u64 = !Bitboard::file(File::A).bits();
    const NOT_H: u64 = !Bitboard::file(File::H).bits();

    /// The lanes go east, north, north-east and north-west, or the opposite ways.
    #[derive(Clone, Copy)]
    enum Way {
        Up,
        Down,
    }

    impl Way {
        #[inline(always)]
        fn shift(self, sets: Ymm, steps: Ymm) -> Ymm {
            match self {
                Self::Up => sets.shift_left_by(steps),
                Self::Down => sets.shift_right_by(steps),
            }
        }

        /// The rays from `sources` through `empty`, blockers included.
        #[inline(always)]
        fn rays(self, simd: Avx2, sources: Ymm, empty: Ymm) -> Ymm {
            let one_step = simd.vector([1, 8, 9, 7]);
            // Where a step may land without having crossed the board's edge.
            let landings = simd.vector(match self {
                Self::Up => [NOT_A, !0, NOT_A, NOT_H],
                Self::Down => [NOT_H, !0, NOT_H, NOT_A],
            });
            let (mut fill, mut open, mut step) = (sources, empty & landings, one_step);
            for _ in 0..3 {
                fill = fill | open & self.shift(fill, step);
                open = open & self.shift(open, step);
                step = step + step;
            }
            self.shift(fill, one_step) & landings
        }
    }

    #[inline(always)]
    pub(in super::super) fn threats(simd: Avx2, pieces: KingAndSliders) -> SliderThreats {
        let (straight, diagonal) = (pieces.straight.bits(), pieces.diagonal.bits());
        let sliders = simd.vector([straight, straight, diagonal, diagonal]);
        let king = simd.splat(pieces.king.bitboard().bits());
        let empty = simd.splat((!(pieces.own | pieces.enemy) | pieces.king).bits());

        let enemy_up = Way::Up.rays(simd, sliders, empty);
        let enemy_down = Way::Down.rays(simd, sliders, empty);
        let king_up = Way::Up.rays(simd, king, empty);
        let king_down = Way::Down.rays(simd, king, empty);

        // Opposite rays overlap on the squares of a check, or on the one piece that stops it.
        let overlap =
            (king_up & enemy_down | king_down & enemy_up) - simd.splat(pieces.enemy.bits());
        let checkers = (king_up | king_down) & sliders;
        let [attacked, at_king] = (enemy_up | enemy_down).unions(overlap | checkers);
        SliderThreats {
            attacked: Bitboard::new(attacked),
            at_king: Bitboard::new(at_king),
        }
    }
}

/// The same with all eight directions in one vector.
#[cfg(skaki_avx512)]
pub(super) mod eight_lanes {
    use super::{KingAndSliders, SliderThreats};
    use crate::{
        simd::{Avx512, Vectors, Zmm},
        types::Bitboard,
    };

    /// Each lane's step in files and ranks. The second half opposes the first, lane for lane.
    #[rustfmt::skip]
    const DIRECTIONS: [(i32, i32); 8] = [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];
    const DIAGONAL_LANES: u32 = 0b1100_1100;

    /// By lane: the left rotation that makes a step, and the squares where a step can land.
    const STEPS_AND_LANDINGS: [[u64; 8]; 2] = {
        let mut table = [[0; 8]; 2];
        let mut lane = 0;
        while lane < 8 {
            let (files, ranks) = DIRECTIONS[lane];
            table[0][lane] = (8 * ranks + files).rem_euclid(64) as u64;
            table[1][lane] = Bitboard::FULL.offset(files, ranks).bits();
            lane += 1;
        }
        table
    };

    /// The rays from `sources` through `empty`, blockers included.
    #[inline(always)]
    fn rays(simd: Avx512, sources: Zmm, empty: Zmm) -> Zmm {
        let (one_step, landings) = (
            simd.vector(STEPS_AND_LANDINGS[0]),
            simd.vector(STEPS_AND_LANDINGS[1]),
        );
        let (mut fill, mut open, mut step) = (sources, empty & landings, one_step);
        for _ in 0..3 {
            fill = fill | open & fill.rotate_left_by(step);
            open = open & open.rotate_left_by(step);
            step = step + step;
        }
        fill.rotate_left_by(one_step) & landings
    }

    #[inline(always)]
    pub(in super::super) fn threats(simd: Avx512, pieces: KingAndSliders) -> SliderThreats {
        let diagonal = simd.splat(pieces.diagonal.bits());
        let sliders = simd
            .splat(pieces.straight.bits())
            .replace(DIAGONAL_LANES, diagonal);
        let empty = simd.splat((!(pieces.own | pieces.enemy) | pieces.king).bits());
        let attacked = rays(simd, sliders, empty);
        let from_king = rays(simd, simd.splat(pieces.king.bitboard().bits()), empty);

        let overlap = (from_king & attacked.swap_halves()) - simd.splat(pieces.enemy.bits());
        let [attacked, at_king] = attacked.unions(overlap | from_king & sliders);
        SliderThreats {
            attacked: Bitboard::new(attacked),
            at_king: Bitboard::new(at_king),
        }
    }
}
