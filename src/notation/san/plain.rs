//! The fast path for clean SAN.
//!
//! The token sits in one word and is read backwards from its target square. Pawn and piece moves
//! run through the same instructions, since a branch on the kind would be mispredicted half the time.

use core::hint::select_unpredictable;

use super::{San, SanError};
use crate::{
    attacks::{self, square_table},
    board::Board,
    types::{Bitboard, CastlingSide, Color, File, Move, MoveTag, PieceKind, Rank, Square},
};

/// The kind of man that a token's first byte announces.
pub(super) static KIND: [Option<PieceKind>; 256] = {
    let mut table = [None; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = match byte {
            b'a'..=b'h' => Some(PieceKind::Pawn),
            b'N' | b'B' | b'R' | b'Q' | b'K' => PieceKind::from_char(byte as char),
            _ => None,
        };
        byte += 1;
    }
    table
};

/// The file or rank that a byte names; empty for other bytes.
static HINT: [Bitboard; 256] = {
    let mut table = [Bitboard::EMPTY; 256];
    let mut index = 0;
    while index < 8 {
        table[b'a' as usize + index] = Bitboard::file(File::wrapping(index));
        table[b'1' as usize + index] = Bitboard::rank(Rank::wrapping(index));
        index += 1;
    }
    table
};

/// By target, where a man could come from on an empty board. The rows are the five pieces', then
/// the white pawn's step and capture, then the black pawn's. Promotions are left out.
static ORIGINS: [[Bitboard; 65]; 9] = [
    square_table!(|to| attacks::unobstructed(PieceKind::Knight, to)),
    square_table!(|to| attacks::unobstructed(PieceKind::Bishop, to)),
    square_table!(|to| attacks::unobstructed(PieceKind::Rook, to)),
    square_table!(|to| attacks::unobstructed(PieceKind::Queen, to)),
    square_table!(|to| attacks::unobstructed(PieceKind::King, to)),
    square_table!(|to| step_origins(Color::White, to)),
    square_table!(|to| attacks::pawn(Color::Black, to).when(!Bitboard::END_RANKS.contains(to))),
    square_table!(|to| step_origins(Color::Black, to)),
    square_table!(|to| attacks::pawn(Color::White, to).when(!Bitboard::END_RANKS.contains(to))),
];
const FIRST_PAWN_ROW: usize = 5;

const fn step_origins(color: Color, to: Square) -> Bitboard {
    let one = to.bitboard().forward(color.opponent());
    let two = one
        .forward(color.opponent())
        .when(matches!(to.rank().relative_to(color), Rank::Fourth));
    Bitboard::new(one.bits() | two.bits()).when(!Bitboard::END_RANKS.contains(to))
}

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
        let pair = |at: usize| u64::from(u16::from_le_bytes([text[at], text[at + 1]])) << (8 * at);
        self.resolve_plain_san(pair(0) | pair(last / 2) | pair(last), text.len())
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
        let [.., mark, file, rank] = aligned.to_le_bytes();
        let (Some(kind), Some(to)) = (
            KIND[usize::from(word as u8)],
            Square::from_ascii(file, rank),
        ) else {
            return self.resolve_plain_castling(aligned >> (64 - 8 * len), len);
        };

        let (us, is_pawn, captures) = (self.turn(), kind == PieceKind::Pawn, mark == b'x');
        let hints = len.wrapping_sub(2 + usize::from(!is_pawn) + usize::from(captures));
        let hint = HINT[usize::from((word >> (8 * usize::from(!is_pawn))) as u8)];
        let within = hint | Bitboard::FULL.when(hints == 0);
        let is_well_formed = (hints <= 1) & (!is_pawn | (hints == usize::from(captures)));
        let target_fits =
            (self.by_color(!us).contains(to) == captures) & !self.by_color(us).contains(to);

        let pawn_row = FIRST_PAWN_ROW + 2 * us.index() + usize::from(captures);
        let row = select_unpredictable(is_pawn, pawn_row, kind.index().wrapping_sub(1));
        let origins =
            (self.origins_in_row(row, kind, to) & within).when(is_well_formed & target_fits);
        let from = origins.single()?;
        self.checkers_after(from, to)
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

    /// The mover's men of `kind` that row `row` of [`ORIGINS`] allows and that have a clear way to `to`.
    #[inline(always)]
    fn origins_in_row(&self, row: usize, kind: PieceKind, to: Square) -> Bitboard {
        let in_sight = attacks::queen(to, self.occupied()) | attacks::knight(to);
        let possible = ORIGINS
            .get(row)
            .map_or(Bitboard::EMPTY, |origins| origins[to.index()]);
        possible & in_sight & self.pieces(self.turn(), kind)
    }

    /// The mover's men of `kind`, `within` a set, that can legally go to `to`, which holds no man of
    /// theirs. None for pawns.
    #[inline(always)]
    pub(super) fn legal_origins(&self, kind: PieceKind, to: Square, within: Bitboard) -> Bitboard {
        let row = kind.index().saturating_sub(1);
        let origins = (self.origins_in_row(row, kind, to) & within).when(kind != PieceKind::Pawn);
        if origins.is_empty() {
            origins
        } else {
            self.free_to_go(origins, to)
        }
    }

    #[inline(never)]
    fn free_to_go(&self, men: Bitboard, to: Square) -> Bitboard {
        men.into_iter()
            .filter(|&from| self.checkers_after(from, to).is_empty())
            .collect()
    }
}
