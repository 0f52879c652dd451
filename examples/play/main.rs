//! Two people play a game in the terminal, in English or Greek.

mod command;
#[path = "../common/mod.rs"]
mod common;
mod greek;
mod hints;
mod session;
mod storage;
#[cfg(test)]
mod tests;
mod tongue;
mod view;

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use clap::Parser;
use command::Command;
use common::{FenOptions, Status};
use session::Session;
use skaki::{
    Board, Game, Rules,
    game::{Clock, TimeControl},
};
use tongue::{Tongue, say};
use view::{Men, View};

/// Play chess with someone at the same keyboard. Type a move (e4, Nf3, e2e4) or a command on each
/// line; `help` lists the commands.
#[derive(Parser)]
struct Arguments {
    /// The language of messages and moves (el: ελληνικά)
    #[arg(long, value_enum, default_value = "en")]
    lang: Tongue,
    /// fide, fide-online, lichess or home
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: Rules,
    /// A time control in seconds, such as 300+2 or 40/5400:1800
    #[arg(long, value_name = "CONTROL")]
    clock: Option<TimeControl>,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    fen_options: FenOptions,
    /// Resume the game in this PGN file
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// How to draw the pieces
    #[arg(long, value_enum, default_value = "figurines")]
    men: Men,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let (mut session, opening) = match arguments.begin() {
        Ok(begun) => begun,
        Err(refusal) => {
            common::warn(refusal);
            let is_unreadable = arguments
                .load
                .is_some_and(|path| common::open(&path).is_err());
            return ExitCode::from(if is_unreadable { 2 } else { 1 });
        }
    };
    common::run(|out| {
        writeln!(out, "{}\n{opening}", command::invitation(arguments.lang))?;
        let lines = common::lines(io::stdin().lock());
        if io::stdin().is_terminal() {
            // At a keyboard, a refused move is part of the game.
            converse(&mut session, lines, "> ", out).map(|_| Status::Fine)
        } else {
            converse(&mut session, lines, "", out)
        }
    })
}

impl Arguments {
    /// The session, and what it first has to say.
    fn begin(&self) -> Result<(Session, String), String> {
        let start = self
            .fen
            .as_deref()
            .map_or(Ok(Board::default()), |fen| self.read_fen(fen))?;
        let game = match self.clock.clone() {
            Some(control) => Game::timed(start, self.rules, Clock::new(control)),
            None => Game::with_rules(start, self.rules),
        };
        let mut session = Session::new(game, View::new(self.lang, self.men));
        let first = self.load.as_deref().map_or(Command::New, Command::Load);
        let opening = session.obey(first)?;
        Ok((session, opening))
    }

    fn read_fen(&self, fen: &str) -> Result<Board, String> {
        let (board, repairs) = self.fen_options.reader().read(fen).map_err(|error| {
            let place = error.span().start + 1;
            say!(
                self.lang,
                "--fen: {error}",
                "--fen: η θέση δεν είναι έγκυρη (χαρακτήρας {place})"
            )
        })?;
        if !repairs.is_empty() {
            common::warn(say!(
                self.lang,
                "--fen: repaired {repairs}",
                "--fen: η θέση διορθώθηκε σε {board}"
            ));
        }
        Ok(board)
    }
}

fn converse(
    session: &mut Session,
    mut lines: impl Iterator<Item = io::Result<String>>,
    prompt: &str,
    out: &mut dyn Write,
) -> io::Result<Status> {
    let (mut status, mut last) = (Status::Fine, Instant::now());
    loop {
        write!(out, "{prompt}")?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else {
            if !prompt.is_empty() {
                writeln!(out)?;
            }
            return Ok(status);
        };
        let waited = std::mem::replace(&mut last, Instant::now()).elapsed();
        // A saved game would show every digit, and finer ones than these mean nothing here.
        let waited = Duration::from_millis(waited.as_millis() as u64);
        if let Some(flag_fall) = session.elapse(waited) {
            writeln!(out, "{flag_fall}")?;
        }
        let reply = match Command::parse(&line, session.tongue()) {
            Ok(None) => continue,
            Ok(Some(Command::Quit)) => return Ok(status),
            Ok(Some(command)) => session.obey(command),
            Err(refusal) => Err(refusal),
        };
        if reply.is_err() {
            status = Status::InputErrors;
        }
        writeln!(out, "{}", reply.unwrap_or_else(|refusal| refusal))?;
    }
}
