//! Horde: Black's moves against a side with no king, and what White needs in order to mate.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, CastlingSide, Color, PieceKind},
    variant::{
        Move,
        movegen::{
            generator::{KingThreats, Limits, safe_steps},
            sinks::Sink,
        },
    },
};

/// All legal moves but en passant.
#[inline(always)]
pub(in crate::variant) fn generate(board: &Board, sink: &mut impl Sink) {
    let (empty, enemy) = (!board.occupied(), board.by_color(!board.turn()));
    if board.turn() == Color::White {
        Limits::new(empty, enemy).generate(board, sink);
        return;
    }
    let king = board.king(Color::Black);
    let threats = KingThreats::new(board, king);
    let limits = Limits {
        pinned: threats.pinned,
        king,
        ..Limits::new(empty & threats.evasions, enemy & threats.evasions)
    };
    limits.generate(board, sink);

    let steps = attacks::king(king) & (empty | enemy);
    sink.piece_moves(PieceKind::King, king, safe_steps(board, king, steps));
    let seen = attacks::rook(king, board.occupied() & Color::Black.back_rank());
    for rook in board.castling_rights().rooks() & seen {
        if let Some(mv) = board.legal_castling(CastlingSide::of(king, rook)) {
            sink.move_if(true, Move(mv));
        }
    }
}

/// One side's pieces but its king. `near` bishops share the colour of White's, and `far` ones do not.
#[derive(Clone, Copy)]
struct Army {
    pawns: usize,
    knights: usize,
    near: usize,
    far: usize,
    rooks: usize,
    queens: usize,
}

impl Army {
    fn of(board: &Board, color: Color) -> Self {
        let light = Bitboard::LIGHT_SQUARES;
        let has_light = board
            .pieces(Color::White, PieceKind::Bishop)
            .intersects(light);
        let near = if has_light { light } else { !light };
        let count = |kind, squares: Bitboard| (board.pieces(color, kind) & squares).len();
        Self {
            pawns: count(PieceKind::Pawn, Bitboard::FULL),
            knights: count(PieceKind::Knight, Bitboard::FULL),
            near: count(PieceKind::Bishop, near),
            far: count(PieceKind::Bishop, !near),
            rooks: count(PieceKind::Rook, Bitboard::FULL),
            queens: count(PieceKind::Queen, Bitboard::FULL),
        }
    }

    fn len(self) -> usize {
        self.pawns + self.knights + self.near + self.far + self.rooks + self.queens
    }

    fn lets_a_queen_mate(self) -> bool {
        self.pawns + self.rooks > 0 || self.near.max(self.far) >= 2
    }

    fn lets_a_knight_mate(self) -> bool {
        let has_blockers = self.knights.max(self.pawns) >= 2
            || has_two_kinds([self.pawns, self.knights, self.near + self.far, self.rooks]);
        let has_enough_beside = |bishops| bishops < 2 || self.len() - bishops >= 2;
        self.len() >= 3
            && has_blockers
            && has_enough_beside(self.near)
            && has_enough_beside(self.far)
    }
}

fn has_two_kinds<const N: usize>(counts: [usize; N]) -> bool {
    counts.into_iter().filter(|&count| count > 0).count() >= 2
}

/// Whether White's material can mate. With no king to help, a small horde needs Black's own pieces
/// to hem the king in; `variant/rules.md` has the table.
pub(in crate::variant) fn can_mate(board: &Board) -> bool {
    let [white, black] = Color::ALL.map(|color| Army::of(board, color));
    let Army {
        pawns,
        knights,
        near,
        far,
        rooks,
        queens,
    } = black;
    // A third bishop on one colour adds nothing.
    match [
        white.pawns,
        white.knights,
        white.near.min(2),
        white.far,
        white.rooks,
        white.queens,
    ] {
        [0, 0, 0, 0, 0, 0] => false,
        [1, 0, 0, 0, 0, 0] => black.lets_a_queen_mate() || black.lets_a_knight_mate(),
        [0, 1, 0, 0, 0, 0] => black.lets_a_knight_mate(),
        [0, 0, 1, 0, 0, 0] => pawns + far >= 2,
        [0, 0, 0, 0, 1, 0] => pawns >= 2 || has_two_kinds([pawns, knights, rooks]),
        [0, 0, 0, 0, 0, 1] => black.lets_a_queen_mate(),
        [0, 0, 1, 0, 1, 0] => black.len() > near,
        [0, 2, 0, 0, 0, 0] => pawns + knights + near + far > 0,
        [0, 0, 1, 1, 0, 0] => pawns + near + far > 0 || knights > 0 && rooks + queens > 0,
        [0, 0, 2, 0, 0, 0] => pawns + knights + far >= 2,
        [0, 1, 1, 0, 0, 0] => pawns + far > 0 || black.len() - near >= 2,
        [0, 1, 2, 0, 0, 0] => black.len() > 0,
        _ => true,
    }
}
