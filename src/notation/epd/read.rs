//! Reads a whole record.

use alloc::{collections::BTreeMap, format, vec::Vec};
use core::str::FromStr;

use super::{
    Epd, EpdError, EpdErrorKind, Operands,
    operands::{Expected, read_operands},
    tokens::Tokens,
};
use crate::{
    board::Board,
    notation::{FenReader, FenRepairs, fen::is_check_count, is_dash},
};

impl Epd {
    /// Reads a record with `reader`, for Chess960, strictness or a report of the repairs to its position
    /// and its operations. Missing move counters are no repair here.
    ///
    /// ```
    /// use skaki::notation::{Epd, FenReader, FenRepairs};
    ///
    /// let line = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1; v=-20";
    /// let (epd, repairs) = Epd::read(line, FenReader::forgiving())?;
    /// assert_eq!((epd.integer("v"), repairs), (Some(-20), FenRepairs::OPERATION_SPELLING));
    /// assert!(Epd::read(line, FenReader::strict()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the bytes that are malformed, or the move that is illegal.
    pub fn read(line: &str, reader: FenReader) -> Result<(Self, FenRepairs), EpdError> {
        let mut tokens = Tokens::new(line, reader.refused())?;
        let board = read_position(&mut tokens, reader)?;
        // Escapes come first, so that a string which holds `\";` reads as it was written.
        read_operations(board, tokens.clone()).or_else(|error| {
            tokens.takes_bare_backslash = true;
            read_operations(board, tokens).map_err(|_| error)
        })
    }
}

/// Reads the position as `Board`'s `FromStr` does, and the operations forgivingly.
impl FromStr for Epd {
    type Err = EpdError;

    fn from_str(line: &str) -> Result<Self, EpdError> {
        Ok(Self::read(line, FenReader::FROM_STR)?.0)
    }
}

/// Reads four fields, and the counters if they follow: no opcode begins with a digit.
fn read_position(tokens: &mut Tokens<'_>, reader: FenReader) -> Result<Board, EpdError> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let fields = (0..4).map_while(|_| tokens.word_if(|_| true)).count();
    let four_fields = &tokens.line[..tokens.offset];

    let mut ahead = tokens.clone();
    let hyphens = (0..2).map_while(|_| ahead.word_if(|word| word.chars().all(is_dash)));
    let has_hyphens = hyphens.count() > 0 && ahead.repairs.make(FenRepairs::SPELLING);
    if has_hyphens {
        *tokens = ahead;
    }
    let counters = Vec::from_iter((0..2).map_while(|_| tokens.word_if(is_number)));
    // The FEN reader can say what is wrong with the counts of three-check.
    let has_checks = tokens.word_if(is_check_count).is_some();
    let read = match &counters[..] {
        [] if fields == 4 && !has_checks => reader.read(&format!("{four_fields} 0 1")),
        [clock, number] if has_hyphens => {
            reader.read(&format!("{four_fields} {} {}", clock.text, number.text))
        }
        _ => reader.read(&tokens.line[..tokens.offset]),
    };
    let (board, repairs) = read.map_err(EpdError::in_position)?;
    tokens.repairs.made |= repairs;
    Ok(board)
}

fn read_operations(board: Board, mut tokens: Tokens<'_>) -> Result<(Epd, FenRepairs), EpdError> {
    let mut operations: Vec<(&str, Operands)> = Vec::new();
    let mut first_places = BTreeMap::new();
    while let Some(opcode) = tokens.opcode() {
        let expected =
            Expected::after(opcode.text).ok_or(opcode.error(EpdErrorKind::ExpectedOpcode))?;
        let first = *first_places.entry(opcode.text).or_insert(operations.len());
        if first < operations.len() && !tokens.repairs.make(FenRepairs::REPEATED_OPCODE) {
            return Err(opcode.error(EpdErrorKind::RepeatedOpcode));
        }
        let operands = read_operands(&board, expected, &mut tokens)?;
        match operations.get_mut(first) {
            Some(("am" | "bm", Operands::Moves(moves))) => moves.extend(operands.moves()),
            _ => operations.push((opcode.text, operands)),
        }
    }
    Ok((Epd::with_operations(board, operations), tokens.repairs.made))
}
