//! An engine as a child process. Threads tend its pipes, so that no wait for it is without a limit.

use std::{
    fmt,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, Sender, SyncSender},
    thread,
    time::{Duration, Instant},
};

use skaki::uci::{Analysis, Engine, EngineError, Event, FromEngine, Go, History, Info, ToEngine};

use crate::Position;

/// A longer line is read in pieces, so that an engine cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 20;
/// How much of an engine's last words an error quotes.
const QUOTED_CHARS: usize = 200;
/// A live engine answers `stop` at once.
const TIME_TO_STOP: Duration = Duration::from_secs(5);
/// How long an engine may take to leave.
const TIME_TO_QUIT: Duration = Duration::from_secs(1);
const ANALYSE_MODE: &str = "UCI_AnalyseMode";

/// Why an engine gave no analysis.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the engine cannot be started: {0}")]
    Missing(io::Error),
    #[error("the engine has ended{}{last_words}", status.map_or(String::new(), |status| format!(" with {status}")))]
    Died {
        status: Option<ExitStatus>,
        last_words: LastWords,
    },
    #[error("the engine has not answered {command} in time (see --timeout){last_words}")]
    Hung {
        command: &'static str,
        last_words: LastWords,
    },
    #[error("the engine gave a move but no score with a legal line")]
    NoScore,
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// The last thing that an engine said outside the protocol, which often says what is wrong.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastWords(String);

impl LastWords {
    fn note(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.0 = text.trim().chars().take(QUOTED_CHARS).collect();
        }
    }
}

impl fmt::Display for LastWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_str() {
            "" => Ok(()),
            text => write!(f, ", and last said {text:?}"),
        }
    }
}

pub(crate) struct Search {
    pub(crate) analysis: Analysis<Position>,
    /// It showed no progress, and was stopped before its limit.
    pub(crate) was_stopped: bool,
}

enum Output {
    Line(String),
    ErrorLine(String),
}

/// When it is dropped, the process ends.
pub(crate) struct Process {
    engine: Engine<Position>,
    child: Child,
    input: Sender<ToEngine>,
    output: Receiver<Output>,
    timeout: Duration,
    last_words: LastWords,
}

impl Process {
    pub(crate) fn start(
        program: &Path,
        options: &[(String, String)],
        timeout: Duration,
    ) -> Result<Self, Fault> {
        let mut command = Command::new(program);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().map_err(Fault::Missing)?;
        let ((input, commands), (lines, output)) = (mpsc::channel(), mpsc::sync_channel(64));
        let mut stdin = child.stdin.take().expect("it is piped");
        thread::spawn(move || {
            commands
                .iter()
                .try_for_each(|command| stdin.write_all(format!("{command}\n").as_bytes()))
        });
        forward(
            child.stdout.take().expect("it is piped"),
            Output::Line,
            lines.clone(),
        );
        forward(
            child.stderr.take().expect("it is piped"),
            Output::ErrorLine,
            lines,
        );

        let mut process = Self {
            engine: Engine::new(),
            child,
            input,
            output,
            timeout,
            last_words: LastWords::default(),
        };
        process.wait_for("uci")?;
        if process
            .engine
            .options()
            .any(|option| option.is_named(ANALYSE_MODE))
        {
            process.engine.set_option(ANALYSE_MODE, true)?;
        }
        for (name, value) in options {
            process.engine.set_option(name, value)?;
        }
        process.wait_for("isready")?;
        Ok(process)
    }

    /// Each search starts with `ucinewgame`, so that its score depends on earlier ones as little as the engine allows.
    pub(crate) fn search(
        &mut self,
        history: &History<Position>,
        limit: Go,
    ) -> Result<Search, Fault> {
        self.engine.new_game();
        self.wait_for("isready")?;
        self.engine.go(history, limit.clone())?;
        let was_stopped =
            !self.converse(&limit, self.timeout + limit.move_time().unwrap_or_default())?;
        if was_stopped {
            self.engine.stop();
            if !self.converse(&Go::new(), self.timeout.min(TIME_TO_STOP))? {
                return Err(Fault::Hung {
                    command: "go or stop",
                    last_words: self.last_words.clone(),
                });
            }
        }
        Ok(Search {
            analysis: self.engine.analysis().clone(),
            was_stopped,
        })
    }

    fn wait_for(&mut self, command: &'static str) -> Result<(), Fault> {
        if self.converse(&Go::new(), self.timeout)? {
            return Ok(());
        }
        Err(Fault::Hung {
            command,
            last_words: self.last_words.clone(),
        })
    }

    /// Whether the engine gave all that it owes, with never more than `patience` between signs of progress.
    fn converse(&mut self, limit: &Go, patience: Duration) -> Result<bool, Fault> {
        let (mut deadline, mut reached) = (Instant::now() + patience, None);
        while self.engine.is_busy() {
            while let Some(command) = self.engine.next_command() {
                // An engine that has closed its input is found out by its output.
                _ = self.input.send(command);
            }
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return self
                    .child
                    .try_wait()
                    .ok()
                    .flatten()
                    .map_or(Ok(false), |_| Err(self.death()));
            };
            let line = match self.output.recv_timeout(left) {
                Ok(Output::Line(line)) => line,
                Ok(Output::ErrorLine(line)) => {
                    self.last_words.note(&line);
                    continue;
                }
                Err(mpsc::RecvTimeoutError::Timeout) => continue,
                Err(mpsc::RecvTimeoutError::Disconnected) => return Err(self.death()),
            };
            let progress = match self.engine.receive(&line)? {
                Event::Line(index) => progress(self.engine.analysis().lines()[index].info(), limit),
                Event::Message(FromEngine::Info(info)) => {
                    self.last_words.note(info.string().unwrap_or_default());
                    progress(&info, limit)
                }
                Event::Message(FromEngine::Unknown(text)) => {
                    self.last_words.note(&text);
                    None
                }
                Event::Finished => {
                    self.last_words = LastWords::default();
                    None
                }
                _ => None,
            };
            if progress.is_some() && progress != reached {
                (deadline, reached) = (Instant::now() + patience, progress);
            }
        }
        Ok(true)
    }

    fn death(&mut self) -> Fault {
        Fault::Died {
            status: self.exit_status(),
            last_words: self.last_words.clone(),
        }
    }

    /// Waits a little for the process to end.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + TIME_TO_QUIT;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(5)),
                ended => return ended.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.input.send(ToEngine::Quit);
        if self.exit_status().is_none() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}

/// How far a search has come, if `info` shows it on its way to a limit of depth or nodes.
fn progress(info: &Info, limit: &Go) -> Option<[Option<u64>; 3]> {
    let is_under_way = match (limit.depth(), limit.nodes()) {
        (Some(depth), _) => info.depth().unwrap_or(0) <= depth,
        (_, Some(nodes)) => info.nodes().unwrap_or(0) <= nodes,
        _ => false,
    };
    let marks = [
        info.depth().map(u64::from),
        info.nodes(),
        info.current_move_number().map(u64::from),
    ];
    (is_under_way && marks != [None; 3]).then_some(marks)
}

/// Sends the lines of `pipe` from a thread, until it closes or nobody listens.
fn forward(
    pipe: impl Read + Send + 'static,
    kind: fn(String) -> Output,
    lines: SyncSender<Output>,
) {
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while matches!(
            pipe.by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line),
            Ok(1..)
        ) && lines
            .send(kind(String::from_utf8_lossy(&line).into()))
            .is_ok()
        {
            line.clear();
        }
    });
}
