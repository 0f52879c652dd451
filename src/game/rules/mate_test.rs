//! What each rule set means by "cannot mate". Only standard chess is ever analysed.

use alloc::collections::BTreeMap;

use crate::{
    Board, Color, PieceKind,
    winnability::{self, Budget, Winnability},
};

/// How it is decided that a side cannot mate: for dead positions, flag falls and other forfeits.
///
/// A variant always goes by its own rule of material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MateTest {
    /// By any sequence of legal moves, as the [`winnability`](crate::winnability) module finds: its
    /// quick test after each move, and its full analysis for a forfeit.
    Analysis,
    /// By [material](crate::Board::has_mating_material) alone.
    Material,
    /// By material, and a lone bishop or knight never suffices, whatever the other side has. Two
    /// knights against a bare king are drawn at once.
    ChessCom,
    /// By analysis, and to win a forfeit a lone bishop or knight needs a forced mate, as do two knights
    /// against no pawns. It is looked for up to twelve moves deep, within the budget.
    UsChess,
}

impl MateTest {
    #[inline]
    pub(in crate::game) fn analyzes(self) -> bool {
        matches!(self, Self::Analysis | Self::UsChess)
    }

    /// Whether the material alone draws the game at once.
    #[inline]
    pub(in crate::game) fn is_material_draw(self, board: &Board) -> bool {
        let is_drawn = |side| {
            has_at_most_a_minor_piece(board, side) && has_at_most_a_minor_piece(board, !side)
                || has_just_two_knights(board, side) && board.by_color(!side).len() == 1
        };
        board.is_insufficient_material()
            || self == Self::ChessCom && Color::ALL.into_iter().any(is_drawn)
    }

    /// Whether the material alone keeps `side` from winning a forfeit.
    pub(in crate::game) fn lacks_material(self, board: &Board, side: Color) -> bool {
        !board.has_mating_material(side)
            || self == Self::ChessCom && has_at_most_a_minor_piece(board, side)
    }

    /// Whether `side` wins a forfeit, unless the budget runs out first.
    pub(in crate::game) fn can_win(
        self,
        board: &Board,
        side: Color,
        budget: Budget,
    ) -> Option<bool> {
        if self.lacks_material(board, side) {
            return Some(false);
        }
        if !self.analyzes() {
            return Some(true);
        }
        if self == Self::UsChess && needs_forced_mate(board, side) {
            // The claimant has to show the mate, so one that is not found is none.
            return Some(has_forced_mate(board, side, budget));
        }
        match winnability::analyze(board, side, budget) {
            Winnability::Winnable(_) => Some(true),
            Winnability::Unwinnable(_) => Some(false),
            Winnability::Unknown => None,
        }
    }
}

/// US Chess's rules 14E2 and 14E3.
fn needs_forced_mate(board: &Board, side: Color) -> bool {
    has_at_most_a_minor_piece(board, side)
        || has_just_two_knights(board, side) && board.pieces(!side, PieceKind::Pawn).is_empty()
}

fn has_at_most_a_minor_piece(board: &Board, side: Color) -> bool {
    let minors = board.pieces(side, PieceKind::Knight) | board.pieces(side, PieceKind::Bishop);
    minors.len() <= 1 && board.by_color(side).len() == 1 + minors.len()
}

fn has_just_two_knights(board: &Board, side: Color) -> bool {
    board.pieces(side, PieceKind::Knight).len() == 2 && board.by_color(side).len() == 3
}

/// A knight needs at most seven against a pawn. The rest allows for more pawns.
const MOST_MOVES: u32 = 12;

/// Whether `attacker` can be shown, within `budget`, to mate against any defence, as US Chess asks at a flag fall.
fn has_forced_mate(board: &Board, attacker: Color, budget: Budget) -> bool {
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
