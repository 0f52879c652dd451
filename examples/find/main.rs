//! Finds games by position, pattern, material and tags, and leaves duplicates out, with no index.

#[path = "../common/mod.rs"]
mod common;
mod filter;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use common::{Files, PgnOptions, Status};
use filter::{Filter, FilterOptions, Found};
use skaki::search::Duplicates;

/// Write the games that match to standard output, as they stand and in file order.
///
/// A game matches if its tags contain each TEXT, and one position of its main line, the start included,
/// passes all the other tests. A game with an error is reported, and does not match.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    filter: FilterOptions,
    /// Write no games, but a last line: games G, matches M
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    pgn: PgnOptions,
    #[command(flatten)]
    files: Files,
}

/// Takes the batches' matches in file order.
#[derive(Default)]
struct Gatherer {
    games: u64,
    matches: u64,
    errors: u64,
    seen: Duplicates,
    /// What the last game written lacks of an empty line after it. A file may end without one.
    owed: &'static [u8],
}

impl Gatherer {
    fn gather(&mut self, found: Found, out: &mut Vec<u8>) {
        self.games += found.games;
        self.errors += found.errors;
        for game in found.matches {
            if let Some((fingerprint, [white, black])) = &game.identity
                && !self.seen.insert(*fingerprint, white, black)
            {
                continue;
            }
            self.matches += 1;
            if !game.text.is_empty() {
                out.extend_from_slice(self.owed);
                out.extend_from_slice(&game.text);
                self.owed = match game.text[..] {
                    [.., b'\n', b'\n'] | [.., b'\n', b'\r', b'\n'] | [.., b'\r', b'\r'] => b"",
                    [.., b'\r', b'\n'] => b"\r\n",
                    [.., b'\n'] => b"\n",
                    _ => b"\n\n",
                };
            }
        }
    }

    fn finish(&self, count: bool, out: &mut dyn Write) -> io::Result<Status> {
        if count {
            writeln!(out, "games {}, matches {}", self.games, self.matches)?;
        }
        Ok(match self.errors {
            0 => Status::Fine,
            _ => Status::InputErrors,
        })
    }
}

fn main() -> ExitCode {
    let arguments = common::arguments::<Arguments>();
    let mut gatherer = Gatherer::default();
    let read = Filter::new(&arguments).and_then(|filter| {
        arguments.files.read(
            &arguments.pgn.reader(),
            |batch, notes| filter.search(batch, notes),
            |found, out| gatherer.gather(found, out),
        )
    });
    common::run(|out| Ok(read?.max(gatherer.finish(arguments.count, out)?)))
}
