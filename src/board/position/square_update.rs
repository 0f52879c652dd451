//! What follows from a piece leaving or reaching a square, worked out in advance so that playing a
//! move is two lookups and no decisions.

use super::{keys::piece_key, state::StateMask};
use crate::types::{Bitboard, CastlingRights, Color, PieceKind, Rank, Square};

#[derive(Clone, Copy)]
pub(super) struct SquareUpdate {
    pub(super) key: u64,
    pub(super) mask: StateMask,
}

/// By colour, kind and square.
static UPDATES: [[[SquareUpdate; 64]; 6]; 2] = {
    let mut table = [[[SquareUpdate::new(Color::White, PieceKind::Pawn, Square::A1); 64]; 6]; 2];
    let mut index = 0;
    while index < 2 * 6 * 64 {
        let (color, kind) = (
            Color::wrapping(index / (6 * 64)),
            PieceKind::wrapping(index / 64),
        );
        let square = Square::wrapping(index);
        table[color.index()][kind.index()][square.index()] = SquareUpdate::new(color, kind, square);
        index += 1;
    }
    table
};

impl SquareUpdate {
    #[inline(always)]
    pub(super) fn of(color: Color, kind: PieceKind, square: Square) -> &'static Self {
        &UPDATES[color.index()][kind.index()][square.index()]
    }

    const fn new(color: Color, kind: PieceKind, square: Square) -> Self {
        // A right goes when its rook moves or is taken, and both go with the king.
        let with_king = Bitboard::rank(color.back_rank()).when(matches!(kind, PieceKind::King));
        let rooks = Bitboard::new(!(with_king.bits() | square.bitboard().bits()));
        let mask = StateMask::PASS.only_rights(CastlingRights::from_rooks(rooks));
        // Only a double step touches both ranks that keep the square between them.
        let skipped = Square::new(square.file(), Rank::Third.relative_to(color));
        let mask = match (kind, square.rank().relative_to(color)) {
            (PieceKind::Pawn, Rank::Second | Rank::Fourth) => {
                mask.without_clock().with_double_step(skipped)
            }
            (PieceKind::Pawn, _) => mask.without_clock(),
            _ => mask,
        };
        Self {
            key: piece_key(color, kind, square),
            mask,
        }
    }
}
