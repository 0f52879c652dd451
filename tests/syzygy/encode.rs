//! Writes Syzygy files.

use std::{cmp::Reverse, collections::BinaryHeap};

use skaki::{Color, Piece, syzygy::Metric};

use crate::syzygy::naive_index::Layout;

pub(crate) const BLACK_TO_MOVE: u8 = 1;
pub(crate) const MAPPED: u8 = 2;
pub(crate) const IN_PLIES: u8 = 4 | 8;
pub(crate) const WIDE_MAPS: u8 = 16;
const CONSTANT: u8 = 128;
const LEAF: usize = 4095;

#[derive(Clone, Copy)]
pub(crate) struct Coding {
    pub(crate) block_bits: u8,
    pub(crate) stride_bits: u8,
    /// How many pairs get a symbol.
    pub(crate) pairs: usize,
    /// Gives the codes the lengths 1, 2, 3 and so on, whatever the frequencies.
    pub(crate) is_skewed: bool,
}

impl Coding {
    pub(crate) const USUAL: Self = Self {
        block_bits: 6,
        stride_bits: 12,
        pairs: 24,
        is_skewed: false,
    };
}

#[derive(Clone)]
pub(crate) struct Stream {
    layout: Layout,
    /// The coding header, whose first byte is the flags.
    pub(crate) header: Vec<u8>,
    pub(crate) maps: [Vec<u16>; 4],
    /// The sparse index, the block lengths and the blocks.
    sections: [Vec<u8>; 3],
}

impl Stream {
    pub(crate) fn constant(layout: &Layout, flags: u8, value: u8) -> Self {
        Self {
            layout: layout.clone(),
            header: vec![flags | CONSTANT, value],
            maps: Default::default(),
            sections: Default::default(),
        }
    }

    pub(crate) fn compressed(layout: &Layout, flags: u8, values: &[u16], coding: Coding) -> Self {
        let (symbols, text) = pair_up(values, coding.pairs);
        let code = Code::new(&symbols, &text, coding.is_skewed);

        // For each block, its bits and the number of its values.
        let mut blocks = vec![(Vec::new(), 0)];
        for &symbol in &text {
            let ((word, length), span) = (code.words[symbol], symbols[symbol].span);
            let (bits, count) = blocks.last().unwrap();
            if bits.len() + length > 8 << coding.block_bits || count + span > 1 << 16 {
                blocks.push((Vec::new(), 0));
            }
            let (bits, count) = blocks.last_mut().unwrap();
            bits.extend((0..length).rev().map(|bit| (word >> bit & 1) as u8));
            *count += span;
        }
        let mut counts = Vec::from_iter(blocks.iter().map(|&(_, count)| count));
        let sparse_index = sparse_index(&mut counts, values.len(), 1 << coding.stride_bits);
        let lengths = counts
            .iter()
            .flat_map(|&count| ((count - 1) as u16).to_le_bytes())
            .collect();

        let mut header = vec![
            flags,
            coding.block_bits,
            coding.stride_bits,
            (counts.len() - blocks.len()) as u8,
        ];
        header.extend((blocks.len() as u32).to_le_bytes());
        header.extend(code.header);
        let mut data = Vec::new();
        for (mut bits, _) in blocks {
            bits.resize(8 << coding.block_bits, 1);
            data.extend(
                bits.chunks(8)
                    .map(|byte| byte.iter().fold(0, |high, bit| high << 1 | bit)),
            );
        }
        Self {
            header,
            sections: [sparse_index, lengths, data],
            ..Self::constant(layout, 0, 0)
        }
    }
}

/// Adds to `counts` the padding that the last entry needs.
fn sparse_index(counts: &mut Vec<usize>, values: usize, stride: usize) -> Vec<u8> {
    let (mut bytes, mut block, mut start) = (Vec::new(), 0, 0);
    for middle in (0..values).step_by(stride).map(|first| first + stride / 2) {
        while middle >= start + counts[block] {
            start += counts[block];
            block += 1;
            if block == counts.len() {
                counts.push(1 << 16);
            }
        }
        bytes.extend((block as u32).to_le_bytes());
        bytes.extend(((middle - start) as u16).to_le_bytes());
    }
    bytes
}

struct Symbol {
    left: usize,
    right: usize,
    span: usize,
}

/// Gives the commonest pair of neighbours a symbol of its own, so many times.
fn pair_up(values: &[u16], pairs: usize) -> (Vec<Symbol>, Vec<usize>) {
    let mut text = Vec::from_iter(values.iter().map(|&value| usize::from(value)));
    let leaves = 0..=text.iter().copied().max().unwrap().max(1);
    let mut symbols = Vec::from_iter(leaves.map(|left| Symbol {
        left,
        right: LEAF,
        span: 1,
    }));
    for _ in 0..pairs {
        let new = symbols.len();
        let mut counts = vec![0; new * new];
        text.windows(2)
            .for_each(|pair| counts[pair[0] * new + pair[1]] += 1);
        let span = |pair: usize| symbols[pair / new].span + symbols[pair % new].span;
        let pair = (0..new * new)
            .filter(|&pair| span(pair) <= 256)
            .max_by_key(|&pair| counts[pair])
            .unwrap();
        let (left, right) = (pair / new, pair % new);
        symbols.push(Symbol {
            left,
            right,
            span: span(pair),
        });
        text.dedup_by(|next, last| {
            let is_pair = (*last, *next) == (left, right);
            *last = if is_pair { new } else { *last };
            is_pair
        });
    }
    (symbols, text)
}

