//! Whether a side can still give mate.
//!
//! Under the FIDE Laws a game is drawn as soon as neither side can mate by any sequence of legal
//! moves, and a player who runs out of time or resigns draws if the opponent cannot. Counting
//! material settles few such cases. [`analyze`] settles nearly all, within a [`Budget`];
//! [`analyze_quick`] and [`is_dead_quick`] are cheap enough to run after every move.
//!
//! "Cannot mate" is always a proof, and "can mate" comes with the moves. Move clocks and
//! repetitions are ignored. `docs/winnability.md` has the proofs, and the example `helpmate` answers
//! for a FEN a line.
//!
//! ```
//! use skaki::winnability::{self, Budget, Proof, Winnability};
//! use skaki::{Board, Color};
//!
//! // The pawns are locked, and neither king can cross them.
//! let board: Board = "8/2k5/8/p1p1p1p1/P1P1P1P1/5K2/8/8 w - - 0 1".parse()?;
//! assert!(winnability::is_dead_quick(&board));
//! assert_eq!(winnability::analyze_quick(&board, Color::White), Some(Proof::Locked));
//!
//! // A knight can mate, if the other side's pawn gets in its king's way.
//! let mut board: Board = "8/8/8/5k2/8/1p6/1N4K1/8 w - - 0 1".parse()?;
//! let Winnability::Winnable(line) = winnability::analyze(&board, Color::White, Budget::DEFAULT) else {
//!     panic!("White can mate");
//! };
//! for mv in line {
//!     board.play(mv)?;
//! }
//! assert!(board.is_checkmate());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod geometry;
mod mobility;
mod outline;
mod playout;
mod quick;
#[cfg(test)]
mod samples;
mod search;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::fmt;

pub use self::budget::Budget;
use self::budget::Meter;
use crate::{
    board::Board,
    types::{Color, Move, PieceKind},
};

/// Whether a side can still give mate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Winnability {
    /// It can, by these legal moves of both sides; there are none if it has mated already.
    /// The line is seldom the shortest, and may change between releases.
    Winnable(Vec<Move>),
    /// It cannot, whatever both sides play.
    Unwinnable(Proof),
    /// The budget ran out first.
    Unknown,
}

/// The kind of argument that shows a side cannot mate.
///
/// Where several hold, which one is named may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Proof {
    /// The pieces on the board allow no mate, wherever they stand.
    Material,
    /// The pieces are confined to squares on which they allow no mate.
    Locked,
    /// Every line was followed until it ended, repeated, or met one of the other proofs.
    Exhausted,
}

/// Writes a short phrase, such as `locked position`.
impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Material => "insufficient material",
            Self::Locked => "locked position",
            Self::Exhausted => "every line exhausted",
        })
    }
}

/// Decides whether `side` can mate by any sequence of legal moves, both players helping.
///
/// The same arguments give the same answer on every machine. At [`Budget::DEFAULT`] this proves
/// all that [`analyze_quick`] does.
///
/// ```
/// use skaki::winnability::{Budget, Proof, Winnability, analyze};
/// use skaki::{Board, Color};
///
/// // Black's only move takes the queen, and leaves White a bare king.
/// let board: Board = "8/p7/8/8/4K3/8/1Q6/k7 b - - 0 1".parse()?;
/// assert_eq!(analyze(&board, Color::White, Budget::DEFAULT), Winnability::Unwinnable(Proof::Exhausted));
/// assert!(matches!(analyze(&board, Color::Black, Budget::DEFAULT), Winnability::Winnable(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "helpmate", alias = "is_winnable", alias = "is_unwinnable")]
pub fn analyze(board: &Board, side: Color, budget: Budget) -> Winnability {
    decide(board, side, &mut Meter::new(budget.nodes()))
}

fn decide(board: &Board, side: Color, meter: &mut Meter) -> Winnability {
    if is_won(board, side) {
        return Winnability::Winnable(Vec::new());
    }
    let prove =
        |nodes, meter: &mut Meter| meter.lend(nodes, |meter| quick::prove(board, side, meter));
    // A position that only looks locked can cost the quick test all its nodes, so the playouts come in between.
    if let Some(proof) = prove(quick::NODES / 10, meter) {
        Winnability::Unwinnable(proof)
    } else if let Some(line) = playout::find_mate(board, side, meter) {
        Winnability::Winnable(line)
    } else if let Some(proof) = prove(quick::NODES, meter) {
        Winnability::Unwinnable(proof)
    } else {
        match search::decide(board, side, meter) {
            Winnability::Winnable(line) if !ends_in_mate(board, side, &line) => {
                Winnability::Unknown
            }
            answer => answer,
        }
    }
}

/// Looks briefly for a proof that `side` cannot mate. `None` says nothing either way.
///
/// It finds the cases that arise in play: too little material, locked pawns, and forced lines. An
/// ordinary position costs nanoseconds and no allocation, and the worst 40,000 nodes, which take a few
/// milliseconds.
#[must_use]
pub fn analyze_quick(board: &Board, side: Color) -> Option<Proof> {
    quick::prove(board, side, &mut Meter::new(quick::NODES))
}

/// Whether [`analyze_quick`] proves that neither side can mate. `false` says nothing either way.
///
/// A stalemate is dead, and a checkmate is not.
#[must_use]
pub fn is_dead_quick(board: &Board) -> bool {
    Color::ALL
        .into_iter()
        .all(|side| analyze_quick(board, side).is_some())
}

/// Whether [`analyze`] proves, within `budget` for each, that neither side can mate. An open
/// position is not analysed.
#[inline]
pub(crate) fn is_dead(board: &Board, budget: Budget) -> bool {
    !quick::looks_alive(board) && is_closed_position_dead(board, budget)
}

fn is_closed_position_dead(board: &Board, budget: Budget) -> bool {
    // One mate is enough, and the side with more major pieces, or else more pawns, finds it sooner.
    let strength = |side| {
        let pawns = board.pieces(side, PieceKind::Pawn);
        (geometry::majors(board, side).len(), pawns.len())
    };
    let stronger = if strength(Color::White) >= strength(Color::Black) {
        Color::White
    } else {
        Color::Black
    };
    [stronger, !stronger]
        .into_iter()
        .all(|side| matches!(analyze(board, side, budget), Winnability::Unwinnable(_)))
}

/// Whether `winner` has just given mate.
#[inline]
fn is_won(board: &Board, winner: Color) -> bool {
    board.turn() != winner && board.is_checkmate()
}

/// Replays `line`, checking each move, so that no fault in the search can yield a false "can mate".
fn ends_in_mate(board: &Board, winner: Color, line: &[Move]) -> bool {
    let mut board = *board;
    let mates = line.iter().all(|&mv| board.play(mv).is_ok()) && is_won(&board, winner);
    debug_assert!(mates, "a search returned a line that does not mate");
    mates
}
