use skaki::{Board, Color, Move, PieceKind, Square, analysis::PieceValues};

pub(crate) const VALUES: PieceValues = PieceValues::new([100, 320, 330, 500, 900]);
/// With no more pieces than this on the board, the king should come out.
const ENDGAME_PIECES: usize = 14;

/// Centipawns for the side to move.
pub(crate) fn evaluate(board: &Board) -> i32 {
    worth(board, board.turn()) - worth(board, !board.turn())
}

fn worth(board: &Board, color: Color) -> i32 {
    let is_endgame = board.occupied().len() <= ENDGAME_PIECES;
    let mut sum = 0;
    for kind in PieceKind::ALL {
        for square in board.pieces(color, kind) {
            let advance = square.relative_to(color).rank().index() as i32;
            sum += match kind {
                PieceKind::King if is_endgame => 4 * centrality(square),
                PieceKind::King => -4 * centrality(square) - 10 * advance,
                PieceKind::Pawn => VALUES.of(kind) + advance * advance + centrality(square),
                PieceKind::Knight | PieceKind::Bishop => VALUES.of(kind) + 4 * centrality(square),
                PieceKind::Rook | PieceKind::Queen => VALUES.of(kind) + centrality(square),
            };
        }
    }
    sum
}

/// From 0 in a corner to 12 in the centre.
fn centrality(square: Square) -> i32 {
    let off_centre = |index: usize| (2 * index as i32 - 7).abs();
    14 - off_centre(square.file().index()) - off_centre(square.rank().index())
}

/// A guess at how much a quiet move improves its piece.
pub(crate) fn promise(mv: Move) -> i32 {
    centrality(mv.to()) - centrality(mv.from())
}
