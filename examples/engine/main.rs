//! A small UCI engine. Point a chess GUI at the built program, or type `uci`, then `go depth 6`.

#[path = "../common/mod.rs"]
mod common;
#[cfg_attr(not(feature = "syzygy"), path = "no_endgames.rs")]
mod endgames;
mod evaluate;
mod gui;
mod limits;
mod search;
#[cfg(feature = "syzygy")]
mod table_files;
#[cfg(test)]
mod tests;

use std::{error::Error, io, process::ExitCode};

use clap::Parser;
use common::Status;
use endgames::Endgames;
use gui::{Command, Gui};
use limits::Limits;
use search::{Position, Table};
use skaki::{Board, notation::FenReader};

/// A small alpha-beta engine that speaks UCI on standard input and output.
#[derive(Parser)]
struct Arguments {}

fn main() -> ExitCode {
    common::arguments::<Arguments>();
    common::run(|out| serve(&mut Gui::new(out, io::stdin())))
}

fn serve(gui: &mut Gui<'_>) -> io::Result<Status> {
    let (mut table, mut endgames) = (Table::new(), Endgames::default());
    // After a bad `position` there is none, so that no move is offered for the wrong board.
    let mut position = Some(Position::new(Board::default()));
    while let Some((command, arguments)) = gui.next_command()? {
        let words: Vec<&str> = arguments.split_whitespace().collect();
        match command {
            Command::Uci => gui.send(concat!(
                "id name skaki ",
                env!("CARGO_PKG_VERSION"),
                "\nid author the skaki project",
                "\noption name UCI_Chess960 type check default false",
                "\noption name SyzygyPath type string default <empty>",
                "\nuciok"
            ))?,
            Command::IsReady => gui.send("readyok")?,
            Command::SetOption => set_option(&arguments, &mut endgames, gui)?,
            Command::NewGame => table = Table::new(),
            Command::Position => match read_position(&words, gui) {
                Ok(read) => position = Some(read),
                Err(error) => {
                    position = None;
                    gui.complain(error)?;
                }
            },
            Command::Go => go(position.clone(), &words, &mut table, &endgames, gui)?,
            Command::Stop | Command::PonderHit | Command::Ignored => {}
            Command::Quit => break,
        }
    }
    Ok(gui.status)
}

/// Reads `name NAME value VALUE`. Only a path keeps its case and its spaces.
fn set_option(arguments: &str, endgames: &mut Endgames, gui: &mut Gui<'_>) -> io::Result<()> {
    let lower_case = arguments.to_ascii_lowercase();
    match Vec::from_iter(lower_case.split_whitespace())[..] {
        ["name", "uci_chess960", "value", value @ ("true" | "false")] => {
            gui.chess960 = value == "true"
        }
        ["name", "syzygypath"]
        | ["name", "syzygypath", "value"]
        | ["name", "syzygypath", "value", "<empty>"] => {
            *endgames = Endgames::default();
        }
        ["name", "syzygypath", "value", ..] => {
            let folders = (0..3).fold(arguments, |rest, _| gui::split_word(rest).1);
            *endgames = Endgames::open(folders, gui)?;
        }
        _ => gui.complain(format_args!("no such option or value: {arguments}"))?,
    }
    Ok(())
}

fn go(
    position: Option<Position>,
    words: &[&str],
    table: &mut Table,
    endgames: &Endgames,
    gui: &mut Gui<'_>,
) -> io::Result<()> {
    let mut best = None;
    if let Some(position) = position {
        let limits = Limits::read(words, &position.board, gui)?;
        best = search::best_move(position, limits, table, endgames, gui)?;
    } else {
        gui.complain("there is no valid position to search")?;
    }
    let name = best.map_or("0000".into(), |mv| gui.name(mv));
    gui.send(format_args!("bestmove {name}"))
}

/// Reads `startpos` or `fen FEN`, then perhaps `moves` and the moves.
fn read_position(words: &[&str], gui: &Gui<'_>) -> Result<Position, Box<dyn Error>> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut position = Position::new(match parts.next() {
        Some(["startpos"]) => Board::default(),
        Some(["fen", fields @ ..]) => read_fen(&fields.join(" "), gui.chess960)?,
        _ => {
            return Err(
                "expected position startpos or position fen FEN, then perhaps moves".into(),
            );
        }
    });
    for (text, number) in parts.flatten().zip(1..) {
        let board = &mut position.board;
        position.earlier.push(board.position_hash());
        let played = match *text {
            "0000" => board.play_null().map_err(Into::into),
            _ => board.parse_uci(text).map(|mv| board.play_unchecked(mv)),
        };
        played.map_err(|error| format!("move {number}, {text}: {error}"))?;
    }
    Ok(position)
}

fn read_fen(text: &str, chess960: bool) -> Result<Board, Box<dyn Error>> {
    let reader = FenReader::forgiving();
    let (board, repairs) = if chess960 { reader.chess960() } else { reader }.read(text)?;
    if !repairs.is_empty() {
        common::warn(format_args!("warning: position: repaired {repairs}"));
    }
    Ok(board)
}
