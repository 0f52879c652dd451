//! How the format numbers the squares of the lead group, and sets of like pieces.
//!
//! Squares are plain numbers here, from a1 = 0 to h8 = 63.

use crate::syzygy::material::MAX_PIECES;

/// The most like pieces in a table.
const MAX_GROUP: usize = MAX_PIECES - 2;

pub(super) const TRIPLES: u64 = 31_332;
pub(super) const KING_PAIRS: u64 = 462;
/// The squares that a pawn can stand on.
pub(super) const PAWN_SQUARES: usize = 48;

/// The triangle a1-d1-d4: first the squares off the diagonal, then those on it.
const TRIANGLE: [usize; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];

const fn file(square: usize) -> usize {
    square % 8
}

const fn rank(square: usize) -> usize {
    square / 8
}

const fn is_on_diagonal(square: usize) -> bool {
    file(square) == rank(square)
}

/// `[k][n]` is the number of ways to choose `k` of `n`. Its sizes are powers of two, to spare the bounds checks.
static BINOMIALS: [[u32; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    table[0] = [1; 64];
    let mut cell = 64;
    while cell < 64 * (MAX_GROUP + 1) {
        let (k, n) = (cell / 64, cell % 64);
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        cell += 1;
    }
    table
};

/// The number of ways to choose `k` of `n`, for `n` below 64 and `k` up to five.
#[inline]
pub(super) const fn binomial(n: usize, k: usize) -> u64 {
    BINOMIALS[k % 8][n % 64] as u64
}

static PLACE_IN_TRIANGLE: [u8; 64] = {
    let mut table = [0; 64];
    let mut place = 0;
    while place < TRIANGLE.len() {
        table[TRIANGLE[place]] = place as u8;
        place += 1;
    }
    table
};

/// The place of a square among the 28 below the diagonal.
#[inline]
fn place_below_diagonal(square: usize) -> usize {
    // Each rank up to this one has lost one square more than the last.
    square - (rank(square) + 1) * (rank(square) + 2) / 2
}

/// The number of three unlike pieces. `p` is in the triangle, and the first that is off the diagonal is below it.
#[inline]
pub(super) fn triple([p, q, r]: [usize; 3]) -> u64 {
    const FIRST_ON_DIAGONAL: usize = 6 * 63 * 62;
    const TWO_ON_DIAGONAL: usize = FIRST_ON_DIAGONAL + 4 * 28 * 62;
    const ALL_ON_DIAGONAL: usize = TWO_ON_DIAGONAL + 4 * 7 * 28;

    // The squares that earlier pieces have taken are not counted.
    let (before_q, before_r) = (usize::from(q > p), usize::from(r > p) + usize::from(r > q));
    let number = if !is_on_diagonal(p) {
        (usize::from(PLACE_IN_TRIANGLE[p % 64]) * 63 + q - before_q) * 62 + r - before_r
    } else if !is_on_diagonal(q) {
        FIRST_ON_DIAGONAL + (rank(p) * 28 + place_below_diagonal(q)) * 62 + r - before_r
    } else if !is_on_diagonal(r) {
        TWO_ON_DIAGONAL + (rank(p) * 7 + rank(q) - before_q) * 28 + place_below_diagonal(r)
    } else {
        ALL_ON_DIAGONAL + (rank(p) * 7 + rank(q) - before_q) * 6 + rank(r) - before_r
    };
    number as u64
}

static KING_PAIR_NUMBERS: [[u16; 64]; TRIANGLE.len()] = {
    /// The pairs with both kings on the diagonal come last.
    const BOTH_ON_DIAGONAL: u16 = 21;

    let mut table = [[0; 64]; TRIANGLE.len()];
    let mut next = [0, KING_PAIRS as u16 - BOTH_ON_DIAGONAL];
    let mut cell = 0;
    while cell < 64 * TRIANGLE.len() {
        let (p, q) = (TRIANGLE[cell / 64], cell % 64);
        let touch = file(p).abs_diff(file(q)) <= 1 && rank(p).abs_diff(rank(q)) <= 1;
        let is_reflection = is_on_diagonal(p) && rank(q) > file(q);
        if !touch && !is_reflection {
            let list = (is_on_diagonal(p) && is_on_diagonal(q)) as usize;
            table[cell / 64][q] = next[list];
            next[list] += 1;
        }
        cell += 1;
    }
    table
};

/// The number of the two kings, which stand as the pieces of a [`triple`] do.
#[inline]
pub(super) fn king_pair([p, q]: [usize; 2]) -> u64 {
    KING_PAIR_NUMBERS[usize::from(PLACE_IN_TRIANGLE[p % 64])][q % 64].into()
}

static PAWN_PRIORITIES: [u8; 64] = {
    let mut table = [0; 64];
    let mut square = 8;
    while square < 8 + PAWN_SQUARES {
        let is_kingside = file(square) >= 4;
        let from_edge = if is_kingside {
            7 - file(square)
        } else {
            file(square)
        };
        table[square] = (47 - 12 * from_edge - 2 * (rank(square) - 1) - is_kingside as usize) as u8;
        square += 1;
    }
    table
};

/// A pawn square's number, from 47 on a2 down to 0 on e7. The pawn with the highest leads: the one
/// nearest the edge, and of those the lowest.
#[inline]
pub(super) const fn pawn_priority(square: usize) -> usize {
    PAWN_PRIORITIES[square % 64] as usize
}

/// `[pawns - 1][file][rank - 1]` counts the placements whose leading pawn is lower on that file.
static LOWER_LEADS: [[[u32; 7]; 4]; MAX_GROUP] = {
    let mut table = [[[0; 7]; 4]; MAX_GROUP];
    let mut cell = 0;
    while cell < MAX_GROUP * 4 * 6 {
        let (others, file, step) = (cell / 24, cell / 6 % 4, cell % 6);
        let placements = binomial(pawn_priority(8 * (step + 1) + file), others) as u32;
        table[others][file][step + 1] = table[others][file][step] + placements;
        cell += 1;
    }
    table
};

/// The placements of `pawns` pawns that are led from below `square` on its file, which is one of a to d.
/// From the last rank, that is all of the file's placements.
#[inline]
pub(super) fn placements_led_from_below(square: usize, pawns: usize) -> u64 {
    LOWER_LEADS[pawns - 1][file(square)][rank(square) - 1].into()
}
