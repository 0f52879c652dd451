//! Answers each line of a position and moves with what the rules make of them.

mod common;
#[allow(dead_code, reason = "every line has its own FEN")]
#[path = "common/variant.rs"]
mod variant;

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

use clap::Parser;
use common::Status;
use skaki::{
    Playable, Rules,
    game::Scoresheet,
    notation::{CastlingStyle, FenWriter},
};
use variant::VariantOptions;

/// Read lines of `FEN` or `FEN<TAB>moves` (UCI or SAN) from standard input, and answer each with
/// the final FEN, the result, the reason and the draws that can be claimed, separated by tabs.
#[derive(Parser)]
struct Arguments {
    /// fide, fide-online, lichess, chess.com, us-chess or home [default: fide, or lichess in a variant]
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    #[command(flatten)]
    position: VariantOptions,
}

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    common::run(|out| answer(io::stdin().lock(), &arguments, out))
}

fn answer(input: impl BufRead, arguments: &Arguments, out: &mut dyn Write) -> io::Result<Status> {
    common::answer_lines(input, out, |line, number| {
        let line = line.trim_start();
        let (fen, moves) = line.split_once('\t').unwrap_or((line, ""));
        let start = arguments.position.read(fen, format_args!("line {number}"));
        let start = start.map_err(|error| error.to_string())?;
        match start.as_standard() {
            Some(&board) => replay(board, moves, arguments.rules.unwrap_or(Rules::FIDE)),
            None => replay(start, moves, arguments.rules.unwrap_or(Rules::LICHESS)),
        }
    })
}

fn replay(start: impl Playable, moves: &str, rules: Rules) -> Result<String, String> {
    let mut sheet = Scoresheet::from_position(start, rules);
    // `e.p.` belongs to the move before it.
    let moves = moves.replace(" e.p", "e.p").replace(" ep", "ep");
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        let played = sheet.parse_san(text).and_then(|mv| Ok(sheet.play(mv)?));
        played.map_err(|error| format!("ply {ply}, {text:?}: {error}"))?;
    }
    sheet.analyze_ending();
    Ok(verdict(&sheet))
}

fn verdict(sheet: &Scoresheet<impl Playable>) -> String {
    let writer = FenWriter::new().castling(CastlingStyle::XFen);
    let fen = writer.write(sheet.board());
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
        answers_with(["--rules", rules], input)
    }

    fn answers_with([flag, value]: [&str; 2], input: &str) -> (String, Status) {
        let (arguments, mut out) = (
            Arguments::parse_from(["adjudicate", flag, value]),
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
            ("us-chess", "*\tnone\tfifty"),
            ("chess.com", "1/2-1/2\tfifty\tnone"),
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
    #[cfg(feature = "variant")]
    fn a_variant_has_its_own_endings_and_lichesss_draws() {
        let input = "4k3/8/8/8/8/4K3/8/8 w - - 0 1\tKe4\n4k3/8/8/8/8/4K3/8/8 w - - 99 90\tKe2";
        let expected = "4k3/8/8/8/4K3/8/8/8 b - - 1 1\t1-0\tvariant\tnone\n\
            4k3/8/8/8/8/8/4K3/8 b - - 100 90\t1/2-1/2\tfifty\tnone\n";
        assert_eq!(
            answers_with(["--variant", "king-of-the-hill"], input).0,
            expected
        );
    }

    #[test]
    fn a_spaced_en_passant_mark_is_read_and_a_lock_is_analysed() {
        let input =
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2\texd6 e.p.\n2k5/6p1/6P1/6PK/6P1/6PR/7P/8 b - - 0 1";
        let expected = "4k3/8/3P4/8/8/8/8/4K3 b - - 0 2\t*\tnone\tnone\n\
            2k5/6p1/6P1/6PK/6P1/6PR/7P/8 b - - 0 1\t1/2-1/2\tdead\tnone\n";
        assert_eq!(answers("fide", input).0, expected);
    }

    #[test]
    fn lines_are_read_in_any_common_encoding() {
        let lines = |bytes: &[u8]| common::lines(bytes).map(Result::unwrap).collect::<Vec<_>>();
        assert_eq!(lines(b"R\xe9ti\nab\n"), ["Réti", "ab"]);
        assert_eq!(
            lines(b"\xc7\xe0\xf9\xe8\xf2\xe0 \xcf\xe5\xf2\xf0\xee\xe2\xe0"),
            ["Защита Петрова"]
        );
        for utf16 in [&b"\xff\xfea\0\r\0\n\0b\0"[..], b"\xfe\xff\0a\0\n\0b"] {
            assert_eq!(lines(utf16), ["a", "b"]);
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
