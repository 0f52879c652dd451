//! Answers each line of a position and moves with what the rules make of them.

mod common;

use std::{io, process::ExitCode};

use clap::Parser;
use common::{FenOptions, Status};
use skaki::{
    Rules,
    game::Scoresheet,
    notation::{CastlingStyle, FenWriter},
};

/// Read lines of `FEN` or `FEN<TAB>moves` (UCI or SAN) from standard input, and answer each with
/// the final FEN, the result, the reason and the draws that can be claimed, separated by tabs.
#[derive(Parser)]
struct Arguments {
    /// fide, fide-online, lichess or home
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: Rules,
    #[command(flatten)]
    fen: FenOptions,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    common::run(|out| {
        let mut status = Status::Fine;
        for (number, line) in (1..).zip(common::lines(io::stdin().lock())) {
            match replay(&line?, number, &arguments) {
                Ok(sheet) => writeln!(out, "{}", verdict(&sheet))?,
                Err(message) => {
                    status = Status::InputErrors;
                    writeln!(out, "error\tline {number}: {message}")?;
                }
            }
        }
        Ok(status)
    })
}

fn replay(line: &str, number: u64, arguments: &Arguments) -> Result<Scoresheet, String> {
    let line = line.trim_start();
    let (fen, moves) = line.split_once('\t').unwrap_or((line, ""));
    let start = arguments.fen.read(fen, format_args!("line {number}"));
    let mut sheet = Scoresheet::new(start.map_err(|error| error.to_string())?, arguments.rules);
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        let played = sheet.parse_san(text).and_then(|mv| Ok(sheet.play(mv)?));
        played.map_err(|error| format!("ply {ply}, {text:?}: {error}"))?;
    }
    Ok(sheet)
}

fn verdict(sheet: &Scoresheet) -> String {
    let fen = FenWriter::new()
        .castling(CastlingStyle::XFen)
        .write(sheet.board());
    let (result, reason) = match sheet.outcome() {
        Some(outcome) => (outcome.result().as_str(), outcome.reason().name()),
        None => ("*", "none"),
    };
    format!("{fen}\t{result}\t{reason}\t{}", sheet.claims())
}
