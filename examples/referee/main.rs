//! Replays and adjudicates PGN games, from files or pipes of any size, on any number of threads.

#[path = "../common/mod.rs"]
mod common;
mod review;
#[cfg(test)]
mod tests;
mod verdict;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use common::{Files, PgnOptions, Status};
use review::{Form, Reviewer, Totals};
use skaki::pgn::Reader;
use verdict::RuleChoice;

/// Replay PGN games, check each move, and compare each recorded result with the rules.
///
/// It reports errors, results that the rules contradict, and a summary. Of a small file it also lists the games.
#[derive(Parser)]
struct Arguments {
    /// Print a line per game: ok, plies, final FEN, recorded result, the rules' result, reason; or
    /// error, LINE:COLUMN, message
    #[arg(long, conflicts_with = "summary")]
    tsv: bool,
    /// Print only errors, findings and totals
    #[arg(long)]
    summary: bool,
    /// Check that the moves are legal, but do not adjudicate
    #[arg(long)]
    replay_only: bool,
    /// Take only what the PGN standard allows
    #[arg(long)]
    strict: bool,
    /// The rules to adjudicate by: auto, for those of each game's site and date; or fide, fide-online,
    /// lichess, chess.com, us-chess or home
    #[arg(long, value_name = "NAME", default_value = "auto")]
    rules: RuleChoice,
    #[command(flatten)]
    pgn: PgnOptions,
    #[command(flatten)]
    files: Files,
}

impl Arguments {
    fn reviewer(&self) -> Reviewer {
        Reviewer {
            form: match (self.tsv, self.summary) {
                (true, _) => Form::Tsv,
                (_, true) => Form::Summary,
                _ => Form::People,
            },
            rules: (!self.replay_only).then_some(self.rules),
        }
    }

    fn reader(&self) -> Reader {
        let reader = self.pgn.reader();
        match (self.strict, self.replay_only) {
            (true, _) => reader.strict(),
            (_, true) => reader,
            _ => reader.proofreading(),
        }
    }
}

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    let (reviewer, mut totals) = (arguments.reviewer(), Totals::default());
    let read = arguments.files.read(
        &arguments.reader(),
        |batch, notes| reviewer.review(batch, notes),
        |part, _| totals += part,
    );
    common::run(|out| Ok(read?.max(summarize(&totals, reviewer.form, out)?)))
}

fn summarize(totals: &Totals, form: Form, out: &mut dyn Write) -> io::Result<Status> {
    let Totals {
        games,
        plies,
        errors,
        findings,
        white_wins,
        black_wins,
        draws,
    } = *totals;
    if form == Form::People && games > errors {
        let others = games - errors - white_wins - black_wins - draws;
        writeln!(
            out,
            "as recorded: {white_wins} won by White, {black_wins} won by Black, {draws} drawn, {others} without a result"
        )?;
    }
    if form != Form::Tsv {
        if findings > 0 {
            writeln!(out, "results that the rules contradict: {findings}")?;
        }
        writeln!(out, "games {games}, plies {plies}, errors {errors}")?;
    }
    Ok(match errors {
        0 => Status::Fine,
        _ => Status::InputErrors,
    })
}
