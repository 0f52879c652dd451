use crate::{Board, Color, Piece, Playable, San, notation::CheckMark};

/// One move of a game, with the boards around it. What it did is worked out when asked.
///
/// ```
/// use skaki::{Game, PieceKind};
///
/// let mut game = Game::from_fen("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1")?;
/// let ply = game.play_uci("b7a8q")?;
/// assert_eq!(ply.san(), "bxa8=Q+");
/// assert_eq!(ply.captured().map(|piece| piece.kind()), Some(PieceKind::Rook));
/// assert_eq!(ply.mv().promotion(), Some(PieceKind::Queen));
/// assert!(ply.is_check() && !ply.is_checkmate());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply<P: Playable = Board> {
    before: P,
    mv: P::Move,
    after: P,
    /// The side to move `before`, which a `const fn` cannot ask a `P` for.
    player: Color,
}

impl<P: Playable> Ply<P> {
    #[inline]
    pub(crate) fn new(before: P, mv: P::Move, after: P) -> Self {
        Self {
            before,
            mv,
            after,
            player: before.turn(),
        }
    }

    /// The move, which also tells of promotion, castling and en passant.
    #[must_use]
    pub const fn mv(&self) -> P::Move {
        self.mv
    }

    /// Who made it.
    #[must_use]
    pub const fn player(&self) -> Color {
        self.player
    }

    /// The position in which it was made.
    #[must_use]
    pub const fn before(&self) -> &P {
        &self.before
    }

    /// The position that it led to.
    #[must_use]
    pub const fn after(&self) -> &P {
        &self.after
    }

    /// The move in standard notation, marked as mate if it is one under the game's rules.
    #[must_use]
    pub fn san(&self) -> San {
        let san = self.before.san(self.mv);
        if self.is_checkmate() {
            san.with_check_mark(CheckMark::Mate)
        } else {
            san
        }
    }

    /// The piece that it captured.
    #[must_use]
    pub fn captured(&self) -> Option<Piece> {
        Some(Piece::new(
            !self.player(),
            self.before.captured_by(self.mv)?,
        ))
    }

    /// Whether it gave check, mate included.
    #[must_use]
    pub fn is_check(&self) -> bool {
        self.after.is_check()
    }

    /// Whether it gave mate.
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.after.is_checkmate()
    }
}
