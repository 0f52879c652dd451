use core::fmt;

use super::PieceValues;
use crate::{
    board::Board,
    types::{Color, PieceKind},
};

/// Thirteen pawns' worth a side: a queen and a minor piece, or two rooks and one.
const MOST_MATERIAL_IN_ENDGAME: i32 = 2600;
const LAST_MOVE_OF_OPENING: u32 = 15;
const FEWEST_PIECES_IN_OPENING: usize = 10;
const FEWEST_UNDEVELOPED_IN_OPENING: usize = 3;

/// A stage of the game, as [`phase`] tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// The pieces are still coming out.
    Opening,
    /// Neither of the others.
    Middlegame,
    /// Few pieces are left.
    Endgame,
}

/// Writes `opening`, `middlegame` or `endgame`.
impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["opening", "middlegame", "endgame"][*self as usize])
    }
}

/// The stage of the game, judged by both sides' pieces together, kings and pawns apart.
///
/// - It is the **endgame** when they are worth at most 26 pawns, counting 3, 3, 5 and 9.
/// - Otherwise it is the **opening** up to move 15, while at least ten of the fourteen remain and at least
///   three knights and bishops stand on their own back ranks.
/// - Otherwise it is the **middlegame**.
///
/// The rule has no memory, so a retreat or a promotion can bring an earlier phase back.
#[must_use]
pub fn phase(board: &Board) -> Phase {
    let counts = PieceKind::PROMOTIONS.map(|kind| (kind, board.by_kind(kind).len()));
    let pieces: usize = counts.iter().map(|(_, count)| count).sum();
    let worth = |(kind, count)| PieceValues::CLASSIC.of(kind) * count as i32;
    let minors = board.by_kind(PieceKind::Knight) | board.by_kind(PieceKind::Bishop);
    let undeveloped = |color: Color| (minors & board.by_color(color) & color.back_rank()).len();

    if counts.map(worth).iter().sum::<i32>() <= MOST_MATERIAL_IN_ENDGAME {
        Phase::Endgame
    } else if board.fullmove_number() <= LAST_MOVE_OF_OPENING
        && pieces >= FEWEST_PIECES_IN_OPENING
        && undeveloped(Color::White) + undeveloped(Color::Black) >= FEWEST_UNDEVELOPED_IN_OPENING
    {
        Phase::Opening
    } else {
        Phase::Middlegame
    }
}
