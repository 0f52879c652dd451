//! How many moves a piece needs to reach a goal, around the pawns that cannot move.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind},
};

/// A goal that takes more moves than this counts as out of reach.
const FARTHEST: usize = 15;

/// The squares from which a piece reaches its goal, by the number of moves.
pub(super) struct Distances {
    piece: Piece,
    /// For each number of moves, where the piece may start, and where a pawn that becomes it may.
    rings: [(Bitboard, Bitboard); FARTHEST + 1],
}

impl Distances {
    /// A breadth-first search backwards from `goal`.
    pub(super) fn new(board: &Board, piece: Piece, goal: Bitboard) -> Self {
        let color = piece.color();
        let walls = rammed_pawns(board);
        let guarded = attacks::pawns(!color, walls & board.by_color(!color));
        let is_king = piece.kind() == PieceKind::King;
        let last_rank = Bitboard::rank((!color).back_rank()).when(!is_king);

        let mut rings = [(Bitboard::EMPTY, Bitboard::EMPTY); FARTHEST + 1];
        let mut unseen = !(walls | guarded.when(is_king));
        let (mut ring, mut pawns) = (goal & unseen, Bitboard::EMPTY);
        for slot in &mut rings {
            if (ring | pawns).is_empty() {
                break;
            }
            *slot = (ring, pawns);
            unseen -= ring;
            pawns = (pawns | (ring & last_rank)).forward(!color) - walls;
            ring = moves_to(piece, ring, walls) & unseen;
        }
        Self { piece, rings }
    }

    /// The moves that the nearest piece outside `busy` needs, if any can get there.
    #[inline]
    pub(super) fn least(&self, board: &Board, busy: Bitboard) -> Option<i32> {
        let of_kind = |kind| board.pieces(self.piece.color(), kind) - busy;
        let (pieces, pawns) = (of_kind(self.piece.kind()), of_kind(PieceKind::Pawn));
        let moves = self
            .rings
            .iter()
            .position(|&(ring, pawn_ring)| !(ring & pieces | pawn_ring & pawns).is_empty())?;
        Some(moves as i32)
    }
}

/// The squares from which `piece` moves to one of `squares`, without a capture.
pub(super) fn moves_to(piece: Piece, squares: Bitboard, walls: Bitboard) -> Bitboard {
    match piece.kind() {
        PieceKind::Pawn => squares.forward(!piece.color()),
        PieceKind::Knight => attacks::knights(squares),
        PieceKind::King => attacks::kings(squares),
        _ => squares.into_iter().fold(Bitboard::EMPTY, |all, square| {
            all | attacks::piece(piece, square, walls)
        }),
    }
}

/// The pawns that stand face to face with an enemy pawn.
fn rammed_pawns(board: &Board) -> Bitboard {
    let [white, black] = Color::ALL.map(|color| board.pieces(color, PieceKind::Pawn));
    let rammed_black = white.forward(Color::White) & black;
    rammed_black | rammed_black.forward(Color::Black)
}
