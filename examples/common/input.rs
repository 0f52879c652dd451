//! Files and pipes, unpacked as they are read.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::Path,
};

use flate2::bufread::GzDecoder;
use skaki::{
    notation::{FenReader, Language},
    pgn::{Charset, Reader},
};

use super::safe::safe;

/// How to read PGN.
#[derive(clap::Args)]
pub(crate) struct PgnOptions {
    /// The input's encoding, such as windows-1253 [default: found from the text]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Charset>,
    /// The language of the moves, such as el or de [default: found from each game]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Read KQkq in FEN tags as Chess960 castling rights
    #[arg(long)]
    chess960: bool,
}

impl PgnOptions {
    /// For a FEN among the arguments.
    pub(crate) fn fen_reader(&self) -> FenReader {
        let chess960 = self.chess960;
        super::FenOptions { chess960 }.reader()
    }

    pub(crate) fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        if let Some(charset) = self.encoding {
            reader = reader.charset(charset);
        }
        if let Some(language) = self.language {
            reader = reader.language(language);
        }
        if self.chess960 {
            reader = reader.chess960();
        }
        reader
    }
}

#[derive(Clone, Copy)]
enum Packing {
    Gzip,
    Zstd,
}

impl Packing {
    const LONGEST_MAGIC: u64 = 4;

    /// The first bytes decide, since a pipe has no name and a browser may unpack a file and keep its name.
    /// The name counts only if those bytes are missing.
    fn of(head: &[u8], path: &Path) -> Option<Self> {
        let is_named =
            |wanted| (path.extension()).is_some_and(|end| end.eq_ignore_ascii_case(wanted));
        match head {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            // The second is a skippable frame, with which Lichess's dumps start.
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => Some(Self::Zstd),
            [_, _, _, _] => None,
            _ if is_named("gz") => Some(Self::Gzip),
            _ if is_named("zst") => Some(Self::Zstd),
            _ => None,
        }
    }
}

/// A source of bytes whose errors name it.
pub(crate) struct Input {
    /// Safe to print.
    pub(crate) name: String,
    /// How many bytes there are to read, unless this is a pipe or is compressed.
    pub(crate) size: Option<u64>,
    packing: Option<Packing>,
    source: Box<dyn Read + Send>,
}

impl Input {
    /// Opens a file, or standard input for `-`. gzip and zstd are unpacked.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Self::new(Path::new("<stdin>"), None, io::stdin());
        }
        let file = File::open(path).map_err(|error| naming(safe(path.display()), error))?;
        let data = file.metadata().ok().filter(|data| data.is_file());
        Self::new(path, data.map(|data| data.len()), file)
    }

    pub(crate) fn new(
        path: &Path,
        size: Option<u64>,
        mut source: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let (name, mut head) = (safe(path.display()).to_string(), Vec::new());
        let read = (source.by_ref().take(Packing::LONGEST_MAGIC)).read_to_end(&mut head);
        read.map_err(|error| naming(&name, error))?;
        let packing = Packing::of(&head, path);
        let source = Cursor::new(head).chain(source);
        Ok(Self {
            name,
            size: size.filter(|_| packing.is_none()),
            packing,
            source: match packing {
                None => Box::new(source),
                Some(Packing::Gzip) => Box::new(Gzip::new(BufReader::new(source))),
                Some(Packing::Zstd) => Box::new(zstd::Decoder::new(source)?),
            },
        })
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let error = loop {
            match self.source.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => break error,
                read => return read,
            }
        };
        let format = match self.packing {
            None => return Err(naming(&self.name, error)),
            Some(Packing::Gzip) => "gzip",
            Some(Packing::Zstd) => "zstd",
        };
        let cause: &dyn Display = match error.kind() {
            io::ErrorKind::UnexpectedEof => &"it is cut short",
            _ => &error,
        };
        Err(naming(
            &self.name,
            format_args!("cannot unpack it as {format}: {cause}"),
        ))
    }
}

fn naming(name: impl Display, cause: impl Display) -> io::Error {
    io::Error::other(format!("{name}: {cause}"))
}

/// A gzip file of any number of members. flate2's own reader for those refuses the zeros that pad a file.
struct Gzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Gzip<R> {
    fn new(source: R) -> Self {
        Self(Some(GzDecoder::new(source)))
    }
}

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let len = member.read(buffer)?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            let rest = member.get_mut();
            while let [0, ..] = rest.fill_buf()? {
                rest.consume(1);
            }
            let has_more = !rest.fill_buf()?.is_empty();
            let ended = self.0.take().filter(|_| has_more);
            self.0 = ended.map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}

/// An [`Input`] with a buffer.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn BufRead>> {
    Ok(Box::new(BufReader::new(Input::open(path)?)))
}
