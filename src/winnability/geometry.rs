//! Small measures of the board that the guesses share.

use crate::{
    board::Board,
    types::{Bitboard, Color, PieceKind, Square},
};

/// Steps along files plus steps along ranks.
#[inline]
pub(super) fn taxicab(a: Square, b: Square) -> i32 {
    static STEPS: [[u8; 64]; 64] = {
        let mut steps = [[0; 64]; 64];
        let mut pair: usize = 0;
        while pair < 64 * 64 {
            let (a, b) = (pair / 64, pair % 64);
            steps[a][b] = ((a % 8).abs_diff(b % 8) + (a / 8).abs_diff(b / 8)) as u8;
            pair += 1;
        }
        steps
    };
    STEPS[a.index()][b.index()].into()
}

/// The squares from which a pawn of `color` would have one of `squares` ahead of it.
#[inline]
pub(super) fn behind(squares: Bitboard, color: Color) -> Bitboard {
    let fill = |back: i32| {
        let first = squares.offset(0, back);
        [1, 2, 4]
            .into_iter()
            .fold(first, |set, far| set | set.offset(0, far * back))
    };
    if color == Color::White {
        fill(-1)
    } else {
        fill(1)
    }
}

/// `color`'s rooks and queens.
#[inline]
pub(super) fn majors(board: &Board, color: Color) -> Bitboard {
    board.pieces(color, PieceKind::Queen) | board.pieces(color, PieceKind::Rook)
}

/// `color`'s pieces other than pawns and the king.
#[inline]
pub(super) fn minors_and_majors(board: &Board, color: Color) -> Bitboard {
    board.by_color(color) - board.by_kind(PieceKind::Pawn) - board.by_kind(PieceKind::King)
}
