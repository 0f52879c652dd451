//! Says of each position whether White, and whether Black, can still give mate.

mod common;

use std::{io, process::ExitCode};

use clap::Parser;
use common::{FenOptions, Status};
use skaki::{
    Board, Color,
    winnability::{self, Budget, Winnability},
};

/// Read a FEN a line from standard input, and say whether each side can still mate.
///
/// Each answer has four fields separated by tabs: whether White can mate, whether Black can (yes, no
/// or unknown), White's mating line and Black's. A line that is not a FEN gets `error` and a message.
#[derive(Parser)]
struct Arguments {
    /// Run only the quick test, which answers no or unknown
    #[arg(long)]
    quick: bool,
    /// The budget for each side of each position; the quick test has a small one of its own
    #[arg(long, value_name = "N", default_value_t = Budget::DEFAULT.nodes())]
    nodes: u64,
    #[command(flatten)]
    fen: FenOptions,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    common::run(|out| {
        let mut status = Status::Fine;
        for (number, line) in (1..).zip(common::lines(io::stdin().lock())) {
            match arguments.fen.read(&line?, format_args!("line {number}")) {
                Ok(board) => {
                    let [(white, white_line), (black, black_line)] =
                        Color::ALL.map(|side| fields(&decide(&board, side, &arguments)));
                    writeln!(out, "{white}\t{black}\t{white_line}\t{black_line}")?;
                }
                Err(error) => {
                    status = Status::InputErrors;
                    writeln!(out, "error\tline {number}: {error}")?;
                }
            }
        }
        Ok(status)
    })
}

fn decide(board: &Board, side: Color, arguments: &Arguments) -> Winnability {
    if arguments.quick {
        winnability::analyze_quick(board, side)
            .map_or(Winnability::Unknown, Winnability::Unwinnable)
    } else {
        winnability::analyze(board, side, Budget::from_nodes(arguments.nodes))
    }
}

/// The answer as a word, and the mating line in UCI.
fn fields(answer: &Winnability) -> (&'static str, String) {
    match answer {
        Winnability::Winnable(line) => (
            "yes",
            Vec::from_iter(line.iter().map(ToString::to_string)).join(" "),
        ),
        Winnability::Unwinnable(_) => ("no", String::new()),
        Winnability::Unknown => ("unknown", String::new()),
    }
}
