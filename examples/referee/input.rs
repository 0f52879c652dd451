//! A file or a pipe as batches of games, of which only a few are in memory at a time.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Read},
    path::Path,
};

use skaki::pgn::{Batch, Reader, Splitter};

const BATCH_BYTES: usize = 128 << 10;
const CHUNK_BYTES: usize = 32 << 10;

pub(crate) struct Input {
    pub(crate) name: String,
    /// In bytes, unless this is a pipe.
    pub(crate) size: Option<u64>,
    /// `None` once it has ended or failed.
    source: Option<Box<dyn Read + Send>>,
    splitter: Splitter,
    ready: VecDeque<Batch<'static>>,
}

fn naming(name: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("{name}: {error}"))
}

impl Input {
    pub(crate) fn open(path: &Path, reader: &Reader) -> io::Result<Self> {
        let (name, source, size): (_, Box<dyn Read + Send>, _) = if path == Path::new("-") {
            ("<stdin>".into(), Box::new(io::stdin()), None)
        } else {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| naming(&name, &error))?;
            let size = file
                .metadata()
                .ok()
                .filter(|data| data.is_file())
                .map(|data| data.len());
            (name, Box::new(file), size)
        };
        Ok(Self {
            name,
            size,
            source: Some(source),
            splitter: reader.splitter(BATCH_BYTES),
            ready: VecDeque::new(),
        })
    }
}

impl Iterator for Input {
    type Item = io::Result<Batch<'static>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut chunk = [0; CHUNK_BYTES];
        while self.ready.is_empty() {
            match self.source.as_mut()?.read(&mut chunk) {
                Ok(0) => {
                    self.source = None;
                    self.ready.extend(self.splitter.finish());
                }
                Ok(len) => self.ready.extend(self.splitter.push(&chunk[..len])),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.source = None;
                    return Some(Err(naming(&self.name, &error)));
                }
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
