//! What follows from a piece leaving or reaching a square, worked out in advance so that playing a
//! move is two lookups and no decisions.

use super::{hash::piece_key, state::Kept};
use crate::types::{Bitboard, CastlingRights, Color, PieceKind, Rank, Square};

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) key: u64,
    pub(super) kept: Kept,
}

/// By colour, kind and square.
static TOUCHES: [[[Touch; 64]; 6]; 2] = {
    let mut table = [[[Touch::new(Color::White, PieceKind::Pawn, Square::A1); 64]; 6]; 2];
    let mut index = 0;
    while index < 2 * 6 * 64 {
        let (color, kind) = (
            Color::wrapping(index / (6 * 64)),
            PieceKind::wrapping(index / 64),
        );
        let square = Square::wrapping(index);
        table[color.index()][kind.index()][square.index()] = Touch::new(color, kind, square);
        index += 1;
    }
    table
};

impl Touch {
    #[inline(always)]
    pub(super) fn of(color: Color, kind: PieceKind, square: Square) -> &'static Self {
        &TOUCHES[color.index()][kind.index()][square.index()]
    }

    const fn new(color: Color, kind: PieceKind, square: Square) -> Self {
        // A right goes when its rook moves or is taken, and both go with the king.
        let with_king = Bitboard::rank(color.back_rank()).when(matches!(kind, PieceKind::King));
        let rooks = Bitboard::new(!(with_king.bits() | square.bitboard().bits()));
        let kept = Kept::PASS.only_rights(CastlingRights::from_rooks(rooks));
        // Only a double step touches both ranks that keep the square between them.
        let skipped = Square::new(square.file(), Rank::Third.relative_to(color));
        let kept = match (kind, square.rank().relative_to(color)) {
            (PieceKind::Pawn, Rank::Second | Rank::Fourth) => {
                kept.without_clock().with_double_step(skipped)
            }
            (PieceKind::Pawn, _) => kept.without_clock(),
            _ => kept,
        };
        Self {
            key: piece_key(color, kind, square),
            kept,
        }
    }
}
