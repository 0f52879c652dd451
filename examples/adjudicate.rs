//! Answers each line of a position and moves with what the rules make of them.

mod common;

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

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
    common::run(|out| answer(io::stdin().lock(), &arguments, out))
}

fn answer(input: impl BufRead, arguments: &Arguments, out: &mut dyn Write) -> io::Result<Status> {
    let mut status = Status::Fine;
    for (number, line) in (1..).zip(common::lines(input)) {
        match replay(&line?, number, arguments) {
            Ok(sheet) => writeln!(out, "{}", verdict(&sheet))?,
            Err(message) => {
                status = Status::InputErrors;
                writeln!(out, "error\tline {number}: {message}")?;
            }
        }
    }
    Ok(status)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(rules: &str, input: &str) -> (String, Status) {
        let (arguments, mut out) = (
            Arguments::parse_from(["adjudicate", "--rules", rules]),
            Vec::new(),
        );
        let status = answer(input.as_bytes(), &arguments, &mut out).unwrap();
        (String::from_utf8(out).unwrap(), status)
    }

    #[test]
    fn the_rules_decide_between_a_claim_and_an_ending_and_later_moves_count() {
        let line = "4k3/8/8/8/8/8/8/R3K3 w - - 99 90\ta1a2 Kd8\r\n";
        for (rules, verdict) in [
            ("fide", "*\tnone\tfifty"),
            ("lichess", "1/2-1/2\tfifty\tnone"),
        ] {
            let (text, status) = answers(rules, line);
            assert_eq!(
                text,
                format!("3k4/8/8/8/8/8/R7/4K3 w - - 101 91\t{verdict}\n")
            );
            assert!(status == Status::Fine);
        }
    }

    #[test]
    fn every_line_gets_one_answer() {
        let fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        let (text, status) = answers("fide", &format!("\n{fen}\tKe2 Ke6\n{fen}\t\n{fen}"));
        let lines: Vec<_> = text.lines().collect();
        assert!(status == Status::InputErrors && lines[0].starts_with("error\tline 1: "));
        let dead = format!("{fen}\t1/2-1/2\tdead\tnone");
        assert_eq!(
            lines[1..],
            [
                "error\tline 2: ply 2, \"Ke6\": a king does not move from e8 to e6",
                &dead,
                &dead
            ]
        );
    }
}
