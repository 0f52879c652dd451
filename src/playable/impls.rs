//! The traits for standard chess and for the variants.

use super::*;
use crate::notation::{FenError, FenReader, FenRepairs};

/// Writes those methods of a trait that are the type's own methods of the same name.
macro_rules! forward {
    (Playable) => {
        forward! {
            fn turn([&] self) -> Color;
            fn piece_at([&] self, square: Square) -> Option<Piece>;
            fn occupied([&] self) -> Bitboard;
            fn by_color([&] self, color: Color) -> Bitboard;
            fn by_kind([&] self, kind: PieceKind) -> Bitboard;
            fn pieces([&] self, color: Color, kind: PieceKind) -> Bitboard;
            fn castling_rights([&] self) -> CastlingRights;
            fn castling_rook([&] self, color: Color, side: CastlingSide) -> Option<Square>;
            fn en_passant([&] self) -> Option<Square>;
            fn halfmove_clock([&] self) -> u32;
            fn fullmove_number([&] self) -> u32;
            fn ply([&] self) -> u32;
            fn to_setup([&] self) -> Setup;
            fn same_position([&] self, other: &Self) -> bool;
            fn position_hash([&] self) -> u64;
            fn attackers([&] self, square: Square, by: Color) -> Bitboard;
            fn checkers([&] self) -> Bitboard;
            fn pinned([&] self, color: Color) -> Bitboard;
            fn is_check([&] self) -> bool;
            fn status([&] self) -> Status;
            fn is_checkmate([&] self) -> bool;
            fn is_stalemate([&] self) -> bool;
            fn is_insufficient_material([&] self) -> bool;
            fn has_mating_material([&] self, color: Color) -> bool;
            fn legal_moves([&] self) -> Self::MoveList;
            fn tactical_moves([&] self) -> Self::MoveList;
            fn quiet_moves([&] self) -> Self::MoveList;
            fn has_legal_move([&] self) -> bool;
            fn perft([&] self, depth: u8) -> u64;
            fn premove_destinations([&] self, from: Square, castling: CastlingTarget) -> Bitboard;
            fn destinations([&] self, from: Square, castling: CastlingTarget) -> Bitboard;
            fn find_move([&] self, from: Square, to: Square, promotion: Option<PieceKind>) -> Result<Self::Move, IllegalMove>;
            fn is_legal([&] self, mv: Self::Move) -> bool;
            fn is_capture([&] self, mv: Self::Move) -> bool;
            fn captured_by([&] self, mv: Self::Move) -> Option<PieceKind>;
            fn gives_check([&] self, mv: Self::Move) -> bool;
            fn is_irreversible([&] self, mv: Self::Move) -> bool;
            fn piece_changes([&] self, mv: Self::Move) -> PieceChanges;
            fn play([&mut] self, mv: Self::Move) -> Result<(), IllegalMove>;
            fn play_unchecked([&mut] self, mv: Self::Move);
            fn play_null([&mut] self) -> Result<(), IllegalMove>;
            fn fen([&] self) -> Fen;
            fn san([&] self, mv: Self::Move) -> San;
            fn parse_san([&] self, text: &str) -> Result<Self::Move, SanError>;
            fn parse_san_in([&] self, text: &str, language: Language) -> Result<Self::Move, SanError>;
            fn parse_uci([&] self, text: &str) -> Result<Self::Move, UciError>;
            fn play_san([&mut] self, text: &str) -> Result<Self::Move, SanError>;
            fn play_uci([&mut] self, text: &str) -> Result<Self::Move, UciError>;
        }
    };
    (PlayableMove) => {
        forward! {
            fn to_uci([] self) -> UciMove;
            fn to([] self) -> Square;
            fn piece_kind([] self) -> PieceKind;
            fn promotion([] self) -> Option<PieceKind>;
            fn is_en_passant([] self) -> bool;
            fn is_castling([] self) -> bool;
            fn castling_side([] self) -> Option<CastlingSide>;
            fn castling_rook([] self) -> Option<Square>;
        }
    };
    (Sealed) => {
        forward! {
            fn status_without_moves([&] self) -> Option<Status>;
            fn find_castling([&] self, side: CastlingSide) -> Result<Move, IllegalMove>;
            fn find_ordinary_move([&] self, piece: Piece, from: Square, to: Square, promotion: Option<PieceKind>) -> Result<Move, IllegalMove>;
            fn play_plain_san([&mut] self, turn: Color, word: u64, len: usize, is_exact: bool) -> Option<Move>;
        }
    };
    ($(fn $name:ident([$($by:tt)*] $this:ident $(, $arg:ident: $ty:ty)*) $(-> $result:ty)?;)*) => {$(
        #[inline(always)]
        fn $name($($by)* $this $(, $arg: $ty)*) $(-> $result)? {
            Self::$name($this $(, $arg)*)
        }
    )*};
}

