use alloc::string::String;

use super::{
    contract::{End, Playable, Sealed},
    forward::forward_to_own_methods,
};
use crate::{
    Bitboard, Board, Color, IllegalMove, Piece, PieceKind, San, Setup, Square,
    notation::{
        FenError, FenReader, FenRepairs, FenWriter, Language, SanError, SanRepairs, UciError,
    },
    variant::{Move, MoveList, Position, Variant},
};

impl Sealed for Position {}

impl Playable for Position {
    type Move = Move;
    type MoveList = MoveList;

    forward_to_own_methods!();

    #[inline]
    fn as_standard(&self) -> Option<&Board> {
        self.as_standard()
    }

    #[inline]
    fn reversible_plies(&self) -> u32 {
        // A drop can undo a capture, and so can undo a pawn's move too.
        match (self.variant(), self.halfmove_clock()) {
            (Variant::Crazyhouse, _) | (_, 0xffff) => u32::MAX,
            (_, clock) => clock,
        }
    }

    #[inline]
    fn has_move_limit(&self) -> bool {
        self.variant() != Variant::Crazyhouse
    }

    #[inline]
    fn end(&self) -> Option<End> {
        if self.has_legal_move() {
            None
        } else if self.is_checkmate() {
            Some(End::Checkmate)
        } else if let Some((ending, result)) = self.ending_with_result() {
            Some(End::Variant(ending, result))
        } else {
            Some(End::Stalemate)
        }
    }

    #[inline]
    fn without_double_step(self) -> Self {
        self.without_double_step()
    }

    #[inline]
    fn standard_move(mv: Move) -> Option<crate::Move> {
        mv.to_standard()
    }

    #[inline]
    fn resolve_exact_san(&self, word: u64, len: usize) -> Option<Move> {
        if let Some(board) = self.as_standard() {
            return board.resolve_exact_san(word, len).map(Into::into);
        }
        let is_exact = |&mv: &Move| self.san(mv).as_str().as_bytes() == &word.to_le_bytes()[..len];
        self.resolve_plain_san(word, len).filter(is_exact)
    }

    #[inline]
    fn read_san(text: &str, language: Language) -> Result<(San, SanRepairs), SanError> {
        San::parse_with_drops(text, language)
    }

    #[inline]
    fn resolve_san(&self, san: San) -> Result<Move, SanError> {
        self.resolve_san(san)
    }

    fn san_mismatches(&self, san: San, mv: Move) -> SanRepairs {
        san.differences(self.san(mv))
    }

    fn as_variant(&self) -> Option<&Self> {
        Some(self)
    }

    fn variant_move(mv: Move) -> Move {
        mv
    }

    fn variant_start(tag: &str) -> Option<Self> {
        let variant = tag.parse().ok()?;
        (variant != Variant::Standard).then(|| Self::new(variant))
    }

    fn variant_tag(&self) -> Option<&'static str> {
        (self.variant() != Variant::Standard).then(|| self.variant().pgn_name())
    }

    fn read_fen(&self, reader: FenReader, text: &str) -> Result<(Self, FenRepairs), FenError> {
        Self::read_fen(self.variant(), reader, text)
    }

    fn write_fen(&self, writer: FenWriter) -> String {
        self.write_fen(writer).as_str().into()
    }
}
