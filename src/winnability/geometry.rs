//! Distances, floods and matchings on sets of squares, which the guesses and the proofs share.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind, Square},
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

/// What `piece` attacks by contact from any of `squares`: the attacks that nothing can block.
#[inline]
pub(super) fn contacts(piece: Piece, squares: Bitboard) -> Bitboard {
    let sideways = squares.offset(1, 0) | squares.offset(-1, 0);
    let up_or_down = |set: Bitboard| set.offset(0, 1) | set.offset(0, -1);
    match piece.kind() {
        PieceKind::Pawn => sideways.forward(piece.color()),
        PieceKind::Knight => attacks::knights(squares),
        PieceKind::Bishop => up_or_down(sideways),
        PieceKind::Rook => sideways | up_or_down(squares),
        PieceKind::Queen | PieceKind::King => sideways | up_or_down(sideways | squares),
    }
}

/// `region` and all that `piece` can reach from it over `open` squares. A slide is a run of steps.
pub(super) fn flood(piece: Piece, region: Bitboard, open: Bitboard) -> Bitboard {
    flood_by(|squares| contacts(piece, squares), region, open)
}

/// `region` and all that any number of `steps` reach from it over `open` squares.
#[inline]
pub(super) fn flood_by(
    steps: impl Fn(Bitboard) -> Bitboard,
    mut region: Bitboard,
    open: Bitboard,
) -> Bitboard {
    loop {
        let grown = region | (steps(region) & open);
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// Whether each of `squares` can be given a piece of its own, each piece staying inside its region.
pub(super) fn can_fill(squares: Bitboard, regions: &[Bitboard]) -> bool {
    if squares.len() > regions.len() {
        return false;
    }
    let mut matching = Matching {
        regions,
        assigned: [None; 64],
        tried: 0,
    };
    squares.into_iter().all(|square| {
        matching.tried = 0;
        matching.fill(square)
    })
}

/// A bipartite matching of pieces to squares, grown by augmenting paths.
struct Matching<'a> {
    regions: &'a [Bitboard],
    assigned: [Option<Square>; 64],
    /// The pieces already on the current path, a bit each.
    tried: u64,
}

impl Matching<'_> {
    fn fill(&mut self, square: Square) -> bool {
        for (piece, region) in self.regions.iter().enumerate() {
            if region.contains(square) && self.tried >> piece & 1 == 0 {
                self.tried |= 1 << piece;
                if self.assigned[piece].is_none_or(|taken| self.fill(taken)) {
                    self.assigned[piece] = Some(square);
                    return true;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::Square::{A1, B1, C1};

    #[test]
    fn contacts_are_the_attacks_on_a_full_board() {
        for piece in Piece::ALL {
            for square in Square::ALL {
                let expected = attacks::piece(piece, square, Bitboard::FULL);
                assert_eq!(
                    contacts(piece, square.bitboard()),
                    expected,
                    "{piece} on {square}"
                );
            }
        }
    }

    #[test]
    fn a_piece_gives_up_its_square_to_one_that_has_no_other() {
        let both = A1.bitboard() | B1;
        assert!(can_fill(both, &[both, A1.bitboard()]));
        assert!(!can_fill(both, &[both, C1.bitboard()]));
    }
}