mod standard {
    use super::*;
    use crate::MoveList;

    impl Playable for Board {
        type Move = Move;
        type MoveList = MoveList;

        forward!(Playable);

        #[inline(always)]
        fn as_standard(&self) -> Option<&Board> {
            Some(self)
        }
    }

    impl SealedMove for Move {}

    impl PlayableMove for Move {
        forward!(PlayableMove);

        #[inline(always)]
        fn from(self) -> Option<Square> {
            Some(self.from())
        }

        #[inline(always)]
        fn to_standard(self) -> Option<crate::Move> {
            Some(self)
        }
    }

    impl Sealed<Move> for Board {
        forward!(Sealed);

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

        #[inline]
        fn is_plain_material_draw(&self) -> bool {
            self.is_insufficient_material()
        }

        #[inline(always)]
        fn has_move_limit(&self) -> bool {
            true
        }

        #[inline]
        fn without_double_step(self) -> Self {
            Self::without_double_step(self)
        }

        #[inline(always)]
        fn require_no_ending(&self) -> Result<(), IllegalMove> {
            Ok(())
        }

        fn find_drop(&self, _: PieceKind, _: Square) -> Result<Move, IllegalMove> {
            Err(IllegalMove::DropNotInRules)
        }

        #[inline]
        fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard {
            self.legal_origins(kind, to)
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
    }
}

#[cfg(feature = "variant")]
mod variants {
    use super::*;
    use crate::variant::{Move, MoveList, Position, Variant};

    impl Playable for Position {
        type Move = Move;
        type MoveList = MoveList;

        forward!(Playable);

        #[inline(always)]
        fn as_standard(&self) -> Option<&Board> {
            self.as_standard()
        }
    }

    impl SealedMove for Move {}

    impl PlayableMove for Move {
        forward!(PlayableMove);

        #[inline(always)]
        fn from(self) -> Option<Square> {
            self.from()
        }

        #[inline(always)]
        fn to_standard(self) -> Option<crate::Move> {
            self.to_standard()
        }
    }

    impl Sealed<Move> for Position {
        forward!(Sealed);

        #[inline]
        fn reversible_plies(&self) -> u32 {
            // A drop can undo a capture, and so can undo a pawn's move too.
            match (self.variant(), self.halfmove_clock()) {
                (Variant::Crazyhouse, _) | (_, 0xffff) => u32::MAX,
                (_, clock) => clock,
            }
        }

        #[inline]
        fn is_plain_material_draw(&self) -> bool {
            self.is_plain_material_draw()
        }

        #[inline]
        fn has_move_limit(&self) -> bool {
            self.has_move_limit()
        }

        #[inline]
        fn without_double_step(self) -> Self {
            self.without_double_step()
        }

        #[inline]
        fn require_no_ending(&self) -> Result<(), IllegalMove> {
            self.require_no_ending()
        }

        #[inline]
        fn find_drop(&self, kind: PieceKind, to: Square) -> Result<Move, IllegalMove> {
            self.find_drop(kind, to)
        }

        fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard {
            self.origins_within(kind, to, Bitboard::FULL)
        }

        fn as_variant(&self) -> Option<&Self> {
            Some(self)
        }

        fn variant_start(tag: &str) -> Option<Self> {
            let variant = tag.parse().ok()?;
            (variant != Variant::Standard).then(|| Self::new(variant))
        }

        fn variant_tag(&self) -> Option<&'static str> {
            (self.variant() != Variant::Standard).then(|| self.variant().pgn_name())
        }

        fn read_fen(&self, reader: FenReader, text: &str) -> Result<(Self, FenRepairs), FenError> {
            reader.read_variant(self.variant(), text)
        }
    }
}
