use core::{fmt, str::FromStr};

use super::is_blank;
use crate::{
    board::{Board, IllegalMove},
    playable::{Playable, PlayableMove},
    types::{Move, PieceKind, Square, write_uci},
};

/// A move as the UCI protocol writes it, such as `e2e4`, `e7e8q` or crazyhouse's `N@f3`, apart from any position.
///
/// The text alone does not tell what moves (`e1g1` may be a rook), so it is [resolved](Self::resolve)
/// against a position.
///
/// ```
/// use skaki::{Board, UciMove};
///
/// let board: Board = "4k3/8/8/8/8/8/8/4K2R w K - 0 1".parse()?;
/// let mv = "e1g1".parse::<UciMove>()?.resolve(&board)?;
/// assert_eq!(UciMove::king_takes_rook(mv).to_string(), "e1h1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UciMove {
    /// A drop has none.
    from: Option<Square>,
    to: Square,
    /// What a pawn becomes, or what is dropped.
    kind: Option<PieceKind>,
}

/// Why a text is not a legal move in UCI form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UciError {
    /// A square is missing or misspelt.
    ExpectedSquare {
        /// Where it should start, in bytes from the start of the text.
        offset: usize,
    },
    /// What follows the two squares is not one piece letter.
    ExpectedPromotion {
        /// Where it starts, in bytes from the start of the text.
        offset: usize,
    },
    /// The text is `0000`, which stands for [`Board::play_null`]. [`OrNull`](super::OrNull) reads it.
    NullMove,
    /// The move cannot be played.
    Illegal(IllegalMove),
}

impl fmt::Display for UciError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ExpectedSquare { offset } => write!(
                f,
                "expected a square from a1 to h8 at byte {offset} of the UCI move"
            ),
            Self::ExpectedPromotion { offset } => write!(
                f,
                "expected the end of the UCI move or one of q, r, b, n at byte {offset}"
            ),
            Self::NullMove => write!(f, "0000 is a null move, which no player may make"),
            Self::Illegal(reason) => reason.fmt(f),
        }
    }
}

impl core::error::Error for UciError {}

impl From<IllegalMove> for UciError {
    fn from(reason: IllegalMove) -> Self {
        Self::Illegal(reason)
    }
}

impl UciMove {
    /// The move between these squares, legal anywhere or not.
    #[must_use]
    pub const fn new(from: Square, to: Square, promotion: Option<PieceKind>) -> Self {
        Self {
            from: Some(from),
            to,
            kind: promotion,
        }
    }

    /// The drop of a piece of `kind` on `to`.
    #[doc(alias = "put")]
    #[must_use]
    pub const fn drop(kind: PieceKind, to: Square) -> Self {
        Self {
            from: None,
            to,
            kind: Some(kind),
        }
    }

    /// `mv` with every castling written as the king taking its rook, as engines in `UCI_Chess960` mode expect.
    #[must_use]
    pub fn king_takes_rook(mv: impl PlayableMove) -> Self {
        let uci = mv.to_uci();
        Self {
            to: mv.castling_rook().unwrap_or(uci.to),
            ..uci
        }
    }

    /// The first square; a drop has none. It is not called `from`, which would hide `UciMove::from(mv)`.
    #[must_use]
    pub const fn origin(self) -> Option<Square> {
        self.from
    }

    /// The second square: the destination, or the rook's square in king-takes-rook castling.
    #[must_use]
    pub const fn target(self) -> Square {
        self.to
    }

    /// The piece named after the squares.
    #[must_use]
    pub const fn promotion(self) -> Option<PieceKind> {
        if self.from.is_some() { self.kind } else { None }
    }

    /// The piece that is dropped, if this is a drop.
    #[must_use]
    pub const fn dropped(self) -> Option<PieceKind> {
        if self.from.is_none() { self.kind } else { None }
    }

    /// The legal move that this names in `position`, which is a [`Board`] or a variant's. Both ways of
    /// writing castling are understood.
    ///
    /// # Errors
    ///
    /// Says why there is no such move.
    #[doc(alias = "to_move")]
    pub fn resolve<P: Playable>(self, position: &P) -> Result<P::Move, IllegalMove> {
        match self.from {
            Some(from) => position.find_move(from, self.to, self.kind),
            None => position.find_drop(self.kind.unwrap_or(PieceKind::Pawn), self.to),
        }
    }
}

/// The form that the move prints in: `e1g1` for standard castling, king-takes-rook for any other.
impl From<Move> for UciMove {
    fn from(mv: Move) -> Self {
        Self::new(mv.from(), mv.uci_target(), mv.promotion())
    }
}

impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from {
            return write_uci(f, from, self.to, self.kind);
        }
        let [file, rank] = self.to.to_ascii();
        let text = [
            self.kind.unwrap_or(PieceKind::Pawn).to_char() as u8,
            b'@',
            file,
            rank,
        ];
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

/// Reads letters of either case, and ignores blanks around the move.
impl FromStr for UciMove {
    type Err = UciError;

    fn from_str(text: &str) -> Result<Self, UciError> {
        let start = text.len() - text.trim_start_matches(is_blank).len();
        let text = text.trim_matches(is_blank);
        if text == "0000" {
            return Err(UciError::NullMove);
        }
        let square = |at: usize| {
            let square = text.get(at..at + 2).and_then(|name| name.parse().ok());
            square.ok_or(UciError::ExpectedSquare { offset: start + at })
        };
        let from = square(0);
        if from.is_err()
            && let [letter, b'@', ref name @ ..] = *text.as_bytes()
            && let Some(kind) = PieceKind::from_char(letter.into())
        {
            let to = square(2).ok().filter(|_| name.len() == 2);
            return Ok(Self::drop(
                kind,
                to.ok_or(UciError::ExpectedSquare { offset: start + 2 })?,
            ));
        }
        let (from, to) = (from?, square(2)?);
        let promotion = match text.as_bytes()[4..] {
            [] => Some(None),
            [letter] => PieceKind::from_char(letter.into()).map(Some),
            _ => None,
        };
        Ok(Self::new(
            from,
            to,
            promotion.ok_or(UciError::ExpectedPromotion { offset: start + 4 })?,
        ))
    }
}

impl Board {
    /// The legal move that a UCI text names here.
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, or why the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        Ok(text.parse::<UciMove>()?.resolve(self)?)
    }

    /// Plays the move that a UCI text names, and returns it.
    ///
    /// ```
    /// let mut board = skaki::Board::default();
    /// board.play_uci("e2e4")?;
    /// assert_eq!(board.turn(), skaki::Color::Black);
    /// # Ok::<(), skaki::notation::UciError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`parse_uci`](Self::parse_uci). The board is left as it was.
    #[doc(alias = "push_uci")]
    pub fn play_uci(&mut self, text: &str) -> Result<Move, UciError> {
        self.parse_uci(text).inspect(|&mv| self.play_unchecked(mv))
    }
}

impl Move {
    /// The move in UCI form, as it prints. Standard castling is `e1g1`; for engines in `UCI_Chess960`
    /// mode, use [`UciMove::king_takes_rook`].
    ///
    /// ```
    /// let mv = skaki::Board::default().parse_san("Nf3")?;
    /// assert_eq!(mv.to_uci().to_string(), "g1f3");
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    #[doc(alias = "uci")]
    #[must_use]
    pub fn to_uci(self) -> UciMove {
        self.into()
    }
}
