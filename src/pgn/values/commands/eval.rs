use core::{fmt, str::FromStr};

use super::{Commands, whole};
use crate::{Color, ParseValueError, Score};

/// An engine's opinion, as `[%eval]` writes it: `0.25`, `#-3`, or with a depth `0.25,18`.
///
/// A score is in pawns, except that a whole number with a depth is in centipawns: `25,18` is how
/// ChessBase writes `0.25,18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eval {
    /// The score.
    pub score: Score,
    /// How many plies deep the engine searched.
    pub depth: Option<u16>,
}

impl From<Score> for Eval {
    fn from(score: Score) -> Self {
        Self { score, depth: None }
    }
}

fn parse(text: &str) -> Option<Eval> {
    let (score, depth) = match text.split_once(',') {
        Some((score, depth)) => (score.trim(), Some(whole(depth.trim())?)),
        None => (text, None),
    };
    let score = if depth.is_some() && !score.contains(['.', '#']) {
        Score::centipawns(Color::White, score.parse().ok()?)
    } else {
        score.parse().ok()?
    };
    Some(Eval { score, depth })
}

impl FromStr for Eval {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).ok_or(ParseValueError::expected(
            "an evaluation such as 0.25, #-3 or 0.25,18",
        ))
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.score)?;
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}

impl Commands<'_> {
    /// The evaluation that a match runner wrote on a move by `mover`: `+0.31/14 0.52s` from cutechess
    /// and fastchess, which is from the mover's side, or TCEC's `d=14, wv=0.31`, which is from White's.
    ///
    /// Runners count a mate in plies, the move itself included. Like [`eval`](Self::eval), this gives
    /// the score of the position after the move, in moves: `+M5` is a mate in 2, and `+M1` is mate.
    ///
    /// ```
    /// use skaki::{Color, pgn::GameTree};
    ///
    /// let game: GameTree = "1. e4 {book} e5 {-0.31/14 0.52s} *".parse()?;
    /// let eval = game.end().annotations().commands().runner_eval(Color::Black);
    /// assert_eq!(eval.unwrap().to_string(), "0.31,14");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn runner_eval(self, mover: Color) -> Option<Eval> {
        self.texts().find_map(|text| {
            let words = text
                .split(|&byte| byte == b',' || byte.is_ascii_whitespace())
                .filter(|word| !word.is_empty())
                .map(|word| str::from_utf8(word).unwrap_or_default());
            let field = |name| words.clone().find_map(|word| word.strip_prefix(name));
            if let Some(score) = field("wv=") {
                return Some(Eval {
                    score: runner_score(score, Color::White)?,
                    depth: field("d=").and_then(whole),
                });
            }
            // The time tells it from prose, and from programs that write `0.31/14` from White's side.
            words.clone().zip(words.skip(1)).find_map(|(word, time)| {
                let (score, depth) = word.split_once('/')?;
                whole::<u32>(time.strip_suffix('s')?.split('.').next()?)?;
                Some(Eval {
                    score: runner_score(score, mover)?,
                    depth: Some(whole(depth)?),
                })
            })
        })
    }
}

/// `+0.31` or `-M4`, from the side of `side`.
fn runner_score(text: &str, side: Color) -> Option<Score> {
    let score = match text.split_once('M') {
        Some((sign @ ("" | "+" | "-"), plies)) => {
            let loser = if sign == "-" {
                Color::White
            } else {
                Color::Black
            };
            Score::mate(loser, -(whole::<i32>(plies)? / 2))
        }
        _ if text.contains('.') => text.parse().ok()?,
        _ => return None,
    };
    Some(if side == Color::White { score } else { -score })
}
