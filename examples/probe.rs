//! Looks positions up in Syzygy tablebases.

mod common;
#[cfg(feature = "syzygy")]
#[path = "engine/table_files.rs"]
mod table_files;

use std::{io, path::PathBuf, process::ExitCode};

use clap::Parser;
use common::{FenOptions, Status};

/// Read a FEN a line from standard input, and look each position up in Syzygy tablebases.
///
/// Each answer has three fields separated by tabs, all for the side to move: WDL (2 win, 1 cursed
/// win, 0 draw, -1 blessed loss, -2 loss), DTZ in plies, and the best move in UCI. The move is `-` if
/// there is none, or if a table that it needs is missing. The halfmove clock is ignored. A line
/// without an answer gets `error` and a message.
#[derive(Parser)]
struct Arguments {
    /// A folder of .rtbw and .rtbz files; give it once for each folder
    #[arg(long, value_name = "FOLDER", required = true)]
    tables: Vec<PathBuf>,
    #[command(flatten)]
    fen: FenOptions,
}

fn main() -> ExitCode {
    let arguments: Arguments = common::arguments();
    common::run(|out| answer_all(&arguments, out))
}

#[cfg(not(feature = "syzygy"))]
fn answer_all(_: &Arguments, _: &mut dyn io::Write) -> io::Result<Status> {
    Err(io::Error::other(
        "probe needs the feature syzygy: build it with --all-features",
    ))
}

#[cfg(feature = "syzygy")]
fn answer_all(arguments: &Arguments, out: &mut dyn io::Write) -> io::Result<Status> {
    use skaki::syzygy::{ProbeError, Tablebase};

    let (mut tables, mut refusals) = (Tablebase::new(), Vec::new());
    for folder in &arguments.tables {
        refusals.extend(table_files::add_folder(&mut tables, folder)?);
    }
    for (path, error) in &refusals {
        common::warn(format_args!(
            "error: {}: {error}",
            common::safe(path.display())
        ));
    }
    if tables.tables().next().is_none() {
        common::warn("warning: no table was found");
    }
    // A table that is there but was refused should not be called missing.
    let explain = |error: ProbeError| {
        if let ProbeError::MissingTable(name) = error
            && let wanted = name.to_string().to_lowercase()
            && let Some((_, cause)) = refusals
                .iter()
                .find(|(path, _)| table_files::file_name(path) == wanted)
        {
            return format!("{name}: {cause}");
        }
        error.to_string()
    };

    let status = common::answer_lines(io::stdin().lock(), out, |line, number| {
        let board = arguments.fen.read(line, format_args!("line {number}"));
        let board = board.map_err(|error| error.to_string())?;
        let wdl = tables.wdl(&board).map_err(explain)? as i8;
        let dtz = tables.dtz(&board).map_err(explain)?;
        match tables.best_move(&board) {
            Ok(Some(best)) => Ok(format!("{wdl}\t{dtz}\t{}", best.mv())),
            Ok(None) | Err(ProbeError::MissingTable(_)) => Ok(format!("{wdl}\t{dtz}\t-")),
            Err(error) => Err(explain(error)),
        }
    })?;
    Ok(if refusals.is_empty() {
        status
    } else {
        Status::InputErrors
    })
}
