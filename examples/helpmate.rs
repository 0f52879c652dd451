//! Says of each position whether White, and whether Black, can still give mate.

mod common;

use std::{io, process::ExitCode};

use clap::Parser;
use common::FenOptions;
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
        common::answer_lines(io::stdin().lock(), out, |line, number| {
            let board = arguments.fen.read(line, format_args!("line {number}"));
            board.map(|board| answer(&board, &arguments))
        })
    })
}

fn answer(board: &Board, arguments: &Arguments) -> String {
    let [(white, white_line), (black, black_line)] =
        Color::ALL.map(|side| fields(&decide(board, side, arguments)));
    format!("{white}\t{black}\t{white_line}\t{black_line}")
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
