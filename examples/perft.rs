//! Counts the leaves of the move tree, for one position or for a suite of published counts.

mod common;

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use common::{FenOptions, Status};
use rayon::prelude::*;
use skaki::{Board, Move};

/// Count the sequences of legal moves to a given depth.
#[derive(Parser)]
struct Arguments {
    /// The number of plies
    #[arg(required_unless_present = "suite", conflicts_with = "suite")]
    depth: Option<u8>,
    /// The position, quoted or not [default: the starting position]
    #[arg(value_name = "FEN")]
    position: Vec<String>,
    /// Print each first move's share
    #[arg(long, conflicts_with = "suite")]
    divide: bool,
    /// Check the counts in a file of lines like `FEN ;D1 20 ;D2 400`
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// Leave out the suite's counts beyond this depth
    #[arg(long, value_name = "D", requires = "suite")]
    max_depth: Option<u8>,
    /// The number of threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    #[command(flatten)]
    fen: FenOptions,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    common::run(|out| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.get());
        pool.build_global().map_err(io::Error::other)?;
        match &arguments.suite {
            Some(path) => check_suite(out, path, &arguments),
            None => count_position(out, &arguments),
        }
    })
}

/// Each first move's count, with the moves shared out among the threads.
fn shares(board: &Board, depth: u8) -> Vec<(Move, u64)> {
    let Some(rest) = depth.checked_sub(1) else {
        return Vec::new();
    };
    let share = |&mv| {
        let mut child = *board;
        child.play_unchecked(mv);
        (mv, child.perft(rest))
    };
    board.legal_moves().par_iter().map(share).collect()
}

fn total(shares: &[(Move, u64)], depth: u8) -> u64 {
    if depth == 0 {
        1
    } else {
        shares.iter().map(|(_, count)| count).sum()
    }
}

fn count_position(out: &mut dyn Write, arguments: &Arguments) -> io::Result<Status> {
    let board = match arguments.position.as_slice() {
        [] => Ok(Board::default()),
        words => arguments.fen.read(&words.join(" "), "the position"),
    };
    let Ok(board) = board.inspect_err(|error| common::warn(format_args!("error: {error}"))) else {
        return Ok(Status::InputErrors);
    };
    let depth = arguments.depth.unwrap_or_default();
    let shares = shares(&board, depth);
    if arguments.divide {
        shares
            .iter()
            .try_for_each(|(mv, count)| writeln!(out, "{mv}: {count}"))?;
        writeln!(out)?;
    }
    writeln!(out, "Nodes searched: {}", total(&shares, depth))?;
    Ok(Status::Fine)
}

fn check_suite(out: &mut dyn Write, path: &Path, arguments: &Arguments) -> io::Result<Status> {
    let (mut passed, mut failed) = (0, 0);
    for (number, line) in (1..).zip(common::lines(common::open(path)?)) {
        let line = line?;
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            continue;
        }
        let place = format!("{}:{number}", path.display());
        match check_line(&line, &place, arguments) {
            Ok(()) => passed += 1,
            Err(fault) => {
                failed += 1;
                writeln!(out, "{place}: {fault}")?;
            }
        }
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 {
        Status::Fine
    } else {
        Status::InputErrors
    })
}

fn check_line(line: &str, place: &str, arguments: &Arguments) -> Result<(), String> {
    let mut fields = line.split(';').map(str::trim);
    let fen = fields.next().unwrap_or_default();
    let board = arguments
        .fen
        .read(fen, place)
        .map_err(|error| error.to_string())?;
    let counts = fields
        .filter(|field| !field.is_empty())
        .map(parse_count)
        .collect::<Result<Vec<_>, _>>()?;
    if counts.is_empty() {
        return Err("no count follows the FEN; expected something like `;D1 20`".into());
    }
    for (depth, expected) in counts {
        if arguments.max_depth.is_none_or(|max| depth <= max) {
            let found = total(&shares(&board, depth), depth);
            if found != expected {
                return Err(format!(
                    "depth {depth} has {found} nodes, not {expected}: {fen}"
                ));
            }
        }
    }
    Ok(())
}

fn parse_count(field: &str) -> Result<(u8, u64), String> {
    let parse = || {
        let (depth, count) = field
            .strip_prefix(['D', 'd'])?
            .split_once(char::is_whitespace)?;
        Some((depth.parse().ok()?, count.trim().parse().ok()?))
    };
    parse().ok_or_else(|| format!("expected a depth and a count like `D1 20`, found {field:?}"))
}
