//! How safe a king is: whether it has castled, and the pawns before it.

use crate::{
    board::{Board, IllegalMove},
    types::{Bitboard, CastlingSide, Color, File, Move, PieceKind},
};

/// Where a king stands with castling, as [`castling_status`] tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingStatus {
    /// It castled on this side.
    Castled(CastlingSide),
    /// It keeps the right on at least one side, though the move may not be legal just now.
    StillMay {
        /// Whether it keeps the right to `O-O`.
        kingside: bool,
        /// Whether it keeps the right to `O-O-O`.
        queenside: bool,
    },
    /// It lost the right without castling.
    Lost,
    /// It had no right where the known moves begin, and may have castled before.
    CastledOrLost,
}

/// Whether `color`'s king has castled, still may, or has lost the right, after `moves` from `start`.
///
/// A position does not show whether its king on g1 castled or walked, so only the moves can tell.
/// For a position alone, give none.
///
/// ```
/// use skaki::{Board, CastlingSide, Color};
/// use skaki::analysis::{CastlingStatus, castling_status};
///
/// let start: Board = "6k1/8/8/8/8/8/8/4K2R w K - 0 1".parse()?;
/// let moves = [start.parse_san("O-O")?];
/// assert_eq!(castling_status(&start, moves, Color::White)?, CastlingStatus::Castled(CastlingSide::Kingside));
/// assert_eq!(castling_status(&start, moves, Color::Black)?, CastlingStatus::CastledOrLost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Says why the first illegal move among `moves` is illegal.
pub fn castling_status(
    start: &Board,
    moves: impl IntoIterator<Item = Move>,
    color: Color,
) -> Result<CastlingStatus, IllegalMove> {
    let (mut board, mut castled) = (*start, None);
    for mv in moves {
        castled = castled.or(mv.castling_side().filter(|_| board.turn() == color));
        board.play(mv)?;
    }
    let [kingside, queenside] =
        CastlingSide::ALL.map(|side| board.castling_rook(color, side).is_some());
    Ok(match castled {
        Some(side) => CastlingStatus::Castled(side),
        None if kingside || queenside => CastlingStatus::StillMay {
            kingside,
            queenside,
        },
        None if start.castling_rights().of(color).is_empty() => CastlingStatus::CastledOrLost,
        None => CastlingStatus::Lost,
    })
}

/// The pawns that shelter a king, as [`pawn_cover`] finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PawnCover {
    pawns: Bitboard,
    /// The king's square and those beside it.
    row: Bitboard,
}

impl PawnCover {
    /// The sheltering pawns.
    #[must_use]
    pub const fn pawns(&self) -> Bitboard {
        self.pawns
    }

    /// Those of the king's file and its neighbours that have no sheltering pawn, from a to h.
    pub fn gaps(&self) -> impl Iterator<Item = File> + use<> {
        let pawns = self.pawns;
        (self.row.into_iter())
            .map(|square| square.file())
            .filter(move |&file| (pawns & file).is_empty())
    }
}

/// The pawns of `color` that stand one or two ranks ahead of its king, on its file or the next.
#[must_use]
pub fn pawn_cover(board: &Board, color: Color) -> PawnCover {
    let king = board.king(color).bitboard();
    let row = king | king.offset(-1, 0) | king.offset(1, 0);
    let ahead = row.forward(color);
    PawnCover {
        pawns: (ahead | ahead.forward(color)) & board.pieces(color, PieceKind::Pawn),
        row,
    }
}
