//! A [`Setup`], which may hold anything, and what it takes to become a board.

mod chess960;
mod faults;
mod pocket;
mod validate;

pub use faults::Faults;
pub use pocket::Pocket;
pub use validate::SetupError;

use super::Placement;
use crate::types::{Bitboard, CastlingRights, Color, Piece, PieceKind, Square};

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
///
/// It also holds what variants add to a FEN: the pockets and promoted marks of crazyhouse, and the
/// check counts of three-check. A `Board` refuses those, and `variant::Position::from_setup` takes them.
///
/// A slash after the last rank, with nothing marked, is read as a stray one and not as Lichess's empty
/// pockets; crazyhouse makes the same position of either.
///
/// ```
/// use skaki::{Board, Color, PieceKind, Setup};
///
/// let setup: Setup = "4k3/8/8/8/8/8/8/Q~3K3/NNp w - - 0 1".parse()?;
/// assert_eq!(setup.pocket(Color::White).count(PieceKind::Knight), 2);
/// assert_eq!(setup.to_string(), "4k3/8/8/8/8/8/8/Q~3K3[NNp] w - - 0 1");
/// assert!(Board::try_from(setup).is_err() && Board::try_from(setup.without_extras()).is_ok());
/// # Ok::<(), skaki::notation::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) placement: Placement,
    pub(crate) turn: Color,
    pub(crate) castling: CastlingRights,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmove_clock: u16,
    pub(crate) fullmove_number: u16,
    pub(crate) extras: Extras,
}

/// What variants add to a position. Both arrays are by colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Extras {
    pub(crate) pockets: Option<[Pocket; 2]>,
    /// Only knights, bishops, rooks and queens.
    pub(crate) promoted: Bitboard,
    /// The checks that remain, up to [`CHECKS_TO_WIN`](Self::CHECKS_TO_WIN).
    pub(crate) checks: Option<[u8; 2]>,
}

impl Extras {
    pub(crate) const NONE: Self = Self {
        pockets: None,
        promoted: Bitboard::EMPTY,
        checks: None,
    };
    pub(crate) const CHECKS_TO_WIN: u8 = 3;

    /// Whether it has anything of crazyhouse's.
    pub(crate) const fn is_crazyhouse(&self) -> bool {
        self.pockets.is_some() || !self.promoted.is_empty()
    }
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
        extras: Extras::NONE,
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
        self.extras.promoted -= square;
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

    /// The pieces that `color` may drop in crazyhouse. It is empty if the setup has no pockets.
    #[must_use]
    pub const fn pocket(&self, color: Color) -> Pocket {
        match self.extras.pockets {
            Some(pockets) => pockets[color.index()],
            None => Pocket::EMPTY,
        }
    }

    /// Whether it has pockets, even empty ones.
    #[must_use]
    pub const fn has_pockets(&self) -> bool {
        self.extras.pockets.is_some()
    }

    /// Sets one side's pocket. If the setup had none, the other side gets an empty one.
    pub fn set_pocket(&mut self, color: Color, pocket: Pocket) {
        self.extras.pockets.get_or_insert_default()[color.index()] = pocket;
    }

    /// The pieces that were pawns, and in crazyhouse go into a pocket as pawns. FEN marks them with `~`.
    #[must_use]
    pub const fn promoted(&self) -> Bitboard {
        self.extras.promoted
    }

    /// Marks the knights, bishops, rooks and queens on `squares` as promoted, and no others. A mark
    /// leaves the board with its piece.
    pub fn set_promoted(&mut self, squares: Bitboard) {
        let unfit = self.placement.kind(PieceKind::Pawn) | self.placement.kind(PieceKind::King);
        self.extras.promoted = squares & (self.occupied() - unfit);
    }

    /// How many more checks `color` must give to win in three-check, if the setup counts them.
    #[must_use]
    pub fn remaining_checks(&self, color: Color) -> Option<u32> {
        Some(self.extras.checks?[color.index()].into())
    }

    /// Sets one side's remaining checks, saturating at 3. If the setup counted none, the other side has all 3 to give.
    pub fn set_remaining_checks(&mut self, color: Color, checks: u32) {
        let counts = self.extras.checks.get_or_insert([Extras::CHECKS_TO_WIN; 2]);
        counts[color.index()] = checks.min(Extras::CHECKS_TO_WIN.into()) as u8;
    }

    /// The same setup with no pockets, promoted marks or check counts.
    #[must_use]
    pub const fn without_extras(self) -> Self {
        Self {
            extras: Extras::NONE,
            ..self
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::START
    }
}

impl Setup {
    /// The squares of one side's pieces.
    #[must_use]
    pub const fn by_color(&self, color: Color) -> Bitboard {
        self.placement.color(color)
    }

    /// The squares of both sides' pieces of one kind.
    #[must_use]
    pub const fn by_kind(&self, kind: PieceKind) -> Bitboard {
        self.placement.kind(kind)
    }
}
