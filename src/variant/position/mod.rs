//! A [`Position`]: what it holds, how it is made and played on, and what it tells.

mod explain;
mod facts;
mod play;
mod validate;

use super::{Move, Variant};
use crate::{
    attacks,
    board::{Board, Extras, Pocket, Setup, position_methods},
    types::{Bitboard, CastlingRights, Color, MoveTag, Piece, PieceKind, Square},
};

/// A playable position of some [`Variant`], standard chess included.
///
/// Like a [`Board`] it is `Copy`, has no history, prints as FEN, and draws a diagram with `{:#}`.
/// `==` and `Hash` cover the variant and what the FEN shows.
///
/// ```
/// use skaki::variant::{Position, Variant};
///
/// let mut position = Position::new(Variant::Antichess);
/// for san in ["e3", "b5"] {
///     position.play_san(san)?;
/// }
/// assert_eq!(position.legal_moves().len(), 1);
/// assert_eq!(
///     position.parse_san("d4").unwrap_err().to_string(),
///     "a capture is compulsory, and one is possible from f1"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    /// In atomic, antichess and horde this is not a playable board, but only stores and moves the
    /// pieces. Ask it about kings and legality only where [`Self::moves_as_in_chess`].
    pub(in crate::variant) board: Board,
    pub(in crate::variant) promoted: Bitboard,
    pub(in crate::variant) pockets: [Pocket; 2],
    /// How many checks each side still has to give; [`CHECKS_TO_WIN`] outside three-check.
    pub(in crate::variant) checks: [u8; 2],
    pub(in crate::variant) variant: Variant,
}

pub(in crate::variant) const CHECKS_TO_WIN: u8 = Extras::CHECKS_TO_WIN;

impl Position {
    #[inline]
    pub(in crate::variant) const fn with_board(variant: Variant, board: Board) -> Self {
        Self {
            board,
            promoted: Bitboard::EMPTY,
            pockets: [Pocket::EMPTY; 2],
            checks: [CHECKS_TO_WIN; 2],
            variant,
        }
    }

    /// The game that is played.
    #[inline]
    #[must_use]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The board, if and only if the variant is [`Variant::Standard`]. What a board says of moves,
    /// endings and winnability does not hold in the others.
    #[inline]
    #[must_use]
    pub const fn as_standard(&self) -> Option<&Board> {
        match self.variant {
            Variant::Standard => Some(&self.board),
            _ => None,
        }
    }

    /// The position as an editable setup, with its pockets, promoted marks and check counts.
    /// [`from_setup`](Self::from_setup) makes the same position of it again.
    #[inline]
    #[must_use]
    pub const fn to_setup(&self) -> Setup {
        let (is_crazyhouse, is_three_check) = (
            matches!(self.variant, Variant::Crazyhouse),
            matches!(self.variant, Variant::ThreeCheck),
        );
        let extras = Extras {
            pockets: if is_crazyhouse {
                Some(self.pockets)
            } else {
                None
            },
            promoted: self.promoted,
            checks: if is_three_check {
                Some(self.checks)
            } else {
                None
            },
        };
        Setup {
            extras,
            ..self.board.to_setup()
        }
    }

