use super::{Placement, Setup, hash::BLACK_TO_MOVE, state::State};
use crate::types::{Bitboard, CastlingRights, CastlingSide, Color, Move, Piece, PieceKind, Square};

/// A playable position: one king a side, no pawn on an end rank, the side not to move not in check.
///
/// A board is 80 bytes, `Copy`, and has no history: to take a move back, keep the board from before.
/// It parses from FEN and prints as FEN; `{:#}` draws a diagram. To place pieces freely, edit
/// a [`Setup`] and convert it.
///
/// `==` and `Hash` cover what the FEN shows, the move counters included. For repetition, see
/// [`same_position`](Self::same_position) and [`position_hash`](Self::position_hash).
///
/// ```
/// use skaki::Board;
///
/// let mut board = Board::default();
/// board.play_san("e4")?;
/// assert_eq!(board.legal_moves().len(), 20);
/// assert_eq!(board.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Board {
    pub(super) placement: Placement,
    /// The hash of the pieces and the turn.
    pub(super) key: u64,
    pub(super) state: State,
}

impl Board {
    /// The standard starting position, which is also the default.
    pub const START: Self = Self::from_valid(&Setup::START, Setup::START.placement.key());

    /// `pieces_key` is the hash of the setup's pieces.
    #[inline]
    pub(super) const fn from_valid(setup: &Setup, pieces_key: u64) -> Self {
        Self {
            placement: setup.placement,
            key: pieces_key ^ (BLACK_TO_MOVE * setup.turn as u64),
            state: State::new(
                setup.turn,
                setup.castling,
                setup.en_passant,
                setup.halfmove_clock,
                setup.fullmove_number,
            ),
        }
    }

    /// The position as an editable setup. Its en passant square is the [`double_step`](Self::double_step),
    /// so converting it back loses nothing.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut odds = Board::START.to_setup();
    /// odds.remove(Square::B1);
    /// assert_eq!(Board::try_from(odds)?.occupied().len(), 31);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_setup(&self) -> Setup {
        Setup {
            placement: self.placement,
            turn: self.state.turn(),
            castling: self.state.castling(),
            en_passant: self.state.double_step(),
            halfmove_clock: self.state.halfmove_clock(),
            fullmove_number: self.state.fullmove_number(),
            ..Setup::EMPTY
        }
    }

    /// The side to move.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// board.play_san("e4")?;
    /// assert_eq!(board.turn(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.state.turn()
    }

    /// The squares with a piece on them.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.occupied().len(), 32);
    /// ```
    #[inline]
    #[must_use]
    pub const fn occupied(&self) -> Bitboard {
        self.placement.occupied()
    }

    /// The squares of one side's pieces.
    ///
    /// ```
    /// # use skaki::*;
    /// assert!(Board::START.by_color(Color::Black).contains(Square::E7));
    /// ```
    #[inline]
    #[must_use]
    pub const fn by_color(&self, color: Color) -> Bitboard {
        self.placement.color(color)
    }

    /// The squares of both sides' pieces of one kind.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.by_kind(PieceKind::Pawn).len(), 16);
    /// ```
    #[inline]
    #[must_use]
    pub const fn by_kind(&self, kind: PieceKind) -> Bitboard {
        self.placement.kind(kind)
    }

    /// The squares of one side's pieces of one kind.
    ///
    /// ```
    /// # use skaki::*;
    /// let rooks = Board::START.pieces(Color::White, PieceKind::Rook);
    /// assert_eq!(Vec::from_iter(rooks), [Square::A1, Square::H1]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn pieces(&self, color: Color, kind: PieceKind) -> Bitboard {
        self.placement.pieces(color, kind)
    }

    /// The square of one side's king.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.king(Color::Black), Square::E8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn king(&self, color: Color) -> Square {
        self.pieces(color, PieceKind::King).first_or_a1()
    }

    /// The piece on `square`, if any.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.piece_at(Square::D1), Some(Piece::new(Color::White, PieceKind::Queen)));
    /// assert_eq!(Board::START.piece_at(Square::D4), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement.piece_at(square)
    }

    /// The castling rights that remain.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["e4", "e5", "Ke2"] {
    ///     board.play_san(san)?;
    /// }
    /// assert!(board.castling_rights().of(Color::White).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.state.castling()
    }

    /// The square of the rook with which `color` keeps the right to castle on `side`. The move
    /// itself need not be legal now.
    ///
    /// ```
    /// # use skaki::*;
    /// assert_eq!(Board::START.castling_rook(Color::Black, CastlingSide::Kingside), Some(Square::H8));
    /// ```
    #[inline]
    #[must_use]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        (self.state.castling().of(color).rooks() & side.wing(self.king(color))).first()
    }

    /// The square on which a pawn can legally capture en passant now.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["e4", "a6", "e5", "d5"] {
    ///     board.play_san(san)?;
    /// }
    /// assert_eq!(board.en_passant(), Some(Square::D6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn en_passant(&self) -> Option<Square> {
        if self.en_passant_capturers().is_empty() {
            None
        } else {
            self.state.double_step()
        }
    }

    /// The square that a pawn skipped on the last move, whether or not it can be captured.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// board.play_san("e4")?;
    /// assert_eq!((board.double_step(), board.en_passant()), (Some(Square::E3), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn double_step(&self) -> Option<Square> {
        self.state.double_step()
    }

    /// The plies since the last capture or pawn move. It stops counting at 65,535.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["e4", "Nf6", "Nc3"] {
    ///     board.play_san(san)?;
    /// }
    /// assert_eq!(board.halfmove_clock(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn halfmove_clock(&self) -> u32 {
        self.state.halfmove_clock() as u32
    }

    /// The number of the move about to be played, from 1. It stops counting at 65,535.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["e4", "e5"] {
    ///     board.play_san(san)?;
    /// }
    /// assert_eq!(board.fullmove_number(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn fullmove_number(&self) -> u32 {
        self.state.fullmove_number() as u32
    }

    /// Whether the two are the same position in the sense of FIDE's repetition rules (article 9.2.3):
    /// the same pieces, turn and castling rights, and the same legal en passant capture.
    ///
    /// ```
    /// # use skaki::*;
    /// let mut board = Board::START;
    /// for san in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     board.play_san(san)?;
    /// }
    /// assert!(board.same_position(&Board::START) && board != Board::START);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn same_position(&self, other: &Self) -> bool {
        self.key == other.key
            && self.placement == other.placement
            && self.state.turn() == other.state.turn()
            && self.state.castling() == other.state.castling()
            && self.en_passant() == other.en_passant()
    }

    /// The same position with the colours swapped and the ranks reversed, so the other side is to move.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/8/8/8/P7/4K3 w - - 0 1")?;
    /// assert_eq!(board.flipped().to_string(), "4k3/p7/8/8/8/8/8/4K3 b - - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn flipped(&self) -> Self {
        let mut setup = self.to_setup();
        setup.placement = self.placement.map(Bitboard::flipped);
        setup.placement.colors.reverse();
        setup.turn = !self.state.turn();
        setup.castling = CastlingRights::from_rooks(self.state.castling().rooks().flipped());
        setup.en_passant = self.state.double_step().map(Square::flipped);
        Self::from_valid(&setup, setup.placement.key())
    }

    /// The position with the files reversed. Castling has no mirror image, so the rights are dropped.
    ///
    /// ```
    /// # use skaki::*;
    /// let board = Board::from_fen("4k3/8/8/8/8/8/P7/4K3 w - - 0 1")?;
    /// assert_eq!(board.mirrored().to_string(), "3k4/8/8/8/8/8/7P/3K4 w - - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut setup = self.to_setup();
        setup.placement = self.placement.map(Bitboard::mirrored);
        setup.castling = CastlingRights::empty();
        setup.en_passant = self.state.double_step().map(Square::mirrored);
        Self::from_valid(&setup, setup.placement.key())
    }

    /// The same board with no capture en passant, for rules that have none.
    #[inline]
    pub(crate) const fn without_double_step(self) -> Self {
        let state = self.state;
        let (clock, number) = (state.halfmove_clock(), state.fullmove_number());
        Self {
            state: State::new(state.turn(), state.castling(), None, clock, number),
            ..self
        }
    }

    #[inline]
    pub(crate) const fn placement(&self) -> &Placement {
        &self.placement
    }
}

