//! Greedy playouts that find a mate in an open position within microseconds.
//!
//! The plan is always the same. The winner gets a queen, and takes what is in the way; the loser's
//! king walks to the edge, where the winner's king meets it. Noise varies the playouts.

use alloc::vec::Vec;

use super::{budget::Meter, quick::behind};
use crate::{
    attacks,
    board::Board,
    types::{Bitboard, Color, Move, PieceKind, Square},
};

/// A mating line, if a playout meets one before the meter runs out.
pub(super) fn find_mate(board: &Board, winner: Color, meter: &mut Meter) -> Option<Vec<Move>> {
    let mut dash = Dash {
        winner,
        noise: Noise::default(),
        line: Vec::with_capacity(128),
    };
    while can_queen(board, winner) {
        meter.spend(1)?;
        if dash.play_out(*board, meter).is_some() {
            return Some(dash.line);
        }
    }
    None
}

/// The winner's rooks and queens.
pub(super) fn majors(board: &Board, color: Color) -> Bitboard {
    board.pieces(color, PieceKind::Queen) | board.pieces(color, PieceKind::Rook)
}

/// Whether `color` has a major piece, or a pawn to make one of.
fn can_queen(board: &Board, color: Color) -> bool {
    !(majors(board, color) | board.pieces(color, PieceKind::Pawn)).is_empty()
}

/// A fixed sequence of small numbers that looks random.
#[derive(Default)]
struct Noise(u64);

impl Noise {
    /// A number from 0 to 15.
    #[inline]
    fn next(&mut self) -> i32 {
        // Knuth's linear congruential generator, whose top bits are the good ones.
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 60) as i32
    }
}

struct Dash {
    winner: Color,
    noise: Noise,
    line: Vec<Move>,
}

impl Dash {
    fn play_out(&mut self, mut board: Board, meter: &mut Meter) -> Option<()> {
        self.line.clear();
        while self.line.len() < 60 && can_queen(&board, self.winner) {
            meter.spend(1)?;
            let moves = board.legal_moves();
            let mv = if board.turn() == self.winner {
                if let Some(mate) = mating_move(&board, &moves) {
                    self.line.push(mate);
                    return Some(());
                }
                let hunt = Hunt::new(&board);
                self.best(&moves, |mv| hunt.score(mv))?
            } else {
                let help = Help::new(&board);
                self.best(&moves, |mv| help.score(mv))?
            };
            self.line.push(mv);
            board.play_unchecked(mv);
        }
        None
    }

    #[inline]
    fn best(&mut self, moves: &[Move], score: impl Fn(Move) -> i32) -> Option<Move> {
        moves
            .iter()
            .copied()
            .max_by_key(|&mv| score(mv) + self.noise.next())
    }
}

/// A move that mates by a direct check.
fn mating_move(board: &Board, moves: &[Move]) -> Option<Move> {
    let prey = board.king(!board.turn());
    let (straight, diagonal) = (
        attacks::rook(prey, board.occupied()),
        attacks::bishop(prey, board.occupied()),
    );
    let checks = [
        attacks::pawn(!board.turn(), prey),
        attacks::knight(prey),
        diagonal,
        straight,
        diagonal | straight,
        Bitboard::EMPTY,
    ];
    moves.iter().copied().find(|&mv| {
        let kind = mv.promotion().unwrap_or(mv.piece_kind());
        checks[kind.index()].contains(mv.to()) && board.after(mv).is_checkmate()
    })
}

/// Steps along files plus steps along ranks.
#[inline]
pub(super) fn taxicab(a: Square, b: Square) -> i32 {
    (a.file().distance(b.file()) + a.rank().distance(b.rank())) as i32
}

/// How far `square` is from the nearest edge.
#[inline]
pub(super) fn edge_distance(square: Square) -> i32 {
    let (file, rank) = (square.file().index(), square.rank().index());
    file.min(7 - file).min(rank).min(7 - rank) as i32
}

/// `color`'s pawns that have no enemy pawn ahead on their file.
pub(super) fn runners(board: &Board, color: Color) -> Bitboard {
    board.pieces(color, PieceKind::Pawn) - behind(board.pieces(!color, PieceKind::Pawn), color)
}

/// The most advanced of `color`'s `pawns`.
pub(super) fn foremost(pawns: Bitboard, color: Color) -> Option<Square> {
    if color == Color::White {
        pawns.last()
    } else {
        pawns.first()
    }
}

