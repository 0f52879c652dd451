//! Positions and moves from the fuzzer's bytes.

#![allow(dead_code, reason = "each target uses a part")]

#[path = "../../tests/common/scatter.rs"]
mod scatter;

use skaki::{Board, Move};

/// A position from the front of `bytes`, and the rest of them.
///
/// A first byte of 0 is the standard start. After a 1, four bytes number a double Chess960 start.
/// Any other is a count of bytes that scatter pieces over the board.
pub(crate) fn take(bytes: &[u8]) -> Option<(Board, &[u8])> {
    match *bytes {
        [] => None,
        [0, ref rest @ ..] => Some((Board::START, rest)),
        [1, a, b, c, d, ref rest @ ..] => {
            let [white, black] =
                [[a, b], [c, d]].map(|pair| u32::from(u16::from_le_bytes(pair)) % 960);
            Some((Board::double_chess960(white, black)?, rest))
        }
        [len, ref rest @ ..] => {
            let (pieces, rest) = rest.split_at(rest.len().min(len.into()));
            Some((scatter::from_bytes(pieces)?, rest))
        }
    }
}

/// The legal move that `choice` picks, if there is any.
pub(crate) fn chosen(board: &Board, choice: u8) -> Option<Move> {
    let moves = board.legal_moves();
    Some(moves[usize::from(choice).checked_rem(moves.len())?])
}