impl Default for Board {
    #[inline]
    fn default() -> Self {
        Self::START
    }
}

/// Writes what a board and a variant's position do alike, with the `Move` that is in scope. The
/// attributes are the example for `play`.
macro_rules! position_methods {
    ($position:ident, $(#[$example:meta])*) => {
        impl $position {
            /// Plays `mv` if it is legal here, whichever position it came from. To take it back, keep a
            /// copy from before.
            ///
            $(#[$example])*
            ///
            /// # Errors
            ///
            /// Says why the move is illegal, and leaves the position as it was.
            #[doc(alias("push", "make_move", "undo", "pop", "unmake"))]
            #[inline]
            pub fn play(&mut self, mv: Move) -> Result<(), $crate::IllegalMove> {
                if !self.is_legal(mv) {
                    return Err(self.explain_move(mv));
                }
                self.play_unchecked(mv);
                Ok(())
            }

            /// Each legal move with its share of [`perft`](Self::perft), for finding where two generators
            /// disagree. At depth zero there is none.
            pub fn divide(&self, depth: u8) -> impl Iterator<Item = (Move, u64)> + use<> {
                let (position, moves) = (*self, self.legal_moves().into_iter());
                moves.filter_map(move |mv| {
                    Some((mv, position.after(mv).perft(depth.checked_sub(1)?)))
                })
            }

            /// The position after the legal move `mv`.
            #[inline(always)]
            pub(crate) fn after(&self, mv: Move) -> Self {
                let mut position = *self;
                position.play_unchecked(mv);
                position
            }
        }

        impl PartialEq for $position {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.same_position(other)
                    && self.halfmove_clock() == other.halfmove_clock()
                    && self.fullmove_number() == other.fullmove_number()
            }
        }

        impl Eq for $position {}

        impl core::hash::Hash for $position {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                let counters = (self.halfmove_clock(), self.fullmove_number());
                (self.position_hash(), counters).hash(state);
            }
        }
    };
}
#[cfg(feature = "variant")]
pub(crate) use position_methods;

position_methods! {
    Board,
    /// ```
    /// use skaki::{Board, Square};
    ///
    /// let mut board = Board::START;
    /// let mv = board.find_move(Square::E2, Square::E4, None)?;
    /// board.play(mv)?;
    /// assert!(board.play(mv).is_err());
    /// # Ok::<(), skaki::IllegalMove>(())
    /// ```
}

impl From<&Board> for Setup {
    #[inline]
    fn from(board: &Board) -> Self {
        board.to_setup()
    }
}

impl From<Board> for Setup {
    #[inline]
    fn from(board: Board) -> Self {
        board.to_setup()
    }
}
