use alloc::vec::Vec;

use super::info::Info;
use crate::{Board, IllegalMove, Playable, Score, UciMove};

/// What a search has found so far, as legal moves.
#[doc(alias("PlayResult", "AnalysisResult"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<P: Playable = Board> {
    board: P,
    /// How many lines there can be.
    most_lines: usize,
    lines: Vec<Line<P>>,
    best_move: Option<P::Move>,
    ponder: Option<P::Move>,
}

/// A line of play with its score: one `multipv` of an [`Analysis`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<P: Playable = Board> {
    score: Score,
    moves: Vec<P::Move>,
    info: Info,
}

impl<P: Playable> Line<P> {
    /// The score of the position that is searched, if this line is played.
    #[must_use]
    pub fn score(&self) -> Score {
        self.score
    }

    /// The moves. An engine's line may end in nonsense from its hash table, so this stops before the first
    /// illegal move. It is empty if the game is over, or if the engine gave only a score.
    #[doc(alias = "pv")]
    #[must_use]
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The report that it came from, with the depth, the nodes and the rest.
    #[must_use]
    pub fn info(&self) -> &Info {
        &self.info
    }

    fn rank(&self) -> u32 {
        self.info.multipv().unwrap_or(1).max(1)
    }

    /// A line that is less whole does not replace another.
    fn wholeness(&self) -> impl Ord + use<P> {
        (!self.moves.is_empty(), self.info.bound().is_none())
    }
}

impl<P: Playable> Analysis<P> {
    pub(super) fn new(board: P) -> Self {
        Self {
            board,
            most_lines: board.legal_moves().len().max(1),
            lines: Vec::new(),
            best_move: None,
            ponder: None,
        }
    }

    /// The position that is searched.
    pub fn board(&self) -> &P {
        &self.board
    }

    /// The latest whole line for each `multipv`, the best first. A mere bound, or a score without moves, stands
    /// here only until a whole line comes. While a search runs, the lines may be of two depths.
    pub fn lines(&self) -> &[Line<P>] {
        &self.lines
    }

    /// The score of the best line.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(Line::score)
    }

    /// The engine's move, once the search has ended. There is none if the game is over.
    pub fn best_move(&self) -> Option<P::Move> {
        self.best_move
    }

    /// The reply to the best move that the engine expects, if it named a legal one.
    pub fn ponder(&self) -> Option<P::Move> {
        self.ponder
    }

    /// The line that `info` reports, if it has a score and could be one of this position's.
    fn line(&self, info: &Info) -> Option<Line<P>> {
        let mut score = info.score(self.board.turn())?;
        // Engines say `mate 0` at any end of a variant's game, also one that the side to move has won.
        if score.is_mated(self.board.turn())
            && let Some(winner) = self
                .board
                .status()
                .result()
                .and_then(|result| result.winner())
        {
            score = Score::mated(!winner);
        }
        let mut board = self.board;
        let moves = Vec::from_iter(info.pv().iter().map_while(|mv| {
            mv.resolve(&board)
                .ok()
                .inspect(|&mv| board.play_unchecked(mv))
        }));
        let line = Line {
            score,
            moves,
            info: info.clone(),
        };
        let starts_legally = !line.moves.is_empty() || info.pv().is_empty();
        (starts_legally && line.rank() as usize <= self.most_lines).then_some(line)
    }

    /// Keeps the line that `info` reports, if it is worth keeping, and gives its index.
    pub(super) fn update(&mut self, info: &Info) -> Option<usize> {
        let line = self.line(info)?;
        match self.lines.binary_search_by_key(&line.rank(), Line::rank) {
            Ok(index) if line.wholeness() < self.lines[index].wholeness() => None,
            Ok(index) => {
                self.lines[index] = line;
                Some(index)
            }
            Err(index) => {
                self.lines.insert(index, line);
                Some(index)
            }
        }
    }

    pub(super) fn finish(
        &mut self,
        best: UciMove,
        ponder: Option<UciMove>,
    ) -> Result<(), IllegalMove> {
        let (best, mut after) = (best.resolve(&self.board)?, self.board);
        after.play_unchecked(best);
        self.best_move = Some(best);
        self.ponder = ponder.and_then(|reply| reply.resolve(&after).ok());
        Ok(())
    }
}
