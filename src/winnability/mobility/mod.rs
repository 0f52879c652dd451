//! The mobility bound: every square that each piece might ever stand on, whatever the order of moves.
//!
//! The bound is the least fixpoint of a few rules. `docs/winnability.md` argues that no legal
//! sequence leaves it; only the fixpoint has that property, and no round before it.

use alloc::vec::Vec;

use super::geometry::{can_fill, contacts, flood};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, CastlingSide, Color, Piece, PieceKind, Square},
};

/// Whether the bound leaves no room for a mate by `winner`.
pub(super) fn rules_out_mate(board: &Board, winner: Color) -> bool {
    // The capture lands on a square that its victim's reach does not hold.
    board.en_passant().is_none()
        && fixpoint(board).is_some_and(|bounds| !admits_mate(&bounds, winner))
}

#[derive(Clone, Copy, PartialEq)]
struct PieceBound {
    piece: Piece,
    home: Square,
    reach: Bitboard,
    capturable: bool,
}

impl PieceBound {
    fn is_fixed(&self) -> bool {
        !self.capturable && !self.reach.has_many()
    }

    fn keeps_to_its_file(&self) -> bool {
        (self.reach - self.home.file()).is_empty()
    }

    fn is_king(&self) -> bool {
        self.piece.kind() == PieceKind::King
    }
}

/// What one side's pieces amount to in a round.
#[derive(Clone, Copy, Default)]
struct Side {
    /// Pieces that never move and are never taken.
    fixed: Bitboard,
    /// What the fixed pieces attack by contact.
    guarded: Bitboard,
    /// The homes of pawns that stay on their file for good, and so cannot be passed on it.
    barriers: Bitboard,
    /// Where a piece other than the king might stand.
    targets: Bitboard,
}

impl Side {
    fn add(&mut self, bound: &PieceBound) {
        if bound.is_fixed() {
            self.fixed |= bound.home;
            self.guarded |= contacts(bound.piece, bound.reach);
        }
        if bound.piece.kind() == PieceKind::Pawn && !bound.capturable && bound.keeps_to_its_file() {
            self.barriers |= bound.home;
        }
        if !bound.is_king() {
            self.targets |= bound.reach;
        }
    }
}

/// The fixpoint, or `None` if a pawn might promote, which leaves nothing to say.
fn fixpoint(board: &Board) -> Option<Vec<PieceBound>> {
    let mut bounds = Vec::with_capacity(board.occupied().len());
    for piece in Piece::ALL {
        let homes = board.pieces(piece.color(), piece.kind()).into_iter();
        bounds.extend(homes.map(|home| PieceBound {
            piece,
            home,
            reach: home.into(),
            capturable: false,
        }));
    }
    let mut before = Vec::new();
    while bounds != before {
        before.clone_from(&bounds);
        let mut sides = [Side::default(); 2];
        for bound in &bounds {
            sides[bound.piece.color().index()].add(bound);
        }
        let mut strikes = [Bitboard::EMPTY; 2];
        for bound in &mut bounds {
            let color = bound.piece.color();
            let (reach, struck) = widen(
                board,
                bound,
                &sides[color.index()],
                &sides[(!color).index()],
            );
            if bound.piece.kind() == PieceKind::Pawn && reach.intersects(Bitboard::END_RANKS) {
                return None;
            }
            bound.reach = reach;
            strikes[color.index()] |= struck;
        }
        for bound in bounds.iter_mut().filter(|bound| !bound.is_king()) {
            bound.capturable = bound
                .reach
                .intersects(strikes[(!bound.piece.color()).index()]);
        }
    }
    Some(bounds)
}

/// The piece's reach after one more round, and the squares on which it might capture.
fn widen(board: &Board, bound: &PieceBound, own: &Side, enemy: &Side) -> (Bitboard, Bitboard) {
    let color = bound.piece.color();
    let walls = own.fixed | (enemy.fixed & board.by_kind(PieceKind::King));
    if bound.piece.kind() == PieceKind::Pawn {
        let barriers = enemy.barriers.when(bound.keeps_to_its_file());
        let open = !(own.fixed | enemy.fixed | barriers);
        let mut reach = bound.reach;
        let mut front = reach;
        while !front.is_empty() {
            front = (front.forward(color) & open) - reach;
            reach |= front;
        }
        let captures = (attacks::pawns(color, reach) & enemy.targets) - walls;
        return (reach | captures, captures);
    }
    let open = !(walls | enemy.guarded.when(bound.is_king()));
    let start = bound.reach | castling_destinations(board, bound, own.fixed | enemy.fixed);
    let reach = flood(bound.piece, start, open);
    (reach, contacts(bound.piece, reach) & open)
}

/// Where castling might put the piece. In Chess960 that can be a square out of its ordinary reach.
fn castling_destinations(board: &Board, bound: &PieceBound, fixed: Bitboard) -> Bitboard {
    let color = bound.piece.color();
    let king = board.king(color);
    let mut destinations = Bitboard::EMPTY;
    for rook in board.castling_rights().of(color).rooks() {
        let side = CastlingSide::of(king, rook);
        let (king_to, rook_to) = (side.king_destination(color), side.rook_destination(color));
        let paths = attacks::between(king, king_to) | attacks::between(rook, rook_to);
        if !(paths | king_to | rook_to).intersects(fixed - king - rook) {
            destinations |= king_to.bitboard().when(bound.home == king);
            destinations |= rook_to.bitboard().when(bound.home == rook);
        }
    }
    destinations
}

/// Whether the pieces can be placed, each within its reach, so that the loser's king is attacked and
/// has no flight. Each attacker is allowed to be everywhere in its reach at once.
fn admits_mate(bounds: &[PieceBound], winner: Color) -> bool {
    let mut kings = [Bitboard::EMPTY; 2];
    let mut attacked = Bitboard::EMPTY;
    let mut blockers = Vec::with_capacity(bounds.len());
    for bound in bounds {
        if bound.is_king() {
            kings[bound.piece.color().index()] = bound.reach;
        } else if bound.piece.color() == winner {
            attacked |= contacts(bound.piece, bound.reach);
        } else {
            blockers.push(bound.reach);
        }
    }
    let (winner_king, loser_king) = (kings[winner.index()], kings[(!winner).index()]);
    (loser_king & attacked).into_iter().any(|king| {
        let around = attacks::king(king);
        let flights = (around & loser_king) - attacked;
        let squares = winner_king - around - king;
        // All the squares that touch no flight are alike, so one stands for them.
        let near = squares & attacks::kings(flights);
        let mut tried = near.into_iter().chain((squares - near).first());
        tried.any(|square| can_fill(flights - attacks::king(square), &blockers))
    })
}

#[cfg(test)]
mod tests;