struct Code {
    /// By symbol, the code and its length.
    words: Vec<(u64, usize)>,
    /// The coding header from the longest length on.
    header: Vec<u8>,
}

impl Code {
    fn new(symbols: &[Symbol], text: &[usize], is_skewed: bool) -> Self {
        let count = symbols.len();
        let lengths = if is_skewed {
            (1..=count).map(|length| length.min(count - 1)).collect()
        } else {
            huffman_lengths(count, text)
        };
        // The file numbers the symbols from the longest code to the shortest.
        let mut order = Vec::from_iter(0..count);
        order.sort_by_key(|&symbol| Reverse(lengths[symbol]));
        let number = |symbol| order.iter().position(|&other| other == symbol).unwrap();

        let (max, min) = (lengths[order[0]], lengths[order[count - 1]]);
        let (mut words, mut next) = (vec![(0, 0); count], 0_u64);
        for &symbol in &order {
            words[symbol] = (next >> (max - lengths[symbol]), lengths[symbol]);
            next += 1 << (max - lengths[symbol]);
        }
        let mut header = vec![max as u8, min as u8];
        let longer =
            (min..=max).map(|length| lengths.iter().filter(|&&other| other > length).count());
        header.extend(
            longer
                .chain([count])
                .flat_map(|number| (number as u16).to_le_bytes()),
        );
        for &Symbol { left, right, .. } in order.iter().map(|&symbol| &symbols[symbol]) {
            let (left, right) = if right == LEAF {
                (left, LEAF)
            } else {
                (number(left), number(right))
            };
            header.extend(&(right << 12 | left).to_le_bytes()[..3]);
        }
        header.resize(header.len() + count % 2, 0);
        Self { words, header }
    }
}

fn huffman_lengths(count: usize, text: &[usize]) -> Vec<usize> {
    let mut weights = vec![1; count];
    text.iter().for_each(|&symbol| weights[symbol] += 1);
    let mut trees =
        BinaryHeap::from_iter((0..count).map(|symbol| (Reverse(weights[symbol]), vec![symbol])));
    let mut lengths = vec![0; count];
    while let (Some((Reverse(a), mut leaves)), Some((Reverse(b), more))) =
        (trees.pop(), trees.pop())
    {
        leaves.extend(more);
        leaves.iter().for_each(|&symbol| lengths[symbol] += 1);
        trees.push((Reverse(a + b), leaves));
    }
    lengths
}

pub(crate) fn align(bytes: &mut Vec<u8>, alignment: usize) {
    bytes.resize(bytes.len().next_multiple_of(alignment), 0);
}

/// All that comes before the sparse indices. The streams go part by part.
pub(crate) fn header(metric: Metric, streams: &[Stream]) -> Vec<u8> {
    let layout = &streams[0].layout;
    let kinds = |color| {
        let own = layout.pieces.iter().filter(|piece| piece.color() == color);
        own.map(|piece| 1 << (4 * piece.kind().index()))
            .sum::<u32>()
    };
    let is_asymmetric = kinds(Color::White) != kinds(Color::Black);
    let mut bytes = Vec::from(match metric {
        Metric::Wdl => [0x71, 0xe8, 0x23, 0x5d],
        _ => [0xd7, 0x66, 0x0c, 0xa5],
    });
    bytes.push(
        (layout.pieces.len() as u8) << 4
            | u8::from(layout.has_pawns()) << 1
            | u8::from(is_asymmetric),
    );
    for part in streams.chunks(if is_asymmetric && metric == Metric::Wdl {
        2
    } else {
        1
    }) {
        let mut descriptors = part.iter().map(|stream| descriptor(&stream.layout));
        let (low, high) = (
            descriptors.next().unwrap(),
            descriptors.next().unwrap_or(vec![0; 9]),
        );
        bytes.extend(low.iter().zip(high).map(|(low, high)| high << 4 | low));
    }
    align(&mut bytes, 2);
    bytes.extend(streams.iter().flat_map(|stream| &stream.header));
    for stream in streams
        .iter()
        .filter(|stream| stream.header[0] & MAPPED != 0)
    {
        let width = if stream.header[0] & WIDE_MAPS == 0 {
            1
        } else {
            2
        };
        align(&mut bytes, width);
        for map in &stream.maps {
            let numbers = [map.len() as u16].into_iter().chain(map.iter().copied());
            bytes.extend(numbers.flat_map(|number| number.to_le_bytes().into_iter().take(width)));
        }
    }
    align(&mut bytes, 2);
    bytes
}

fn descriptor(layout: &Layout) -> Vec<u8> {
    let code = |piece: &Piece| 1 + piece.kind().index() + 8 * piece.color().index();
    let slots = [layout.lead_slot].into_iter().chain(layout.pawn_slot);
    slots
        .chain(layout.pieces.iter().map(code))
        .map(|entry| entry as u8)
        .collect()
}

pub(crate) fn file(metric: Metric, streams: &[Stream]) -> Vec<u8> {
    let mut bytes = header(metric, streams);
    for (section, alignment) in [1, 1, 64].into_iter().enumerate() {
        for stream in streams
            .iter()
            .filter(|stream| stream.header[0] & CONSTANT == 0)
        {
            align(&mut bytes, alignment);
            bytes.extend(&stream.sections[section]);
        }
    }
    align(&mut bytes, 64);
    bytes.extend([0xff; 16]);
    bytes
}
