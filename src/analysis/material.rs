//! What the pieces are worth, who is ahead, and what stage the game has reached.

use core::fmt;

use crate::{
    board::Board,
    types::{Color, PieceKind},
};

/// What each kind of piece is worth in an exchange, in any unit. A king is never captured, so it has no value.
///
/// ```
/// use skaki::{PieceKind, analysis::PieceValues};
///
/// const VALUES: PieceValues = PieceValues::new([100, 320, 330, 500, 950]);
/// assert_eq!(VALUES.of(PieceKind::Bishop), 330);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceValues {
    by_kind: [u16; 6],
    /// The order in which pieces join an exchange, before the king.
    pub(super) cheapest_first: [PieceKind; 5],
}

impl PieceValues {
    /// 100, 300, 300, 500 and 900, which is also the default.
    pub const CLASSIC: Self = Self::new([100, 300, 300, 500, 900]);

    /// The values of pawn, knight, bishop, rook and queen.
    #[must_use]
    pub const fn new([pawn, knight, bishop, rook, queen]: [u16; 5]) -> Self {
        let by_kind = [pawn, knight, bishop, rook, queen, 0];
        let mut order = [PieceKind::Pawn; 5];
        let mut sorted = 1;
        while sorted < order.len() {
            let mut place = sorted;
            while place > 0 && by_kind[order[place - 1].index()] > by_kind[sorted] {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = PieceKind::ALL[sorted];
            sorted += 1;
        }
        Self {
            by_kind,
            cheapest_first: order,
        }
    }

    /// The value of one kind; zero for the king.
    #[inline]
    #[must_use]
    pub const fn of(&self, kind: PieceKind) -> i32 {
        self.by_kind[kind.index()] as i32
    }

    /// What a pawn gains by becoming `kind`.
    #[inline]
    pub(super) const fn promotion_gain(&self, kind: PieceKind) -> i32 {
        self.of(kind) - self.of(PieceKind::Pawn)
    }
}

impl Default for PieceValues {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// White's pieces less Black's, kind by kind, as [`material_difference`] counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaterialDifference {
    by_kind: [i8; 6],
}

impl MaterialDifference {
    /// How many more pieces of `kind` `color` has than the other side; zero if it has no more.
    #[must_use]
    pub fn surplus(&self, color: Color, kind: PieceKind) -> usize {
        let difference = self.by_kind[kind.index()];
        let lead = match color {
            Color::White => difference,
            Color::Black => -difference,
        };
        lead.try_into().unwrap_or(0)
    }

    /// What White is ahead by, or behind if negative.
    #[must_use]
    pub fn value(&self, values: &PieceValues) -> i32 {
        let value = |kind: PieceKind| i32::from(self.by_kind[kind.index()]) * values.of(kind);
        PieceKind::ALL.into_iter().map(value).sum()
    }
}

/// The difference in material that front ends show beside the board. It counts the pieces that stand
/// there, not those captured, so it stays right after a promotion and in a position that was set up.
///
/// ```
/// use skaki::{Board, Color, PieceKind};
/// use skaki::analysis::{PieceValues, material_difference};
///
/// let board: Board = "4k3/pp6/2n5/8/8/8/P7/R3K3 w - - 0 1".parse()?;
/// let difference = material_difference(&board);
/// assert_eq!(difference.surplus(Color::Black, PieceKind::Pawn), 1);
/// assert_eq!(difference.value(&PieceValues::CLASSIC), 500 - 300 - 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("imbalance", "material_balance"))]
#[must_use]
pub fn material_difference(board: &Board) -> MaterialDifference {
    let count = |color, kind| board.pieces(color, kind).len() as i8;
    MaterialDifference {
        by_kind: PieceKind::ALL.map(|kind| count(Color::White, kind) - count(Color::Black, kind)),
    }
}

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
        f.pad(self.name())
    }
}

/// Reads what it prints, in either case.
impl core::str::FromStr for Phase {
    type Err = crate::ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        ([Self::Opening, Self::Middlegame, Self::Endgame].into_iter())
            .find(|value| text.eq_ignore_ascii_case(value.name()))
            .ok_or(Self::Err::expected("opening, middlegame or endgame"))
    }
}

impl Phase {
    const fn name(self) -> &'static str {
        ["opening", "middlegame", "endgame"][self as usize]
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
