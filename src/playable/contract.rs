use alloc::string::String;
use core::{
    fmt::{Debug, Display},
    hash::Hash,
    ops::Deref,
    panic::{RefUnwindSafe, UnwindSafe},
};

use crate::{
    Bitboard, Board, Color, IllegalMove, Move, Piece, PieceKind, San, Setup, Square,
    notation::{
        FenError, FenReader, FenRepairs, FenWriter, Language, SanError, SanRepairs, UciError,
    },
};

/// Keeps [`Playable`] to this crate's types.
pub trait Sealed {}

/// The bounds that positions and moves share.
pub trait Value:
    Copy + Eq + Hash + Debug + Display + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
{
}

impl<T> Value for T
where
    T: Copy + Eq + Hash + Debug + Display + Send + Sync + Unpin,
    T: UnwindSafe + RefUnwindSafe + 'static,
{
}

/// Why a position has no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The side to move has lost.
    Checkmate,
    /// A draw.
    Stalemate,
    /// A variant's own ending, with its result.
    #[cfg(feature = "variant")]
    Variant(crate::variant::Ending, crate::GameResult),
}

/// A position that games and PGN can be played on: a [`Board`] or, with the `variant` feature, a
/// `variant::Position`. It prints as FEN, and its default is the standard starting position.
///
/// The trait is sealed. Use it as a bound, to write one function for both; most methods are also the
/// types' own, and say more there.
///
/// ```
/// use skaki::{Board, Playable};
///
/// fn sans<P: Playable>(position: &P) -> Vec<String> {
///     position.legal_moves().iter().map(|&mv| position.san(mv).to_string()).collect()
/// }
/// assert!(sans(&Board::START).contains(&"Nf3".into()));
/// ```
pub trait Playable: Sealed + Value + Default + From<Board> {
    /// A move. It prints in UCI form.
    type Move: Value + From<Move>;
    /// A list of moves on the stack, which is empty by default.
    type MoveList: Clone
        + Debug
        + Default
        + Deref<Target = [Self::Move]>
        + IntoIterator<Item = Self::Move>;

    /// The side to move.
    fn turn(&self) -> Color;

    /// The piece on `square`, if any.
    fn piece_at(&self, square: Square) -> Option<Piece>;

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool;

    /// All legal moves.
    fn legal_moves(&self) -> Self::MoveList;

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and leaves the position as it was.
    fn play(&mut self, mv: Self::Move) -> Result<(), IllegalMove>;

    /// The standard notation of the legal move `mv`.
    fn san(&self, mv: Self::Move) -> San;

    /// The legal move that a SAN text names.
    ///
    /// # Errors
    ///
    /// The text is malformed or ambiguous, or the move is illegal.
    fn parse_san(&self, text: &str) -> Result<Self::Move, SanError>;

    /// The legal move that a UCI text names.
    ///
    /// # Errors
    ///
    /// The text is malformed, or the move is illegal.
    fn parse_uci(&self, text: &str) -> Result<Self::Move, UciError>;

    /// A hash that is the same for positions that count as a repetition.
    fn position_hash(&self) -> u64;

    /// The board, if and only if the game is standard chess or Chess960.
    fn as_standard(&self) -> Option<&Board>;

    /// The FEN, with the castling letters and the en passant square as `writer` spells them.
    fn write_fen(&self, writer: FenWriter) -> String;

    // The rest is the crate's own, and no part of the API. A method with no comment is `Board`'s of that name.

    #[doc(hidden)]
    fn occupied(&self) -> Bitboard;

    #[doc(hidden)]
    fn halfmove_clock(&self) -> u32;

    #[doc(hidden)]
    fn fullmove_number(&self) -> u32;

    #[doc(hidden)]
    fn to_setup(&self) -> Setup;

    #[doc(hidden)]
    fn same_position(&self, other: &Self) -> bool;

    /// No position further back than this many plies can be the same as this one.
    #[doc(hidden)]
    fn reversible_plies(&self) -> u32;

    /// Whether the fifty-move and 75-move rules exist.
    #[doc(hidden)]
    fn has_move_limit(&self) -> bool;

    #[doc(hidden)]
    fn has_legal_move(&self) -> bool;

    /// `Some` exactly when there is no legal move.
    #[doc(hidden)]
    fn end(&self) -> Option<End>;

    #[doc(hidden)]
    fn is_checkmate(&self) -> bool;

    /// Whether the position is drawn at once although it has moves.
    #[doc(hidden)]
    fn is_insufficient_material(&self) -> bool;

    /// Whether `color` wins if the opponent's flag falls, by material alone.
    #[doc(hidden)]
    fn has_mating_material(&self, color: Color) -> bool;

    #[doc(hidden)]
    fn play_unchecked(&mut self, mv: Self::Move);

    #[doc(hidden)]
    fn play_null(&mut self) -> Result<(), IllegalMove>;

    #[doc(hidden)]
    #[must_use]
    fn without_double_step(self) -> Self;

    #[doc(hidden)]
    fn captured_by(&self, mv: Self::Move) -> Option<PieceKind>;

    /// `None` for a drop or a promotion to king.
    #[doc(hidden)]
    fn standard_move(mv: Self::Move) -> Option<Move>;

    #[doc(hidden)]
    #[inline]
    fn is_en_passant(mv: Self::Move) -> bool {
        Self::standard_move(mv).is_some_and(Move::is_en_passant)
    }

    #[doc(hidden)]
    fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Self::Move, IllegalMove>;

    #[doc(hidden)]
    fn parse_san_in(&self, text: &str, language: Language) -> Result<Self::Move, SanError>;

    #[doc(hidden)]
    fn resolve_plain_san(&self, word: u64, len: usize) -> Option<Self::Move>;

    #[doc(hidden)]
    fn resolve_exact_san(&self, word: u64, len: usize) -> Option<Self::Move>;

    /// [`San::parse_in`], which for a type that has drops reads those too.
    #[doc(hidden)]
    #[inline]
    fn read_san(text: &str, language: Language) -> Result<(San, SanRepairs), SanError> {
        San::parse_in(text, language)
    }

    /// [`San::resolve`].
    #[doc(hidden)]
    fn resolve_san(&self, san: San) -> Result<Self::Move, SanError>;

    /// [`San::mismatches`].
    #[doc(hidden)]
    fn san_mismatches(&self, san: San, mv: Self::Move) -> SanRepairs;

    /// The position itself, if it is of this type.
    #[cfg(feature = "variant")]
    #[doc(hidden)]
    fn as_variant(&self) -> Option<&crate::variant::Position> {
        None
    }

    /// The move as the wider type has it.
    #[cfg(feature = "variant")]
    #[doc(hidden)]
    fn variant_move(mv: Self::Move) -> crate::variant::Move;

    /// The start of the variant that a `Variant` tag names, if this type plays it. `None` for the names of standard chess.
    #[doc(hidden)]
    fn variant_start(tag: &str) -> Option<Self>;

    /// Lichess's `Variant` tag. `None` for standard chess and Chess960.
    #[doc(hidden)]
    fn variant_tag(&self) -> Option<&'static str>;

    /// Reads a position of the same variant as this one.
    #[doc(hidden)]
    fn read_fen(&self, reader: FenReader, text: &str) -> Result<(Self, FenRepairs), FenError>;
}
