use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use super::{
    EpdError, EpdErrorKind, OperationError,
    tokens::{Repairs, Token, Tokens},
};
use crate::{
    board::Board,
    notation::{FenRepairs, without_move_number},
    types::Move,
};

pub(super) const HALFMOVE_CLOCK: &str = "hmvc";
pub(super) const FULLMOVE_NUMBER: &str = "fmvn";

/// What follows an opcode in an [`Epd`](super::Epd) record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operands {
    /// Nothing, as after `resign`.
    Empty,
    /// Moves that are each legal in the record's position: those of `am`, `bm`, `pm` and `sm`.
    Moves(Vec<Move>),
    /// Moves played one after another from the record's position: those of `pv` and `sv`.
    Variation(Vec<Move>),
    /// One whole number, as after `ce` or `D1`.
    Integer(i64),
    /// One quoted string; or, quoted or not, that of `id`, `eco`, `nic`, `c0` to `c9` and `v0` to `v9`.
    Text(String),
    /// Anything else, such as a fraction, a time or several operands, exactly as written.
    Verbatim(String),
}

impl From<i64> for Operands {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<&str> for Operands {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Operands {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// What the standard says that an opcode takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Moves,
    Variation,
    Counter,
    Number,
    Text,
    Anything,
}

impl Expected {
    /// `None` if `opcode` is malformed.
    pub(super) fn after(opcode: &str) -> Option<Self> {
        let is_inner = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        Some(match opcode.as_bytes() {
            b"am" | b"bm" | b"pm" | b"sm" => Self::Moves,
            b"pv" | b"sv" => Self::Variation,
            b"hmvc" | b"fmvn" => Self::Counter,
            b"acd" | b"acn" | b"acs" | b"ce" | b"dm" | b"rc" => Self::Number,
            b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9'] => Self::Text,
            [first, rest @ ..] if first.is_ascii_alphabetic() && rest.iter().all(is_inner) => {
                Self::Anything
            }
            _ => return None,
        })
    }
}

impl Operands {
    pub(super) fn moves(&self) -> &[Move] {
        match self {
            Self::Moves(moves) | Self::Variation(moves) => moves,
            _ => &[],
        }
    }

    /// Each move with the position that it is played in, which means nothing after an illegal move.
    fn moves_in_place(&self, start: &Board) -> impl Iterator<Item = (Board, Move)> {
        let mut board = *start;
        self.moves().iter().map(move |&mv| {
            let before = board;
            if matches!(self, Self::Variation(_)) && board.is_legal(mv) {
                board.play_unchecked(mv);
            }
            (before, mv)
        })
    }

    pub(super) fn check_moves(&self, start: &Board) -> Result<(), OperationError> {
        let mut moves = self.moves_in_place(start).enumerate();
        moves.try_for_each(|(index, (mut board, mv))| {
            let illegal = |reason| OperationError::IllegalMove { index, reason };
            board.play(mv).map_err(illegal)
        })
    }

    /// Writes each operand after a space.
    pub(super) fn write(&self, board: &Board, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Moves(_) | Self::Variation(_) => self
                .moves_in_place(board)
                .try_for_each(|(board, mv)| write!(out, " {}", board.san(mv))),
            Self::Integer(number) => write!(out, " {number}"),
            Self::Text(text) => {
                let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
                write!(out, " \"{escaped}\"")
            }
            Self::Verbatim(text) => write!(out, " {text}"),
        }
    }
}

/// Reads what follows one opcode.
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
