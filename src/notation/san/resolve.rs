//! From a [`San`] to the move that it names, or to the reason why it names none.

use super::{
    Candidates, San, SanError, SanRepairs,
    finder::MoveFinder,
    value::{Body, Parts},
};
use crate::{
    board::{Board, IllegalMove},
    types::{Bitboard, File, Move, Piece, PieceKind},
};

impl San {
    /// The one legal move on `board` that this names.
    ///
    /// Capture and check marks do not choose between moves, so wrong ones are passed over here;
    /// [`mismatches`](Self::mismatches) finds them.
    ///
    /// # Errors
    ///
    /// Says why no legal move fits, or lists the moves if several do.
    pub fn resolve(&self, board: &Board) -> Result<Move, SanError> {
        #[cfg(feature = "variant")]
        if self.is_drop() {
            return Err(IllegalMove::DropNotInRules.into());
        }
        self.resolve_by(board)
    }

    pub(crate) fn resolve_by(&self, finder: &impl MoveFinder) -> Result<Move, SanError> {
        let board = finder.board();
        let parts = match self.body() {
            Body::Castling(side) => return Ok(finder.find_castling(side)?),
            Body::Normal(parts) => parts,
        };
        let within = parts.origins();
        let piece = Piece::new(board.turn(), parts.kind.unwrap_or(PieceKind::Pawn));
        let pieces = board.pieces(piece.color(), piece.kind()) & within;
        match within.single() {
            _ if pieces.is_empty() && parts.kind.is_some() => {
                Err(IllegalMove::NoSuchPiece { piece, within }.into())
            }
            Some(from) => Ok(finder.find_move(from, parts.to, parts.promotion)?),
            None => choose_among(finder, parts, piece, pieces),
        }
    }

    /// How the marks and the origin written here differ from the standard notation of `mv`, the move
    /// that this resolved to on `board`.
    ///
    /// ```
    /// use skaki::{Board, San, notation::SanRepairs};
    ///
    /// let (board, san) = (Board::default(), San::parse_strict("Ngf3+")?);
    /// let mv = san.resolve(&board)?;
    /// assert_eq!(san.mismatches(&board, mv), SanRepairs::NEEDLESS_ORIGIN | SanRepairs::WRONG_CHECK_MARK);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mismatches(&self, board: &Board, mv: Move) -> SanRepairs {
        let standard = board.san(mv);
        if *self == standard {
            SanRepairs::empty()
        } else {
            self.differences(standard)
        }
    }

    /// How this differs from the `standard` notation of the same move.
    #[inline(never)]
    pub(crate) fn differences(self, standard: Self) -> SanRepairs {
        let body = self.body();
        let mut repairs = SanRepairs::empty();
        // Coordinate notation has no marks to get wrong.
        let is_bare = matches!(body, Body::Normal(Parts { kind: None, .. }));
        repairs.set(
            SanRepairs::WRONG_CHECK_MARK,
            self.check_mark() != standard.check_mark() && !(is_bare && self.check_mark().is_none()),
        );
        match (body, standard.body()) {
            (Body::Normal(written), Body::Normal(right)) => {
                repairs.set(
                    SanRepairs::FALSE_CAPTURE_MARK,
                    written.captures && !right.captures,
                );
                repairs.set(
                    SanRepairs::MISSING_CAPTURE_MARK,
                    !is_bare && !written.captures && right.captures,
                );
                repairs.set(
                    SanRepairs::NEEDLESS_ORIGIN,
                    !is_bare && written.origins() != right.origins(),
                );
            }
            (Body::Normal(_), Body::Castling(_)) => repairs |= SanRepairs::CASTLING_SPELLING,
            (Body::Castling(_), _) => {}
        }
        repairs
    }
}

/// The move of the only one of `pieces` that can make `parts`.
fn choose_among(
    finder: &impl MoveFinder,
    parts: Parts,
    piece: Piece,
    pieces: Bitboard,
) -> Result<Move, SanError> {
    let Parts { to, promotion, .. } = parts;
    let attempt = |from| finder.find_ordinary_move(piece, from, to, promotion);
    let origins: Bitboard = pieces
        .into_iter()
        .filter(|&from| attempt(from).is_ok())
        .collect();
    if origins.has_many() {
        let (kind, rivals) = (piece.kind(), finder.legal_origins(piece.kind(), to));
        let captures = finder.board().occupied().contains(to);
        return Err(SanError::Ambiguous(Candidates {
            kind,
            to,
            captures,
            origins,
            rivals,
        }));
    }
    let Some(from) = origins.first() else {
        let reason = pieces
            .into_iter()
            .filter_map(|from| attempt(from).err())
            .max_by_key(nearness);
        let telling = reason.filter(|reason| nearness(reason) > 0 || !pieces.has_many());
        return Err(telling
            .unwrap_or(IllegalMove::OutOfReach { piece, pieces, to })
            .into());
    };
    let looks_like_bishop =
        piece.kind() == PieceKind::Pawn && parts.from_file == Some(File::B) && !parts.captures;
    if looks_like_bishop
        && promotion.is_none()
        && !finder.legal_origins(PieceKind::Bishop, to).is_empty()
    {
        return Err(SanError::PawnOrPiece {
            kind: PieceKind::Bishop,
            to,
        });
    }
    Ok(attempt(from)?)
}

/// How close a piece came to making the move: the closest is the one that the writer meant.
fn nearness(reason: &IllegalMove) -> u8 {
    match reason {
        IllegalMove::DoesNotMoveSo { .. } => 0,
        IllegalMove::Blocked { to, blocker, .. } if blocker != to => 1,
        _ => 2,
    }
}
