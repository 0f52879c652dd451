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
    common::run(|out| answer_all(&arguments, io::stdin().lock(), out))
}

#[cfg(not(feature = "syzygy"))]
fn answer_all(_: &Arguments, _: impl io::BufRead, _: &mut dyn io::Write) -> io::Result<Status> {
    Err(io::Error::other(
        "probe needs the feature syzygy: build it with --all-features",
    ))
}

#[cfg(feature = "syzygy")]
fn answer_all(
    arguments: &Arguments,
    input: impl io::BufRead,
    out: &mut dyn io::Write,
) -> io::Result<Status> {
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

    let status = common::answer_lines(input, out, |line, number| {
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

#[cfg(all(test, feature = "syzygy"))]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    const TABLES: &str = "tests/data/syzygy";
    const MATE_IN_TWO: &str = "k7/8/2K5/8/8/8/8/1R6 w - - 0 1";

    /// Whether the run was fine, and its answers.
    fn probe(folder: &Path, lines: &[&str]) -> io::Result<(bool, Vec<String>)> {
        let arguments = Arguments::parse_from(["probe", "--tables", folder.to_str().unwrap()]);
        let mut out = Vec::new();
        let status = answer_all(&arguments, lines.join("\n").as_bytes(), &mut out)?;
        let answers = str::from_utf8(&out).unwrap().lines().map(String::from);
        Ok((status == Status::Fine, answers.collect()))
    }

    #[test]
    fn each_line_gets_its_result_distance_and_move() {
        let (fens, expected): (Vec<_>, Vec<_>) = [
            (MATE_IN_TWO, "2\t3\tc6c7"),
            ("k7/8/2K5/8/8/8/8/1R6 w - - 99 80", "2\t3\tc6c7"),
            ("k7/2K5/8/8/8/8/8/1R6 b - - 0 1", "-2\t-2\ta8a7"),
            ("8/k1K5/8/8/8/8/8/R7 b - - 0 1", "-2\t-1\t-"),
            ("K7/1r6/8/8/8/8/8/7k w - - 0 1", "0\t0\ta8b7"),
        ]
        .into_iter()
        .unzip();
        let (is_fine, answers) = probe(Path::new(TABLES), &fens).unwrap();
        assert_eq!(answers, expected);
        assert!(is_fine);
    }

    #[test]
    fn a_line_with_no_answer_says_why_and_the_next_is_answered() {
        let lines = [
            "k7/8/2K5/8/8/8/8/1Q6 w - - 0 1",
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
            "rubbish",
            MATE_IN_TWO,
        ];
        let (is_fine, answers) = probe(Path::new(TABLES), &lines).unwrap();
        assert_eq!(answers[0], "error\tline 1: the table KQvK.rtbw is missing");
        assert!(answers[1].starts_with("error\tline 2: ") && answers[1].contains("castling"));
        assert!(answers[2].starts_with("error\tline 3: "));
        assert_eq!((is_fine, &*answers[3]), (false, "2\t3\tc6c7"));
    }

    #[test]
    fn a_cut_off_table_is_not_called_missing_and_a_missing_folder_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let bytes = fs::read(Path::new(TABLES).join("KRvK.rtbw")).unwrap();
        fs::write(folder.path().join("KRvK.rtbw"), &bytes[..bytes.len() / 2]).unwrap();
        let (is_fine, answers) = probe(folder.path(), &[MATE_IN_TWO]).unwrap();
        assert!(
            !is_fine && answers[0].contains("KRvK.rtbw: the table is damaged"),
            "{answers:?}"
        );
        assert!(probe(&folder.path().join("absent"), &[MATE_IN_TWO]).is_err());
    }
}
