//! Counting the leaves of the move tree.

use crate::{
    attacks,
    simd::dispatch,
    types::PieceKind,
    variant::{MoveList, Position, Variant, rules::HILL},
};

impl Position {
    /// The number of sequences of `depth` legal moves from here. A variant's [own ending](crate::Status::Variant)
    /// stops a sequence, and a draw by material does not.
    ///
    /// The last ply is counted rather than played, and no hash table is used.
    ///
    /// ```
    /// use skaki::variant::{Position, Variant};
    ///
    /// assert_eq!(Position::new(Variant::Horde).perft(4), 23_310);
    /// ```
    #[must_use]
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_legal_moves() as u64,
            _ => self.count_leaves(depth, &mut MoveList::new()),
        }
    }

    /// `depth` is at least two. Siblings share one list.
    fn count_leaves(&self, depth: u8, moves: &mut MoveList) -> u64 {
        if self.is_chess_for(depth) {
            return self.board.perft(depth);
        }
        self.list_into(moves);
        if depth > 2 {
            let replies = &mut MoveList::new();
            return (moves.iter())
                .map(|&mv| self.after(mv).count_leaves(depth - 1, replies))
                .sum();
        }
        dispatch!(|_kernels| {
            let mut total = 0;
            for &mv in moves.iter() {
                total += self.after(mv).count_inline() as u64;
            }
            total
        })
    }

    /// Whether the next `depth` plies are certainly those of standard chess.
    fn is_chess_for(&self, depth: u8) -> bool {
        let (us, them) = (self.turn(), !self.turn());
        // How often each side moves before the last ply.
        let turns = [(us, depth / 2), (them, (depth - 1) / 2)];
        match self.variant {
            Variant::Standard => true,
            Variant::ThreeCheck => turns
                .iter()
                .all(|&(color, turns)| self.checks[color.index()] > turns),
            // Castling ends on the rank where it began, so it brings no king nearer.
            Variant::KingOfTheHill => turns.iter().all(|&(color, turns)| {
                let near = (0..turns).fold(HILL, |near, _| near | attacks::kings(near));
                !near.intersects(self.pieces(color, PieceKind::King))
            }),
            _ => false,
        }
    }
}
