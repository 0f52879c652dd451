//! What follows from a man leaving or reaching a square, worked out in advance so that playing a
//! move is two lookups and no decisions.

use super::hash::piece_key;
use crate::types::{Bitboard, CastlingRights, Color, PieceKind, Rank, Square};

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) key: u64,
    /// A right goes when its rook moves or is taken, and both go with the king.
    pub(super) rights_kept: CastlingRights,
    /// Zero for a pawn, whose move resets the halfmove clock; all ones otherwise.
    pub(super) clock_mask: u16,
    pub(super) is_pawn_at_home: bool,
    /// The square skipped on the way here, by whether a pawn came from its starting rank.
    pub(super) skipped: [Option<Square>; 2],
}

/// By kind, colour and square.
static TOUCHES: [[[Touch; 64]; 2]; 6] = {
    let mut table = [[[Touch::new(Color::White, PieceKind::Pawn, Square::A1); 64]; 2]; 6];
    let mut index = 0;
    while index < 6 * 2 * 64 {
        let (kind, color, square) = (
            PieceKind::wrapping(index / 128),
            Color::wrapping(index / 64),
            Square::wrapping(index),
        );
        table[kind.index()][color.index()][square.index()] = Touch::new(color, kind, square);
        index += 1;
    }
    table
};

impl Touch {
    #[inline(always)]
    pub(super) fn of(color: Color, kind: PieceKind, square: Square) -> &'static Self {
        &TOUCHES[kind.index()][color.index()][square.index()]
    }

    const fn new(color: Color, kind: PieceKind, square: Square) -> Self {
        let (is_pawn, rank) = (
            matches!(kind, PieceKind::Pawn),
            square.rank().relative_to(color),
        );
        let with_king = Bitboard::rank(color.back_rank()).when(matches!(kind, PieceKind::King));
        Self {
            key: piece_key(color, kind, square),
            rights_kept: CastlingRights::from_rooks(Bitboard::new(
                !(with_king.bits() | square.bitboard().bits()),
            )),
            clock_mask: if is_pawn { 0 } else { u16::MAX },
            is_pawn_at_home: is_pawn && matches!(rank, Rank::Second),
            skipped: [
                None,
                if matches!(rank, Rank::Fourth) {
                    Some(square.shifted(-color.forward()))
                } else {
                    None
                },
            ],
        }
    }
}
