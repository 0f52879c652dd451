//! What the examples share: exit statuses, closed pipes, input as people really save it, and warnings.

#![allow(dead_code, unused_imports, reason = "each example uses a part")]

mod draft;
mod input;
mod lines;
mod parallel;
mod safe;
mod warnings;

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
    process::ExitCode,
};

pub(crate) use draft::Draft;
pub(crate) use input::{Input, PgnOptions, open};
pub(crate) use lines::lines;
pub(crate) use parallel::{Files, Notes};
pub(crate) use safe::{safe, safe_lines};
use skaki::{
    Board,
    notation::{FenError, FenReader},
};
pub(crate) use warnings::{Tally, Warnings, is_of_variant, message};

/// How a run went, if nothing stopped it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine,
    InputErrors,
    /// A file could not be read to its end, and that has been said.
    Unreadable,
}

/// `clap::Parser::parse`, but a wrong argument is quoted [safely](safe_lines): it may be a file's name.
pub(crate) fn arguments<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        warn(error.to_string().trim_end());
        std::process::exit(2)
    })
}

/// Runs `work` on standard output. The exit status is 0 if all is fine or the reader of the pipe has
/// left, 1 if the input had errors, and 2 if a file could not be read.
pub(crate) fn run(work: impl FnOnce(&mut dyn Write) -> io::Result<Status>) -> ExitCode {
    let mut out = io::stdout().lock();
    match work(&mut out).and_then(|status| out.flush().map(|()| status)) {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::InputErrors) => ExitCode::from(1),
        Ok(Status::Unreadable) => ExitCode::from(2),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            warn(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

/// Answers each line of `input`, which comes with its number, with one line: the reply or an error.
pub(crate) fn answer_lines<E: Display>(
    input: impl BufRead,
    out: &mut dyn Write,
    reply: impl Fn(&str, u64) -> Result<String, E>,
) -> io::Result<Status> {
    let mut status = Status::Fine;
    for (number, line) in (1..).zip(lines(input)) {
        match reply(&line?, number) {
            Ok(reply) => writeln!(out, "{}", safe_lines(reply))?,
            Err(error) => {
                status = Status::InputErrors;
                writeln!(out, "error\tline {number}: {}", safe(error))?;
            }
        }
    }
    Ok(status)
}

/// Writes a line to standard error, made [safe](safe_lines). Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn warn(message: impl Display) {
    // Standard error has no buffer, so the line is put together first.
    let _ = io::stderr().write_all(format!("{}\n", safe_lines(message)).as_bytes());
}

#[derive(clap::Args)]
pub(crate) struct FenOptions {
    /// Read KQkq as Chess960 castling rights
    #[arg(long)]
    chess960: bool,
}

impl FenOptions {
    pub(crate) fn reader(&self) -> FenReader {
        if self.chess960 {
            FenReader::forgiving().chess960()
        } else {
            FenReader::forgiving()
        }
    }

    /// Reads a FEN forgivingly, and warns of the repairs made at `place`.
    pub(crate) fn read(&self, text: &str, place: impl Display) -> Result<Board, FenError> {
        let (board, repairs) = self.reader().read(text)?;
        if !repairs.is_empty() {
            warn(format_args!("warning: {place}: repaired {repairs}"));
        }
        Ok(board)
    }
}
