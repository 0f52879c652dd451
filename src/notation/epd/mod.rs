//! Extended Position Description: a position with named operations, one record a line.

mod error;
mod operands;
mod read;
mod tokens;

use alloc::{string::String, vec::Vec};
use core::fmt;

pub use error::{EpdError, EpdErrorKind, OperationError};
pub use operands::Operands;
use operands::{Expected, FULLMOVE_NUMBER, HALFMOVE_CLOCK, read_operands};
use tokens::Tokens;

use crate::{board::Board, notation::FenRepairs, types::Move};

/// An EPD record: a position and its operations, as in a line of a test suite.
///
/// It parses from a line and prints as one, with the operations in their order and the moves in SAN.
/// Its moves are always legal. The reader also takes what real files hold: a full FEN before the
/// operations, a missing last semicolon, and moves in UCI, with numbers or with commas.
/// [`read`](Self::read) reports what else it repairs, such as `v=-20`, a missing en passant field or a
/// repeated opcode. As in PGN, a backslash in a string escapes only a quote or a backslash.
///
/// The board's counters are the operations `hmvc` and `fmvn`. A record has them whenever the counters
/// are not 0 and 1, and they override the counters of a full FEN.
///
/// ```
/// use skaki::notation::Epd;
///
/// let mut epd: Epd = r#"6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";"#.parse()?;
/// assert_eq!(epd.text("id"), Some("back rank"));
/// assert_eq!(epd.moves("bm"), [epd.board().parse_uci("a1a8")?]);
///
/// epd.remove("id");
/// epd.set("dm", 1)?;
/// assert_eq!(epd.to_string(), "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; dm 1;");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Epd {
    board: Board,
    operations: Vec<(String, Operands)>,
}

impl Epd {
    /// A record of `board`, with no operations but its counters.
    #[must_use]
    pub fn new(board: Board) -> Self {
        Self::with_operations(board, Vec::new())
    }

    /// The position.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Each opcode with its operands, in the order of the line.
    pub fn operations(&self) -> impl ExactSizeIterator<Item = (&str, &Operands)> {
        self.operations
            .iter()
            .map(|(opcode, operands)| (opcode.as_str(), operands))
    }

    /// The operands of `opcode`, if the record has that operation. Of a repeated opcode they are the
    /// first; [`operations`](Self::operations) has all.
    #[must_use]
    pub fn get(&self, opcode: &str) -> Option<&Operands> {
        Some(&self.operations[self.index_of(opcode)?].1)
    }

    /// The [moves](Operands::Moves) or the [variation](Operands::Variation) of `opcode`; empty if it has none.
    #[must_use]
    pub fn moves(&self, opcode: &str) -> &[Move] {
        self.get(opcode).map_or(&[], Operands::moves)
    }

    /// The operand of `opcode`, if it is an [integer](Operands::Integer).
    #[must_use]
    pub fn integer(&self, opcode: &str) -> Option<i64> {
        match self.get(opcode)? {
            Operands::Integer(number) => Some(*number),
            _ => None,
        }
    }

    /// The operands of `opcode`, if they are [text](Operands::Text) or [verbatim](Operands::Verbatim).
    #[must_use]
    pub fn text(&self, opcode: &str) -> Option<&str> {
        match self.get(opcode)? {
            Operands::Text(text) | Operands::Verbatim(text) => Some(text),
            _ => None,
        }
    }

    /// Replaces an operation in its place, and any repeats of it, or adds it at the end.
    ///
    /// # Errors
    ///
    /// Refuses, and changes nothing, unless the operation would read back as it is given: the moves
    /// must be legal, text must be one line, and the [`Operands`] must be those that the opcode takes.
    pub fn set(
        &mut self,
        opcode: &str,
        operands: impl Into<Operands>,
    ) -> Result<(), OperationError> {
        let operands = operands.into();
        self.check(opcode, &operands)?;
        let index = self.index_of(opcode).unwrap_or(self.operations.len());
        self.operations.retain(|(name, _)| name != opcode);
        self.operations.insert(index, (opcode.into(), operands));
        self.take_counter(opcode);
        Ok(())
    }

    /// Takes an operation out, with any repeats of it, and returns its operands. A counter goes back to 0 or 1.
    pub fn remove(&mut self, opcode: &str) -> Option<Operands> {
        let (_, operands) = self.operations.remove(self.index_of(opcode)?);
        self.operations.retain(|(name, _)| name != opcode);
        self.set_counter(opcode, 0);
        Some(operands)
    }

    fn index_of(&self, opcode: &str) -> Option<usize> {
        self.operations().position(|(name, _)| name == opcode)
    }

    fn check(&self, opcode: &str, operands: &Operands) -> Result<(), OperationError> {
        let expected = Expected::after(opcode).ok_or(OperationError::InvalidOpcode)?;
        operands.check_moves(&self.board)?;
        let mut text = String::new();
        let reads_back = operands.write(&self.board, &mut text).is_ok()
            && !text.contains(['\n', '\r'])
            && Tokens::new(&text, FenRepairs::all())
                .and_then(|mut tokens| read_operands(&self.board, expected, &mut tokens))
                .is_ok_and(|read| read == *operands);
        reads_back
            .then_some(())
            .ok_or(OperationError::UnfitOperands)
    }

    /// The operations give the board its counters. Those that they lack are added, if writing would lose them.
    fn with_operations(board: Board, operations: Vec<(&str, Operands)>) -> Self {
        let owned = |(opcode, operands): (&str, _)| (opcode.into(), operands);
        let operations = operations.into_iter().map(owned).collect();
        let mut epd = Self { board, operations };
        for (opcode, value, default) in [
            (HALFMOVE_CLOCK, board.halfmove_clock(), 0),
            (FULLMOVE_NUMBER, board.fullmove_number(), 1),
        ] {
            if epd.get(opcode).is_some() {
                epd.take_counter(opcode);
            } else if value != default {
                epd.operations
                    .push((opcode.into(), Operands::Integer(value.into())));
            }
        }
        epd
    }

    /// Gives the board the counter that the operation `opcode` states, if it is one.
    fn take_counter(&mut self, opcode: &str) {
        if let Some(number) = self.integer(opcode) {
            self.set_counter(opcode, number.try_into().unwrap_or(u32::MAX));
        }
    }

    /// Does nothing unless `opcode` names a counter. The value saturates as in a setup.
    fn set_counter(&mut self, opcode: &str, value: u32) {
        let mut setup = self.board.to_setup();
        match opcode {
            HALFMOVE_CLOCK => setup.set_halfmove_clock(value),
            FULLMOVE_NUMBER => setup.set_fullmove_number(value),
            _ => return,
        }
        // No counter makes a position unplayable.
        self.board = Board::try_from(setup).unwrap_or(self.board);
    }
}

impl From<Board> for Epd {
    fn from(board: Board) -> Self {
        Self::new(board)
    }
}

/// Writes the record as one line, without a line end.
impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.board.fen().without_counters())?;
        self.operations().try_for_each(|(opcode, operands)| {
            write!(f, " {opcode}")?;
            operands.write(&self.board, f)?;
            f.write_str(";")
        })
    }
}
