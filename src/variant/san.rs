//! SAN, with drops and promotions to king.

use super::{Move, Position, Variant, atomic};
use crate::{
    attacks,
    board::{Board, IllegalMove},
    notation::{CheckMark, Language, MoveFinder, PlainSan, San, SanError},
    types::{self, Bitboard, CastlingSide, MoveTag, Piece, PieceKind, Square},
};

impl Position {
    /// The standard notation of the legal move `mv`. For an illegal move it means nothing.
    ///
    /// As on Lichess, a pawn's drop is `P@e4`, and `#` marks every move that makes a winner, even
    /// one that gives no check or loses.
    #[must_use]
    pub fn san(&self, mv: Move) -> San {
        if let (Some(board), Some(mv)) = (self.as_standard(), mv.to_standard()) {
            return board.san(mv);
        }
        let san = match mv.from() {
            None => San::of_drop(mv.piece_kind(), mv.to()),
            Some(from) => {
                let rivals = self.origins_within(mv.piece_kind(), mv.to(), !from.bitboard());
                San::of_move(mv.0, self.is_capture(mv), rivals)
            }
        };
        let after = self.after(mv);
        let winner = after.ending().and_then(|(_, result)| result.winner());
        if winner.is_some() || after.is_checkmate() {
            san.with_check_mark(CheckMark::Mate)
        } else if after.is_check() {
            san.with_check_mark(CheckMark::Check)
        } else {
            san
        }
    }

    /// The legal move that a SAN text names here. It is as forgiving as [`Board::parse_san`], and reads
    /// a pawn's drop as `P@e4` or `@e4`.
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which ones do if there are several.
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        let word = text
            .bytes()
            .take(8)
            .rev()
            .fold(0, |word, byte| word << 8 | u64::from(byte));
        match self.resolve_plain_san(word, text.len()) {
            Some(mv) => Ok(mv),
            None => self.parse_san_in(text, Language::ENGLISH),
        }
    }

    /// Plays the move that a SAN text names, and returns it.
    ///
    /// # Errors
    ///
    /// As [`parse_san`](Self::parse_san). The position is left as it was.
    #[doc(alias = "push_san")]
    pub fn play_san(&mut self, text: &str) -> Result<Move, SanError> {
        self.parse_san(text).inspect(|&mv| self.play_unchecked(mv))
    }

    /// As [`parse_san`](Self::parse_san), for a move written with the letters of `language`.
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which ones do if there are several.
    pub fn parse_san_in(&self, text: &str, language: Language) -> Result<Move, SanError> {
        let (san, repairs) = San::parse_with_drops(text, language)?;
        let mv = self.resolve_san(san)?;
        san.check_small_letter(self, text, language, repairs)
            .map(|()| mv)
    }

    /// The one legal move that `san` names, as [`San::resolve`] finds it on a board.
    ///
    /// # Errors
    ///
    /// Says why no legal move fits, or lists the moves if several do.
    pub fn resolve_san(&self, san: San) -> Result<Move, SanError> {
        self.require_no_ending()?;
        match (san.piece_kind(), san.target()) {
            (Some(kind), Some(to)) if san.is_drop() => Ok(self.find_drop(kind, to)?),
            _ => san.resolve_by(self).map(Move),
        }
    }

    /// The fast path for a word of everyday SAN, as `Board` has it. `None` decides nothing.
    #[inline(always)]
    pub(crate) fn resolve_plain_san(&self, word: u64, len: usize) -> Option<Move> {
        if self.variant == Variant::Crazyhouse
            && let Some((kind, to)) = PlainSan::read_drop(word, len)
        {
            return self
                .drop_destinations(kind)
                .contains(to)
                .then(|| Move::drop(kind, to));
        }
        if self.moves_as_in_chess() {
            let mv = self.board.resolve_plain_san(word, len)?;
            self.allows(mv).then_some(Move(mv))
        } else {
            self.resolve_plain_by_own_rules(word, len)
        }
    }

    fn resolve_plain_by_own_rules(&self, word: u64, len: usize) -> Option<Move> {
        if self.has_reached_goal() {
            return None;
        }
        let (kind, candidates, to) = match PlainSan::read(&self.board, word, len)? {
            PlainSan::Normal(kind, candidates, to) => (kind, candidates, to),
            PlainSan::Castling(side) => return self.find_castling(side).ok(),
            PlainSan::Special(mv) => return self.is_legal(Move(mv)).then_some(Move(mv)),
        };
        let has_way = |&from: &Square| !attacks::between(from, to).intersects(self.occupied());
        let from = candidates
            .into_iter()
            .filter(has_way)
            .collect::<Bitboard>()
            .single()?;
        let mv = Move::new(MoveTag::plain(kind), from, to);
        match self.variant {
            Variant::Atomic => atomic::is_safe(&self.board, mv.0),
            Variant::Antichess => self.is_capture(mv) || !self.must_capture(),
            _ => true,
        }
        .then_some(mv)
    }

    /// The mover's pieces of `kind`, `within` a set, that can legally go to `to`. None for pawns.
    fn origins_within(&self, kind: PieceKind, to: Square, within: Bitboard) -> Bitboard {
        let pieces = self.pieces(self.turn(), kind) & within & attacks::unobstructed(kind, to);
        let can_go = |&from: &Square| self.is_legal(Move::new(MoveTag::plain(kind), from, to));
        pieces.into_iter().filter(can_go).collect()
    }
}

impl MoveFinder for Position {
    fn board(&self) -> &Board {
        &self.board
    }

    fn find_castling(&self, side: CastlingSide) -> Result<types::Move, IllegalMove> {
        self.find_castling(side).map(|mv| mv.0)
    }

    fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<types::Move, IllegalMove> {
        self.find_move(from, to, promotion).map(|mv| mv.0)
    }

    fn find_ordinary_move(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<types::Move, IllegalMove> {
        self.find_ordinary_move(piece, from, to, promotion)
            .map(|mv| mv.0)
    }

    fn legal_origins(&self, kind: PieceKind, to: Square) -> Bitboard {
        self.origins_within(kind, to, Bitboard::FULL)
    }
}
