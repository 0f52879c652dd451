//! The decoder and the index, on tables of made-up values.

use std::{cell::Cell, convert::Infallible};

use skaki::{
    Board, Color,
    syzygy::{Metric, Source, Tablebase},
};

use crate::syzygy::{
    encode::{self, Coding, IN_PLIES, Stream},
    naive_index::Layout,
    support::{Random, Reads},
};

/// Positions in the list's colours with White to move, in which no search can change the stored value.
fn quiet_positions(layout: &Layout) -> impl Iterator<Item = Board> {
    let mut random = Random(1);
    let boards = std::iter::repeat_with(move || random.position(&layout.pieces));
    boards.filter(|board| {
        let mut runs = layout.pieces.chunk_by(|a, b| a == b);
        runs.all(|run| board.pieces(run[0].color(), run[0].kind()).len() == run.len())
            && board.turn() == Color::White
            && board.tactical_moves().is_empty()
    })
}

#[test]
fn every_kind_of_coding_gives_back_its_values() {
    let layout = Layout::new("KRk", 0, None);
    let wins = encode::file(Metric::Wdl, &vec![Stream::constant(&layout, 0, 4); 2]);
    let boards = Vec::from_iter(quiet_positions(&layout).take(1_500));
    // The block and stride bits, the pairs, skew, the number of different values, and the longest run.
    let cases = [
        (6, 12, 24, false, 5, 40),
        (5, 15, 30, false, 2, 3_000),
        (10, 1, 0, false, 4_095, 1),
        (10, 20, 10, false, 300, 2),
        (2, 14, 0, true, 33, 3),
        (6, 8, 0, true, 2, 100),
        (0, 7, 0, false, 9, 1),
    ];
    for (block_bits, stride_bits, pairs, is_skewed, variety, longest_run) in cases {
        let mut random = Random(7);
        let runs = std::iter::repeat_with(|| {
            vec![random.below(variety) as u16; 1 + random.below(longest_run)]
        });
        let values = Vec::from_iter(runs.flatten().take(layout.size(0) as usize));
        let coding = Coding {
            block_bits,
            stride_bits,
            pairs,
            is_skewed,
        };
        let file = encode::file(
            Metric::Dtz,
            &[Stream::compressed(&layout, IN_PLIES, &values, coding)],
        );

        let (mut slices, mut reads) = (Tablebase::new(), Tablebase::new());
        for file in [&wins, &file] {
            assert_eq!(slices.add(file).unwrap(), reads.add(Reads(file)).unwrap());
        }
        for board in &boards {
            let expected = 1 + i32::from(values[layout.place(board).1 as usize]);
            let found = [
                slices.dtz(board),
                reads.dtz(board),
                slices.dtz(&board.flipped()),
            ];
            assert_eq!(
                found.map(|dtz| dtz.unwrap().plies()),
                [expected; 3],
                "{board} in blocks of 2^{block_bits}"
            );
        }
    }
}

/// A WDL file that exists only as a formula. In one stream each value takes four random bits; the others are constant.
struct Formula {
    header: Vec<u8>,
    lengths: u64,
    data: u64,
    size: u64,
    bytes_read: Cell<u64>,
}

impl Formula {
    const BLOCK_VALUES: u64 = 2_048;
    const STRIDE: u64 = 1 << 19;
    const PADDING: u8 = 200;

    fn new(layout: &Layout, part: usize) -> Self {
        let blocks = layout.size(part).div_ceil(Self::BLOCK_VALUES);
        let mut streams =
            vec![Stream::constant(layout, 0, 2); if layout.has_pawns() { 8 } else { 2 }];
        let coding = &mut streams[2 * part].header;
        *coding = vec![0, 10, 19, Self::PADDING];
        coding.extend((blocks as u32).to_le_bytes());
        coding.extend([4, 4, 0, 0, 16, 0]);
        coding.extend((0..16).flat_map(|symbol| [symbol % 5, 0xf0, 0xff]));

        let header = encode::header(Metric::Wdl, &streams);
        let lengths = header.len() as u64 + 6 * layout.size(part).div_ceil(Self::STRIDE);
        let data = (lengths + 2 * (blocks + u64::from(Self::PADDING))).next_multiple_of(64);
        let size = data + 1_024 * blocks + 16;
        Self {
            header,
            lengths,
            data,
            size,
            bytes_read: Cell::new(0),
        }
    }

    fn byte(&self, offset: u64) -> u8 {
        match offset.checked_sub(self.header.len() as u64) {
            None => self.header[offset as usize],
            Some(within) if offset < self.lengths => {
                let block = (within / 6 * Self::STRIDE + Self::STRIDE / 2) / Self::BLOCK_VALUES;
                block.to_le_bytes()[(within % 6) as usize]
            }
            _ if offset < self.data => {
                (Self::BLOCK_VALUES - 1).to_le_bytes()[(offset % 2) as usize]
            }
            _ => Random(offset).next() as u8,
        }
    }

    fn wdl(&self, index: u64) -> i8 {
        let symbol = self.byte(self.data + index / 2) >> (4 - index % 2 * 4) & 15;
        (symbol % 5) as i8 - 2
    }
}

impl Source for &Formula {
    type Error = Infallible;

    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Infallible> {
        assert!(offset + buffer.len() as u64 <= self.size && buffer.len() <= 1_040);
        self.bytes_read
            .set(self.bytes_read.get() + buffer.len() as u64);
        (offset..)
            .zip(buffer)
            .for_each(|(offset, byte)| *byte = self.byte(offset));
        Ok(())
    }
}

#[test]
fn large_tables_are_indexed_and_read_past_32_bits() {
    // The list, its slots, the part to try, and a power of two that some index must pass.
    let cases = [
        ("KkNN", 1, None, 0, 18),
        ("PPKk", 0, None, 1, 18),
        ("QrKBNk", 2, None, 0, 32),
        ("RKbkNqB", 2, None, 0, 38),
        ("kKQQQQQ", 1, None, 0, 30),
        ("KkRRRnn", 2, None, 0, 34),
        ("KNkBBrr", 1, None, 0, 36),
        ("PPPPPKk", 1, None, 0, 30),
        ("ppPPPkK", 2, Some(1), 1, 32),
        ("pPKkRNb", 6, Some(2), 3, 37),
    ];
    for (list, lead_slot, pawn_slot, part, bits) in cases {
        let layout = Layout::new(list, lead_slot, pawn_slot);
        let formula = Formula::new(&layout, part);
        let mut tables = Tablebase::new();
        assert_eq!(tables.add(&formula).unwrap().piece_count(), list.len());
        assert!(
            formula.bytes_read.get() <= formula.header.len() as u64,
            "only the header is read"
        );

        let places = quiet_positions(&layout).map(|board| (board, layout.place(&board)));
        let mut greatest = 0;
        for (board, (_, index)) in places.filter(|(_, place)| place.0 == part).take(150) {
            assert_eq!(
                tables.wdl(&board).unwrap() as i8,
                formula.wdl(index),
                "{board}"
            );
            assert_eq!(tables.wdl(&board.flipped()), tables.wdl(&board), "{board}");
            greatest = greatest.max(index);
        }
        assert!(greatest > 1 << bits, "{list}: {greatest}");
    }
}
