//! Counts the leaves of the move tree, for one position or for a suite of published counts.

mod common;
#[path = "common/variant.rs"]
mod variant;

use std::{
    io::{self, BufRead, Write},
    num::NonZeroUsize,
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use common::Status;
use rayon::prelude::*;
use skaki::Playable;
use variant::{Position, VariantOptions};

type Move = <Position as Playable>::Move;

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
    /// Leave out the suite's counts beyond this depth; a line with none left is skipped
    #[arg(long, value_name = "D", requires = "suite")]
    max_depth: Option<u8>,
    /// The number of threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    #[command(flatten)]
    game: VariantOptions,
}

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    common::run(|out| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.get());
        pool.build_global().map_err(io::Error::other)?;
        match &arguments.suite {
            Some(path) => {
                let name = common::safe(path.display()).to_string();
                check_suite(out, common::open(path)?, &name, &arguments)
            }
            None => count_position(out, &arguments),
        }
    })
}

/// Each first move's count, with the moves shared out among the threads.
fn shares(board: &Position, depth: u8) -> Vec<(Move, u64)> {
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
    let board = arguments.game.start(&arguments.position, "the position");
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

fn check_suite(
    out: &mut dyn Write,
    input: impl BufRead,
    name: &str,
    arguments: &Arguments,
) -> io::Result<Status> {
    let (mut passed, mut failed) = (0, 0);
    for (number, line) in (1..).zip(common::lines(input)) {
        let line = line?;
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            continue;
        }
        let place = format!("{name}:{number}");
        match check_line(&line, &place, arguments) {
            Ok(Checked::Passed) => passed += 1,
            Ok(Checked::Skipped) => {
                writeln!(out, "{place}: skipped: no count is within --max-depth")?
            }
            Err(fault) => {
                failed += 1;
                writeln!(out, "{place}: {}", common::safe(fault))?;
            }
        }
    }
    if passed + failed == 0 {
        common::warn(format_args!("error: {name} has no count to check"));
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if passed > 0 && failed == 0 {
        Status::Fine
    } else {
        Status::InputErrors
    })
}

enum Checked {
    Passed,
    Skipped,
}

fn check_line(line: &str, place: &str, arguments: &Arguments) -> Result<Checked, String> {
    let mut fields = line.split(';').map(str::trim);
    let fen = fields.next().unwrap_or_default();
    let board = arguments
        .game
        .read(fen, place)
        .map_err(|error| error.to_string())?;
    let mut counts = fields
        .filter(|field| !field.is_empty())
        .map(parse_count)
        .collect::<Result<Vec<_>, _>>()?;
    if counts.is_empty() {
        return Err("no count follows the FEN; expected something like `;D1 20`".into());
    }
    counts.retain(|&(depth, _)| arguments.max_depth.is_none_or(|max| depth <= max));
    for &(depth, expected) in &counts {
        let found = total(&shares(&board, depth), depth);
        if found != expected {
            return Err(format!(
                "depth {depth} has {found} nodes, not {expected}: {fen}"
            ));
        }
    }
    Ok(if counts.is_empty() {
        Checked::Skipped
    } else {
        Checked::Passed
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

    /// The report on a suite, and whether the run was fine.
    fn report(flags: &[&str], suite: &str) -> (String, bool) {
        let arguments = Arguments::parse_from([&["perft", "--suite", "s"], flags].concat());
        let mut out = Vec::new();
        let status = check_suite(&mut out, suite.as_bytes(), "s", &arguments).unwrap();
        (String::from_utf8(out).unwrap(), status == Status::Fine)
    }

    #[test]
    fn a_line_with_no_count_in_reach_is_skipped() {
        let suite = format!("{KINGS} ;D1 5 ;D2 1\n{KINGS} ;D2 1");
        let expected = "s:2: skipped: no count is within --max-depth\n1 passed, 0 failed\n";
        assert_eq!(
            report(&["--max-depth", "1"], &suite),
            (expected.into(), true)
        );
        assert!(report(&[], &suite).0.ends_with("0 passed, 2 failed\n"));
    }

    #[test]
    fn a_suite_with_nothing_to_check_fails() {
        for suite in ["", "# a comment\n", &format!("{KINGS} ;D2 25")] {
            let (text, is_fine) = report(&["--max-depth", "1"], suite);
            assert!(text.ends_with("0 passed, 0 failed\n") && !is_fine, "{text}");
        }
    }

    #[test]
    #[cfg(feature = "variant")]
    fn a_variants_suite_is_read_in_its_dialect() {
        let suite = "2k5/8/8/8/8/8/8/4K3[Qn] w - - 0 1 ;D1 67";
        assert!(report(&["--variant", "crazyhouse"], suite).1 && !report(&[], suite).1);
    }
}
