//! Questions about attacks: on a square, on the king, through a pinned piece.

use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, PieceKind, Square},
};

impl Board {
    /// The pieces of `by` that attack `square`, pinned or not.
    ///
    /// ```
    /// # use skaki::*;
    /// let guards = Board::START.attackers(Square::F3, Color::White);
    /// assert_eq!(Vec::from_iter(guards), [Square::G1, Square::E2, Square::G2]);
    /// ```
    #[doc(alias = "is_attacked_by")]
    #[inline]
    #[must_use]
    pub fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.placement.attackers(square, by, self.occupied())
    }

    /// The pieces that give check to the side to move.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/1B6/8/8/8/4K3 b - - 0 1")?;
    /// assert_eq!(board.checkers(), Square::B5.bitboard());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.king(self.turn()), !self.turn())
    }

    /// Whether the side to move is in check.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["e4", "d5", "Bb5+"] {
    ///     board.play_san(san)?;
    /// }
    /// assert!(board.is_check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Whether the side to move is in check and has no legal move.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["f3", "e5", "g4", "Qh4#"] {
    ///     board.play_san(san)?;
    /// }
    /// assert!(board.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the side to move has no legal move and is not in check.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("k7/2Q5/1K6/8/8/8/8/8 b - - 0 1")?;
    /// assert!(board.is_stalemate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        !self.has_legal_move() && !self.is_check()
    }

    /// The pieces of `color` that alone shield their king from an enemy slider.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/4n3/8/8/8/8/8/K3R3 b - - 0 1")?;
    /// assert_eq!(board.pinned(Color::Black), Square::E7.bitboard());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn pinned(&self, color: Color) -> Bitboard {
        let king = self.king(color);
        let snipers = self.placement.snipers(king, !color);
        KingLines::new(king, snipers, self.occupied()).blockers & self.by_color(color)
    }

    /// Whether the legal move `mv` would give check. For an illegal move the answer means nothing.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")?;
    /// assert!(board.gives_check(board.parse_uci("a1a8")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn gives_check(&self, mv: Move) -> bool {
        if !mv.is_plain() {
            return self.special_move_gives_check(mv);
        }
        let (from, to) = (mv.from(), mv.target());
        let occupied = (self.occupied() - from) | to;
        let squares = self.checking_squares(occupied);
        let uncovered = squares[PieceKind::Rook.index()] & self.placement.straight_sliders()
            | squares[PieceKind::Bishop.index()] & self.placement.diagonal_sliders();
        !(uncovered & (self.by_color(self.turn()) - from) | squares[mv.piece_kind().index()] & to)
            .is_empty()
    }

    /// By kind, where a piece of the side to move would give check, given the `occupied` squares.
    #[inline(always)]
    pub(crate) fn checking_squares(&self, occupied: Bitboard) -> [Bitboard; 6] {
        let king = self.king(!self.turn());
        let (straight, diagonal) = (
            attacks::rook(king, occupied),
            attacks::bishop(king, occupied),
        );
        [
            attacks::pawn(!self.turn(), king),
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ]
    }

    #[inline(never)]
    fn special_move_gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }

    /// The kind of piece that the legal move `mv` would capture.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")?;
    /// assert_eq!(board.captured_by(board.parse_san("exd6")?), Some(PieceKind::Pawn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn captured_by(&self, mv: Move) -> Option<PieceKind> {
        self.is_capture(mv)
            .then(|| self.placement.kind_on(mv.target()))
    }

    /// Whether the legal move `mv` captures, en passant included.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")?;
    /// assert!(board.is_capture(board.parse_uci("e5d6")?) && !board.is_capture(board.parse_uci("e5e6")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.by_color(!self.turn()).contains(mv.target()) | mv.is_en_passant()
    }
}

impl Board {
    /// The pieces of `by` that would attack `square` if only the `occupied` squares blocked sliders.
    ///
    /// A piece that is missing from `occupied` blocks nothing, but still attacks: intersect the answer
    /// with `occupied` to leave it out.
    ///
    /// ```
    /// use skaki::{Board, Color, Square};
    ///
    /// let board: Board = "4k3/4n3/8/8/8/8/4R3/K3R3 b - - 0 1".parse()?;
    /// let x_ray = board.attackers_with(Square::E7, Color::White, board.occupied() - Square::E2);
    /// assert_eq!(Vec::from_iter(x_ray), [Square::E1, Square::E2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("attacks_to", "xray"))]
    #[inline]
    #[must_use]
    pub fn attackers_with(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.placement().attackers(square, by, occupied)
    }

    /// The whole rank, file or diagonal on which the piece on `square` is [pinned](Self::pinned) to its
    /// king, if it is.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/4n3/8/8/8/8/8/K3R3 b - - 0 1")?;
    /// assert_eq!(board.pin_line(Square::E7), Some(Bitboard::file(File::E)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "pin")]
    #[must_use]
    pub fn pin_line(&self, square: Square) -> Option<Bitboard> {
        let color = self.piece_at(square)?.color();
        (self.pinned(color).contains(square)).then(|| attacks::line(self.king(color), square))
    }
}

/// What stands on the lines from a king to the enemy sliders that aim at it.
#[derive(Clone, Copy)]
pub(crate) struct KingLines {
    /// The pieces, of either side, that alone block such a line. The king's own are pinned.
    pub(crate) blockers: Bitboard,
    /// The sliders that nothing blocks, and the squares between them and the king.
    pub(crate) checks: Bitboard,
}

impl KingLines {
    /// Each of `snipers` must share a line with `king`.
    #[inline(always)]
    pub(crate) fn new(king: Square, snipers: Bitboard, occupied: Bitboard) -> Self {
        let (mut blockers, mut checks) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for sniper in snipers {
            let between = attacks::between(king, sniper);
            let in_the_way = between & occupied;
            blockers |= in_the_way.when(!in_the_way.has_many());
            checks |= (between | sniper).when(in_the_way.is_empty());
        }
        Self { blockers, checks }
    }
}
