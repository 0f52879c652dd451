//! Iterative deepening over alpha-beta, with staged moves, the null move and quiescence.

use std::{
    io, iter,
    time::{Duration, Instant},
};

use arrayvec::ArrayVec;
use skaki::{
    Board, Color, Move, MoveGenerator, PieceKind, Score,
    uci::{FromEngine, History, Info},
};

use crate::{
    endgames::Endgames,
    evaluate::{VALUES, evaluate, promise},
    gui::{Gui, Signal},
    limits::{Limits, MAX_DEPTH},
};

const MATE: i32 = 1_000_000;
const MAX_PLY: i32 = 120;
const NULL_MOVE_REDUCTION: u32 = 3;
const NODES_BETWEEN_POLLS: u64 = 512;

/// Moves with the keys that they are tried by. It holds as many as a `MoveList`, which any board's moves fit.
type Candidates = ArrayVec<(i32, Move), 512>;

/// The best move last found in each position. It stores no keys: a move left by another position is
/// checked on the way out, so at worst it is a poor guess.
pub(crate) struct Table(Vec<u16>);

impl Table {
    const LEN: usize = 1 << 20;

    pub(crate) fn new() -> Self {
        Self(vec![0; Self::LEN])
    }

    fn get(&self, board: &Board) -> Option<Move> {
        board.move_from_u16(self.0[board.position_hash() as usize % Self::LEN])
    }

    fn set(&mut self, board: &Board, mv: Move) {
        self.0[board.position_hash() as usize % Self::LEN] = mv.to_u16();
    }
}

/// Why a search ends early.
enum Halt {
    Stopped,
    Io(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

struct Search<'a, 'out> {
    gui: &'a mut Gui<'out>,
    table: &'a mut Table,
    endgames: &'a Endgames,
    /// The tablebase's score for the root, which only a mate improves on.
    known_score: Option<i32>,
    limits: Limits,
    /// The hashes of the positions before the one that is being searched.
    earlier: Vec<u64>,
    started: Instant,
    nodes: u64,
}

/// `None` if there is no legal move.
pub(crate) fn best_move(
    history: &History,
    limits: Limits,
    table: &mut Table,
    endgames: &Endgames,
    gui: &mut Gui<'_>,
) -> io::Result<Option<Move>> {
    let board = *history.board();
    let mut moves = Vec::from_iter(staged_moves(board.move_generator(), None));
    moves.retain(|mv| limits.moves.is_empty() || limits.moves.contains(mv));
    let known_score = endgames.keep_best(&board, &mut moves, gui)?;
    let mut search = Search {
        gui,
        table,
        endgames,
        known_score,
        limits,
        earlier: history
            .positions()
            .map(|board| board.position_hash())
            .collect(),
        started: Instant::now(),
        nodes: 0,
    };
    match search.deepen(&board, &mut moves) {
        Err(Halt::Io(error)) => Err(error),
        Ok(()) | Err(Halt::Stopped) => Ok(moves.first().copied()),
    }
}

impl Search<'_, '_> {
    /// Keeps the best of `moves` first.
    fn deepen(&mut self, board: &Board, moves: &mut [Move]) -> Result<(), Halt> {
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let mut best = if moves.is_empty() {
                final_score(board, 0)
            } else {
                -MATE
            };
            for index in 0..moves.len() {
                let score =
                    -self.alpha_beta(&after(board, moves[index]), depth - 1, 1, -MATE, -best)?;
                if score > best {
                    best = score;
                    moves[..=index].rotate_right(1);
                }
            }
            self.report(board.turn(), depth, best, moves.first())?;
            if moves.is_empty() || MATE - best.abs() <= depth as i32 {
                break;
            }
        }
        while self.limits.awaits_gui() {
            self.poll(Duration::from_secs(1))?;
        }
        Ok(())
    }

    fn alpha_beta(
        &mut self,
        board: &Board,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        if self.is_draw(board) {
            return Ok(0);
        }
        // With the root in the tables, the search only looks for a mate among the moves that they left.
        if self.known_score.is_none()
            && let Some(score) = self.endgames.score(board, ply)
        {
            return Ok(score);
        }
        let generator = board.move_generator();
        let depth = depth + u32::from(generator.is_check());
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(board, ply, alpha, beta);
        }
        self.count_node()?;
        if !board.has_legal_move() {
            return Ok(final_score(board, ply));
        }
        if self.passing_holds(board, depth, ply, beta)? {
            return Ok(beta);
        }
        self.earlier.push(board.position_hash());
        for mv in staged_moves(generator, self.table.get(board)) {
            let score = -self.alpha_beta(&after(board, mv), depth - 1, ply + 1, -beta, -alpha)?;
            if score > alpha {
                alpha = score;
                self.table.set(board, mv);
            }
            if alpha >= beta {
                break;
            }
        }
        self.earlier.pop();
        Ok(alpha)
    }

