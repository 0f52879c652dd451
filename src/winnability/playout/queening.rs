//! Playouts for a winner that has a major piece or a pawn.
//!
//! The winner runs a pawn to queen, and both sides clear its way. Whenever the winner has a queen or a
//! rook it looks for a [king walk](KingWalk), and while there is none the pieces are traded and stirred.
//! Moves are picked from sets of squares, which is far cheaper than listing and scoring them all.

use alloc::vec::Vec;

use super::{Noise, king_walk::KingWalk};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, MoveTag, Piece, PieceKind, Rank, Square},
    winnability::{
        budget::Meter,
        geometry::{behind, majors, minors_and_majors},
    },
};

/// A playout that has not mated in so many plies is stuck, and a fresh one does better.
const LONGEST_PLAYOUT: usize = 80;

/// The first playout keeps to the plan. The later ones stray from it more and more, up to this, and then anew.
const MOST_STRAYS: u32 = 8;
const STRAY_STEP: u32 = 2;

// Chances in eight that a kind of move is tried, fitted to the final positions of real games.
const WINNER_CAPTURES: u32 = 5;
const WINNER_APPROACHES: u32 = 6;
const LOSER_APPROACHES: u32 = 3;
const LOSER_WANDERS: u32 = 4;

/// A mating line, if a playout meets one before the meter runs out.
pub(super) fn find_mate(start: &Board, winner: Color, meter: &mut Meter) -> Option<Vec<Move>> {
    if (majors(start, winner) | start.pieces(winner, PieceKind::Pawn)).is_empty() {
        return None;
    }
    let mut playout = Playout {
        board: *start,
        line: Vec::with_capacity(64),
        winner,
        noise: Noise::default(),
        strays: 0,
    };
    loop {
        let mates = playout.run().is_some();
        meter.spend(1 + playout.line.len() as u64)?;
        if mates {
            return Some(playout.line);
        }
        playout.board = *start;
        playout.line.clear();
        // The plan itself may lead into a stalemate, or lose the last pawn.
        playout.strays = playout.strays % MOST_STRAYS + STRAY_STEP;
    }
}

struct Playout {
    board: Board,
    line: Vec<Move>,
    winner: Color,
    noise: Noise,
    /// The chances in sixteen that a move is any legal one, whatever the plan.
    strays: u32,
}

impl Playout {
    /// Plays until the winner has mated, or gives up.
    fn run(&mut self) -> Option<()> {
        let winner = self.winner;
        while self.line.len() < LONGEST_PLAYOUT {
            let queens = self.board.pieces(winner, PieceKind::Queen);
            let runner = queens
                .is_empty()
                .then(|| runner(&self.board, winner))
                .flatten();
            let maters = queens
                | self
                    .board
                    .pieces(winner, PieceKind::Rook)
                    .when(queens.is_empty());
            if maters.is_empty() && runner.is_none() {
                break;
            }
            if self.strays > 0 && self.noise.bits(4) < self.strays {
                self.play_at_random()?;
                continue;
            }
            if self.board.turn() != winner {
                if self.losers_move(runner, maters).is_none() {
                    return self.board.is_checkmate().then_some(());
                }
                continue;
            }
            // A rook that has no walk at once seldom has one before a free pawn queens.
            let is_running =
                runner.is_some_and(|pawn| obstacles(&self.board, pawn, winner).is_empty());
            if (!is_running || self.line.len() < 2) && self.walk_to_mate(maters).is_some() {
                return Some(());
            }
            if self.board.turn() == winner {
                self.winners_move(runner)?;
            }
        }
        None
    }

    /// Follows a king walk for one of `maters` as far as it is legal, and succeeds if that mates.
    fn walk_to_mate(&mut self, maters: Bitboard) -> Option<()> {
        let piece = self.noise.pick(maters)?;
        let king = self.board.king(!self.winner);
        KingWalk::plan(&self.board, piece)?.follow(piece, king, |kind, from, to| {
            self.play(Move::new(MoveTag::plain(kind), from, to))
        })?;
        self.board.is_checkmate().then_some(())
    }

    fn winners_move(&mut self, runner: Option<Square>) -> Option<()> {
        let (board, us) = (self.board, self.winner);
        let (king, own, enemies) = (board.king(us), board.by_color(us), board.by_color(!us));
        let pieces = minors_and_majors(&board, us);
        let obstacle = runner.and_then(|pawn| obstacles(&board, pawn, us).first());
        let progress = match (runner, obstacle) {
            (_, Some(obstacle)) => {
                let takers = board.pieces(us, PieceKind::Pawn) & attacks::pawns(!us, enemies);
                let aim = |from| {
                    let piece = Piece::new(us, board.placement().kind_on(from));
                    (from, attacks::piece(piece, obstacle, board.occupied()))
                };
                self.play_any(takers, enemies)
                    .or_else(|| self.play_any(board.attackers(obstacle, us), obstacle.into()))
                    .or_else(|| {
                        pieces
                            .into_iter()
                            .map(aim)
                            .find_map(|(from, to)| self.play_any(from.into(), to))
                    })
            }
            (Some(pawn), None) => {
                let path = ahead(pawn, us);
                self.play_any(pawn.into(), path)
                    .or_else(|| self.play_any(own & path, !path))
            }
            (None, None) => None,
        };
        let goal = obstacle.unwrap_or(board.king(!us));
        progress
            .or_else(|| self.play_perhaps(WINNER_CAPTURES, pieces, enemies))
            .or_else(|| self.play_perhaps(WINNER_APPROACHES, king.into(), towards(king, goal)))
            .or_else(|| self.play_any(own - king, Bitboard::FULL))
            .or_else(|| self.play_any(king.into(), Bitboard::FULL))
    }