    /// The side to move.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.board.turn()
    }

    /// The squares with a piece on them.
    #[inline]
    #[must_use]
    pub const fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// The squares of one side's pieces.
    #[inline]
    #[must_use]
    pub const fn by_color(&self, color: Color) -> Bitboard {
        self.board.by_color(color)
    }

    /// The squares of both sides' pieces of one kind.
    #[inline]
    #[must_use]
    pub const fn by_kind(&self, kind: PieceKind) -> Bitboard {
        self.board.by_kind(kind)
    }

    /// The squares of one side's pieces of one kind. A side may have no king, or in antichess several.
    #[inline]
    #[must_use]
    pub const fn pieces(&self, color: Color, kind: PieceKind) -> Bitboard {
        self.board.pieces(color, kind)
    }

    /// The piece on `square`, if any.
    #[inline]
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// The castling rights that remain.
    #[inline]
    #[must_use]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.board.castling_rights()
    }

    /// The square on which a pawn can legally capture en passant now.
    #[inline]
    #[must_use]
    pub fn en_passant(&self) -> Option<Square> {
        let mut captures = self.en_passant_candidates();
        captures.find(|&mv| self.is_legal(mv)).map(Move::to)
    }

    /// The plies since the last capture, pawn move or pawn drop. It stops counting at 65,535.
    #[inline]
    #[must_use]
    pub const fn halfmove_clock(&self) -> u32 {
        self.board.halfmove_clock()
    }

    /// The number of the move about to be played, from 1. It stops counting at 65,535.
    #[inline]
    #[must_use]
    pub const fn fullmove_number(&self) -> u32 {
        self.board.fullmove_number()
    }

    /// The pieces that `color` may drop. It is empty outside crazyhouse.
    #[inline]
    #[must_use]
    pub const fn pocket(&self, color: Color) -> Pocket {
        self.pockets[color.index()]
    }

    /// The pieces that were pawns, and go into a pocket as pawns. There are none outside crazyhouse.
    #[inline]
    #[must_use]
    pub const fn promoted(&self) -> Bitboard {
        self.promoted
    }

    /// In three-check, how many more checks `color` must give to win.
    #[inline]
    #[must_use]
    pub const fn remaining_checks(&self, color: Color) -> Option<u32> {
        match self.variant {
            Variant::ThreeCheck => Some(self.checks[color.index()] as u32),
            _ => None,
        }
    }

    /// Whether the two count as a repetition: the same variant, pieces, turn, castling rights, legal
    /// en passant capture, pockets, promoted marks and check counters.
    #[inline]
    #[must_use]
    pub fn same_position(&self, other: &Self) -> bool {
        let extras = |it: &Self| (it.variant, it.promoted, it.pockets, it.checks);
        self.board
            .without_double_step()
            .same_position(&other.board.without_double_step())
            && extras(self) == extras(other)
            && self.en_passant() == other.en_passant()
    }

    /// A 64-bit hash of what [`same_position`](Self::same_position) compares, which takes constant time.
    ///
    /// It is the same on every machine and in every release, so it may be stored. In standard chess
    /// it is [`Board::position_hash`].
    #[inline]
    #[must_use]
    pub fn position_hash(&self) -> u64 {
        let [white, black] = self.pockets.map(Pocket::bits);
        let [white_checks, black_checks] = self.checks.map(|left| u64::from(CHECKS_TO_WIN - left));
        // The numbers are a stored format, and so do not follow the enum's order by accident.
        let variant = match self.variant {
            Variant::Standard => return self.board.position_hash(),
            Variant::Crazyhouse => 1,
            Variant::Atomic => 2,
            Variant::Antichess => 3,
            Variant::ThreeCheck => 4,
            Variant::KingOfTheHill => 5,
            Variant::Horde => 6,
            Variant::RacingKings => 7,
        };
        let counters = variant | white_checks << 8 | black_checks << 16;
        self.board.hash_with(
            self.en_passant(),
            [counters, self.promoted.bits(), white, black],
        )
    }

    /// Whether the mover's pieces move, and its king is guarded, exactly as on a [`Board`].
    #[inline(always)]
    pub(in crate::variant) const fn moves_as_in_chess(&self) -> bool {
        match self.variant {
            Variant::Atomic | Variant::Antichess => false,
            Variant::Horde => matches!(self.turn(), Color::Black),
            _ => true,
        }
    }

    /// The captures en passant that the pawns' places allow, legal or not.
    #[inline(always)]
    pub(in crate::variant) fn en_passant_candidates(&self) -> impl Iterator<Item = Move> + use<> {
        let (us, skipped) = (self.turn(), self.board.double_step());
        let to = skipped.unwrap_or(Square::A1);
        let pawns = attacks::pawn(!us, to) & self.pieces(us, PieceKind::Pawn);
        (pawns.when(skipped.is_some()).into_iter())
            .map(move |from| Move::new(MoveTag::EN_PASSANT, from, to))
    }
}

/// The start of standard chess.
impl Default for Position {
    #[inline]
    fn default() -> Self {
        Board::START.into()
    }
}

/// The same position, of [`Variant::Standard`].
impl From<Board> for Position {
    #[inline]
    fn from(board: Board) -> Self {
        Self::with_board(Variant::Standard, board)
    }
}

position_methods! {
    Position,
    /// ```
    /// use skaki::variant::{Position, Variant};
    ///
    /// let mut position = Position::new(Variant::Horde);
    /// let mv = position.legal_moves()[0];
    /// assert_eq!(position.play(mv), Ok(()));
    /// assert!(position.play(mv).is_err());
    /// ```
}
