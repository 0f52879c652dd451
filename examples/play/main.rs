//! Two people play a game in the terminal, in English or Greek.

mod clock;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod facts;
mod greek;
mod hint;
mod locale;
mod question;
mod reading;
mod session;
mod spelling;
mod storage;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "variant"), path = "no_variants.rs")]
mod variants;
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
use locale::{Locale, say};
use session::{Reply, Session};
use skaki::{
    Playable, Rules,
    game::{Clock, TimeControl},
};
use variants::{Position, Variant};
use view::{PieceStyle, View};

type Game = skaki::Game<Position>;

/// Play chess with someone at the same keyboard. Type a move (e4, Nf3, e2e4) or a command on each
/// line; `help` lists the commands.
///
/// Any spelling of a move with one legal reading will do (e2 e4, nf3, knight to f3, castle). It asks
/// for a promotion's piece, before a rook's move that may be half of castling, and before it discards
/// unsaved moves. A game is saved as PGN, and replaces only a file that holds its own earlier save.
#[derive(Parser)]
struct Arguments {
    /// The language of messages and moves (el: ελληνικά)
    #[arg(long, value_enum, default_value = "en")]
    lang: Locale,
    /// fide, fide-online, lichess, chess.com, us-chess or home [default: fide, or lichess in a variant]
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    /// crazyhouse, atomic, antichess, three-check, king-of-the-hill, horde or racing-kings (needs --all-features)
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,
    /// A time control, such as 5+3 (minutes, and seconds a move), 30s or 40/90:30
    #[arg(long, value_name = "CONTROL", value_parser = clock::parse)]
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
    #[arg(long, value_name = "STYLE", value_enum, default_value = "figurines")]
    pieces: PieceStyle,
}

fn main() -> ExitCode {
    let arguments: Arguments = common::arguments();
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
        show(&opening, out)?;
        let lines = common::lines(io::stdin().lock());
        session.is_attended = io::stdin().is_terminal();
        if session.is_attended {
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
        let start = match &self.fen {
            Some(fen) => self.read_fen(fen)?,
            None => variants::start(self.variant),
        };
        let usual = Playable::as_standard(&start).map_or(Rules::LICHESS, |_| Rules::FIDE);
        let clock = self.clock.clone().map(Clock::new);
        let rules = self.rules.unwrap_or(usual);
        let game = match clock {
            Some(clock) => Game::timed(start, rules, clock),
            None => Game::from_position(start, rules),
        };
        let mut session = Session::new(game, self.rules, View::new(self.lang, self.pieces));
        let first = self.load.as_deref().map_or(Command::New, Command::Load);
        let opening = [command::invitation(self.lang), &session.obey(first)?].join("\n");
        Ok((session, opening))
    }

    fn read_fen(&self, fen: &str) -> Result<Position, String> {
        let (board, repairs) = variants::read_fen(self.variant, self.fen_options.reader(), fen)
            .map_err(|error| {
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
    while !session.has_quit {
        write!(out, "{prompt}")?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else {
            if !prompt.is_empty() {
                writeln!(out)?;
            }
            break;
        };
        let waited = std::mem::replace(&mut last, Instant::now()).elapsed();
        // A saved game would show every digit, and finer ones than these mean nothing here.
        let waited = Duration::from_millis(waited.as_millis() as u64);
        if let Some(flag_fall) = session.elapse(waited) {
            show(&flag_fall, out)?;
        }
        if let Some(command) = Command::parse(&line, session.locale()).transpose() {
            status = status.max(tell(
                command.and_then(|command| session.obey(command)),
                out,
            )?);
        }
    }
    match session.finish() {
        Some(reply) => Ok(status.max(tell(reply, out)?)),
        None => Ok(status),
    }
}

fn tell(reply: Reply, out: &mut dyn Write) -> io::Result<Status> {
    match reply {
        Ok(text) => show(&text, out).map(|()| Status::Fine),
        Err(refusal) => show(&refusal, out).map(|()| Status::InputErrors),
    }
}

/// All output passes here, since much of it may quote a file or what was typed.
fn show(text: &str, out: &mut dyn Write) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}", common::safe_lines(text))
}
