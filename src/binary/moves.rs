//! Packed moves: a format byte, the moves' codes, an end mark and a checksum.

use alloc::vec::Vec;
use core::{borrow::Borrow, iter::FusedIterator};

use super::{
    UnpackError,
    checksum::Checksum,
    error::{check_format, check_len},
    move_code,
};
use crate::{
    board::{Board, IllegalMove},
    types::Move,
};

const FORMAT: u8 = 0x21;
/// No code contains this byte, so a cut is always noticed.
const END: u8 = 0xff;
const TRAILER_LEN: usize = 1 + Checksum::LEN;

/// A move given to [`pack_moves`] or [`compress_moves`](super::compress_moves) is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move at index {index} cannot be packed: {reason}")]
pub struct PackError {
    index: usize,
    reason: IllegalMove,
}

impl PackError {
    pub(super) const fn new(index: usize, reason: IllegalMove) -> Self {
        Self { index, reason }
    }

    /// How many moves come before the illegal one.
    #[must_use]
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Why it is illegal.
    #[must_use]
    pub const fn reason(&self) -> IllegalMove {
        self.reason
    }
}

/// Packs moves played from `start` into four bytes and about one a ply.
///
/// This is the form that is fastest to read; [`compress_moves`](super::compress_moves) gives the smallest.
/// The starting position is not stored: where it varies, keep it with [`pack_board`](super::pack_board).
///
/// ```
/// use skaki::{Board, binary};
///
/// let start = Board::default();
/// let (mut board, mut moves) = (start, Vec::new());
/// for san in ["f3", "e5", "g4", "Qh4#"] {
///     moves.push(board.play_san(san)?);
/// }
/// let bytes = binary::pack_moves(&start, &moves)?;
/// assert_eq!(bytes.len(), 8);
/// assert_eq!(binary::unpack_moves(&start, &bytes)?, moves);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Names the first move that is illegal.
pub fn pack_moves(
    start: &Board,
    moves: impl IntoIterator<Item: Borrow<Move>>,
) -> Result<Vec<u8>, PackError> {
    let moves = moves.into_iter();
    let mut bytes = Vec::with_capacity(1 + moves.size_hint().0.min(u16::MAX.into()) + TRAILER_LEN);
    bytes.push(FORMAT);
    let mut board = *start;
    for (index, mv) in moves.enumerate() {
        let (before, mv) = (board, *mv.borrow());
        board
            .play(mv)
            .map_err(|reason| PackError::new(index, reason))?;
        move_code::encode(&before, mv, &mut bytes);
    }
    bytes.push(END);
    bytes.extend(checksum(start, &bytes));
    Ok(bytes)
}

/// It covers the starting position too, since the same codes may well be legal from another.
fn checksum(start: &Board, body: &[u8]) -> [u8; Checksum::LEN] {
    let position = start.position_hash().to_be_bytes();
    Checksum::START.with(&position).with(body).to_bytes()
}

/// The moves that [`pack_moves`] made these bytes of. Each is checked to be legal.
///
/// # Errors
///
/// Says how the bytes are damaged, or that they were not packed from `start`.
pub fn unpack_moves(start: &Board, bytes: &[u8]) -> Result<Vec<Move>, UnpackError> {
    let unpacker = MoveUnpacker::new(start, bytes)?;
    let mut moves = Vec::with_capacity(unpacker.codes.len());
    for mv in unpacker {
        moves.push(mv?);
    }
    Ok(moves)
}

/// Replays packed moves one by one without allocating, for searching a database by position.
///
/// ```
/// use skaki::{Board, binary::{self, MoveUnpacker}};
///
/// let start = Board::default();
/// let bytes = binary::pack_moves(&start, [start.parse_san("e4")?])?;
///
/// let mut game = MoveUnpacker::new(&start, &bytes)?;
/// while let Some(mv) = game.next() {
///     println!("{} leads to {}", mv?, game.board());
/// }
/// assert_eq!(game.board().turn(), skaki::Color::Black);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveUnpacker<'a> {
    board: Board,
    /// The codes that are left, and the place where they end.
    codes: &'a [u8],
    end: usize,
}

impl<'a> MoveUnpacker<'a> {
    /// Checks the length and the checksum of `bytes`, and stands before their first move.
    ///
    /// # Errors
    ///
    /// Says how the bytes are damaged, or that they were not packed from `start`.
    pub fn new(start: &Board, bytes: &'a [u8]) -> Result<Self, UnpackError> {
        check_format(bytes, FORMAT)?;
        match *bytes {
            [_, ref codes @ .., END, a, b]
                if checksum(start, &bytes[..bytes.len() - Checksum::LEN]) == [a, b] =>
            {
                Ok(Self {
                    board: *start,
                    codes,
                    end: 1 + codes.len(),
                })
            }
            _ => {
                let end = bytes.iter().position(|&byte| byte == END);
                check_len(bytes, end.unwrap_or(bytes.len()) + TRAILER_LEN)?;
                Err(UnpackError::WrongChecksum)
            }
        }
    }

    /// The position after the moves given so far.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }
}

/// Nothing follows an error.
impl Iterator for MoveUnpacker<'_> {
    type Item = Result<Move, UnpackError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.codes.is_empty() {
            return None;
        }
        let Some((mv, rest)) = move_code::decode(&self.board, self.codes) else {
            let offset = self.end - core::mem::take(&mut self.codes).len();
            return Some(Err(UnpackError::InvalidMove { offset }));
        };
        self.codes = rest;
        self.board.play_unchecked(mv);
        Some(Ok(mv))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.codes.len().min(1), Some(self.codes.len()))
    }
}

impl FusedIterator for MoveUnpacker<'_> {}
