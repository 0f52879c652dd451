//! A position's FEN, SAN and UCI.

use core::fmt;

use super::{Move, Position, Variant, rules::atomic};
use crate::{
    attacks,
    notation::{
        CheckMark, Fen, FenError, FenReader, FenRepairs, FenWriter, Language, PlainSan, Purpose,
        San, SanError, UciError, UciMove, write_debug,
    },
    types::{Bitboard, MoveTag, PieceKind, Square},
};

impl FenReader {
    /// Reads a position of `variant`.
    ///
    /// ```
    /// use skaki::{notation::{FenReader, FenRepairs}, variant::Variant};
    ///
    /// let (position, repairs) = FenReader::forgiving().read_variant(Variant::Antichess, "r3k3/8/8/8/8/8/8/7N b q - 0 1")?;
    /// assert_eq!((position.fen().as_str(), repairs), ("r3k3/8/8/8/8/8/8/7N b - - 0 1", FenRepairs::STALE_CASTLING));
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Position::from_fen`], or the text needs a repair that the reader refuses.
    pub fn read_variant(
        self,
        variant: Variant,
        text: &str,
    ) -> Result<(Position, FenRepairs), FenError> {
        let purpose = match variant {
            Variant::Standard => {
                return self
                    .read(text)
                    .map(|(board, repairs)| (board.into(), repairs));
            }
            Variant::Crazyhouse => Purpose::Crazyhouse,
            Variant::ThreeCheck => Purpose::ThreeCheck,
            Variant::Atomic => Purpose::Atomic,
            Variant::Antichess | Variant::RacingKings => Purpose::NoCastling,
            Variant::KingOfTheHill | Variant::Horde => Purpose::Board,
        };
        let (setup, _, repairs) = self.read_fields(text, purpose)?;
        let position = Position::from_setup(variant, setup)
            .map_err(|reason| FenError::unplayable(text, reason))?;
        Ok((position, repairs))
    }
}

impl Position {
    /// Reads a position of `variant`, as forgivingly as [`Board::from_fen`](crate::Board::from_fen).
    ///
    /// Pockets may be `[Pn]`, a ninth rank `/Pn`, or absent, and `~` follows a promoted piece. Checks
    /// may be those that remain (`3+2`, before the counters), those given (`+0+1`, after them), or absent.
    /// The castling letters of an exploded king are ignored, and those of antichess and racing kings dropped as a repair.
    ///
    /// ```
    /// use skaki::variant::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 0 9 +0+1")?;
    /// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 w - - 3+2 0 9");
    /// # Ok::<(), skaki::notation::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the field and the bytes that are malformed, or says why the variant has no such position.
    pub fn from_fen(variant: Variant, text: &str) -> Result<Self, FenError> {
        FenReader::FROM_STR
            .read_variant(variant, text)
            .map(|(position, _)| position)
    }

    /// The FEN that `Display` writes, without the cost of formatting or allocating. A [`FenWriter`] has
    /// other spellings, Lichess's among them.
    #[must_use]
    pub fn fen(&self) -> Fen {
        FenWriter::new().write(self)
    }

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

    /// The legal move that a SAN text names here. It is as forgiving as [`Board::parse_san`](crate::Board::parse_san), and reads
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
        San::resolve_text(self, text, language)
    }

    /// The legal move `mv` in long algebraic notation, as [`Board::lan`](crate::Board::lan) writes it. A drop is as in SAN.
    #[doc(alias = "long_algebraic")]
    #[must_use]
    pub fn lan(&self, mv: Move) -> impl fmt::Display + use<> {
        self.san(mv).with_origin(mv.from())
    }

    /// `moves`, played one after another from here, as numbered SAN: `1. e4 d5 2. exd5`.
    ///
    /// # Errors
    ///
    /// Says why the first illegal move among `moves` is illegal.
    #[cfg(feature = "alloc")]
    #[doc(alias("pv", "line"))]
    pub fn variation_san(
        &self,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<alloc::string::String, crate::IllegalMove> {
        crate::notation::numbered_line(*self, moves)
    }

    /// The legal move that a UCI text names here, such as `e2e4`, `N@f3` or `e7e8k`. Letters may be of
    /// either case.
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, or why the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        Ok(text.parse::<UciMove>()?.resolve(self)?)
    }

    /// Plays the move that a UCI text names, and returns it.
    ///
    /// # Errors
    ///
    /// As [`parse_uci`](Self::parse_uci). The position is left as it was.
    #[doc(alias = "push_uci")]
    pub fn play_uci(&mut self, text: &str) -> Result<Move, UciError> {
        self.parse_uci(text).inspect(|&mv| self.play_unchecked(mv))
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

    /// As `Board`'s.
    #[inline(never)]
    pub(crate) fn play_plain_san(
        &mut self,
        turn: crate::Color,
        word: u64,
        len: usize,
        is_exact: bool,
    ) -> Option<Move> {
        if self.as_standard().is_some() {
            return self
                .board
                .play_plain_san(turn, word, len, is_exact)
                .map(Into::into);
        }
        let is_standard_san =
            |&mv: &Move| self.san(mv).as_str().as_bytes() == &word.to_le_bytes()[..len];
        let mv = self
            .resolve_plain_san(word, len)
            .filter(|mv| !is_exact || is_standard_san(mv))?;
        self.play_unchecked(mv);
        Some(mv)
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
    pub(crate) fn origins_within(&self, kind: PieceKind, to: Square, within: Bitboard) -> Bitboard {
        let pieces = self.pieces(self.turn(), kind) & within & attacks::unobstructed(kind, to);
        let can_go = |&from: &Square| self.is_legal(Move::new(MoveTag::plain(kind), from, to));
        pieces.into_iter().filter(can_go).collect()
    }
}

impl Move {
    /// The move in UCI form, as it prints.
    #[doc(alias = "uci")]
    #[must_use]
    pub fn to_uci(self) -> UciMove {
        if self.is_drop() {
            UciMove::drop(self.piece_kind(), self.to())
        } else {
            self.0.to_uci()
        }
    }
}

impl From<Move> for UciMove {
    fn from(mv: Move) -> Self {
        mv.to_uci()
    }
}

/// Writes the FEN, with pockets in brackets and the checks that remain. `{:#}` draws a diagram.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{:#}", self.to_setup())
        } else {
            f.pad(&self.fen())
        }
    }
}

/// The variant and the FEN, and with `{:#?}` the diagram below them.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, format_args!("Position({} ", self.variant), self)
    }
}
