//! What the engine takes from Syzygy tablebases.

use std::{env, io};

use memmap2::Mmap;
use skaki::{
    Board, Move,
    syzygy::{ProbeError, RankedMove, Tablebase, Verdict},
};

use crate::{gui::Gui, table_files};

/// Above any evaluation, and below any mate.
const WIN: i32 = 20_000;

#[derive(Default)]
pub(crate) struct Endgames(Tablebase<Mmap>);

impl Endgames {
    /// `folders` are separated as in `PATH`: by colons, or on Windows by semicolons.
    pub(crate) fn open(folders: &str, gui: &mut Gui<'_>) -> io::Result<Self> {
        let mut tables = Tablebase::new();
        for folder in env::split_paths(folders) {
            match table_files::add_folder(&mut tables, &folder) {
                Ok(refusals) => {
                    for (path, error) in refusals {
                        gui.complain(format_args!("{}: {error}", path.display()))?;
                    }
                }
                Err(error) => gui.complain(error)?,
            }
        }
        gui.say(format_args!("tables found: {}", tables.tables().count()))?;
        Ok(Self(tables))
    }

    fn covers(&self, board: &Board) -> bool {
        board.occupied().len() <= self.0.max_pieces() && board.castling_rights().is_empty()
    }

    /// The score of a position in the search. WDL is exact only just after a capture or pawn move.
    pub(crate) fn score(&self, board: &Board, ply: i32) -> Option<i32> {
        if board.halfmove_clock() > 0 || !self.covers(board) || board.is_checkmate() {
            return None;
        }
        self.0.wdl(board).ok().map(|wdl| score(wdl.into(), ply))
    }

    /// Keeps the best of the root's `moves`, for the search to choose among, and gives their score.
    pub(crate) fn keep_best(
        &self,
        board: &Board,
        moves: &mut Vec<Move>,
        gui: &mut Gui<'_>,
    ) -> io::Result<Option<i32>> {
        if !self.covers(board) {
            return Ok(None);
        }
        match self.0.ranked_moves(board) {
            Ok(ranked) => return Ok(keep_ranked_first(&ranked, moves)),
            Err(ProbeError::MissingTable(_)) => self.keep_result(board, moves),
            Err(error) => gui.complain(error)?,
        }
        Ok(None)
    }

    /// Without DTZ tables, the moves that keep the result are known, but not those that make progress.
    fn keep_result(&self, board: &Board, moves: &mut Vec<Move>) {
        let result = |mv: Move| {
            let mut next = *board;
            next.play_unchecked(mv);
            self.0.wdl(&next).ok().map(|wdl| -wdl)
        };
        let own = self.0.wdl(board).ok();
        let best = moves.iter().filter_map(|&mv| result(mv)).max();
        // A move whose table is missing stays, unless another is known to be as good as any.
        moves.retain(|&mv| {
            result(mv).map_or(best.is_none() || best != own, |wdl| Some(wdl) == best)
        });
    }
}

fn keep_ranked_first(ranked: &[RankedMove], moves: &mut Vec<Move>) -> Option<i32> {
    let best = ranked.iter().find(|ranked| moves.contains(&ranked.mv()))?;
    moves.retain(|&mv| {
        ranked
            .iter()
            .any(|ranked| ranked.mv() == mv && ranked.dtz() == best.dtz())
    });
    Some(score(best.verdict(), 0))
}

fn score(verdict: Verdict, ply: i32) -> i32 {
    match verdict {
        Verdict::Win => WIN - ply,
        Verdict::Loss => ply - WIN,
        _ => 0,
    }
}
