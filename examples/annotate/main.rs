//! Reviews the games of a PGN file with a UCI engine.

#[path = "../common/mod.rs"]
mod common;
mod process;
mod review;
#[cfg(all(test, unix))]
mod tests;

use std::{
    io::{self, Read, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use clap::{Parser, value_parser};
use common::{Input, PgnOptions, Status, Warnings};
use indicatif::{ProgressBar, ProgressStyle};
use process::{Fault, Process};
use skaki::{
    pgn::{ErrorKind, GameTree, RawGame, Writer},
    uci::{EngineError, Go},
};

#[cfg(feature = "variant")]
type Position = skaki::variant::Position;
#[cfg(not(feature = "variant"))]
type Position = skaki::Board;

/// Review games with a UCI engine, and write them to standard output.
///
/// Each move of the main line gets an [%eval]. A bad move gets ?!, ? or ?? and the better line, and the tags
/// WhiteAccuracy and BlackAccuracy are added, all by Lichess's formulas. What the file says already is kept,
/// evaluations and glyphs too. A game that has had its review, or cannot have one, is copied as it stands.
/// Games of the Lichess variants need a build with --all-features.
#[derive(Parser)]
struct Arguments {
    /// The engine, which is started directly and not through a shell
    #[arg(long, value_name = "PROGRAM")]
    engine: PathBuf,
    /// Search each position so many plies deep
    #[arg(long, value_name = "N", group = "limit", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    depth: u32,
    /// Search so many nodes instead
    #[arg(long, value_name = "N", group = "limit", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search for so many milliseconds instead
    #[arg(long, value_name = "MS", group = "limit", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Set one of the engine's options, such as Threads=4
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = name_and_value)]
    options: Vec<(String, String)>,
    /// Give up waiting when the engine has shown no progress for so many seconds
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    pgn: PgnOptions,
    /// A PGN file, maybe .gz or .zst, or - for standard input
    file: PathBuf,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds above zero")
}

impl Arguments {
    fn limit(&self) -> Go {
        match (self.nodes, self.movetime) {
            (Some(nodes), _) => Go::new().with_nodes(nodes),
            (_, Some(time)) => Go::new().with_move_time(Duration::from_millis(time.into())),
            _ => Go::new().with_depth(self.depth),
        }
    }
}

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    common::run(|out| {
        annotate(
            &arguments,
            Input::open(&arguments.file)?,
            out,
            Warnings::new(),
        )
    })
}

fn annotate(
    arguments: &Arguments,
    mut input: Input,
    out: &mut dyn Write,
    warnings: Warnings,
) -> io::Result<Status> {
    let mut job = Job {
        arguments,
        name: input.name.clone(),
        engine: None,
        variant: None,
        out,
        warnings,
        games: 0,
        status: Status::Fine,
    };
    job.start_engine();
    let reader = arguments.pgn.reader().remainders();
    #[cfg(feature = "variant")]
    let reader = reader.variants();
    for game in reader.stream_from(|buffer| input.read(buffer)) {
        job.write(&game?)?;
        job.warnings.flush();
        job.out.flush()?;
    }
    Ok(job.status)
}

struct Job<'a> {
    arguments: &'a Arguments,
    name: String,
    /// `None` once it has failed.
    engine: Option<Process>,
    /// The `Variant` tag of the last game that it was given.
    variant: Option<String>,
    out: &'a mut dyn Write,
    warnings: Warnings,
    games: u64,
    status: Status,
}

impl Job<'_> {
    fn write(&mut self, game: &RawGame<'_, Position>) -> io::Result<()> {
        if game.is_remainder() {
            return write!(self.out, "{}", game.text());
        }
        self.games += 1;
        match game.to_tree() {
            Ok(tree) => {
                self.warnings.add(&self.name, tree.warnings());
                self.warnings.flush();
                if let Some(tree) = self.review(tree) {
                    return write!(self.out, "{}", Writer::new().display(&tree));
                }
            }
            Err(broken) => {
                let (error, place) = (broken.error(), broken.error().place());
                self.status = self.status.max(Status::InputErrors);
                self.warnings.line(format_args!(
                    "{}:{}:{}: error: game {}: {}",
                    self.name,
                    place.line(),
                    place.column(),
                    place.game(),
                    error.message()
                ));
                if matches!(error.kind(), ErrorKind::Compressed { .. }) {
                    return Ok(());
                }
            }
        }
        write!(self.out, "{}", game.text())
    }

    /// `None` if the game is to stay as it is.
    fn review(&mut self, mut tree: GameTree<Position>) -> Option<GameTree<Position>> {
        let number = self.engine.as_ref().map(|_| self.games)?;
        if review::is_done(&tree) {
            self.warnings
                .line(format_args!("game {number}: nothing to add"));
            return None;
        }
        // Fairy-Stockfish keeps tables through `ucinewgame` that falsify its scores in the next variant.
        let variant = tree.tag("Variant").unwrap_or("Standard").to_lowercase();
        if self
            .variant
            .replace(variant.clone())
            .is_some_and(|last| last != variant)
        {
            self.start_engine();
        }
        let engine = self.engine.as_mut()?;
        let style = ProgressStyle::with_template("game {prefix} {wide_bar} {pos}/{len}")
            .expect("the template is valid");
        let bar = ProgressBar::new(tree.mainline().count() as u64 + 1)
            .with_style(style)
            .with_prefix(number.to_string());
        let mut cut_short = 0;
        let summary = review::review(&mut tree, |history| {
            let search = engine.search(history, self.arguments.limit())?;
            cut_short += u32::from(search.was_stopped);
            bar.inc(1);
            Ok(search.analysis)
        });
        bar.finish_and_clear();
        if cut_short > 0 {
            self.warnings.line(format_args!(
                "warning: game {number}: {cut_short} searches were stopped for lack of progress; --timeout gives them longer"
            ));
        }
        match summary {
            Ok(summary) => {
                self.warnings.line(format_args!("game {number}: {summary}"));
                return Some(tree);
            }
            // The engine is still there, and may do better with the next game.
            Err(fault @ (Fault::Engine(_) | Fault::NoScore)) => {
                let is_the_games = matches!(fault, Fault::Engine(EngineError::Unsupported(_)));
                self.status = self.status.max(if is_the_games {
                    Status::InputErrors
                } else {
                    Status::Unreadable
                });
                self.warnings.line(format_args!(
                    "error: game {number}: {fault}; the game is copied as it stands"
                ));
            }
            Err(fault) => self.give_up(&fault),
        }
        None
    }

    fn start_engine(&mut self) {
        let Arguments {
            engine,
            options,
            timeout,
            ..
        } = self.arguments;
        self.engine = None;
        match Process::start(engine, options, *timeout) {
            Ok(engine) => self.engine = Some(engine),
            Err(fault) => self.give_up(&fault),
        }
    }

    fn give_up(&mut self, fault: &Fault) {
        (self.engine, self.status) = (None, Status::Unreadable);
        self.warnings.line(format_args!(
            "error: {}: {fault}; from game {} on, the games are copied as they stand",
            self.arguments.engine.display(),
            self.games.max(1)
        ));
        self.warnings.flush();
    }
}
