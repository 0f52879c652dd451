//! The fast path for clean SAN.
//!
//! The token sits in one word and is read backwards from its target square. Pawn and piece moves
//! run through the same instructions, since a branch on the kind would be mispredicted half the time.

use core::hint::select_unpredictable;

use super::{San, SanError};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, CastlingSide, Color, File, Move, MoveTag, PieceKind, Rank, Square},
};

/// What a byte can mean before a token's target square.
#[derive(Clone, Copy)]
struct Symbol {
    /// The origins that it allows: a file or a rank, or all for a piece letter or no byte at all.
    origins: Bitboard,
    /// The piece that it announces as a token's first byte.
    kind: Option<PieceKind>,
    /// 1 for a file or a rank, else 0.
    hints: u8,
}

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol {
        origins: Bitboard::FULL,
        kind: None,
        hints: 0,
    }; 256];
    let mut index = 0;
    while index < 8 {
        let (file, rank) = (
            Bitboard::file(File::wrapping(index)),
            Bitboard::rank(Rank::wrapping(index)),
        );
        table[b'a' as usize + index] = Symbol {
            origins: file,
            kind: Some(PieceKind::Pawn),
            hints: 1,
        };
        table[b'1' as usize + index] = Symbol {
            origins: rank,
            kind: None,
            hints: 1,
        };
        if let Some(kind) = PieceKind::from_index(index + 1) {
            table[kind.to_char() as usize].kind = Some(kind);
        }
        index += 1;
    }
    table
};

/// By target, where a piece could come from on an empty board. Pieces are found by their kind, and a
/// pawn's entry is empty; from `PAWN_STEPS` on are White's step and capture, then Black's, without
/// the promotions.
static ORIGINS: [[Bitboard; 10]; 64] = {
    let mut table = [[Bitboard::EMPTY; 10]; 64];
    let mut index = 0;
    while index < 64 * 6 {
        let (to, kind) = (Square::wrapping(index / 6), PieceKind::wrapping(index));
        table[to.index()][kind.index()] = attacks::unobstructed(kind, to);
        if let Some(color) = Color::from_index(index % 6)
            && !Bitboard::END_RANKS.contains(to)
        {
            let one = to.bitboard().forward(color.opponent());
            let two = one
                .forward(color.opponent())
                .when(matches!(to.rank().relative_to(color), Rank::Fourth));
            table[to.index()][PAWN_STEPS + 2 * color.index()] =
                Bitboard::new(one.bits() | two.bits());
            table[to.index()][PAWN_STEPS + 2 * color.index() + 1] =
                attacks::pawn(color.opponent(), to);
        }
        index += 1;
    }
    table
};
const PAWN_STEPS: usize = 6;

impl Board {
    /// The legal move that a SAN text names here. Like [`San`]'s `FromStr`, it is forgiving.
    ///
    /// ```
    /// let board: skaki::Board = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1".parse()?;
    /// assert_eq!(board.parse_san("Nbd2")?.to_string(), "b1d2");
    /// assert_eq!(
    ///     board.parse_san("Nd2").unwrap_err().to_string(),
    ///     "the move is ambiguous: it could be Nbd2 or Nfd2"
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which ones do if there are several.
    #[inline]
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        match self.parse_plain_san(text.as_bytes()) {
            Some(mv) => Ok(mv),
            None => self.parse_unusual_san(text),
        }
    }

    #[cold]
    fn parse_unusual_san(&self, text: &str) -> Result<Move, SanError> {
        text.parse::<San>()?.resolve(self)
    }

    fn parse_plain_san(&self, text: &[u8]) -> Option<Move> {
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
    /// `None` decides nothing: promotions and en passant, for example, are left to [`San::resolve`].
    #[inline(always)]
    pub(crate) fn resolve_plain_san(&self, word: u64, len: usize) -> Option<Move> {
        if !(2..=6).contains(&len) {
            return None;
        }
        let last = (word >> (8 * len - 8)) as u8;
        let len = len - usize::from((last == b'+') | (last == b'#'));
        let aligned = word << (64 - 8 * len);
        // Less "a1", the last two bytes are the target's file and rank if both are below eight.
        let target = ((aligned >> 48) as usize).wrapping_sub(0x3161);
        let Some(kind) = SYMBOLS[usize::from(word as u8)]
            .kind
            .filter(|_| target & !0x0707 == 0)
        else {
            return self.resolve_plain_castling(aligned >> (64 - 8 * len), len);
        };
        let (us, to, is_pawn) = (
            self.turn(),
            Square::wrapping(target | target >> 5),
            kind == PieceKind::Pawn,
        );
        let captures = usize::from((aligned >> 40) as u8 == b'x');
        let hint = &SYMBOLS[usize::from((aligned >> (40 - 8 * captures)) as u8)];
        let prefix_len = select_unpredictable(is_pawn, captures, 1 + usize::from(hint.hints));
        let required = select_unpredictable(captures == 1, self.by_color(!us), !self.occupied());
        if len != prefix_len + captures + 2 || !required.contains(to) {
            return None;
        }

        let column = select_unpredictable(
            is_pawn,
            PAWN_STEPS + 2 * us.index() + captures,
            kind.index(),
        );
        let mut origins = ORIGINS[to.index()][column] & hint.origins & self.pieces(us, kind);
        if origins.has_many() {
            origins &= attacks::queen(to, self.occupied()) | attacks::knight(to);
        }
        let from = origins.single()?;
        let obstacles =
            attacks::between(from, to) & self.occupied() | self.checkers_after(from, to);
        obstacles
            .is_empty()
            .then(|| Move::new(MoveTag::plain(kind), from, to))
    }

    #[inline(never)]
    fn resolve_plain_castling(&self, word: u64, len: usize) -> Option<Move> {
        match (&word.to_le_bytes(), len) {
            (b"O-O\0\0\0\0\0", 3) => self.legal_castling(CastlingSide::Kingside),
            (b"O-O-O\0\0\0", 5) => self.legal_castling(CastlingSide::Queenside),
            _ => None,
        }
    }

    /// The mover's pieces of `kind`, `within` a set, that can legally go to `to`, which holds no piece of
    /// theirs. None for pawns.
    #[inline(always)]
    pub(super) fn legal_origins(&self, kind: PieceKind, to: Square, within: Bitboard) -> Bitboard {
        let men = ORIGINS[to.index()][kind.index()] & self.pieces(self.turn(), kind) & within;
        if men.is_empty() {
            men
        } else {
            self.free_to_go(men, to)
        }
    }

    #[inline(never)]
    fn free_to_go(&self, men: Bitboard, to: Square) -> Bitboard {
        let is_free = |from| {
            !attacks::between(from, to).intersects(self.occupied())
                && self.checkers_after(from, to).is_empty()
        };
        men.into_iter().filter(|&from| is_free(from)).collect()
    }
}
