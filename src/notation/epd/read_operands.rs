//! Reads what follows one opcode.

use alloc::vec::Vec;

use super::{
    EpdError, EpdErrorKind, Operands,
    operands::Expected,
    tokens::{Repairs, Token, Tokens},
};
use crate::{
    board::Board,
    notation::{FenRepairs, without_move_number},
    types::Move,
};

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
        (Expected::Moves, ..) => Operands::Moves(read_moves(
            *board,
            expected,
            &operands,
            &mut tokens.repairs,
        )?),
        (Expected::Variation, ..) => Operands::Variation(read_moves(
            *board,
            expected,
            &operands,
            &mut tokens.repairs,
        )?),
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
    repairs: &mut Repairs,
) -> Result<Vec<Move>, EpdError> {
    let mut moves = Vec::new();
    for token in operands {
        let text = token.string.as_deref().unwrap_or(token.text);
        let words = text.split([',', ' ']).map(without_move_number);
        for word in words.filter(|&word| !matches!(word, "" | "e.p." | "ep")) {
            let is_loose_mark = !moves.is_empty() && word.chars().all(|c| "+#!?".contains(c));
            if is_loose_mark && repairs.make(FenRepairs::OPERATION_SPELLING) {
                continue;
            }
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
