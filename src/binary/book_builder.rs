//! Writes Polyglot books.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use super::book_record::{BookRecord, RECORD_LEN};
use crate::{
    board::{Board, IllegalMove},
    notation::UciMove,
    types::Move,
};

/// Gathers weighted moves, and writes them as a Polyglot [`Book`](super::Book).
///
/// ```
/// use skaki::{Board, binary::{Book, BookBuilder}};
///
/// let board = Board::default();
/// let mut builder = BookBuilder::new();
/// for (san, points) in [("d4", 2), ("e4", 2), ("e4", 1)] {
///     builder.add(&board, board.parse_san(san)?, points)?;
/// }
/// let bytes = builder.to_bytes();
///
/// let book = Book::new(&bytes)?;
/// assert_eq!(book.records().count(), 2);
/// let best = book.records_with_key(board.polyglot_key()).next().unwrap()?;
/// assert_eq!((best.mv(), best.weight()), ("e2e4".parse()?, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct BookBuilder {
    weights: BTreeMap<(u64, UciMove), u64>,
}

impl BookBuilder {
    /// A builder with no moves.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            weights: BTreeMap::new(),
        }
    }

    /// Adds `weight` to that of `mv` in the position `board`.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal there, and adds nothing.
    pub fn add(&mut self, board: &Board, mv: Move, weight: u32) -> Result<(), IllegalMove> {
        { *board }.play(mv)?;
        let entry = (board.polyglot_key(), UciMove::king_takes_rook(mv));
        let total = self.weights.entry(entry).or_default();
        *total = total.saturating_add(weight.into());
        Ok(())
    }

    /// The book, with each position's heaviest move first. The order of adding does not matter.
    ///
    /// The format's weights stop at 65,535. A position with a heavier move has all its weights scaled
    /// down, rounding up so that none becomes zero.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        const HEAVIEST: u128 = u16::MAX as u128;
        let mut entries = Vec::from_iter(&self.weights);
        entries.sort_by_key(|&(&(key, _), &weight)| (key, Reverse(weight)));
        let mut bytes = Vec::with_capacity(RECORD_LEN * entries.len());
        for position in entries.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
            let scale = u128::from(*position[0].1).max(HEAVIEST);
            for &(&(key, mv), &weight) in position {
                let weight = (u128::from(weight) * HEAVIEST).div_ceil(scale) as u16;
                let record = BookRecord {
                    key,
                    mv,
                    weight,
                    learn: 0,
                };
                bytes.extend(record.to_bytes());
            }
        }
        bytes
    }
}
