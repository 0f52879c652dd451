//! The arguments of `go`.

use std::{collections::HashMap, io, time::Duration};

use skaki::{Board, Color, Move};

use crate::gui::Gui;

pub(crate) const MAX_DEPTH: u64 = 64;
/// Kept back from the clock for the time that a move takes to reach the GUI.
const OVERHEAD_MS: u64 = 30;
const ASSUMED_MOVES_TO_GO: u64 = 30;

#[derive(Default)]
pub(crate) struct Limits {
    pub(crate) depth: Option<u64>,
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
    pub(crate) fn read(words: &[&str], board: &Board, gui: &mut Gui<'_>) -> io::Result<Self> {
        let (mut limits, mut numbers) = (Self::default(), HashMap::new());
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => limits.infinite = true,
                "ponder" => limits.pondering = true,
                "searchmoves" => {}
                "wtime" | "btime" | "winc" | "binc" | "movestogo" | "movetime" | "depth"
                | "nodes" | "mate" => {
                    let text = words.next_if(|text| !text.starts_with(char::is_alphabetic));
                    // Some GUIs send a clock that has run below zero, or a fraction.
                    let number = text.and_then(|text| text.parse::<f64>().ok());
                    numbers.insert(word, number.map_or(0, |number| number as u64));
                    if number.is_none() {
                        gui.complain(format_args!("go: expected a number after {word}"))?;
                    }
                }
                _ => match board.parse_uci(word) {
                    Ok(mv) => limits.moves.push(mv),
                    Err(error) => {
                        gui.complain(format_args!("go: {word} is no limit and no move: {error}"))?
                    }
                },
            }
        }
        let number = |name: &str| numbers.get(name).copied();
        let mate_depth = number("mate").map(|moves| moves.saturating_mul(2));
        limits.depth = number("depth").or(mate_depth);
        limits.nodes = number("nodes");
        let times = [number("movetime"), share_of_clock(board.turn(), number)];
        limits.time = times.into_iter().flatten().min().map(Duration::from_millis);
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

/// The milliseconds to spend on this move.
fn share_of_clock(turn: Color, number: impl Fn(&str) -> Option<u64>) -> Option<u64> {
    let (clock, increment) = match turn {
        Color::White => ("wtime", "winc"),
        Color::Black => ("btime", "binc"),
    };
    let left = number(clock)?.saturating_sub(OVERHEAD_MS);
    let moves = number("movestogo").filter(|&moves| moves > 0);
    let share = left / moves.unwrap_or(ASSUMED_MOVES_TO_GO);
    Some(
        share
            .saturating_add(number(increment).unwrap_or(0) / 2)
            .min(left / 2),
    )
}
