use crate::{
    board::Placement,
    types::{Bitboard, CastlingRights, Color, Piece, PieceKind, Square},
};

/// Any arrangement of pieces, with the other fields of a FEN, playable or not.
///
/// Use it for position editors and lessons' diagrams. `Board::try_from` checks it. Like a board, it
/// parses from FEN, prints as FEN, and draws a diagram with `{:#}`.
///
/// ```
/// use skaki::{Board, Color, Piece, PieceKind, Setup, Square};
///
/// let mut setup = Setup::EMPTY;
/// setup.put(Square::E1, Piece::new(Color::White, PieceKind::King));
/// assert_eq!(Board::try_from(setup).unwrap_err().to_string(), "black has no king");
///
/// setup.put(Square::E8, Piece::new(Color::Black, PieceKind::King));
/// assert_eq!(Board::try_from(setup)?.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// # Ok::<(), skaki::SetupError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) placement: Placement,
    pub(crate) turn: Color,
    pub(crate) castling: CastlingRights,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmove_clock: u16,
    pub(crate) fullmove_number: u16,
}

impl Setup {
    /// No pieces, and White to make move 1.
    pub const EMPTY: Self = Self {
        placement: Placement::EMPTY,
        turn: Color::White,
        castling: CastlingRights::empty(),
        en_passant: None,
        halfmove_clock: 0,
        fullmove_number: 1,
    };

    /// The piece on `square`, if any.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement.piece_at(square)
    }

    /// Puts `piece` on `square` and returns the piece that stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        self.placement
            .toggle(piece.color(), piece.kind(), square.bitboard());
        replaced
    }

    /// Takes the piece off `square` and returns it.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.placement
            .toggle(piece.color(), piece.kind(), square.bitboard());
        Some(piece)
    }

    /// The squares with a piece on them.
    #[must_use]
    pub const fn occupied(&self) -> Bitboard {
        self.placement.occupied()
    }

    /// The squares of one side's pieces of one kind.
    #[must_use]
    pub const fn pieces(&self, color: Color, kind: PieceKind) -> Bitboard {
        self.placement.pieces(color, kind)
    }

    /// The side to move.
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// Sets the side to move.
    pub const fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// The castling rights.
    #[must_use]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.castling
    }

    /// Sets the castling rights.
    pub const fn set_castling_rights(&mut self, rights: CastlingRights) {
        self.castling = rights;
    }

    /// The square that a pawn is said to have skipped on the last move.
    #[must_use]
    pub const fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Sets the square that a pawn skipped on the last move. No capture need be possible there.
    pub const fn set_en_passant(&mut self, square: Option<Square>) {
        self.en_passant = square;
    }

    /// The plies since the last capture or pawn move.
    #[must_use]
    pub const fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock as u32
    }

    /// Sets the plies since the last capture or pawn move, saturating at 65,535.
    pub fn set_halfmove_clock(&mut self, plies: u32) {
        self.halfmove_clock = plies.try_into().unwrap_or(u16::MAX);
    }

    /// The number of the move about to be played.
    #[must_use]
    pub const fn fullmove_number(&self) -> u32 {
        self.fullmove_number as u32
    }

    /// Sets the number of the move about to be played, saturating at 1 and 65,535.
    pub fn set_fullmove_number(&mut self, number: u32) {
        self.fullmove_number = number.max(1).try_into().unwrap_or(u16::MAX);
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::START
    }
}
