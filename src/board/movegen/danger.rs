use super::kernels::{Kernels, KingAndSliders};
use crate::{
    attacks::{self, RookTable},
    board::Board,
    types::{Bitboard, PieceKind, Square},
};

/// The checks and pins that bind the side to move, worked out once for all its moves.
pub(super) struct Danger {
    pub(super) king: Square,
    /// Where pieces other than the king may land: anywhere out of check, on the checker or between it
    /// and the king in a single check, nowhere in a double one.
    pub(super) check_mask: Bitboard,
    pub(super) pinned: Bitboard,
}

impl Danger {
    /// `checks` holds the checkers, and the squares between them and the king.
    #[inline(always)]
    pub(super) fn new(board: &Board, checks: Bitboard, pinned: Bitboard) -> Self {
        let checkers = checks & board.by_color(!board.turn());
        Self {
            king: board.king(board.turn()),
            check_mask: Bitboard::FULL.when(checks.is_empty()) | checks.when(!checkers.has_many()),
            pinned,
        }
    }

    /// Also gives the squares that the enemy attacks, with our king lifted off the board.
    #[inline(always)]
    pub(super) fn with_attacks(
        kernels: impl Kernels,
        board: &Board,
        rooks: RookTable,
    ) -> (Self, Bitboard) {
        let (us, them) = (board.turn(), !board.turn());
        let (own, enemy) = (board.by_color(us), board.by_color(them));
        let pieces = KingAndSliders {
            king: board.king(us),
            own,
            enemy,
            straight: board.placement.straight_sliders() & enemy,
            diagonal: board.placement.diagonal_sliders() & enemy,
        };
        let sliders = kernels.slider_threats(pieces, rooks);

        let pawns = board.pieces(them, PieceKind::Pawn);
        let beside_pawns = pawns.offset(-1, 0) | pawns.offset(1, 0);
        let leaper_attacks = beside_pawns.rotated(them.forward())
            | attacks::knights(board.pieces(them, PieceKind::Knight))
            | attacks::king(board.king(them));

        let checks = (sliders.at_king - own) | board.leaper_checkers();
        (
            Self::new(board, checks, sliders.at_king & own),
            sliders.attacked | leaper_attacks,
        )
    }
}

impl Board {
    /// The pawns and knights that give check to the side to move.
    #[inline(always)]
    pub(super) fn leaper_checkers(&self) -> Bitboard {
        let (us, king) = (self.turn(), self.king(self.turn()));
        attacks::pawn(us, king) & self.pieces(!us, PieceKind::Pawn)
            | attacks::knight(king) & self.pieces(!us, PieceKind::Knight)
    }
}
