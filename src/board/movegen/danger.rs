use super::kernels::{Kernels, KingAndSliders};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, PieceKind, Square},
};

/// What the enemy forbids the side to move, worked out once for all its moves.
pub(super) struct Danger {
    pub(super) king: Square,
    /// The squares that the enemy attacks, with our king lifted off the board.
    pub(super) attacked: Bitboard,
    /// Where pieces other than the king may land: anywhere out of check, on the checker or between it
    /// and the king in a single check, nowhere in a double one.
    pub(super) check_mask: Bitboard,
    pub(super) pinned: Bitboard,
}

impl Danger {
    #[inline(always)]
    pub(super) fn new(kernels: impl Kernels, board: &Board) -> Self {
        let (us, them) = (board.turn(), !board.turn());
        let (king, own, enemy) = (board.king(us), board.by_color(us), board.by_color(them));
        let (straight, diagonal) = (
            board.placement.straight_sliders() & enemy,
            board.placement.diagonal_sliders() & enemy,
        );
        let sliders = kernels.slider_threats(KingAndSliders {
            king,
            own,
            enemy,
            straight,
            diagonal,
        });

        let (pawns, knights) = (
            board.pieces(them, PieceKind::Pawn),
            board.pieces(them, PieceKind::Knight),
        );
        let beside_pawns = pawns.offset(-1, 0) | pawns.offset(1, 0);
        let leaper_attacks = beside_pawns.rotated(them.forward())
            | attacks::knights(knights)
            | attacks::king(board.king(them));
        let leaper_checkers = attacks::pawn(us, king) & pawns | attacks::knight(king) & knights;

        let check_squares = (sliders.at_king - own) | leaper_checkers;
        let checkers = check_squares & enemy;
        Self {
            king,
            attacked: sliders.attacked | leaper_attacks,
            check_mask: Bitboard::FULL.when(checkers.is_empty())
                | check_squares.when(!checkers.has_many()),
            pinned: sliders.at_king & own,
        }
    }
}
