use super::{
    generator::{Danger, Generator, Selection},
    sinks::Visitor,
};
use crate::{
    board::{Board, legality::KingLines},
    types::{Bitboard, Move, PieceKind},
};

/// A board with its checks and pins worked out, which hands a search its moves stage by stage.
///
/// Most nodes of a search ask only whether the king is in check and what can be captured. This value
/// answers both from one look at the king, and passes on each capture with its victim, with no list
/// in between. The moves come in the order of the board's own lists.
///
/// ```
/// use skaki::{Board, PieceKind};
///
/// let board: Board = "4k3/8/8/3q1p2/4P3/8/8/4K3 w - - 0 1".parse()?;
/// let generator = board.move_generator();
/// assert!(!generator.is_check());
///
/// let mut captures = Vec::new();
/// generator.for_each_tactical(|mv, victim| captures.push((victim, mv)));
/// let (victim, best) = captures.into_iter().max().unwrap();
/// assert_eq!((victim, board.san(best).as_str()), (Some(PieceKind::Queen), "exd5"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MoveGenerator<'a> {
    board: &'a Board,
    /// The checkers, and the squares between them and the king.
    checks: Bitboard,
    pinned: Bitboard,
}

impl Board {
    /// Works out the checks and pins of the side to move, for a search to draw its moves from.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/4n3/8/8/8/8/8/K3R3 b - - 0 1")?;
    /// assert_eq!(board.move_generator().pinned(), Square::E7.bitboard());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn move_generator(&self) -> MoveGenerator<'_> {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let lines = KingLines::new(king, self.placement.snipers(king, !us), self.occupied());
        MoveGenerator {
            board: self,
            checks: lines.checks | self.leaper_checkers(),
            pinned: lines.blockers & self.by_color(us),
        }
    }
}

impl<'a> MoveGenerator<'a> {
    /// Whether the side to move is in check.
    #[inline]
    #[must_use]
    pub const fn is_check(&self) -> bool {
        !self.checks.is_empty()
    }

    /// The pieces that give check to the side to move.
    #[inline]
    #[must_use]
    pub fn checkers(&self) -> Bitboard {
        self.checks & self.board.occupied()
    }

    /// The pieces of the side to move that alone shield their king from an enemy slider.
    #[inline]
    #[must_use]
    pub const fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Calls `visit` with each of the [`tactical_moves`](Board::tactical_moves) and the kind of piece
    /// that it captures. Only a promotion can have no victim.
    #[inline(always)]
    pub fn for_each_tactical(&self, visit: impl FnMut(Move, Option<PieceKind>)) {
        self.tactical().generate_tactical(&mut Visitor::<_, false> {
            board: self.board,
            visit,
        });
    }

    /// Calls `visit` with each of the [`quiet_moves`](Board::quiet_moves).
    #[inline(always)]
    pub fn for_each_quiet(&self, mut visit: impl FnMut(Move)) {
        for &mv in &self.board.quiet_moves() {
            visit(mv);
        }
    }

    /// Calls `visit` with each of the [`legal_moves`](Board::legal_moves) and the kind of piece that
    /// it captures, if any. In check, these are the evasions.
    #[inline(always)]
    pub fn for_each_legal(&self, mut visit: impl FnMut(Move, Option<PieceKind>)) {
        let board = self.board;
        if self.is_check() {
            let danger = Danger::new(board, self.checks, self.pinned);
            let generator = Generator {
                board,
                selection: Selection::evasions(board, &danger),
                danger,
            };
            return generator.generate_evasions(&mut Visitor::<_, true> { board, visit });
        }
        for &mv in &board.legal_moves() {
            visit(mv, board.captured_by(mv));
        }
    }

    #[inline(always)]
    pub(super) fn tactical(&self) -> Generator<'a> {
        Generator {
            board: self.board,
            danger: Danger::new(self.board, self.checks, self.pinned),
            selection: Selection::tactical(self.board),
        }
    }
}
