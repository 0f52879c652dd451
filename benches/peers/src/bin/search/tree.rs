//! The search that all libraries share: alpha-beta with quiescence, repetition by hash, an incremental
//! piece-square evaluation, and captures ordered by victim and attacker.
//!
//! Moves are tried in an order that depends only on the moves themselves, so the tree is the same
//! whichever order they are generated in. There is no transposition table: each library's hashes would
//! collide in it differently.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use skaki_peers::digest;

use crate::libraries::{Facts, Library, Stage};

const MATE: i32 = 30_000;
const VALUES: [i32; 6] = [100, 320, 330, 500, 900, 0];

/// A piece's worth, by kind and by square as White sees it.
static WORTH: [[i32; 64]; 6] = {
    let mut table = [[0; 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        let (kind, file, rank) = (index / 64, (index % 8) as i32, (index / 8 % 8) as i32);
        let centrality = 14 - (2 * file - 7).abs() - (2 * rank - 7).abs();
        let advance = if kind == 0 { 6 * rank } else { 0 };
        table[kind][index % 64] = VALUES[kind] + advance + [1, 4, 3, 1, 1, -2][kind] * centrality;
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub nodes: u64,
    pub quiescent_nodes: u64,
    /// A digest of the root scores.
    pub scores: u64,
}

#[derive(Clone, Copy)]
struct Candidate<M> {
    /// No two moves of a position have the same.
    priority: u32,
    /// What the move adds to its side's evaluation.
    gain: i16,
    mv: M,
}

type Candidates<M> = ArrayVec<Candidate<M>, 218>;

impl<M> Candidate<M> {
    /// `flip` turns a square into the one that White would see in the mover's place.
    #[inline(always)]
    fn new(mv: M, facts: Facts, flip: usize) -> Self {
        let worth = |kind: usize, square: usize| WORTH[kind][(square ^ flip) % 64];
        let becomes = facts.promotion.unwrap_or(facts.mover);
        let taken = facts.victim.map_or(0, |kind| worth(kind, facts.to ^ 56));
        let gain = worth(becomes, facts.to) - worth(facts.mover, facts.from) + taken;
        let urgency = match (facts.victim, facts.promotion) {
            (None, None) => (1000 + gain) as usize,
            (victim, promotion) => {
                2000 + 8 * (victim.unwrap_or(0) + promotion.unwrap_or(0)) - facts.mover
            }
        };
        Self {
            priority: (urgency << 12 | facts.from << 6 | facts.to) as u32,
            gain: gain as i16,
            mv,
        }
    }
}

#[inline(always)]
fn generate<L: Library>(
    board: &L::Board,
    node: L::Node<'_>,
    stage: Stage,
    list: &mut Candidates<L::Move>,
) {
    let flip = 56 * usize::from(L::is_black_to_move(board));
    L::for_each_move(
        node,
        stage,
        #[inline(always)]
        |mv, facts| list.push(Candidate::new(mv, facts, flip)),
    );
}

#[inline(always)]
fn take_best<M>(list: &mut Candidates<M>) -> Option<Candidate<M>> {
    let keys = list
        .iter()
        .zip(0..)
        .map(|(candidate, index)| u64::from(candidate.priority) << 8 | index);
    let best = keys.max()?;
    list.swap_pop(best as u8 as usize)
}

pub struct Search<L, const STAGED: bool> {
    pub tally: Tally,
    /// The hashes of the positions above the current one.
    path: Vec<u64>,
    library: PhantomData<L>,
}

impl<L: Library, const STAGED: bool> Search<L, STAGED> {
    pub fn new() -> Self {
        Self {
            tally: Tally::default(),
            path: Vec::new(),
            library: PhantomData,
        }
    }

    /// Scores are relative to the root's evaluation.
    pub fn run(&mut self, board: &L::Board, depth: u32) {
        let score = self.alpha_beta(board, depth, 0, -MATE, MATE);
        self.tally.scores = digest(self.tally.scores, score as u64);
    }

    fn alpha_beta(
        &mut self,
        board: &L::Board,
        depth: u32,
        eval: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        // The position just after a pawn's move is left out: the libraries hash its en passant square differently.
        let (hash, reversible) = (L::hash(board), L::halfmove_clock(board).saturating_sub(1));
        if self
            .path
            .iter()
            .rev()
            .take(reversible)
            .any(|&earlier| earlier == hash)
        {
            return 0;
        }
        if depth == 0 {
            return self.quiesce(board, eval, alpha, beta);
        }
        self.tally.nodes += 1;
        self.path.push(hash);
        let node = L::node(board);
        let (mut list, mut has_moved) = (Candidates::new(), false);
        let mut quiets_are_due = STAGED;
        generate::<L>(
            board,
            node,
            if STAGED { Stage::Tactical } else { Stage::All },
            &mut list,
        );
        while alpha < beta {
            if list.is_empty() && std::mem::take(&mut quiets_are_due) {
                generate::<L>(board, node, Stage::Quiet, &mut list);
            }
            let Some(Candidate { gain, mv, .. }) = take_best(&mut list) else {
                break;
            };
            let mut child = board.clone();
            L::play(&mut child, mv);
            alpha = alpha.max(-self.alpha_beta(
                &child,
                depth - 1,
                -eval - i32::from(gain),
                -beta,
                -alpha,
            ));
            has_moved = true;
        }
        self.path.pop();
        match has_moved {
            true => alpha,
            false if L::is_check(node) => -MATE + 1,
            false => 0,
        }
    }

    /// Tries the captures and promotions, or every move when in check.
    fn quiesce(&mut self, board: &L::Board, eval: i32, mut alpha: i32, beta: i32) -> i32 {
        self.tally.nodes += 1;
        self.tally.quiescent_nodes += 1;
        let (node, mut list) = (L::node(board), Candidates::new());
        if L::is_check(node) {
            generate::<L>(board, node, Stage::All, &mut list);
            alpha = alpha.max(-MATE + 1);
        } else if eval >= beta {
            return eval;
        } else {
            alpha = alpha.max(eval);
            generate::<L>(board, node, Stage::Tactical, &mut list);
        }
        while alpha < beta
            && let Some(Candidate { gain, mv, .. }) = take_best(&mut list)
        {
            let mut child = board.clone();
            L::play(&mut child, mv);
            alpha = alpha.max(-self.quiesce(&child, -eval - i32::from(gain), -beta, -alpha));
        }
        alpha
    }
}
