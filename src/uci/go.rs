use alloc::{string::String, vec::Vec};
use core::{fmt, time::Duration};

use super::words::{Number, Text, Words, keep, numbers, write_moves};
use crate::{
    Color, UciMove,
    game::{Bonus, Clock},
};

/// The limits of a search: the arguments of `go`. The search ends at the first limit that it meets, and
/// with none it goes on until it is stopped.
///
/// ```
/// use skaki::{game::Clock, uci::Go};
///
/// let clock = Clock::new("40/300+2".parse()?);
/// assert_eq!(
///     Go::new().with_clock(&clock).with_depth(20).to_string(),
///     "go wtime 300000 btime 300000 winc 2000 binc 2000 movestogo 40 depth 20",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("Limit", "Limits"))]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Go {
    numbers: Numbers,
    is_infinite: bool,
    is_ponder: bool,
    search_moves: Vec<UciMove>,
    unknown: String,
}

numbers!(Go {
    "wtime" fn white_time, with_white_time: Duration;
    "btime" fn black_time, with_black_time: Duration;
    "winc" fn white_increment, with_white_increment: Duration;
    "binc" fn black_increment, with_black_increment: Duration;
    /// the moves until the next time control. Without it, the time is for the rest of the game.
    "movestogo" pub fn moves_to_go, with_moves_to_go: u32;
    /// the plies to search.
    "depth" pub fn depth, with_depth: u32;
    /// the nodes to search.
    "nodes" pub fn nodes, with_nodes: u64;
    /// look for a mate in so many moves.
    "mate" pub fn mate, with_mate: u32;
    /// the time to search, in whole milliseconds.
    "movetime" pub fn move_time, with_move_time: Duration;
});

impl Go {
    /// A search with no limit.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets both players' times and increments, and the running player's moves to go.
    ///
    /// UCI knows no delay, so one is sent as an increment. A time for each move is sent as one move to go.
    /// No time is less than a millisecond, since engines take zero for no limit.
    #[must_use]
    pub fn with_clock(mut self, clock: &Clock) -> Self {
        let running = clock.running();
        self.numbers.moves_to_go = match clock.period(running).bonus() {
            Bonus::PerMove => Some(1),
            _ => clock.moves_to_go(running),
        };
        (self.numbers.white_increment, self.numbers.black_increment) = (None, None);
        Color::ALL.into_iter().fold(self, |go, side| {
            let go = go.with_time(side, clock.remaining(side).max(Duration::from_millis(1)));
            match clock.period(side).bonus() {
                Bonus::Increment(time) | Bonus::Delay(time) | Bonus::Bronstein(time) => {
                    go.with_increment(side, time)
                }
                Bonus::None | Bonus::Hourglass | Bonus::PerMove => go,
            }
        })
    }

    /// `wtime` or `btime`: what is left on a player's clock. A time below zero reads as zero.
    #[must_use]
    pub fn time(&self, side: Color) -> Option<Duration> {
        match side {
            Color::White => self.white_time(),
            Color::Black => self.black_time(),
        }
    }

    /// Sets a player's [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, side: Color, time: Duration) -> Self {
        match side {
            Color::White => self.with_white_time(time),
            Color::Black => self.with_black_time(time),
        }
    }

    /// `winc` or `binc`: what a player gains with each move.
    #[must_use]
    pub fn increment(&self, side: Color) -> Option<Duration> {
        match side {
            Color::White => self.white_increment(),
            Color::Black => self.black_increment(),
        }
    }

    /// Sets a player's [`increment`](Self::increment).
    #[must_use]
    pub fn with_increment(self, side: Color, increment: Duration) -> Self {
        match side {
            Color::White => self.with_white_increment(increment),
            Color::Black => self.with_black_increment(increment),
        }
    }

    /// `infinite`: the engine gives no move before `stop`.
    #[must_use]
    pub fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    /// Makes the search [infinite](Self::is_infinite).
    #[must_use]
    pub fn with_infinite(mut self) -> Self {
        self.is_infinite = true;
        self
    }

    /// `ponder`: the position's last move is a guess. The engine's clock does not run, and it gives no
    /// move, before `ponderhit` or `stop`.
    #[must_use]
    pub fn is_ponder(&self) -> bool {
        self.is_ponder
    }

    /// Makes the engine [ponder](Self::is_ponder).
    #[must_use]
    pub fn with_ponder(mut self) -> Self {
        self.is_ponder = true;
        self
    }

    /// `searchmoves`: the only moves to consider, if there are any.
    #[doc(alias = "root_moves")]
    #[must_use]
    pub fn search_moves(&self) -> &[UciMove] {
        &self.search_moves
    }

    /// Sets the [`search_moves`](Self::search_moves).
    #[must_use]
    pub fn with_search_moves(mut self, moves: impl IntoIterator<Item: Into<UciMove>>) -> Self {
        self.search_moves = moves.into_iter().map(Into::into).collect();
        self
    }

    /// The words that were not understood, such as `perft 5` or a keyword without its number.
    #[must_use]
    pub fn unknown(&self) -> &str {
        &self.unknown
    }

    pub(super) fn read(mut words: Words<'_>) -> Self {
        let mut go = Self::new();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.is_infinite = true,
                "ponder" => go.is_ponder = true,
                "searchmoves" => go.search_moves = words.moves(),
                _ if go.numbers.read(word, &mut words).is_some() => {}
                _ => keep(&mut go.unknown, word),
            }
        }
        go
    }
}

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ponder = if self.is_ponder { " ponder" } else { "" };
        let infinite = if self.is_infinite { " infinite" } else { "" };
        write!(
            f,
            "go{}{ponder}{}{infinite}",
            Text(&self.unknown),
            self.numbers
        )?;
        // Last, because Stockfish takes all that follows for moves.
        write_moves(f, "searchmoves", &self.search_moves)
    }
}
