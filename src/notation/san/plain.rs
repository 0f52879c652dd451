//! The fast path from clean SAN to a move.
//!
//! Pawn and piece moves run through the same instructions, since a branch on the kind would be
//! mispredicted half the time.

use super::{
    CheckMark,
    origins::origins,
    word::{Prefix, Word},
    write::standard_parts,
};
#[cfg(feature = "variant")]
use crate::types::CastlingSide;
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, MoveTag, PieceKind, Square},
};

impl Board {
    pub(super) fn parse_plain_san(&self, text: &[u8]) -> Option<Move> {
        let last = text.len().checked_sub(2).filter(|&last| last <= 4)?;
        // Three pairs of bytes, overlapping as needed, cover two to six bytes without a loop.
        let pair = |at: usize| {
            Some(u64::from(u16::from_le_bytes(*text.get(at..)?.first_chunk()?)) << (8 * at))
        };
        self.resolve_plain_san(pair(0)? | pair(last / 2)? | pair(last)?, text.len())
    }

    /// The move named by the first `len` bytes of the little-endian `word`, if they are everyday SAN
    /// with the right capture mark and fit exactly one legal move. The check mark is not verified.
    ///
    /// `None` decides nothing: a move that names its whole origin, for example, is left to `San::resolve`.
    #[inline(always)]
    pub(crate) fn resolve_plain_san(&self, word: u64, len: usize) -> Option<Move> {
        let word = Word::new(word, len)?;
        self.resolve_normal(word)
            .or_else(|| self.resolve_special(word))
    }

    /// Plays the move that [`resolve_plain_san`](Self::resolve_plain_san) gives. With `is_exact`, the text
    /// must be just what [`san`](Self::san) writes for it: no needless origin, and the right check mark
    /// or none. `us` is the side to move, for a caller who has it as a constant.
    #[inline(always)]
    pub(crate) fn play_plain_san(
        &mut self,
        us: Color,
        word: u64,
        len: usize,
        is_exact: bool,
    ) -> Option<Move> {
        let word = Word::new(word, len)?;
        // Whatever needs a call is left to one at the end, so that nothing has to be saved across it.
        let Some((prefix, candidates, to)) =
            (self.candidates(us, word)).filter(|(prefix, candidates, _)| {
                !(candidates.has_many() | is_exact & prefix.disambiguates)
            })
        else {
            return self.play_rare(word, is_exact);
        };
        let (kind, Some(from)) = (prefix.kind, candidates.first()) else {
            return self.play_rare(word, is_exact);
        };
        if !self.obstacles(us, from, to).is_empty() {
            return None;
        }
        let mv = Move::new(MoveTag::plain(kind), from, to);
        // Resolving has verified the capture mark, and that no origin is missing.
        if is_exact && (word.has_mark() || self.may_give_check(us, kind, from, to)) {
            return self.play_if_marked(mv, word.mark());
        }
        self.play_plain(us, kind, from, to);
        Some(mv)
    }

    /// A move that is not castling, a promotion or en passant.
    #[inline(always)]
    fn resolve_normal(&self, word: Word) -> Option<Move> {
        let (prefix, mut candidates, to) = self.candidates(self.turn(), word)?;
        if candidates.has_many() {
            candidates = self.narrow_down(candidates, to);
        }
        let from = candidates.first()?;
        self.is_free_to_go(from, to)
            .then(|| Move::new(MoveTag::plain(prefix.kind), from, to))
    }

    /// The prefix of such a move, the pieces that could make it on an empty board, and its target.
    #[inline(always)]
    fn candidates(&self, us: Color, word: Word) -> Option<(&'static Prefix, Bitboard, Square)> {
        let (prefix, to) = word.split()?;
        let unfit_targets = self.by_color(us) | self.by_color(!us) ^ prefix.if_capture;
        if unfit_targets.contains(to) {
            return None;
        }
        let pieces = origins(us, prefix.mover, to) & prefix.origins & self.pieces(us, prefix.kind);
        Some((prefix, pieces, to))
    }

    /// The only one of several `candidates` that may be able to go to `to`, or none.
    #[inline(never)]
    fn narrow_down(&self, candidates: Bitboard, to: Square) -> Bitboard {
        let mut left = candidates & (attacks::queen(to, self.occupied()) | attacks::knight(to));
        if left.has_many() {
            left = self.free_to_go(left, to);
        }
        left.when(!left.has_many())
    }

    /// Castling, a promotion or en passant.
    #[inline(never)]
    fn resolve_special(&self, word: Word) -> Option<Move> {
        if let Some(side) = word.castling_side() {
            return self.legal_castling(side);
        }
        self.special_pawn_move(word).filter(|&mv| self.is_legal(mv))
    }

