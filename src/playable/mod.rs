//! What chess and its variants have in common, so that notation, games and PGN are written once.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::{
    fmt::{Debug, Display},
    hash::Hash,
    ops::Deref,
    panic::{RefUnwindSafe, UnwindSafe},
};

use crate::{
    Bitboard, Board, CastlingRights, CastlingSide, CastlingTarget, Color, IllegalMove, Move, Piece,
    PieceChanges, PieceKind, San, Setup, Square, Status,
    notation::{Fen, Language, SanError, UciError, UciMove},
};

mod impls;
mod sealed;

pub(crate) use sealed::Sealed;

/// The bounds that all plain data meets.
trait Value: Unpin + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Unpin + UnwindSafe + RefUnwindSafe + 'static> Value for T {}

/// A position that games and PGN can be played on: a [`Board`] or, with the `variant` feature, a
/// `variant::Position`. It prints as FEN, and its default is the standard starting position.
///
/// Use it as a bound, to write one function for both. Its methods are also the types' own, and say more
/// there. The trait is sealed.
///
/// ```
/// use skaki::{Board, Playable, PlayableMove, Square};
///
/// fn moves_to<P: Playable>(position: &P, square: Square) -> Vec<String> {
///     let moves = position.legal_moves().into_iter().filter(|mv| mv.to() == square);
///     moves.map(|mv| position.san(mv).to_string()).collect()
/// }
/// assert_eq!(moves_to(&Board::START, Square::E4), ["e4"]);
/// ```
#[allow(private_bounds)]
pub trait Playable:
    Sealed<<Self as Playable>::Move>
    + Copy
    + Eq
    + Hash
    + Debug
    + Display
    + Default
    + From<Board>
    + Send
    + Sync
    + Value
{
    /// A move.
    type Move: PlayableMove;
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

    /// The squares with a piece on them.
    fn occupied(&self) -> Bitboard;

    /// The squares of one side's pieces.
    fn by_color(&self, color: Color) -> Bitboard;

    /// The squares of both sides' pieces of one kind.
    fn by_kind(&self, kind: PieceKind) -> Bitboard;

    /// The squares of one side's pieces of one kind.
    fn pieces(&self, color: Color, kind: PieceKind) -> Bitboard;

    /// The castling rights that remain.
    fn castling_rights(&self) -> CastlingRights;

    /// The square of the rook with which `color` keeps the right to castle on `side`.
    fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square>;

    /// The square on which a pawn can legally capture en passant now.
    fn en_passant(&self) -> Option<Square>;

    /// The plies since the last capture or pawn move.
    fn halfmove_clock(&self) -> u32;

    /// The number of the move about to be played, from 1.
    fn fullmove_number(&self) -> u32;

    /// The plies played before this position, going by its move number.
    fn ply(&self) -> u32;

    /// The position as an editable setup.
    fn to_setup(&self) -> Setup;

    /// Whether the two count as a repetition.
    fn same_position(&self, other: &Self) -> bool;

    /// A hash that is the same for positions that count as a repetition.
    fn position_hash(&self) -> u64;

    /// The pieces of `by` that attack `square`, whether or not they could capture there.
    fn attackers(&self, square: Square, by: Color) -> Bitboard;

    /// The pieces that give check.
    fn checkers(&self) -> Bitboard;

    /// The pieces of `color` that alone shield their king from a check.
    fn pinned(&self, color: Color) -> Bitboard;

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool;

    /// Whether the position by itself ends the game, and how.
    fn status(&self) -> Status;

    /// Whether the side to move is checkmated.
    fn is_checkmate(&self) -> bool;

    /// Whether the game is drawn because the side to move has no move.
    fn is_stalemate(&self) -> bool;

    /// Whether the game is drawn because neither side can win with what it has.
    fn is_insufficient_material(&self) -> bool;

    /// Whether `color` could win, going by material alone.
    fn has_mating_material(&self, color: Color) -> bool;

    /// All legal moves.
    fn legal_moves(&self) -> Self::MoveList;

    /// The legal captures and promotions.
    fn tactical_moves(&self) -> Self::MoveList;

    /// The legal moves that neither capture nor promote.
    fn quiet_moves(&self) -> Self::MoveList;

    /// Whether any move is legal.
    fn has_legal_move(&self) -> bool;

    /// The number of sequences of `depth` legal moves from here.
    fn perft(&self, depth: u8) -> u64;

    /// The squares to offer for a premove of the piece on `from`.
    fn premove_destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard;

    /// The squares to which the piece on `from` can legally go.
    fn destinations(&self, from: Square, castling: CastlingTarget) -> Bitboard;

    /// The legal move between two squares.
    ///
    /// # Errors
    ///
    /// Says why there is none.
    fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Self::Move, IllegalMove>;

    /// Whether `mv` is legal here, whichever position it came from.
    fn is_legal(&self, mv: Self::Move) -> bool;

    /// Whether the legal move `mv` captures, en passant included.
    fn is_capture(&self, mv: Self::Move) -> bool;

    /// The kind of piece that the legal move `mv` would capture.
    fn captured_by(&self, mv: Self::Move) -> Option<PieceKind>;

    /// Whether the legal move `mv` gives check.
    fn gives_check(&self, mv: Self::Move) -> bool;

    /// Whether this position can never occur again after the legal move `mv`.
    fn is_irreversible(&self, mv: Self::Move) -> bool;

    /// The pieces that the legal move `mv` would take off the board and put on it.
    fn piece_changes(&self, mv: Self::Move) -> PieceChanges;

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and leaves the position as it was.
    fn play(&mut self, mv: Self::Move) -> Result<(), IllegalMove>;

    /// Plays a move that is known to be legal. An illegal one leaves a meaningless position.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// Passes the turn without moving.
    ///
    /// # Errors
    ///
    /// The side to move is in check, or a variant's ending has come.
    fn play_null(&mut self) -> Result<(), IllegalMove>;

    /// The standard notation of the legal move `mv`.
    fn san(&self, mv: Self::Move) -> San;

    /// The legal move `mv` in long algebraic notation, such as `Ng1-f3`.
    fn lan(&self, mv: Self::Move) -> impl Display + use<Self> {
        self.san(mv).with_origin(PlayableMove::from(mv))
    }

    /// `moves`, played one after another from here, as numbered SAN.
    ///
    /// # Errors
    ///
    /// Says why the first illegal move among `moves` is illegal.
    #[cfg(feature = "alloc")]
    fn variation_san(
        &self,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> Result<String, IllegalMove> {
        crate::notation::numbered_line(*self, moves)
    }

    /// The FEN. A [`FenWriter`](crate::notation::FenWriter) has other spellings.
    fn fen(&self) -> Fen;

    /// The legal move that a SAN text names.
    ///
    /// # Errors
    ///
    /// The text is malformed or ambiguous, or the move is illegal.
    fn parse_san(&self, text: &str) -> Result<Self::Move, SanError>;

    /// The legal move that a SAN text names with the piece letters of `language`.
    ///
    /// # Errors
    ///
    /// The text is malformed or ambiguous, or the move is illegal.
    fn parse_san_in(&self, text: &str, language: Language) -> Result<Self::Move, SanError>;

    /// The legal move that a UCI text names.
    ///
    /// # Errors
    ///
    /// The text is malformed, or the move is illegal.
    fn parse_uci(&self, text: &str) -> Result<Self::Move, UciError>;

    /// Plays the move that a SAN text names, and returns it.
    ///
    /// # Errors
    ///
    /// As for [`parse_san`](Self::parse_san). The position stays as it was.
    fn play_san(&mut self, text: &str) -> Result<Self::Move, SanError>;

    /// Plays the move that a UCI text names, and returns it.
    ///
    /// # Errors
    ///
    /// As for [`parse_uci`](Self::parse_uci). The position stays as it was.
    fn play_uci(&mut self, text: &str) -> Result<Self::Move, UciError>;

    /// The board, if and only if the game is standard chess or Chess960.
    fn as_standard(&self) -> Option<&Board>;
}

/// The move of a [`Playable`] position: a [`Move`] or, with the `variant` feature, a `variant::Move`.
/// It prints in UCI form. The trait is sealed.
#[allow(private_bounds)]
pub trait PlayableMove:
    SealedMove + Copy + Ord + Hash + Debug + Display + From<Move> + Send + Sync + Value
{
    /// The square that the piece leaves; in castling, the king's. A drop has none.
    fn from(self) -> Option<Square>;

    /// The square where the piece lands; in castling, the king's.
    fn to(self) -> Square;

    /// The kind of piece that moves or is dropped: a pawn in a promotion, the king in castling.
    fn piece_kind(self) -> PieceKind;

    /// What the pawn becomes, if this is a promotion.
    fn promotion(self) -> Option<PieceKind>;

    /// Whether this is a capture en passant.
    fn is_en_passant(self) -> bool;

    /// Whether this is castling.
    fn is_castling(self) -> bool;

    /// Which way the king castles, if it does.
    fn castling_side(self) -> Option<CastlingSide>;

    /// The square that the rook leaves, if this is castling.
    fn castling_rook(self) -> Option<Square>;

    /// The move in UCI form.
    fn to_uci(self) -> UciMove;

    /// The same move as standard chess has it; `None` for a drop or a promotion to king.
    fn to_standard(self) -> Option<Move>;
}

/// Keeps [`PlayableMove`] to this crate's types.
trait SealedMove {}
