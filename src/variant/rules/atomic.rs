//! Atomic chess: explosions, and what they mean for check.

use crate::{
    attacks,
    board::{Board, CastlingPath, IllegalMove},
    types::{self, Bitboard, CastlingSide, Color, MoveTag, PieceKind, Square},
    variant::{
        Move,
        movegen::{
            generator::{KingThreats, Limits, safe_steps},
            sinks::Sink,
        },
    },
};

/// The squares that a capture on `to` clears: that one, and those around it with no pawn.
#[inline(always)]
pub(in crate::variant) fn blast(board: &Board, to: Square) -> Bitboard {
    (attacks::king(to) - board.by_kind(PieceKind::Pawn)) | to
}

/// The pieces that would check `color`'s king on `square`, if only those on `occupied` were left.
/// None does beside the other king, or once that is gone.
#[inline(always)]
pub(in crate::variant) fn checkers(
    board: &Board,
    color: Color,
    square: Square,
    occupied: Bitboard,
) -> Bitboard {
    let far_king = (board.pieces(!color, PieceKind::King) & occupied) - attacks::king(square);
    (board.placement().attackers(square, !color, occupied) & occupied).when(!far_king.is_empty())
}

/// The pieces that would check the mover's king after `mv`, which is no castling and spares that king.
#[inline(always)]
pub(in crate::variant) fn checkers_after(board: &Board, mv: types::Move) -> Bitboard {
    let (from, to, king) = (mv.from(), mv.target(), board.king(board.turn()));
    let left = board.occupied() - from;
    let occupied = if mv.is_en_passant() {
        left - blast(board, to) - Square::new(to.file(), from.rank())
    } else if left.contains(to) {
        left - blast(board, to)
    } else {
        left | to
    };
    checkers(
        board,
        board.turn(),
        if from == king { to } else { king },
        occupied,
    )
}

#[inline(always)]
pub(in crate::variant) fn explodes_own_king(board: &Board, mv: types::Move) -> bool {
    board.is_capture(mv) && attacks::king(board.king(board.turn())).contains(mv.target())
}

/// Whether the rules on kings allow `mv`, which is no castling.
#[inline(always)]
pub(in crate::variant) fn is_safe(board: &Board, mv: types::Move) -> bool {
    !explodes_own_king(board, mv) && checkers_after(board, mv).is_empty()
}

/// The castling move on `side`, or the first of its conditions that fails.
pub(in crate::variant) fn find_castling(
    board: &Board,
    side: CastlingSide,
) -> Result<types::Move, IllegalMove> {
    let (color, king) = (board.turn(), board.king(board.turn()));
    let rook =
        (board.castling_rook(color, side)).ok_or(IllegalMove::CastlingRightLost { color, side })?;
    let lifted = board.occupied() - king;
    let attackers = checkers(board, color, king, lifted);
    if !attackers.is_empty() {
        return Err(IllegalMove::CastlingOutOfCheck { attackers });
    }
    if let Some((by, blocker)) =
        board.nearest_piece(king, CastlingPath::new(color, king, rook).vacant)
    {
        return Err(IllegalMove::CastlingBlocked { by, blocker });
    }
    let to = side.king_destination(color);
    for square in attacks::between(king, to) {
        let attackers = checkers(board, color, square, lifted);
        if !attackers.is_empty() {
            return Err(IllegalMove::CastlingThroughCheck { square, attackers });
        }
    }
    let attackers = checkers(
        board,
        color,
        to,
        (lifted - rook) | side.rook_destination(color),
    );
    if !attackers.is_empty() {
        return Err(IllegalMove::CastlingIntoCheck { to, attackers });
    }
    Ok(types::Move::new(MoveTag::CASTLING, king, rook))
}

/// All legal moves but en passant. Both kings are on the board.
///
/// Quiet moves obey the pins and checks of standard chess, and so do most captures. Only one whose
/// blast reaches the other king, a checker, or a line to the mover's king is tested by itself.
#[inline(always)]
pub(in crate::variant) fn generate(board: &Board, sink: &mut impl Sink) {
    let us = board.turn();
    let (king, around_other_king) = (board.king(us), attacks::king(board.king(!us)));
    let mut limits = Limits::new(!board.occupied(), board.by_color(!us) - attacks::king(king));
    let mut doubtful = Bitboard::EMPTY;
    if !around_other_king.contains(king) {
        let threats = KingThreats::new(board, king);
        let mut involved = threats.checkers | threats.snipers;
        for sniper in threats.snipers {
            involved |= attacks::between(king, sniper) & board.occupied();
        }
        let fragile = involved - board.by_kind(PieceKind::Pawn);
        doubtful = limits.captures & (involved | attacks::kings(fragile) | around_other_king);
        limits = Limits {
            quiet: limits.quiet & threats.evasions,
            captures: (limits.captures - doubtful).when(threats.checkers.is_empty()),
            pinned: threats.pinned,
            king,
            ..limits
        };
    }
    for to in limits.generate(board, sink) & doubtful {
        tested_captures(board, to, sink);
    }

    let steps = attacks::king(king) - board.occupied();
    let safe = steps & around_other_king | safe_steps(board, king, steps);
    sink.piece_moves(PieceKind::King, king, safe);
    let seen = attacks::rook(king, board.occupied() & us.back_rank());
    for rook in board.castling_rights().of(us).rooks() & seen {
        if let Ok(mv) = find_castling(board, CastlingSide::of(king, rook)) {
            sink.move_if(true, Move(mv));
        }
    }
}

#[inline(always)]
fn tested_captures(board: &Board, to: Square, sink: &mut impl Sink) {
    let (us, king) = (board.turn(), board.king(board.turn()));
    let left = board.occupied() - blast(board, to);
    for from in board.attackers(to, us) - king {
        let is_legal = checkers(board, us, king, left - from).is_empty();
        match board.placement().kind_on(from) {
            PieceKind::Pawn if Bitboard::END_RANKS.contains(to) => {
                for kind in PieceKind::PROMOTIONS {
                    sink.move_if(is_legal, Move::new(MoveTag::promotion(kind), from, to));
                }
            }
            kind => sink.move_if(is_legal, Move::new(MoveTag::plain(kind), from, to)),
        }
    }
}