    /// The promotion or capture en passant that `word` would be, legal or not.
    #[inline]
    fn special_pawn_move(&self, word: Word) -> Option<Move> {
        let (word, promotion) = word.without_promotion();
        let (prefix, to) = word.split()?;
        let tag = match promotion {
            _ if prefix.kind != PieceKind::Pawn => return None,
            Some(kind) => MoveTag::promotion(kind),
            None => MoveTag::EN_PASSANT,
        };
        let from = if prefix.if_capture.is_empty() {
            to.bitboard().forward(!self.turn())
        } else {
            attacks::pawn(!self.turn(), to) & prefix.origins
        };
        Some(Move::new(tag, from.first()?, to))
    }

    #[inline(never)]
    fn play_rare(&mut self, word: Word, is_exact: bool) -> Option<Move> {
        let mv = (self.resolve_normal(word)).or_else(|| self.resolve_special(word))?;
        if is_exact {
            if let Some((prefix, _)) = word.split()
                && prefix.disambiguates
                && standard_parts(mv, false, self.rivals(mv)).origins() != prefix.origins
            {
                return None;
            }
            let may_check =
                self.may_give_check(self.turn(), mv.piece_kind(), mv.from(), mv.target());
            if word.has_mark() | !mv.is_plain() | may_check {
                return self.play_if_marked(mv, word.mark());
            }
        }
        self.play_unchecked(mv);
        Some(mv)
    }

    /// Plays the legal move `mv`, if it deserves just this mark.
    #[inline(never)]
    fn play_if_marked(&mut self, mv: Move, mark: Option<CheckMark>) -> Option<Move> {
        let before = *self;
        self.play_unchecked(mv);
        if self.check_mark() != mark {
            *self = before;
            return None;
        }
        Some(mv)
    }
}

/// What a token of everyday SAN could mean, for a variant that judges its legality itself.
#[cfg(feature = "variant")]
pub(crate) enum PlainSan {
    /// The pieces that fit, and that reach the target on an empty board.
    Normal(PieceKind, Bitboard, Square),
    Castling(CastlingSide),
    /// A promotion, or a capture en passant.
    Special(Move),
}

#[cfg(feature = "variant")]
impl PlainSan {
    /// Reads the first `len` bytes of the little-endian `word`. `None` decides nothing.
    #[inline(always)]
    pub(crate) fn read(board: &Board, word: u64, len: usize) -> Option<Self> {
        let word = Word::new(word, len)?;
        match board.candidates(board.turn(), word) {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        San,
        testing::{boards::any_board, seeded},
    };

    /// The move's notation with each origin, capture mark and check mark that it could be given.
    fn spellings(board: &Board, mv: Move) -> Vec<String> {
        let (from, san) = (mv.from(), board.san(mv));
        let mut bodies = vec![san.as_str().trim_end_matches(['+', '#']).to_owned()];
        let letter = mv.piece_kind().to_char().to_string().replace('P', "");
        let promotion = mv.promotion().map(|kind| format!("={}", kind.to_char()));
        for origin in [
            String::new(),
            from.file().to_string(),
            from.rank().to_string(),
        ] {
            for capture in ["", "x"] {
                let body = format!("{letter}{origin}{capture}{}", mv.to());
                bodies.push(body.clone() + promotion.as_deref().unwrap_or("=Q"));
                bodies.push(body);
            }
        }
        let marked = |body: &String| ["", "+", "#"].map(|mark| format!("{body}{mark}"));
        bodies.iter().flat_map(marked).collect()
    }

    fn word(text: &str) -> u64 {
        u64::from_le_bytes(*format!("{text}e4 Nf3+ ").as_bytes().first_chunk().unwrap())
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn agrees_with_the_general_reader_and_the_writer(board in any_board()) {
            // The other side's moves supply texts that are nearly legal.
            let mut passed = board;
            let _ = passed.play_null();
            let texts = [board, passed].map(|board| {
                let moves = board.legal_moves().into_iter().take(60);
                Vec::from_iter(moves.flat_map(|mv| spellings(&board, mv)))
            });
            for text in texts.iter().flatten() {
                let plain = board.resolve_plain_san(word(text), text.len());
                let general = text.parse().ok().and_then(|san: San| san.resolve(&board).ok());
                if let Some(mv) = plain {
                    prop_assert_eq!(plain, general, "{}", text);
                    prop_assert_eq!(text.contains('x'), board.is_capture(mv), "{}", text);
                }
                let mut played = board;
                prop_assert_eq!(played.play_plain_san(board.turn(), word(text), text.len(), false), plain);
                prop_assert_eq!(played, plain.map_or(board, |mv| board.after(mv)), "{}", text);
                let names_two_squares = text.matches(char::is_numeric).count() == 2
                    && text.matches(|c| ('a'..='h').contains(&c)).count() == 2;
                prop_assert_eq!(
                    { board }.play_plain_san(board.turn(), word(text), text.len(), true),
                    general.filter(|&mv| board.san(mv) == text.as_str() && !names_two_squares),
                    "{}", text
                );
            }
        }
    }

    #[test]
    fn a_nul_is_not_padding() {
        for text in ["\0e4", "\0\0e4", "e4\0", "\0Nf3", "", "+", "e4++"] {
            assert_eq!(Board::START.resolve_plain_san(word(text), text.len()), None);
        }
    }
}
