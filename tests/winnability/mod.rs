//! Whether a side can still mate.

mod cases;
mod endings;
mod labelled;
mod soundness;

use skaki::{
    Board, Color,
    winnability::{Budget, Winnability, analyze},
};

/// What the end of a real game may cost, so that a server can rule on a flag fall inline.
const SMALL_BUDGET: Budget = Budget::from_nodes(20_000);

/// Whether `side` can mate, if that is decided. A mating line is replayed here too.
#[track_caller]
fn can_mate(start: &Board, side: Color, budget: Budget) -> Option<bool> {
    match analyze(start, side, budget) {
        Winnability::Winnable(line) => {
            let mut board = *start;
            for mv in line {
                board.play(mv).unwrap();
            }
            assert!(board.is_checkmate() && board.turn() != side, "{start}");
            Some(true)
        }
        Winnability::Unwinnable(_) => Some(false),
        Winnability::Unknown => None,
    }
}
