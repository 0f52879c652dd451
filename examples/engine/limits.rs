//! When a search ends.

use std::{io, time::Duration};

use skaki::{Board, Color, Move, uci::Go};

use crate::gui::Gui;

pub(crate) const MAX_DEPTH: u32 = 64;
/// Kept back from the clock for the time that a move takes to reach the GUI.
const OVERHEAD: Duration = Duration::from_millis(30);
const ASSUMED_MOVES_TO_GO: u32 = 30;

pub(crate) struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    /// The only moves to consider, if there are any.
    pub(crate) moves: Vec<Move>,
    /// No move may be sent before `stop`.
    pub(crate) infinite: bool,
    /// The clock does not run, and no move may be sent, before `ponderhit` or `stop`.
    pub(crate) pondering: bool,
}

impl Limits {
    /// Complains of what it does not understand and goes on, since `go` must always be answered.
    pub(crate) fn new(go: &Go, board: &Board, gui: &mut Gui<'_>) -> io::Result<Self> {
        let times = [go.move_time(), share_of_clock(go, board.turn())];
        let mut limits = Self {
            depth: go
                .depth()
                .or(go.mate().map(|moves| moves.saturating_mul(2))),
            nodes: go.nodes(),
            time: times.into_iter().flatten().min(),
            moves: Vec::new(),
            infinite: go.is_infinite(),
            pondering: go.is_ponder(),
        };
        for mv in go.search_moves() {
            match mv.resolve(board) {
                Ok(mv) => limits.moves.push(mv),
                Err(error) => gui.complain(format_args!("go: {mv}: {error}"))?,
            }
        }
        if !go.unknown().is_empty() {
            gui.complain(format_args!(
                "go: {:?} is no limit with its number",
                go.unknown()
            ))?;
            // It may have been meant as the only limit.
            if limits.are_open() && !limits.awaits_gui() {
                limits.depth = Some(1);
            }
        }
        Ok(limits)
    }

    /// Whether only the GUI can end the search.
    pub(crate) fn are_open(&self) -> bool {
        self.awaits_gui() || (self.depth, self.nodes, self.time) == (None, None, None)
    }

    pub(crate) fn awaits_gui(&self) -> bool {
        self.infinite || self.pondering
    }
}

/// The time to spend on this move.
fn share_of_clock(go: &Go, turn: Color) -> Option<Duration> {
    let left = go.time(turn)?.saturating_sub(OVERHEAD);
    let moves = go.moves_to_go().filter(|&moves| moves > 0);
    let share = left / moves.unwrap_or(ASSUMED_MOVES_TO_GO);
    Some((share + go.increment(turn).unwrap_or_default() / 2).min(left / 2))
}
