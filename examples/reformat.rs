//! Reads games into the editable tree and writes them back as tidy UTF-8.

mod common;

use std::{
    io::{self, BufRead, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use common::Status;
use skaki::pgn::{RawGame, Reader, Writer};

/// Rewrite PGN as tidy UTF-8, keeping every tag, comment, glyph and variation.
///
/// A game with an error is reported and left out.
#[derive(Parser)]
struct Arguments {
    /// Write the PGN standard's export format
    #[arg(long)]
    export: bool,
    /// A PGN file, or - for standard input
    file: PathBuf,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let writer = if arguments.export {
        Writer::export()
    } else {
        Writer::new()
    };
    common::run(|out| {
        let (mut input, mut out) = (common::open(&arguments.file)?, BufWriter::new(out));
        let mut status = Status::Fine;
        let mut rewrite = |game: RawGame<'_>| {
            status = status.max(rewrite(&game, &writer, &mut out)?);
            io::Result::Ok(())
        };
        let mut feed = Reader::new().feed();
        while let chunk @ [_, ..] = input.fill_buf()? {
            let len = chunk.len();
            feed.push(chunk).try_for_each(&mut rewrite)?;
            input.consume(len);
        }
        feed.finish().try_for_each(rewrite)?;
        out.flush().map(|()| status)
    })
}

fn rewrite(game: &RawGame<'_>, writer: &Writer, out: &mut impl Write) -> io::Result<Status> {
    let read = game.to_tree();
    for warning in read
        .as_ref()
        .unwrap_or_else(|broken| broken.game())
        .warnings()
    {
        common::warn(format_args!("warning: {warning}"));
    }
    match read {
        Ok(tree) => write!(out, "{}", writer.display(&tree)).map(|()| Status::Fine),
        Err(broken) => {
            common::warn(format_args!("error: {broken}"));
            Ok(Status::InputErrors)
        }
    }
}
