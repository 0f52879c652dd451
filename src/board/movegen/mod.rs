//! A board's lists and counts of legal moves.

mod generator;
mod kernels;
mod move_generator;
mod move_list;
mod sinks;
#[cfg(feature = "alloc")]
mod targets;

pub(super) use generator::Selection;
pub use move_generator::MoveGenerator;
pub(super) use move_list::MoveBuffer;
#[cfg(feature = "variant")]
pub(crate) use move_list::{MOST_MOVES, list_methods};
pub use move_list::{MoveList, Moves};

use super::Board;
use crate::{
    attacks,
    simd::{Token, dispatch},
    types::{Bitboard, PieceKind},
};
use generator::Generator;
use kernels::Kernels;
use sinks::{CaptureLister, Counter, Lister};

impl Board {
    /// Every legal move. Their order is the same on every machine, but may change between releases.
    ///
    /// ```
    /// let board = skaki::Board::default();
    /// for mv in board.legal_moves() {
    ///     println!("{}", board.san(mv));
    /// }
    /// ```
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        MoveList {
            buffer: MoveBuffer::filled_by(|buffer| self.list_all(Token::best(), buffer)),
        }
    }

    /// The legal captures, en passant included, and all promotions.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")?;
    /// assert_eq!(*board.tactical_moves(), [board.parse_san("exd6")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn tactical_moves(&self) -> MoveList {
        MoveList {
            buffer: MoveBuffer::filled_by(|buffer| self.list_tactical(Token::best(), buffer)),
        }
    }

    /// The legal moves that are not [tactical](Self::tactical_moves), castling among them.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")?;
    /// assert_eq!(board.quiet_moves().len(), board.legal_moves().len() - 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn quiet_moves(&self) -> MoveList {
        self.selected_moves(Selection::quiet(self))
    }

    /// The legal moves whose [`from`](crate::Move::from) is in the first set and whose [`to`](crate::Move::to) is in the second.
    ///
    /// ```
    /// use skaki::{Bitboard, Board, Square};
    ///
    /// let moves = Board::default().legal_moves_between(Square::G1, Bitboard::FULL);
    /// assert_eq!(Vec::from_iter(moves.iter().map(|mv| mv.to())), [Square::F3, Square::H3]);
    /// ```
    #[inline]
    #[must_use]
    pub fn legal_moves_between(
        &self,
        from: impl Into<Bitboard>,
        to: impl Into<Bitboard>,
    ) -> MoveList {
        self.selected_moves(Selection::between(from.into(), to.into()))
    }

    /// The number of legal moves, found without listing them.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.count_legal_moves(), 20);
    /// ```
    #[must_use]
    pub fn count_legal_moves(&self) -> usize {
        dispatch!(|kernels| self.count_with(kernels))
    }

    /// Whether the side to move has any legal move.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["f3", "e5", "g4", "Qh4#"] {
    ///     board.play_san(san)?;
    /// }
    /// assert!(!board.has_legal_move());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn has_legal_move(&self) -> bool {
        // Out of check, a pawn that the king does not see cannot be pinned, and usually one can step.
        let seen = attacks::queen(self.king(self.turn()), self.occupied());
        let (steps, _) = self.pawn_pushes(self.pieces(self.turn(), PieceKind::Pawn) - seen);
        (!steps.is_empty() && !self.is_check()) || self.count_legal_moves() != 0
    }

    /// `#[inline]` leaves the code for each back end to the programs that use it.
    #[inline]
    fn selected_moves(&self, selection: Selection) -> MoveList {
        MoveList {
            buffer: MoveBuffer::filled_by(|buffer| {
                self.list_selected(Token::best(), &selection, buffer)
            }),
        }
    }

    #[inline(always)]
    pub(in crate::board) fn list_all(&self, token: Token, buffer: &mut MoveBuffer) {
        dispatch!(token, |kernels| self.list_with(
            kernels,
            Selection::ALL,
            buffer
        ));
    }

    /// No kernel is used, but the scalar instructions that come with a back end help.
    #[inline(always)]
    pub(in crate::board) fn list_tactical(&self, token: Token, buffer: &mut MoveBuffer) {
        dispatch!(token, |_simd| self
            .move_generator()
            .tactical()
            .generate_tactical(&mut CaptureLister(buffer.rewrite())));
    }

    #[inline(always)]
    pub(in crate::board) fn list_selected(
        &self,
        token: Token,
        selection: &Selection,
        buffer: &mut MoveBuffer,
    ) {
        dispatch!(token, |kernels| self.list_with(kernels, *selection, buffer));
    }

    #[inline(always)]
    fn list_with(&self, kernels: impl Kernels, selection: Selection, buffer: &mut MoveBuffer) {
        let out = buffer.rewrite();
        Generator::generate(kernels, self, selection, &mut Lister { kernels, out });
    }

    #[inline(always)]
    pub(in crate::board) fn count_with(&self, kernels: impl Kernels) -> usize {
        let mut counter = Counter(0);
        Generator::generate(kernels, self, Selection::ALL, &mut counter);
        counter.0
    }
}
