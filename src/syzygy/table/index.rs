//! From a position to its index in a stream.
//!
//! A stream lists the pieces in an order of its own, and cuts the list into groups. The first group,
//! the lead, uses up the board's symmetries. Each group's squares give a number, and those numbers are
//! the digits of the index.

use super::numbering::{
    KING_PAIRS, PAWN_SQUARES, TRIPLES, binomial, king_pair, pawn_priority,
    placements_led_from_below, triple,
};
use crate::{
    Bitboard, Board, Color, Piece, PieceKind,
    syzygy::material::{MAX_PIECES, Material},
};

/// XOR with these mirrors a square's file, or its rank.
const MIRROR: u8 = 7;
const FLIP: u8 = 56;
const LAST_RANK: usize = 56;

/// How a position is turned to match a table, and the stream that then holds it.
#[derive(Clone, Copy)]
pub(in crate::syzygy) struct View {
    swaps_colors: bool,
    /// To XOR each square with.
    reflection: u8,
    /// The leading pawn's file, or 0.
    pub(in crate::syzygy) part: usize,
    /// The side to move, in the table's colours.
    pub(in crate::syzygy) turn: Color,
}

impl View {
    /// `leader` is the colour of the table's leading pawns, if it has pawns.
    #[inline]
    pub(in crate::syzygy) fn new(board: &Board, swaps_colors: bool, leader: Option<Color>) -> Self {
        let mut view = Self {
            swaps_colors,
            reflection: FLIP * u8::from(swaps_colors),
            part: 0,
            turn: swapped_if(swaps_colors, board.turn()),
        };
        if let Some(leader) = leader {
            let pawns = board.pieces(swapped_if(swaps_colors, leader), PieceKind::Pawn);
            let squares = pawns
                .into_iter()
                .map(|pawn| pawn.index() ^ usize::from(view.reflection));
            let file = squares
                .max_by_key(|&square| pawn_priority(square))
                .unwrap_or(0)
                % 8;
            let mirror = MIRROR * u8::from(file >= 4);
            view.reflection ^= mirror;
            view.part = file ^ usize::from(mirror);
        }
        view
    }
}

#[inline]
fn swapped_if(swap: bool, color: Color) -> Color {
    Color::ALL[color.index() ^ usize::from(swap)]
}

/// Up to eight numbers below 64, one to a byte, so that one operation reflects or compares them all.
#[derive(Clone, Copy)]
struct Row(u64);

impl Row {
    const EACH: u64 = u64::from_le_bytes([1; 8]);

    /// The lowest bit of each of the first `count` bytes.
    #[inline]
    fn first(count: usize) -> u64 {
        Self::EACH & !(u64::MAX << (8 * count))
    }

    #[inline]
    fn get(self, place: usize) -> usize {
        (self.0 >> (8 * place)) as usize % 64
    }

    #[inline]
    fn reflected(self, reflection: u8) -> Self {
        Self(self.0 ^ (Self::EACH * u64::from(reflection)))
    }

    /// How many of the numbers at `places` are less than `limit`.
    #[inline]
    fn count_below(self, limit: usize, places: u64) -> usize {
        // A byte of 63 + limit - number reaches 64 just if the number is less. Multiplying sums the bytes.
        let is_below = (Self::EACH * (63 + limit as u64) - self.0) >> 6 & places;
        (is_below.wrapping_mul(Self::EACH) >> 56) as usize
    }

    /// Reflects the squares until the first is in the triangle a1-d1-d4, and the first of the `lead`
    /// squares that is off the diagonal is below it.
    #[inline]
    fn normalized(self, lead: usize) -> Self {
        let first = self.get(0);
        let reflection = (MIRROR * u8::from(first % 8 >= 4)) | (FLIP * u8::from(first / 8 >= 4));
        let squares = self.reflected(reflection).0;
        let (files, ranks) = (squares & (7 * Self::EACH), squares >> 3 & (7 * Self::EACH));
        // With the first square as the highest digit, the first whose rank and file differ decides.
        let digits = |row: u64| (row & (7 * Self::first(lead))).swap_bytes();
        let is_above = digits(ranks) > digits(files);
        Self(if is_above {
            files << 3 | ranks
        } else {
            squares
        })
    }
}

#[derive(Clone, Copy)]
enum Lead {
    /// Three pieces that are each alone of their colour and kind.
    Triple,
    Kings,
    /// All the pawns of one colour.
    Pawns,
}

/// A piece outside the lead group.
#[derive(Clone, Copy, Default)]
struct Follower {
    /// The places in the list where its group starts and ends.
    start: u8,
    end: u8,
    /// The squares below a2, for a pawn.
    skipped: u8,
    multiplier: u64,
}

/// Where the lead group and the other colour's pawns rank among the digits of the index, from the lowest.
#[derive(Clone, Copy)]
pub(in crate::syzygy) struct Slots {
    pub(in crate::syzygy) lead: usize,
    pub(in crate::syzygy) pawns: Option<usize>,
}

/// How one stream numbers its positions.
#[derive(Clone)]
pub(in crate::syzygy) struct Indexer {
    pieces: [Piece; MAX_PIECES],
    piece_count: u8,
    lead: Lead,
    lead_count: u8,
    lead_multiplier: u64,
    /// By place in the list.
    followers: [Follower; MAX_PIECES],
    size: u64,
}

