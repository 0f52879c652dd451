use alloc::{collections::BTreeSet, format, vec::Vec};
use core::str::FromStr;

use super::{
    Epd, EpdError, EpdErrorKind, Operands,
    operands::Expected,
    tokens::{Token, Tokens},
};
use crate::{
    board::Board,
    notation::{FenError, FenReader, FenRepairs},
    types::Move,
};

impl Epd {
    /// Reads a record whose position `reader` reads, for Chess960, strictness or a report of the
    /// repairs. Missing move counters are no repair here.
    ///
    /// # Errors
    ///
    /// Names the bytes that are malformed, or the move that is illegal.
    pub fn read(line: &str, reader: FenReader) -> Result<(Self, FenRepairs), EpdError> {
        let mut tokens = Tokens::new(line)?;
        let (board, repairs) = read_position(&mut tokens, |fen| reader.read(fen))?;
        Ok((read_operations(board, tokens)?, repairs))
    }
}

/// Reads the position as `Board`'s `FromStr` does.
impl FromStr for Epd {
    type Err = EpdError;

    fn from_str(line: &str) -> Result<Self, EpdError> {
        let mut tokens = Tokens::new(line)?;
        let board = read_position(&mut tokens, str::parse)?;
        read_operations(board, tokens)
    }
}

/// Reads four fields, and the counters if they follow: no opcode begins with a digit.
fn read_position<T>(
    tokens: &mut Tokens<'_>,
    read_fen: impl Fn(&str) -> Result<T, FenError>,
) -> Result<T, EpdError> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let fields = (0..4).map_while(|_| tokens.word_if(|_| true)).count();
    let counters = (0..2).map_while(|_| tokens.word_if(is_number)).count();
    let fen = &tokens.line[..tokens.offset];
    let result = match (fields, counters) {
        (4, 0) => read_fen(&format!("{fen} 0 1")),
        _ => read_fen(fen),
    };
    result.map_err(EpdError::in_position)
}

fn read_operations(board: Board, mut tokens: Tokens<'_>) -> Result<Epd, EpdError> {
    let mut epd = Epd::without_operations(board);
    let mut seen = BTreeSet::new();
    while let Some(opcode) = tokens.opcode() {
        let expected =
            Expected::after(opcode.text).ok_or(opcode.error(EpdErrorKind::ExpectedOpcode))?;
        if !seen.insert(opcode.text) {
            return Err(opcode.error(EpdErrorKind::RepeatedOpcode));
        }
        epd.push(opcode.text, read_operands(&board, expected, &mut tokens)?);
    }
    epd.state_counters();
    Ok(epd)
}

pub(super) fn read_operands(
    board: &Board,
    expected: Expected,
    tokens: &mut Tokens<'_>,
) -> Result<Operands, EpdError> {
    let operands = tokens.operands()?;
    let end = operands.last().map_or(tokens.offset, |last| last.span.end);
    let span = operands.first().map_or(end, |first| first.span.start)..end;
    let written = &tokens.line[span.clone()];
    let string = operands.first().and_then(|first| first.string.as_ref());
    let number = written.parse::<i64>().ok();
    Ok(match (expected, &operands[..], string, number) {
        (Expected::Moves, ..) => Operands::Moves(read_moves(*board, expected, &operands)?),
        (Expected::Variation, ..) => Operands::Variation(read_moves(*board, expected, &operands)?),
        // Without this, a forgotten semicolon would hide the next operation.
        (Expected::Counter | Expected::Number, [_, second, ..], ..)
        | (Expected::Text, [_, second @ Token { string: None, .. }, ..], Some(_), _) => {
            return Err(second.error(EpdErrorKind::ExpectedSemicolon));
        }
        (Expected::Counter, .., Some(number @ 0..)) | (Expected::Number, .., Some(number)) => {
            Operands::Integer(number)
        }
        (Expected::Counter, ..) => return Err(EpdError::new(EpdErrorKind::ExpectedCounter, span)),
        (_, [], ..) => Operands::Empty,
        (_, [_], Some(string), _) => Operands::Text(string.clone()),
        (Expected::Text, _, None, _) => Operands::Text(written.into()),
        // Leading zeros suggest a code rather than a quantity.
        (.., Some(number)) if written == "0" || !written.starts_with('0') => {
            Operands::Integer(number)
        }
        _ => Operands::Verbatim(written.into()),
    })
}

fn read_moves(
    mut board: Board,
    expected: Expected,
    operands: &[Token<'_>],
) -> Result<Vec<Move>, EpdError> {
    let mut moves = Vec::new();
    for token in operands {
        let text = token.string.as_deref().unwrap_or(token.text);
        let words = text.split([',', ' ']).map(without_move_number);
        for word in words.filter(|&word| !matches!(word, "" | "e.p." | "ep")) {
            let mv = board
                .parse_san(word)
                .map_err(|error| token.error(EpdErrorKind::Move(error)))?;
            if expected == Expected::Variation {
                board.play_unchecked(mv);
            }
            moves.push(mv);
        }
    }
    Ok(moves)
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.trim_start_matches(['.', '…']) {
        after_dots if after_dots.len() < rest.len() => after_dots,
        _ => word,
    }
}
