//! Choosing a move.

use core::{fmt, ops::Deref, slice};

use arrayvec::ArrayVec;

use super::{Node, wdl::Value};
use crate::{
    Board, Move, MoveList,
    syzygy::{
        dtz::{Distance, Dtz},
        error::ProbeError,
        material::MAX_PIECES,
        source::Source,
        tablebase::Tablebase,
        wdl::{Verdict, Wdl},
    },
};

/// A king has at most 8 moves, and any other piece 27.
const MAX_MOVES: usize = 8 + 27 * (MAX_PIECES - 2);

/// A legal move, and what it leads to for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RankedMove {
    mv: Move,
    dtz: Dtz,
    verdict: Verdict,
    is_mate: bool,
}

impl RankedMove {
    /// The move.
    #[inline]
    #[must_use]
    pub const fn mv(self) -> Move {
        self.mv
    }

    /// The distance to zeroing, with this move counted: 1 for a mate, and for a capture or pawn move that wins.
    #[inline]
    #[must_use]
    pub const fn dtz(self) -> Dtz {
        self.dtz
    }

    /// The result under the board's halfmove clock. A mate wins whatever the clock.
    #[inline]
    #[must_use]
    pub const fn verdict(self) -> Verdict {
        self.verdict
    }

    fn new(node: &Node, mv: Move, dtz: Dtz) -> Self {
        Self {
            mv,
            dtz,
            verdict: dtz.verdict(node.board.halfmove_clock()),
            is_mate: false,
        }
    }

    fn mate(mv: Move) -> Self {
        Self {
            mv,
            dtz: Dtz::new(Wdl::Win, Distance::of_zeroing(Wdl::Win)),
            verdict: Verdict::Win,
            is_mate: true,
        }
    }

    /// Mates come first, then wins from the shortest, draws, and losses from the longest.
    fn is_better_than(self, other: Self) -> bool {
        let class = |ranked: Self| (ranked.is_mate, ranked.dtz.plies().signum());
        let by_distance = match self.dtz.plies() {
            1.. => other.dtz.distance().cmp(&self.dtz.distance()),
            _ => self.dtz.distance().cmp(&other.dtz.distance()),
        };
        class(self).cmp(&class(other)).then(by_distance).is_gt()
    }
}

/// All legal moves of a position, the best first. It is on the stack, and dereferences to a slice.
#[derive(Clone, PartialEq, Eq)]
pub struct RankedMoves(ArrayVec<RankedMove, MAX_MOVES>);

impl RankedMoves {
    /// Puts `new` after the moves that are at least as good.
    fn insert(&mut self, new: RankedMove) {
        let place = self.partition_point(|&earlier| !new.is_better_than(earlier));
        self.0.insert(place, new);
    }
}

impl Deref for RankedMoves {
    type Target = [RankedMove];

