//! The index of a position, computed the slow way, with lists and sorting.

use std::sync::LazyLock;

use skaki::{Board, Piece, PieceKind};

use crate::syzygy::support::letters;

const TRIANGLE: [usize; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];

/// How a stream numbers its positions.
#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) lead_slot: usize,
    pub(crate) pawn_slot: Option<usize>,
    /// The lengths of the groups.
    groups: Vec<usize>,
}

impl Layout {
    pub(crate) fn new(list: &str, lead_slot: usize, pawn_slot: Option<usize>) -> Self {
        let pieces = letters(list);
        let runs = Vec::from_iter(pieces.chunk_by(Piece::eq).map(<[_]>::len));
        let lead_runs = match runs.iter().filter(|&&run| run == 1).count() {
            _ if pieces[0].kind() == PieceKind::Pawn => 1,
            unique => unique.min(3),
        };
        let groups = [&[runs[..lead_runs].iter().sum()], &runs[lead_runs..]].concat();
        Self {
            pieces,
            lead_slot,
            pawn_slot,
            groups,
        }
    }

    pub(crate) fn has_pawns(&self) -> bool {
        self.pieces[0].kind() == PieceKind::Pawn
    }

    pub(crate) fn size(&self, part: usize) -> u64 {
        self.ranges(part).iter().product()
    }

    /// The part and the index of `board`, which has the list's colours.
    pub(crate) fn place(&self, board: &Board) -> (usize, u64) {
        let runs = self.pieces.chunk_by(Piece::eq);
        let squares = runs.flat_map(|run| board.pieces(run[0].color(), run[0].kind()));
        let mut squares = Vec::from_iter(squares.map(|square| square.index()));
        let lead = self.groups[0];
        let (part, lead_number) = if self.has_pawns() {
            number_pawns(&mut squares, lead)
        } else {
            (0, number_pieces(&mut squares, lead))
        };
        let mut numbers = vec![lead_number];
        let mut start = lead;
        for (group, &length) in self.groups.iter().enumerate().skip(1) {
            let skipped = if self.is_second_pawns(group) { 8 } else { 0 };
            let lowered = |&square: &usize| {
                square
                    - skipped
                    - squares[..start]
                        .iter()
                        .filter(|&&earlier| earlier < square)
                        .count()
            };
            numbers.push(combination(
                squares[start..start + length].iter().map(lowered).collect(),
            ));
            start += length;
        }

        let ranges = self.ranges(part);
        let mut others = 1 + usize::from(self.pawn_slot.is_some())..;
        let (mut index, mut multiplier) = (0, 1);
        for slot in 0..self.groups.len() {
            let group = match slot {
                _ if slot == self.lead_slot => 0,
                _ if Some(slot) == self.pawn_slot => 1,
                _ => others.next().unwrap(),
            };
            index += numbers[group] * multiplier;
            multiplier *= ranges[group];
        }
        (part, index)
    }

    fn is_second_pawns(&self, group: usize) -> bool {
        group == 1 && self.pawn_slot.is_some()
    }

    fn ranges(&self, part: usize) -> Vec<u64> {
        let range = |(group, &length): (usize, &usize)| {
            let earlier: usize = self.groups[..group].iter().sum();
            match group {
                0 if self.has_pawns() => weight_below(56 + part, length),
                0 if length == 3 => 31_332,
                0 => 462,
                _ if self.is_second_pawns(group) => choose(48 - earlier, length),
                _ => choose(64 - earlier, length),
            }
        };
        self.groups.iter().enumerate().map(range).collect()
    }
}

fn choose(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, i| {
        ways * n.saturating_sub(i) as u64 / (i as u64 + 1)
    })
}

fn combination(mut numbers: Vec<usize>) -> u64 {
    numbers.sort_unstable();
    numbers
        .into_iter()
        .zip(1..)
        .map(|(n, k)| choose(n, k))
        .sum()
}

fn priority(square: usize) -> usize {
    let (file, rank) = (square % 8, square / 8);
    47 - 12 * file.min(7 - file) - 2 * (rank - 1) - file / 4
}

fn weight_below(square: usize, pawns: usize) -> u64 {
    (8 + square % 8..square)
        .step_by(8)
        .map(|lower| choose(priority(lower), pawns - 1))
        .sum()
}

fn transform(squares: &mut [usize], condition: bool, image: fn(usize) -> usize) {
    if condition {
        squares
            .iter_mut()
            .for_each(|square| *square = image(*square));
    }
}

fn number_pawns(squares: &mut [usize], count: usize) -> (usize, u64) {
    squares[..count].sort_by_key(|&square| 47 - priority(square));
    transform(squares, squares[0] % 8 >= 4, |square| square ^ 7);
    let others = combination(squares[1..count].iter().copied().map(priority).collect());
    (squares[0] % 8, weight_below(squares[0], count) + others)
}

/// Positive above the diagonal a1-h8, and negative below it.
fn height(square: usize) -> isize {
    (square / 8) as isize - (square % 8) as isize
}

fn number_pieces(squares: &mut [usize], count: usize) -> u64 {
    transform(squares, squares[0] % 8 >= 4, |square| square ^ 7);
    transform(squares, squares[0] / 8 >= 4, |square| square ^ 56);
    let off_diagonal = squares[..count]
        .iter()
        .copied()
        .map(height)
        .find(|&height| height != 0);
    transform(squares, off_diagonal > Some(0), |square| {
        square % 8 * 8 + square / 8
    });
    let lead = [
        squares[0],
        squares[1],
        if count == 3 { squares[2] } else { 0 },
    ];
    let list = if count == 3 { &TRIPLES } else { &KING_PAIRS };
    list[lead[0]][lead[1]][lead[2]].into()
}

type Numbers = Vec<[[u16; 64]; 64]>;

/// Numbers the placements that `class` accepts: by their class, and within it as they come.
fn enumerate(class: impl Fn([usize; 3]) -> Option<usize>) -> Numbers {
    let all = TRIANGLE
        .into_iter()
        .flat_map(|p| (0..64 * 64).map(move |rest| [p, rest / 64, rest % 64]));
    let mut placements = Vec::from_iter(all.filter_map(|squares| Some((class(squares)?, squares))));
    placements.sort_by_key(|&(class, _)| class);
    let mut numbers = vec![[[0; 64]; 64]; 64];
    for (number, (_, [p, q, r])) in (0..).zip(placements) {
        numbers[p][q][r] = number;
    }
    numbers
}

/// How many of the squares are on the diagonal before one is below it. `None` if that one is above.
fn leading_on_diagonal(squares: &[usize]) -> Option<usize> {
    let count = squares
        .iter()
        .take_while(|&&square| height(square) == 0)
        .count();
    squares
        .get(count)
        .is_none_or(|&square| height(square) < 0)
        .then_some(count)
}

static TRIPLES: LazyLock<Numbers> = LazyLock::new(|| {
    enumerate(|[p, q, r]| leading_on_diagonal(&[p, q, r]).filter(|_| p != q && p != r && q != r))
});

static KING_PAIRS: LazyLock<Numbers> = LazyLock::new(|| {
    enumerate(|[p, q, r]| {
        let are_apart = (p % 8).abs_diff(q % 8) > 1 || (p / 8).abs_diff(q / 8) > 1;
        Some(leading_on_diagonal(&[p, q]).filter(|_| are_apart && r == 0)? / 2)
    })
});
