//! Who attacks which squares, and which ones the pawns have left behind.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind, Rank, Square},
};

/// The squares that any piece of `color` attacks or defends, pinned or not.
#[must_use]
pub fn attacked_squares(board: &Board, color: Color) -> Bitboard {
    let mut attacked = Bitboard::EMPTY;
    for kind in PieceKind::ALL {
        for from in board.pieces(color, kind) {
            attacked |= attacks::piece(Piece::new(color, kind), from, board.occupied());
        }
    }
    attacked
}

/// The squares that more pieces of `color` attack than of the other side, as [`Board::attackers`] counts them.
#[must_use]
pub fn controlled_squares(board: &Board, color: Color) -> Bitboard {
    let count = |square, by| board.attackers(square, by).len();
    (attacked_squares(board, color).into_iter())
        .filter(|&square| count(square, color) > count(square, !color))
        .collect()
}

/// The squares, on the whole board, that no pawn of `color` guards now.
#[must_use]
pub fn unguarded_by_pawns(board: &Board, color: Color) -> Bitboard {
    !attacks::pawns(color, board.pieces(color, PieceKind::Pawn))
}

/// The squares, on the whole board, that no pawn of `color` guards or could guard by advancing.
///
/// As is usual, the pieces in a pawn's way are ignored, and so are the captures that would change its file.
#[must_use]
pub fn never_guarded_by_pawns(board: &Board, color: Color) -> Bitboard {
    let mut paths = board.pieces(color, PieceKind::Pawn);
    for _ in Rank::ALL {
        paths |= paths.forward(color);
    }
    !attacks::pawns(color, paths)
}

/// A square that only pieces can cover, as [`holes`] finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hole {
    /// The square.
    pub square: Square,
    /// The pieces of its own side that cover it.
    pub defenders: Bitboard,
    /// The enemy pieces that attack it.
    pub attackers: Bitboard,
}

/// The squares of `color`'s third and fourth ranks that its pawns can [never guard](never_guarded_by_pawns),
/// with the pieces that cover them, from a1 to h8. Those on which its own pawns stand are left out.
///
/// ```
/// use skaki::{Board, Color, File, Square, analysis};
///
/// let board: Board = "6k1/8/8/8/8/6P1/PPPPPP1P/6K1 w - - 0 1".parse()?;
/// let holes = analysis::holes(&board, Color::White).map(|hole| hole.square);
/// assert_eq!(Vec::from_iter(holes), [Square::H3]);
/// assert!(analysis::controlled_squares(&board, Color::White).contains(Square::H4));
/// assert_eq!(analysis::pawn_cover(&board, Color::Black).gaps().next(), Some(File::F));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn holes(board: &Board, color: Color) -> impl Iterator<Item = Hole> + use<> {
    let board = *board;
    let camp = Bitboard::rank(Rank::Third.relative_to(color)) | Rank::Fourth.relative_to(color);
    let squares =
        (never_guarded_by_pawns(&board, color) & camp) - board.pieces(color, PieceKind::Pawn);
    squares.into_iter().map(move |square| Hole {
        square,
        defenders: board.attackers(square, color),
        attackers: board.attackers(square, !color),
    })
}
