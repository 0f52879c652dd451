//! From a [`San`] to the move that it names, or to the reason why it names none.

use super::{
    Candidates, San, SanError, SanRepairs,
    value::{Body, Step},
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
        let step = match self.body() {
            Body::Castling(side) => return Ok(board.find_castling(side)?),
            Body::Step(step) => step,
        };
        let within = step.origins();
        let piece = Piece::new(board.turn(), step.kind.unwrap_or(PieceKind::Pawn));
        let men = board.pieces(piece.color(), piece.kind()) & within;
        match within.single() {
            _ if men.is_empty() && step.kind.is_some() => {
                Err(IllegalMove::NoSuchPiece { piece, within }.into())
            }
            Some(from) => Ok(board.find_move(from, step.to, step.promotion)?),
            None => choose_among(board, step, piece, men),
        }
    }

    /// How the marks and the origin written here differ from the standard notation of `mv`, the move
    /// that this resolved to on `board`.
    #[must_use]
    pub fn mismatches(&self, board: &Board, mv: Move) -> SanRepairs {
        let standard = board.san(mv);
        let mut repairs = SanRepairs::empty();
        // Coordinate notation has no marks to get wrong.
        let is_bare = matches!(self.body(), Body::Step(Step { kind: None, .. }));
        repairs.set(
            SanRepairs::WRONG_CHECK_MARK,
            self.check_mark() != standard.check_mark() && !(is_bare && self.check_mark().is_none()),
        );
        match (self.body(), standard.body()) {
            (Body::Step(written), Body::Step(right)) => {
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
            (Body::Step(_), Body::Castling(_)) => repairs |= SanRepairs::CASTLING_SPELLING,
            (Body::Castling(_), _) => {}
        }
        repairs
    }
}

/// The move of the only one of `men` that can make `step`.
fn choose_among(board: &Board, step: Step, piece: Piece, men: Bitboard) -> Result<Move, SanError> {
    let Step { to, promotion, .. } = step;
    let attempt = |from| board.find_ordinary_move(piece, from, to, promotion);
    let origins: Bitboard = men
        .into_iter()
        .filter(|&from| attempt(from).is_ok())
        .collect();
    if origins.has_many() {
        let (kind, rivals) = (
            piece.kind(),
            board.legal_origins(piece.kind(), to, Bitboard::FULL),
        );
        let captures = board.occupied().contains(to);
        return Err(SanError::Ambiguous(Candidates {
            kind,
            to,
            captures,
            origins,
            rivals,
        }));
    }
    let Some(from) = origins.first() else {
        let reason = men
            .into_iter()
            .filter_map(|from| attempt(from).err())
            .max_by_key(nearness);
        let telling = reason.filter(|reason| nearness(reason) > 0 || !men.has_many());
        return Err(telling
            .unwrap_or(IllegalMove::OutOfReach { piece, men, to })
            .into());
    };
    let looks_like_bishop =
        piece.kind() == PieceKind::Pawn && step.from_file == Some(File::B) && !step.captures;
    if looks_like_bishop
        && promotion.is_none()
        && !board
            .legal_origins(PieceKind::Bishop, to, Bitboard::FULL)
            .is_empty()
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
