//! Replays and adjudicates PGN games, from files or pipes of any size, on any number of threads.

#[path = "../common/mod.rs"]
mod common;
mod draft;
mod output;
mod review;
#[cfg(test)]
mod tests;
mod totals;
mod verdict;

use std::{
    io::{self, Read},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Mutex,
    thread,
};

use clap::Parser;
use common::{Input, PgnOptions, Status, Warnings};
use output::Output;
use review::{Form, Reviewer};
use skaki::pgn::Reader;
use totals::Totals;
use verdict::RuleChoice;

const BATCH_BYTES: usize = 128 << 10;

/// Replay PGN games, check each move, and compare each recorded result with the rules.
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
    /// The rules to adjudicate by: fide, fide-online, lichess, chess.com, us-chess or home; or auto, for
    /// those of each game's site and date
    #[arg(long, value_name = "NAME", default_value = "fide")]
    rules: RuleChoice,
    #[command(flatten)]
    pgn: PgnOptions,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// PGN files, plain or named .gz or .zst; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Arguments {
    fn form(&self) -> Form {
        match (self.tsv, self.summary) {
            (true, _) => Form::Tsv,
            (_, true) => Form::Summary,
            _ => Form::People,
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
    let mut warnings = Warnings::new();
    // The threads print for themselves, so this comes before `run` takes hold of standard output.
    let totals = arguments
        .files
        .iter()
        .try_fold(Totals::default(), |mut totals, path| {
            totals += referee(path, &arguments, &mut warnings)?;
            io::Result::Ok(totals)
        });
    drop(warnings);
    common::run(|out| {
        let Totals {
            games,
            plies,
            errors,
            findings,
        } = totals?;
        if findings > 0 && !arguments.tsv {
            writeln!(out, "results that the rules contradict: {findings}")?;
        }
        if !arguments.tsv {
            writeln!(out, "games {games}, plies {plies}, errors {errors}")?;
        }
        Ok(if errors == 0 {
            Status::Fine
        } else {
            Status::InputErrors
        })
    })
}

/// Each thread takes the next batch of the file, reviews it, and hands it in to be printed in its turn.
fn referee(path: &Path, arguments: &Arguments, warnings: &mut Warnings) -> io::Result<Totals> {
    let cores = || thread::available_parallelism().ok();
    let threads = arguments
        .threads
        .or_else(cores)
        .map_or(1, NonZeroUsize::get);
    let mut input = Input::open(path)?;
    let reviewer = Reviewer {
        file: input.name.clone(),
        form: arguments.form(),
        rules: (!arguments.replay_only).then_some(arguments.rules),
    };
    let output = Output::new(&input, warnings, threads);
    let batches = arguments
        .reader()
        .split_from(move |buffer| input.read(buffer), BATCH_BYTES);
    let batches = Mutex::new(batches.enumerate());
    let work = || {
        loop {
            let next = batches.lock().expect("no thread panics").next();
            let Some((turn, batch)) = next else { return };
            let review = batch.map(|batch| reviewer.review(&batch));
            if output.hand_in(turn, review).is_break() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads).try_for_each(|_| {
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .ok()
                .map(drop)
        });
        work();
    });
    output.finish()
}
