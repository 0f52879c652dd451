use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use super::OperationError;
use crate::{board::Board, types::Move};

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