    fn losers_move(&mut self, runner: Option<Square>, maters: Bitboard) -> Option<()> {
        let (board, winner) = (self.board, self.winner);
        let (king, own) = (board.king(!winner), board.by_color(!winner));
        let path = runner.map_or(Bitboard::EMPTY, |pawn| ahead(pawn, winner) | pawn);
        let harmless = !(maters | path);
        // A pawn that cannot be passed on its file may be passed by taking a piece.
        let is_opposed = path.intersects(board.pieces(!winner, PieceKind::Pawn));
        let offers = attacks::pawns(winner, board.pieces(winner, PieceKind::Pawn)) & harmless;
        let nearer = towards(king, board.king(winner)) & harmless;
        self.play_any(own & path, harmless)
            .or_else(|| self.play_any((own - king).when(is_opposed), offers))
            .or_else(|| self.play_perhaps(LOSER_APPROACHES, king.into(), nearer))
            .or_else(|| self.play_perhaps(LOSER_WANDERS, king.into(), harmless))
            .or_else(|| self.play_any(own - king, harmless))
            .or_else(|| self.play_any(king.into(), harmless))
            .or_else(|| self.play_any(own, !harmless))
    }

    fn play_at_random(&mut self) -> Option<()> {
        let moves = self.board.legal_moves();
        let lot = (self.noise.bits(16) as usize * moves.len()) >> 16;
        self.play(*moves.get(lot)?)
    }

    #[inline]
    fn play_perhaps(&mut self, chances: u32, from: Bitboard, to: Bitboard) -> Option<()> {
        let is_tried = self.noise.bits(3) < chances;
        self.play_any(from.when(is_tried), to)
    }

    /// Plays a legal move from one set to the other, if there is one. It never castles or takes en passant,
    /// and promotes only to a queen.
    #[inline]
    fn play_any(&mut self, mut origins: Bitboard, targets: Bitboard) -> Option<()> {
        loop {
            let from = self.noise.pick(origins)?;
            if self.play_from(from, targets).is_some() {
                return Some(());
            }
            origins -= from;
        }
    }

    fn play_from(&mut self, from: Square, mut targets: Bitboard) -> Option<()> {
        let board = &self.board;
        let (us, occupied, kind) = (
            board.turn(),
            board.occupied(),
            board.placement().kind_on(from),
        );
        targets &= match kind {
            PieceKind::Pawn => {
                let step = from.bitboard().forward(us) - occupied;
                let double = (step & Rank::Third.relative_to(us)).forward(us) - occupied;
                step | double | attacks::pawn(us, from) & board.by_color(!us)
            }
            PieceKind::King => {
                attacks::king(from) - attacks::king(board.king(!us)) - board.by_color(us)
            }
            _ => attacks::piece(Piece::new(us, kind), from, occupied) - board.by_color(us),
        };
        loop {
            let to = self.noise.pick(targets)?;
            let tag = match kind {
                PieceKind::Pawn if Bitboard::END_RANKS.contains(to) => {
                    MoveTag::promotion(PieceKind::Queen)
                }
                _ => MoveTag::plain(kind),
            };
            if self.play(Move::new(tag, from, to)).is_some() {
                return Some(());
            }
            targets -= to;
        }
    }

    /// The only way in which the line grows, so a wrong guess can never make a false mate.
    fn play(&mut self, mv: Move) -> Option<()> {
        if !self.board.is_legal(mv) {
            return None;
        }
        self.board.play_unchecked(mv);
        self.line.push(mv);
        Some(())
    }
}

/// The pawn to promote: the foremost with no enemy pawn ahead, or else with none that a pawn defends.
fn runner(board: &Board, color: Color) -> Option<Square> {
    let [own, enemies] = [color, !color].map(|color| board.pieces(color, PieceKind::Pawn));
    let foremost = |pawns: Bitboard| match color {
        Color::White => pawns.last(),
        Color::Black => pawns.first(),
    };
    foremost(own - behind(enemies, color))
        .or_else(|| foremost(own - behind(enemies & attacks::pawns(!color, enemies), color)))
        .or_else(|| foremost(own))
}

/// The squares that a pawn of `color` has still to pass.
#[inline]
fn ahead(pawn: Square, color: Color) -> Bitboard {
    let end = Square::new(pawn.file(), (!color).back_rank());
    attacks::between(pawn, end) | end
}

/// The enemy pawns ahead of a pawn of `color`.
#[inline]
fn obstacles(board: &Board, pawn: Square, color: Color) -> Bitboard {
    ahead(pawn, color) & board.pieces(!color, PieceKind::Pawn)
}

/// The step from `king` straight at `goal`, and the squares beside that step.
#[inline]
fn towards(king: Square, goal: Square) -> Bitboard {
    let (files, ranks) = (goal.file().cmp(&king.file()), goal.rank().cmp(&king.rank()));
    let step = Square::wrapping(
        king.index()
            .wrapping_add_signed(8 * ranks as isize + files as isize),
    );
    attacks::rook(step, Bitboard::FULL) | step
}
