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

use std::{io, process::ExitCode};

use clap::Parser;
use common::Status;
use endgames::Endgames;
use gui::Gui;
use limits::Limits;
use search::Table;
use skaki::{
    Board,
    notation::FenReader,
    uci::{BestMove, EngineOption, FromEngine, History, OptionKind, Position, ToEngine},
};

/// A small alpha-beta engine that speaks UCI on standard input and output.
#[derive(Parser)]
struct Arguments {}

fn main() -> ExitCode {
    common::arguments::<Arguments>();
    common::run(|out| serve(&mut Gui::new(out, io::stdin())))
}

const CHESS960: &str = "UCI_Chess960";
const SYZYGY_PATH: &str = "SyzygyPath";

fn serve(gui: &mut Gui<'_>) -> io::Result<Status> {
    let (mut table, mut endgames) = (Table::new(), Endgames::default());
    // After a bad `position` there is none, so that no move is offered for the wrong board.
    let mut history = Some(History::new(Board::default()));
    while let Some(command) = gui.next_command()? {
        match command {
            ToEngine::Uci => greeting().into_iter().try_for_each(|line| gui.send(line))?,
            ToEngine::IsReady => gui.send(FromEngine::ReadyOk)?,
            ToEngine::SetOption { name, value } => {
                set_option(&name, &value.unwrap_or_default(), &mut endgames, gui)?
            }
            ToEngine::NewGame => table = Table::new(),
            ToEngine::Position(position) => history = read_position(&position, gui)?,
            ToEngine::Go(go) => {
                let mut best = None;
                if let Some(history) = &history {
                    let limits = Limits::new(&go, history.board(), gui)?;
                    best = search::best_move(history, limits, &mut table, &endgames, gui)?;
                } else {
                    gui.complain("there is no valid position to search")?;
                }
                gui.send(FromEngine::BestMove(BestMove::new(
                    best.map(|mv| gui.name(mv)),
                )))?;
            }
            ToEngine::Quit => break,
            ToEngine::Unknown(line) if !line.is_empty() => {
                gui.complain(format_args!("unknown command {line:?}"))?
            }
            _ => {}
        }
    }
    Ok(gui.status)
}

fn greeting() -> [FromEngine; 5] {
    let option = |name, kind| FromEngine::Option(EngineOption::new(name, kind));
    [
        FromEngine::Name(concat!("skaki ", env!("CARGO_PKG_VERSION")).into()),
        FromEngine::Author("the skaki project".into()),
        option(CHESS960, OptionKind::Check { default: false }),
        option(
            SYZYGY_PATH,
            OptionKind::String {
                default: String::new(),
            },
        ),
        FromEngine::UciOk,
    ]
}

fn set_option(
    name: &str,
    value: &str,
    endgames: &mut Endgames,
    gui: &mut Gui<'_>,
) -> io::Result<()> {
    if name.eq_ignore_ascii_case(SYZYGY_PATH) {
        *endgames = match value {
            "" => Endgames::default(),
            folders => Endgames::open(folders, gui)?,
        };
    } else if name.eq_ignore_ascii_case(CHESS960)
        && let Ok(is_on) = value.to_ascii_lowercase().parse()
    {
        gui.chess960 = is_on;
    } else {
        gui.complain(format_args!("no such option or value: {name} = {value}"))?;
    }
    Ok(())
}

fn read_position(position: &Position, gui: &mut Gui<'_>) -> io::Result<Option<History>> {
    let reader = FenReader::forgiving();
    let reader = if gui.chess960 {
        reader.chess960()
    } else {
        reader
    };
    match position.resolve(Board::default(), reader) {
        Ok((history, repairs)) => {
            if !repairs.is_empty() {
                common::warn(format_args!("warning: position: repaired {repairs}"));
            }
            Ok(Some(history))
        }
        Err(error) => gui.complain(error).map(|()| None),
    }
}
