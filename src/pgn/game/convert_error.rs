//! What can go wrong, or be lost, when PGN becomes a `Game`.

use alloc::string::String;
use core::fmt;

#[cfg(doc)]
use crate::Game;
use crate::{GameResult, IllegalMove, game::RulesError, pgn::RecordedResult};

/// Why a PGN game is no game under the rules that apply to it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConvertError {
    /// The rules forbid a move, as home rules do a capture en passant.
    #[error("ply {ply}: {reason}")]
    IllegalMove {
        /// The move's number in the main line, from 1.
        ply: usize,
        /// Why it is illegal.
        reason: IllegalMove,
    },
    /// The `SkakiRules` tag cannot be read.
    #[error("the SkakiRules tag: {0}")]
    Rules(#[from] RulesError),
    /// Another of the tags that [`Game::to_pgn`] adds is malformed, or says what cannot have happened.
    #[error("the {name} tag's value {value:?} does not fit the game")]
    Tag {
        /// The tag's name.
        name: &'static str,
        /// Its value.
        value: String,
    },
}

/// What [`Game::from_pgn`] left out of the game, besides variations, comments and tags for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// The moves that were played after the rules had ended the game, or after their player's flag had fallen.
    MovesAfterEnding {
        /// How many.
        plies: usize,
    },
    /// A null move, and all after it.
    NullMove {
        /// How many moves, the null move included.
        plies: usize,
    },
    /// The recorded result, which the game does not have: the rules give another, or it came after a null move.
    Result(GameResult),
    /// The clock: a time control cannot be read, or only one player has one.
    TimeControl,
    /// A move's `[%clk]` or `[%emt]`, which cannot be read.
    MoveTime {
        /// The move's number in the main line, from 1.
        ply: usize,
    },
    /// What one of the tags that [`Game::to_pgn`] adds says of moves, or of a result, that the game no longer has.
    #[non_exhaustive]
    StaleTag {
        /// The tag's name.
        name: &'static str,
    },
    /// A recorded result that no game can have, such as `0-0` or `+:-`. The game is left unfinished, unless its moves end it.
    UnusualResult(RecordedResult),
    /// The moves' `[%clk]` and `[%emt]`, which no clock can follow: there is no time control, or the
    /// game is a daily one on chess.com, whose `[%clk]` is not the time left.
    MoveTimes,
}

/// Writes a phrase for what was left out, such as `3 plies after the game's end`.
impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = |plies: &usize| if *plies == 1 { "ply" } else { "plies" };
        match self {
            Self::MovesAfterEnding { plies } => {
                write!(f, "{plies} {} after the game's end", unit(plies))
            }
            Self::NullMove { plies } => write!(f, "{plies} {} from a null move on", unit(plies)),
            Self::Result(result) => write!(f, "the recorded result {result}"),
            Self::TimeControl => f.write_str("the clock, as the time control cannot be read"),
            Self::MoveTime { ply } => write!(f, "the unreadable time of ply {ply}"),
            Self::MoveTimes => f.write_str("the moves' times, as no time control fits them"),
            Self::StaleTag { name } => write!(f, "the {name} tag, which is out of date"),
            Self::UnusualResult(result) => write!(f, "the recorded result {result}"),
        }
    }
}
