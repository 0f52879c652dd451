//! Polyglot opening books: records of 16 bytes, sorted by key.

use core::{fmt, iter::FusedIterator, ops::Range};

use super::book_record::{BookRecord, RECORD_LEN, Record, is_ignored, key};
use crate::{
    board::{Board, IllegalMove},
    types::Move,
};

/// An opening book in the Polyglot format (`.bin`), read in place.
///
/// ```
/// use skaki::{Board, binary::Book};
///
/// // Usually `std::fs::read("book.bin")?`. This book knows only 1. e4.
/// let bytes = 0x463b96181691fc9c_031c_0001_00000000_u128.to_be_bytes();
/// let book = Book::new(&bytes)?;
///
/// let board = Board::default();
/// let entries: Vec<_> = book.entries(&board).collect::<Result<_, _>>()?;
/// let best = entries.iter().max_by_key(|entry| entry.weight());
/// assert_eq!(best.map(|entry| entry.mv()), Some(board.parse_san("e4")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Book<'a> {
    records: &'a [Record],
}

/// How a Polyglot book is damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BookError {
    /// The length is not a multiple of 16.
    Truncated {
        /// Where the incomplete entry begins.
        offset: usize,
    },
    /// An entry's key is lower than the one before it, so a lookup could miss moves.
    Unsorted {
        /// Where that entry begins.
        offset: usize,
    },
    /// An entry's move promotes to a kind of piece that chess does not have.
    MalformedMove {
        /// Where that entry begins.
        offset: usize,
    },
    /// An entry's move cannot be played in the position that has its key.
    IllegalMove {
        /// Where that entry begins.
        offset: usize,
        /// Why it cannot.
        reason: IllegalMove,
    },
}

impl fmt::Display for BookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Truncated { offset } => write!(
                f,
                "the book ends within its entry at byte {offset}: it is cut short, or no Polyglot book"
            ),
            Self::Unsorted { offset } => write!(
                f,
                "the book's entry at byte {offset} is out of order: it is damaged, or no Polyglot book"
            ),
            Self::MalformedMove { offset } => {
                write!(f, "the book's entry at byte {offset} holds no chess move")
            }
            Self::IllegalMove { offset, reason } => write!(
                f,
                "the book's entry at byte {offset} holds an illegal move: {reason}"
            ),
        }
    }
}

impl core::error::Error for BookError {}

impl<'a> Book<'a> {
    /// Checks the length and the order of the entries, in one pass over `bytes`. The format has no
    /// checksum, so a changed weight or the loss of whole entries cannot be noticed.
    ///
    /// # Errors
    ///
    /// Names the first entry that is incomplete or out of order.
    pub fn new(bytes: &'a [u8]) -> Result<Self, BookError> {
        let (records, rest) = bytes.as_chunks();
        if !rest.is_empty() {
            let offset = bytes.len() - rest.len();
            return Err(BookError::Truncated { offset });
        }
        let is_descent = |pair: &[Record]| key(&pair[0]) > key(&pair[1]);
        match records.windows(2).position(is_descent) {
            Some(index) => Err(BookError::Unsorted {
                offset: (index + 1) * RECORD_LEN,
            }),
            None => Ok(Self { records }),
        }
    }

    /// The book's moves for `board`, in the book's order; none if it does not know the position.
    ///
    /// A move that is not legal there is an error, and the entries after it are still given.
    /// Entries with the move a1a1, which the format says to ignore, are left out.
    pub fn entries(&self, board: &Board) -> BookEntries<'a> {
        BookEntries {
            book: *self,
            board: *board,
            indices: self.indices_of(board.polyglot_key()),
        }
    }

    /// The records filed under a [Polyglot key](Board::polyglot_key), in the book's order.
    ///
    /// With no board, their moves are not checked. Otherwise they are as in [`entries`](Self::entries).
    pub fn records_with_key(
        &self,
        key: u64,
    ) -> impl Iterator<Item = Result<BookRecord, BookError>> + use<'a> {
        self.records_at(self.indices_of(key))
    }

    /// All the records, in the order of their keys, as [`records_with_key`](Self::records_with_key) gives them.
    #[doc(alias = "iter")]
    pub fn records(&self) -> impl Iterator<Item = Result<BookRecord, BookError>> + use<'a> {
        self.records_at(0..self.records.len())
    }

    fn records_at(
        self,
        indices: Range<usize>,
    ) -> impl Iterator<Item = Result<BookRecord, BookError>> + use<'a> {
        indices.filter_map(move |index| self.record(index))
    }

    fn record(&self, index: usize) -> Option<Result<BookRecord, BookError>> {
        let (bytes, offset) = (&self.records[index], index * RECORD_LEN);
        (!is_ignored(bytes))
            .then(|| BookRecord::from_bytes(bytes).ok_or(BookError::MalformedMove { offset }))
    }

    fn indices_of(&self, wanted: u64) -> Range<usize> {
        let start = self.records.partition_point(|record| key(record) < wanted);
        let matching = self.records[start..].iter();
        start..start + matching.take_while(|record| key(record) == wanted).count()
    }
}

impl fmt::Debug for Book<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} entries)", self.records.len())
    }
}

/// A legal move that a [`Book`] offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BookEntry {
    mv: Move,
    weight: u16,
    learn: u32,
}

impl BookEntry {
    /// The move.
    #[must_use]
    pub const fn mv(self) -> Move {
        self.mv
    }

    /// How often to choose the move, relative to the position's other entries. Zero means never.
    #[must_use]
    pub const fn weight(self) -> u16 {
        self.weight
    }

    /// A field that the format leaves to programs that learn; usually zero.
    #[must_use]
    pub const fn learn(self) -> u32 {
        self.learn
    }
}

/// The entries of a [`Book`] for one position.
#[derive(Clone, Debug)]
#[must_use]
pub struct BookEntries<'a> {
    book: Book<'a>,
    board: Board,
    indices: Range<usize>,
}

impl Iterator for BookEntries<'_> {
    type Item = Result<BookEntry, BookError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.indices.find_map(|index| {
            let offset = index * RECORD_LEN;
            Some(self.book.record(index)?.and_then(|record| {
                let illegal = |reason| BookError::IllegalMove { offset, reason };
                Ok(BookEntry {
                    mv: record.mv().resolve(&self.board).map_err(illegal)?,
                    weight: record.weight(),
                    learn: record.learn(),
                })
            }))
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.indices.len()))
    }
}

impl FusedIterator for BookEntries<'_> {}
