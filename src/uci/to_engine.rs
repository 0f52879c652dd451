use alloc::string::String;
use core::{convert::Infallible, fmt, str::FromStr};

use super::{
    go::Go,
    position::Position,
    words::{Text, Words},
};

/// A command to an engine.
///
/// ```
/// use skaki::{Board, notation::FenReader, uci::ToEngine};
///
/// let mut board = Board::default();
/// for line in ["position startpos moves e2e4 e7e5", "go wtime 60000 btime 58000"] {
///     match ToEngine::parse(line) {
///         ToEngine::Position(position) => {
///             let (history, _) = position.resolve(Board::default(), FenReader::forgiving())?;
///             board = *history.board();
///         }
///         ToEngine::Go(go) => assert_eq!(go.time(board.turn()).unwrap().as_secs(), 60),
///         _ => {}
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("Command", "UciMessage"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ToEngine {
    /// `uci`: say who you are, and what options you have.
    Uci,
    /// `debug on` or `debug off`.
    Debug(bool),
    /// `isready`: answer once the earlier commands are done, or at once during a search.
    IsReady,
    /// `setoption`.
    SetOption {
        /// The option's name, in any case. The protocol has no way to put the word `value` in it.
        name: String,
        /// A button has none. `<empty>` reads as the empty text.
        value: Option<String>,
    },
    /// `register name … code …`.
    Register {
        /// The user's name.
        name: String,
        /// The user's code.
        code: String,
    },
    /// `register later`.
    RegisterLater,
    /// `ucinewgame`: the next position is from another game.
    NewGame,
    /// `position`.
    Position(Position),
    /// `go`.
    Go(Go),
    /// `stop`: give the best move now.
    Stop,
    /// `ponderhit`: the opponent has played the move that was pondered.
    PonderHit,
    /// `quit`.
    Quit,
    /// A line with no command that is understood, which may be empty.
    Unknown(String),
}

impl ToEngine {
    /// Reads a line, with or without its end. As the protocol asks, unknown words before the command
    /// are passed over.
    #[must_use]
    pub fn parse(line: &str) -> Self {
        let words = Words::of_line(line);
        Self::read(words).unwrap_or_else(|| Self::Unknown(words.text()))
    }

    fn read(mut words: Words<'_>) -> Option<Self> {
        loop {
            return Some(match words.next()? {
                "uci" => Self::Uci,
                "debug" => match words.next()? {
                    "on" => Self::Debug(true),
                    "off" => Self::Debug(false),
                    _ => return None,
                },
                "isready" => Self::IsReady,
                "setoption" => {
                    words.keyword("name")?;
                    let (name, value) = words.split("value");
                    Self::SetOption {
                        name: name.text(),
                        value: value.map(Words::value),
                    }
                }
                "register" if words.keyword("later").is_some() => Self::RegisterLater,
                "register" => {
                    words.keyword("name")?;
                    let (name, code) = words.split("code");
                    Self::Register {
                        name: name.text(),
                        code: code?.text(),
                    }
                }
                "ucinewgame" => Self::NewGame,
                "position" => Self::Position(Position::read(words)),
                "go" => Self::Go(Go::read(words)),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "quit" => Self::Quit,
                _ => continue,
            });
        }
    }
}

impl FromStr for ToEngine {
    type Err = Infallible;

    fn from_str(line: &str) -> Result<Self, Infallible> {
        Ok(Self::parse(line))
    }
}

impl fmt::Display for ToEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Uci => f.write_str("uci"),
            Self::Debug(true) => f.write_str("debug on"),
            Self::Debug(false) => f.write_str("debug off"),
            Self::IsReady => f.write_str("isready"),
            Self::SetOption { name, value } => {
                write!(f, "setoption name{}", Text(name))?;
                value
                    .as_ref()
                    .map_or(Ok(()), |value| write!(f, " value{}", Text(value)))
            }
            Self::Register { name, code } => {
                write!(f, "register name{} code{}", Text(name), Text(code))
            }
            Self::RegisterLater => f.write_str("register later"),
            Self::NewGame => f.write_str("ucinewgame"),
            Self::Position(position) => position.fmt(f),
            Self::Go(go) => go.fmt(f),
            Self::Stop => f.write_str("stop"),
            Self::PonderHit => f.write_str("ponderhit"),
            Self::Quit => f.write_str("quit"),
            Self::Unknown(line) => f.write_str(&Words::within(line).text()),
        }
    }
}
