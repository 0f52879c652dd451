//! A move as a change of the placement, and the way back from a placement to its move.

use core::{fmt, hint::select_unpredictable};

use super::{Board, Setup};
use crate::types::{Move, Piece, PieceKind, Square};

/// An explosion takes the capturer, its victim and the eight pieces around.
const MOST_REMOVED: usize = if cfg!(feature = "variant") { 10 } else { 2 };

/// The pieces that a move takes off the board and puts on it, from [`Board::piece_changes`].
///
/// Removing the one lot and then adding the other gives the next position. The piece that moves comes
/// first in both, and a captured piece or the castling rook second. In Chess960, a king or rook that
/// castles without changing its square is in neither.
///
/// Among the variants, a drop removes nothing, and a capture in atomic adds nothing and also removes
/// what explodes.
#[derive(Clone, Copy)]
pub struct PieceChanges {
    removed: [(Square, Piece); MOST_REMOVED],
    added: [(Square, Piece); 2],
    removed_len: u8,
    added_len: u8,
}

impl PieceChanges {
    #[inline]
    fn new(removed: [(Square, Piece); 2], added: [(Square, Piece); 2], lens: [u8; 2]) -> Self {
        Self {
            removed: core::array::from_fn(|index| removed[index % 2]),
            added,
            removed_len: lens[0],
            added_len: lens[1],
        }
    }

    #[cfg(feature = "variant")]
    pub(crate) fn of_drop(square: Square, piece: Piece) -> Self {
        Self::new([(square, piece); 2], [(square, piece); 2], [0, 1])
    }

    /// The changes of a capture that also explodes the `bystanders`.
    #[cfg(feature = "variant")]
    pub(crate) fn exploding(mut self, bystanders: impl Iterator<Item = (Square, Piece)>) -> Self {
        for (slot, bystander) in self.removed[2..].iter_mut().zip(bystanders) {
            *slot = bystander;
            self.removed_len += 1;
        }
        self.added_len = 0;
        self
    }

    /// The pieces that leave their squares.
    #[inline]
    #[must_use]
    pub fn removed(&self) -> &[(Square, Piece)] {
        &self.removed[..usize::from(self.removed_len).min(MOST_REMOVED)]
    }

    /// The pieces that arrive. In a promotion, this is the new piece.
    #[inline]
    #[must_use]
    pub fn added(&self) -> &[(Square, Piece)] {
        &self.added[..usize::from(self.added_len).min(2)]
    }
}

impl PartialEq for PieceChanges {
    fn eq(&self, other: &Self) -> bool {
        (self.removed(), self.added()) == (other.removed(), other.added())
    }
}

impl Eq for PieceChanges {}

impl fmt::Debug for PieceChanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PieceChanges")
            .field("removed", &self.removed())
            .field("added", &self.added())
            .finish()
    }
}

impl Board {
    /// What the legal move `mv` would change, for updating an NNUE accumulator or animating a board.
    /// For an illegal move the answer means nothing.
    ///
    /// ```
    /// use skaki::{Board, Square};
    ///
    /// let board: Board = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1".parse()?;
    /// let mv = board.parse_san("exd6")?;
    /// let changes = board.piece_changes(mv);
    /// assert_eq!(changes.removed(), [(Square::E5, "P".parse()?), (Square::D5, "p".parse()?)]);
    /// assert_eq!(changes.added(), [(Square::D6, "P".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("dirty_piece", "delta", "diff"))]
    #[inline]
    #[must_use]
    pub fn piece_changes(&self, mv: Move) -> PieceChanges {
        let (us, from, to) = (self.turn(), mv.from(), mv.to());
        let mover = Piece::new(us, mv.piece_kind());
        if let Some(side) = mv.castling_side() {
            let rook = Piece::new(us, PieceKind::Rook);
            let mut removed = [(from, mover), (mv.target(), rook)];
            let mut added = [(to, mover), (side.rook_destination(us), rook)];
            if from == to {
                removed.reverse();
                added.reverse();
            }
            let len = 2 - u8::from(removed[1] == added[1]);
            return PieceChanges::new(removed, added, [len; 2]);
        }
        let passed = Square::new(to.file(), from.rank());
        let victim_square = select_unpredictable(mv.is_en_passant(), passed, to);
        let victim = Piece::new(!us, self.placement().kind_on(victim_square));
        let arrival = mv.promotion().map_or(mover, |kind| Piece::new(us, kind));
        PieceChanges::new(
            [(from, mover), (victim_square, victim)],
            [(to, arrival); 2],
            [1 + u8::from(self.is_capture(mv)), 1],
        )
    }

    /// The legal move after which the pieces stand as in `setup`, whose other fields are ignored.
    ///
    /// No two moves lead to the same placement. `None` is what an electronic board sees while a move is
    /// half made, but beware that castling begun with the rook looks like a rook's move.
    ///
    /// ```
    /// # use skaki::*;
    /// let seen: Setup = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR".parse()?;
    /// assert_eq!(Board::START.find_move_to(&seen), Some(Board::START.parse_san("e4")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("dgt", "infer_move"))]
    #[inline]
    #[must_use]
    pub fn find_move_to(&self, setup: &Setup) -> Option<Move> {
        let mut moves = self.legal_moves().into_iter();
        moves.find(|&mv| self.after(mv).has_pieces_of(setup))
    }

    #[inline]
    pub(crate) fn has_pieces_of(&self, setup: &Setup) -> bool {
        self.placement == setup.placement
    }
}