/// What the winner wants from a move.
struct Hunt {
    prey: Square,
    enemies: Bitboard,
    enemy_pawns: Bitboard,
    /// The pawn to promote, if a queen is wanted.
    runner: Bitboard,
    armed: bool,
    /// Where the king is heading.
    goal: Square,
    /// Squares near the loser's king.
    zone: Bitboard,
    net: Bitboard,
}

impl Hunt {
    fn new(board: &Board) -> Self {
        let us = board.turn();
        let (king, prey) = (board.king(us), board.king(!us));
        let armed = !majors(board, us).is_empty();
        let runner = foremost(runners(board, us), us);
        let enemy_pawns = board.pieces(!us, PieceKind::Pawn);
        let stoppers = enemy_pawns & behind(board.pieces(us, PieceKind::Pawn), !us);
        let loose = stoppers - attacks::pawns(!us, enemy_pawns);
        let loose = if loose.is_empty() {
            enemy_pawns - attacks::pawns(!us, enemy_pawns)
        } else {
            loose
        };
        let goal = loose
            .when(!armed && runner.is_none())
            .into_iter()
            .min_by_key(|&pawn| taxicab(king, pawn));
        Self {
            prey,
            enemies: board.by_color(!us),
            enemy_pawns,
            runner: runner
                .into_iter()
                .collect::<Bitboard>()
                .when(board.pieces(us, PieceKind::Queen).is_empty()),
            armed,
            goal: goal.unwrap_or(prey),
            zone: attacks::king(prey),
            net: attacks::kings(attacks::king(prey)),
        }
    }

    #[inline]
    fn score(&self, mv: Move) -> i32 {
        let (from, to) = (mv.from(), mv.to());
        let capture = if self.enemy_pawns.contains(to) {
            if self.armed { 10 } else { 40 }
        } else if self.enemies.contains(to) {
            25
        } else {
            0
        };
        let offered = if self.zone.contains(to) { 20 } else { 0 };
        capture - offered
            + match mv.piece_kind() {
                PieceKind::King => {
                    12 * (taxicab(from, self.goal) - taxicab(to, self.goal)).signum() + 5
                }
                PieceKind::Pawn => match mv.promotion() {
                    Some(PieceKind::Queen) => 60,
                    Some(_) => -100,
                    None if self.runner.contains(from) => {
                        if self.armed {
                            10
                        } else {
                            40
                        }
                    }
                    None => 3,
                },
                PieceKind::Queen => {
                    10 * (i32::from(self.net.contains(to)) - i32::from(self.net.contains(from))) + 3
                }
                _ => 4 * (taxicab(from, self.prey) - taxicab(to, self.prey)).signum(),
            }
    }
}

/// What the loser wants from a move.
struct Help {
    hunter: Square,
    home: Square,
    enemies: Bitboard,
    /// The squares ahead of the winner's best pawn, while it has no major piece.
    runway: Bitboard,
    /// Where the winner's pawns or king could capture.
    offers: Bitboard,
    zone: Bitboard,
}

impl Help {
    fn new(board: &Board) -> Self {
        let winner = !board.turn();
        let armed = !majors(board, winner).is_empty();
        let runner: Bitboard = foremost(runners(board, winner), winner)
            .into_iter()
            .collect();
        let hunter = board.king(winner);
        Self {
            hunter,
            home: Square::A1.relative_to(winner),
            enemies: board.by_color(winner),
            runway: behind(runner, !winner).when(!armed),
            offers: attacks::pawns(winner, board.pieces(winner, PieceKind::Pawn))
                .when(!armed && runner.is_empty()),
            zone: attacks::king(board.king(!winner)),
        }
    }

    #[inline]
    fn score(&self, mv: Move) -> i32 {
        let (from, to) = (mv.from(), mv.to());
        let change = |set: Bitboard| i32::from(set.contains(to)) - i32::from(set.contains(from));
        let common = -40 * i32::from(self.enemies.contains(to)) - 30 * change(self.runway);
        common
            + match mv.piece_kind() {
                PieceKind::King => {
                    10 * (taxicab(from, self.hunter) - taxicab(to, self.hunter))
                        + 12 * (edge_distance(from) - edge_distance(to))
                        + 3 * (from.rank().distance(self.home.rank()) as i32
                            - to.rank().distance(self.home.rank()) as i32)
                        + 10
                }
                PieceKind::Pawn => {
                    0 + 20 * change(self.offers) - 20 * i32::from(mv.promotion().is_some())
                }
                _ => {
                    20 * change(self.offers)
                        + 0 * change(self.zone)
                        + 0 * change(attacks::king(self.hunter))
                }
            }
    }
}
