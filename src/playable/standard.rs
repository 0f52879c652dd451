use alloc::string::String;

use super::{
    contract::{End, Playable, Sealed},
    forward::forward_to_own_methods,
};
use crate::{
    Bitboard, Board, Color, IllegalMove, Move, MoveList, Piece, PieceKind, San, Setup, Square,
    notation::{
        FenError, FenReader, FenRepairs, FenWriter, Language, SanError, SanRepairs, UciError,
    },
};

impl Sealed for Board {}

impl Playable for Board {
    type Move = Move;
    type MoveList = MoveList;

    forward_to_own_methods!();

    #[inline(always)]
    fn as_standard(&self) -> Option<&Board> {
        Some(self)
    }

    #[inline]
    fn reversible_plies(&self) -> u32 {
        // A clock that has stopped counting no longer tells.
        let clock = self.halfmove_clock();
        if clock < u16::MAX.into() {
            clock
        } else {
            u32::MAX
        }
    }

    #[inline(always)]
    fn has_move_limit(&self) -> bool {
        true
    }

    #[inline]
    fn end(&self) -> Option<End> {
        if self.has_legal_move() {
            None
        } else if self.is_check() {
            Some(End::Checkmate)
        } else {
            Some(End::Stalemate)
        }
    }

    #[inline]
    fn without_double_step(self) -> Self {
        Self::without_double_step(self)
    }

    #[inline(always)]
    fn standard_move(mv: Move) -> Option<Move> {
        Some(mv)
    }

    #[inline(always)]
    fn resolve_exact_san(&self, word: u64, len: usize) -> Option<Move> {
        self.resolve_exact_san(word, len)
    }

    #[inline]
    fn resolve_san(&self, san: San) -> Result<Move, SanError> {
        san.resolve(self)
    }

    #[inline]
    fn san_mismatches(&self, san: San, mv: Move) -> SanRepairs {
        san.mismatches(self, mv)
    }

    #[cfg(feature = "variant")]
    fn variant_move(mv: Move) -> crate::variant::Move {
        mv.into()
    }

    #[inline]
    fn variant_start(_: &str) -> Option<Self> {
        None
    }

    #[inline]
    fn variant_tag(&self) -> Option<&'static str> {
        None
    }

    #[inline]
    fn read_fen(&self, reader: FenReader, text: &str) -> Result<(Self, FenRepairs), FenError> {
        reader.read(text)
    }

    #[inline]
    fn write_fen(&self, writer: FenWriter) -> String {
        writer.write(self).as_str().into()
    }
}