    #[inline]
    fn deref(&self) -> &[RankedMove] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a RankedMoves {
    type Item = &'a RankedMove;
    type IntoIter = slice::Iter<'a, RankedMove>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for RankedMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<S: Source> Tablebase<S> {
    /// Every legal move with its distance and verdict: mates first, then wins from the shortest, draws,
    /// and losses from the longest.
    ///
    /// An engine may search among the moves that share the first one's verdict. Those need not make
    /// progress, so once a position has been repeated it should play the first.
    ///
    /// ```
    /// # let mut tables = skaki::syzygy::Tablebase::new();
    /// # for end in ["rtbw", "rtbz"] { tables.add(std::fs::read(format!("tests/data/syzygy/KRvK.{end}"))?)?; }
    /// use skaki::{Board, syzygy::Verdict};
    ///
    /// let board = Board::from_fen("k7/1R6/8/8/8/8/8/7K b - - 0 1")?;
    /// let ranked = tables.ranked_moves(&board)?;
    /// assert_eq!(board.san(ranked[0].mv()), "Kxb7");
    /// assert_eq!(ranked[0].verdict(), Verdict::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The position has castling rights or more than seven pieces, or a table that any of the moves
    /// needs is missing, damaged or unreadable.
    #[doc(alias = "probe_root")]
    pub fn ranked_moves(&self, board: &Board) -> Result<RankedMoves, ProbeError<S::Error>> {
        let node = self.root(board)?;
        let mut ranked = RankedMoves(ArrayVec::new());
        for mv in zeroing_first(&node, &board.legal_moves()) {
            ranked.insert(if node.is_mating(mv) {
                RankedMove::mate(mv)
            } else {
                let child = node.after(mv);
                self.rank(&node, mv, &child, self.value(&child)?, None)?
            });
        }
        Ok(ranked)
    }

    /// The first of the [ranked moves](Self::ranked_moves), found with less work; `None` in mate or stalemate.
    ///
    /// Always playing it converts every [`Verdict::Win`] within the fifty-move rule. It is the quickest
    /// way to a capture or pawn move, not to mate, so it may well give a piece away.
    ///
    /// # Errors
    ///
    /// The position has castling rights or more than seven pieces, or a table is damaged or unreadable,
    /// or one is missing without which no move can be shown to be best.
    pub fn best_move(&self, board: &Board) -> Result<Option<RankedMove>, ProbeError<S::Error>> {
        let node = self.root(board)?;
        let moves = board.legal_moves();
        if moves.is_empty() {
            return Ok(None);
        }
        if let Some(mv) = zeroing_first(&node, &moves).find(|&mv| node.is_mating(mv)) {
            return Ok(Some(RankedMove::mate(mv)));
        }
        let wdl = self.value(&node)?.wdl;
        let unbeatable = (wdl >= Wdl::Draw).then(|| Dtz::new(wdl, Distance::of_zeroing(wdl)));
        let (mut best, mut missing) = (None, None);
        for mv in zeroing_first(&node, &moves) {
            match self.improve(&node, wdl, mv, best) {
                Ok(Some(ranked)) if Some(ranked.dtz) == unbeatable => return Ok(Some(ranked)),
                Ok(ranked) => best = ranked.or(best),
                Err(error @ ProbeError::MissingTable(_)) => missing = missing.or(Some(error)),
                Err(error) => return Err(error),
            }
        }
        match missing {
            Some(error) => Err(error),
            None => best.map(Some).ok_or_else(|| self.contradiction(&node)),
        }
    }

    /// Ranks `mv`, if it keeps the result `wdl` and is better than `best`.
    fn improve(
        &self,
        node: &Node,
        wdl: Wdl,
        mv: Move,
        best: Option<RankedMove>,
    ) -> Result<Option<RankedMove>, ProbeError<S::Error>> {
        let child = node.after(mv);
        let reply = self.value_of_child(&child, wdl)?;
        // A blessed loss may have only moves to plain losses, which it takes one ply too many to reach.
        if wdl >= Wdl::Draw && -reply.wdl < wdl {
            return Ok(None);
        }
        let refutation = best.map(|best| best.dtz.distance().one_ply_less());
        let ranked = self.rank(node, mv, &child, reply, refutation)?;
        Ok(best
            .is_none_or(|best| ranked.is_better_than(best))
            .then_some(ranked))
    }

    /// Ranks `mv`, which is no mate and leads to `child`. The opponent need do no better than `enough`.
    fn rank(
        &self,
        node: &Node,
        mv: Move,
        child: &Node,
        reply: Value,
        enough: Option<Distance>,
    ) -> Result<RankedMove, ProbeError<S::Error>> {
        let dtz = match -reply.wdl {
            Wdl::Draw => Dtz::DRAW,
            wdl if node.is_zeroing(mv) => Dtz::new(wdl, Distance::of_zeroing(wdl)),
            wdl => Dtz::new(wdl, self.distance(child, reply, enough)?.one_ply_more()),
        };
        Ok(RankedMove::new(node, mv, dtz))
    }
}

/// Zeroing moves are the cheapest to rank, and one that wins ends the search.
fn zeroing_first(node: &Node, moves: &MoveList) -> impl Iterator<Item = Move> {
    let those = move |zeroing| {
        moves
            .iter()
            .copied()
            .filter(move |&mv| node.is_zeroing(mv) == zeroing)
    };
    those(true).chain(those(false))
}
