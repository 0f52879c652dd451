//! The moves of a side's usual pieces in three vectors, with one line of a slider in each lane: the
//! diagonals of two bishops, the ranks and files of two rooks, and the four lines of a queen.
//!
//! On varied positions the magic tables do not stay in the nearest caches, and waiting for them costs
//! more than this arithmetic does.

use super::{
    Movers,
    reach::{BISHOP, KNIGHT, QUEEN, ROOK, Reach, hits},
};
use crate::{
    board::movegen::move_list::MoveWriter,
    simd::{Avx2, Lookup, Vectors, Ymm},
    types::{Bitboard, Square},
};

/// A step up each line, in files and ranks: the straight pair, then the diagonal pair.
const DIRECTIONS: [[(i32, i32); 2]; 2] = [[(1, 0), (0, 1)], [(1, 1), (-1, 1)]];
const STRAIGHT: usize = 0;
const DIAGONAL: usize = 1;

/// The lines through a square, as [`DIRECTIONS`] orders them, in the parts before and after it.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Lines {
    below: [[u64; 2]; 2],
    above: [[u64; 2]; 2],
}

/// By square. The 65th has no lines, and stands for a piece that is not there.
static LINES: [Lines; 65] = {
    let mut table = [Lines {
        below: [[0; 2]; 2],
        above: [[0; 2]; 2],
    }; 65];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, pair, line) = (Square::wrapping(index / 4), index / 2 % 2, index % 2);
        let (files, ranks) = DIRECTIONS[pair][line];
        let (after, before) = (
            square.bitboard().offset(files, ranks),
            square.bitboard().offset(-files, -ranks),
        );
        let neighbours = Bitboard::new(after.bits() | before.bits());
        if let Some(neighbour) = neighbours.first() {
            let whole = crate::attacks::line(square, neighbour).bits();
            let below = square.bitboard().bits() - 1;
            table[square.index()].below[pair][line] = whole & below;
            table[square.index()].above[pair][line] = whole & !below << 1;
        }
        index += 1;
    }
    table
};

/// Appends the moves and gives true, unless there are more pieces than lanes or a slider is pinned.
#[inline(always)]
pub(super) fn push(simd: Avx2, out: &mut MoveWriter<'_>, movers: &Movers) -> bool {
    let [knights, bishops, rooks, queens] = movers.kinds;
    let knights = (knights & movers.origins) - movers.pinned;
    let (bishops, rooks, queens) = (
        bishops & movers.origins,
        rooks & movers.origins,
        queens & movers.origins,
    );
    let unusual = knights.without_first().without_first()
        | bishops.without_first().without_first()
        | rooks.without_first().without_first()
        | queens.without_first()
        | (bishops | rooks | queens) & movers.pinned;
    if !unusual.is_empty() {
        return false;
    }

    let allowed = simd.narrow().splat(movers.allowed.bits());
    KNIGHT[knights.first_slot()].push(simd.narrow(), out, allowed);
    KNIGHT[knights.without_first().first_slot()].push(simd.narrow(), out, allowed);
    push_two(simd, out, movers, bishops, &BISHOP, DIAGONAL);
    push_two(simd, out, movers, rooks, &ROOK, STRAIGHT);
    let queen = queens.first_slot();
    let targets = targets(simd, movers, [(queen, STRAIGHT), (queen, DIAGONAL)]);
    QUEEN[queen].push(simd, out, targets | targets.swap_halves());
    true
}

/// Appends the moves of up to two `pieces`, which slide along the same `pair` of lines.
#[inline(always)]
fn push_two(
    simd: Avx2,
    out: &mut MoveWriter<'_>,
    movers: &Movers,
    pieces: Bitboard,
    reach: &[Reach<16>; 65],
    pair: usize,
) {
    let (first, second) = (pieces.first_slot(), pieces.without_first().first_slot());
    let targets = targets(simd, movers, [(first, pair), (second, pair)]);
    let (first, second) = (&reach[first], &reach[second]);
    let hits = hits(
        simd,
        targets,
        simd.join(first.byte, second.byte),
        simd.join(first.bit, second.bit),
    );
    out.push_chosen(simd, &first.moves, hits);
    out.push_chosen(simd, &second.moves, hits >> 16);
}

/// Where sliders may go along four lines. Each half of the vector is given by a square and a pair.
#[inline(always)]
fn targets(simd: Avx2, movers: &Movers, halves: [(usize, usize); 2]) -> Ymm {
    let [(first, first_pair), (second, second_pair)] = halves;
    let (first, second) = (&LINES[first], &LINES[second]);
    let below = simd.join(first.below[first_pair], second.below[second_pair]);
    let above = simd.join(first.above[first_pair], second.above[second_pair]);
    let occupied = simd.splat(movers.occupied.bits());

    // Downwards, each blocker casts a shadow, which three doublings make long enough.
    let mut step = simd.join(steps(first_pair), steps(second_pair));
    let mut shadow = (occupied & below).shift_right_by(step);
    for _ in 0..3 {
        shadow = shadow | shadow.shift_right_by(step);
        step = step + step;
    }
    // Upwards, subtracting one flips the bits as far as the first blocker.
    let blockers = occupied & above;
    let upwards = (blockers ^ (blockers + simd.splat(u64::MAX))) & above;
    ((below - shadow) | upwards) & simd.splat(movers.allowed.bits())
}

/// What a step up each of a `pair` of lines adds to a square's index.
#[inline(always)]
const fn steps(pair: usize) -> [u64; 2] {
    let [(a_files, a_ranks), (b_files, b_ranks)] = DIRECTIONS[pair];
    [
        (8 * a_ranks + a_files) as u64,
        (8 * b_ranks + b_files) as u64,
    ]
}
