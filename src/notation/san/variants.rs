//! What the variants need of SAN: drops, and plain notation whose legality they judge themselves.

use super::{
    San, SanError, SanRepairs, parse::Parser, value::Body, word::Word, write::standard_parts,
};
use crate::{
    board::Board,
    notation::Language,
    types::{Bitboard, CastlingSide, Move, PieceKind, Square},
};

/// What a token of everyday SAN could mean. Nothing is known of its legality.
pub(crate) enum PlainSan {
    /// The pieces that fit, and that reach the target on an empty board.
    Normal(PieceKind, Bitboard, Square),
    Castling(CastlingSide),
    /// A promotion, or a capture en passant.
    Special(Move),
}

impl PlainSan {
    /// Reads the first `len` bytes of the little-endian `word`. `None` decides nothing.
    #[inline(always)]
    pub(crate) fn read(board: &Board, word: u64, len: usize) -> Option<Self> {
        let word = Word::new(word, len)?;
        match board.candidates(word) {
            Some((prefix, candidates, to)) => Some(Self::Normal(prefix.kind, candidates, to)),
            None => (word.castling_side().map(Self::Castling))
                .or_else(|| board.special_pawn_move(word).map(Self::Special)),
        }
    }

    /// Likewise for a drop: `N@f3`, `P@e4` or `@e4`, with any check mark.
    #[inline(always)]
    pub(crate) fn read_drop(word: u64, len: usize) -> Option<(PieceKind, Square)> {
        let (word, len) = if word as u8 == b'@' {
            (word << 8 | u64::from(b'P'), len + 1)
        } else {
            (word, len)
        };
        let [
            letter @ b'A'..=b'Z',
            b'@',
            file @ b'a'..=b'h',
            rank,
            last,
            ..,
        ] = word.to_le_bytes()
        else {
            return None;
        };
        let drop = (
            PieceKind::from_char(letter.into())?,
            Square::from_ascii(file, rank)?,
        );
        (len == 4 || len == 5 && matches!(last, b'+' | b'#')).then_some(drop)
    }
}

impl San {
    /// Whether this is a drop of crazyhouse, such as `N@f3`. Only the variants' readers give one.
    #[inline]
    #[must_use]
    pub fn is_drop(&self) -> bool {
        self.as_str().as_bytes().get(1) == Some(&b'@')
    }

    /// With the letter even for a pawn, as Lichess writes it.
    pub(crate) fn of_drop(kind: PieceKind, to: Square) -> Self {
        let [file, rank] = to.to_ascii();
        Self::spelt(u32::from_le_bytes([kind.to_char() as u8, b'@', file, rank]).into())
    }

    /// With no check mark. `rivals` are the other pieces of its kind that could make the move.
    pub(crate) fn of_move(mv: Move, captures: bool, rivals: Bitboard) -> Self {
        let normal = || Body::Normal(standard_parts(mv, captures, rivals));
        Self::new(mv.castling_side().map_or_else(normal, Body::Castling), None)
    }

    /// [`parse_in`](Self::parse_in), with drops. A pawn's letter may be left out.
    pub(crate) fn parse_with_drops(
        text: &str,
        language: Language,
    ) -> Result<(Self, SanRepairs), SanError> {
        let mut parser = Parser::new(text, &language);
        let kind = parser.piece();
        if kind.is_none() {
            parser.skip(|c| c == 'P');
        }
        if !parser.skip(|c| c == '@') {
            return Self::parse_in(text, language);
        }
        let san = Self::of_drop(kind.unwrap_or(PieceKind::Pawn), parser.square()?);
        let mark = parser.marks()?;
        Ok((
            mark.map_or(san, |mark| san.with_check_mark(mark)),
            parser.repairs,
        ))
    }
}
