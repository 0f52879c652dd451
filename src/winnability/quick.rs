//! The quick test: a shallow proof that gives up at the first line it cannot close.
//!
//! The guesses here only choose which proofs to try. A wrong guess costs time or a proof, never soundness.

use super::{Proof, budget::Meter, is_won, mobility, outline::Outlines, regions::contacts};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Piece, PieceKind},
};

/// The quick test's budget.
pub(super) const NODES: u64 = 40_000;
/// How many plies the proof may be deep.
const DEPTH: u32 = 12;
/// What the mobility bound costs in nodes.
pub(super) const BOUND_COST: u64 = 16;

#[inline]
pub(super) fn prove(board: &Board, winner: Color, meter: &mut Meter) -> Option<Proof> {
    if !board.has_mating_material(winner) {
        // An impossible double check can be mate with too little material.
        return (!is_won(board, winner)).then_some(Proof::Material);
    }
    if !looks_forcing(board) && !looks_locked(board) {
        return None;
    }
    let mut outlines = Outlines::new(winner);
    outlines.hasty = true;
    Prover {
        winner,
        meter,
        outlines,
    }
    .prove(board, DEPTH, 2)
}

struct Prover<'a> {
    winner: Color,
    meter: &'a mut Meter,
    outlines: Outlines,
}

impl Prover<'_> {
    /// `slack` is the number of plies that may still be played from positions that force nothing.
    fn prove(&mut self, board: &Board, depth: u32, slack: u32) -> Option<Proof> {
        if is_won(board, self.winner) {
            return None;
        }
        if !board.has_mating_material(self.winner) {
            return Some(Proof::Material);
        }
        let moves = board.legal_moves();
        if moves.is_empty() {
            return Some(Proof::Exhausted);
        }
        self.meter.spend(2)?;
        let is_forced = moves.len() <= 6 || board.is_check() || board.en_passant().is_some();
        if looks_locked(board) {
            self.meter.spend(BOUND_COST)?;
            if mobility::rules_out_mate(board, self.winner) {
                return Some(Proof::Locked);
            }
            if kings_are_parted(board) && self.outlines.rule_out_mate(board, self.meter).is_ok() {
                return Some(Proof::Locked);
            }
        }
        let depth = depth.checked_sub(1)?;
        let slack = if is_forced {
            slack
        } else if is_waiting_side_stuck(board) {
            slack.checked_sub(1)?
        } else {
            return None;
        };
        let all_closed = moves
            .iter()
            .all(|&mv| self.prove(&board.after(mv), depth, slack).is_some());
        all_closed.then_some(Proof::Exhausted)
    }
}

/// Whether the next few moves might be forced, or end the game.
#[inline]
fn looks_forcing(board: &Board) -> bool {
    board.count_legal_moves() as usize <= 6
        || board.is_check()
        || board.en_passant().is_some()
        || is_waiting_side_stuck(board)
}

/// Whether the side not to move would have hardly a move if it were.
#[inline]
fn is_waiting_side_stuck(board: &Board) -> bool {
    let color = !board.turn();
    let empty = !board.occupied();
    let pawns = board.pieces(color, PieceKind::Pawn);
    let officers = board.by_color(color) - pawns - board.by_kind(PieceKind::King);
    if officers.has_many() && (attacks::kings(officers) & empty).len() > 8
        || (pawns.forward(color) & empty).len() > 2
    {
        return false;
    }
    let mut passed = *board;
    passed.play_null().is_ok() && passed.count_legal_moves() as usize <= 1
}

/// Whether the pawns might shut the position for good.
#[inline]
fn looks_locked(board: &Board) -> bool {
    let empty = !board.occupied();
    let (knights, majors) = (
        board.by_kind(PieceKind::Knight),
        board.by_kind(PieceKind::Rook) | board.by_kind(PieceKind::Queen),
    );
    // Any piece but a bishop would get at the pawns, if it can move.
    if contacts(Piece::new(Color::White, PieceKind::Rook), majors).intersects(empty)
        || attacks::knights(knights).intersects(empty)
    {
        return false;
    }
    let [white, black] = Color::ALL.map(|color| board.pieces(color, PieceKind::Pawn));
    let pawns = white | black;
    let runs = |own: Bitboard, enemy: Bitboard, color| {
        !(own - behind(enemy, color) - (!empty).forward(!color)).is_empty()
    };
    !pawns.is_empty() && !runs(white, black, Color::White) && !runs(black, white, Color::Black)
}

fn kings_are_parted(board: &Board) -> bool {
    Color::ALL.into_iter().any(|color| {
        let open = !(board.by_color(color) - board.by_kind(PieceKind::Bishop).when(0 > 0)
            | attacks::pawns(!color, board.pieces(!color, PieceKind::Pawn)));
        let room = super::regions::flood(
            Piece::new(color, PieceKind::King),
            board.king(color).into(),
            open,
        );
        room.len() <= 10 || !room.intersects(board.pieces(!color, PieceKind::Pawn)) && 1 > 0
    })
}

/// The squares from which a pawn of `color` would have one of `squares` ahead of it.
#[inline]
pub(super) fn behind(squares: Bitboard, color: Color) -> Bitboard {
    let ranks = if color == Color::White { -1 } else { 1 };
    [1, 2, 4]
        .into_iter()
        .fold(squares.offset(0, ranks), |set, far| {
            set | set.offset(0, far * ranks)
        })
}