impl Indexer {
    /// `None` unless `list`, which has three to seven pieces, and `slots` are as the format demands.
    pub(in crate::syzygy) fn new(list: &[Piece], slots: Slots, part: usize) -> Option<Self> {
        let (lead, lead_count) = lead_group(list)?;
        let mut indexer = Self {
            pieces: core::array::from_fn(|place| list[place.min(list.len() - 1)]),
            piece_count: list.len() as u8,
            lead,
            lead_count: lead_count as u8,
            lead_multiplier: 0,
            followers: [Follower::default(); MAX_PIECES],
            size: 1,
        };
        let mut groups = list[lead_count..].chunk_by(Piece::eq);
        let group_count = 1 + groups.clone().count();
        let mut start = lead_count;
        let mut next_group = || {
            let end = start + groups.next()?.len();
            Some(core::mem::replace(&mut start, end)..end)
        };
        let has_second_pawns = list.get(lead_count).is_some_and(is_pawn);
        if has_second_pawns != slots.pawns.is_some() || slots.lead >= group_count {
            return None;
        }
        let mut second_pawns = slots.pawns.and_then(|_| next_group());
        for slot in 0..group_count {
            let multiplier = indexer.size;
            if slot == slots.lead {
                indexer.lead_multiplier = multiplier;
                indexer.size *= match lead {
                    Lead::Triple => TRIPLES,
                    Lead::Kings => KING_PAIRS,
                    Lead::Pawns => placements_led_from_below(LAST_RANK + part, lead_count),
                };
                continue;
            }
            // If the pawns' slot is the lead's or is out of range, the other groups run out.
            let (group, squares, skipped) = match slots.pawns {
                Some(pawns) if pawns == slot => (second_pawns.take()?, PAWN_SQUARES, 8),
                _ => (next_group()?, 64, 0),
            };
            indexer.size *= binomial(squares - group.start, group.len());
            indexer.followers[group.clone()].fill(Follower {
                start: group.start as u8,
                end: group.end as u8,
                skipped,
                multiplier,
            });
        }
        Some(indexer)
    }

    /// One more than the greatest index.
    pub(in crate::syzygy) fn size(&self) -> u64 {
        self.size
    }

    /// The index of `board`, which in this view has the stream's pieces and belongs to its part.
    #[inline]
    pub(in crate::syzygy) fn index(&self, board: &Board, view: View) -> u64 {
        let lead_count = usize::from(self.lead_count);
        let mut squares = self.squares(board, view);
        if !matches!(self.lead, Lead::Pawns) {
            squares = squares.normalized(lead_count);
        }
        let lead = match self.lead {
            Lead::Triple => triple([squares.get(0), squares.get(1), squares.get(2)]),
            Lead::Kings => king_pair([squares.get(0), squares.get(1)]),
            Lead::Pawns => leading_pawns(squares, lead_count),
        };
        let mut index = lead * self.lead_multiplier;
        for place in lead_count..self.piece_count.into() {
            let follower = &self.followers[place];
            // The k-th lowest piece of a group, on the n-th free square, adds the ways to choose k of n.
            let square = squares.get(place);
            let earlier = Row::first(follower.start.into());
            let group = Row::first(follower.end.into()) - earlier;
            let n = square - squares.count_below(square, earlier) - usize::from(follower.skipped);
            let k = squares.count_below(square, group) + 1;
            index += binomial(n, k) * follower.multiplier;
        }
        index
    }

    /// The pieces' squares, in the order of the list.
    #[inline]
    fn squares(&self, board: &Board, view: View) -> Row {
        let (mut row, mut taken) = (0, Bitboard::EMPTY);
        for (place, piece) in self.pieces.iter().enumerate().take(self.piece_count.into()) {
            let color = swapped_if(view.swaps_colors, piece.color());
            let square = (board.pieces(color, piece.kind()) - taken).first_or_a1();
            taken |= square;
            row |= (square.index() as u64) << (8 * place);
        }
        Row(row).reflected(view.reflection)
    }
}

fn is_pawn(piece: &Piece) -> bool {
    piece.kind() == PieceKind::Pawn
}

/// The kind and length of the list's lead group, if its pieces are in an order that can be indexed.
fn lead_group(list: &[Piece]) -> Option<(Lead, usize)> {
    let material = Material::from_pieces(list.iter().copied());
    let count = |piece: &Piece| material.count(piece.color(), piece.kind());
    let is_king = |piece: &Piece| piece.kind() == PieceKind::King;
    let has_kings = Color::ALL.map(|color| list.contains(&Piece::new(color, PieceKind::King)));
    let is_sound = has_kings == [true; 2]
        && material.pieces() == list.len()
        && list
            .chunk_by(Piece::eq)
            .all(|run| run.len() == count(&run[0]))
        && list.is_sorted_by_key(|piece| !is_pawn(piece));
    let is_unique = |piece: &Piece| count(piece) == 1;
    if !is_sound {
        None
    } else if is_pawn(&list[0]) {
        Some((Lead::Pawns, count(&list[0])))
    } else if list.iter().filter(|piece| is_unique(piece)).count() >= 3 {
        list[..3].iter().all(is_unique).then_some((Lead::Triple, 3))
    } else {
        list[..2].iter().all(is_king).then_some((Lead::Kings, 2))
    }
}

/// The number of the first `count` squares, which hold the leading colour's pawns.
#[inline]
fn leading_pawns(squares: Row, count: usize) -> u64 {
    if count == 1 {
        return placements_led_from_below(squares.get(0), 1);
    }
    let priority = |place| (pawn_priority(squares.get(place)) as u64) << (8 * place);
    let priorities = Row((0..count).map(priority).sum());
    let term = |place| {
        let priority = priorities.get(place);
        match priorities.count_below(priority, Row::first(count)) + 1 {
            k if k == count => placements_led_from_below(squares.get(place), count),
            k => binomial(priority, k),
        }
    };
    (0..count).map(term).sum()
}
