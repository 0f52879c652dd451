use alloc::string::String;
use core::{convert::Infallible, fmt, str::FromStr};

use super::{
    engine_option::EngineOption,
    info::Info,
    words::{Text, Words, write_moves},
};
use crate::UciMove;

/// A line from an engine.
///
/// ```
/// use skaki::uci::{BestMove, FromEngine};
///
/// assert_eq!(FromEngine::parse("bestmove (none)\r\n"), FromEngine::BestMove(BestMove::new(None)));
/// assert_eq!(FromEngine::Name("Tiny 1.0".into()).to_string(), "id name Tiny 1.0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "nearly every line is an `Info`")]
pub enum FromEngine {
    /// `id name`.
    Name(String),
    /// `id author`.
    Author(String),
    /// `option`.
    Option(EngineOption),
    /// `uciok`: all options have been declared.
    UciOk,
    /// `readyok`, the answer to `isready`.
    ReadyOk,
    /// `info`.
    Info(Info),
    /// `bestmove`, which ends every search.
    BestMove(BestMove),
    /// `copyprotection`.
    CopyProtection(CheckState),
    /// `registration`.
    Registration(CheckState),
    /// A line that is not understood, such as a banner. It may be empty.
    Unknown(String),
}

/// How far an engine is with checking its copy protection or registration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckState {
    /// `checking`.
    Checking,
    /// `ok`.
    Ok,
    /// `error`.
    Error,
}

impl CheckState {
    const fn word(self) -> &'static str {
        match self {
            Self::Checking => "checking",
            Self::Ok => "ok",
            Self::Error => "error",
        }
    }

    fn read(word: &str) -> Option<Self> {
        [Self::Checking, Self::Ok, Self::Error]
            .into_iter()
            .find(|state| state.word() == word)
    }
}

/// The end of a search: the arguments of `bestmove`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BestMove {
    mv: Option<UciMove>,
    ponder: Option<UciMove>,
    unknown: String,
}

impl BestMove {
    /// This move, or with `None` the answer in a position that has no move.
    #[must_use]
    pub fn new(mv: Option<UciMove>) -> Self {
        Self {
            mv,
            ponder: None,
            unknown: String::new(),
        }
    }

    /// The move. No move prints as `0000`, and is also read from `(none)`, `none`, `null` and `a1a1`.
    #[must_use]
    pub fn mv(&self) -> Option<UciMove> {
        self.mv
    }

    /// The reply that the engine expects.
    #[must_use]
    pub fn ponder(&self) -> Option<UciMove> {
        self.ponder
    }

    /// Sets the move to [`ponder`](Self::ponder).
    #[must_use]
    pub fn with_ponder(mut self, mv: impl Into<UciMove>) -> Self {
        self.ponder = Some(mv.into());
        self
    }

    /// The words after the moves.
    #[must_use]
    pub fn unknown(&self) -> &str {
        &self.unknown
    }

    fn read(mut words: Words<'_>) -> Option<Self> {
        let move_or_none = |word: &str| {
            let is_none = ["0000", "(none)", "none", "null", "a1a1"]
                .iter()
                .any(|none| none.eq_ignore_ascii_case(word));
            if is_none {
                Some(None)
            } else {
                word.parse().ok().map(Some)
            }
        };
        let mut best = Self::new(words.read(move_or_none)?);
        let mut rest = words;
        while let Some(ponder) = rest
            .keyword("ponder")
            .and_then(|()| rest.read(move_or_none))
        {
            (best.ponder, words) = (ponder, rest);
        }
        best.unknown = words.text();
        Some(best)
    }
}

impl fmt::Display for BestMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mv {
            Some(mv) => write!(f, "bestmove {mv}")?,
            None => f.write_str("bestmove 0000")?,
        }
        write_moves(f, "ponder", self.ponder.as_slice())?;
        Text(&self.unknown).fmt(f)
    }
}

impl FromEngine {
    /// Reads a line, with or without its end. Only the first word says what the line is, since engines
    /// also print banners and errors in plain English.
    #[must_use]
    pub fn parse(line: &str) -> Self {
        let whole = Words::of_line(line);
        let mut words = whole;
        let message = match words.next().unwrap_or_default() {
            "info" => return Self::Info(Info::read(words)),
            "bestmove" => BestMove::read(words).map(Self::BestMove),
            "readyok" => Some(Self::ReadyOk),
            "uciok" => Some(Self::UciOk),
            "option" => EngineOption::read(words).map(Self::Option),
            "id" => match words.next() {
                Some("name") => Some(Self::Name(words.text())),
                Some("author") => Some(Self::Author(words.text())),
                _ => None,
            },
            "copyprotection" => words.read(CheckState::read).map(Self::CopyProtection),
            "registration" => words.read(CheckState::read).map(Self::Registration),
            _ => None,
        };
        message.unwrap_or_else(|| Self::Unknown(whole.text()))
    }
}

impl FromStr for FromEngine {
    type Err = Infallible;

    fn from_str(line: &str) -> Result<Self, Infallible> {
        Ok(Self::parse(line))
    }
}

impl fmt::Display for FromEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "id name{}", Text(name)),
            Self::Author(author) => write!(f, "id author{}", Text(author)),
            Self::Option(option) => option.fmt(f),
            Self::UciOk => f.write_str("uciok"),
            Self::ReadyOk => f.write_str("readyok"),
            Self::Info(info) => info.fmt(f),
            Self::BestMove(best) => best.fmt(f),
            Self::CopyProtection(state) => write!(f, "copyprotection {}", state.word()),
            Self::Registration(state) => write!(f, "registration {}", state.word()),
            Self::Unknown(line) => f.write_str(&Words::within(line).text()),
        }
    }
}
