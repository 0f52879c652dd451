//! The conversation with the GUI. A thread reads its lines, so that a search can look for them without waiting.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, BufReader, Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use skaki::{
    Move, UciMove,
    uci::{FromEngine, Info, ToEngine},
};

use crate::common::{self, Status};

/// What a running search must know.
pub(crate) enum Signal {
    Stop,
    PonderHit,
    /// The input has ended, so no `stop` can come.
    HungUp,
}

pub(crate) struct Gui<'a> {
    out: &'a mut dyn Write,
    commands: Receiver<io::Result<ToEngine>>,
    /// Commands that came during a search and wait for its end.
    deferred: VecDeque<ToEngine>,
    pub(crate) chess960: bool,
    pub(crate) status: Status,
}

impl<'a> Gui<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, input: impl Read + Send + 'static) -> Self {
        let (sender, commands) = mpsc::channel();
        thread::spawn(move || {
            common::lines(BufReader::new(input))
                .try_for_each(|line| sender.send(line.map(|line| ToEngine::parse(&line))).ok())
        });
        Self {
            out,
            commands,
            deferred: VecDeque::new(),
            chess960: false,
            status: Status::Fine,
        }
    }

    pub(crate) fn send(&mut self, message: FromEngine) -> io::Result<()> {
        writeln!(self.out, "{message}")?;
        self.out.flush()
    }

    pub(crate) fn complain(&mut self, message: impl Display) -> io::Result<()> {
        self.status = Status::InputErrors;
        self.say(format_args!("error: {message}"))
    }

    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.send(FromEngine::Info(Info::new().with_string(&text.to_string())))
    }

    pub(crate) fn name(&self, mv: Move) -> UciMove {
        if self.chess960 {
            UciMove::king_takes_rook(mv)
        } else {
            mv.to_uci()
        }
    }

    /// Waits for a command. `None` once the input has ended.
    pub(crate) fn next_command(&mut self) -> io::Result<Option<ToEngine>> {
        match self.deferred.pop_front() {
            Some(command) => Ok(Some(command)),
            None => Ok(self.commands.recv().ok().transpose()?),
        }
    }

    /// For a search: deals with the commands that have come, or come within `patience`.
    pub(crate) fn listen(&mut self, patience: Duration) -> io::Result<Option<Signal>> {
        let ends_search = |command: &ToEngine| matches!(command, ToEngine::Stop | ToEngine::Quit);
        // A deferred `stop` is for this search too, since it came after this `go`.
        while !self.deferred.iter().any(ends_search) {
            let command = match self.commands.recv_timeout(patience) {
                Ok(command) => command?,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => return Ok(Some(Signal::HungUp)),
            };
            match command {
                ToEngine::IsReady => self.send(FromEngine::ReadyOk)?,
                ToEngine::PonderHit => return Ok(Some(Signal::PonderHit)),
                _ => self.deferred.push_back(command),
            }
        }
        Ok(Some(Signal::Stop))
    }
}
