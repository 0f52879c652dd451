use crate::{
    Bitboard, CastlingSide, IllegalMove, Piece, PieceKind, Square, Status,
    notation::{FenError, FenReader, FenRepairs},
};

/// The crate's own half of [`Playable`](super::Playable), whose moves are `M`s. Users can neither name it
/// nor call its methods. A method with no comment is `Board`'s of that name.
///
/// ```compile_fail,E0624
/// fn peek(position: &impl skaki::Playable) -> bool {
///     position.has_move_limit()
/// }
/// ```
#[cfg_attr(not(all(feature = "game", feature = "pgn")), allow(dead_code))]
pub(crate) trait Sealed<M>: Sized {
    /// No position further back than this many plies can be the same as this one.
    fn reversible_plies(&self) -> u32;

    /// Whether the fifty-move and 75-move rules exist.
    fn has_move_limit(&self) -> bool;

    /// `is_insufficient_material`, without the horde's fortresses that only Lichess's rules draw.
    fn is_plain_material_draw(&self) -> bool;

    /// The status, if there is no legal move.
    fn status_without_moves(&self) -> Option<Status>;

    #[must_use]
    fn without_double_step(self) -> Self;

    /// Refuses any move once a variant's own ending has come.
    fn require_no_ending(&self) -> Result<(), IllegalMove>;

    fn find_drop(&self, kind: PieceKind, to: Square) -> Result<M, IllegalMove>;

    fn find_castling(&self, side: CastlingSide) -> Result<M, IllegalMove>;

    fn find_ordinary_move(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<M, IllegalMove>;

    fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard;

    fn play_plain_san(
        &mut self,
        turn: crate::Color,
        word: u64,
        len: usize,
        is_exact: bool,
    ) -> Option<M>;

    /// The position itself, if it is of this type.
    #[cfg(feature = "variant")]
    fn as_variant(&self) -> Option<&crate::variant::Position> {
        None
    }

    /// The start of the variant that a `Variant` tag names, if this type plays it. `None` for the names of standard chess.
    fn variant_start(tag: &str) -> Option<Self>;

    /// Lichess's `Variant` tag. `None` for standard chess and Chess960.
    fn variant_tag(&self) -> Option<&'static str>;

    /// Reads a position of the same variant as this one.
    fn read_fen(&self, reader: FenReader, text: &str) -> Result<(Self, FenRepairs), FenError>;
}
