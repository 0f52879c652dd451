//! From a move to its standard notation.

#[cfg(feature = "alloc")]
use alloc::{format, string::String};
use core::{fmt, hint::select_unpredictable};

use arrayvec::ArrayString;

use super::{Body, CheckMark, Parts, San};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Move, PieceKind, Square},
};
#[cfg(feature = "alloc")]
use crate::{board::IllegalMove, playable::Playable, types::Color};

impl Board {
    /// The standard notation of the legal move `mv`, with its check mark. For an illegal move it means nothing.
    ///
    /// ```
    /// let board: skaki::Board = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(board.san(board.parse_uci("a1a8")?), "Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn san(&self, mv: Move) -> San {
        if !mv.is_plain() {
            return self.san_of_special(mv);
        }
        let parts = Parts {
            promotion: None,
            ..standard_parts(mv, self.is_capture(mv), self.rivals(mv))
        };
        let unmarked = San::new(Body::Normal(parts), None);
        if self.may_give_check(self.turn(), mv.piece_kind(), mv.from(), mv.target()) {
            self.after(mv)
                .check_mark()
                .map_or(unmarked, |mark| unmarked.with_check_mark(mark))
        } else {
            unmarked
        }
    }

    /// The legal move `mv` in long algebraic notation: `e2-e4`, `Ng1-f3`, `e7xd8=Q+`, `O-O`.
    /// [`parse_san`](Self::parse_san) reads it back. For an illegal move it means nothing.
    ///
    /// ```
    /// let board = skaki::Board::default();
    /// assert_eq!(board.lan(board.parse_san("Nf3")?).to_string(), "Ng1-f3");
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    #[doc(alias = "long_algebraic")]
    #[must_use]
    pub fn lan(&self, mv: Move) -> impl fmt::Display + use<> {
        self.san(mv).with_origin(Some(mv.from()))
    }

    /// `moves`, played one after another from here, as numbered SAN: `1. e4 e5 2. Nf3`, or `1... e5 2. Nf3`.
    ///
    /// ```
    /// let board: skaki::Board = "7k/8/6K1/8/8/8/8/R7 b - - 0 40".parse()?;
    /// let mut next = board;
    /// let moves = [next.play_uci("h8g8")?, next.play_uci("a1a8")?];
    /// assert_eq!(board.variation_san(moves)?, "40... Kg8 41. Ra8#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says why the first illegal move among `moves` is illegal.
    #[cfg(feature = "alloc")]
    #[doc(alias("pv", "line"))]
    pub fn variation_san(
        &self,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<String, IllegalMove> {
        numbered_line(*self, moves)
    }

    /// Castling, a promotion or en passant.
    #[inline(never)]
    fn san_of_special(&self, mv: Move) -> San {
        let body = match mv.castling_side() {
            Some(side) => Body::Castling(side),
            None => Body::Normal(standard_parts(mv, self.is_capture(mv), Bitboard::EMPTY)),
        };
        San::new(body, self.after(mv).check_mark())
    }

    /// The mark of the move that led here.
    #[inline(never)]
    pub(super) fn check_mark(&self) -> Option<CheckMark> {
        if !self.is_check() {
            return None;
        }
        // Mostly the king can step aside, which is cheaper to see than all the evasions.
        let king = self.king(self.turn());
        let mut flights = (attacks::king(king) - self.by_color(self.turn())).into_iter();
        let can_move = flights.any(|to| self.checkers_after(king, to).is_empty())
            || self.count_legal_moves() != 0;
        Some(if can_move {
            CheckMark::Check
        } else {
            CheckMark::Mate
        })
    }
}

impl San {
    #[cfg(feature = "variant")]
    pub(crate) fn of_drop(kind: PieceKind, to: Square) -> Self {
        Self::new(Body::Drop(kind, to), None)
    }

    /// With no check mark. `rivals` are the other pieces of its kind that could make the move.
    #[cfg(feature = "variant")]
    pub(crate) fn of_move(mv: Move, captures: bool, rivals: Bitboard) -> Self {
        let normal = || Body::Normal(standard_parts(mv, captures, rivals));
        Self::new(mv.castling_side().map_or_else(normal, Body::Castling), None)
    }

    /// The long form of this standard notation of a move `from` a square. Castling and drops have no other.
    pub(crate) fn with_origin(self, from: Option<Square>) -> ArrayString<16> {
        let (san, mut text) = (self.as_str(), ArrayString::new());
        // Only the origin and the link differ from SAN, whose last small letter is the target's file.
        let mut rest = san;
        if let (Some(from), Some(target)) = (from, san.rfind(char::is_lowercase)) {
            text.push_str(&san[..san.starts_with(char::is_uppercase).into()]);
            text.push(from.file().to_char());
            text.push(from.rank().to_char());
            text.push(if san.contains('x') { 'x' } else { '-' });
            rest = &san[target..];
        }
        text.push_str(rest);
        text
    }
}

/// `variation_san`, for any position.
#[cfg(feature = "alloc")]
pub(crate) fn numbered_line<P: Playable>(
    mut position: P,
    moves: impl IntoIterator<Item = P::Move>,
) -> Result<String, IllegalMove> {
    let mut text = String::new();
    for mv in moves {
        let before = position;
        position.play(mv)?;
        let number = before.fullmove_number();
        match (before.turn(), text.is_empty()) {
            (Color::White, true) => text += &format!("{number}. "),
            (Color::White, false) => text += &format!(" {number}. "),
            (Color::Black, true) => text += &format!("{number}... "),
            (Color::Black, false) => text.push(' '),
        }
        text += before.san(mv).as_str();
    }
    Ok(text)
}

/// Tells `mv` from the moves of its `rivals` by its file if that does, else by its rank, else by both.
#[inline(always)]
pub(super) fn standard_parts(mv: Move, captures: bool, rivals: Bitboard) -> Parts {
    let (kind, from) = (mv.piece_kind(), mv.from());
    let mut names_file = captures & (kind == PieceKind::Pawn);
    let mut names_rank = false;
    if !rivals.is_empty() {
        names_rank = rivals.intersects(from.file().into());
        names_file = !names_rank || rivals.intersects(from.rank().into());
    }
    Parts {
        kind: Some(kind),
        from_file: select_unpredictable(names_file, Some(from.file()), None),
        from_rank: names_rank.then(|| from.rank()),
        captures,
        to: mv.target(),
        promotion: mv.promotion(),
    }
}
