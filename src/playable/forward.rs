/// Inside `impl Playable`, writes the methods that are the type's own methods of the same name.
macro_rules! forward_to_own_methods {
    () => {
        forward_to_own_methods! {
            fn turn([&] self) -> Color;
            fn piece_at([&] self, square: Square) -> Option<Piece>;
            fn is_check([&] self) -> bool;
            fn legal_moves([&] self) -> Self::MoveList;
            fn play([&mut] self, mv: Self::Move) -> Result<(), IllegalMove>;
            fn san([&] self, mv: Self::Move) -> San;
            fn parse_san([&] self, text: &str) -> Result<Self::Move, SanError>;
            fn parse_uci([&] self, text: &str) -> Result<Self::Move, UciError>;
            fn position_hash([&] self) -> u64;
            fn occupied([&] self) -> Bitboard;
            fn halfmove_clock([&] self) -> u32;
            fn fullmove_number([&] self) -> u32;
            fn to_setup([&] self) -> Setup;
            fn same_position([&] self, other: &Self) -> bool;
            fn has_legal_move([&] self) -> bool;
            fn is_checkmate([&] self) -> bool;
            fn is_insufficient_material([&] self) -> bool;
            fn has_mating_material([&] self, color: Color) -> bool;
            fn play_unchecked([&mut] self, mv: Self::Move) -> ();
            fn play_null([&mut] self) -> Result<(), IllegalMove>;
            fn captured_by([&] self, mv: Self::Move) -> Option<PieceKind>;
            fn find_move([&] self, from: Square, to: Square, promotion: Option<PieceKind>) -> Result<Self::Move, IllegalMove>;
            fn parse_san_in([&] self, text: &str, language: Language) -> Result<Self::Move, SanError>;
            fn resolve_plain_san([&] self, word: u64, len: usize) -> Option<Self::Move>;
        }
    };
    ($(fn $name:ident([$($by:tt)*] $this:ident $(, $arg:ident: $ty:ty)*) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name($($by)* $this $(, $arg: $ty)*) -> $result {
            Self::$name($this $(, $arg)*)
        }
    )*};
}

pub(super) use forward_to_own_methods;