    /// Whether even the null move reaches `beta`. With only pawns left, having to move may be the trouble.
    fn passing_holds(
        &mut self,
        board: &Board,
        depth: u32,
        ply: i32,
        beta: i32,
    ) -> Result<bool, Halt> {
        let pieces = board.by_color(board.turn()) - board.by_kind(PieceKind::Pawn);
        let mut passed = *board;
        if depth <= NULL_MOVE_REDUCTION
            || !pieces.has_many()
            || is_mate(beta)
            || evaluate(board) < beta
            || passed.play_null().is_err()
        {
            return Ok(false);
        }
        // Nothing before a pass can be repeated after it.
        let earlier = std::mem::take(&mut self.earlier);
        let reply = self.alpha_beta(
            &passed,
            depth - NULL_MOVE_REDUCTION,
            ply + 1,
            -beta,
            1 - beta,
        )?;
        self.earlier = earlier;
        Ok(-reply >= beta)
    }

    /// Plays out the captures that lose no material, and the answers to checks.
    fn quiesce(&mut self, board: &Board, ply: i32, mut alpha: i32, beta: i32) -> Result<i32, Halt> {
        self.count_node()?;
        let (generator, mut moves) = (board.move_generator(), Candidates::new());
        if generator.is_check() && ply < MAX_PLY {
            alpha = alpha.max(ply - MATE);
            generator.for_each_legal(|mv, victim| moves.push((gain(mv, victim), mv)));
        } else {
            alpha = alpha.max(evaluate(board));
            if alpha >= beta || ply >= MAX_PLY {
                return Ok(alpha);
            }
            generator.for_each_tactical(|mv, victim| {
                if board.exchange_at_least(mv, 0, &VALUES) {
                    moves.push((gain(mv, victim), mv));
                }
            });
        }
        while alpha < beta
            && let Some(mv) = take_best(&mut moves)
        {
            alpha = alpha.max(-self.quiesce(&after(board, mv), ply + 1, -beta, -alpha)?);
        }
        Ok(alpha)
    }

    fn is_draw(&self, board: &Board) -> bool {
        let (clock, hash) = (board.halfmove_clock() as usize, board.position_hash());
        self.earlier
            .iter()
            .rev()
            .take(clock)
            .any(|&earlier| earlier == hash)
            || (clock >= 100 && !board.is_checkmate())
            || !Color::ALL
                .into_iter()
                .any(|color| board.has_mating_material(color))
    }

    fn count_node(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll(Duration::ZERO)?;
        }
        Ok(())
    }

    fn poll(&mut self, patience: Duration) -> Result<(), Halt> {
        match self.gui.listen(patience)? {
            Some(Signal::Stop) => return Err(Halt::Stopped),
            Some(Signal::HungUp) if self.limits.are_open() => return Err(Halt::Stopped),
            Some(Signal::PonderHit) if self.limits.pondering => {
                self.limits.pondering = false;
                self.started = Instant::now();
            }
            _ => {}
        }
        let is_spent = self
            .limits
            .time
            .is_some_and(|time| self.started.elapsed() >= time)
            || self.limits.nodes.is_some_and(|nodes| self.nodes >= nodes);
        if is_spent && !self.limits.awaits_gui() {
            Err(Halt::Stopped)
        } else {
            Ok(())
        }
    }

    fn report(
        &mut self,
        turn: Color,
        depth: u32,
        score: i32,
        best: Option<&Move>,
    ) -> io::Result<()> {
        let score = if is_mate(score) {
            Score::mate(turn, score.signum() * (MATE - score.abs() + 1) / 2)
        } else {
            Score::centipawns(turn, self.known_score.unwrap_or(score))
        };
        let info = Info::new()
            .with_depth(depth)
            .with_score(turn, score)
            .with_nodes(self.nodes)
            .with_time(self.started.elapsed())
            .with_pv(best.map(|&mv| self.gui.name(mv)));
        self.gui.send(FromEngine::Info(info))
    }
}

/// The hint, the captures, then the quiet moves. A stage is generated only if the search gets to it.
fn staged_moves(generator: MoveGenerator<'_>, hint: Option<Move>) -> impl Iterator<Item = Move> {
    let (mut moves, mut stages) = (
        Candidates::new(),
        [Stage::Tactical, Stage::Quiet].into_iter(),
    );
    let rest = iter::from_fn(move || {
        while moves.is_empty() {
            match stages.next()? {
                Stage::Tactical => {
                    generator.for_each_tactical(|mv, victim| moves.push((gain(mv, victim), mv)))
                }
                Stage::Quiet => generator.for_each_quiet(|mv| moves.push((promise(mv), mv))),
            }
        }
        take_best(&mut moves)
    });
    hint.into_iter()
        .chain(rest.filter(move |&mv| Some(mv) != hint))
}

enum Stage {
    Tactical,
    Quiet,
}

/// Most nodes try only a move or two, which costs less than sorting them all.
fn take_best(moves: &mut Candidates) -> Option<Move> {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].0)?;
    Some(moves.swap_remove(best).1)
}

/// Puts the dearest victims first, each taken by the cheapest piece first.
fn gain(mv: Move, victim: Option<PieceKind>) -> i32 {
    let worth = |kind: Option<PieceKind>| kind.map_or(0, |kind| VALUES.of(kind));
    worth(victim) + worth(mv.promotion()) - mv.piece_kind().index() as i32
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = *board;
    next.play_unchecked(mv);
    next
}

/// The score of a position with no legal move.
fn final_score(board: &Board, ply: i32) -> i32 {
    if board.is_check() { ply - MATE } else { 0 }
}

fn is_mate(score: i32) -> bool {
    score.abs() >= MATE - MAX_PLY
}
