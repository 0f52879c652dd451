//! The conversation with the GUI. A thread reads its lines, so that a search can look for them without waiting.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, BufReader, Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use skaki::{Move, UciMove};

use crate::common::{self, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    Uci,
    IsReady,
    SetOption,
    NewGame,
    Position,
    Go,
    Stop,
    PonderHit,
    Quit,
    Ignored,
}

impl Command {
    fn named(word: &str) -> Option<Self> {
        Some(match word {
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "setoption" => Self::SetOption,
            "ucinewgame" => Self::NewGame,
            "position" => Self::Position,
            "go" => Self::Go,
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            "debug" | "register" => Self::Ignored,
            _ => return None,
        })
    }
}

/// What a running search must know.
pub(crate) enum Signal {
    Stop,
    PonderHit,
    /// The input has ended, so no `stop` can come.
    HungUp,
}

pub(crate) struct Gui<'a> {
    out: &'a mut dyn Write,
    lines: Receiver<io::Result<String>>,
    /// Commands that came during a search and wait for its end.
    deferred: VecDeque<(Command, String)>,
    pub(crate) chess960: bool,
    pub(crate) status: Status,
}

impl<'a> Gui<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, input: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            common::lines(BufReader::new(input)).try_for_each(|line| sender.send(line))
        });
        Self {
            out,
            lines,
            deferred: VecDeque::new(),
            chess960: false,
            status: Status::Fine,
        }
    }

    pub(crate) fn send(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")?;
        self.out.flush()
    }

    pub(crate) fn complain(&mut self, message: impl Display) -> io::Result<()> {
        self.status = Status::InputErrors;
        self.send(format_args!("info string error: {}", common::safe(message)))
    }

    pub(crate) fn name(&self, mv: Move) -> String {
        let write = if self.chess960 {
            UciMove::king_takes_rook
        } else {
            UciMove::from
        };
        write(mv).to_string()
    }

    /// Waits for a command, and gives it with its arguments. `None` once the input has ended.
    pub(crate) fn next_command(&mut self) -> io::Result<Option<(Command, String)>> {
        match self.deferred.pop_front() {
            Some(command) => Ok(Some(command)),
            None => self
                .lines
                .recv()
                .ok()
                .map(|line| self.parse(&line?))
                .transpose(),
        }
    }

    /// For a search: deals with the commands that have come, or come within `patience`.
    pub(crate) fn listen(&mut self, patience: Duration) -> io::Result<Option<Signal>> {
        let ends_search =
            |(command, _): &(Command, _)| matches!(command, Command::Stop | Command::Quit);
        // A deferred `stop` is for this search too, since it came after this `go`.
        while !self.deferred.iter().any(ends_search) {
            let command = match self.lines.recv_timeout(patience) {
                Ok(line) => self.parse(&line?)?,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => return Ok(Some(Signal::HungUp)),
            };
            match command.0 {
                Command::IsReady => self.send("readyok")?,
                Command::PonderHit => return Ok(Some(Signal::PonderHit)),
                _ => self.deferred.push_back(command),
            }
        }
        Ok(Some(Signal::Stop))
    }

    /// As the protocol asks, unknown words before a command are passed over.
    fn parse(&mut self, line: &str) -> io::Result<(Command, String)> {
        let (mut command, mut rest) = (None, line.trim());
        while command.is_none() && !rest.is_empty() {
            let word;
            (word, rest) = split_word(rest);
            command = Command::named(word);
        }
        if command.is_none() && !line.trim().is_empty() {
            self.complain(format_args!("unknown command {line:?}"))?;
        }
        Ok((command.unwrap_or(Command::Ignored), rest.to_owned()))
    }
}

/// The first word of a trimmed `text`, and the rest from the next word on.
pub(crate) fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}
