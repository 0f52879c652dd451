//! Pieces in danger.

use core::cmp::Reverse;

use super::{PieceValues, attacked_squares, exchange::victim};
use crate::{
    board::Board,
    types::{Bitboard, Color, Move, Square},
};

/// The pieces of `color`, its king apart, that none of its pieces defends, whether or not they are attacked.
///
/// A pinned piece counts as a defender here; [`threats`] sees through that.
#[must_use]
pub fn undefended(board: &Board, color: Color) -> Bitboard {
    board.by_color(color) - board.king(color) - attacked_squares(board, color)
}

/// A piece that can be won, as [`threats`] finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Threat {
    /// Where the piece stands.
    pub victim: Square,
    /// The best way to take it. This is a legal move only if the taker's side is to move.
    pub capture: Move,
    /// The capture's [`exchange_value`](Board::exchange_value), which is above zero.
    pub gain: i32,
}

/// The pieces of `color` that the other side can win by an exchange on their square, from a1 to h8.
///
/// If `color` is to move, these are the pieces that it would lose by passing. A check on its king is
/// then set aside, so that a fork shows its second prong.
///
/// ```
/// use skaki::{Board, Color, Square};
/// use skaki::analysis::{PieceValues, threats, undefended};
///
/// let board: Board = "r3k3/2N5/8/8/8/8/8/4K3 b - - 0 1".parse()?;
/// let fork = threats(&board, Color::Black, &PieceValues::CLASSIC).next().unwrap();
/// assert_eq!((fork.victim, fork.gain), (Square::A8, 500));
/// assert_eq!(undefended(&board, Color::Black), Square::A8.bitboard());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn threats(
    board: &Board,
    color: Color,
    values: &PieceValues,
) -> impl Iterator<Item = Threat> + use<> {
    let (mut board, values, mut checkers) = (*board, *values, Bitboard::EMPTY);
    if board.turn() == color {
        checkers = board.checkers();
        board.pass();
    }
    let moves = board.tactical_moves();
    let pieces = board.by_color(color) - board.king(color);
    pieces.into_iter().filter_map(move |square| {
        (moves.iter())
            .filter(|&&mv| victim(mv) == square)
            .map(|&capture| Threat {
                victim: square,
                capture,
                gain: board.exchange_excusing(capture, &values, checkers),
            })
            .filter(|threat| threat.gain > 0)
            .min_by_key(|threat| (Reverse(threat.gain), threat.capture.piece_kind()))
    })
}
