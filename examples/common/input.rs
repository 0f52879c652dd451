//! Files and pipes, unpacked as they are read.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use flate2::read::MultiGzDecoder;
use skaki::pgn::{Charset, Reader};

use super::{safe::safe, zstd::Zstd};

/// How to read PGN.
#[derive(clap::Args)]
pub(crate) struct PgnOptions {
    /// The input's encoding, such as windows-1251 [default: UTF-8, UTF-16 or Windows-1252]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Charset>,
    /// Read KQkq in FEN tags as Chess960 castling rights
    #[arg(long)]
    chess960: bool,
}

impl PgnOptions {
    pub(crate) fn reader(&self) -> Reader {
        let reader = self
            .encoding
            .map_or_else(Reader::new, |charset| Reader::new().charset(charset));
        if self.chess960 {
            reader.chess960()
        } else {
            reader
        }
    }
}

/// A source of bytes whose errors name it.
pub(crate) struct Input {
    /// Safe to print.
    pub(crate) name: String,
    /// How many bytes there are to read, unless this is a pipe or is compressed.
    pub(crate) size: Option<u64>,
    source: Box<dyn Read + Send>,
}

impl Input {
    /// Opens a file, or standard input for `-`. A file named `.gz` or `.zst` is unpacked.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self {
                name: "<stdin>".into(),
                size: None,
                source: Box::new(io::stdin()),
            });
        }
        let name = safe(path.display()).to_string();
        let file = File::open(path).map_err(|error| naming(&name, &error))?;
        let data = file.metadata().ok().filter(|data| data.is_file());
        let is_named = |wanted| {
            path.extension()
                .is_some_and(|end| end.eq_ignore_ascii_case(wanted))
        };
        let (source, size): (Box<dyn Read + Send>, _) = if is_named("gz") {
            (Box::new(MultiGzDecoder::new(file)), None)
        } else if is_named("zst") {
            (Box::new(Zstd::new(BufReader::new(file))), None)
        } else {
            (Box::new(file), data.map(|data| data.len()))
        };
        Ok(Self { name, size, source })
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.source.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.map_err(|error| naming(&self.name, &error)),
            }
        }
    }
}

fn naming(name: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("{name}: {error}"))
}

/// An [`Input`] with a buffer.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn BufRead>> {
    let mut input = BufReader::new(Input::open(path)?);
    if path != Path::new("-") {
        // A folder opens, and fails only when read.
        input.fill_buf()?;
    }
    Ok(Box::new(input))
}
