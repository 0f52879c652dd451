//! The index functions, and single lookups. `tests/syzygy` has the rest.

use std::{collections::HashMap, fs};

use proptest::prelude::*;

use super::{
    material::Material,
    table::{
        Table,
        index::{Indexer, Slots, View},
    },
};
use crate::{Board, Color, Piece, PieceKind, Setup, Square, testing};

/// Lists of pieces in the letters of FEN, with the lead's slot and the second pawns'.
type Layout = (&'static str, usize, Option<usize>);

const SMALL: [Layout; 4] = [
    ("KRk", 0, None),
    ("PkK", 1, None),
    ("kKNN", 1, None),
    ("PpKk", 3, Some(0)),
];
const LARGE: [Layout; 10] = [
    ("PPKk", 2, None),
    ("PPPkK", 0, None),
    ("pPPKk", 1, Some(3)),
    ("KkRRnn", 1, None),
    ("QrKkBn", 3, None),
    ("KkQQQQQ", 0, None),
    ("PPPPPKk", 1, None),
    ("ppPPPkK", 2, Some(1)),
    ("PpKkRrB", 6, Some(2)),
    ("RKbkNqB", 2, None),
];

struct Numbering {
    pieces: Vec<Piece>,
    parts: Vec<Indexer>,
}

impl Numbering {
    fn new((letters, lead, pawns): Layout) -> Self {
        let pieces = Vec::from_iter(letters.chars().filter_map(Piece::from_char));
        let parts = if pieces[0].kind() == PieceKind::Pawn {
            4
        } else {
            1
        };
        let indexer = |part| Indexer::new(&pieces, Slots { lead, pawns }, part).unwrap();
        Self {
            parts: (0..parts).map(indexer).collect(),
            pieces,
        }
    }

    fn board(&self, squares: &[usize]) -> Option<Board> {
        let mut setup = Setup::EMPTY;
        for (&piece, &square) in self.pieces.iter().zip(squares) {
            if setup.put(Square::ALL[square], piece).is_some() {
                return None;
            }
        }
        Color::ALL.into_iter().find_map(|turn| {
            setup.set_turn(turn);
            Board::try_from(setup).ok()
        })
    }

    /// The part and the index, which is checked to be in range.
    fn place(&self, board: &Board) -> (usize, u64) {
        let leader = (self.parts.len() > 1).then_some(self.pieces[0].color());
        let view = View::new(board, false, leader);
        let index = self.parts[view.part].index(board, view);
        assert!(index < self.parts[view.part].size(), "{board}");
        (view.part, index)
    }

    /// The same for all placements that are reflections of each other, and for no others.
    fn class(&self, squares: &[usize]) -> u64 {
        let image = |symmetry: usize| {
            let mut image = [0; 8];
            for (place, &square) in squares.iter().enumerate() {
                let square = square ^ (7 * (symmetry & 1)) ^ (28 * (symmetry & 2));
                image[place] = if symmetry < 4 {
                    square
                } else {
                    square % 8 * 8 + square / 8
                } as u8;
            }
            let mut start = 0;
            for run in self.pieces.chunk_by(Piece::eq) {
                image[start..start + run.len()].sort_unstable();
                start += run.len();
            }
            u64::from_le_bytes(image)
        };
        (0..if self.parts.len() > 1 { 2 } else { 8 })
            .map(image)
            .min()
            .unwrap()
    }

    /// Checks that placements with one index are reflections of each other, and gives the greatest index.
    fn check_one_to_one(&self, placements: impl Iterator<Item = Vec<usize>>) -> u64 {
        let mut classes = HashMap::new();
        for squares in placements {
            if let Some(board) = self.board(&squares) {
                let class = self.class(&squares);
                assert_eq!(
                    *classes.entry(self.place(&board)).or_insert(class),
                    class,
                    "{board}"
                );
            }
        }
        classes.keys().map(|&(_, index)| index).max().unwrap_or(0)
    }
}

/// `base` with the pieces at `places` on all squares.
fn varied(base: &[usize], places: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    (0..1 << (6 * places.len())).map(move |digits: usize| {
        let mut squares = base.to_vec();
        for (digit, &place) in places.iter().enumerate() {
            squares[place] = digits >> (6 * digit) & 63;
        }
        squares
    })
}

#[test]
fn every_placement_of_the_first_three_pieces_has_an_index_of_its_own() {
    for layout in SMALL {
        let numbering = Numbering::new(layout);
        let base = &[0, 0, 0, 37][..numbering.pieces.len()];
        let greatest = numbering.check_one_to_one(varied(base, &[0, 1, 2]));
        assert!(greatest > numbering.parts[0].size() / 2, "{}", layout.0);
    }
}

proptest! {
    #![proptest_config(testing::seeded(12))]

    #[test]
    fn moving_any_two_pieces_changes_the_index(
        squares in Just(Vec::from_iter(8..56)).prop_shuffle(),
        places in any::<[prop::sample::Index; 2]>(),
    ) {
        for layout in LARGE {
            let numbering = Numbering::new(layout);
            let count = numbering.pieces.len();
            numbering.check_one_to_one(varied(&squares[..count], &places.map(|place| place.index(count))));
        }
    }
}

#[test]
fn indices_pass_32_bits() {
    let numbering = Numbering::new(("RKbkNqB", 2, None));
    assert_eq!(numbering.parts[0].size(), 31_332 * 61 * 60 * 59 * 58);
    let greatest = numbering.check_one_to_one(varied(&[1, 12, 23, 46, 25, 32, 63], &[5, 6]));
    assert!(greatest > 1 << 38);
}

#[test]
fn lists_that_cannot_be_indexed_are_refused() {
    let refused: [Layout; 13] = [
        ("KRR", 0, None),
        ("KKk", 0, None),
        ("KkKR", 0, None),
        ("KPk", 0, None),
        ("PKpk", 0, Some(1)),
        ("KkRNR", 0, None),
        ("RRKk", 0, None),
        ("KkRRn", 0, None),
        ("KRk", 1, None),
        ("PKk", 0, Some(1)),
        ("PpKk", 0, None),
        ("PpKk", 1, Some(1)),
        ("PpKk", 1, Some(4)),
    ];
    for (letters, lead, pawns) in refused {
        let pieces = Vec::from_iter(letters.chars().filter_map(Piece::from_char));
        assert!(
            Indexer::new(&pieces, Slots { lead, pawns }, 0).is_none(),
            "{letters}"
        );
    }
}

/// A source that hides its slice.
struct Reads(Vec<u8>);

impl super::Source for Reads {
    type Error = core::convert::Infallible;

    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Self::Error> {
        buffer.copy_from_slice(&self.0[offset as usize..][..buffer.len()]);
        Ok(())
    }
}

fn check_lookups<S: super::Source<Error: core::fmt::Debug>>(source: impl Fn(Vec<u8>) -> S) {
    let rows = testing::table(&testing::shared("syzygy/lookups.tsv"));
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let bytes = fs::read(testing::shared("public/syzygy").join(&rows[0][0])).unwrap();
        let table = Table::open(source(bytes)).unwrap();
        assert_eq!(table.name().to_string(), rows[0][0]);
        for row in rows {
            let board = testing::board(&row[1]);
            let (stream, view) = table.stream(&board, Material::of(&board));
            let index = stream.indexer.index(&board, view);
            let (raw, _) = stream.raw_value(&table.source, |_| index).unwrap();
            let found = [
                view.part as u64,
                view.turn.index() as u64,
                index,
                raw.into(),
            ];
            assert_eq!(found.map(|number| number.to_string()), row[2..], "{row:?}");
        }
    }
}

#[test]
#[ignore = "reads the tables beside the checkout"]
fn single_lookups_in_real_tables() {
    check_lookups(|bytes| bytes);
    check_lookups(Reads);
}
