//! A search for a forced mate by a side with almost no material, which US Chess asks for at a flag fall.

use alloc::collections::BTreeMap;

use crate::{Board, Color, winnability::Budget};

/// A knight needs at most seven against a pawn. The rest allows for more pawns.
const MOST_MOVES: u32 = 12;

/// Whether `attacker` can be shown, within `budget`, to mate against any defence.
pub(super) fn exists(board: &Board, attacker: Color, budget: Budget) -> bool {
    let mut search = Search {
        attacker,
        nodes_left: budget.nodes(),
        refuted: BTreeMap::new(),
    };
    (1..=MOST_MOVES)
        .map_while(|moves| search.is_won(board, moves))
        .any(|is_won| is_won)
}

struct Search {
    attacker: Color,
    nodes_left: u64,
    /// By hash, the number of moves in which the attacker, to move, is known not to mate.
    /// A collision can only hide a mate.
    refuted: BTreeMap<u64, u32>,
}

impl Search {
    /// Whether the attacker mates in at most `moves` more moves. `None` when the budget is spent.
    fn is_won(&mut self, board: &Board, moves: u32) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if !board.has_mating_material(self.attacker) {
            Some(false)
        } else if board.turn() == self.attacker {
            self.attack(board, moves)
        } else {
            self.defend(board, moves)
        }
    }

    fn attack(&mut self, board: &Board, moves: u32) -> Option<bool> {
        let hash = board.position_hash();
        if self.refuted.get(&hash).is_some_and(|&known| known >= moves) {
            return Some(false);
        }
        for mv in board.legal_moves() {
            if self.is_won(&board.after(mv), moves - 1)? {
                return Some(true);
            }
        }
        self.refuted.insert(hash, moves);
        Some(false)
    }

    fn defend(&mut self, board: &Board, moves: u32) -> Option<bool> {
        if moves == 0 || !board.has_legal_move() {
            return Some(board.is_checkmate());
        }
        // Captures come first: nearly any leaves the attacker too little.
        let replies = board.legal_moves();
        let replies = |captures| {
            let is_wanted = move |&&mv: &&_| board.captured_by(mv).is_some() == captures;
            replies.iter().filter(is_wanted)
        };
        for &mv in replies(true).chain(replies(false)) {
            if !self.is_won(&board.after(mv), moves)? {
                return Some(false);
            }
        }
        Some(true)
    }
}
