use alloc::{string::String, vec::Vec};
use core::{fmt, time::Duration};

use super::words::{Number, Text, Words, keep, numbers, write_moves};
use crate::{Color, Score, UciMove};

/// A report on a search: the arguments of `info`. An engine sends any selection of them.
///
/// ```
/// use skaki::{Board, Color, Score, uci::Info};
///
/// let best = Board::default().parse_san("e4")?;
/// let info = Info::new().with_depth(9).with_score(Color::White, Score::centipawns(Color::White, 31));
/// assert_eq!(info.with_pv([best]).to_string(), "info depth 9 score cp 31 pv e2e4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "InfoDict")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Info {
    numbers: Numbers,
    /// As if White were to move, since the line does not say who is.
    score: Option<Score>,
    bound: Option<Bound>,
    wdl: Option<Wdl>,
    current_move: Option<UciMove>,
    current_line_cpu: Option<u32>,
    current_line: Vec<UciMove>,
    refutation: Vec<UciMove>,
    pv: Vec<UciMove>,
    string: Option<String>,
    unknown: String,
}

/// How a score that is not exact limits the true one, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    /// `lowerbound`: the position is at least so good.
    Lower,
    /// `upperbound`: the position is at most so good.
    Upper,
}

/// The chances of the side to move, in thousandths, by the engine's own model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wdl {
    /// The chance of a win.
    pub win: u16,
    /// The chance of a draw.
    pub draw: u16,
    /// The chance of a loss.
    pub loss: u16,
}

numbers!(Info {
    /// the plies searched.
    "depth" pub fn depth, with_depth: u32;
    /// the plies of the longest line searched.
    "seldepth" pub fn selective_depth, with_selective_depth: u32;
    /// the line's rank, from 1 for the best.
    "multipv" pub fn multipv, with_multipv: u32;
    /// the nodes searched.
    "nodes" pub fn nodes, with_nodes: u64;
    /// the nodes searched in a second.
    "nps" pub fn nps, with_nps: u64;
    /// how full the hash table is, in thousandths.
    "hashfull" pub fn hash_full, with_hash_full: u32;
    /// the positions found in tablebases.
    "tbhits" pub fn tablebase_hits, with_tablebase_hits: u64;
    /// the positions found in Shredder's endgame databases.
    "sbhits" pub fn shredder_hits, with_shredder_hits: u64;
    /// the processor's load, in thousandths.
    "cpuload" pub fn cpu_load, with_cpu_load: u32;
    /// the time searched, in whole milliseconds.
    "time" pub fn time, with_time: Duration;
    /// the place of the [`current_move`](Self::current_move) among the moves, from 1.
    "currmovenumber" pub fn current_move_number, with_current_move_number: u32;
});

fn collect(moves: impl IntoIterator<Item: Into<UciMove>>) -> Vec<UciMove> {
    moves.into_iter().map(Into::into).collect()
}

impl Info {
    /// A report with nothing in it.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// `score`, given the side to move in the position that is searched.
    #[must_use]
    pub fn score(&self, turn: Color) -> Option<Score> {
        self.score
            .map(|score| if turn == Color::White { score } else { -score })
    }

    /// Sets the [`score`](Self::score). UCI cannot say that the side to move has already won, so any mate on
    /// the board is `mate 0`.
    #[must_use]
    pub fn with_score(mut self, turn: Color, score: Score) -> Self {
        let advantage = score
            .centipawns_for(turn)
            .map(|advantage| Score::centipawns(Color::White, advantage));
        self.score = advantage.or(score
            .mate_for(turn)
            .map(|moves| Score::mate(Color::White, moves)));
        self
    }

    /// `lowerbound` or `upperbound`, unless the score is exact.
    #[must_use]
    pub fn bound(&self) -> Option<Bound> {
        self.bound
    }

    /// Sets the [`bound`](Self::bound).
    #[must_use]
    pub fn with_bound(mut self, bound: Bound) -> Self {
        self.bound = Some(bound);
        self
    }

    /// `wdl`, which engines send under `UCI_ShowWDL`.
    #[must_use]
    pub fn wdl(&self) -> Option<Wdl> {
        self.wdl
    }

    /// Sets [`wdl`](Self::wdl).
    #[must_use]
    pub fn with_wdl(mut self, wdl: Wdl) -> Self {
        self.wdl = Some(wdl);
        self
    }

    /// `pv`: the line that the engine expects.
    #[must_use]
    pub fn pv(&self) -> &[UciMove] {
        &self.pv
    }

    /// Sets the [`pv`](Self::pv).
    #[must_use]
    pub fn with_pv(mut self, moves: impl IntoIterator<Item: Into<UciMove>>) -> Self {
        self.pv = collect(moves);
        self
    }

    /// `currmove`: the move that is being searched.
    #[must_use]
    pub fn current_move(&self) -> Option<UciMove> {
        self.current_move
    }

