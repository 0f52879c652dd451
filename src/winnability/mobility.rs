//! The mobility bound: every square that each piece might ever stand on, whatever the order of moves.
//!
//! The bound is the least fixpoint of a few rules. `docs/winnability.md` argues that no legal
//! sequence leaves it; only the fixpoint has that property, and no round before it.

use alloc::vec::Vec;

use super::regions::{can_fill, contacts, flood};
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
    loop {
        let mut sides = [Side::default(); 2];
        for bound in &bounds {
            sides[bound.piece.color().index()].add(bound);
        }
        let mut changed = false;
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
            changed |= reach != bound.reach;
            bound.reach = reach;
            strikes[color.index()] |= struck;
        }
        for bound in bounds
            .iter_mut()
            .filter(|bound| !bound.is_king() && !bound.capturable)
        {
            bound.capturable = bound
                .reach
                .intersects(strikes[(!bound.piece.color()).index()]);
            changed |= bound.capturable;
        }
        if !changed {
            return Some(bounds);
        }
    }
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
mod tests {
    use super::*;
    use crate::{
        testing::board,
        winnability::{
            is_won,
            samples::{children, doubtful, line, sample},
        },
    };

    /// Whether each piece of `board` can be given a bound of its own, and no piece is missing that cannot be captured.
    fn holds(bounds: &[PieceBound], board: &Board) -> bool {
        Piece::ALL.into_iter().all(|piece| {
            let squares = board.pieces(piece.color(), piece.kind());
            let own = || bounds.iter().filter(|bound| bound.piece == piece);
            can_fill(squares, &Vec::from_iter(own().map(|bound| bound.reach)))
                && own().all(|bound| bound.capturable || bound.reach.intersects(squares))
        })
    }

    #[test]
    fn no_line_leaves_the_bound_and_the_bound_is_tight() {
        let (mut bounded, mut squares, mut capturable, mut hopeless) = (0, 0, 0, 0);
        for start in sample(doubtful(), 3000) {
            let Some(bounds) = fixpoint(&start) else {
                continue;
            };
            for board in line(start).take(20) {
                assert!(holds(&bounds, &board), "from {start} to {board}");
                let winner = board.turn();
                if children(&board).any(|child| is_won(&child, winner)) {
                    assert!(admits_mate(&bounds, winner), "from {start} to {board}");
                }
            }
            bounded += 1;
            squares += bounds.iter().map(|bound| bound.reach.len()).sum::<usize>();
            capturable += bounds.iter().filter(|bound| bound.capturable).count();
            hopeless += Color::ALL
                .into_iter()
                .filter(|&side| !admits_mate(&bounds, side))
                .count();
        }
        // The quick test rests on the bound, and must prove just what it did.
        assert_eq!(
            (bounded, squares, capturable, hopeless),
            (468, 85_629, 787, 614)
        );
    }

    #[test]
    fn castling_widens_the_reach_of_its_own_king_and_rook_alone() {
        let board = board("4k3/8/8/8/8/8/8/RK4NR w A -");
        let destinations = [Square::A1, Square::B1, Square::G1, Square::H1].map(|home| {
            let (piece, reach) = (board.piece_at(home).unwrap(), home.into());
            let bound = PieceBound {
                piece,
                home,
                reach,
                capturable: false,
            };
            [Bitboard::EMPTY, Square::C1.into()]
                .map(|fixed| castling_destinations(&board, &bound, fixed).first())
        });
        assert_eq!(
            destinations,
            [
                [Some(Square::D1), None],
                [Some(Square::C1), None],
                [None; 2],
                [None; 2]
            ]
        );
    }
}
