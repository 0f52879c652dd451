use core::convert::Infallible;

use super::material::{MAX_PIECES, TableName};

/// Why a position has no answer. `E` is the error of the tables' [`Source`](super::Source).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProbeError<E = Infallible> {
    /// A side still has a right to castle.
    #[error("the tables hold no position with castling rights")]
    CastlingRights,
    /// The board has this many pieces, which is more than seven.
    #[error("the position has {0} pieces, and no table has more than {MAX_PIECES}")]
    TooManyPieces(usize),
    /// This table has not been added. It may be that of a position after a capture or promotion.
    #[error("the table {0} is missing")]
    MissingTable(TableName),
    /// A table breaks the format, in a part that adding it did not read.
    #[error("{table} is damaged at byte {offset}: {damage}")]
    #[non_exhaustive]
    Damaged {
        /// The table.
        table: TableName,
        /// Where the damage showed, in bytes from the start of the file.
        offset: u64,
        /// What is wrong there.
        damage: Damage,
    },
    /// A table's source failed.
    #[error("{table} could not be read at byte {offset}: {error}")]
    #[non_exhaustive]
    Read {
        /// The table.
        table: TableName,
        /// Where the read began.
        offset: u64,
        /// The source's own error.
        error: E,
    },
}

/// Why a table was not added. `E` is the error of its [`Source`](super::Source).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError<E = Infallible> {
    /// The file breaks the format.
    #[error("the table is damaged at byte {offset}: {damage}")]
    #[non_exhaustive]
    Damaged {
        /// Where the damage showed, in bytes from the start of the file.
        offset: u64,
        /// What is wrong there.
        damage: Damage,
    },
    /// The source failed.
    #[error("the table could not be read at byte {offset}: {error}")]
    #[non_exhaustive]
    Read {
        /// Where the read began.
        offset: u64,
        /// The source's own error.
        error: E,
    },
}

/// How a file breaks the Syzygy format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// It does not begin as a table of standard chess does.
    #[error("it does not begin as a Syzygy table does")]
    Magic,
    /// It ends too soon, as after a download that broke off.
    #[error("the file ends too soon")]
    Truncated,
    /// It goes on after the end that its header gives.
    #[error("the file goes on after the table's end")]
    TrailingBytes,
    /// The pieces are no valid material, or are listed in an order that cannot be indexed.
    #[error("the list of pieces is invalid")]
    Pieces,
    /// The sizes or the Huffman code in the header are impossible.
    #[error("the compression parameters are invalid")]
    Coding,
    /// A symbol of the compression refers to none or to itself, or stands for too many values.
    #[error("a symbol is invalid")]
    Symbol,
    /// The index leads to no block.
    #[error("the index leads to no block")]
    Index,
    /// A block does not hold the value that the index promises.
    #[error("a block cannot be decoded")]
    Block,
    /// A decoded value means nothing.
    #[error("a value is out of range")]
    Value,
    /// A position's value is not that of any of its moves. The fault may also be in a table that a move leads to.
    #[error("a position's value contradicts those of its moves")]
    Contradiction,
}

impl Damage {
    #[cold]
    pub(super) fn at<E>(self, offset: u64) -> TableError<E> {
        TableError::Damaged {
            offset,
            damage: self,
        }
    }
}

impl<E> TableError<E> {
    #[cold]
    pub(super) fn in_table(self, table: TableName) -> ProbeError<E> {
        match self {
            Self::Damaged { offset, damage } => ProbeError::Damaged {
                table,
                offset,
                damage,
            },
            Self::Read { offset, error } => ProbeError::Read {
                table,
                offset,
                error,
            },
        }
    }
}
