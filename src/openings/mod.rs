//! Names for openings, from a list that the caller supplies.
//!
//! Openings are found by position, so transpositions count. The crate holds no list; Lichess's is in
//! the public domain, at <https://github.com/lichess-org/chess-openings>.
//!
//! ```
//! use skaki::{Board, openings::Openings};
//!
//! let mut openings = Openings::new();
//! openings.add_tsv("eco\tname\tpgn\nC00\tFrench Defense\t1. e4 e6\nC00\tFrench Defense: Normal\t1. e4 e6 2. d4")?;
//!
//! let mut board = Board::default();
//! let mut positions = Vec::new();
//! for san in ["d4", "e6", "e4", "a5"] {
//!     board.play(board.parse_san(san)?)?;
//!     positions.push(board);
//! }
//! assert_eq!(openings.get(&board), None);
//! let (opening, plies) = openings.of_game(&Board::START, positions).unwrap();
//! assert_eq!((opening.eco(), opening.name(), plies), ("C00", "French Defense: Normal", 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod tsv;

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};
use core::{borrow::Borrow, fmt};

pub use self::tsv::{OpeningsError, OpeningsErrorKind};
use crate::{
    board::{Board, IllegalMove},
    types::Move,
};

// Lichess's limits for naming a game.
const MOST_PLIES: usize = 40;
const FEWEST_PIECES: usize = 20;

/// A named line from the standard starting position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    eco: Box<str>,
    name: Box<str>,
    moves: Box<[Move]>,
}

impl Opening {
    /// The code in the Encyclopaedia of Chess Openings, such as `C00`, as the list has it.
    #[must_use]
    pub fn eco(&self) -> &str {
        &self.eco
    }

    /// The name, such as `French Defense: Advance Variation`.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The moves by which the list reaches the position.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// A list of named openings, searched by position.
///
/// Of several openings that reach one position, the first that was added names it.
#[derive(Clone, Default)]
pub struct Openings {
    all: Vec<Opening>,
    /// Indices into `all`, by the 128-bit hash.
    by_position: BTreeMap<u128, usize>,
}

impl Openings {
    /// An empty list.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            all: Vec::new(),
            by_position: BTreeMap::new(),
        }
    }

    /// Names the position that `moves` reach from the standard start.
    ///
    /// # Errors
    ///
    /// Says why the first illegal move is illegal, and adds nothing.
    pub fn add(
        &mut self,
        eco: &str,
        name: &str,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<(), IllegalMove> {
        let mut board = Board::START;
        let play = |mv| board.play(mv).map(|()| mv);
        let moves = moves.into_iter().map(play).collect::<Result<_, _>>()?;
        self.push(eco, name, moves, &board);
        Ok(())
    }

    /// `moves` are legal, and lead to `end`.
    fn push(&mut self, eco: &str, name: &str, moves: Vec<Move>, end: &Board) {
        let position = self.by_position.entry(end.position_hash128());
        position.or_insert(self.all.len());
        self.all.push(Opening {
            eco: eco.into(),
            name: name.into(),
            moves: moves.into(),
        });
    }

    /// How many openings have been added.
    #[must_use]
    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Whether none has.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Every opening, in the order of adding.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Opening> {
        self.all.iter()
    }

    /// The opening that has the [same position](Board::same_position) as `board`.
    #[must_use]
    pub fn get(&self, board: &Board) -> Option<&Opening> {
        Some(&self.all[*self.by_position.get(&board.position_hash128())?])
    }

    /// A game's opening by Lichess's rule, and after how many plies it arose. `positions` are those
    /// after each ply from `start`.
    ///
    /// It is the last named position within 40 plies and with at least 20 pieces, so a game may leave the
    /// list and come back. A game that does not begin from the standard start has none.
    #[doc(alias("classify", "eco"))]
    pub fn of_game(
        &self,
        start: &Board,
        positions: impl IntoIterator<Item = impl Borrow<Board>>,
    ) -> Option<(&Opening, usize)> {
        if !start.same_position(&Board::START) {
            return None;
        }
        (1..=MOST_PLIES)
            .zip(positions)
            .take_while(|(_, board)| board.borrow().occupied().len() >= FEWEST_PIECES)
            .filter_map(|(plies, board)| Some((self.get(board.borrow())?, plies)))
            .last()
    }
}

impl fmt::Debug for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Openings({} lines)", self.all.len())
    }
}
