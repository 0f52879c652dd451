use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, PieceKind},
};

bitflags::bitflags! {
    /// Signs that a playable position cannot arise in a game, from [`Board::faults`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Faults: u32 {
        /// A side has more than eight pawns.
        const TOO_MANY_PAWNS = 1;
        /// A side has more promoted pieces than it is missing pawns.
        const TOO_MANY_PIECES = 1 << 1;
        /// No single move gives this check: there are three checkers, two that are not sliders, or two
        /// on one line through the king.
        const IMPOSSIBLE_CHECK = 1 << 2;
        /// The last move was a double step, but the king was in check already before it.
        const CHECK_BEFORE_DOUBLE_STEP = 1 << 3;
    }
}

impl Board {
    /// Signs that this position cannot be reached from a starting position.
    ///
    /// Such boards are accepted and played correctly, since problem composers need them. Finding no
    /// fault does not prove that the position can be reached.
    ///
    /// ```
    /// use skaki::{Board, Faults};
    ///
    /// let board: Board = "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1".parse()?;
    /// assert_eq!(board.faults(), Faults::TOO_MANY_PAWNS);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn faults(&self) -> Faults {
        let mut faults = self.material_faults(Color::White) | self.material_faults(Color::Black);
        faults.set(Faults::IMPOSSIBLE_CHECK, self.is_impossible_check());
        faults.set(
            Faults::CHECK_BEFORE_DOUBLE_STEP,
            self.was_check_before_double_step(),
        );
        faults
    }

    fn material_faults(&self, color: Color) -> Faults {
        let beyond = |kind, squares, at_start| {
            (self.pieces(color, kind) & squares)
                .len()
                .saturating_sub(at_start)
        };
        let promoted = beyond(PieceKind::Queen, Bitboard::FULL, 1)
            + beyond(PieceKind::Rook, Bitboard::FULL, 2)
            + beyond(PieceKind::Knight, Bitboard::FULL, 2)
            + beyond(PieceKind::Bishop, Bitboard::LIGHT_SQUARES, 1)
            + beyond(PieceKind::Bishop, Bitboard::DARK_SQUARES, 1);
        let pawns = self.pieces(color, PieceKind::Pawn).len();
        let mut faults = Faults::empty();
        faults.set(Faults::TOO_MANY_PAWNS, pawns > 8);
        faults.set(
            Faults::TOO_MANY_PIECES,
            promoted > 8usize.saturating_sub(pawns),
        );
        faults
    }

    fn is_impossible_check(&self) -> bool {
        let checkers = self.checkers();
        let leapers = self.by_kind(PieceKind::Pawn) | self.by_kind(PieceKind::Knight);
        let line = attacks::line(
            checkers.first_or_a1(),
            checkers.without_first().first_or_a1(),
        );
        match checkers.len() {
            0 | 1 => false,
            2 => (checkers & leapers).has_many() || line.contains(self.king(self.turn())),
            _ => true,
        }
    }

    fn was_check_before_double_step(&self) -> bool {
        let Some(skipped) = self.double_step().map(Bitboard::from) else {
            return false;
        };
        let mut before = self.placement;
        before.toggle(
            !self.turn(),
            PieceKind::Pawn,
            skipped.forward(Color::White) | skipped.forward(Color::Black),
        );
        !before
            .attackers(self.king(self.turn()), !self.turn(), before.occupied())
            .is_empty()
    }
}