    /// Sets the [`current_move`](Self::current_move).
    #[must_use]
    pub fn with_current_move(mut self, mv: impl Into<UciMove>) -> Self {
        self.current_move = Some(mv.into());
        self
    }

    /// `currline`: the number of a processor, if there are several, and the line that it is searching.
    #[must_use]
    pub fn current_line(&self) -> (Option<u32>, &[UciMove]) {
        (self.current_line_cpu, &self.current_line)
    }

    /// Sets the [`current_line`](Self::current_line).
    #[must_use]
    pub fn with_current_line(
        mut self,
        cpu: Option<u32>,
        moves: impl IntoIterator<Item: Into<UciMove>>,
    ) -> Self {
        (self.current_line_cpu, self.current_line) = (cpu, collect(moves));
        self
    }

    /// `refutation`: a move, and then the line that refutes it.
    #[must_use]
    pub fn refutation(&self) -> &[UciMove] {
        &self.refutation
    }

    /// Sets the [`refutation`](Self::refutation).
    #[must_use]
    pub fn with_refutation(mut self, moves: impl IntoIterator<Item: Into<UciMove>>) -> Self {
        self.refutation = collect(moves);
        self
    }

    /// `string`: text for people, which takes the rest of the line.
    #[must_use]
    pub fn string(&self) -> Option<&str> {
        self.string.as_deref()
    }

    /// Sets the [`string`](Self::string).
    #[must_use]
    pub fn with_string(mut self, text: &str) -> Self {
        self.string = Some(Words::within(text).text());
        self
    }

    /// The words that were not understood, such as `movesleft 40` or a keyword without its number.
    #[must_use]
    pub fn unknown(&self) -> &str {
        &self.unknown
    }

    pub(super) fn read(mut words: Words<'_>) -> Self {
        let mut info = Self::new();
        while let Some(word) = words.next() {
            if word == "string" {
                info.string = Some(words.text());
                break;
            }
            let mut rest = words;
            match info.read_field(word, &mut rest) {
                Some(()) => words = rest,
                None => keep(&mut info.unknown, word),
            }
        }
        info
    }

    #[inline]
    fn read_field(&mut self, keyword: &str, words: &mut Words<'_>) -> Option<()> {
        match keyword {
            "pv" => self.pv = words.moves(),
            "score" => {
                // The bound comes after the number, except from a few engines.
                let bound = words.read(Bound::read);
                let (unit, number) = (words.next()?, words.next()?.parse().ok()?);
                self.score = Some(match unit {
                    "cp" => Score::centipawns(Color::White, number),
                    "mate" => Score::mate(Color::White, number),
                    _ => return None,
                });
                self.bound = bound.or(self.bound);
            }
            "lowerbound" | "upperbound" => self.bound = Bound::read(keyword),
            "wdl" => {
                let mut chance = || words.next()?.parse().ok();
                self.wdl = Some(Wdl {
                    win: chance()?,
                    draw: chance()?,
                    loss: chance()?,
                });
            }
            "currmove" => self.current_move = Some(words.next()?.parse().ok()?),
            "currline" => {
                (self.current_line_cpu, self.current_line) = (words.number(), words.moves())
            }
            "refutation" => self.refutation = words.moves(),
            _ => self.numbers.read(keyword, words)?,
        }
        Some(())
    }
}

impl Bound {
    fn read(word: &str) -> Option<Self> {
        match word {
            "lowerbound" => Some(Self::Lower),
            "upperbound" => Some(Self::Upper),
            _ => None,
        }
    }
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The unknown words come first, where none can be taken for a move of a line.
        write!(f, "info{}{}", Text(&self.unknown), self.numbers)?;
        if let Some(advantage) = self
            .score
            .and_then(|score| score.centipawns_for(Color::White))
        {
            write!(f, " score cp {advantage}")?;
        } else if let Some(moves) = self.score.and_then(|score| score.mate_for(Color::White)) {
            write!(f, " score mate {moves}")?;
        }
        match self.bound {
            Some(Bound::Lower) => f.write_str(" lowerbound")?,
            Some(Bound::Upper) => f.write_str(" upperbound")?,
            None => {}
        }
        if let Some(Wdl { win, draw, loss }) = self.wdl {
            write!(f, " wdl {win} {draw} {loss}")?;
        }
        write_moves(f, "currmove", self.current_move.as_slice())?;
        if let Some(cpu) = self.current_line_cpu {
            write!(f, " currline {cpu}")?;
            self.current_line
                .iter()
                .try_for_each(|mv| write!(f, " {mv}"))?;
        } else {
            write_moves(f, "currline", &self.current_line)?;
        }
        write_moves(f, "refutation", &self.refutation)?;
        write_moves(f, "pv", &self.pv)?;
        self.string()
            .map_or(Ok(()), |text| write!(f, " string{}", Text(text)))
    }
}
